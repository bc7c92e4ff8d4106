# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "d65ad045f6710a51"
  rows: 4
  misfit: 5.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1366.799, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1297.002, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3608.411, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3534.679, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.pg18]
  ensemble:  # the best set first
    - [4kB, 0.934, 1.73, 0.534, 0.722, 1.57, 0.162ns, 8.4ns, 84.9ns, 0.317, 0.236, 26.5ns, 1.59, 1.14, 2.65us, 15.2us, 414us, 4.2ms, 40us, 1.64, 3.77, 1.3, 1, 78.2kB, 1.03, 3.65us, 1.01us, 1.54, 1]
    - [4kB, 0.906, 1.77, 0.471, 0.639, 1.9, 0.0787ns, 5.71ns, 90ns, 0.444, 0.384, 17.1ns, 1.68, 1.11, 2.48us, 17.4us, 456us, 754us, 19us, 1.46, 0.49, 1.23, 1.48, 70.2kB, 1.82, 7.75us, 6.04us, 1.22, 1]
    - [4kB, 0.868, 1.66, 0.549, 0.717, 1.33, 0.155ns, 4.51ns, 35ns, 0.404, 0.35, 27.5ns, 1.64, 1.31, 2.85us, 22.5us, 396us, 3.5ms, 50.2us, 1.77, 1.51, 1.45, 1.84, 103kB, 1.73, 4.14us, 200ns, 2.02, 1]
    - [18kB, 0.938, 1.67, 0.426, 0.681, 0.711, 0.156ns, 9.63ns, 47ns, 0.382, 0.0975, 35.5ns, 1.66, 1.33, 2.75us, 13.3us, 427us, 12.2ms, 43.1us, 1.59, 4.84, 1.35, 1.23, 107kB, 0.773, 4.18us, 707ns, 1.69, 1]
    - [67.5kB, 0.925, 1.73, 0.802, 0.831, 3.41, 0.272ns, 20.4ns, 27.9ns, 0.24, 0.258, 30.6ns, 1.57, 1.1, 2.71us, 15.1us, 427us, 8.89ms, 155us, 1.43, 0.978, 1.19, 1.64, 64.3kB, 1.07, 2.2us, 2.6us, 1.95, 1]
    - [327kB, 0.898, 1.74, 0.464, 0.654, 1.59, 0.144ns, 7.6ns, 147ns, 0.417, 0.0537, 27.6ns, 1.51, 1.08, 2.59us, 16.6us, 400us, 1.72ms, 33.2us, 1.74, 6, 1.73, 0.965, 52kB, 0.939, 8.64us, 200ns, 2.32, 1]
    - [4kB, 1.01, 1.61, 0.466, 0.714, 1.71, 0.142ns, 14.2ns, 72.3ns, 0.143, 0.195, 39.4ns, 1.48, 1.16, 2.48us, 10.6us, 416us, 7.75ms, 16us, 1.74, 6, 1.63, 0.833, 108kB, 0.64, 2.35us, 3.21us, 1.61, 1]
    - [4kB, 0.913, 1.81, 0.651, 0.737, 2.41, 0.13ns, 7.09ns, 42ns, 0.164, 0.199, 25ns, 1.59, 1.21, 2.43us, 12.8us, 417us, 6.42ms, 22.2us, 1.55, 4.61, 1.04, 0.453, 113kB, 1.28, 6.94us, 1.84us, 1.26, 1]
    - [34kB, 0.993, 1.65, 0.509, 0.776, 1.01, 0.243ns, 13.3ns, 106ns, 0.336, 0.33, 34.6ns, 1.66, 1.08, 2.86us, 15us, 362us, 11.5ms, 58.7us, 1.58, 3.61, 1.33, 0.589, 77.8kB, 0.981, 2.32us, 769ns, 2.05, 1]
    - [4kB, 0.957, 1.7, 0.388, 0.656, 1.06, 0.137ns, 7.57ns, 80.5ns, 0.119, 0.142, 18.6ns, 1.63, 1.23, 2.91us, 13.8us, 413us, 4.43ms, 210us, 1.72, 4.98, 1.41, 0.771, 97kB, 1.19, 4.7us, 2.26us, 1.27, 1]
    - [4kB, 1.04, 1.66, 0.519, 0.737, 2.23, 0.171ns, 17.6ns, 166ns, 0.674, 0.455, 41.9ns, 1.54, 1.06, 2.24us, 10.6us, 401us, 4.91ms, 10.2us, 1.9, 5.63, 1.58, 0.897, 83.1kB, 0.723, 6.05us, 7.91us, 0.833, 1]
    - [4kB, 0.965, 1.71, 0.65, 0.779, 2.28, 0.191ns, 4.48ns, 119ns, 0.57, 0.458, 44.2ns, 1.67, 1.14, 2.52us, 17.7us, 469us, 1.9ms, 98.6us, 1.52, 0.797, 1.22, 2.1, 70.5kB, 1.43, 2.37us, 4.7us, 1.37, 1]
    - [4kB, 0.919, 1.7, 0.368, 0.597, 0.741, 0.106ns, 6.08ns, 18.7ns, 0.28, 0.588, 20.2ns, 1.61, 1.14, 2.12us, 11.9us, 447us, 1.8ms, 37.6us, 1.68, 5.25, 1.43, 0.525, 73.4kB, 1.27, 1.57us, 319ns, 1.43, 1]
    - [142kB, 0.845, 1.84, 0.792, 0.789, 3.05, 0.216ns, 11.5ns, 54.5ns, 0.185, 0.263, 20.7ns, 1.6, 1.54, 3.36us, 16.8us, 392us, 5.62ms, 25.5us, 1.61, 0.552, 1.23, 1.35, 74.2kB, 1.37, 801ns, 225ns, 1.84, 1]
    - [4kB, 0.89, 1.76, 0.5, 0.721, 1.03, 0.179ns, 6.91ns, 67.1ns, 0.0633, 0.158, 23.1ns, 1.55, 1.1, 2.26us, 17.6us, 402us, 6.28ms, 13.1us, 1.61, 1.35, 1.12, 2.49, 70.1kB, 0.744, 4.64us, 1.2us, 2.13, 1]
    - [9.81kB, 0.944, 1.85, 0.501, 0.727, 1.33, 0.177ns, 10.7ns, 60.7ns, 0.21, 0.344, 49.6ns, 1.66, 1.32, 2.4us, 20.1us, 450us, 2.05ms, 69us, 1.54, 6, 1.28, 0.364, 69.9kB, 1, 1.4us, 3.52us, 0.826, 1]
    - [809kB, 0.95, 1.74, 0.5, 0.737, 0.972, 0.158ns, 8.81ns, 228ns, 0.509, 0.304, 19.4ns, 1.56, 1.49, 3.15us, 16.8us, 353us, 2.58ms, 121us, 1.62, 5.95, 1.12, 0.711, 81.4kB, 0.906, 9.46us, 1.92us, 1.68, 1]
    - [5.47kB, 0.982, 1.58, 0.54, 0.735, 1.03, 0.143ns, 6.11ns, 130ns, 0.363, 0.0733, 20.8ns, 1.57, 1.03, 2.56us, 12.9us, 384us, 10.7ms, 29.2us, 1.67, 2.42, 1.52, 1.04, 53.5kB, 1.05, 4.65us, 6.47us, 1.54, 1]
    - [1.74MB, 0.931, 1.79, 0.615, 0.773, 2.59, 0.22ns, 5.84ns, 297ns, 0.29, 0.118, 30ns, 1.51, 1.25, 2.86us, 10.4us, 412us, 6.81ms, 81.9us, 1.69, 1.69, 1.31, 3.2, 60kB, 0.534, 949ns, 8.98us, 1.17, 1]
    - [4kB, 0.88, 1.77, 0.611, 0.729, 3.63, 0.156ns, 8.81ns, 98.5ns, 0.092, 0.112, 21.8ns, 1.71, 1.11, 3.01us, 18.7us, 476us, 4.45ms, 6.98us, 1.7, 6, 1.23, 0.65, 105kB, 1.43, 2.25us, 200ns, 1.55, 1]
    - [4kB, 0.973, 1.77, 0.565, 0.731, 1.32, 0.149ns, 11.9ns, 194ns, 0.469, 0.289, 24.4ns, 1.46, 1.21, 2.62us, 20.6us, 408us, 1.36ms, 333us, 1.67, 3.69, 1.17, 1.13, 67.8kB, 0.868, 11.2us, 4.13us, 1.71, 1]
