# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "d52afc9309fb6717"
  rows: 30
  misfit: 30.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 817.9711, observed: 1100, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 9332.088, observed: 10700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 18228.86, observed: 18200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 30019.07, observed: 28200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 29573.68, observed: 28600, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 15602.96, observed: 26100, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 1, simulated: 817.9711, observed: 1200, spread: 15.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 1, simulated: 1, observed: 1.090909, spread: 21.21%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 16, simulated: 9317.997, observed: 10600, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 16, simulated: 0.99849, observed: 0.9906542, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 32, simulated: 18241.28, observed: 18400, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 32, simulated: 1.000681, observed: 1.010989, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 30051.94, observed: 28500, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.001095, observed: 1.010638, spread: 4.24%, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 39365.33, observed: 33200, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.331093, observed: 1.160839, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 37442.14, observed: 30000, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 2.399681, observed: 1.149425, load: {workload: tpcb-like, protocol: prepared, scale: 300, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 29585.88, observed: 18300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 15558.53, observed: 17000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 12181.67, observed: 13200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 29916.38, observed: 18800, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.011171, observed: 1.027322, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 24234.86, observed: 20000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.557658, observed: 1.176471, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 14411.8, observed: 18700, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.183072, observed: 1.416667, load: {workload: tpcb-like, protocol: prepared, scale: 1000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 29385.85, observed: 16800, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 14907.04, observed: 15600, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11147.54, observed: 12300, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 30136.26, observed: 17700, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 1.025537, observed: 1.053571, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 20507.81, observed: 19000, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.375713, observed: 1.217949, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 12403.37, observed: 15900, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.112656, observed: 1.292683, load: {workload: tpcb-like, protocol: prepared, scale: 2000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 29672.43, observed: 14900, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 15528.14, observed: 14200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 11081.2, observed: 11800, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 64, simulated: 29255.84, observed: 15400, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 64, simulated: 0.9859603, observed: 1.033557, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 128, simulated: 18791.13, observed: 16200, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 128, simulated: 1.210134, observed: 1.140845, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, clients: 256, simulated: 11854.58, observed: 14100, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
    - {design: pg95+group-clear+visibility-by-snapshot+clog-group-update, over: pg95+group-clear+visibility-by-snapshot, clients: 256, simulated: 1.069791, observed: 1.194915, load: {workload: tpcb-like, protocol: prepared, scale: 4000, wal_buffers: 256MB}}
  domain:
    cpus: [128]
    base: [pg95]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [8.63kB, 1.56, 1.7, 0.398, 0.276, 0.913, 0.105ns, 123ns, 0.398, 1.55, 2.6us, 820ns, 8.99us, 12.1us, 399us, 2.64ms, 40us, 1.68, 0.819, 1.23, 1, 46kB, 2.82, 6.95, 1.2, 9.92ns, 6.14ns, 0.037, 1.01]
    - [4kB, 1.51, 1.76, 0.419, 0.122, 0.926, 0.0227ns, 113ns, 0.358, 1.61, 2.96us, 253ns, 22.5us, 7.11us, 386us, 3.82ms, 210us, 1.53, 0.595, 1, 0.364, 35.1kB, 2.78, 5.33, 1.3, 12.2ns, 7.53ns, 0.0328, 1.03]
    - [4kB, 1.43, 1.6, 0.343, 0.295, 0.995, 0.0635ns, 118ns, 0.379, 1.58, 2.88us, 769ns, 14.8us, 27.6us, 412us, 9.42ms, 37.6us, 1.62, 1.29, 1.46, 0.771, 73.3kB, 3.65, 6.71, 1.13, 9.62ns, 2.63ns, 0.0764, 0.966]
    - [45kB, 1.52, 1.66, 0.291, 0.238, 0.225, 0.103ns, 125ns, 0.306, 1.58, 2.33us, 735ns, 13.7us, 22.8us, 392us, 1.31ms, 98.6us, 1.92, 1.02, 1.17, 1.84, 62.2kB, 2.73, 7.46, 1.05, 12ns, 3.13ns, 0.0366, 1.08]
    - [420kB, 1.63, 1.7, 1.15, 0.613, 3.02, 0.35ns, 138ns, 0.126, 1.5, 2.47us, 1.17us, 5.97us, 11.2us, 473us, 2.45ms, 81.9us, 1.85, 0.688, 1.01, 0.65, 17.4kB, 3.32, 6.33, 1.22, 10.2ns, 7.55ns, 0.0347, 1.03]
    - [942kB, 1.43, 1.7, 0.239, 0.147, 0.658, 0.38ns, 118ns, 0.54, 1.6, 2.16us, 730ns, 2.23us, 7.83us, 337us, 2.84ms, 10.2us, 1.47, 1.2, 1.4, 1.64, 157kB, 2.79, 7.06, 1.55, 12.5ns, 3.53ns, 0.0714, 0.832]
    - [4kB, 1.75, 1.6, 0.302, 0.163, 2.07, 0.0349ns, 127ns, 0.256, 1.46, 2.53us, 1.06us, 9.28us, 9.93us, 360us, 888us, 22.2us, 1.76, 0.821, 1.29, 2.1, 135kB, 2.21, 8.87, 1.06, 9.63ns, 7ns, 0.0271, 1.02]
    - [4kB, 1.44, 1.78, 0.482, 0.167, 0.915, 0.0748ns, 117ns, 0.194, 1.5, 2.55us, 2.78us, 9.62us, 15.4us, 388us, 696us, 50.2us, 1.74, 0.589, 1.13, 1.13, 19.3kB, 1.9, 8.28, 1.26, 10.7ns, 4.68ns, 0.0355, 1.09]
    - [196kB, 1.76, 1.61, 0.297, 0.653, 0.583, 0.114ns, 134ns, 0.467, 1.57, 2.64us, 674ns, 16.9us, 6.02us, 420us, 5.25ms, 6.98us, 1.78, 1.16, 1.17, 0.897, 61.2kB, 2.6, 7.19, 1.08, 8.63ns, 6.1ns, 0.0587, 1.17]
    - [4kB, 1.65, 1.67, 0.23, 0.268, 1.98, 0.128ns, 121ns, 0.45, 1.45, 2.46us, 387ns, 6.35us, 16.1us, 450us, 2.11ms, 25.5us, 1.67, 1.22, 1.37, 1.04, 36.6kB, 2.64, 7.9, 1.18, 8.1ns, 8.65ns, 0.0181, 0.977]
    - [4kB, 1.84, 1.64, 0.377, 0.198, 2, 0.22ns, 128ns, 0.352, 1.71, 2.9us, 2.23us, 23.2us, 3.52us, 342us, 1.09ms, 16us, 1.63, 0.542, 1.58, 1.48, 123kB, 2.12, 7.39, 1.1, 14.5ns, 11.5ns, 0.0345, 0.992]
    - [51.1kB, 1.66, 1.69, 0.727, 0.352, 0.735, 0.123ns, 118ns, 0.414, 1.65, 3.03us, 1.75us, 29.5us, 7us, 383us, 7.58ms, 333us, 1.65, 0.743, 1.05, 0.525, 37.7kB, 2.86, 5.17, 1.08, 14.9ns, 6.5ns, 0.0244, 0.975]
    - [4kB, 1.54, 1.68, 0.206, 0.124, 0.134, 0.237ns, 116ns, 0.196, 1.53, 3.23us, 337ns, 14.3us, 14.4us, 282us, 510us, 69us, 1.57, 0.94, 1.2, 1.23, 64.6kB, 1.9, 7.66, 1.5, 7.82ns, 6.07ns, 0.0284, 0.989]
    - [89.9kB, 1.27, 1.81, 0.626, 0.39, 1.3, 0.344ns, 126ns, 0.396, 1.49, 2.6us, 1.01us, 3.96us, 57.9us, 501us, 1.55ms, 43.1us, 1.7, 0.795, 1.29, 0.453, 28.5kB, 3.99, 5.47, 1.38, 6.88ns, 4.13ns, 0.04, 1.01]
    - [4kB, 1.42, 1.72, 0.312, 0.393, 0.985, 0.0791ns, 122ns, 0.494, 1.39, 2.52us, 714ns, 1.41us, 14us, 343us, 3.29ms, 19us, 1.7, 0.881, 1.18, 0.589, 29kB, 4.22, 7.86, 1.21, 8.71ns, 4.75ns, 0.0355, 1.05]
    - [4kB, 1.62, 1.84, 0.403, 0.454, 0.465, 0.0655ns, 126ns, 0.183, 1.51, 2.78us, 3.49us, 25.1us, 18.2us, 351us, 12.2ms, 121us, 1.58, 0.956, 1.07, 2.49, 43.4kB, 2.01, 6.24, 1.19, 7.67ns, 11.7ns, 0.0264, 0.974]
    - [1.57MB, 1.68, 1.71, 0.459, 0.528, 0.813, 0.0244ns, 125ns, 0.711, 1.67, 2.63us, 406ns, 3us, 31.2us, 482us, 6.25ms, 33.2us, 1.59, 0.818, 1.19, 1.35, 16.5kB, 2.98, 7.55, 1.24, 11.4ns, 9.38ns, 0.0454, 1.03]
    - [77.5kB, 1.69, 1.55, 0.479, 0.287, 0.416, 0.0292ns, 122ns, 0.41, 1.56, 2.21us, 649ns, 5.57us, 3.44us, 452us, 1.81ms, 13.1us, 1.84, 0.571, 1.3, 0.833, 60.2kB, 2.63, 5.67, 1.58, 10.8ns, 8.21ns, 0.0384, 0.985]
    - [1.95MB, 1.56, 1.76, 0.512, 0.421, 2.76, 0.223ns, 119ns, 0.63, 1.55, 2.39us, 875ns, 3.59us, 15.1us, 451us, 315us, 58.7us, 1.75, 0.86, 1.34, 0.965, 47.7kB, 4.29, 6.41, 1.12, 8.57ns, 10.9ns, 0.0426, 1.03]
    - [5.23kB, 1.36, 1.74, 0.469, 0.315, 7.33, 0.0757ns, 124ns, 0.41, 1.41, 2.37us, 833ns, 19.3us, 10.1us, 477us, 4.46ms, 155us, 1.68, 0.734, 1.46, 3.2, 38.1kB, 3.23, 5.36, 1.15, 7.21ns, 1.6ns, 0.0374, 0.944]
    - [4kB, 1.68, 1.75, 0.44, 0.252, 0.235, 0.077ns, 124ns, 0.48, 1.64, 2.6us, 1.07us, 2.29us, 12.3us, 412us, 16.9ms, 29.2us, 1.52, 0.798, 1.21, 0.711, 23kB, 2.67, 8.16, 1.29, 19.7ns, 9.76ns, 0.0402, 0.971]
