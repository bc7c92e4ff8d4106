# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "b75fb2f15aeb8a96"
  rows: 15
  misfit: 23.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 4.539761e+07, observed: 2.83422e+07, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 10ns}}
    - {design: pg18, clients: 5, simulated: 8.080196e+07, observed: 1.06302e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 11ns}}
    - {design: pg18, clients: 9, simulated: 1.336335e+08, observed: 1.65274e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 12ns}}
    - {design: pg18, clients: 13, simulated: 1.88074e+08, observed: 2.09589e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 12ns}}
    - {design: pg18, clients: 18, simulated: 2.500059e+08, observed: 2.50621e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 14ns}}
    - {design: pg18, clients: 24, simulated: 3.261318e+08, observed: 2.94029e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 15ns}}
    - {design: pg18, clients: 32, simulated: 3.251935e+08, observed: 3.06244e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 15ns}}
    - {design: pg18, clients: 48, simulated: 1.749465e+08, observed: 2.24837e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 64, simulated: 1.697197e+08, observed: 2.21699e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 96, simulated: 1.742415e+08, observed: 2.47976e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 120, simulated: 1.84938e+08, observed: 2.42713e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 176, simulated: 2.024873e+08, observed: 1.81557e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 17ns}}
    - {design: pg18, clients: 240, simulated: 2.188122e+08, observed: 1.75778e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 18ns}}
    - {design: pg18, clients: 352, simulated: 2.036785e+08, observed: 1.91479e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 25ns}}
    - {design: pg18, clients: 448, simulated: 2.187173e+08, observed: 1.85796e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 32ns}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 448]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, line_occupancy, line_batching, line_crowding, link_time, migration_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4.2kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 72.1ns, 0.329, 1.57, 1.15, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.41, 1.15, 73.6ns, 2.31us, 3.79us, 0.991]
    - [4kB, 1, 1.62, 0.698, 0.47, 1.28, 0.0418ns, 6.04ns, 96ns, 0.26, 1.65, 1.04, 2.47us, 17.6us, 231us, 3.84ms, 210us, 1.54, 0.647, 1.07, 0.364, 39.8kB, 1.83, 0.64, 90.1ns, 6.72us, 17.9us, 0.996]
    - [4kB, 0.953, 1.53, 0.763, 0.515, 0.765, 0.0597ns, 3.96ns, 54.2ns, 0.441, 1.6, 1.15, 2.48us, 34.7us, 781us, 8.82ms, 37.6us, 1.58, 1.5, 1.43, 0.771, 50.8kB, 1.74, 1.44, 92.5ns, 2us, 249ns, 1.15]
    - [18kB, 1.04, 1.54, 0.671, 0.504, 0.512, 0.0673ns, 7.25ns, 54ns, 0.438, 1.47, 1.3, 2.54us, 28.4us, 582us, 1.45ms, 98.6us, 1.92, 1.3, 1.2, 1.84, 51.2kB, 1.52, 2.12, 68.9ns, 3.41us, 321ns, 1.04]
    - [46.3kB, 1.02, 1.58, 0.848, 0.621, 2.53, 0.101ns, 8.73ns, 37.8ns, 0.601, 1.55, 1.19, 2.44us, 14.2us, 676us, 2.56ms, 81.9us, 1.93, 4.58, 1.03, 0.65, 40kB, 1.99, 0.472, 52.5ns, 1.54us, 886ns, 0.975]
    - [153kB, 0.993, 1.59, 0.701, 0.48, 1.05, 0.0706ns, 8.55ns, 118ns, 0.214, 1.44, 1.18, 2.04us, 11.2us, 325us, 2.95ms, 10.2us, 1.51, 0.947, 1.42, 1.64, 54.9kB, 1.32, 0.338, 79.3ns, 5.56us, 429ns, 1.11]
    - [4kB, 1.12, 1.48, 0.669, 0.525, 1.72, 0.0546ns, 13ns, 64.9ns, 0.347, 1.53, 1.33, 2.15us, 17.9us, 275us, 1.01ms, 22.2us, 1.82, 0.586, 1.31, 2.1, 53.5kB, 1.17, 2.45, 58.8ns, 1.3us, 6.06us, 1.02]
    - [4kB, 1.01, 1.66, 0.78, 0.587, 1.63, 0.0572ns, 4.25ns, 53.8ns, 0.416, 1.56, 1.14, 2.3us, 23.6us, 192us, 806us, 50.2us, 1.76, 0.719, 1.15, 1.13, 35kB, 0.954, 2.8, 65.9ns, 5.35us, 2.15us, 0.849]
    - [28.5kB, 1.11, 1.51, 0.692, 0.603, 0.925, 0.0896ns, 6.7ns, 68ns, 0.35, 1.58, 1.28, 2.67us, 11us, 1.33ms, 5.15ms, 6.98us, 1.87, 1.83, 1.18, 0.897, 44.8kB, 1.01, 1.25, 83.6ns, 971ns, 1.41us, 0.941]
    - [4kB, 1.06, 1.56, 0.64, 0.488, 0.864, 0.0637ns, 8.36ns, 80.6ns, 0.283, 1.52, 1.06, 2.4us, 24.2us, 1.09ms, 2.24ms, 25.5us, 1.67, 5.43, 1.35, 1.04, 48kB, 1.14, 1.98, 87.4ns, 2.75us, 10.6us, 0.89]
    - [4kB, 1.16, 1.53, 0.681, 0.569, 2.47, 0.0687ns, 11.9ns, 104ns, 0.256, 1.66, 1.4, 2.31us, 9.35us, 122us, 1.22ms, 16us, 1.77, 0.451, 1.53, 1.48, 46.1kB, 1.19, 1.77, 68.4ns, 4.82us, 29.8us, 0.91]
    - [5.14kB, 1.07, 1.56, 0.761, 0.604, 1.92, 0.0722ns, 2.63ns, 99.9ns, 0.258, 1.67, 1.46, 2.71us, 17.2us, 373us, 7.2ms, 333us, 1.68, 3.11, 1.1, 0.525, 39.3kB, 2.14, 0.876, 79ns, 2.15us, 5.47us, 0.969]
    - [4kB, 1.01, 1.56, 0.646, 0.422, 0.488, 0.0567ns, 6.74ns, 44.2ns, 0.509, 1.72, 1.1, 2.18us, 19us, 51.5us, 601us, 69us, 1.6, 1.08, 1.25, 1.23, 47.5kB, 0.901, 0.809, 89.6ns, 723ns, 4.11us, 0.979]
    - [80.8kB, 0.925, 1.69, 0.866, 0.611, 1.62, 0.0897ns, 5.8ns, 53.6ns, 0.424, 1.57, 1.11, 2.32us, 63.9us, 3.81ms, 1.68ms, 43.1us, 1.67, 0.782, 1.26, 0.453, 43.1kB, 1.73, 0.689, 62.9ns, 365ns, 636ns, 1.01]
    - [4kB, 0.981, 1.61, 0.723, 0.561, 0.635, 0.0758ns, 5.24ns, 60.7ns, 0.354, 1.52, 1.13, 2.12us, 14.4us, 88.4us, 3.36ms, 19us, 1.72, 0.514, 1.23, 0.589, 38.4kB, 2.22, 0.868, 63.3ns, 2.42us, 1.58us, 0.937]
    - [11.7kB, 1.04, 1.7, 0.698, 0.604, 0.995, 0.0846ns, 5.99ns, 57.6ns, 0.397, 1.61, 1.58, 2.48us, 27.1us, 156us, 11.3ms, 121us, 1.65, 2.09, 1.12, 2.49, 42.3kB, 0.789, 1.03, 73.4ns, 880ns, 20.9us, 0.913]
    - [337kB, 1.05, 1.59, 0.7, 0.585, 0.745, 0.0643ns, 5.11ns, 124ns, 0.209, 1.58, 1.09, 2.16us, 46.1us, 2.29ms, 6.05ms, 33.2us, 1.6, 3.76, 1.22, 1.35, 39.8kB, 1.18, 1.32, 76.6ns, 8.5us, 3.92us, 1.05]
    - [7.72kB, 1.09, 1.46, 0.717, 0.529, 0.869, 0.0515ns, 3.64ns, 92.7ns, 0.265, 1.46, 1.1, 2.34us, 7.09us, 508us, 1.96ms, 13.1us, 1.9, 0.891, 1.3, 0.833, 51.7kB, 1.34, 0.475, 89.7ns, 2.99us, 13.2us, 1.01]
    - [1007kB, 1.04, 1.64, 0.753, 0.61, 2.04, 0.0919ns, 3.91ns, 193ns, 0.12, 1.51, 1.23, 2.16us, 26.1us, 926us, 374us, 58.7us, 1.75, 2.56, 1.34, 0.965, 42.9kB, 2.55, 0.679, 48.6ns, 555ns, 25.2us, 1.11]
    - [4kB, 0.971, 1.62, 0.777, 0.56, 2.42, 0.0654ns, 9.05ns, 88.7ns, 0.256, 1.49, 1.11, 2.84us, 17.7us, 1.67ms, 4.43ms, 155us, 1.66, 0.406, 1.38, 3.2, 40kB, 1.11, 1.74, 71.7ns, 1.43us, 203ns, 0.944]
    - [4kB, 1.08, 1.62, 0.719, 0.585, 1.07, 0.0656ns, 5.17ns, 107ns, 0.239, 1.61, 1.15, 1.76us, 23.9us, 444us, 15.9ms, 29.2us, 1.6, 5.95, 1.25, 0.711, 39.5kB, 1.55, 1.14, 74.2ns, 11.1us, 6.79us, 1.03]
