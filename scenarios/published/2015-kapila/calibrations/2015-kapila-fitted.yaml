# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "d52afc9309fb6717"
  rows: 30
  misfit: 14.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 850.9711, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 10151.37, observed: 10700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 19084.63, observed: 18200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 29954.85, observed: 28200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 23142.76, observed: 28600, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 16134.37, observed: 26100, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 1, simulated: 850.9711, observed: 1200, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1, observed: 1.090909, spread: 21.21%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 16, simulated: 10123.44, observed: 10600, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 0.9972485, observed: 0.9906542, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 32, simulated: 19136.72, observed: 18400, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 1.00273, observed: 1.010989, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 30363.06, observed: 28500, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.013628, observed: 1.010638, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 38382.84, observed: 33200, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.658525, observed: 1.160839, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 26742.4, observed: 30000, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.65748, observed: 1.149425, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 18073.86, observed: 18300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 16655.54, observed: 17000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11680.37, observed: 13200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 18037.67, observed: 18800, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 0.9979976, observed: 1.027322, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 21515.84, observed: 20000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.291813, observed: 1.176471, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 15959.73, observed: 18700, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.366371, observed: 1.416667, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 15686.56, observed: 16800, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 15489.05, observed: 15600, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11730.18, observed: 12300, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 16409.14, observed: 17700, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.046063, observed: 1.053571, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 19700.9, observed: 19000, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.271924, observed: 1.217949, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 14032.53, observed: 15900, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.196276, observed: 1.292683, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 15414.53, observed: 14900, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 15181.93, observed: 14200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11203.94, observed: 11800, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 15681.19, observed: 15400, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.017299, observed: 1.033557, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 18391.51, observed: 16200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.211408, observed: 1.140845, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 13946.86, observed: 14100, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.244817, observed: 1.194915, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB, max_wal_size: 15GB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [61.7kB, 1.35, 1.58, 1.06, 0.539, 0.642, 0.0573ns, 118ns, 0.383, 1.57, 2.34us, 912ns, 5.01us, 11us, 348us, 2.7ms, 40us, 1.71, 0.585, 1.24, 1, 59.6kB, 2.85, 5.89, 1.44, 10.7ns, 5.01ns, 1.01]
    - [367kB, 1.64, 1.54, 0.923, 0.605, 1.11, 0.0243ns, 122ns, 0.271, 1.65, 2.06us, 301ns, 2.7us, 3.79us, 316us, 2.27ms, 13.1us, 1.88, 1.74, 1.18, 1.23, 97.9kB, 3.11, 8.42, 1.25, 10.2ns, 8.87ns, 0.879]
    - [1.95MB, 1.3, 1.6, 1.42, 0.632, 2.11, 0.226ns, 120ns, 0.535, 1.57, 2.53us, 2.68us, 11.8us, 17.2us, 350us, 2.2ms, 155us, 1.75, 0.766, 1.4, 2.1, 69.2kB, 2.43, 5.68, 1.37, 7.17ns, 13.8ns, 1.15]
    - [5.79kB, 1.29, 1.62, 1.35, 0.463, 3.52, 0.0402ns, 124ns, 0.283, 1.42, 1.88us, 1.91us, 15.8us, 10.8us, 348us, 2.68ms, 58.7us, 1.7, 0.408, 1.46, 0.525, 50.3kB, 2.06, 6.74, 1.28, 6.51ns, 3.55ns, 0.917]
    - [4.55kB, 1.58, 1.68, 1.08, 0.372, 2.95, 0.128ns, 126ns, 0.828, 1.73, 2.23us, 463ns, 1.25us, 13.3us, 255us, 2.04ms, 29.2us, 1.59, 3.33, 1.23, 0.833, 26.4kB, 1.76, 9.12, 1.43, 11.6ns, 9.6ns, 1.03]
