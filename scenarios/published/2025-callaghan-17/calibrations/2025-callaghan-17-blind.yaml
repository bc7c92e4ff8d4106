# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  on: pg16
  evidence: "4b4a1109f8014f03"
  rows: 4
  misfit: 29.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg16, clients: 40, simulated: 326471.7, observed: 331335, spread: 2.00%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 1053403, observed: 1025114, spread: 3.00%, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 218422.2, observed: 214396, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 109088.2, observed: 61054, spread: 9.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
  domain:
    cpus: [48]
    base: [pg16]
    workload: [insert-with-key.sql, point-query.sql, update-nonindex.sql, update-one.sql]
    protocol: [prepared]
    clients: [40]
    idle: [0]
    synchronous_commit: [off]
    client_location: [loopback]
    indexes: [2]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, pause_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg12, release_factor.pg13, release_factor.pg14, release_factor.pg15, release_factor.pg16, release_factor.pg17, release_factor.pg18]
  ensemble:  # the best set first
    - [4.81kB, 1.02, 1.6, 0.565, 0.72, 1.19, 0.0933ns, 5.96ns, 67.1ns, 0.363, 27.9ns, 1.63, 1.26, 2.59us, 9.44us, 5.49us, 11.1us, 467us, 2.68ms, 40us, 1.68, 1.62, 1.35, 1, 52.1kB, 2.23, 0.463, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.04, 1.63, 0.503, 0.72, 0.967, 0.111ns, 16.6ns, 106ns, 0.459, 18.4ns, 1.5, 1.17, 2.27us, 10.3us, 3.22us, 9.51us, 3.07ms, 2.39ms, 105us, 1.75, 1.82, 1.43, 1.23, 41.1kB, 2.28, 0.524, 1, 1, 1, 1, 1, 1, 1]
    - [41.6kB, 1, 1.53, 0.518, 0.688, 0.721, 0.0891ns, 4.98ns, 24.4ns, 0.192, 27ns, 1.75, 1.23, 2.78us, 8.85us, 4.5us, 8.49us, 240us, 8.7ms, 45.4us, 1.76, 2.97, 1.3, 2.1, 62kB, 1.5, 0.71, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.986, 1.56, 0.601, 0.746, 1.08, 0.117ns, 2.87ns, 50.8ns, 0.69, 37.6ns, 1.62, 1.47, 2.6us, 7.12us, 5.42us, 11.7us, 1.66ms, 1.9ms, 8.12us, 1.75, 1.97, 1.3, 0.731, 62.2kB, 1.69, 0.56, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.971, 1.55, 0.5, 0.668, 0.844, 0.0823ns, 8.91ns, 15.8ns, 0.394, 21ns, 1.7, 1.25, 2.54us, 11.5us, 6.87us, 12.8us, 120us, 3.75ms, 77.2us, 1.64, 1.55, 1.48, 0.942, 52.4kB, 1.88, 0.79, 1, 1, 1, 1, 1, 1, 1]
    - [17kB, 0.913, 1.58, 0.761, 0.742, 1.94, 0.0845ns, 6.83ns, 252ns, 0.225, 23.6ns, 1.68, 1.36, 2.87us, 7.7us, 4.25us, 17.1us, 408us, 1.11ms, 18us, 1.47, 1.69, 1.41, 1.7, 65.2kB, 2.39, 0.32, 1, 1, 1, 1, 1, 1, 1]
    - [112kB, 1.11, 1.6, 0.45, 0.702, 0.777, 0.112ns, 4.68ns, 40.8ns, 0.539, 41.2ns, 1.63, 1.13, 2.41us, 5.72us, 4.95us, 8.25us, 320us, 785us, 23.3us, 1.59, 1.64, 1.21, 0.63, 53.6kB, 2.79, 0.265, 1, 1, 1, 1, 1, 1, 1]
    - [354kB, 1.14, 1.66, 0.543, 0.746, 1.54, 0.0954ns, 12ns, 33.8ns, 0.215, 31.7ns, 1.7, 1.34, 3.08us, 5.75us, 3.9us, 9.64us, 1.16ms, 2.99ms, 13.1us, 1.8, 2.71, 1.11, 0.833, 38kB, 1.43, 0.874, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.03, 1.59, 0.534, 0.718, 0.841, 0.0803ns, 5.67ns, 60.9ns, 0.301, 55.5ns, 1.54, 1.37, 2.46us, 11.5us, 8.14us, 15.4us, 178us, 6.3ms, 29.2us, 1.7, 0.839, 1.55, 2.9, 71kB, 2.74, 0.262, 1, 1, 1, 1, 1, 1, 1]
    - [7.28kB, 1.05, 1.49, 0.569, 0.723, 0.893, 0.0842ns, 3.96ns, 84.5ns, 0.362, 17ns, 1.56, 1.24, 2.33us, 13us, 5.95us, 9.03us, 673us, 1.48ms, 278us, 1.91, 1.5, 1.4, 0.397, 50.5kB, 1.89, 0.716, 1, 1, 1, 1, 1, 1, 1]
    - [1.31MB, 1.02, 1.7, 0.692, 0.756, 3.23, 0.0948ns, 3.82ns, 138ns, 0.293, 47.7ns, 1.66, 1.14, 2.69us, 11.2us, 2.39us, 11.4us, 867us, 4.8ms, 58.7us, 1.64, 1.81, 1.63, 0.525, 35.8kB, 1.83, 0.925, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.947, 1.62, 0.666, 0.724, 2.31, 0.0861ns, 6.33ns, 78.7ns, 0.1, 20.1ns, 1.61, 1.53, 2.38us, 11.5us, 9.01us, 15us, 530us, 442us, 155us, 1.57, 0.976, 1.25, 1.44, 91.9kB, 2, 0.338, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.08, 1.65, 0.545, 0.714, 1.11, 0.0848ns, 8.05ns, 163ns, 0.448, 28.7ns, 1.6, 1.1, 2.77us, 9.91us, 7.46us, 9.21us, 63.8us, 13.9ms, 36.1us, 1.64, 1.47, 1.36, 1.07, 29.8kB, 2.92, 0.283, 1, 1, 1, 1, 1, 1, 1]
