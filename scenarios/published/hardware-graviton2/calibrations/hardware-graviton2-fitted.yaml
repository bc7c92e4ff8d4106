# Written by pgcontend learn.
calibration:
  machine: "graviton2 cores_per_socket=16"
  model: 4
  evidence: "c293a88b5c08d404"
  rows: 16
  misfit: 9.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 1.886792e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.041898e+08, observed: 1.152738e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 1.060274e+08, observed: 1.065719e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 1.034387e+08, observed: 1.059603e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.004707e+08, observed: 1.066098e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 9.818949e+07, observed: 1.04712e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 9.607816e+07, observed: 1.054217e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 9.392978e+07, observed: 1.064538e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.428571e+08, observed: 1.190476e+08, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 3.218757e+07, observed: 3.433476e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 3.197688e+07, observed: 2.752294e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 2.856935e+07, observed: 2.474482e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 2.596693e+07, observed: 2.49004e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 2.477979e+07, observed: 2.364066e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 2.376699e+07, observed: 2.505817e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 2.277945e+07, observed: 2.505089e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, line_retention, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 0.821, 1.58, 0.106, 1.23, 0.0724ns, 6.91ns, 68.1ns, 0.352, 23.9ns, 1.57, 2.34us, 1.41us, 1.97us, 12.6us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 82.2kB, 1.55, 1.09, 0.25, 0.991]
    - [4kB, 0.749, 1.62, 0.104, 0.19, 0.0668ns, 2.97ns, 31.4ns, 0.368, 32.9ns, 1.65, 1.78us, 4.96us, 457ns, 8.05us, 683us, 11.3ms, 13.1us, 1.63, 0.451, 1.05, 0.771, 108kB, 1.26, 2.01, 0.248, 1.07]
    - [4kB, 0.682, 1.51, 0.118, 1.81, 0.0835ns, 5.11ns, 20.9ns, 0.132, 29.2ns, 1.64, 2.37us, 2.66us, 17.3us, 17.5us, 1.68ms, 2.56ms, 25.5us, 1.72, 5.46, 1.19, 1.64, 129kB, 1.84, 2.32, 0.243, 0.885]
    - [18.1kB, 0.807, 1.54, 0.0944, 2.12, 0.061ns, 7.6ns, 98ns, 0.179, 27.5ns, 1.46, 2.56us, 3.25us, 12.9us, 14.2us, 230us, 6.05ms, 333us, 1.71, 0.797, 1.38, 1.23, 89.4kB, 2.32, 0.681, 0.232, 0.906]
    - [46.5kB, 0.831, 1.58, 0.142, 1.7, 0.0645ns, 22.5ns, 275ns, 0.0976, 21ns, 1.57, 2.38us, 1.84us, 287ns, 16.3us, 438us, 5.14ms, 210us, 1.83, 0.406, 1.15, 0.65, 100kB, 1.05, 0.92, 0.28, 0.933]
    - [153kB, 0.743, 1.59, 0.101, 0.489, 0.0896ns, 16.8ns, 64.2ns, 0.471, 30.8ns, 1.39, 2.4us, 342ns, 191ns, 9.81us, 508us, 604us, 6.98us, 1.7, 3.78, 1.35, 3.2, 86.9kB, 0.827, 1.27, 0.247, 0.921]
    - [4kB, 1.01, 1.49, 0.0861, 1.07, 0.174ns, 4.03ns, 166ns, 0.299, 19ns, 1.54, 2.65us, 436ns, 2.52us, 8.7us, 154us, 1.45ms, 69us, 1.61, 1.78, 1.4, 2.49, 61.7kB, 2.52, 0.512, 0.259, 1.02]
    - [4kB, 0.776, 1.65, 0.132, 0.422, 0.0268ns, 4.61ns, 46.9ns, 0.159, 19.5ns, 1.56, 2.27us, 1.28us, 4.14us, 7.18us, 122us, 3.35ms, 81.9us, 1.63, 0.65, 1.26, 0.364, 60.7kB, 3.25, 1.21, 0.264, 0.982]
    - [28.6kB, 0.951, 1.52, 0.0935, 7.42, 0.108ns, 9.91ns, 143ns, 0.39, 24.4ns, 1.62, 2.53us, 6.52us, 142ns, 26us, 916us, 373us, 121us, 1.74, 0.72, 1.22, 1.13, 57.7kB, 1.65, 1.01, 0.249, 0.953]
    - [4kB, 0.874, 1.56, 0.0862, 1.45, 0.134ns, 6.33ns, 58.4ns, 0.339, 18.3ns, 1.52, 2.06us, 2.18us, 4.52us, 22.4us, 378us, 1.69ms, 33.2us, 1.88, 3.12, 1.28, 1.48, 71.2kB, 2.02, 1.43, 0.242, 1.04]
    - [4kB, 1.07, 1.54, 0.0889, 0.66, 0.141ns, 9.07ns, 203ns, 0.501, 50.3ns, 1.68, 2.64us, 1.08us, 112ns, 5.42us, 191us, 1.01ms, 29.2us, 1.55, 5.95, 1.29, 2.1, 58.1kB, 2.03, 0.734, 0.275, 1.15]
    - [5.13kB, 0.904, 1.57, 0.115, 1.02, 0.0583ns, 8.37ns, 13.8ns, 0.423, 42.7ns, 1.7, 2.69us, 8.6us, 1.47us, 11.1us, 1.33ms, 15.9ms, 37.6us, 1.78, 0.514, 1.09, 0.711, 97.2kB, 1.5, 1.43, 0.266, 0.986]
    - [4kB, 0.76, 1.55, 0.0927, 0.291, 0.0436ns, 12.1ns, 41.3ns, 0.0694, 22.4ns, 1.74, 2.11us, 808ns, 1.42us, 3.26us, 88.6us, 4.43ms, 16us, 1.71, 1.53, 1.27, 1.35, 68.4kB, 1.34, 1.6, 0.199, 0.997]
    - [80.7kB, 0.642, 1.67, 0.176, 1.42, 0.0348ns, 14.5ns, 125ns, 0.203, 19.9ns, 1.58, 2.13us, 1.54us, 29.4us, 55.9us, 276us, 2.93ms, 58.7us, 1.64, 2.13, 1.08, 0.897, 126kB, 1.26, 1.62, 0.242, 0.928]
    - [4kB, 0.725, 1.6, 0.11, 4.99, 0.0709ns, 6.02ns, 52.9ns, 0.263, 16.1ns, 1.53, 2.27us, 525ns, 381ns, 4.48us, 587us, 1.22ms, 50.2us, 1.59, 0.87, 1.15, 0.453, 128kB, 1.35, 0.564, 0.241, 0.97]
    - [11.7kB, 0.834, 1.7, 0.105, 3.38, 0.0576ns, 7.06ns, 89.1ns, 0.23, 20.3ns, 1.63, 2.76us, 4.14us, 11us, 6.36us, 2.28ms, 7.2ms, 22.2us, 1.73, 0.577, 1.4, 0.965, 44.4kB, 1.57, 1.05, 0.234, 1.07]
    - [337kB, 0.847, 1.59, 0.101, 3.8, 0.053ns, 3.68ns, 72.1ns, 0.595, 37.9ns, 1.6, 2.09us, 709ns, 23us, 37us, 1.1ms, 2.25ms, 19us, 1.82, 0.955, 1.32, 0.525, 71.9kB, 1.65, 0.877, 0.257, 0.998]
    - [7.73kB, 0.91, 1.46, 0.0997, 0.711, 0.0355ns, 4.71ns, 36.3ns, 0.447, 26.3ns, 1.43, 2.25us, 916ns, 100ns, 13.1us, 321us, 809us, 155us, 1.69, 1.3, 1.24, 1.84, 81.4kB, 0.926, 1.19, 0.246, 1.06]
    - [1007kB, 0.841, 1.64, 0.113, 2.72, 0.114ns, 11.5ns, 26.6ns, 0.713, 22.9ns, 1.5, 2.44us, 627ns, 7.37us, 20us, 51.3us, 3.85ms, 98.6us, 1.78, 2.55, 1.23, 1.04, 121kB, 1.1, 0.368, 0.257, 1.08]
    - [4kB, 0.733, 1.61, 0.113, 0.92, 0.161ns, 5.66ns, 79.4ns, 0.379, 17.5ns, 1.48, 2.23us, 11.1us, 778ns, 30.7us, 786us, 8.82ms, 43.1us, 1.48, 4.54, 1.54, 0.833, 76.7kB, 1.91, 1.88, 0.269, 0.873]
    - [4kB, 0.904, 1.63, 0.106, 0.608, 0.021ns, 7.28ns, 110ns, 0.544, 34.9ns, 1.59, 2.27us, 244ns, 3.21us, 12us, 3.83ms, 1.95ms, 10.2us, 1.94, 1.08, 1.18, 0.589, 77.5kB, 1.56, 0.798, 0.264, 1]
