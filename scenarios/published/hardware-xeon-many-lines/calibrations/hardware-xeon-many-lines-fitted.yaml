# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "b75fb2f15aeb8a96"
  rows: 15
  misfit: 23.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 4.539761e+07, observed: 2.83422e+07, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 10ns}}
    - {design: pg18, clients: 5, simulated: 7.680016e+07, observed: 1.06302e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 11ns}}
    - {design: pg18, clients: 9, simulated: 1.26688e+08, observed: 1.65274e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 12ns}}
    - {design: pg18, clients: 13, simulated: 1.783733e+08, observed: 2.09589e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 12ns}}
    - {design: pg18, clients: 18, simulated: 2.368437e+08, observed: 2.50621e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 14ns}}
    - {design: pg18, clients: 24, simulated: 3.084558e+08, observed: 2.94029e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 15ns}}
    - {design: pg18, clients: 32, simulated: 3.077416e+08, observed: 3.06244e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 15ns}}
    - {design: pg18, clients: 48, simulated: 1.766529e+08, observed: 2.24837e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 64, simulated: 1.747273e+08, observed: 2.21699e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 96, simulated: 1.76818e+08, observed: 2.47976e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 120, simulated: 1.866739e+08, observed: 2.42713e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 16ns}}
    - {design: pg18, clients: 176, simulated: 2.056736e+08, observed: 1.81557e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 17ns}}
    - {design: pg18, clients: 240, simulated: 2.238465e+08, observed: 1.75778e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 18ns}}
    - {design: pg18, clients: 352, simulated: 2.076725e+08, observed: 1.91479e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 25ns}}
    - {design: pg18, clients: 448, simulated: 2.217794e+08, observed: 1.85796e+08, load: {workload: tpcb-like, hardware_test: up-down, test_lines: 262144, hold_time: 32ns}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [5.18kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 71.4ns, 0.327, 0.139, 1.46, 1.14, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.33, 1.4, 58.5ns, 2.29us, 3.74us, 0.954]
    - [4kB, 1.08, 1.75, 0.455, 0.37, 0.682, 0.0383ns, 5.23ns, 68.4ns, 0.313, 0.164, 1.36, 1.36, 2.42us, 10.7us, 595us, 12.2ms, 13.1us, 1.63, 0.456, 0.999, 0.771, 44.8kB, 1.14, 2.43, 84.5ns, 5.25us, 2.91us, 1.02]
    - [4kB, 1.04, 1.64, 0.501, 0.412, 0.544, 0.0529ns, 4.41ns, 53.6ns, 0.41, 0.195, 1.46, 1.2, 2.85us, 24us, 2.37ms, 2.45ms, 25.5us, 1.69, 5.73, 1.16, 1.64, 49.2kB, 1.53, 2.93, 50ns, 619ns, 29.4us, 1.05]
    - [33.7kB, 1.13, 1.65, 0.427, 0.394, 0.3, 0.0604ns, 9.82ns, 54.2ns, 0.399, 0.134, 1.5, 1.26, 3.01us, 20.2us, 113us, 6.25ms, 333us, 1.66, 0.845, 1.34, 1.23, 48.6kB, 1.87, 0.821, 62.1ns, 837ns, 16.5us, 1.03]
    - [111kB, 1.11, 1.7, 0.561, 0.512, 1.76, 0.0792ns, 21.6ns, 41.7ns, 0.49, 0.143, 1.47, 1.15, 2.45us, 19.4us, 297us, 5.25ms, 210us, 1.78, 0.406, 1.11, 0.65, 40.6kB, 0.914, 1.3, 52.8ns, 1.08us, 4.61us, 0.949]
    - [444kB, 1.08, 1.71, 0.454, 0.382, 0.587, 0.0614ns, 8.37ns, 120ns, 0.186, 0.119, 1.46, 1.04, 2.58us, 16.3us, 374us, 510us, 6.98us, 1.58, 4.31, 1.33, 3.2, 42.6kB, 0.665, 1.54, 73.7ns, 891ns, 20us, 0.859]
    - [4kB, 1.22, 1.58, 0.423, 0.4, 0.626, 0.0497ns, 13.7ns, 52.2ns, 0.39, 0.171, 1.5, 1.05, 2.65us, 13.6us, 64.6us, 1.31ms, 69us, 1.6, 2.03, 1.45, 2.49, 39.1kB, 2.04, 0.652, 66.2ns, 3.68us, 8.44us, 0.898]
    - [4kB, 1.1, 1.78, 0.515, 0.45, 1.15, 0.0488ns, 5.97ns, 46.8ns, 0.437, 0.105, 1.48, 1.14, 2.67us, 10.7us, 46.9us, 3.29ms, 81.9us, 1.6, 0.678, 1.25, 0.364, 32.6kB, 2.62, 1.56, 64.2ns, 1.69us, 205ns, 1.02]
    - [60.1kB, 1.2, 1.62, 0.44, 0.46, 0.47, 0.0768ns, 12.3ns, 73.1ns, 0.291, 0.158, 1.49, 1.41, 2.32us, 29.8us, 956us, 315us, 121us, 1.75, 0.754, 1.21, 1.13, 36.2kB, 1.43, 1.28, 53.4ns, 1.47us, 1.16us, 1.09]
    - [4kB, 1.15, 1.67, 0.405, 0.38, 0.384, 0.0571ns, 7.48ns, 70.5ns, 0.284, 0.161, 1.36, 1.19, 2.85us, 26.8us, 234us, 1.55ms, 33.2us, 1.83, 3.65, 1.22, 1.48, 43.1kB, 1.82, 1.76, 74ns, 4.34us, 260ns, 0.906]
    - [4kB, 1.25, 1.64, 0.43, 0.421, 0.876, 0.0598ns, 15.4ns, 81ns, 0.282, 0.18, 1.54, 1.12, 2.16us, 8.73us, 87.5us, 888us, 29.2us, 1.58, 5.98, 1.4, 2.1, 35.4kB, 1.64, 1.02, 92.3ns, 10.5us, 345ns, 0.823]
    - [6.73kB, 1.16, 1.68, 0.495, 0.461, 1.05, 0.0611ns, 3.28ns, 78.4ns, 0.285, 0.145, 1.57, 1.48, 2.4us, 17.9us, 1.69ms, 16.9ms, 37.6us, 1.8, 0.529, 1.1, 0.711, 43.1kB, 1.23, 1.73, 54.9ns, 2.43us, 2.17us, 0.923]
    - [4kB, 1.1, 1.67, 0.412, 0.339, 0.273, 0.0524ns, 6.03ns, 40.3ns, 0.511, 0.264, 1.41, 1.1, 2.52us, 5.04us, 32.8us, 4.46ms, 16us, 1.69, 1.74, 1.32, 1.35, 39.4kB, 1.12, 2.01, 48.2ns, 2.39us, 2.01us, 1]
    - [216kB, 1.01, 1.82, 0.586, 0.5, 1.56, 0.071ns, 12.7ns, 64.9ns, 0.306, 0.119, 1.44, 1.14, 3.06us, 60.4us, 145us, 2.84ms, 58.7us, 1.58, 2.52, 0.994, 0.897, 41.6kB, 1.11, 2.07, 42.6ns, 904ns, 8.75us, 1.04]
    - [4kB, 1.07, 1.73, 0.472, 0.441, 0.466, 0.0647ns, 7.12ns, 71.8ns, 0.271, 0.132, 1.44, 1.07, 2.49us, 6.39us, 474us, 1.09ms, 50.2us, 1.54, 0.918, 1.1, 0.453, 50.5kB, 1.2, 0.685, 49.1ns, 1.86us, 559ns, 1.01]
    - [19.4kB, 1.14, 1.83, 0.45, 0.464, 0.637, 0.0697ns, 9.79ns, 58.6ns, 0.358, 0.132, 1.61, 1.31, 2.73us, 11us, 3.69ms, 7.58ms, 22.2us, 1.72, 0.602, 1.46, 0.965, 29.9kB, 1.24, 1.33, 43.8ns, 6.61us, 787ns, 0.879]
    - [950kB, 1.15, 1.71, 0.449, 0.447, 0.463, 0.0562ns, 7.57ns, 117ns, 0.197, 0.119, 1.4, 1.09, 2.88us, 40.2us, 1.24ms, 2.11ms, 19us, 1.81, 1.05, 1.29, 0.525, 40.6kB, 1.5, 1.18, 80.4ns, 2.48us, 11.5us, 0.917]
    - [11.4kB, 1.19, 1.55, 0.456, 0.404, 0.45, 0.0479ns, 4.69ns, 71.4ns, 0.294, 0.0956, 1.4, 1.11, 2.25us, 16.1us, 187us, 696us, 155us, 1.66, 1.46, 1.21, 1.84, 45.4kB, 0.822, 1.4, 63.6ns, 4.94us, 4.01us, 0.926]
    - [1.77MB, 1.13, 1.76, 0.496, 0.486, 1.22, 0.0739ns, 5.08ns, 177ns, 0.128, 0.104, 1.49, 1.08, 2.77us, 29.6us, 22.5us, 3.82ms, 98.6us, 1.71, 3.01, 1.2, 1.04, 48.6kB, 0.948, 0.461, 43.4ns, 8.18us, 25us, 0.949]
    - [4kB, 1.06, 1.74, 0.515, 0.439, 1.42, 0.0547ns, 10ns, 87ns, 0.232, 0.139, 1.42, 1.63, 2.64us, 35.7us, 744us, 9.42ms, 43.1us, 1.44, 5.03, 1.55, 0.833, 34.4kB, 1.6, 2.45, 55ns, 395ns, 891ns, 0.964]
    - [4kB, 1.17, 1.75, 0.464, 0.439, 0.652, 0.0567ns, 9.13ns, 96ns, 0.234, 0.0975, 1.48, 1.02, 2.54us, 17.1us, 6.85ms, 1.81ms, 10.2us, 1.92, 1.25, 1.16, 0.589, 42.6kB, 1.37, 1.05, 89.8ns, 2.98us, 6.19us, 0.861]
