# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  on: pg10
  evidence: "6c8a6481c7c4b66a"
  rows: 16
  misfit: 36.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 16890.57, observed: 16083, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 145379.6, observed: 150739, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 248674.1, observed: 258050, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 297210.8, observed: 313730, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 30182.7, observed: 28928, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 280928.7, observed: 280444, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 542452.9, observed: 554203, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 1017759, observed: 965313, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 16619.57, observed: 18793, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 136725.2, observed: 163856, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 168761.5, observed: 185452, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 156031.9, observed: 113457, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 16496.63, observed: 23401, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 106264.2, observed: 80986, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 108893.8, observed: 70154, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 110560.9, observed: 32016, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
  domain:
    cpus: [48]
    base: [pg10]
    workload: [insert-with-key.sql, point-query.sql, update-nonindex.sql, update-one.sql]
    protocol: [prepared]
    clients: [1, 40]
    idle: [0]
    synchronous_commit: [off]
    client_location: [loopback]
    indexes: [2]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, pause_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg10, release_factor.pg11]
  ensemble:  # the best set first
    - [4.84kB, 1.04, 1.59, 0.55, 0.719, 1.18, 0.0959ns, 6.19ns, 67.3ns, 0.359, 30.2ns, 1.63, 1.25, 2.61us, 5.25us, 3.03us, 10.7us, 467us, 2.67ms, 40us, 1.68, 2.67, 1.34, 1, 60.5kB, 1.88, 0.537, 1, 1]
    - [4kB, 1.06, 1.63, 0.486, 0.72, 0.958, 0.114ns, 16.8ns, 106ns, 0.455, 18.6ns, 1.49, 1.21, 2.27us, 6.3us, 2.21us, 9.19us, 3.07ms, 2.39ms, 105us, 1.75, 2.41, 1.41, 1.23, 47.5kB, 2.04, 0.519, 1, 1]
    - [41.5kB, 1.03, 1.52, 0.495, 0.688, 0.699, 0.0934ns, 5.23ns, 24.4ns, 0.188, 27ns, 1.75, 1.33, 2.78us, 3.56us, 1.85us, 8.11us, 240us, 8.71ms, 45.4us, 1.77, 3.77, 1.3, 2.1, 61.6kB, 1.37, 0.782, 1, 1]
    - [4kB, 1, 1.56, 0.58, 0.745, 1.06, 0.12ns, 3ns, 50.9ns, 0.685, 37.9ns, 1.61, 1.52, 2.64us, 3.49us, 2.1us, 11.2us, 1.66ms, 1.9ms, 8.12us, 1.75, 3.48, 1.29, 0.731, 67.8kB, 1.41, 0.666, 1, 1]
    - [4kB, 0.983, 1.54, 0.488, 0.668, 0.844, 0.0849ns, 9.42ns, 15.8ns, 0.389, 22.9ns, 1.7, 1.28, 2.55us, 5.96us, 4.43us, 12.2us, 120us, 3.75ms, 77.2us, 1.64, 3.37, 1.47, 0.942, 67.8kB, 1.38, 0.722, 1, 1]
    - [17.1kB, 0.931, 1.58, 0.733, 0.741, 1.95, 0.0871ns, 7ns, 253ns, 0.218, 23.9ns, 1.68, 1.3, 2.93us, 5.04us, 1.71us, 16.3us, 408us, 1.11ms, 18us, 1.46, 2.7, 1.38, 1.7, 73.6kB, 2.44, 0.336, 1, 1]
    - [113kB, 1.13, 1.6, 0.434, 0.701, 0.779, 0.115ns, 4.82ns, 41ns, 0.53, 41.9ns, 1.63, 1.12, 2.44us, 2.29us, 2.25us, 8.06us, 320us, 785us, 23.3us, 1.59, 2.61, 1.21, 0.63, 58.1kB, 2.58, 0.382, 1, 1]
    - [356kB, 1.17, 1.66, 0.517, 0.745, 1.47, 0.1ns, 13.4ns, 33.8ns, 0.209, 33.8ns, 1.7, 1.31, 3.08us, 2.35us, 1.91us, 9.2us, 1.16ms, 2.99ms, 13.1us, 1.81, 4.14, 1.12, 0.833, 36.5kB, 1.24, 0.984, 1, 1]
    - [4kB, 1.04, 1.59, 0.527, 0.718, 0.851, 0.0822ns, 6.02ns, 61.1ns, 0.292, 57ns, 1.54, 1.34, 2.51us, 6.35us, 4.95us, 14.7us, 178us, 6.29ms, 29.2us, 1.69, 2.68, 1.53, 2.9, 96.2kB, 2.35, 0.253, 1, 1]
    - [7.28kB, 1.09, 1.49, 0.54, 0.721, 0.887, 0.0873ns, 4.02ns, 84.8ns, 0.354, 17.1ns, 1.56, 1.27, 2.32us, 6.28us, 5.12us, 8.26us, 673us, 1.48ms, 278us, 1.91, 2.88, 1.37, 0.397, 64kB, 1.43, 0.643, 1, 1]
    - [1.31MB, 1.03, 1.7, 0.674, 0.755, 3.12, 0.0974ns, 4.16ns, 138ns, 0.287, 50.9ns, 1.65, 1.14, 2.66us, 7.67us, 2.77us, 11.2us, 868us, 4.81ms, 58.7us, 1.64, 2.43, 1.62, 0.525, 38.3kB, 1.67, 0.865, 1, 1]
    - [4kB, 0.973, 1.62, 0.634, 0.723, 2.32, 0.0891ns, 6.21ns, 79.2ns, 0.0962, 19.7ns, 1.6, 1.62, 2.42us, 5.11us, 5.71us, 13.8us, 529us, 441us, 155us, 1.57, 2.78, 1.22, 1.44, 121kB, 1.54, 0.393, 1, 1]
    - [4kB, 1.12, 1.64, 0.523, 0.716, 1.12, 0.0888ns, 8.85ns, 164ns, 0.442, 26ns, 1.59, 1.1, 2.78us, 4.51us, 4.5us, 8.62us, 63.7us, 13.9ms, 36.1us, 1.64, 2.31, 1.39, 1.07, 39.1kB, 2.09, 0.341, 1, 1]
