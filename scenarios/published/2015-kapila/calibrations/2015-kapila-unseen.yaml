# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: ""
  rows: 0
  misfit: 0.0%
  domain: {}
  fitted: []
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg95]
  ensemble:  # the best set first
    - [4.82kB, 1.33, 1.58, 1.25, 0.601, 1.26, 0.0731ns, 58.1ns, 0.368, 1.6, 2.66us, 1.72us, 3.51us, 12.1us, 466us, 2.64ms, 40us, 1.65, 1.25, 1.39, 1, 69.8kB, 3.27, 4.02, 1.42, 12.7ns, 3.93ns, 1.13]
    - [12.5kB, 1.39, 1.5, 0.691, 0.757, 1.58, 0.0211ns, 165ns, 0.139, 1.63, 2.59us, 504ns, 1.41us, 5.26us, 96.8us, 1.82ms, 13.1us, 1.79, 2.06, 1.24, 1.23, 122kB, 4.93, 3.33, 1.87, 10.9ns, 3.19ns, 1.13]
    - [136kB, 1.27, 1.56, 1.8, 0.644, 0.918, 0.303ns, 19.4ns, 0.417, 1.57, 3.03us, 2.59us, 7.24us, 30.1us, 2.04ms, 697us, 155us, 1.66, 0.877, 1.58, 2.1, 80.7kB, 2.96, 1.92, 1.21, 14.9ns, 6.84ns, 1.13]
    - [4kB, 1.17, 1.61, 0.939, 0.465, 3.98, 0.0455ns, 43.2ns, 0.292, 1.49, 2.34us, 7.4us, 26.3us, 12.1us, 709us, 3.82ms, 58.7us, 1.62, 0.502, 1.5, 0.525, 60.2kB, 2.16, 7.07, 1.58, 7.88ns, 1.84ns, 1.13]
    - [4kB, 1.55, 1.65, 1.59, 0.24, 0.434, 0.116ns, 78.6ns, 0.576, 1.71, 2.71us, 1.11us, 139ns, 11.6us, 299us, 9.43ms, 29.2us, 1.52, 5, 1.29, 0.833, 38.3kB, 3.68, 4.74, 1.29, 20.7ns, 5.83ns, 1.13]
