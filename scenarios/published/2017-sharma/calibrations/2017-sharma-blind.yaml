# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 14.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 36756.35, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 72221.88, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 141102.1, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 265265.8, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 376976.9, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 371257, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 323250.6, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 286988.3, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 278437.1, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 268115.2, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg96]
  ensemble:  # the best set first
    - [4.86kB, 1.26, 1.58, 1.02, 0.63, 1.77, 0.0778ns, 143ns, 0.366, 1.6, 2.71us, 1.72us, 2.5us, 13.9us, 466us, 2.64ms, 40us, 1.64, 1.26, 1.39, 1, 69.4kB, 3.73, 5.33, 1.55, 12.7ns, 3.68ns, 1.13]
    - [4kB, 1.19, 1.63, 0.641, 0.155, 1.35, 0.02ns, 138ns, 0.379, 1.67, 2.94us, 269ns, 15.6us, 10.8us, 204us, 3.82ms, 210us, 1.52, 0.65, 1.16, 0.364, 54.7kB, 4.15, 2.64, 1.53, 20.7ns, 4.57ns, 1.13]
    - [4kB, 1.07, 1.53, 0.662, 0.689, 2.27, 0.0309ns, 136ns, 0.14, 1.64, 2.98us, 1.82us, 5.71us, 41.6us, 845us, 9.43ms, 37.6us, 1.57, 1.68, 1.65, 0.771, 101kB, 4.7, 4.92, 1.4, 11.8ns, 1.47ns, 1.13]
    - [19kB, 1.23, 1.54, 0.456, 0.708, 0.81, 0.108ns, 143ns, 0.203, 1.63, 2.38us, 4.8us, 6.53us, 26.3us, 598us, 1.31ms, 98.6us, 1.85, 1.46, 1.34, 1.84, 83.4kB, 3.49, 6.68, 1.22, 15.9ns, 2.22ns, 1.13]
    - [45.6kB, 1.22, 1.58, 1.83, 0.678, 4.11, 0.4ns, 164ns, 0.103, 1.57, 2.63us, 2.65us, 4.35us, 10.2us, 709us, 2.45ms, 81.9us, 1.8, 4.99, 1.15, 0.65, 48.1kB, 4.96, 1.9, 1.65, 10.8ns, 2.47ns, 1.13]
    - [139kB, 1.12, 1.6, 0.435, 0.342, 1.89, 0.361ns, 143ns, 0.492, 1.65, 2.22us, 2.37us, 100ns, 9.45us, 298us, 2.84ms, 10.2us, 1.46, 0.987, 1.59, 1.64, 169kB, 3.54, 2.49, 2.15, 18.1ns, 1.71ns, 1.13]
    - [4kB, 1.56, 1.48, 1.03, 0.62, 6.79, 0.0209ns, 154ns, 0.316, 1.51, 2.67us, 5.75us, 141ns, 11.9us, 247us, 888us, 22.2us, 1.7, 0.579, 1.47, 2.1, 139kB, 3.32, 9.03, 1.25, 9.49ns, 5.55ns, 1.13]
    - [4kB, 1.19, 1.67, 1.4, 0.296, 0.866, 0.0297ns, 147ns, 0.17, 1.53, 2.57us, 1.58us, 2.87us, 21.3us, 164us, 696us, 50.2us, 1.7, 0.719, 1.28, 1.13, 25.2kB, 2.44, 9.33, 1.27, 19.2ns, 3.28ns, 1.13]
    - [28.6kB, 1.48, 1.51, 1.12, 0.897, 2.64, 0.171ns, 153ns, 0.41, 1.6, 2.86us, 3.79us, 15.8us, 4.93us, 1.56ms, 5.25ms, 6.98us, 1.76, 2.01, 1.31, 0.897, 77.3kB, 2.22, 5.33, 1.44, 8.82ns, 3.2ns, 1.13]
    - [4kB, 1.28, 1.56, 0.405, 0.652, 3.19, 0.0599ns, 143ns, 0.359, 1.49, 2.56us, 396ns, 4.45us, 17.1us, 1.24ms, 2.11ms, 25.5us, 1.63, 5.75, 1.55, 1.04, 92.7kB, 2.81, 7.93, 1.32, 14ns, 5.26ns, 1.13]
    - [4kB, 1.63, 1.53, 1.4, 0.44, 4.58, 0.175ns, 152ns, 0.517, 1.76, 3.02us, 7.13us, 3.64us, 4.18us, 97us, 1.09ms, 16us, 1.61, 0.44, 1.7, 1.48, 119kB, 3.32, 7.61, 1.34, 16.8ns, 10.6ns, 1.13]
    - [5.91kB, 1.33, 1.57, 1.42, 0.605, 2.14, 0.186ns, 136ns, 0.433, 1.73, 3.08us, 9.04us, 23.4us, 11.6us, 359us, 7.58ms, 333us, 1.62, 3.48, 1.2, 0.525, 51.7kB, 4.29, 2.02, 1.25, 12.2ns, 3.91ns, 1.13]
    - [4.05kB, 1.21, 1.56, 0.342, 0.22, 0.37, 0.187ns, 148ns, 0.0751, 1.58, 3.37us, 578ns, 681ns, 13.1us, 38.2us, 510us, 69us, 1.52, 1.2, 1.37, 1.23, 84.9kB, 2.64, 6.72, 1.97, 7.98ns, 3.14ns, 1.13]
    - [76.6kB, 1, 1.7, 1.45, 0.649, 1.69, 0.347ns, 152ns, 0.224, 1.55, 2.65us, 828ns, 2.59us, 86us, 5ms, 1.55ms, 43.1us, 1.65, 0.793, 1.47, 0.453, 60.5kB, 4.29, 2.73, 1.62, 6.29ns, 2.38ns, 1.13]
    - [4kB, 1.13, 1.61, 0.61, 0.847, 1.38, 0.0397ns, 144ns, 0.301, 1.41, 2.63us, 1.1us, 120ns, 11.7us, 67.4us, 3.29ms, 19us, 1.67, 0.507, 1.37, 0.589, 33.6kB, 6.05, 3.3, 1.41, 13.1ns, 2.29ns, 1.13]
    - [12.7kB, 1.27, 1.71, 0.905, 0.772, 1.27, 0.0798ns, 152ns, 0.263, 1.56, 2.78us, 11.3us, 10.1us, 21.6us, 129us, 12.2ms, 121us, 1.55, 2.38, 1.23, 2.49, 63.6kB, 1.83, 5.93, 1.64, 8.27ns, 7.55ns, 1.13]
    - [289kB, 1.3, 1.59, 0.92, 0.804, 0.995, 0.0203ns, 139ns, 0.63, 1.7, 2.77us, 506ns, 621ns, 38.2us, 2.88ms, 6.25ms, 33.2us, 1.55, 4.28, 1.31, 1.35, 39.1kB, 3.16, 6.72, 1.49, 22.4ns, 4.74ns, 1.13]
    - [8.51kB, 1.44, 1.45, 1.21, 0.482, 0.503, 0.0315ns, 135ns, 0.463, 1.61, 2.37us, 732ns, 625ns, 3.61us, 506us, 1.82ms, 13.1us, 1.82, 0.897, 1.46, 0.833, 116kB, 3.61, 3.18, 1.98, 15.1ns, 5.27ns, 1.13]
    - [861kB, 1.22, 1.65, 1.17, 0.747, 5.69, 0.253ns, 146ns, 0.737, 1.59, 2.48us, 3.31us, 167ns, 24us, 1.01ms, 315us, 58.7us, 1.73, 2.88, 1.51, 0.965, 69.5kB, 6.53, 2.09, 1.34, 7.21ns, 7.77ns, 1.13]
    - [4kB, 1.09, 1.63, 0.823, 0.544, 12.1, 0.0523ns, 152ns, 0.386, 1.46, 2.39us, 961ns, 28.4us, 14.3us, 2.04ms, 4.46ms, 155us, 1.67, 0.404, 1.67, 3.2, 58.9kB, 2, 4.16, 1.26, 10.1ns, 1.24ns, 1.13]
    - [4kB, 1.36, 1.63, 1.2, 0.416, 0.296, 0.118ns, 138ns, 0.578, 1.69, 2.7us, 1.33us, 101ns, 17.9us, 426us, 16.9ms, 29.2us, 1.48, 5.98, 1.33, 0.711, 43.4kB, 4.43, 5.24, 1.44, 24.3ns, 5.17ns, 1.13]
