# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "7b36cd7d6d4e95d2"
  rows: 2
  misfit: 0.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 758.7118, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 758.7465, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000046, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg10]
  ensemble:  # the best set first
    - [4.81kB, 1.33, 1.58, 1.25, 0.601, 1.26, 0.0731ns, 58.1ns, 0.368, 1.6, 2.66us, 1.72us, 3.73us, 12.1us, 839us, 2.64ms, 40us, 1.65, 1.25, 1.39, 1, 69.8kB, 3.31, 4.16, 1.44, 12.7ns, 3.93ns, 1.13]
    - [4kB, 1.24, 1.63, 0.792, 0.138, 0.944, 0.02ns, 23.9ns, 0.384, 1.67, 2.92us, 269ns, 22.8us, 9.37us, 505us, 3.82ms, 210us, 1.52, 0.648, 1.15, 0.364, 54.9kB, 4.78, 3.83, 1.95, 20.7ns, 5.33ns, 1.13]
    - [4kB, 1.13, 1.52, 0.832, 0.658, 1.61, 0.0317ns, 14.8ns, 0.144, 1.64, 2.91us, 1.83us, 11.9us, 37.7us, 749us, 9.43ms, 37.6us, 1.57, 1.67, 1.64, 0.771, 102kB, 4.36, 3.2, 1.52, 11.8ns, 1.64ns, 1.13]
    - [18.6kB, 1.34, 1.53, 0.673, 0.678, 0.552, 0.097ns, 88.2ns, 0.204, 1.63, 2.35us, 4.81us, 12.3us, 22.9us, 740us, 1.31ms, 98.6us, 1.86, 1.44, 1.34, 1.84, 83.9kB, 3.37, 4.81, 1.16, 16ns, 2.47ns, 1.13]
    - [44.9kB, 1.29, 1.58, 1.97, 0.645, 2.76, 0.398ns, 292ns, 0.102, 1.57, 2.63us, 2.65us, 4.99us, 7.83us, 662us, 2.45ms, 81.9us, 1.81, 4.96, 1.15, 0.65, 48.2kB, 4.75, 1.86, 1.71, 10.8ns, 2.71ns, 1.13]
    - [136kB, 1.22, 1.59, 0.693, 0.28, 1.5, 0.364ns, 54.8ns, 0.493, 1.65, 2.13us, 2.39us, 116ns, 7.69us, 751us, 2.84ms, 10.2us, 1.47, 0.979, 1.59, 1.64, 170kB, 3.26, 2.92, 2.15, 18.1ns, 1.98ns, 1.13]
    - [4kB, 1.62, 1.48, 1.23, 0.552, 4.68, 0.0211ns, 166ns, 0.316, 1.51, 2.63us, 5.77us, 142ns, 9.79us, 792us, 888us, 22.2us, 1.7, 0.578, 1.48, 2.1, 140kB, 2.84, 7.65, 1.15, 9.53ns, 5.4ns, 1.13]
    - [4kB, 1.26, 1.66, 1.72, 0.243, 0.544, 0.0233ns, 37.7ns, 0.174, 1.53, 2.57us, 1.58us, 3.2us, 16.5us, 699us, 696us, 50.2us, 1.7, 0.715, 1.27, 1.13, 25.3kB, 2.38, 9.12, 1.25, 19.2ns, 3.52ns, 1.13]
    - [28.4kB, 1.55, 1.51, 1.42, 0.873, 1.86, 0.165ns, 137ns, 0.411, 1.6, 2.83us, 3.8us, 24.8us, 4.47us, 750us, 5.25ms, 6.98us, 1.76, 1.99, 1.3, 0.897, 77.8kB, 2.02, 3.47, 1.3, 8.83ns, 3.33ns, 1.13]
    - [4kB, 1.41, 1.56, 0.602, 0.622, 2.18, 0.0553ns, 48.7ns, 0.361, 1.49, 2.52us, 397ns, 6.93us, 14.6us, 855us, 2.11ms, 25.5us, 1.63, 5.74, 1.54, 1.04, 93.4kB, 2.28, 4.34, 1.23, 14.1ns, 5.78ns, 1.13]
    - [4kB, 1.74, 1.52, 1.72, 0.361, 3.09, 0.138ns, 209ns, 0.516, 1.76, 3.02us, 7.13us, 1.77us, 3.35us, 727us, 1.09ms, 16us, 1.62, 0.439, 1.71, 1.48, 119kB, 3.17, 8.3, 1.29, 16.8ns, 10.9ns, 1.13]
    - [5.81kB, 1.44, 1.56, 1.86, 0.517, 1.36, 0.116ns, 9.45ns, 0.44, 1.73, 3.1us, 9.02us, 28.9us, 9.39us, 446us, 7.58ms, 333us, 1.63, 3.42, 1.19, 0.525, 52.1kB, 5.45, 3.24, 1.56, 12.2ns, 4.71ns, 1.13]
    - [4kB, 1.28, 1.56, 0.402, 0.188, 0.285, 0.243ns, 32.5ns, 0.076, 1.58, 3.25us, 582ns, 1.4us, 11.7us, 442us, 510us, 69us, 1.52, 1.2, 1.37, 1.23, 85.3kB, 2.76, 8.94, 2.06, 7.99ns, 3.63ns, 1.13]
    - [74.9kB, 1.07, 1.69, 1.79, 0.616, 1.18, 0.301ns, 118ns, 0.225, 1.55, 2.63us, 828ns, 4.89us, 70.6us, 972us, 1.55ms, 43.1us, 1.65, 0.788, 1.46, 0.453, 60.9kB, 3.37, 0.826, 1.53, 6.3ns, 2.6ns, 1.13]
    - [4kB, 1.2, 1.61, 0.829, 0.806, 1.2, 0.0459ns, 42.9ns, 0.302, 1.41, 2.54us, 1.11us, 291ns, 9.7us, 601us, 3.29ms, 19us, 1.68, 0.505, 1.38, 0.589, 33.8kB, 6.79, 5.22, 1.5, 13.2ns, 2.6ns, 1.13]
    - [12.5kB, 1.36, 1.71, 1.25, 0.737, 0.903, 0.0671ns, 79ns, 0.265, 1.56, 2.76us, 11.3us, 15.9us, 18us, 463us, 12.2ms, 121us, 1.55, 2.35, 1.22, 2.49, 63.9kB, 1.97, 7.65, 1.66, 8.28ns, 8.3ns, 1.13]
    - [287kB, 1.38, 1.59, 1.17, 0.763, 0.696, 0.0202ns, 61.4ns, 0.633, 1.7, 2.74us, 506ns, 635ns, 31us, 1.02ms, 6.25ms, 33.2us, 1.55, 4.26, 1.31, 1.35, 39.4kB, 2.2, 2.56, 1.22, 22.4ns, 4.66ns, 1.13]
    - [8.47kB, 1.51, 1.45, 1.45, 0.399, 0.356, 0.0272ns, 27.8ns, 0.468, 1.61, 2.33us, 734ns, 1.15us, 3.22us, 831us, 1.82ms, 13.1us, 1.82, 0.894, 1.46, 0.833, 116kB, 3.12, 2.88, 1.92, 15.2ns, 5.54ns, 1.13]
    - [852kB, 1.31, 1.64, 1.66, 0.709, 4.17, 0.198ns, 19.7ns, 0.742, 1.59, 2.44us, 3.32us, 369ns, 19.1us, 823us, 315us, 58.7us, 1.74, 2.84, 1.5, 0.965, 70.1kB, 6.06, 1.36, 1.25, 7.21ns, 8.35ns, 1.13]
    - [4kB, 1.17, 1.62, 1.3, 0.469, 8.29, 0.0378ns, 70.5ns, 0.388, 1.46, 2.41us, 958ns, 30us, 12us, 722us, 4.46ms, 155us, 1.67, 0.403, 1.65, 3.2, 59.4kB, 2.17, 3.32, 1.35, 10.1ns, 1.36ns, 1.13]
    - [4kB, 1.47, 1.62, 1.68, 0.327, 0.196, 0.0815ns, 101ns, 0.579, 1.69, 2.69us, 1.33us, 100ns, 12us, 775us, 16.9ms, 29.2us, 1.49, 5.98, 1.34, 0.711, 43.6kB, 3.62, 4.16, 1.3, 24.3ns, 5.41ns, 1.13]
