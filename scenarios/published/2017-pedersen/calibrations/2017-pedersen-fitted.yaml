# Written by pgcontend learn.
calibration:
  machine: xeon-e5v3-2s
  model: 3
  evidence: "6f449f8f974129f8"
  rows: 7
  misfit: 0.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.00006, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.013168, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 1.031003, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.065638, observed: 0.99995, spread: 0.58%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000075, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 56, simulated: 1.003007, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 375, simulated: 1.034292, observed: 0.99995, spread: 0.58%, load: {workload: tpcb-like, protocol: prepared, scale: 300}}
  domain:
    cpus: [56]
    base: [pg10]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 375]
    idle: [0]
    client_location: [local]
    synchronous_commit: [on]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.21, 1.23, 1.02, 0.729, 1.04, 10.9ns, 39.1ns, 0.296, 1.61, 920ns, 1.82us, 6.19us, 190us, 2.62ms, 40us, 1.74, 1.7, 1.29, 0.59, 61.3kB, 1.75, 1.72, 1.29, 9.99ns, 0.0318, 0.933]
    - [4kB, 1.11, 1.26, 1.08, 0.456, 0.756, 3.54ns, 12ns, 0.322, 1.68, 1.93us, 101ns, 12us, 79us, 1.31ms, 58.7us, 1.94, 0.887, 1.3, 0.417, 35kB, 1.46, 0.849, 1.26, 15.7ns, 0.105, 1.08]
    - [4kB, 1, 1.18, 1.42, 0.747, 0.816, 7.7ns, 10ns, 0.137, 1.65, 2.06us, 2.38us, 6.58us, 524us, 4.41ms, 155us, 1.73, 1.32, 1.44, 0.736, 57.3kB, 2.46, 1.42, 1.38, 16.3ns, 0.0252, 0.755]
    - [4kB, 1.22, 1.19, 0.86, 0.776, 0.308, 9.66ns, 26ns, 0.153, 1.64, 306ns, 7.94us, 8.84us, 458us, 3.26ms, 22.2us, 1.85, 5.65, 1.29, 0.541, 93.6kB, 1.97, 2.11, 1.76, 7.1ns, 0.0438, 0.78]
    - [68.3kB, 1.2, 1.23, 1.38, 0.749, 4.23, 30.8ns, 99.7ns, 0.0676, 1.57, 1.35us, 3.57us, 7.52us, 70.9us, 3.79ms, 37.6us, 1.85, 4.51, 1.4, 0.457, 40kB, 1.22, 3.85, 1.15, 7.44ns, 0.029, 0.846]
    - [21.7kB, 1.09, 1.23, 1.11, 0.584, 0.798, 13.3ns, 47.6ns, 0.436, 1.66, 201ns, 3.1us, 2.32us, 57.9us, 1.81ms, 43.1us, 1.52, 0.592, 1.28, 0.714, 92.4kB, 3.86, 1.28, 1.03, 10.7ns, 0.0503, 0.816]
    - [4kB, 1.53, 1.16, 0.623, 0.748, 2.67, 5.81ns, 64.9ns, 0.304, 1.52, 1.8us, 10.2us, 3.44us, 191us, 1.55ms, 16us, 1.66, 1.75, 1.05, 0.626, 88.8kB, 3.18, 2.59, 1.85, 8.15ns, 0.0236, 0.979]
    - [4kB, 1.14, 1.29, 1.32, 0.56, 1.02, 11.2ns, 19.2ns, 0.181, 1.54, 1.68us, 1.59us, 6.06us, 223us, 1.1ms, 13.1us, 1.76, 2.31, 1.27, 0.474, 58.8kB, 0.762, 1.19, 2.25, 13.1ns, 0.0933, 0.896]
    - [10.8kB, 1.43, 1.18, 0.747, 0.886, 1.16, 12.5ns, 86.5ns, 0.358, 1.61, 1.24us, 6.01us, 18.2us, 57.2us, 7.46ms, 81.9us, 1.45, 3.75, 1.29, 0.578, 53.5kB, 1.95, 1.53, 1.35, 9.24ns, 0.0158, 0.865]
    - [4kB, 1.27, 1.21, 0.765, 0.753, 0.793, 7.92ns, 18.9ns, 0.253, 1.52, 931ns, 112ns, 7.11us, 325us, 6.17ms, 33.2us, 1.67, 1.12, 1.59, 0.706, 63.1kB, 2.23, 1.62, 1.6, 13.4ns, 0.0243, 1.03]
    - [4kB, 1.65, 1.2, 0.628, 0.719, 3.2, 14.5ns, 48.2ns, 0.44, 1.78, 9.03us, 15.6us, 7.65us, 35.2us, 703us, 19us, 1.59, 1.01, 1.05, 0.777, 59.7kB, 2.97, 0.964, 1.41, 10.2ns, 0.0484, 1.25]
    - [4kB, 1.3, 1.22, 1.05, 0.727, 2.04, 14.1ns, 7.26ns, 0.395, 1.74, 2.59us, 22.8us, 23.1us, 118us, 2.11ms, 121us, 2.03, 2.2, 1.55, 0.456, 39.7kB, 1.24, 0.988, 1.29, 9.69ns, 0.0283, 0.958]
    - [4kB, 1.17, 1.21, 0.837, 0.537, 0.18, 14.3ns, 13.3ns, 0.0755, 1.59, 11.1us, 201ns, 3.69us, 70.8us, 319us, 10.2us, 1.81, 0.897, 1.36, 0.559, 75.5kB, 2.09, 1.09, 1.23, 13.8ns, 0.0137, 0.921]
    - [16.6kB, 0.933, 1.3, 1.8, 0.705, 1.63, 20.4ns, 51.8ns, 0.164, 1.54, 624ns, 424ns, 5.04us, 1.36ms, 16.7ms, 25.5us, 1.75, 2.79, 1.37, 0.664, 27.3kB, 1.71, 1.2, 1.19, 12.3ns, 0.011, 0.827]
    - [4kB, 1.08, 1.25, 1.19, 0.821, 0.574, 10.4ns, 13.6ns, 0.331, 1.41, 1.13us, 713ns, 2.81us, 72.6us, 516us, 50.2us, 1.62, 1.62, 1.11, 0.62, 36.2kB, 1.02, 2.05, 1.25, 6.47ns, 0.0373, 0.88]
    - [4kB, 1.23, 1.35, 0.94, 0.798, 0.727, 8.89ns, 44.3ns, 0.165, 1.55, 916ns, 28.7us, 11.1us, 368us, 894us, 210us, 1.87, 1.31, 1.49, 0.553, 90.8kB, 1.62, 0.95, 1.29, 10.5ns, 0.0143, 1.12]
    - [185kB, 1.25, 1.24, 0.922, 0.82, 0.541, 5.34ns, 27.7ns, 0.559, 1.71, 952ns, 147ns, 4.38us, 672us, 12ms, 98.6us, 1.7, 0.991, 1.55, 0.573, 61kB, 1.02, 1.51, 1.45, 9.08ns, 0.0883, 0.944]
    - [4kB, 1.39, 1.14, 0.83, 0.719, 0.528, 8.58ns, 15.1ns, 0.368, 1.63, 226ns, 296ns, 5.88us, 22us, 2.82ms, 29.2us, 1.57, 4.17, 1.23, 0.49, 57kB, 2.7, 1.78, 1.09, 11.3ns, 0.0544, 1.05]
    - [1.63MB, 1.21, 1.28, 1.15, 0.781, 3.16, 16.1ns, 12.5ns, 0.748, 1.59, 435ns, 4.72us, 3.55us, 278us, 5.19ms, 6.98us, 1.77, 3.13, 1.35, 0.748, 47.2kB, 1.77, 2.38, 1.14, 5.67ns, 0.0113, 1.15]
    - [4.72kB, 1.05, 1.26, 1.41, 0.674, 4.67, 9.4ns, 28.9ns, 0.418, 1.46, 806ns, 541ns, 23.7us, 105us, 9.27ms, 69us, 1.91, 1.3, 0.984, 0.775, 132kB, 1.53, 1.75, 1.42, 14.4ns, 0.0262, 0.723]
    - [4kB, 1.34, 1.27, 0.881, 0.668, 0.438, 14.2ns, 47.3ns, 0.475, 1.69, 906ns, 1.16us, 2.41us, 202us, 2.44ms, 333us, 1.69, 0.71, 1.72, 0.524, 42.2kB, 1.08, 2.14, 1.31, 8.91ns, 0.14, 1.01]
