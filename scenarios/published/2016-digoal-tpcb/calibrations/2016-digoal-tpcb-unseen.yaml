# Written by pgcontend learn.
calibration:
  machine: xeon-e5-2680v3-guest
  model: 4
  evidence: ""
  rows: 0
  misfit: 0.0%
  domain: {}
  fitted: []
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, idle_slowdown, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.pg94, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4.89kB, 0.992, 1.59, 0.463, 0.203, 1.9, 0.103ns, 7.1ns, 37.8ns, 0.354, 1.59, 2.65us, 6.97us, 465us, 2.67ms, 40us, 1.68, 1.11, 1.31, 1, 86.1kB, 1.56, 1.5, 21.5ns, 2.65us, 5.28us, 2.09, 1.13, 1.13, 1.13]
    - [17.4kB, 1.03, 1.52, 0.335, 0.175, 1.01, 0.269ns, 14.3ns, 15ns, 0.409, 1.57, 2.4us, 6.23us, 120us, 780us, 29.2us, 1.58, 4.92, 1.39, 0.525, 105kB, 2.4, 1.89, 24.1ns, 7.77us, 2.13us, 1.73, 1.13, 1.13, 1.13]
    - [366kB, 0.954, 1.57, 0.656, 0.298, 1.68, 0.131ns, 4.17ns, 46.5ns, 0.26, 1.7, 2.75us, 7.74us, 1.67ms, 8.69ms, 13.1us, 1.8, 1.81, 1.25, 2.1, 134kB, 1.7, 1.39, 13.9ns, 782ns, 10.2us, 3.63, 1.13, 1.13, 1.13]
    - [4kB, 0.863, 1.62, 0.52, 0.195, 3.2, 0.128ns, 5.83ns, 29.2ns, 0.137, 1.47, 2.96us, 13.6us, 314us, 3.75ms, 58.7us, 1.7, 0.826, 1.17, 1.23, 41.8kB, 1.6, 1.24, 24.7ns, 3.59us, 320ns, 1.09, 1.13, 1.13, 1.13]
    - [4kB, 1.15, 1.65, 0.399, 0.171, 2.37, 0.0234ns, 9.6ns, 100ns, 0.529, 1.63, 2.54us, 3.84us, 673us, 1.89ms, 155us, 1.66, 0.469, 1.47, 0.833, 89.2kB, 0.932, 1.64, 17.4ns, 1.96us, 27.7us, 2.55, 1.13, 1.13, 1.13]
