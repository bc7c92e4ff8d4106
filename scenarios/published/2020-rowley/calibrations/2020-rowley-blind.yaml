# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  on: pg13
  evidence: "740217a4d414321b"
  rows: 15
  misfit: 2.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 48217.71, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1607190, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2170805, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3197949, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3127301, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 2992566, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 2920305, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2877166, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2837238, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2797902, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2596031, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2402743, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 1988204, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1695368, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1514103, observed: 1464786, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4.85kB, 1.25, 1.58, 0.378, 0.629, 1.4, 0.1ns, 6.63ns, 62.4ns, 0.365, 30.7ns, 1.57, 1.16, 2.65us, 1.61us, 5.07us, 10.8us, 465us, 2.67ms, 40us, 1.67, 1.17, 1.32, 1, 96.9kB, 0.931, 0.48, 1]
    - [4kB, 1.2, 1.63, 0.212, 0.162, 3.72, 0.02ns, 4.34ns, 66.8ns, 0.482, 45.5ns, 1.36, 1.35, 2.56us, 772ns, 3.83us, 28.6us, 120us, 1.19ms, 10.2us, 1.47, 0.759, 1.43, 0.711, 108kB, 1.15, 0.361, 1]
    - [4kB, 0.943, 1.51, 0.41, 0.588, 1.04, 0.0364ns, 3.27ns, 21.2ns, 0.439, 43.3ns, 1.57, 1.18, 3.04us, 3.12us, 5.26us, 9.07us, 267us, 3.27ms, 210us, 1.62, 3.45, 1.45, 1.35, 96.2kB, 0.87, 0.667, 1]
    - [29.2kB, 1.22, 1.53, 0.25, 0.59, 0.318, 0.128ns, 8.61ns, 30.5ns, 0.419, 19.7ns, 1.64, 1.28, 2.93us, 2.19us, 4.09us, 18.5us, 3.75ms, 2.85ms, 25.5us, 1.77, 1.9, 1.34, 2.1, 86.6kB, 1.12, 0.362, 1]
    - [92.7kB, 1.24, 1.58, 0.643, 0.813, 7.09, 0.4ns, 22.7ns, 16.4ns, 0.284, 29.6ns, 1.6, 1.17, 2.47us, 2.47us, 3.94us, 16.7us, 2.27ms, 8.72ms, 6.98us, 1.6, 0.612, 1.44, 0.525, 80.9kB, 1.02, 0.585, 1]
    - [363kB, 1.2, 1.59, 0.185, 0.248, 2.72, 0.38ns, 6.45ns, 124ns, 0.453, 16.9ns, 1.58, 1.06, 2.44us, 1.01us, 4.91us, 4.2us, 50.9us, 2.18ms, 121us, 1.77, 5.99, 1.32, 0.364, 84.6kB, 1.21, 0.384, 1]
    - [4kB, 2.15, 1.47, 0.242, 0.646, 2.56, 0.0225ns, 13.3ns, 52.2ns, 0.167, 26.6ns, 1.69, 1.08, 2.7us, 893ns, 5.23us, 7.48us, 775us, 977us, 58.7us, 1.8, 5.72, 1.27, 2.49, 79.2kB, 0.889, 0.496, 1]
    - [4kB, 1.17, 1.64, 0.571, 0.55, 2.88, 0.027ns, 5.46ns, 26.2ns, 0.198, 27.7ns, 1.55, 1.14, 2.69us, 681ns, 5.67us, 13.1us, 911us, 1.4ms, 19us, 1.68, 0.402, 1.13, 3.2, 119kB, 1.01, 0.139, 1]
    - [51.2kB, 1.4, 1.52, 0.244, 0.89, 0.592, 0.226ns, 11.8ns, 83ns, 0.374, 38.3ns, 1.65, 1.43, 2.39us, 5.44us, 3.58us, 3.08us, 1.33ms, 3.77ms, 22.2us, 1.69, 1.57, 1.22, 1.13, 85.4kB, 0.805, 0.826, 1]
    - [4kB, 1.44, 1.56, 0.18, 0.451, 0.83, 0.0762ns, 6.02ns, 58.7ns, 0.14, 23.2ns, 1.43, 1.22, 2.79us, 4.47us, 3.46us, 7.86us, 370us, 11.2ms, 98.6us, 1.68, 2.8, 1.27, 1.84, 86.4kB, 1.23, 0.619, 1]
    - [4kB, 2.01, 1.54, 0.325, 0.662, 3.32, 0.206ns, 16.6ns, 145ns, 0.732, 49.4ns, 1.7, 1.21, 2.3us, 468ns, 4.7us, 6.16us, 321us, 583us, 333us, 1.78, 5.03, 1.31, 1.64, 84.3kB, 1, 0.357, 1]
    - [6.22kB, 1.01, 1.57, 0.593, 0.746, 1.83, 0.204ns, 2.74ns, 95ns, 0.619, 53.5ns, 1.72, 1.63, 2.58us, 1.23us, 3.98us, 41.8us, 430us, 5.93ms, 13.1us, 1.55, 0.688, 1.5, 0.897, 99.1kB, 0.634, 0.608, 1]
    - [4kB, 1.04, 1.6, 0.315, 0.701, 0.531, 0.0545ns, 5.7ns, 46.1ns, 0.073, 24.9ns, 1.54, 1.08, 2.47us, 368ns, 4.39us, 6.37us, 580us, 781us, 29.2us, 1.57, 0.428, 1.55, 0.771, 76.1kB, 1.11, 0.688, 1]
    - [17.2kB, 1.08, 1.7, 0.318, 0.743, 0.594, 0.104ns, 8.65ns, 40.9ns, 0.259, 40ns, 1.76, 1.36, 2.74us, 586ns, 4.85us, 19.6us, 228us, 4.33ms, 16us, 1.81, 1.06, 1.06, 0.965, 90.1kB, 0.556, 0.889, 1]
    - [797kB, 1.24, 1.59, 0.296, 0.748, 0.502, 0.0209ns, 6.9ns, 215ns, 0.56, 35.6ns, 1.45, 1.13, 3.01us, 9.21us, 6.55us, 9.16us, 187us, 7.08ms, 33.2us, 1.72, 0.481, 1.24, 1.23, 99.2kB, 1.1, 0.501, 1]
    - [10.3kB, 1.74, 1.45, 0.331, 0.628, 0.963, 0.0322ns, 4.39ns, 107ns, 0.395, 18.6ns, 1.48, 1.13, 2.26us, 1.68us, 7.16us, 4.97us, 1.67ms, 1.9ms, 43.1us, 1.67, 4.24, 1.39, 0.453, 130kB, 0.71, 0.213, 1]
    - [1.66MB, 1.25, 1.63, 0.404, 0.789, 3.27, 0.238ns, 3.91ns, 298ns, 0.345, 21.1ns, 1.63, 1.1, 2.78us, 3.74us, 3.66us, 15us, 1.08ms, 5.04ms, 81.9us, 1.64, 1.28, 1.61, 0.589, 63.4kB, 1.15, 0.62, 1]
    - [4kB, 0.839, 1.62, 0.586, 0.605, 4.61, 0.0582ns, 7.47ns, 74.9ns, 0.105, 20.4ns, 1.55, 1.61, 2.57us, 6.92us, 2.87us, 23.8us, 502us, 361us, 155us, 1.88, 0.852, 1.23, 1.48, 84.7kB, 1.1, 0.929, 1]
