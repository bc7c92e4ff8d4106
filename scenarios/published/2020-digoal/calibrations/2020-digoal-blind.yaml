# Written by pgcontend learn.
calibration:
  machine: xeon-8269cy-guest
  model: 4
  on: pg13
  evidence: "21b7b32826e78c22"
  rows: 6
  misfit: 10.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 52, simulated: 1241747, observed: 1234936, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 104, simulated: 1715102, observed: 1611162, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 208, simulated: 1541162, observed: 1803801, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 512, simulated: 1402813, observed: 1713561, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 2048, simulated: 1302847, observed: 1279550, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 5000, simulated: 1173075, observed: 1164421, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
  domain:
    cpus: [104]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [52, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4kB, 1.11, 1.73, 0.526, 0.499, 0.969, 0.0644ns, 7.79ns, 58.6ns, 0.24, 0.1, 1.46, 1.15, 2.75us, 17us, 332us, 2.64ms, 40us, 1.64, 1.35, 1.33, 1, 31.5kB, 1.67, 21.1ns, 3.18us, 2.17us, 1, 1]
    - [4kB, 1.08, 1.78, 0.512, 0.441, 0.997, 0.0426ns, 5.01ns, 52.9ns, 0.362, 0.121, 1.36, 1.42, 2.55us, 9.18us, 643us, 12.3ms, 13.1us, 1.59, 0.423, 1.09, 0.771, 37.6kB, 2.12, 30.8ns, 7.66us, 4.03us, 0.68, 1]
    - [4kB, 1.02, 1.61, 0.556, 0.455, 0.757, 0.0569ns, 4ns, 42.9ns, 0.31, 0.22, 1.46, 1.16, 2.99us, 18.9us, 3.07ms, 2.46ms, 25.5us, 1.68, 5.92, 1.23, 1.64, 34.3kB, 1.61, 33.9ns, 3.06us, 895ns, 2.36, 1]
    - [17.6kB, 1.11, 1.65, 0.471, 0.446, 0.388, 0.0659ns, 9.95ns, 47.6ns, 0.28, 0.109, 1.49, 1.19, 3.15us, 19.6us, 96.1us, 6.29ms, 333us, 1.62, 0.805, 1.42, 1.23, 34kB, 1.64, 17ns, 5.62us, 1.03us, 1.74, 1]
    - [65.8kB, 1.1, 1.71, 0.633, 0.591, 2.67, 0.0853ns, 23.9ns, 59.9ns, 0.264, 0.102, 1.49, 1.12, 2.51us, 21.2us, 290us, 5.27ms, 210us, 1.75, 0.401, 1.18, 0.65, 30.9kB, 1.6, 20.2ns, 2.01us, 1.21us, 1.62, 1]
    - [324kB, 1.08, 1.76, 0.499, 0.448, 0.72, 0.0692ns, 7.54ns, 66.4ns, 0.243, 0.08, 1.46, 1.07, 2.79us, 16.6us, 379us, 508us, 6.98us, 1.53, 4.93, 1.47, 3.2, 33.7kB, 1.18, 20.2ns, 6.15us, 4.09us, 1.81, 1]
    - [4kB, 1.2, 1.6, 0.474, 0.466, 0.843, 0.0547ns, 14ns, 60.5ns, 0.239, 0.117, 1.5, 1.05, 2.79us, 14.1us, 51.9us, 1.31ms, 69us, 1.56, 2.21, 1.57, 2.49, 28.8kB, 1.66, 21ns, 2.28us, 5.49us, 1.08, 1]
    - [4kB, 1.09, 1.81, 0.571, 0.525, 1.56, 0.0534ns, 6.41ns, 65.2ns, 0.217, 0.0704, 1.47, 1.1, 2.7us, 10.8us, 37.3us, 3.3ms, 81.9us, 1.57, 0.626, 1.34, 0.364, 23.8kB, 2.11, 19.1ns, 6.09us, 600ns, 0.608, 1]
    - [33.4kB, 1.18, 1.64, 0.505, 0.541, 0.739, 0.0833ns, 13.4ns, 58ns, 0.229, 0.108, 1.5, 1.43, 2.48us, 31.6us, 1.1ms, 313us, 121us, 1.71, 0.706, 1.29, 1.13, 28.6kB, 1.99, 22.7ns, 1.62us, 713ns, 0.956, 1]
    - [4kB, 1.14, 1.7, 0.451, 0.443, 0.525, 0.0639ns, 6.75ns, 58.5ns, 0.148, 0.117, 1.35, 1.14, 2.9us, 25us, 222us, 1.55ms, 33.2us, 1.79, 4.16, 1.32, 1.48, 33.3kB, 2.31, 29.1ns, 4.01us, 1.95us, 0.585, 1]
    - [4kB, 1.24, 1.67, 0.491, 0.503, 1.3, 0.0657ns, 17ns, 59.9ns, 0.478, 0.124, 1.56, 1.26, 2.46us, 8.92us, 71.9us, 886us, 29.2us, 1.52, 6, 1.52, 2.1, 29kB, 1.13, 23.9ns, 5.35us, 5.8us, 0.354, 1]
    - [4kB, 1.15, 1.71, 0.574, 0.555, 1.73, 0.0664ns, 3.37ns, 55.1ns, 0.402, 0.104, 1.61, 1.6, 2.7us, 16.3us, 2.11ms, 17ms, 37.6us, 1.75, 0.48, 1.19, 0.711, 35kB, 1.64, 21.6ns, 2.59us, 2.66us, 0.872, 1]
    - [4kB, 1.09, 1.69, 0.444, 0.384, 0.313, 0.0584ns, 5.71ns, 49.4ns, 0.266, 0.207, 1.4, 1.08, 2.57us, 4.17us, 26.8us, 4.48ms, 16us, 1.69, 1.83, 1.44, 1.35, 29.2kB, 1.56, 30.8ns, 1.21us, 3.76us, 1.2, 1]
    - [139kB, 0.998, 1.83, 0.657, 0.578, 2.39, 0.0769ns, 13.2ns, 66.3ns, 0.151, 0.091, 1.44, 1.13, 3.16us, 59us, 128us, 2.85ms, 58.7us, 1.55, 2.8, 1.07, 0.897, 30.2kB, 1.73, 20.9ns, 448ns, 1.13us, 1.58, 1]
    - [4kB, 1.06, 1.76, 0.521, 0.509, 0.634, 0.0715ns, 6.78ns, 65.1ns, 0.0848, 0.0905, 1.43, 1.05, 2.51us, 6.35us, 498us, 1.09ms, 50.2us, 1.52, 0.888, 1.19, 0.453, 39.8kB, 1.76, 13.8ns, 3.69us, 3.23us, 0.882, 1]
    - [9.67kB, 1.13, 1.86, 0.499, 0.542, 0.935, 0.077ns, 9.92ns, 61.6ns, 0.199, 0.0939, 1.62, 1.24, 2.87us, 11us, 4.91ms, 7.62ms, 22.2us, 1.69, 0.547, 1.57, 0.965, 21.7kB, 1.54, 19ns, 1.26us, 4.87us, 0.64, 1]
    - [802kB, 1.14, 1.75, 0.513, 0.532, 0.724, 0.0616ns, 8.36ns, 60ns, 0.304, 0.0778, 1.4, 1.21, 3.12us, 38.9us, 1.49ms, 2.12ms, 19us, 1.75, 1.02, 1.42, 0.525, 32.7kB, 1.93, 16.8ns, 9.79us, 3.78us, 0.92, 1]
    - [5.4kB, 1.17, 1.58, 0.526, 0.485, 0.649, 0.0519ns, 5.4ns, 59.9ns, 0.255, 0.0568, 1.41, 1.14, 2.37us, 18.1us, 171us, 694us, 155us, 1.61, 1.51, 1.31, 1.84, 37.1kB, 2, 18.7ns, 4.37us, 4.02us, 0.702, 1]
    - [1.74MB, 1.11, 1.8, 0.561, 0.572, 1.88, 0.0815ns, 4.73ns, 67.6ns, 0.166, 0.0759, 1.49, 1.14, 3.02us, 28.2us, 20.8us, 3.83ms, 98.6us, 1.66, 3.44, 1.32, 1.04, 39.5kB, 1.04, 13.3ns, 840ns, 7.71us, 0.933, 1]
    - [4kB, 1.04, 1.75, 0.572, 0.498, 2.07, 0.0602ns, 8.42ns, 57ns, 0.132, 0.127, 1.41, 1.48, 2.71us, 32.9us, 830us, 9.48ms, 43.1us, 1.42, 5.53, 1.66, 0.833, 24kB, 1.58, 31.4ns, 2.2us, 209ns, 1.84, 1]
    - [4kB, 1.17, 1.79, 0.534, 0.533, 1.02, 0.0621ns, 11.7ns, 65.4ns, 0.286, 0.0557, 1.5, 1.08, 2.76us, 19.1us, 8.4ms, 1.82ms, 10.2us, 1.85, 1.25, 1.27, 0.589, 36.3kB, 1.72, 15ns, 10.8us, 4.34us, 0.661, 1]
