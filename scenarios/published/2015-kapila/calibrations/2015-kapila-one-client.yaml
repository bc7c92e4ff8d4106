# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "d52afc9309fb6717"
  rows: 2
  misfit: 5.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1114.785, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 1, simulated: 1114.785, observed: 1200, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1, observed: 1.090909, spread: 21.21%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg95]
  ensemble:  # the best set first
    - [4.82kB, 1.33, 1.58, 1.24, 0.601, 1.26, 0.0732ns, 58.1ns, 0.368, 1.6, 2.66us, 1.72us, 3.51us, 12.1us, 228us, 2.64ms, 40us, 1.65, 1.26, 1.39, 1, 69.8kB, 3.19, 3.76, 1.39, 12.7ns, 3.92ns, 1.13]
    - [12.5kB, 1.4, 1.5, 0.681, 0.757, 1.58, 0.0211ns, 165ns, 0.139, 1.63, 2.59us, 504ns, 1.05us, 5.28us, 41.7us, 1.82ms, 13.1us, 1.78, 2.1, 1.24, 1.23, 122kB, 5.01, 3.23, 1.72, 10.9ns, 3.15ns, 1.13]
    - [136kB, 1.28, 1.56, 1.79, 0.644, 0.919, 0.303ns, 19.4ns, 0.417, 1.57, 3.03us, 2.59us, 6.72us, 30.2us, 331us, 697us, 155us, 1.66, 0.858, 1.58, 2.1, 80.7kB, 2.4, 1.38, 1.27, 14.9ns, 7.06ns, 1.13]
    - [4kB, 1.18, 1.61, 0.927, 0.465, 3.98, 0.0455ns, 43.2ns, 0.293, 1.49, 2.35us, 7.4us, 24.4us, 12.2us, 86.8us, 3.82ms, 58.7us, 1.62, 0.497, 1.5, 0.525, 60.2kB, 1.96, 5.4, 1.28, 7.88ns, 1.76ns, 1.13]
    - [4kB, 1.56, 1.65, 1.58, 0.24, 0.434, 0.116ns, 78.6ns, 0.576, 1.71, 2.71us, 1.11us, 133ns, 11.6us, 136us, 9.43ms, 29.2us, 1.52, 5.01, 1.29, 0.833, 38.3kB, 3.61, 4.15, 1.26, 20.7ns, 5.8ns, 1.13]
