# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  evidence: "5fdaea127c913f4f"
  rows: 2
  misfit: 0.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26770.58, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26772.12, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000057, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.pg13]
  ensemble:  # the best set first
    - [5.36kB, 0.986, 1.59, 0.67, 0.423, 1.82, 0.0613ns, 5.83ns, 81.2ns, 0.388, 1.57, 1.22, 2.63us, 14.6us, 466us, 2.68ms, 40us, 1.67, 1.18, 1.36, 1, 61.9kB, 1.45, 1.34, 91.9ns, 2.6us, 6.61us, 1]
    - [4kB, 0.956, 1.63, 0.647, 0.36, 1.78, 0.0385ns, 6.69ns, 83.3ns, 0.388, 1.64, 1.06, 2.78us, 11.5us, 228us, 3.76ms, 210us, 1.51, 0.617, 1.16, 0.364, 53.2kB, 1.9, 0.756, 109ns, 7.22us, 8.87us, 1]
    - [4kB, 0.917, 1.53, 0.706, 0.397, 1.2, 0.0544ns, 4.33ns, 34.2ns, 0.401, 1.6, 1.22, 2.77us, 21.7us, 772us, 8.7ms, 37.6us, 1.52, 1.55, 1.59, 0.771, 77.5kB, 1.77, 1.65, 113ns, 2.19us, 3.7us, 1]
    - [31.3kB, 0.989, 1.55, 0.622, 0.386, 0.697, 0.0612ns, 6.71ns, 39.5ns, 0.462, 1.47, 1.37, 2.84us, 19.9us, 575us, 1.4ms, 98.6us, 1.85, 1.31, 1.29, 1.84, 75.9kB, 1.58, 2.44, 89ns, 3.75us, 1.36us, 1]
    - [96.8kB, 0.977, 1.59, 0.778, 0.511, 4.97, 0.0882ns, 6.98ns, 26.9ns, 0.44, 1.56, 1.29, 2.74us, 14.4us, 668us, 2.5ms, 81.9us, 1.89, 4.98, 1.12, 0.65, 52.8kB, 2.05, 0.551, 68.8ns, 1.71us, 5.75us, 1]
    - [369kB, 0.949, 1.6, 0.648, 0.367, 1.48, 0.0638ns, 9.23ns, 140ns, 0.4, 1.42, 1.23, 2.31us, 8.69us, 321us, 2.88ms, 10.2us, 1.51, 0.937, 1.57, 1.64, 78.5kB, 1.35, 0.376, 99.3ns, 6.05us, 10.2us, 1]
    - [4kB, 0.964, 1.67, 0.72, 0.444, 2.69, 0.0515ns, 4.11ns, 37.3ns, 0.301, 1.57, 1.21, 2.58us, 18.7us, 190us, 783us, 50.2us, 1.7, 0.69, 1.24, 1.13, 46.2kB, 1, 3.19, 86.8ns, 5.65us, 2.45us, 1]
    - [54kB, 1.05, 1.53, 0.646, 0.467, 1.47, 0.0809ns, 6.06ns, 106ns, 0.45, 1.59, 1.35, 2.99us, 9.02us, 1.31ms, 5.04ms, 6.98us, 1.85, 1.91, 1.28, 0.897, 61.3kB, 1.04, 1.47, 99.3ns, 1.13us, 7.52us, 1]
    - [4kB, 1.01, 1.57, 0.594, 0.374, 1.16, 0.0582ns, 9.24ns, 78.1ns, 0.213, 1.52, 1.09, 2.69us, 18.1us, 1.08ms, 2.18ms, 25.5us, 1.62, 5.7, 1.49, 1.04, 69.5kB, 1.19, 2.35, 112ns, 2.96us, 6.11us, 1]
    - [4kB, 1.09, 1.54, 0.637, 0.432, 3.93, 0.0619ns, 11ns, 170ns, 0.589, 1.65, 1.42, 2.63us, 6.5us, 120us, 1.19ms, 16us, 1.78, 0.43, 1.7, 1.48, 66.5kB, 1.17, 2.02, 76.9ns, 5.65us, 4.95us, 1]
    - [6.85kB, 1.02, 1.58, 0.71, 0.466, 3.32, 0.0647ns, 2.79ns, 127ns, 0.451, 1.66, 1.47, 3.03us, 9.65us, 368us, 7.08ms, 333us, 1.64, 3.39, 1.2, 0.525, 55.4kB, 2.12, 1, 90.6ns, 2.57us, 3.72us, 1]
    - [4.19kB, 0.97, 1.57, 0.594, 0.325, 0.592, 0.0518ns, 6.99ns, 14.1ns, 0.361, 1.72, 1.12, 2.42us, 13.6us, 50.9us, 584us, 69us, 1.54, 1.08, 1.35, 1.23, 66kB, 0.979, 1, 117ns, 778ns, 10.8us, 1]
    - [183kB, 0.893, 1.7, 0.797, 0.488, 2.98, 0.0797ns, 5.2ns, 50.7ns, 0.383, 1.58, 1.14, 2.61us, 48.7us, 3.78ms, 1.64ms, 43.1us, 1.61, 0.76, 1.38, 0.453, 62.1kB, 1.8, 0.831, 80.3ns, 391ns, 6us, 1]
    - [4kB, 0.94, 1.62, 0.668, 0.43, 0.945, 0.0688ns, 5.19ns, 63.4ns, 0.188, 1.53, 1.19, 2.38us, 13.5us, 87.2us, 3.29ms, 19us, 1.67, 0.485, 1.34, 0.589, 49.9kB, 2.33, 1.03, 88.7ns, 2.59us, 3.94us, 1]
    - [18.6kB, 0.996, 1.71, 0.642, 0.464, 1.48, 0.076ns, 5.59ns, 55.4ns, 0.384, 1.62, 1.63, 2.77us, 18.7us, 154us, 11.2ms, 121us, 1.6, 2.23, 1.21, 2.49, 57.6kB, 0.826, 1.19, 94.6ns, 1.01us, 7.97us, 1]
    - [801kB, 1, 1.6, 0.649, 0.445, 1.11, 0.0583ns, 4.75ns, 224ns, 0.524, 1.58, 1.1, 2.46us, 26.8us, 2.27ms, 5.94ms, 33.2us, 1.58, 4.14, 1.33, 1.35, 55.2kB, 1.23, 1.57, 86.5ns, 9.19us, 7.35us, 1]
    - [11.2kB, 1.03, 1.47, 0.669, 0.405, 1.35, 0.0471ns, 3.52ns, 120ns, 0.397, 1.45, 1.12, 2.63us, 6.21us, 501us, 1.9ms, 13.1us, 1.88, 0.872, 1.43, 0.833, 72.4kB, 1.38, 0.568, 107ns, 3.29us, 11.2us, 1]
    - [1.65MB, 0.983, 1.65, 0.7, 0.481, 3.43, 0.0817ns, 4.26ns, 324ns, 0.297, 1.5, 1.28, 2.46us, 16.7us, 916us, 364us, 58.7us, 1.7, 2.76, 1.49, 0.965, 63.9kB, 2.51, 0.758, 58.7ns, 664ns, 3.58us, 1]
    - [4kB, 0.93, 1.63, 0.719, 0.427, 4.08, 0.0589ns, 10.2ns, 111ns, 0.171, 1.5, 1.14, 3.17us, 15.3us, 1.65ms, 4.33ms, 155us, 1.62, 0.402, 1.53, 3.2, 56.4kB, 1.13, 2.1, 94.4ns, 1.6us, 6.57us, 1]
    - [4kB, 1.02, 1.63, 0.668, 0.442, 1.61, 0.059ns, 4.42ns, 166ns, 0.518, 1.6, 1.19, 2.13us, 16.3us, 438us, 15.8ms, 29.2us, 1.6, 5.98, 1.36, 0.711, 51.7kB, 1.64, 1.34, 85.3ns, 11.3us, 6.13us, 1]
