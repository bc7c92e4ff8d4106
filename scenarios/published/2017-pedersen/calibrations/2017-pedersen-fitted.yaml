# Written by pgcontend learn.
calibration:
  machine: xeon-e5v3-2s
  model: 4
  evidence: "6f449f8f974129f8"
  rows: 7
  misfit: 0.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000045, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.011524, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 1.01865, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.033875, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.00008, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.015634, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.084299, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
  domain:
    cpus: [56]
    base: [pg10]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 375]
    idle: [0]
    client_location: [local]
    synchronous_commit: [on]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4.35kB, 0.901, 1.7, 0.706, 0.392, 1.81, 0.106ns, 8.13ns, 52.4ns, 0.367, 1.61, 2.6us, 1.41us, 3.67us, 12.5us, 21.4us, 2.64ms, 40us, 1.68, 1.39, 1.23, 1, 77.8kB, 1.69, 3.94, 1.4, 15.6ns, 0.0457, 1.09]
    - [4kB, 0.835, 1.74, 0.65, 0.223, 2.25, 0.02ns, 5.1ns, 55.6ns, 0.459, 1.7, 2.12us, 4.71us, 1.1us, 7.66us, 21.6us, 12.2ms, 13.1us, 1.6, 0.433, 1, 0.771, 82.9kB, 1.46, 4.61, 1.93, 21.5ns, 0.0456, 1.14]
    - [4kB, 0.749, 1.62, 0.837, 0.381, 0.942, 0.114ns, 3.93ns, 23.9ns, 0.441, 1.68, 2.62us, 2.79us, 21.6us, 13.5us, 44.4us, 2.45ms, 25.5us, 1.7, 5.67, 1.15, 1.64, 112kB, 2.04, 4.77, 1.35, 11.4ns, 0.138, 1.23]
    - [28.4kB, 0.911, 1.65, 0.527, 0.297, 0.568, 0.127ns, 10.5ns, 31.6ns, 0.426, 1.5, 2.83us, 3.21us, 17.5us, 13.2us, 20.1us, 6.25ms, 333us, 1.69, 0.778, 1.36, 1.23, 102kB, 2.48, 2.75, 1.58, 11.8ns, 0.0783, 1.18]
    - [94.5kB, 0.884, 1.7, 1.16, 0.651, 4.73, 0.347ns, 23.7ns, 22.1ns, 0.332, 1.61, 2.69us, 1.93us, 612ns, 16us, 20.6us, 5.25ms, 210us, 1.81, 0.402, 1.15, 0.65, 94.2kB, 1.13, 3.1, 1.34, 10.7ns, 0.0507, 1.12]
    - [389kB, 0.815, 1.71, 0.644, 0.253, 1.72, 0.101ns, 7.04ns, 91.9ns, 0.465, 1.43, 2.65us, 363ns, 370ns, 7.83us, 22.9us, 510us, 6.98us, 1.66, 4.16, 1.37, 3.2, 79.7kB, 0.866, 4.02, 1.77, 11.8ns, 0.0877, 0.97]
    - [4kB, 1.1, 1.59, 0.504, 0.321, 4.89, 0.145ns, 14.8ns, 45.5ns, 0.165, 1.57, 2.86us, 450ns, 4.21us, 9.31us, 24us, 1.31ms, 69us, 1.59, 2.1, 1.44, 2.49, 66.7kB, 2.67, 2.52, 1.23, 20.3ns, 0.0604, 1.01]
    - [4kB, 0.848, 1.78, 0.95, 0.448, 2.21, 0.0217ns, 6.73ns, 29.5ns, 0.195, 1.59, 2.6us, 1.3us, 6.4us, 8.61us, 20us, 3.29ms, 81.9us, 1.6, 0.713, 1.27, 0.364, 46kB, 3.35, 4.14, 1.76, 12.7ns, 0.0165, 1.15]
    - [50.8kB, 1.06, 1.63, 0.584, 0.545, 1.41, 0.395ns, 14.1ns, 67ns, 0.385, 1.65, 2.76us, 6.12us, 273ns, 26.6us, 20.4us, 315us, 121us, 1.72, 0.883, 1.18, 1.13, 54.2kB, 1.83, 3.38, 1.22, 14ns, 0.0357, 1.27]
    - [4kB, 0.956, 1.68, 0.453, 0.247, 1.59, 0.154ns, 6.89ns, 50.4ns, 0.146, 1.55, 2.23us, 2.15us, 7.08us, 17.5us, 20.3us, 1.55ms, 33.2us, 1.86, 4.41, 1.25, 1.48, 65.2kB, 2.4, 4.22, 1.41, 21.7ns, 0.0204, 1.03]
    - [4kB, 1.18, 1.65, 0.552, 0.368, 6.82, 0.161ns, 18.7ns, 100ns, 0.723, 1.71, 2.92us, 1us, 164ns, 6.97us, 20.7us, 888us, 29.2us, 1.51, 6, 1.33, 2.1, 65.6kB, 2.06, 3.08, 1.69, 23ns, 0.0262, 0.921]
    - [5.64kB, 0.976, 1.69, 0.842, 0.542, 3.38, 0.117ns, 3.56ns, 74.6ns, 0.618, 1.73, 3us, 7.86us, 3.04us, 13.8us, 24.3us, 16.9ms, 37.6us, 1.74, 0.659, 1.07, 0.711, 114kB, 1.53, 4.13, 1.46, 13.6ns, 0.0409, 1.08]
    - [4kB, 0.864, 1.67, 0.46, 0.168, 0.568, 0.0269ns, 5.86ns, 15.2ns, 0.363, 1.77, 2.34us, 819ns, 3.28us, 3.38us, 20us, 4.46ms, 16us, 1.68, 1.6, 1.28, 1.35, 53.2kB, 1.48, 4.21, 1.15, 13.8ns, 0.0397, 1.11]
    - [185kB, 0.712, 1.8, 1.35, 0.63, 1.84, 0.13ns, 12.4ns, 38.5ns, 0.242, 1.63, 2.44us, 1.66us, 29.6us, 39.5us, 20.8us, 2.84ms, 58.7us, 1.61, 1.57, 1.03, 0.897, 85.6kB, 1.41, 4.2, 1.08, 11.6ns, 0.0618, 1.2]
    - [4kB, 0.797, 1.73, 0.724, 0.438, 0.659, 0.216ns, 6.65ns, 43.5ns, 0.077, 1.58, 2.51us, 565ns, 874ns, 4.58us, 21.1us, 1.09ms, 50.2us, 1.55, 0.984, 1.12, 0.453, 129kB, 1.53, 2.06, 1.45, 13.6ns, 0.0269, 1.16]
    - [16.3kB, 0.928, 1.83, 0.655, 0.471, 1.25, 0.159ns, 10.8ns, 40.4ns, 0.265, 1.67, 3.15us, 3.63us, 14.8us, 7.41us, 28.9us, 7.58ms, 22.2us, 1.69, 0.564, 1.44, 0.965, 40.5kB, 1.57, 3.52, 1.2, 19.2ns, 0.0302, 1.01]
    - [867kB, 0.942, 1.71, 0.632, 0.455, 0.835, 0.102ns, 9.09ns, 126ns, 0.538, 1.64, 2.32us, 732ns, 26.1us, 36.8us, 21.6us, 2.11ms, 19us, 1.78, 1.08, 1.27, 0.525, 66.7kB, 1.85, 3.35, 2.05, 17.7ns, 0.0759, 1.06]
    - [9.54kB, 1.03, 1.56, 0.637, 0.36, 1.15, 0.0345ns, 5.83ns, 76.4ns, 0.392, 1.46, 2.42us, 969ns, 105ns, 16.9us, 20.4us, 696us, 155us, 1.67, 1.72, 1.24, 1.84, 85.9kB, 1.01, 3.7, 1.46, 18.6ns, 0.0529, 1.04]
    - [1.73MB, 0.893, 1.77, 0.848, 0.595, 3.87, 0.341ns, 4.93ns, 168ns, 0.352, 1.54, 2.73us, 628ns, 9.48us, 18.6us, 20.2us, 3.82ms, 98.6us, 1.73, 2.79, 1.21, 1.04, 151kB, 1.18, 2.93, 1.16, 21.8ns, 0.105, 1.1]
    - [4kB, 0.773, 1.74, 0.939, 0.433, 5.6, 0.148ns, 7.85ns, 61.5ns, 0.106, 1.53, 2.48us, 10.9us, 1.59us, 19.3us, 21.9us, 9.42ms, 43.1us, 1.46, 5.55, 1.6, 0.833, 58.6kB, 2.08, 4.66, 1.25, 10.4ns, 0.0284, 1.08]
    - [4kB, 1, 1.75, 0.707, 0.405, 1.19, 0.0262ns, 13.4ns, 115ns, 0.512, 1.63, 2.56us, 252ns, 5.2us, 16.4us, 33.1us, 1.81ms, 10.2us, 1.9, 1.34, 1.16, 0.589, 86kB, 1.67, 2.94, 2.34, 14.4ns, 0.0614, 0.997]
