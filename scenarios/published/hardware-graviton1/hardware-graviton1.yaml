title: An add and a swap loop on the first Graviton
credit: Travis Downs, "A Concurrency Cost Hierarchy", 2020
note: Its four clusters and their distance are assumed. It has no atomic add, so that is a loop too.
machine:
  name: graviton1
  extends: graviton2
  family: cortex-a72
  cores_per_socket: 16
  cores_per_l3: 4
  far_transfer: 100ns
  atomic_time: 8ns
  line_crowding: {value: 1.5ns, range: [0.2ns, 8ns], basis: fitted, source: "its atomics are loops, which every rival can make fail"}
designs: [pg18]
observed: hardware-graviton1.csv
calibration: calibrations/hardware-graviton1-fitted.yaml
