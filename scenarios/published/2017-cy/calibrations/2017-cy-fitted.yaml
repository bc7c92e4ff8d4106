# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "7b36cd7d6d4e95d2"
  rows: 8
  misfit: 6.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 767.0792, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 28926.63, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 44276.62, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 767.0974, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000024, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 64, simulated: 29188.44, observed: 32171.3, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 64, simulated: 1.009051, observed: 1.03106, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 128, simulated: 42512.29, observed: 41059.66, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 0.9601523, observed: 1.024905, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 32, simulated: 1.02272, observed: 1.014396, spread: 1.99%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 256, simulated: 2.134301, observed: 1.358676, spread: 2.55%, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update, select-only]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.56, 1.7, 0.398, 0.276, 0.913, 0.105ns, 123ns, 0.398, 1.55, 2.6us, 820ns, 8.99us, 12.1us, 655us, 2.64ms, 40us, 1.68, 4.79, 1.23, 1, 46kB, 2.82, 6.95, 1.2, 9.92ns, 6.14ns, 0.037, 1.09]
    - [4kB, 1.5, 1.74, 0.322, 0.158, 0.794, 0.0246ns, 115ns, 0.406, 1.63, 2.9us, 295ns, 18.5us, 7.53us, 633us, 3.82ms, 210us, 1.53, 3.85, 1.01, 0.364, 26.4kB, 2.64, 5.99, 1.32, 10.7ns, 7.02ns, 0.034, 1.16]
    - [4kB, 1.41, 1.63, 0.392, 0.271, 1.03, 0.066ns, 118ns, 0.361, 1.57, 2.86us, 652ns, 9.52us, 31.7us, 654us, 9.42ms, 37.6us, 1.63, 4.08, 1.46, 0.771, 68kB, 3.55, 7.35, 1.15, 10.3ns, 2.78ns, 0.0639, 1.24]
    - [23.4kB, 1.56, 1.65, 0.282, 0.28, 0.38, 0.104ns, 125ns, 0.373, 1.61, 2.31us, 1.29us, 11.8us, 25.9us, 651us, 1.31ms, 98.6us, 1.92, 5.77, 1.18, 1.84, 58.7kB, 2.96, 7.16, 1.06, 10.4ns, 3.76ns, 0.0421, 1.12]
    - [80.8kB, 1.55, 1.7, 0.736, 0.37, 2.42, 0.383ns, 134ns, 0.135, 1.52, 2.5us, 1.41us, 7.08us, 8.8us, 683us, 2.45ms, 81.9us, 1.84, 4.73, 1, 0.65, 32.9kB, 3.23, 6.26, 1.23, 14.6ns, 5.58ns, 0.0508, 1.23]
    - [328kB, 1.46, 1.71, 0.314, 0.191, 0.885, 0.334ns, 119ns, 0.543, 1.54, 2.12us, 765ns, 2.71us, 8.76us, 550us, 2.83ms, 10.2us, 1.47, 3.01, 1.41, 1.64, 103kB, 3, 5.62, 1.79, 9.73ns, 3.75ns, 0.0618, 0.951]
    - [4kB, 1.74, 1.59, 0.318, 0.262, 2.86, 0.0324ns, 130ns, 0.243, 1.48, 2.5us, 2.1us, 3.17us, 12.2us, 659us, 888us, 22.2us, 1.75, 5.07, 1.3, 2.1, 95.1kB, 2.75, 9.37, 1.06, 8.87ns, 7.06ns, 0.0297, 1.06]
    - [4kB, 1.5, 1.78, 0.542, 0.24, 0.588, 0.0512ns, 119ns, 0.306, 1.48, 2.59us, 1.5us, 9.76us, 13.2us, 655us, 696us, 50.2us, 1.74, 5.83, 1.12, 1.13, 16.9kB, 2.19, 8.46, 1.17, 10.9ns, 5.3ns, 0.0201, 1.04]
    - [43.1kB, 1.69, 1.63, 0.376, 0.471, 1.08, 0.135ns, 131ns, 0.392, 1.55, 2.69us, 963ns, 17.4us, 5.82us, 696us, 5.25ms, 6.98us, 1.78, 3.58, 1.16, 0.897, 60.2kB, 2.61, 6.87, 1.11, 8.81ns, 5.9ns, 0.0401, 1.3]
    - [4kB, 1.61, 1.67, 0.243, 0.246, 1.13, 0.0764ns, 121ns, 0.421, 1.42, 2.48us, 257ns, 9.62us, 15.8us, 711us, 2.11ms, 25.5us, 1.67, 5.15, 1.37, 1.04, 55.2kB, 2.5, 7.4, 1.17, 9.49ns, 7.69ns, 0.0275, 0.945]
    - [4kB, 1.79, 1.65, 0.408, 0.268, 2.05, 0.134ns, 130ns, 0.381, 1.77, 2.84us, 3.56us, 15.2us, 3.79us, 633us, 1.09ms, 16us, 1.63, 4.43, 1.57, 1.48, 82.5kB, 2.44, 7.84, 1.11, 10.8ns, 11.4ns, 0.0222, 0.914]
    - [4.78kB, 1.65, 1.69, 0.524, 0.299, 1.32, 0.141ns, 116ns, 0.404, 1.7, 2.96us, 4.18us, 22.3us, 7.79us, 609us, 7.58ms, 333us, 1.65, 5.08, 1.06, 0.525, 36.7kB, 3.01, 6.18, 1.13, 14ns, 6.53ns, 0.0362, 1.22]
    - [4kB, 1.53, 1.67, 0.22, 0.155, 0.249, 0.2ns, 116ns, 0.246, 1.52, 3.18us, 516ns, 7.88us, 15.2us, 538us, 510us, 69us, 1.57, 5.78, 1.21, 1.23, 44.5kB, 2.08, 8.1, 1.56, 7.76ns, 5.86ns, 0.0324, 1.13]
    - [156kB, 1.34, 1.81, 0.736, 0.332, 1.01, 0.315ns, 126ns, 0.366, 1.51, 2.61us, 587ns, 9.21us, 50.9us, 750us, 1.55ms, 43.1us, 1.7, 2.73, 1.28, 0.453, 42.2kB, 3.75, 4.7, 1.28, 7.91ns, 4.7ns, 0.0348, 1.19]
    - [4kB, 1.47, 1.73, 0.334, 0.36, 0.799, 0.0762ns, 123ns, 0.402, 1.36, 2.52us, 479ns, 2.09us, 12.7us, 586us, 3.29ms, 19us, 1.7, 3.77, 1.18, 0.589, 26.3kB, 3.77, 8.54, 1.16, 9.85ns, 5.21ns, 0.0285, 1.27]
    - [13.8kB, 1.58, 1.83, 0.352, 0.359, 0.706, 0.0934ns, 124ns, 0.348, 1.44, 2.76us, 5.65us, 12.4us, 19.9us, 592us, 12.2ms, 121us, 1.58, 5.99, 1.08, 2.49, 47.1kB, 2.15, 7.81, 1.2, 8.16ns, 11.2ns, 0.0375, 1.11]
    - [769kB, 1.58, 1.71, 0.374, 0.371, 0.443, 0.0277ns, 124ns, 0.597, 1.6, 2.72us, 296ns, 8.68us, 25.9us, 755us, 6.25ms, 33.2us, 1.59, 5.24, 1.19, 1.35, 25.7kB, 2.8, 6.34, 1.21, 12.3ns, 7.86ns, 0.0547, 0.935]
    - [7.74kB, 1.65, 1.55, 0.444, 0.254, 0.291, 0.0456ns, 121ns, 0.495, 1.58, 2.26us, 628ns, 9.25us, 3.28us, 705us, 1.81ms, 13.1us, 1.84, 3.97, 1.29, 0.833, 68kB, 2.53, 5.3, 1.53, 9.19ns, 7.83ns, 0.036, 0.977]
    - [1.68MB, 1.55, 1.77, 0.485, 0.375, 2.58, 0.207ns, 119ns, 0.599, 1.54, 2.39us, 799ns, 3.95us, 16.1us, 705us, 315us, 58.7us, 1.75, 3.48, 1.34, 0.965, 54.3kB, 4.07, 6.17, 1.16, 8.76ns, 10.8ns, 0.0573, 1.17]
    - [4kB, 1.44, 1.74, 0.509, 0.26, 4.6, 0.0886ns, 123ns, 0.394, 1.46, 2.38us, 472ns, 21.6us, 9.04us, 691us, 4.46ms, 155us, 1.68, 4.29, 1.46, 3.2, 40.9kB, 2.88, 6.09, 1.1, 7.64ns, 1.88ns, 0.0257, 1.1]
    - [4kB, 1.63, 1.75, 0.451, 0.259, 0.219, 0.108ns, 124ns, 0.512, 1.63, 2.65us, 1.19us, 4.38us, 11.4us, 671us, 16.9ms, 29.2us, 1.51, 5.88, 1.21, 0.711, 26.3kB, 2.54, 6.79, 1.42, 17.3ns, 8.79ns, 0.0503, 0.851]
