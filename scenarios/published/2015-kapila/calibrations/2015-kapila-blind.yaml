# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg95+group-clear+visibility-by-snapshot
  evidence: "e0693f1d3b34cd42"
  rows: 15
  misfit: 24.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 807.0391, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 9413.473, observed: 10700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 17656.66, observed: 18200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 27633.54, observed: 28200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 27951.67, observed: 28600, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 19533.64, observed: 26100, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 27470.82, observed: 18300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 16458.71, observed: 17000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 13052.7, observed: 13200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 25501.28, observed: 16800, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 16436.69, observed: 15600, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 12017.58, observed: 12300, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 26397.34, observed: 14900, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 14484.84, observed: 14200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 12315.85, observed: 11800, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.pg95]
  ensemble:  # the best set first
    - [8.39kB, 1.35, 1.76, 0.961, 0.605, 0.946, 0.127ns, 65.2ns, 0.416, 1.57, 2.8us, 2.11us, 1.34us, 10.5us, 718us, 6ms, 40us, 1.65, 0.873, 1.3, 1, 73.7kB, 2.37, 4.92, 1.14, 12.5ns, 5.75ns, 0.0393, 1.15]
    - [4kB, 1.25, 1.79, 0.887, 0.213, 0.638, 0.0224ns, 57.8ns, 0.298, 1.64, 3.1us, 321ns, 8.63us, 7.24us, 703us, 8.71ms, 210us, 1.52, 0.486, 1.07, 0.364, 80.4kB, 2.33, 5.07, 1.5, 22ns, 7.08ns, 0.0382, 1.15]
    - [4kB, 1.18, 1.69, 1.07, 0.647, 0.53, 0.143ns, 37.6ns, 0.0944, 1.61, 3.03us, 2.22us, 3.89us, 25.3us, 759us, 21.6ms, 37.6us, 1.61, 1.02, 1.56, 0.771, 122kB, 3.14, 4.36, 1.49, 15.6ns, 2.06ns, 0.142, 1.15]
    - [6.1kB, 1.3, 1.71, 0.855, 0.72, 0.192, 0.216ns, 74.6ns, 0.402, 1.58, 2.49us, 7.11us, 5.5us, 22.9us, 748us, 2.97ms, 98.6us, 1.89, 0.94, 1.25, 1.84, 86.2kB, 3.06, 5.42, 1.11, 12.9ns, 3.1ns, 0.0513, 1.15]
    - [22.1kB, 1.28, 1.74, 1.41, 0.697, 4.67, 0.399ns, 157ns, 0.503, 1.56, 2.8us, 3.97us, 5.24us, 6.83us, 705us, 5.58ms, 81.9us, 1.8, 4.28, 1.07, 0.65, 33.2kB, 3.24, 4.65, 1.14, 8ns, 3.23ns, 0.0415, 1.15]
    - [433kB, 1.27, 1.79, 0.855, 0.378, 0.629, 0.207ns, 44.2ns, 0.612, 1.61, 2.29us, 1.85us, 137ns, 6.55us, 779us, 6.46ms, 10.2us, 1.45, 0.742, 1.51, 1.64, 147kB, 1.64, 3.2, 1.16, 11.6ns, 3.1ns, 0.0886, 1.15]
    - [4kB, 1.52, 1.7, 0.637, 0.594, 0.687, 0.0487ns, 188ns, 0.231, 1.45, 2.7us, 5.93us, 252ns, 11.8us, 718us, 2.01ms, 22.2us, 1.72, 0.462, 1.36, 2.1, 127kB, 2.69, 5.86, 1.08, 6.73ns, 7.95ns, 0.0403, 1.15]
    - [4kB, 1.38, 1.78, 1.43, 0.341, 4.32, 0.0575ns, 60.4ns, 0.261, 1.5, 2.73us, 2.03us, 302ns, 11.3us, 660us, 1.58ms, 50.2us, 1.72, 0.52, 1.21, 1.13, 29.3kB, 1.66, 9.01, 1.12, 23.4ns, 5.69ns, 0.0159, 1.15]
    - [27kB, 1.51, 1.68, 0.898, 0.785, 0.703, 0.259ns, 102ns, 0.654, 1.59, 2.97us, 4.62us, 10.1us, 3.19us, 729us, 12ms, 6.98us, 1.76, 1.39, 1.23, 0.897, 88kB, 2.98, 4.22, 1.23, 8.81ns, 4.64ns, 0.0272, 1.15]
    - [4kB, 1.43, 1.73, 0.684, 0.611, 0.365, 0.075ns, 61.3ns, 0.39, 1.44, 2.66us, 608ns, 2.91us, 9.28us, 745us, 4.81ms, 25.5us, 1.65, 5.49, 1.47, 1.04, 97.6kB, 2.04, 5.23, 1.18, 13.2ns, 6.89ns, 0.0158, 1.15]
    - [4kB, 1.75, 1.74, 0.773, 0.473, 1.93, 0.377ns, 226ns, 0.527, 1.76, 3.1us, 3.74us, 649ns, 3.04us, 688us, 2.48ms, 16us, 1.61, 0.405, 1.68, 1.48, 138kB, 1.53, 7.44, 1.09, 14.2ns, 16.9ns, 0.0195, 1.15]
    - [4kB, 1.4, 1.73, 1.19, 0.643, 2.99, 0.216ns, 15.4ns, 0.384, 1.7, 3.22us, 10.3us, 29.3us, 10.2us, 597us, 17.3ms, 333us, 1.63, 2.56, 1.11, 0.525, 63.5kB, 3.17, 4.05, 1.17, 13.2ns, 6.98ns, 0.0283, 1.15]
    - [7.29kB, 1.27, 1.74, 0.701, 0.359, 0.106, 0.341ns, 35.2ns, 0.167, 1.53, 3.36us, 793ns, 734ns, 15.1us, 654us, 1.16ms, 69us, 1.54, 0.846, 1.28, 1.23, 76.5kB, 1.72, 7.42, 1.29, 9.01ns, 5.83ns, 0.0314, 1.15]
    - [537kB, 1.08, 1.89, 1.4, 0.568, 1.34, 0.279ns, 86.9ns, 0.406, 1.54, 2.81us, 897ns, 5.08us, 93.9us, 830us, 3.52ms, 43.1us, 1.65, 0.567, 1.36, 0.453, 49.4kB, 3.77, 2.35, 1.18, 6.66ns, 2.89ns, 0.0755, 1.15]
    - [4kB, 1.23, 1.83, 1.08, 0.678, 0.885, 0.147ns, 53.2ns, 0.185, 1.35, 2.65us, 3.07us, 106ns, 9.24us, 661us, 7.49ms, 19us, 1.67, 0.417, 1.23, 0.589, 34kB, 4.95, 5.35, 1.03, 17.4ns, 4.33ns, 0.0182, 1.15]
    - [25.2kB, 1.32, 1.89, 1.01, 0.723, 0.704, 0.124ns, 72.8ns, 0.399, 1.53, 2.97us, 11.3us, 5.91us, 15.8us, 616us, 27.9ms, 121us, 1.56, 1.58, 1.14, 2.49, 68.7kB, 2.13, 6.58, 1.28, 9.03ns, 11.4ns, 0.0347, 1.15]
    - [800kB, 1.48, 1.76, 0.772, 0.606, 0.551, 0.0212ns, 78.6ns, 0.592, 1.7, 2.87us, 729ns, 128ns, 26.8us, 816us, 14.3ms, 33.2us, 1.56, 3.33, 1.24, 1.35, 51.6kB, 2.74, 3.53, 1.04, 21.2ns, 7.28ns, 0.0813, 1.15]
    - [28.7kB, 1.56, 1.65, 0.862, 0.421, 0.976, 0.0579ns, 27.2ns, 0.44, 1.58, 2.39us, 770ns, 116ns, 3.4us, 763us, 4.13ms, 13.1us, 1.82, 0.69, 1.38, 0.833, 146kB, 1.69, 3.7, 1.1, 17ns, 7.88ns, 0.0376, 1.15]
    - [798kB, 1.37, 1.8, 1.09, 0.657, 2.59, 0.166ns, 35.6ns, 0.597, 1.56, 2.6us, 4.52us, 2.08us, 16.8us, 776us, 712us, 58.7us, 1.73, 2, 1.4, 0.965, 70.2kB, 4.48, 2.82, 1, 7.23ns, 11.3ns, 0.111, 1.15]
    - [21.3kB, 1.24, 1.8, 1.05, 0.419, 1.83, 0.0485ns, 139ns, 0.366, 1.43, 2.58us, 615ns, 29.6us, 6.54us, 697us, 10.2ms, 155us, 1.66, 0.4, 1.56, 3.2, 67.7kB, 2.14, 4.24, 1.31, 11.2ns, 1.7ns, 0.0303, 1.15]
    - [4kB, 1.49, 1.81, 0.917, 0.377, 1.36, 0.104ns, 54.9ns, 0.78, 1.67, 2.83us, 1.73us, 100ns, 14.6us, 756us, 38.5ms, 29.2us, 1.49, 5.96, 1.27, 0.711, 46.1kB, 1.79, 5.53, 1.04, 22ns, 8.46ns, 0.0507, 1.15]
