# Written by pgcontend learn.
calibration:
  machine: xeon-e5-2680v3-guest
  model: 4
  on: pg94
  evidence: "c8a4790a51916f56"
  rows: 20
  misfit: 32.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg94, clients: 1, simulated: 2340.214, observed: 2432, spread: 1.00%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 16, simulated: 4635.656, observed: 4464, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 256, simulated: 936.293, observed: 998, spread: 6.50%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2289.336, observed: 2385, spread: 1.00%, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 8, simulated: 15662.39, observed: 13437, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 128, simulated: 19094.89, observed: 18479, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2274.592, observed: 2384, spread: 4.00%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 4, simulated: 8682.768, observed: 8881, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 64, simulated: 31945.94, observed: 32989, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 512, simulated: 12829.89, observed: 12618, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2227.155, observed: 2195, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 16, simulated: 24292.26, observed: 18755, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 256, simulated: 21317.35, observed: 20793, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2192.617, observed: 2149, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 8, simulated: 15875.9, observed: 14091, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 128, simulated: 28024.39, observed: 28023, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2006.77, observed: 994, spread: 0.50%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 4, simulated: 7698.73, observed: 4260, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 64, simulated: 29539.2, observed: 11069, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 512, simulated: 14714.81, observed: 9822, spread: 7.00%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
  domain:
    cpus: [32]
    base: [pg94]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 512]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
    indexes: [1]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, idle_slowdown, pause_time, refetch_share, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, idle_slowdown, pause_time, refetch_share, wake_cost, wake_latency, kernel_factor, release_factor.pg94, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 0.98, 1.74, 0.805, 0.537, 3.38, 0.113ns, 9.29ns, 71.9ns, 0.322, 1.62, 2.67us, 21.2us, 335us, 2.64ms, 40us, 1.65, 1.05, 1.45, 1, 118kB, 1.8, 1.35, 12.3ns, 0.0478, 4.73us, 2.11us, 5.31, 1.15, 1.15, 1.15]
    - [4kB, 0.864, 1.77, 0.795, 0.282, 3.65, 0.02ns, 5.81ns, 72.9ns, 0.42, 1.7, 2.19us, 35.3us, 132us, 1.31ms, 58.7us, 1.82, 0.421, 1.27, 0.453, 51.2kB, 2.09, 1.31, 12.7ns, 0.139, 7.82us, 1.99us, 5.25, 1.15, 1.15, 1.15]
    - [4kB, 0.828, 1.66, 0.934, 0.565, 1.96, 0.174ns, 4.2ns, 32.9ns, 0.406, 1.7, 2.71us, 24.5us, 3.1ms, 4.48ms, 155us, 1.65, 0.827, 1.44, 2.49, 106kB, 1.91, 1.47, 16.9ns, 0.19, 2.98us, 496ns, 5.83, 1.15, 1.15, 1.15]
    - [19.6kB, 0.928, 1.67, 0.653, 0.391, 0.78, 0.0864ns, 14.5ns, 42.3ns, 0.391, 1.49, 2.91us, 29.3us, 2.09ms, 3.3ms, 22.2us, 1.74, 5.96, 1.47, 0.771, 203kB, 1.61, 1.55, 19.5ns, 0.0258, 4.99us, 545ns, 5.02, 1.15, 1.15, 1.15]
    - [75kB, 0.967, 1.73, 1.31, 0.713, 8.87, 0.381ns, 28.7ns, 30.3ns, 0.273, 1.62, 2.74us, 27us, 72.1us, 3.83ms, 37.6us, 1.71, 5.17, 1.81, 0.364, 80.6kB, 1.51, 1.35, 7.71ns, 0.0387, 4.82us, 841ns, 5.47, 1.15, 1.15, 1.15]
    - [359kB, 0.883, 1.75, 0.74, 0.34, 3.17, 0.098ns, 8.07ns, 119ns, 0.427, 1.45, 2.75us, 6.44us, 52.5us, 1.82ms, 43.1us, 1.5, 0.402, 1.4, 1.84, 156kB, 2.33, 1.4, 6.46ns, 0.0484, 5.26us, 1.78us, 5.92, 1.15, 1.15, 1.15]
    - [4kB, 1.25, 1.64, 0.539, 0.421, 9.02, 0.16ns, 16.2ns, 61.7ns, 0.137, 1.59, 2.92us, 10.2us, 377us, 1.55ms, 16us, 1.6, 2.21, 1.32, 1.23, 145kB, 2.15, 1.45, 20.6ns, 0.0189, 2.65us, 4.72us, 4.6, 1.15, 1.15, 1.15]
    - [4kB, 0.918, 1.81, 1.1, 0.602, 4.13, 0.0206ns, 7.95ns, 39.6ns, 0.16, 1.61, 2.67us, 26.1us, 648us, 1.09ms, 13.1us, 1.66, 2.04, 1.38, 0.65, 125kB, 1.7, 1.21, 20.5ns, 0.0658, 11.9us, 6.97us, 4.96, 1.15, 1.15, 1.15]
    - [37.9kB, 1.18, 1.67, 0.643, 0.638, 2.87, 0.399ns, 15.8ns, 87.3ns, 0.354, 1.66, 2.82us, 51.1us, 37.4us, 7.62ms, 81.9us, 1.44, 3.52, 1.5, 0.711, 108kB, 1.84, 1.28, 13.8ns, 0.0427, 3.33us, 3.5us, 4.75, 1.15, 1.15, 1.15]
    - [4kB, 1.03, 1.72, 0.516, 0.324, 2.92, 0.155ns, 7.81ns, 67.6ns, 0.122, 1.56, 2.3us, 20.9us, 840us, 6.28ms, 33.2us, 1.62, 0.801, 1.73, 1.64, 118kB, 1.69, 1.28, 19.4ns, 0.0655, 4.81us, 4.51us, 5.13, 1.15, 1.15, 1.15]
    - [4kB, 1.36, 1.69, 0.579, 0.463, 11.5, 0.147ns, 21.7ns, 133ns, 0.67, 1.72, 2.99us, 21.7us, 26.8us, 695us, 19us, 1.54, 0.828, 1.17, 3.2, 129kB, 2.04, 1.51, 14.6ns, 0.0305, 5.4us, 6.98us, 3.94, 1.15, 1.15, 1.15]
    - [4kB, 1.07, 1.73, 0.94, 0.633, 6.39, 0.138ns, 3.91ns, 98.4ns, 0.57, 1.74, 3.05us, 59.8us, 225us, 2.12ms, 121us, 1.84, 1.26, 1.52, 0.525, 78.6kB, 1.44, 1.56, 10.9ns, 0.078, 2.41us, 2.34us, 5.29, 1.15, 1.15, 1.15]
    - [4kB, 0.922, 1.71, 0.531, 0.209, 0.948, 0.0232ns, 6.28ns, 20ns, 0.311, 1.77, 2.41us, 11.9us, 298us, 313us, 10.2us, 1.71, 0.478, 1.35, 1.13, 136kB, 1.84, 1.35, 10.4ns, 0.0816, 2.9us, 5.75us, 5, 1.15, 1.15, 1.15]
    - [158kB, 0.755, 1.84, 1.53, 0.692, 3.65, 0.144ns, 14.6ns, 51.6ns, 0.2, 1.65, 2.51us, 22.2us, 8.4ms, 17ms, 25.5us, 1.64, 1.69, 1.4, 1.35, 65.4kB, 2.16, 1.29, 8.54ns, 0.0969, 1.19us, 322ns, 5.82, 1.15, 1.15, 1.15]
    - [4kB, 0.866, 1.76, 0.826, 0.604, 1.32, 0.25ns, 8.01ns, 57.2ns, 0.0659, 1.59, 2.59us, 10.2us, 98.3us, 508us, 50.2us, 1.57, 1.21, 1.24, 0.833, 79.8kB, 2.19, 1.4, 10.3ns, 0.0227, 5.11us, 597ns, 5.62, 1.15, 1.15, 1.15]
    - [10.9kB, 1.02, 1.86, 0.72, 0.614, 2.34, 0.24ns, 10.8ns, 53.8ns, 0.222, 1.69, 3.2us, 32.3us, 1.5ms, 887us, 210us, 1.71, 0.893, 1.42, 0.589, 191kB, 1.47, 1.28, 11.4ns, 0.041, 4us, 8.98us, 4.85, 1.15, 1.15, 1.15]
    - [870kB, 1.02, 1.75, 0.718, 0.608, 1.58, 0.129ns, 9.33ns, 166ns, 0.494, 1.64, 2.39us, 15.2us, 4.93ms, 12.3ms, 98.6us, 1.63, 0.625, 1.64, 0.897, 142kB, 1.4, 1.29, 13.5ns, 0.0367, 11.3us, 4.96us, 5.62, 1.15, 1.15, 1.15]
    - [6kB, 1.12, 1.59, 0.731, 0.477, 2.13, 0.0286ns, 6.93ns, 102ns, 0.357, 1.47, 2.49us, 24.7us, 20.9us, 2.84ms, 29.2us, 1.55, 3.33, 1.5, 1.04, 112kB, 2.18, 1.24, 7.27ns, 0.055, 6.52us, 2.3us, 4.28, 1.15, 1.15, 1.15]
    - [1.77MB, 0.992, 1.8, 0.949, 0.66, 7.36, 0.388ns, 5.28ns, 234ns, 0.296, 1.56, 2.79us, 14.2us, 1.1ms, 5.28ms, 6.98us, 1.66, 3.55, 1.68, 1.48, 123kB, 1.64, 1.62, 7.94ns, 0.0136, 701ns, 977ns, 5.24, 1.15, 1.15, 1.15]
    - [4kB, 0.834, 1.77, 1.08, 0.601, 9.94, 0.16ns, 9.16ns, 82.2ns, 0.0898, 1.55, 2.55us, 53us, 171us, 9.48ms, 69us, 1.77, 1.45, 1.12, 2.1, 187kB, 2.34, 1.23, 19.6ns, 0.0947, 4.08us, 705ns, 5.45, 1.15, 1.15, 1.15]
    - [4kB, 1.11, 1.79, 0.787, 0.557, 2.37, 0.0293ns, 13ns, 151ns, 0.47, 1.64, 2.63us, 8.73us, 504us, 2.46ms, 333us, 1.6, 0.425, 1.94, 0.965, 102kB, 1.25, 1.41, 8.7ns, 0.036, 11.7us, 5.2us, 5.83, 1.15, 1.15, 1.15]
