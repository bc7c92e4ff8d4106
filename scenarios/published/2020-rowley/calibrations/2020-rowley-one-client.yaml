# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  evidence: "6bba9adb039bb826"
  rows: 2
  misfit: 0.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49688.08, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49691.35, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000066, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4.83kB, 1.14, 1.59, 0.453, 0.607, 1.28, 0.116ns, 6.68ns, 62.4ns, 0.363, 30.7ns, 1.59, 1.25, 2.62us, 1.6us, 3.36us, 11.2us, 466us, 2.67ms, 40us, 1.68, 1.17, 1.3, 1, 67.5kB, 1.07, 0.644, 1]
    - [4kB, 0.973, 1.63, 0.249, 0.149, 0.945, 0.02ns, 4.35ns, 66.4ns, 0.485, 45.9ns, 1.39, 1.45, 2.52us, 773ns, 2.8us, 29.8us, 120us, 1.19ms, 10.2us, 1.47, 0.762, 1.41, 0.711, 140kB, 1.2, 0.354, 1]
    - [4kB, 0.79, 1.53, 0.327, 0.663, 1.64, 0.0488ns, 3.3ns, 21.3ns, 0.436, 43.2ns, 1.59, 1.35, 2.98us, 3.11us, 5.27us, 9.65us, 268us, 3.27ms, 210us, 1.62, 3.44, 1.43, 1.35, 175kB, 0.702, 0.417, 1]
    - [29.1kB, 1.16, 1.55, 0.186, 0.682, 0.561, 0.148ns, 8.7ns, 30.6ns, 0.415, 19.7ns, 1.66, 1.39, 2.9us, 2.17us, 1.95us, 19.3us, 3.76ms, 2.85ms, 25.5us, 1.77, 1.89, 1.33, 2.1, 41.2kB, 1.37, 0.544, 1]
    - [92.1kB, 1.08, 1.59, 1.69, 0.65, 2.78, 0.4ns, 22.9ns, 16.4ns, 0.288, 29.7ns, 1.62, 1.29, 2.44us, 2.46us, 3.06us, 17.5us, 2.27ms, 8.72ms, 6.98us, 1.6, 0.612, 1.43, 0.525, 58.3kB, 0.979, 0.693, 1]
    - [360kB, 0.933, 1.6, 0.218, 0.3, 1.53, 0.394ns, 6.49ns, 124ns, 0.453, 16.9ns, 1.6, 1.1, 2.4us, 1.01us, 3.81us, 4.39us, 50.9us, 2.18ms, 121us, 1.77, 5.99, 1.31, 0.364, 74.3kB, 1.29, 0.416, 1]
    - [4kB, 1.8, 1.5, 0.354, 0.587, 4.96, 0.0252ns, 13.5ns, 52.4ns, 0.163, 26.4ns, 1.68, 1.11, 2.67us, 886ns, 2.02us, 7.82us, 775us, 977us, 58.7us, 1.81, 5.72, 1.26, 2.49, 31.1kB, 1.26, 1.16, 1]
    - [4kB, 1.01, 1.67, 0.922, 0.262, 0.529, 0.0318ns, 5.52ns, 26.1ns, 0.2, 28ns, 1.58, 1.24, 2.66us, 682ns, 744ns, 13.7us, 911us, 1.4ms, 19us, 1.68, 0.402, 1.12, 3.2, 77.2kB, 1.94, 0.549, 1]
    - [50.8kB, 1.63, 1.53, 0.476, 0.87, 1.94, 0.241ns, 11.9ns, 83.5ns, 0.37, 38ns, 1.64, 1.51, 2.37us, 5.41us, 3.65us, 3.15us, 1.33ms, 3.77ms, 22.2us, 1.69, 1.56, 1.21, 1.13, 63.2kB, 0.776, 0.732, 1]
    - [4kB, 1.29, 1.57, 0.15, 0.629, 2.29, 0.0897ns, 6.06ns, 59.1ns, 0.137, 23ns, 1.44, 1.32, 2.76us, 4.44us, 3.03us, 8.13us, 370us, 11.2ms, 98.6us, 1.68, 2.79, 1.25, 1.84, 85.1kB, 1.21, 0.688, 1]
    - [4kB, 2.14, 1.55, 0.642, 0.391, 3.22, 0.204ns, 16.7ns, 145ns, 0.73, 49.3ns, 1.7, 1.22, 2.3us, 467ns, 1.53us, 6.21us, 321us, 583us, 333us, 1.78, 5.02, 1.29, 1.64, 45.9kB, 1.55, 0.793, 1]
    - [6.21kB, 1.35, 1.58, 1.08, 0.545, 1.37, 0.173ns, 2.74ns, 94.9ns, 0.619, 53.5ns, 1.72, 1.56, 2.61us, 1.23us, 3.77us, 40.8us, 430us, 5.92ms, 13.1us, 1.54, 0.688, 1.47, 0.897, 93.6kB, 0.719, 0.468, 1]
    - [4kB, 1.05, 1.57, 0.109, 0.204, 0.285, 0.331ns, 4.98ns, 10.3ns, 0.341, 58.3ns, 1.49, 1.16, 2.61us, 258ns, 925ns, 16.4us, 153us, 2.5ms, 50.2us, 1.71, 2.31, 1.17, 0.833, 100kB, 1.31, 1.4, 1]
    - [176kB, 0.708, 1.69, 1.31, 0.62, 1.15, 0.371ns, 11.3ns, 35.8ns, 0.225, 31.4ns, 1.53, 1.26, 3.09us, 11.4us, 2.67us, 12us, 663us, 1.63ms, 69us, 1.5, 0.926, 1.34, 0.65, 104kB, 0.816, 1.4, 1]
    - [4kB, 0.893, 1.61, 0.284, 0.804, 1.22, 0.0745ns, 5.75ns, 46.4ns, 0.0715, 24.8ns, 1.56, 1.12, 2.43us, 365ns, 4.2us, 6.72us, 582us, 781us, 29.2us, 1.57, 0.428, 1.54, 0.771, 36.6kB, 1.03, 0.591, 1]
    - [17.1kB, 1.2, 1.71, 0.417, 0.737, 0.902, 0.109ns, 8.71ns, 41ns, 0.255, 39.9ns, 1.76, 1.41, 2.72us, 586ns, 4.8us, 19.9us, 228us, 4.33ms, 16us, 1.81, 1.06, 1.04, 0.965, 60.4kB, 0.572, 0.666, 1]
    - [796kB, 1.24, 1.6, 0.386, 0.763, 0.702, 0.0214ns, 6.94ns, 215ns, 0.556, 35.5ns, 1.47, 1.15, 3.01us, 9.17us, 6.78us, 9.22us, 188us, 7.08ms, 33.2us, 1.72, 0.481, 1.22, 1.23, 52.4kB, 1.21, 0.257, 1]
    - [10.3kB, 1.51, 1.47, 0.535, 0.43, 0.358, 0.0393ns, 4.44ns, 107ns, 0.394, 18.7ns, 1.5, 1.19, 2.23us, 1.66us, 2.69us, 5.23us, 1.68ms, 1.9ms, 43.1us, 1.67, 4.24, 1.36, 0.453, 75.7kB, 1.27, 0.702, 1]
    - [1.66MB, 1.12, 1.65, 0.802, 0.71, 4.28, 0.284ns, 3.94ns, 298ns, 0.34, 21ns, 1.63, 1.14, 2.75us, 3.71us, 872ns, 15.8us, 1.08ms, 5.03ms, 81.9us, 1.64, 1.27, 1.61, 0.589, 22.2kB, 1.39, 1.58, 1]
    - [4kB, 1.43, 1.64, 0.713, 0.351, 0.19, 0.127ns, 10.1ns, 172ns, 0.522, 33.6ns, 1.57, 1.07, 2.62us, 1.5us, 6.64us, 8.18us, 86.8us, 15.8ms, 37.6us, 1.61, 0.545, 1.33, 1.04, 48.9kB, 0.903, 0.146, 1]
