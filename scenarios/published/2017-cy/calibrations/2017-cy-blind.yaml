# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg10
  evidence: "0e38331afc0ae58e"
  rows: 3
  misfit: 2.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 783.7166, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 30421.21, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 40472.74, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg10]
  ensemble:  # the best set first
    - [4.79kB, 1.35, 1.58, 1.39, 0.614, 1.14, 0.0521ns, 58.3ns, 0.357, 1.59, 2.66us, 1.62us, 1.82us, 12us, 782us, 2.64ms, 40us, 1.65, 1.75, 1.4, 1, 69.4kB, 3.5, 4.28, 1.46, 13.3ns, 4.06ns, 1.13]
    - [4kB, 1.31, 1.61, 0.764, 0.764, 2.31, 0.193ns, 258ns, 0.435, 1.64, 2.32us, 307ns, 2.91us, 5.41us, 803us, 697us, 23.3us, 1.86, 1.11, 1.58, 1.23, 72.9kB, 3.45, 5.25, 1.25, 17ns, 3.92ns, 1.13]
    - [30.3kB, 1.29, 1.51, 0.999, 0.341, 0.517, 0.0206ns, 46ns, 0.111, 1.46, 2.67us, 9.97us, 227ns, 24.2us, 662us, 1.39ms, 8.12us, 1.57, 5.64, 1.46, 1.7, 160kB, 3.23, 5.88, 1.3, 16ns, 3.12ns, 1.13]
    - [4kB, 1.25, 1.54, 0.897, 0.219, 1.45, 0.02ns, 129ns, 0.078, 1.62, 2.5us, 4.63us, 100ns, 16us, 772us, 6.65ms, 45.4us, 1.52, 3.32, 1.53, 0.833, 102kB, 4.11, 2.93, 1.26, 12.7ns, 6.85ns, 1.13]
    - [16.5kB, 1.09, 1.58, 1.64, 0.618, 1.17, 0.0524ns, 81.4ns, 0.637, 1.49, 2.62us, 2.99us, 6.36us, 43.2us, 540us, 1.02ms, 155us, 1.64, 2.17, 1.3, 0.397, 52.2kB, 5.82, 5.62, 1.39, 18.3ns, 1.75ns, 1.13]
    - [72.4kB, 1.45, 1.58, 0.712, 0.656, 1.51, 0.107ns, 38.3ns, 0.177, 1.67, 2.89us, 1.3us, 3.31us, 5.72us, 203us, 4.97ms, 18us, 1.6, 1.33, 1.28, 0.525, 29.5kB, 3.91, 8.97, 2.34, 14.5ns, 3.58ns, 1.13]
    - [165kB, 1.56, 1.64, 1.41, 0.736, 1.81, 0.0479ns, 162ns, 0.197, 1.57, 2.72us, 7.79us, 29.9us, 28.5us, 451us, 2.98ms, 77.2us, 1.7, 1.25, 1.15, 2.1, 119kB, 2.04, 5.74, 1.61, 10.7ns, 9.69ns, 1.13]
    - [4kB, 1.28, 1.58, 0.909, 0.687, 0.659, 0.02ns, 50ns, 0.372, 1.58, 3.19us, 545ns, 13.4us, 8.63us, 937us, 9.43ms, 278us, 1.55, 1.91, 1.3, 1.07, 38.5kB, 3.6, 3.01, 1.19, 12.5ns, 2.77ns, 1.13]
    - [591kB, 1.29, 1.69, 1.84, 0.682, 4.93, 0.157ns, 19.8ns, 0.476, 1.58, 2.97us, 2.36us, 11.9us, 17.2us, 671us, 382us, 58.7us, 1.69, 1.3, 1.48, 0.942, 63.7kB, 6.15, 2.32, 1.29, 7.32ns, 7.6ns, 1.13]
    - [4.19kB, 1.17, 1.61, 1.46, 0.549, 5.5, 0.0255ns, 65.3ns, 0.373, 1.44, 2.44us, 942ns, 651ns, 13.6us, 924us, 3.82ms, 105us, 1.67, 0.72, 1.6, 0.63, 52.2kB, 2.23, 3.75, 1.49, 9.71ns, 1.47ns, 1.13]
