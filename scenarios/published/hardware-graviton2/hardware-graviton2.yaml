title: An add and a swap loop on 16 cores of Graviton2
credit: Travis Downs, "A Concurrency Cost Hierarchy", 2020
machine: {extends: graviton2, cores_per_socket: 16}
designs: [pg18]
observed: hardware-graviton2.csv
calibration: calibrations/hardware-graviton2-fitted.yaml
