# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  evidence: "fc86efa12f015339"
  rows: 8
  misfit: 13.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 18689.83, observed: 16083, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19516.2, observed: 17112, spread: 0.50%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.044215, observed: 1.063981, spread: 0.50%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 29257.47, observed: 28928, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 30117.31, observed: 30302, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.029389, observed: 1.047497, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 18464.99, observed: 18793, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19243.58, observed: 19431, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.042166, observed: 1.033949, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 18493.04, observed: 23401, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19303.63, observed: 24226, spread: 0.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.043832, observed: 1.035255, spread: 0.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
  domain:
    cpus: [48]
    base: [pg10, pg11]
    workload: [insert-with-key.sql, point-query.sql, update-nonindex.sql, update-one.sql]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [off]
    client_location: [loopback]
    indexes: [2]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_batching, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, user_factor, kernel_factor, release_factor.pg11]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg11, release_factor.pg10]
  ensemble:  # the best set first
    - [4.83kB, 1.03, 1.59, 0.565, 0.721, 1.23, 0.0948ns, 5.91ns, 67.4ns, 0.362, 27.7ns, 1.62, 1.28, 2.62us, 2.33us, 5.93us, 11us, 466us, 2.68ms, 40us, 1.69, 2.84, 1.36, 1, 59.8kB, 1.01, 0.65, 0.877, 1]
    - [4kB, 0.988, 1.63, 0.539, 0.679, 1.07, 0.0693ns, 3.94ns, 71.6ns, 0.426, 43ns, 1.49, 1.47, 2.5us, 1.25us, 4.71us, 15.6us, 120us, 1.19ms, 10.2us, 1.48, 3.1, 1.47, 0.711, 92.4kB, 1.35, 0.428, 0.901, 1]
    - [4kB, 0.936, 1.52, 0.633, 0.727, 1.09, 0.0898ns, 3.12ns, 25.7ns, 0.445, 40.9ns, 1.63, 1.39, 2.92us, 4.96us, 8.79us, 12.9us, 267us, 3.27ms, 210us, 1.61, 3.86, 1.51, 1.35, 121kB, 0.677, 0.419, 0.943, 1]
    - [28.9kB, 1.03, 1.54, 0.491, 0.709, 0.577, 0.102ns, 7.08ns, 33.8ns, 0.449, 18.7ns, 1.67, 1.42, 2.9us, 3.15us, 3.05us, 12.6us, 3.76ms, 2.85ms, 25.5us, 1.78, 3.59, 1.38, 2.1, 47.2kB, 1.11, 0.782, 0.926, 1]
    - [91kB, 1.01, 1.59, 0.74, 0.767, 3.24, 0.108ns, 18.5ns, 20.4ns, 0.265, 25.7ns, 1.65, 1.29, 2.44us, 3.26us, 5.51us, 12.7us, 2.28ms, 8.71ms, 6.98us, 1.61, 2.34, 1.47, 0.525, 58.5kB, 1.14, 0.594, 0.892, 1]
    - [356kB, 0.978, 1.59, 0.54, 0.691, 0.987, 0.102ns, 5.72ns, 123ns, 0.47, 16.1ns, 1.65, 1.11, 2.38us, 1.78us, 6.34us, 9.24us, 50.8us, 2.18ms, 121us, 1.77, 5.43, 1.38, 0.364, 61kB, 0.704, 0.762, 0.928, 1]
    - [4kB, 1.13, 1.5, 0.48, 0.717, 1.15, 0.1ns, 10.8ns, 59.3ns, 0.146, 23.4ns, 1.69, 1.12, 2.62us, 1.06us, 4.07us, 8.35us, 778us, 979us, 58.7us, 1.82, 4.62, 1.31, 2.49, 44.5kB, 0.73, 1.24, 0.893, 1]
    - [4kB, 0.997, 1.66, 0.653, 0.721, 1.87, 0.0728ns, 4.96ns, 30.7ns, 0.187, 25.4ns, 1.63, 1.25, 2.71us, 894ns, 2.13us, 11.8us, 913us, 1.41ms, 19us, 1.7, 1.97, 1.16, 3.2, 55.8kB, 2.11, 0.612, 0.873, 1]
    - [50.3kB, 1.11, 1.53, 0.515, 0.751, 0.999, 0.119ns, 9.67ns, 87.8ns, 0.38, 34.2ns, 1.66, 1.51, 2.37us, 6.38us, 6.37us, 6.79us, 1.33ms, 3.77ms, 22.2us, 1.71, 3.56, 1.24, 1.13, 57kB, 0.763, 0.567, 0.849, 1]
    - [4kB, 1.06, 1.57, 0.451, 0.695, 0.692, 0.104ns, 5.37ns, 63.5ns, 0.192, 21ns, 1.52, 1.33, 2.65us, 6.38us, 4.71us, 9.35us, 370us, 11.2ms, 98.6us, 1.7, 3.31, 1.3, 1.84, 73.1kB, 0.947, 0.799, 0.82, 1]
    - [4kB, 1.17, 1.55, 0.494, 0.721, 1.53, 0.107ns, 13.2ns, 146ns, 0.558, 44.8ns, 1.7, 1.24, 2.35us, 544ns, 3.85us, 7.52us, 322us, 584us, 333us, 1.8, 4.07, 1.35, 1.64, 46.1kB, 0.866, 1.04, 0.851, 1]
    - [6.19kB, 1.07, 1.58, 0.618, 0.742, 1.94, 0.0956ns, 2.65ns, 99.6ns, 0.51, 52.3ns, 1.72, 1.57, 2.68us, 1.48us, 6.74us, 15.3us, 432us, 5.94ms, 13.1us, 1.56, 3.2, 1.53, 0.897, 73.2kB, 0.972, 0.364, 0.879, 1]
    - [4kB, 1.01, 1.56, 0.457, 0.666, 0.442, 0.0958ns, 4.41ns, 11.9ns, 0.403, 57.2ns, 1.56, 1.21, 2.6us, 374ns, 1.83us, 12.7us, 153us, 2.51ms, 50.2us, 1.74, 2.91, 1.22, 0.833, 67.2kB, 0.97, 1.3, 0.884, 1]
    - [173kB, 0.904, 1.68, 0.806, 0.75, 2.84, 0.0877ns, 9.41ns, 41.6ns, 0.273, 27.9ns, 1.59, 1.29, 3.07us, 11.8us, 5.9us, 13.1us, 662us, 1.64ms, 69us, 1.49, 1.21, 1.39, 0.65, 78.5kB, 0.802, 0.984, 0.859, 1]
    - [4kB, 0.966, 1.61, 0.572, 0.729, 0.924, 0.0972ns, 5.18ns, 51.8ns, 0.129, 22.7ns, 1.6, 1.13, 2.38us, 561ns, 6.14us, 10.7us, 580us, 784us, 29.2us, 1.58, 2.38, 1.59, 0.771, 45.8kB, 1.56, 0.463, 0.901, 1]
    - [17kB, 1.04, 1.71, 0.528, 0.723, 1.13, 0.0963ns, 7.26ns, 45.9ns, 0.312, 36.5ns, 1.75, 1.41, 2.75us, 758ns, 8.15us, 12.6us, 228us, 4.33ms, 16us, 1.81, 3.93, 1.08, 0.965, 50.4kB, 0.735, 0.405, 0.862, 1]
    - [785kB, 1.05, 1.6, 0.531, 0.731, 0.896, 0.0889ns, 6.12ns, 209ns, 0.512, 32.1ns, 1.53, 1.18, 3.05us, 10.1us, 8.07us, 9.74us, 188us, 7.09ms, 33.2us, 1.73, 1.47, 1.26, 1.23, 50.6kB, 1.49, 0.284, 0.909, 1]
    - [10.2kB, 1.09, 1.47, 0.547, 0.726, 0.879, 0.0884ns, 4.01ns, 106ns, 0.363, 17.9ns, 1.56, 1.25, 2.31us, 2.13us, 4.88us, 8.4us, 1.68ms, 1.9ms, 43.1us, 1.7, 3.72, 1.43, 0.453, 54.7kB, 0.855, 0.861, 0.869, 1]
    - [1.65MB, 1.02, 1.65, 0.614, 0.743, 2.16, 0.105ns, 3.71ns, 291ns, 0.338, 20.4ns, 1.66, 1.14, 2.73us, 4.63us, 2.18us, 11.2us, 1.08ms, 5.04ms, 81.9us, 1.65, 2.03, 1.68, 0.589, 37.2kB, 1.03, 1.37, 0.91, 1]
    - [4kB, 0.951, 1.62, 0.659, 0.725, 2.46, 0.089ns, 6.56ns, 85.4ns, 0.12, 19.6ns, 1.61, 1.65, 2.4us, 9.4us, 6.64us, 15.6us, 505us, 362us, 155us, 1.88, 2.07, 1.26, 1.48, 99.4kB, 0.861, 0.472, 0.835, 1]
