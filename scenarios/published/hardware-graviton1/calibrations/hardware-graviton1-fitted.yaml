# Written by pgcontend learn.
calibration:
  machine: graviton1
  model: 4
  evidence: "76a3fed50d67e110"
  rows: 16
  misfit: 20.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.25e+08, observed: 1.136364e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 3.327563e+07, observed: 3.795066e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 2.712343e+07, observed: 2.327386e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 2.362182e+07, observed: 1.950268e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.986841e+07, observed: 1.806358e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 1.812612e+07, observed: 1.48423e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 1.646495e+07, observed: 1.36572e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.494632e+07, observed: 1.165926e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.111111e+08, observed: 5.847953e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 2.044091e+07, observed: 2.284409e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 1.424644e+07, observed: 1.539646e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 1.211739e+07, observed: 1.247855e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 1.012001e+07, observed: 1.161305e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 9100752, observed: 9170105, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 8223797, observed: 8681094, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 7861170, observed: 7766613, load: {workload: tpcb-like, hardware_test: swap-loop}}
  domain:
    cpus: [16]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 16]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_batching, refetch_share, line_retention, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, line_retention, line_crowding, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.29, 1.7, 0.505, 1.12, 8.01ns, 76.9ns, 0.369, 0.277, 26ns, 1.55, 2.6us, 1.43us, 2.94us, 13.2us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 59kB, 1.69, 1.23, 0.658, 8ns, 0.954]
    - [4kB, 1.09, 1.74, 0.442, 0.181, 6.81ns, 17.9ns, 0.18, 0.288, 35.2ns, 1.64, 2.12us, 4.99us, 790ns, 8.44us, 599us, 12.2ms, 13.1us, 1.6, 0.455, 0.987, 0.771, 77.4kB, 1.42, 2.12, 0.649, 8ns, 0.947]
    - [4kB, 0.895, 1.62, 0.559, 1.5, 9.27ns, 48.6ns, 0.116, 0.112, 32.4ns, 1.62, 2.62us, 2.81us, 19us, 18.7us, 2.37ms, 2.45ms, 25.5us, 1.71, 5.71, 1.17, 1.64, 95.1kB, 2.03, 2.38, 0.622, 7.33ns, 1.11]
    - [18.8kB, 1.29, 1.65, 0.348, 1.74, 5.49ns, 87.5ns, 0.439, 0.15, 29.9ns, 1.43, 2.83us, 3.31us, 14.6us, 15.1us, 113us, 6.25ms, 333us, 1.69, 0.843, 1.39, 1.23, 70.9kB, 2.58, 0.781, 0.612, 7.79ns, 1.04]
    - [63.8kB, 1.26, 1.7, 0.943, 1.64, 12.4ns, 272ns, 0.729, 0.0901, 22.5ns, 1.54, 2.7us, 1.87us, 447ns, 17.1us, 297us, 5.25ms, 210us, 1.8, 0.406, 1.12, 0.65, 85.4kB, 1.1, 1.05, 0.724, 8ns, 0.959]
    - [279kB, 1.05, 1.71, 0.438, 0.441, 8.95ns, 206ns, 0.358, 0.396, 33.5ns, 1.36, 2.66us, 358ns, 291ns, 10.4us, 373us, 510us, 6.98us, 1.66, 4.3, 1.35, 3.2, 56.8kB, 0.837, 1.38, 0.642, 7.98ns, 1.06]
    - [4kB, 2.03, 1.6, 0.345, 0.929, 17.9ns, 31.5ns, 0.572, 0.255, 19.9ns, 1.51, 2.88us, 459ns, 3.57us, 9.04us, 64.4us, 1.31ms, 69us, 1.58, 2.04, 1.42, 2.49, 52.4kB, 2.87, 0.594, 0.638, 7.95ns, 0.996]
    - [4kB, 1.16, 1.78, 0.72, 0.431, 5.28ns, 39ns, 0.267, 0.126, 19.8ns, 1.54, 2.6us, 1.31us, 5.13us, 7.45us, 47us, 3.29ms, 81.9us, 1.6, 0.677, 1.25, 0.364, 27.7kB, 3.54, 1.41, 0.712, 8ns, 0.815]
    - [33.8kB, 1.88, 1.63, 0.412, 6.48, 10.3ns, 117ns, 0.519, 0.334, 27.5ns, 1.59, 2.76us, 6.27us, 201ns, 27.2us, 948us, 315us, 121us, 1.71, 0.76, 1.2, 1.13, 37.2kB, 1.81, 1.13, 0.649, 7.78ns, 0.915]
    - [4kB, 1.46, 1.68, 0.297, 1.24, 11.4ns, 66.5ns, 0.336, 0.268, 18.9ns, 1.49, 2.25us, 2.25us, 6.04us, 22.9us, 237us, 1.55ms, 33.2us, 1.86, 3.59, 1.27, 1.48, 47.3kB, 2.38, 1.56, 0.602, 7.97ns, 0.829]
    - [4kB, 2.37, 1.66, 0.396, 0.623, 13.9ns, 106ns, 0.625, 0.437, 53.6ns, 1.66, 2.91us, 1.08us, 137ns, 5.78us, 86.3us, 889us, 29.2us, 1.52, 5.98, 1.29, 2.1, 54.1kB, 2.24, 0.832, 0.71, 8ns, 0.875]
    - [4kB, 1.58, 1.69, 0.646, 0.96, 8.3ns, 96.7ns, 0.0751, 0.347, 46.4ns, 1.69, 2.97us, 8.32us, 2.08us, 11.9us, 1.67ms, 16.9ms, 37.6us, 1.75, 0.531, 1.06, 0.711, 103kB, 1.58, 1.58, 0.713, 8ns, 0.933]
    - [4kB, 1.18, 1.67, 0.313, 0.256, 4.15ns, 149ns, 0.238, 0.0598, 23.6ns, 1.74, 2.36us, 866ns, 2.33us, 3.33us, 32.8us, 4.46ms, 16us, 1.68, 1.74, 1.29, 1.35, 33.3kB, 1.48, 1.74, 0.547, 6.48ns, 0.927]
    - [128kB, 0.81, 1.8, 1.05, 1.35, 7.33ns, 177ns, 0.479, 0.166, 20.3ns, 1.56, 2.45us, 1.52us, 29.4us, 59.7us, 147us, 2.83ms, 58.7us, 1.6, 2.49, 1.03, 0.897, 71.7kB, 1.32, 1.8, 0.657, 6.9ns, 1.01]
    - [4kB, 1.01, 1.73, 0.489, 4.33, 7.72ns, 61.7ns, 0.294, 0.211, 16.5ns, 1.5, 2.52us, 540ns, 613ns, 4.44us, 474us, 1.09ms, 50.2us, 1.55, 0.916, 1.11, 0.453, 115kB, 1.47, 0.664, 0.624, 7.94ns, 0.882]
    - [10.8kB, 1.36, 1.83, 0.467, 3.05, 6.6ns, 76ns, 0.408, 0.184, 20.7ns, 1.62, 3.15us, 3.75us, 11.9us, 6.69us, 3.67ms, 7.58ms, 22.2us, 1.69, 0.605, 1.44, 0.965, 20.9kB, 1.59, 1.2, 0.625, 7.97ns, 0.907]
    - [676kB, 1.43, 1.72, 0.474, 3.45, 5.99ns, 26.2ns, 0.379, 0.523, 41.7ns, 1.58, 2.3us, 715ns, 24us, 40.2us, 1.25ms, 2.11ms, 19us, 1.79, 1.04, 1.31, 0.525, 43.1kB, 1.86, 0.998, 0.69, 8ns, 1.01]
    - [6.28kB, 1.74, 1.56, 0.445, 0.655, 4.56ns, 42.2ns, 0.216, 0.373, 29.5ns, 1.39, 2.41us, 978ns, 102ns, 13.5us, 187us, 696us, 155us, 1.67, 1.47, 1.21, 1.84, 63.3kB, 0.987, 1.3, 0.677, 8ns, 0.959]
    - [1.61MB, 1.29, 1.77, 0.655, 2.56, 16.1ns, 134ns, 0.139, 0.64, 25.5ns, 1.47, 2.71us, 618ns, 8.47us, 21.1us, 22.5us, 3.82ms, 98.6us, 1.73, 2.99, 1.21, 1.04, 143kB, 1.17, 0.431, 0.668, 7.99ns, 1.07]
    - [4kB, 0.971, 1.73, 0.688, 0.862, 24.1ns, 55.1ns, 0.394, 0.318, 18ns, 1.45, 2.5us, 11us, 1.27us, 31.5us, 747us, 9.42ms, 43.1us, 1.46, 5.02, 1.59, 0.833, 40.4kB, 2.08, 2.03, 0.661, 7.37ns, 0.929]
    - [4kB, 1.65, 1.75, 0.527, 0.593, 3.46ns, 82.1ns, 0.462, 0.457, 37.2ns, 1.57, 2.55us, 249ns, 4.03us, 12.8us, 6.85ms, 1.81ms, 10.2us, 1.9, 1.25, 1.15, 0.589, 63.4kB, 1.72, 0.903, 0.74, 8ns, 0.963]
