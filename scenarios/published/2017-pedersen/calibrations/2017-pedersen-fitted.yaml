# Written by pgcontend learn.
calibration:
  machine: xeon-e5v3-2s
  model: 4
  evidence: "6f449f8f974129f8"
  rows: 7
  misfit: 0.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000064, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.017824, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 1.034034, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.062385, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000053, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.021419, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.163934, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
  domain:
    cpus: [56]
    base: [pg10]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 375]
    idle: [0]
    client_location: [local]
    synchronous_commit: [on]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.08, 1.58, 0.491, 0.244, 1.98, 0.111ns, 8.02ns, 19.8ns, 0.344, 1.6, 2.34us, 1.27us, 3.67us, 8.18us, 430us, 2.74ms, 40us, 1.71, 0.853, 1.24, 1, 79.2kB, 1.76, 1.63, 1.3, 17.5ns, 1.05]
    - [4kB, 1.01, 1.62, 0.459, 0.169, 2.73, 0.0202ns, 4.98ns, 23ns, 0.473, 1.66, 1.81us, 4.42us, 1.13us, 6.14us, 604us, 11.3ms, 13.1us, 1.64, 0.412, 1.04, 0.771, 93.9kB, 1.58, 3.21, 1.68, 23.4ns, 1.03]
    - [14.6kB, 1.07, 1.54, 0.415, 0.222, 0.603, 0.168ns, 10.9ns, 16.8ns, 0.396, 1.49, 2.56us, 2.91us, 21.2us, 11.2us, 215us, 6.04ms, 333us, 1.72, 0.64, 1.39, 1.23, 96.2kB, 2.47, 1.92, 1.43, 14.5ns, 1.16]
    - [45.2kB, 1.04, 1.58, 0.911, 0.536, 5.11, 0.313ns, 23.1ns, 11.3ns, 0.229, 1.6, 2.41us, 1.69us, 355ns, 12us, 398us, 5.14ms, 210us, 1.83, 0.401, 1.15, 0.65, 97.4kB, 1.22, 1.31, 1.26, 10ns, 1.07]
    - [119kB, 0.989, 1.59, 0.467, 0.192, 2.09, 0.156ns, 7.43ns, 35.1ns, 0.407, 1.41, 2.44us, 323ns, 1.74us, 6.03us, 387us, 605us, 6.98us, 1.7, 2.21, 1.4, 3.2, 70.8kB, 0.919, 2.65, 1.58, 13.7ns, 1.18]
    - [4kB, 1.25, 1.49, 0.429, 0.233, 6.04, 0.161ns, 16ns, 21.1ns, 0.159, 1.56, 2.61us, 412ns, 1.99us, 6.64us, 152us, 1.45ms, 69us, 1.61, 1.19, 1.4, 2.49, 73.2kB, 2.74, 1.82, 1.22, 21.7ns, 1.1]
    - [4kB, 1.03, 1.66, 0.601, 0.251, 2.35, 0.0207ns, 6.19ns, 8.61ns, 0.205, 1.58, 2.27us, 1.14us, 2.77us, 6.18us, 124us, 3.35ms, 81.9us, 1.64, 0.545, 1.24, 0.364, 51.9kB, 3.4, 1.51, 1.57, 15.8ns, 0.854]
    - [21.8kB, 1.22, 1.52, 0.448, 0.323, 1.43, 0.394ns, 15.8ns, 22.4ns, 0.349, 1.64, 2.5us, 6.03us, 914ns, 13.5us, 721us, 373us, 121us, 1.74, 0.545, 1.23, 1.13, 53.9kB, 1.84, 1.51, 1.21, 14.9ns, 1]
    - [4kB, 1.12, 1.56, 0.377, 0.2, 1.88, 0.229ns, 7.05ns, 26.6ns, 0.134, 1.54, 2.03us, 1.89us, 4.37us, 15.7us, 374us, 1.69ms, 33.2us, 1.88, 2.14, 1.29, 1.48, 68.8kB, 2.43, 3.33, 1.31, 21.8ns, 0.894]
    - [4kB, 1.34, 1.53, 0.451, 0.244, 8.29, 0.153ns, 19.2ns, 35.1ns, 0.649, 1.69, 2.64us, 1us, 110ns, 3.47us, 174us, 1.01ms, 29.2us, 1.57, 5.68, 1.29, 2.1, 71.8kB, 2.03, 1.74, 1.57, 20.1ns, 0.936]
    - [5.52kB, 1.14, 1.57, 0.642, 0.344, 3.82, 0.0979ns, 3.28ns, 23.9ns, 0.561, 1.71, 2.7us, 8.07us, 1.32us, 6.1us, 1.26ms, 15.8ms, 37.6us, 1.78, 0.445, 1.09, 0.711, 121kB, 1.57, 1.95, 1.35, 14ns, 1.03]
    - [4kB, 1.04, 1.56, 0.326, 0.133, 0.665, 0.0423ns, 5.65ns, 8.12ns, 0.309, 1.74, 2.13us, 764ns, 2.71us, 3.72us, 81.7us, 4.43ms, 16us, 1.72, 0.984, 1.26, 1.35, 51.1kB, 1.49, 2.91, 1.2, 16.6ns, 1.01]
    - [60.9kB, 0.857, 1.69, 1.12, 0.602, 1.94, 0.14ns, 12ns, 22.5ns, 0.194, 1.61, 2.15us, 1.41us, 29.9us, 31.2us, 276us, 2.93ms, 58.7us, 1.64, 1.43, 1.07, 0.897, 85.4kB, 1.57, 2.55, 1.07, 11.2ns, 1.11]
    - [4kB, 0.964, 1.61, 0.548, 0.322, 0.65, 0.266ns, 6.34ns, 17.4ns, 0.0775, 1.56, 2.23us, 494ns, 333ns, 4.08us, 555us, 1.22ms, 50.2us, 1.58, 0.696, 1.15, 0.453, 140kB, 1.66, 1.54, 1.31, 18.5ns, 0.954]
    - [9.29kB, 1.09, 1.7, 0.511, 0.324, 1.21, 0.17ns, 11.5ns, 12.5ns, 0.251, 1.65, 2.74us, 3.78us, 19.4us, 4.81us, 2.08ms, 7.2ms, 22.2us, 1.74, 0.475, 1.39, 0.965, 39.2kB, 1.66, 1.92, 1.2, 18.9ns, 0.977]
    - [268kB, 1.11, 1.59, 0.488, 0.304, 0.837, 0.102ns, 9.58ns, 44.4ns, 0.534, 1.63, 2.07us, 679ns, 29.1us, 16.7us, 1.04ms, 2.24ms, 19us, 1.82, 0.758, 1.31, 0.525, 70.6kB, 1.92, 1.8, 1.77, 19.6ns, 1.12]
    - [7.63kB, 1.19, 1.46, 0.485, 0.234, 1.32, 0.0306ns, 5.46ns, 32.7ns, 0.377, 1.47, 2.23us, 842ns, 108ns, 8.48us, 256us, 809us, 155us, 1.69, 0.852, 1.25, 1.84, 94.1kB, 1.05, 1.95, 1.38, 17.7ns, 1.06]
    - [994kB, 1.06, 1.64, 0.683, 0.425, 4.16, 0.349ns, 4.66ns, 70.4ns, 0.278, 1.54, 2.44us, 586ns, 7.22us, 8.51us, 51.4us, 3.86ms, 98.6us, 1.76, 1.76, 1.25, 1.04, 158kB, 1.26, 1.2, 1.14, 19.8ns, 1.22]
    - [4kB, 0.953, 1.62, 0.625, 0.277, 6.68, 0.176ns, 8.54ns, 20.9ns, 0.102, 1.51, 2.24us, 10.7us, 4.34us, 16.2us, 656us, 8.86ms, 43.1us, 1.48, 2.98, 1.56, 0.833, 51.5kB, 2.3, 2.24, 1.21, 16.9ns, 0.99]
    - [4kB, 1.16, 1.63, 0.593, 0.308, 1.27, 0.0247ns, 12.5ns, 46.7ns, 0.485, 1.62, 2.25us, 239ns, 3.85us, 6.84us, 3.63ms, 1.94ms, 10.2us, 1.94, 0.82, 1.18, 0.589, 94.2kB, 1.68, 2.13, 2.07, 12.2ns, 1.08]
