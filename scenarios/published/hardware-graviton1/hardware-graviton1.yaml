title: An add and a swap loop on the first Graviton
credit: Travis Downs, "A Concurrency Cost Hierarchy", 2020
note: Its four clusters and their distance are assumed. It has no atomic add, so that is a loop too.
machine: {name: graviton1, extends: graviton2, cores_per_socket: 16, cores_per_l3: 4, far_transfer: 100ns, family: cortex-a72, atomic_time: 8ns}
designs: [pg18]
observed: hardware-graviton1.csv
calibration: calibrations/hardware-graviton1-fitted.yaml
