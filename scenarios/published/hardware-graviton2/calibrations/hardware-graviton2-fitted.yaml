# Written by pgcontend learn.
calibration:
  machine: "graviton2 cores_per_socket=16"
  model: 4
  evidence: "c293a88b5c08d404"
  rows: 16
  misfit: 9.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 1.886792e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.043956e+08, observed: 1.152738e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 1.07571e+08, observed: 1.065719e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 1.049841e+08, observed: 1.059603e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.019891e+08, observed: 1.066098e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 9.969031e+07, observed: 1.04712e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 9.762237e+07, observed: 1.054217e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 9.546665e+07, observed: 1.064538e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.428571e+08, observed: 1.190476e+08, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 3.19069e+07, observed: 3.433476e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 3.2142e+07, observed: 2.752294e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 2.85481e+07, observed: 2.474482e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 2.599231e+07, observed: 2.49004e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 2.469561e+07, observed: 2.364066e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 2.374243e+07, observed: 2.505817e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 2.270467e+07, observed: 2.505089e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
  domain:
    cpus: [16]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 16]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_crowding, line_retention]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, line_retention, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 0.822, 1.7, 0.101, 1.09, 0.0675ns, 7.69ns, 76.9ns, 0.369, 0.25, 24ns, 1.55, 2.6us, 1.39us, 1.79us, 11.3us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 71.1kB, 1.61, 1.33, 0.244, 0.954]
    - [4kB, 0.758, 1.74, 0.1, 0.177, 0.0678ns, 3.35ns, 38.6ns, 0.382, 0.368, 34.6ns, 1.36, 2.89us, 817ns, 448ns, 14.9us, 3.67ms, 697us, 19us, 1.51, 0.407, 1.14, 1.48, 65.5kB, 2.86, 2.01, 0.239, 0.969]
    - [4kB, 0.697, 1.62, 0.113, 1.56, 0.086ns, 5.62ns, 25.8ns, 0.151, 0.331, 34ns, 1.55, 2.73us, 6.32us, 4.81us, 26.8us, 296us, 1.55ms, 50.2us, 1.85, 0.855, 1.36, 1.84, 102kB, 3.25, 1.22, 0.223, 1.11]
    - [18.8kB, 0.815, 1.65, 0.0926, 1.83, 0.0596ns, 8.43ns, 106ns, 0.204, 0.313, 18.5ns, 1.62, 2.76us, 4.88us, 3.08us, 7.03us, 1.24ms, 16.9ms, 43.1us, 1.62, 4.3, 1.28, 1.23, 90kB, 1.13, 1.64, 0.211, 1.04]
    - [63.7kB, 0.831, 1.7, 0.139, 1.49, 0.0673ns, 23.2ns, 272ns, 0.11, 0.197, 23.9ns, 1.58, 2.63us, 631ns, 3.81us, 10.9us, 951us, 12.2ms, 155us, 1.46, 0.671, 1.12, 1.64, 56.9kB, 1.48, 1.11, 0.27, 0.98]
    - [279kB, 0.753, 1.71, 0.0981, 0.438, 0.0928ns, 17.8ns, 72.8ns, 0.488, 0.358, 16.2ns, 1.57, 2.25us, 534ns, 691ns, 11.2us, 32.8us, 315us, 33.2us, 1.79, 3.57, 1.62, 0.965, 53.4kB, 1.59, 1.91, 0.223, 1.05]
    - [4kB, 1.01, 1.6, 0.085, 0.911, 0.172ns, 4.5ns, 170ns, 0.342, 0.118, 21.4ns, 1.64, 2.3us, 1.58us, 479ns, 5.45us, 114us, 4.46ms, 16us, 1.74, 5.04, 1.54, 0.833, 79kB, 0.912, 1.11, 0.264, 0.988]
    - [4kB, 0.782, 1.78, 0.127, 0.39, 0.0276ns, 5.12ns, 55.9ns, 0.174, 0.131, 21.2ns, 1.55, 2.59us, 2.16us, 295ns, 5.01us, 475us, 5.25ms, 22.2us, 1.58, 1.74, 0.974, 0.453, 111kB, 2.01, 1.76, 0.245, 0.81]
    - [33.9kB, 0.947, 1.63, 0.092, 6.38, 0.106ns, 10.7ns, 148ns, 0.413, 0.269, 30ns, 1.6, 2.9us, 441ns, 11.2us, 18us, 22.5us, 7.58ms, 58.7us, 1.61, 1.02, 1.25, 0.589, 62.8kB, 1.47, 0.971, 0.247, 0.917]
    - [4kB, 0.875, 1.68, 0.0847, 1.26, 0.136ns, 6.9ns, 66.7ns, 0.362, 0.1, 20ns, 1.4, 2.72us, 2.64us, 7.82us, 9.52us, 146us, 2.11ms, 210us, 1.77, 1.46, 1.34, 0.771, 77.5kB, 1.86, 1.51, 0.241, 0.84]
    - [4kB, 1.07, 1.66, 0.088, 0.579, 0.133ns, 10.1ns, 205ns, 0.521, 0.621, 39.7ns, 1.66, 2.52us, 346ns, 144ns, 6.55us, 64.9us, 1.82ms, 10.2us, 1.91, 2.97, 1.43, 0.897, 62.8kB, 1.14, 1.8, 0.286, 0.848]
    - [4kB, 0.901, 1.69, 0.113, 0.895, 0.0579ns, 9.28ns, 17.7ns, 0.442, 0.506, 43.7ns, 1.69, 2.99us, 1.04us, 1.35us, 24.5us, 6.82ms, 2.45ms, 98.6us, 1.54, 0.527, 1.11, 2.1, 61.4kB, 2.07, 1.25, 0.263, 0.946]
    - [4kB, 0.766, 1.67, 0.0895, 0.261, 0.0447ns, 13.2ns, 48.5ns, 0.0766, 0.218, 51.3ns, 1.45, 2.5us, 1.33us, 101ns, 4.12us, 746us, 888us, 37.6us, 1.72, 2.08, 1.31, 0.525, 70.7kB, 2.11, 0.804, 0.205, 0.927]
    - [128kB, 0.653, 1.8, 0.168, 1.3, 0.0349ns, 15.4ns, 135ns, 0.224, 0.152, 23.9ns, 1.49, 2.63us, 10.9us, 28.7us, 8us, 374us, 3.82ms, 25.5us, 1.71, 0.458, 1.2, 1.35, 85.5kB, 2.38, 0.467, 0.246, 1.01]
    - [4kB, 0.733, 1.72, 0.106, 4.41, 0.0751ns, 6.54ns, 61.7ns, 0.295, 0.0556, 20.3ns, 1.52, 2.38us, 725ns, 111ns, 13us, 87.1us, 3.29ms, 13.1us, 1.64, 0.603, 1.05, 2.49, 75.4kB, 1.09, 1.36, 0.23, 0.877]
    - [10.8kB, 0.837, 1.83, 0.101, 3.09, 0.0567ns, 7.83ns, 100ns, 0.252, 0.166, 29.5ns, 1.74, 2.79us, 3.65us, 222ns, 37.3us, 1.68ms, 1.31ms, 69us, 1.54, 5.7, 1.18, 0.364, 62.3kB, 1.59, 0.824, 0.251, 0.907]
    - [676kB, 0.847, 1.72, 0.0991, 3.33, 0.0545ns, 4.08ns, 81ns, 0.621, 0.438, 27.2ns, 1.43, 2.45us, 7.95us, 20.2us, 19.3us, 237us, 1.09ms, 121us, 1.65, 2.5, 1.09, 0.711, 74.4kB, 1.38, 2.21, 0.236, 1.02]
    - [6.28kB, 0.908, 1.56, 0.098, 0.603, 0.0347ns, 5.22ns, 42.2ns, 0.471, 0.3, 17.7ns, 1.46, 2.53us, 255ns, 1.96us, 8.29us, 46.9us, 9.42ms, 29.2us, 1.71, 0.922, 1.41, 1.04, 50.6kB, 1.56, 1.63, 0.246, 0.956]
    - [1.61MB, 0.845, 1.77, 0.108, 2.42, 0.114ns, 12.3ns, 32.8ns, 0.733, 0.242, 19.4ns, 1.6, 2.42us, 3.01us, 5.8us, 2.97us, 596us, 6.25ms, 81.9us, 1.74, 1.21, 1.26, 3.2, 55.8kB, 0.828, 0.684, 0.281, 1.08]
    - [4kB, 0.749, 1.73, 0.109, 0.825, 0.168ns, 6.21ns, 89.2ns, 0.395, 0.0792, 18.8ns, 1.5, 3.17us, 932ns, 16.6us, 16.4us, 2.36ms, 2.84ms, 6.98us, 1.79, 5.98, 1.16, 0.65, 85.8kB, 2.56, 1.03, 0.245, 0.899]
    - [4kB, 0.898, 1.75, 0.104, 0.553, 0.021ns, 8.19ns, 120ns, 0.559, 0.406, 25.6ns, 1.53, 2.12us, 1.75us, 1.24us, 49.5us, 188us, 510us, 333us, 1.67, 0.755, 1.11, 1.13, 68.5kB, 1.28, 2.39, 0.242, 0.976]
