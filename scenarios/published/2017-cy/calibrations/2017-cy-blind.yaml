# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 3
  on: pg10
  evidence: "0e38331afc0ae58e"
  rows: 3
  misfit: 4.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 778.7059, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 31347.81, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 42969.77, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  ensemble:  # the best set first
    - [4kB, 1.8, 1.18, 1.19, 0.72, 0.64, 102ns, 0.362, 1.56, 994ns, 2.95us, 39.2us, 743us, 2.63ms, 40us, 1.93, 1.13, 1.28, 0.629, 58.3kB, 3.34, 3.65, 1.24, 11.3ns, 6.6ns, 0.0298]
    - [4kB, 1.61, 1.21, 0.583, 0.396, 0.468, 25.5ns, 0.216, 1.51, 1.02us, 11.1us, 8.17us, 760us, 1.55ms, 22.2us, 1.96, 3.46, 1.12, 0.559, 23.7kB, 1.76, 1.75, 1.41, 10.2ns, 7.01ns, 0.124]
    - [4kB, 1.54, 1.14, 1.74, 0.745, 0.587, 104ns, 0.13, 1.4, 904ns, 6.14us, 38.4us, 910us, 9.31ms, 69us, 2.1, 1.24, 1.24, 0.617, 134kB, 2.62, 2.68, 1.26, 11.6ns, 8.74ns, 0.0377]
    - [8.21kB, 1.84, 1.14, 0.737, 0.755, 0.213, 146ns, 0.44, 1.48, 1.5us, 141ns, 74.5us, 762us, 7.49ms, 50.2us, 1.84, 1.95, 1.65, 0.625, 48.1kB, 3.9, 3.09, 1.2, 18ns, 4.58ns, 0.0388]
    - [19.6kB, 1.76, 1.18, 1.99, 0.771, 2.06, 255ns, 0.646, 1.49, 3.76us, 8.36us, 65.8us, 310us, 1.1ms, 58.7us, 1.92, 1.11, 1.54, 0.788, 18.6kB, 3.08, 5.47, 1.68, 12ns, 6.04ns, 0.0193]
    - [57.5kB, 1.57, 1.19, 0.552, 0.539, 0.614, 279ns, 0.328, 1.64, 1.99us, 109ns, 69.8us, 540us, 893us, 29.2us, 1.93, 0.636, 1.03, 0.601, 97.1kB, 5.77, 5.91, 1.12, 5.95ns, 5.84ns, 0.0654]
    - [4kB, 2.12, 1.11, 1.29, 0.715, 1.69, 83.3ns, 0.658, 1.49, 314ns, 3.6us, 75.5us, 627us, 2.83ms, 25.5us, 1.8, 0.901, 1.33, 0.506, 76.6kB, 5.51, 4.29, 1.07, 12.4ns, 5.94ns, 0.0159]
    - [4kB, 1.62, 1.24, 1.32, 0.554, 0.41, 30.9ns, 0.234, 1.47, 787ns, 6.67us, 54.5us, 541us, 3.79ms, 19us, 1.74, 0.98, 1.35, 0.588, 36.3kB, 4.5, 3.03, 1.42, 22.2ns, 6.35ns, 0.0703]
    - [12.5kB, 2.13, 1.13, 1.42, 0.891, 0.803, 187ns, 0.516, 1.59, 1.06us, 5us, 46.5us, 843us, 702us, 121us, 2.03, 0.476, 1.44, 0.649, 44kB, 2.44, 2.89, 1.1, 12ns, 8.45ns, 0.0155]
    - [4kB, 1.97, 1.16, 0.964, 0.713, 0.608, 171ns, 0.384, 1.5, 272ns, 326ns, 11.3us, 886us, 4.43ms, 98.6us, 1.91, 0.883, 1.25, 0.8, 85.9kB, 3.14, 3.78, 1.13, 15.4ns, 7.45ns, 0.0321]
    - [4kB, 2.23, 1.14, 1.27, 0.654, 1.61, 152ns, 0.618, 1.66, 7.6us, 25.7us, 67.1us, 661us, 515us, 13.1us, 1.82, 0.784, 1.21, 0.483, 171kB, 3.94, 2.6, 1.06, 9.64ns, 9.34ns, 0.0388]
    - [4kB, 1.89, 1.17, 1.39, 0.724, 1.03, 86.4ns, 0.0565, 1.61, 5.29us, 27us, 86.7us, 615us, 2.11ms, 33.2us, 2.07, 4.29, 1.28, 0.706, 29.9kB, 1.99, 1.28, 1.39, 13ns, 10.2ns, 0.0299]
    - [4kB, 1.7, 1.16, 0.578, 0.432, 0.0996, 247ns, 0.221, 1.37, 1.06us, 29.8us, 19.8us, 432us, 2.44ms, 6.98us, 1.71, 1.67, 1.16, 0.608, 68.5kB, 4.22, 4.25, 1.13, 10.2ns, 6.56ns, 0.0169]
    - [32.5kB, 1.43, 1.26, 1.99, 0.734, 0.757, 162ns, 0.439, 1.54, 1.4us, 5.19us, 34.6us, 422us, 16.8ms, 333us, 1.84, 0.933, 1.32, 0.625, 70.6kB, 2.47, 5.92, 1.62, 11.8ns, 5.65ns, 0.0106]
    - [4kB, 1.62, 1.2, 1.5, 0.837, 0.389, 126ns, 0.355, 1.48, 223ns, 960ns, 37us, 408us, 1.31ms, 10.2us, 1.95, 0.809, 1.31, 0.524, 48.6kB, 2.74, 4.52, 2.16, 8.82ns, 3.6ns, 0.0308]
    - [5.57kB, 1.77, 1.27, 1.08, 0.809, 0.363, 106ns, 0.43, 1.5, 721ns, 16.8us, 146us, 584us, 6.19ms, 16us, 2.12, 2, 1.19, 0.736, 31.6kB, 5.52, 1.82, 1.07, 13.1ns, 8.26ns, 0.0144]
    - [127kB, 1.88, 1.19, 1.13, 0.82, 0.313, 39.5ns, 0.408, 1.66, 1.44us, 2.85us, 12.6us, 832us, 12.1ms, 210us, 2.03, 1.45, 1.18, 0.743, 51.5kB, 3.66, 1.91, 1.26, 8.95ns, 5.51ns, 0.0964]
    - [4kB, 2.03, 1.09, 0.807, 0.662, 0.28, 37.8ns, 0.157, 1.63, 1.31us, 118ns, 23.6us, 748us, 318us, 43.1us, 1.89, 0.665, 1.5, 0.543, 66.4kB, 2.83, 5.58, 1.16, 7.53ns, 7.06ns, 0.0442]
    - [443kB, 1.77, 1.22, 1.81, 0.796, 1.96, 193ns, 0.136, 1.71, 614ns, 691ns, 54.7us, 645us, 5.2ms, 81.9us, 1.62, 1.7, 1.38, 0.726, 76.2kB, 3.62, 3.54, 1.54, 7.67ns, 3.44ns, 0.0104]
    - [4kB, 1.56, 1.21, 1.78, 0.679, 3.92, 109ns, 0.44, 1.53, 265ns, 387ns, 34.1us, 834us, 1.82ms, 155us, 1.99, 1.79, 1.27, 0.466, 103kB, 6.21, 1.08, 1.18, 20.1ns, 7.52ns, 0.0236]
    - [4kB, 1.95, 1.21, 1.31, 0.615, 0.147, 59.1ns, 0.405, 1.7, 4.61us, 6.28us, 34.4us, 384us, 3.27ms, 37.6us, 2.19, 1.19, 1.11, 0.892, 54.8kB, 3.27, 5.65, 1.54, 8.67ns, 7ns, 0.138]
