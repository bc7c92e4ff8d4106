# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg95+group-clear+visibility-by-snapshot
  evidence: "e0693f1d3b34cd42"
  rows: 15
  misfit: 12.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 891.2303, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 10591.69, observed: 10700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 17776.73, observed: 18200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 29638.21, observed: 28200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 32106.18, observed: 28600, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 18621.52, observed: 26100, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 17988.16, observed: 18300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 18484.21, observed: 17000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 12929.8, observed: 13200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 17231.16, observed: 16800, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 18008.69, observed: 15600, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11963.79, observed: 12300, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 15853.66, observed: 14900, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 16760.44, observed: 14200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 12250.52, observed: 11800, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg95]
  ensemble:  # the best set first
    - [4kB, 1.42, 1.62, 1.27, 0.542, 4.12, 0.0735ns, 68.7ns, 0.361, 1.58, 2.7us, 2.55us, 1.16us, 12.6us, 552us, 3.06ms, 40us, 1.65, 0.883, 1.39, 1, 62.2kB, 2.54, 4.16, 1.34, 12.2ns, 6.03ns, 1.13]
    - [4kB, 1.54, 1.49, 1, 0.682, 1.62, 0.0204ns, 193ns, 0.13, 1.6, 2.45us, 429ns, 120ns, 6.58us, 319us, 1.69ms, 13.1us, 1.8, 1.3, 1.26, 1.23, 98.2kB, 3.58, 8.91, 1.21, 15.1ns, 4.32ns, 1.13]
    - [11.8kB, 1.37, 1.59, 1.72, 0.637, 6.06, 0.299ns, 19.4ns, 0.397, 1.53, 3.04us, 6.43us, 5.67us, 30.5us, 575us, 2.57ms, 155us, 1.66, 1.97, 1.51, 2.1, 70kB, 2.99, 1.89, 1.33, 11.1ns, 9.87ns, 1.13]
    - [4kB, 1.32, 1.62, 1.05, 0.381, 3.63, 0.0274ns, 61.5ns, 0.395, 1.45, 2.37us, 7.71us, 13.2us, 11.4us, 588us, 5.76ms, 58.7us, 1.62, 0.783, 1.32, 0.525, 56.3kB, 3.12, 1.61, 1.32, 9.79ns, 2.87ns, 1.13]
    - [4kB, 1.68, 1.67, 0.963, 0.271, 10.6, 0.131ns, 78.1ns, 0.469, 1.63, 2.6us, 5.36us, 2.02us, 16.2us, 422us, 3.73ms, 29.2us, 1.52, 5.31, 1.43, 0.833, 24.5kB, 2.24, 5.21, 1.2, 12.9ns, 9.96ns, 1.13]
