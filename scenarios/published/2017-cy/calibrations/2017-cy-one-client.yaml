# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "7b36cd7d6d4e95d2"
  rows: 2
  misfit: 0.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 751.1168, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 751.1404, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000031, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.pg10]
  ensemble:  # the best set first
    - [4kB, 1.34, 1.76, 0.365, 0.587, 1.28, 0.11ns, 79.5ns, 0.345, 1.55, 2.71us, 1.76us, 3.7us, 12.7us, 854us, 6.25ms, 40us, 1.65, 1.27, 1.3, 1, 58.8kB, 3.01, 5.15, 1.29, 11.2ns, 5.21ns, 0.0583, 1.15]
    - [4kB, 1.26, 1.8, 0.21, 0.166, 0.911, 0.02ns, 39.8ns, 0.357, 1.63, 2.98us, 300ns, 21.3us, 10.2us, 668us, 9.07ms, 210us, 1.51, 0.605, 1.07, 0.364, 46kB, 4.45, 4.64, 1.88, 17.2ns, 7.21ns, 0.0672, 1.15]
    - [4kB, 1.17, 1.69, 0.271, 0.646, 1.72, 0.0468ns, 26.3ns, 0.119, 1.59, 2.93us, 1.97us, 10.5us, 39.3us, 931us, 22.4ms, 37.6us, 1.61, 1.72, 1.58, 0.771, 92.7kB, 3.92, 4.3, 1.38, 10.5ns, 1.96ns, 0.226, 1.15]
    - [12.8kB, 1.35, 1.7, 0.161, 0.66, 0.501, 0.14ns, 109ns, 0.166, 1.58, 2.39us, 4.53us, 11.6us, 26.5us, 868us, 3.09ms, 98.6us, 1.89, 1.42, 1.26, 1.84, 71.4kB, 3.2, 6.01, 1.09, 14ns, 3.1ns, 0.096, 1.15]
    - [30.7kB, 1.31, 1.75, 1.41, 0.634, 3.14, 0.4ns, 282ns, 0.0846, 1.51, 2.66us, 2.63us, 5.28us, 7.28us, 868us, 5.8ms, 81.9us, 1.81, 5.46, 1.06, 0.65, 38.9kB, 4.01, 2.84, 1.49, 9.87ns, 3.58ns, 0.06, 1.15]
    - [93.3kB, 1.24, 1.77, 0.187, 0.31, 1.57, 0.391ns, 75.6ns, 0.476, 1.61, 2.2us, 2.19us, 118ns, 8.64us, 887us, 6.72ms, 10.2us, 1.46, 0.949, 1.51, 1.64, 156kB, 3.17, 3.59, 2.02, 15ns, 2.45ns, 0.135, 1.15]
    - [4kB, 1.59, 1.64, 0.288, 0.56, 5.71, 0.0251ns, 175ns, 0.295, 1.44, 2.61us, 5.64us, 162ns, 10.9us, 949us, 2.1ms, 22.2us, 1.73, 0.538, 1.4, 2.1, 124kB, 2.65, 8.47, 1.08, 9.15ns, 7.14ns, 0.0728, 1.15]
    - [4kB, 1.28, 1.83, 0.719, 0.274, 0.482, 0.0303ns, 57.7ns, 0.135, 1.47, 2.65us, 1.56us, 3.26us, 16.1us, 867us, 1.64ms, 50.2us, 1.72, 0.686, 1.18, 1.13, 19.4kB, 2.17, 9.43, 1.21, 16ns, 4.53ns, 0.0171, 1.15]
    - [19.5kB, 1.54, 1.68, 0.381, 0.825, 2.03, 0.232ns, 152ns, 0.4, 1.55, 2.83us, 3.84us, 24.6us, 4.74us, 876us, 12.5ms, 6.98us, 1.76, 2.15, 1.23, 0.897, 65.9kB, 1.9, 4.59, 1.22, 8.6ns, 4.64ns, 0.0328, 1.15]
    - [4kB, 1.42, 1.73, 0.132, 0.614, 2.42, 0.085ns, 68.8ns, 0.331, 1.42, 2.55us, 440ns, 6.67us, 17.1us, 969us, 5ms, 25.5us, 1.65, 5.89, 1.46, 1.04, 79.7kB, 2.21, 5.67, 1.16, 12.4ns, 7.11ns, 0.023, 1.15]
    - [4kB, 1.69, 1.7, 0.499, 0.392, 3.54, 0.194ns, 213ns, 0.514, 1.74, 3.01us, 6.9us, 2.12us, 3.51us, 889us, 2.58ms, 16us, 1.61, 0.421, 1.69, 1.48, 106kB, 2.92, 8.75, 1.22, 13.9ns, 14.3ns, 0.0261, 1.15]
    - [4.06kB, 1.44, 1.74, 0.841, 0.522, 1.39, 0.164ns, 17.8ns, 0.429, 1.69, 3.12us, 8.64us, 28.9us, 9.05us, 658us, 18ms, 333us, 1.64, 3.95, 1.12, 0.525, 43kB, 4.69, 4.23, 1.37, 10.9ns, 6.88ns, 0.0472, 1.15]
    - [4kB, 1.29, 1.73, 0.102, 0.222, 0.234, 0.314ns, 49.8ns, 0.0575, 1.52, 3.27us, 671ns, 1.3us, 13.7us, 557us, 1.2ms, 69us, 1.54, 1.15, 1.28, 1.23, 76.5kB, 2.75, 8.99, 2.15, 7.81ns, 4.64ns, 0.0446, 1.15]
    - [51.2kB, 1.11, 1.86, 1.04, 0.606, 1.19, 0.358ns, 142ns, 0.18, 1.49, 2.72us, 844ns, 4.59us, 65.3us, 1.12ms, 3.66ms, 43.1us, 1.67, 0.769, 1.37, 0.453, 53.1kB, 2.76, 1.6, 1.35, 6.47ns, 2.85ns, 0.11, 1.15]
    - [4kB, 1.22, 1.79, 0.237, 0.761, 1.22, 0.0698ns, 64ns, 0.251, 1.35, 2.6us, 1.15us, 294ns, 10.4us, 769us, 7.79ms, 19us, 1.68, 0.467, 1.26, 0.589, 26kB, 6.45, 5.68, 1.4, 11.5ns, 3.36ns, 0.0316, 1.15]
    - [8.61kB, 1.37, 1.88, 0.338, 0.7, 0.869, 0.101ns, 105ns, 0.209, 1.5, 2.87us, 10.8us, 15.6us, 18.9us, 605us, 29.1ms, 121us, 1.56, 2.57, 1.14, 2.49, 54kB, 1.84, 8.38, 1.66, 8.04ns, 10.2ns, 0.0367, 1.15]
    - [201kB, 1.39, 1.77, 0.315, 0.727, 0.651, 0.0213ns, 82.6ns, 0.624, 1.66, 2.8us, 553ns, 688ns, 33.5us, 1.09ms, 14.9ms, 33.2us, 1.56, 4.74, 1.25, 1.35, 30.4kB, 1.98, 3.85, 1.14, 19.2ns, 6.39ns, 0.11, 1.15]
    - [5.88kB, 1.5, 1.61, 0.426, 0.433, 0.302, 0.0386ns, 42.4ns, 0.459, 1.56, 2.34us, 797ns, 1.35us, 3.37us, 1.02ms, 4.29ms, 13.1us, 1.82, 0.871, 1.36, 0.833, 100kB, 2.96, 3.5, 1.68, 13.3ns, 6.81ns, 0.0572, 1.15]
    - [650kB, 1.33, 1.82, 0.631, 0.681, 5.01, 0.269ns, 33.4ns, 0.754, 1.54, 2.52us, 3us, 414ns, 19.1us, 977us, 741us, 58.7us, 1.73, 3.19, 1.43, 0.965, 58.8kB, 5.25, 2.26, 1.16, 7.36ns, 9.89ns, 0.191, 1.15]
    - [4kB, 1.2, 1.8, 0.467, 0.475, 10.5, 0.0568ns, 93.5ns, 0.374, 1.39, 2.46us, 965ns, 30us, 12.1us, 850us, 10.6ms, 155us, 1.66, 0.401, 1.57, 3.2, 49.6kB, 2.04, 4.57, 1.26, 9.3ns, 1.54ns, 0.0349, 1.15]
    - [4kB, 1.47, 1.8, 0.554, 0.353, 0.153, 0.118ns, 126ns, 0.552, 1.65, 2.76us, 1.36us, 101ns, 12.4us, 935us, 40.1ms, 29.2us, 1.49, 6, 1.26, 0.711, 33.6kB, 3.18, 5.3, 1.22, 21.7ns, 7.66ns, 0.0788, 1.15]
