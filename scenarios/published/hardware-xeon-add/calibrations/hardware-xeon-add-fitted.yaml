# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "d69fb54936cc5bed"
  rows: 15
  misfit: 15.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 2.071272e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 4.915239e+07, observed: 3.532851e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 4.921288e+07, observed: 3.814343e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 4.930536e+07, observed: 3.93693e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 4.884843e+07, observed: 4.102424e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 4.767089e+07, observed: 4.305844e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 24, simulated: 4.70668e+07, observed: 4.434893e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 32, simulated: 4.545636e+07, observed: 4.541906e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 56, simulated: 4.352178e+07, observed: 4.227755e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 4.204903e+07, observed: 3.739244e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 112, simulated: 3.977024e+07, observed: 3.493472e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 3.693285e+07, observed: 3.326023e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 224, simulated: 3.382372e+07, observed: 3.171107e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 320, simulated: 3.002651e+07, observed: 2.750039e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 420, simulated: 2.686144e+07, observed: 2.833989e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 420]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 71.4ns, 0.327, 0.139, 1.46, 1.14, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.33, 1.4, 58.5ns, 2.29us, 3.74us, 0.954]
    - [4kB, 1.09, 1.76, 0.45, 0.37, 0.668, 0.0363ns, 5.23ns, 69.6ns, 0.356, 0.161, 1.36, 1.36, 2.42us, 10.7us, 595us, 12.2ms, 13.1us, 1.63, 0.456, 0.999, 0.771, 44.7kB, 1.14, 2.41, 84.2ns, 5.32us, 2.93us, 1.02]
    - [4kB, 1.04, 1.64, 0.496, 0.411, 0.527, 0.0524ns, 4.41ns, 53.2ns, 0.412, 0.194, 1.46, 1.2, 2.85us, 24us, 2.37ms, 2.45ms, 25.5us, 1.69, 5.73, 1.16, 1.64, 49.2kB, 1.54, 2.92, 50.1ns, 621ns, 29.4us, 1.05]
    - [18.8kB, 1.13, 1.65, 0.426, 0.394, 0.295, 0.0604ns, 9.85ns, 55.6ns, 0.399, 0.134, 1.5, 1.26, 3.02us, 20.2us, 113us, 6.25ms, 333us, 1.66, 0.846, 1.34, 1.23, 48.7kB, 1.87, 0.818, 62ns, 840ns, 16.6us, 1.03]
    - [63.4kB, 1.12, 1.68, 0.566, 0.513, 1.85, 0.0848ns, 21.3ns, 42.3ns, 0.459, 0.144, 1.47, 1.15, 2.45us, 19.5us, 297us, 5.25ms, 210us, 1.78, 0.406, 1.12, 0.65, 40.6kB, 0.912, 1.32, 53.7ns, 1.05us, 4.57us, 0.95]
    - [279kB, 1.08, 1.71, 0.454, 0.381, 0.579, 0.0619ns, 8.39ns, 114ns, 0.175, 0.119, 1.46, 1.04, 2.58us, 16.4us, 374us, 510us, 6.98us, 1.58, 4.31, 1.33, 3.2, 42.7kB, 0.665, 1.54, 73.7ns, 890ns, 20us, 0.859]
    - [4kB, 1.21, 1.59, 0.422, 0.399, 0.619, 0.0483ns, 13.7ns, 53.9ns, 0.39, 0.17, 1.5, 1.05, 2.64us, 13.6us, 64.7us, 1.31ms, 69us, 1.6, 2.03, 1.45, 2.49, 39kB, 2.04, 0.648, 65.9ns, 3.71us, 8.46us, 0.898]
    - [4kB, 1.1, 1.79, 0.511, 0.448, 1.12, 0.0477ns, 5.96ns, 46.3ns, 0.431, 0.104, 1.48, 1.14, 2.66us, 10.7us, 47us, 3.29ms, 81.9us, 1.6, 0.678, 1.25, 0.364, 32.6kB, 2.62, 1.56, 64.3ns, 1.7us, 205ns, 1.02]
    - [33.8kB, 1.2, 1.62, 0.444, 0.461, 0.484, 0.0771ns, 12.3ns, 75.3ns, 0.303, 0.159, 1.49, 1.41, 2.32us, 29.8us, 956us, 315us, 121us, 1.74, 0.754, 1.21, 1.13, 36.1kB, 1.43, 1.28, 53.2ns, 1.47us, 1.16us, 1.09]
    - [4kB, 1.15, 1.68, 0.405, 0.38, 0.383, 0.0569ns, 7.5ns, 72.8ns, 0.289, 0.16, 1.36, 1.19, 2.85us, 26.8us, 234us, 1.55ms, 33.2us, 1.83, 3.65, 1.22, 1.48, 43.1kB, 1.82, 1.76, 73.8ns, 4.35us, 260ns, 0.906]
    - [4kB, 1.25, 1.64, 0.433, 0.423, 0.892, 0.0593ns, 15.5ns, 82.3ns, 0.313, 0.181, 1.54, 1.12, 2.16us, 8.7us, 87.5us, 888us, 29.2us, 1.58, 5.98, 1.4, 2.1, 35.4kB, 1.64, 1.02, 91.6ns, 10.5us, 345ns, 0.823]
    - [4kB, 1.16, 1.68, 0.497, 0.463, 1.07, 0.0619ns, 3.29ns, 80.6ns, 0.309, 0.146, 1.57, 1.48, 2.41us, 17.8us, 1.69ms, 16.9ms, 37.6us, 1.79, 0.529, 1.1, 0.711, 43.1kB, 1.23, 1.73, 54.6ns, 2.42us, 2.16us, 0.923]
    - [4kB, 1.11, 1.67, 0.41, 0.338, 0.27, 0.0529ns, 5.99ns, 39.1ns, 0.483, 0.263, 1.41, 1.1, 2.51us, 5.05us, 32.8us, 4.46ms, 16us, 1.69, 1.74, 1.32, 1.35, 39.4kB, 1.12, 2.01, 48.7ns, 2.38us, 2.01us, 1]
    - [127kB, 1.02, 1.8, 0.592, 0.504, 1.66, 0.0745ns, 12.7ns, 68.6ns, 0.331, 0.121, 1.44, 1.14, 3.07us, 60.2us, 145us, 2.84ms, 58.7us, 1.57, 2.51, 0.994, 0.897, 41.5kB, 1.11, 2.08, 42.6ns, 889ns, 8.7us, 1.04]
    - [4kB, 1.07, 1.73, 0.47, 0.441, 0.459, 0.0648ns, 7.12ns, 72.5ns, 0.273, 0.132, 1.44, 1.07, 2.5us, 6.39us, 474us, 1.09ms, 50.2us, 1.54, 0.918, 1.1, 0.453, 50.5kB, 1.2, 0.683, 49.2ns, 1.86us, 559ns, 1.01]
    - [10.7kB, 1.14, 1.82, 0.452, 0.465, 0.65, 0.0702ns, 9.77ns, 61.9ns, 0.365, 0.133, 1.61, 1.31, 2.73us, 11us, 3.69ms, 7.58ms, 22.2us, 1.72, 0.602, 1.46, 0.965, 29.9kB, 1.24, 1.33, 43.8ns, 6.59us, 785ns, 0.88]
    - [676kB, 1.15, 1.71, 0.45, 0.446, 0.457, 0.0561ns, 7.61ns, 111ns, 0.192, 0.119, 1.4, 1.09, 2.87us, 40.2us, 1.24ms, 2.11ms, 19us, 1.81, 1.05, 1.28, 0.525, 40.6kB, 1.5, 1.18, 80ns, 2.49us, 11.6us, 0.917]
    - [6.29kB, 1.18, 1.56, 0.455, 0.404, 0.443, 0.0462ns, 4.72ns, 72.6ns, 0.326, 0.0951, 1.4, 1.11, 2.25us, 16us, 187us, 696us, 155us, 1.66, 1.46, 1.21, 1.84, 45.3kB, 0.823, 1.39, 62.9ns, 5us, 4.02us, 0.926]
    - [1.61MB, 1.12, 1.76, 0.499, 0.483, 1.23, 0.0761ns, 5.05ns, 160ns, 0.102, 0.105, 1.49, 1.08, 2.76us, 29.8us, 22.5us, 3.82ms, 98.6us, 1.71, 3.01, 1.21, 1.04, 48.8kB, 0.946, 0.464, 43.4ns, 8.12us, 25us, 0.949]
    - [4kB, 1.06, 1.75, 0.512, 0.438, 1.39, 0.0544ns, 10ns, 84.7ns, 0.23, 0.139, 1.42, 1.63, 2.64us, 35.7us, 744us, 9.42ms, 43.1us, 1.44, 5.03, 1.55, 0.833, 34.4kB, 1.6, 2.45, 55.1ns, 396ns, 893ns, 0.964]
    - [4kB, 1.17, 1.75, 0.464, 0.439, 0.648, 0.0564ns, 9.17ns, 93.8ns, 0.24, 0.0976, 1.48, 1.02, 2.54us, 17.1us, 6.85ms, 1.81ms, 10.2us, 1.92, 1.25, 1.16, 0.589, 42.6kB, 1.37, 1.05, 89.4ns, 2.99us, 6.19us, 0.861]
