# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "d52afc9309fb6717"
  rows: 2
  misfit: 5.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1119.047, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 1, simulated: 1119.047, observed: 1200, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1, observed: 1.090909, spread: 21.21%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.pg95]
  ensemble:  # the best set first
    - [4kB, 1.34, 1.76, 0.365, 0.587, 1.28, 0.11ns, 79.4ns, 0.345, 1.55, 2.71us, 1.76us, 3.3us, 12.7us, 202us, 2.64ms, 40us, 1.65, 1.2, 1.3, 1, 58.8kB, 2.99, 5.06, 1.29, 11.2ns, 5.2ns, 0.0583, 1.15]
    - [4kB, 1.26, 1.8, 0.21, 0.166, 0.911, 0.02ns, 39.8ns, 0.357, 1.63, 2.99us, 300ns, 19.2us, 10.2us, 66.7us, 3.84ms, 210us, 1.51, 0.62, 1.06, 0.364, 46kB, 4.38, 4.19, 1.97, 17.2ns, 7.26ns, 0.0669, 1.15]
    - [4kB, 1.17, 1.69, 0.271, 0.646, 1.72, 0.0468ns, 26.3ns, 0.119, 1.59, 2.93us, 1.97us, 9.63us, 39.4us, 332us, 9.49ms, 37.6us, 1.61, 1.51, 1.58, 0.771, 92.7kB, 3.84, 4.48, 1.65, 10.5ns, 2ns, 0.224, 1.15]
    - [12.8kB, 1.35, 1.7, 0.161, 0.66, 0.501, 0.14ns, 109ns, 0.166, 1.58, 2.39us, 4.53us, 10.7us, 26.5us, 282us, 1.31ms, 98.6us, 1.89, 1.3, 1.26, 1.84, 71.4kB, 3.17, 6.38, 1.09, 14ns, 3.09ns, 0.096, 1.15]
    - [30.7kB, 1.31, 1.75, 1.41, 0.634, 3.14, 0.4ns, 282ns, 0.0847, 1.51, 2.66us, 2.63us, 4.72us, 7.28us, 254us, 2.46ms, 81.9us, 1.81, 5.25, 1.06, 0.65, 38.9kB, 3.83, 2.41, 1.32, 9.87ns, 3.52ns, 0.0608, 1.15]
    - [93.4kB, 1.24, 1.77, 0.187, 0.31, 1.57, 0.391ns, 75.5ns, 0.476, 1.61, 2.2us, 2.19us, 115ns, 8.64us, 261us, 2.84ms, 10.2us, 1.46, 0.964, 1.51, 1.64, 156kB, 3.21, 3.16, 1.83, 15ns, 2.42ns, 0.137, 1.15]
    - [4kB, 1.59, 1.64, 0.288, 0.56, 5.71, 0.0251ns, 175ns, 0.295, 1.44, 2.61us, 5.64us, 157ns, 10.9us, 327us, 886us, 22.2us, 1.73, 0.554, 1.4, 2.1, 124kB, 2.76, 8.87, 1.08, 9.15ns, 7.15ns, 0.0727, 1.15]
    - [4kB, 1.28, 1.83, 0.719, 0.274, 0.482, 0.0303ns, 57.7ns, 0.135, 1.47, 2.65us, 1.56us, 3.07us, 16.1us, 187us, 695us, 50.2us, 1.72, 0.724, 1.18, 1.13, 19.3kB, 2.24, 9.55, 1.29, 16.1ns, 4.64ns, 0.0169, 1.15]
    - [19.5kB, 1.54, 1.68, 0.381, 0.825, 2.03, 0.232ns, 152ns, 0.4, 1.55, 2.83us, 3.84us, 23.3us, 4.74us, 323us, 5.28ms, 6.98us, 1.76, 1.71, 1.24, 0.897, 66kB, 1.86, 4.75, 1.22, 8.6ns, 4.64ns, 0.0328, 1.15]
    - [4kB, 1.42, 1.73, 0.132, 0.614, 2.42, 0.085ns, 68.8ns, 0.331, 1.42, 2.56us, 440ns, 6.1us, 17.1us, 456us, 2.12ms, 25.5us, 1.65, 5.77, 1.46, 1.04, 79.8kB, 2.14, 5.92, 1.2, 12.4ns, 7.17ns, 0.0228, 1.15]
    - [4kB, 1.69, 1.7, 0.5, 0.392, 3.54, 0.194ns, 213ns, 0.514, 1.74, 3.01us, 6.9us, 2.01us, 3.51us, 168us, 1.09ms, 16us, 1.61, 0.437, 1.69, 1.48, 106kB, 3.09, 8.86, 1.22, 13.9ns, 14.3ns, 0.026, 1.15]
    - [4.05kB, 1.44, 1.74, 0.841, 0.522, 1.39, 0.164ns, 17.8ns, 0.429, 1.69, 3.13us, 8.64us, 28.2us, 9.06us, 77.1us, 7.63ms, 333us, 1.64, 3.81, 1.12, 0.525, 43kB, 4.42, 3.79, 1.36, 10.9ns, 6.87ns, 0.0473, 1.15]
    - [4kB, 1.3, 1.73, 0.102, 0.222, 0.234, 0.314ns, 49.8ns, 0.0576, 1.52, 3.28us, 671ns, 1us, 13.7us, 29.6us, 509us, 69us, 1.54, 1.53, 1.28, 1.23, 76.4kB, 2.76, 8.19, 2.15, 7.81ns, 4.66ns, 0.0445, 1.15]
    - [51.2kB, 1.11, 1.86, 1.04, 0.606, 1.19, 0.358ns, 142ns, 0.18, 1.49, 2.73us, 845ns, 3.84us, 65.3us, 568us, 1.55ms, 43.1us, 1.67, 0.625, 1.37, 0.453, 53.1kB, 2.66, 1.77, 1.41, 6.47ns, 2.87ns, 0.11, 1.15]
    - [4kB, 1.22, 1.79, 0.237, 0.761, 1.22, 0.0698ns, 64ns, 0.251, 1.35, 2.61us, 1.15us, 261ns, 10.4us, 79.7us, 3.3ms, 19us, 1.68, 0.507, 1.26, 0.589, 25.9kB, 6.55, 5.18, 1.27, 11.5ns, 3.3ns, 0.032, 1.15]
    - [8.61kB, 1.38, 1.88, 0.338, 0.7, 0.869, 0.101ns, 105ns, 0.209, 1.5, 2.87us, 10.8us, 13.6us, 18.9us, 52.7us, 12.3ms, 121us, 1.56, 2.8, 1.14, 2.49, 54kB, 1.83, 7.72, 1.6, 8.04ns, 10.2ns, 0.0368, 1.15]
    - [201kB, 1.4, 1.77, 0.315, 0.727, 0.65, 0.0213ns, 82.6ns, 0.625, 1.66, 2.81us, 553ns, 555ns, 33.5us, 510us, 6.29ms, 33.2us, 1.56, 3.83, 1.25, 1.35, 30.4kB, 1.91, 4.06, 1.14, 19.2ns, 6.38ns, 0.11, 1.15]
    - [5.89kB, 1.5, 1.61, 0.426, 0.433, 0.302, 0.0386ns, 42.4ns, 0.459, 1.56, 2.34us, 797ns, 1.29us, 3.37us, 501us, 1.82ms, 13.1us, 1.82, 0.856, 1.37, 0.833, 100kB, 3.02, 3.34, 1.57, 13.3ns, 6.75ns, 0.0577, 1.15]
    - [650kB, 1.33, 1.82, 0.631, 0.681, 5.01, 0.269ns, 33.4ns, 0.755, 1.54, 2.52us, 3us, 356ns, 19.1us, 364us, 313us, 58.7us, 1.73, 2.76, 1.43, 0.965, 58.8kB, 5.04, 2.1, 1.07, 7.36ns, 9.63ns, 0.194, 1.15]
    - [4kB, 1.2, 1.8, 0.467, 0.475, 10.5, 0.0568ns, 93.5ns, 0.375, 1.39, 2.46us, 965ns, 29.9us, 12.1us, 255us, 4.48ms, 155us, 1.66, 0.4, 1.57, 3.2, 49.6kB, 2.06, 5.21, 1.41, 9.3ns, 1.57ns, 0.0343, 1.15]
    - [4kB, 1.47, 1.8, 0.554, 0.353, 0.153, 0.118ns, 126ns, 0.552, 1.65, 2.77us, 1.36us, 101ns, 12.4us, 315us, 17ms, 29.2us, 1.49, 6, 1.26, 0.711, 33.6kB, 3.06, 4.96, 1.19, 21.7ns, 7.59ns, 0.0794, 1.15]
