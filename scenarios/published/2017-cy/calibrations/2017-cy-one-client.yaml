# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 3
  evidence: "7b36cd7d6d4e95d2"
  rows: 2
  misfit: 0.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 753.498, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 753.526, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000037, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  ensemble:  # the best set first
    - [4kB, 1.79, 1.18, 0.691, 0.718, 0.712, 90.3ns, 0.366, 1.56, 1.15us, 3.01us, 43.9us, 746us, 2.63ms, 40us, 1.93, 1.1, 1.28, 0.627, 58.1kB, 3.41, 3.89, 1.26, 11.2ns, 6.3ns, 0.0303]
    - [4kB, 1.66, 1.21, 0.359, 0.396, 0.527, 17.8ns, 0.168, 1.57, 3.05us, 14.8us, 9.87us, 723us, 1.55ms, 22.2us, 1.96, 3.6, 1.13, 0.557, 23.7kB, 1.75, 2.9, 1.46, 8.98ns, 7.27ns, 0.124]
    - [4kB, 1.48, 1.14, 0.452, 0.759, 0.977, 54.9ns, 0.0998, 1.45, 2.15us, 12us, 56.6us, 694us, 9.31ms, 69us, 2.09, 0.998, 1.23, 0.614, 132kB, 3.04, 3.62, 1.27, 13.5ns, 8.27ns, 0.0385]
    - [8.14kB, 1.8, 1.14, 0.252, 0.771, 0.317, 105ns, 0.434, 1.49, 1.75us, 190ns, 87.4us, 742us, 7.49ms, 50.2us, 1.84, 2.06, 1.65, 0.623, 47.6kB, 4.17, 3.01, 1.19, 17.1ns, 4.3ns, 0.0395]
    - [19.2kB, 1.75, 1.18, 1.96, 0.746, 1.59, 321ns, 0.762, 1.42, 824ns, 2.38us, 53.4us, 710us, 1.1ms, 58.7us, 1.92, 1.8, 1.54, 0.785, 18.8kB, 2.54, 3.46, 1.55, 7.84ns, 5.15ns, 0.0205]
    - [57.8kB, 1.62, 1.19, 0.306, 0.544, 0.85, 251ns, 0.356, 1.64, 2.53us, 102ns, 64.7us, 470us, 893us, 29.2us, 1.94, 0.57, 1.04, 0.603, 95.2kB, 5.54, 7.78, 1.14, 6.45ns, 5.87ns, 0.0633]
    - [4kB, 2.15, 1.11, 0.518, 0.713, 2.91, 36ns, 0.574, 1.55, 491ns, 1.24us, 73.2us, 511us, 2.83ms, 25.5us, 1.8, 0.807, 1.34, 0.504, 74.3kB, 5.27, 6.84, 1.1, 18.6ns, 5.8ns, 0.0155]
    - [4kB, 1.69, 1.23, 1.43, 0.509, 0.295, 41.3ns, 0.261, 1.46, 567ns, 1.71us, 42.9us, 694us, 3.79ms, 19us, 1.74, 1.29, 1.36, 0.586, 36.6kB, 3.74, 2.68, 1.52, 22.1ns, 6.17ns, 0.0709]
    - [12.3kB, 2.08, 1.13, 0.727, 0.893, 1.08, 147ns, 0.524, 1.6, 1.23us, 6.48us, 57.2us, 824us, 702us, 121us, 2.02, 0.476, 1.43, 0.648, 43.7kB, 2.67, 2.58, 1.11, 11.9ns, 7.93ns, 0.0157]
    - [4kB, 1.9, 1.16, 0.198, 0.734, 1.26, 78.2ns, 0.325, 1.56, 415ns, 641ns, 14.2us, 826us, 4.42ms, 98.6us, 1.9, 0.87, 1.25, 0.796, 84kB, 3.32, 3.92, 1.14, 16.5ns, 6.96ns, 0.0326]
    - [4kB, 2.3, 1.14, 1.01, 0.615, 1.82, 132ns, 0.636, 1.66, 9.79us, 18.5us, 70.4us, 530us, 515us, 13.1us, 1.83, 0.705, 1.22, 0.484, 169kB, 3.97, 4.83, 1.09, 13.8ns, 9.39ns, 0.0376]
    - [4kB, 1.94, 1.17, 1.6, 0.702, 0.769, 117ns, 0.0644, 1.61, 6.62us, 24.6us, 95.6us, 604us, 2.11ms, 33.2us, 2.07, 4.76, 1.28, 0.704, 30.4kB, 1.98, 1.89, 1.38, 10.4ns, 10.2ns, 0.0303]
    - [4kB, 1.72, 1.16, 0.131, 0.462, 0.167, 182ns, 0.212, 1.37, 941ns, 29.6us, 22.1us, 451us, 2.44ms, 6.98us, 1.71, 1.6, 1.16, 0.607, 66.8kB, 4.25, 4.62, 1.16, 9.91ns, 6.71ns, 0.0167]
    - [31.8kB, 1.38, 1.26, 1.79, 0.723, 0.635, 208ns, 0.504, 1.49, 650ns, 3.43us, 34.5us, 699us, 16.8ms, 333us, 1.84, 1.14, 1.32, 0.623, 71kB, 2.26, 4.08, 1.53, 8.52ns, 4.71ns, 0.0109]
    - [4kB, 1.58, 1.2, 0.409, 0.85, 0.676, 69.3ns, 0.291, 1.53, 246ns, 954ns, 40.9us, 447us, 1.31ms, 10.2us, 1.95, 0.75, 1.31, 0.522, 47.3kB, 2.74, 4.62, 2.19, 9.53ns, 3.3ns, 0.0313]
    - [5.52kB, 1.84, 1.27, 0.677, 0.802, 0.463, 85.8ns, 0.427, 1.5, 719ns, 8.11us, 141us, 551us, 6.19ms, 16us, 2.12, 2.46, 1.19, 0.734, 31.3kB, 5.24, 2.15, 1.09, 11ns, 8.42ns, 0.0143]
    - [125kB, 1.87, 1.18, 0.594, 0.822, 0.38, 27.8ns, 0.379, 1.7, 4.82us, 5.22us, 17.1us, 641us, 12.1ms, 210us, 2.03, 0.987, 1.19, 0.742, 50.9kB, 4.15, 3.79, 1.43, 13.1ns, 5.51ns, 0.0951]
    - [4kB, 2.02, 1.09, 0.794, 0.644, 0.216, 49ns, 0.176, 1.63, 1.49us, 126ns, 25us, 729us, 318us, 43.1us, 1.89, 0.641, 1.5, 0.543, 67kB, 2.84, 5.59, 1.16, 7.28ns, 6.6ns, 0.0457]
    - [437kB, 1.77, 1.22, 1.28, 0.785, 2.33, 162ns, 0.136, 1.74, 1.02us, 412ns, 57.6us, 526us, 5.2ms, 81.9us, 1.63, 1.45, 1.39, 0.726, 75.3kB, 3.53, 5.41, 1.58, 8.21ns, 3.19ns, 0.0104]
    - [4kB, 1.54, 1.21, 0.902, 0.673, 5.23, 62.1ns, 0.404, 1.58, 331ns, 288ns, 35.1us, 793us, 1.82ms, 155us, 1.98, 2.83, 1.27, 0.463, 103kB, 5.89, 0.823, 1.17, 14ns, 6.96ns, 0.0246]
    - [4kB, 1.98, 1.21, 1.13, 0.583, 0.115, 94.3ns, 0.462, 1.67, 3.79us, 3.88us, 33.9us, 307us, 3.27ms, 37.6us, 2.2, 0.94, 1.11, 0.895, 54.7kB, 3.14, 7.21, 1.72, 11.7ns, 6.68ns, 0.137]
