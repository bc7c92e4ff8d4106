# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  on: pg10
  evidence: "6c8a6481c7c4b66a"
  rows: 16
  misfit: 37.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 17141.96, observed: 16083, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 154237, observed: 150739, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 252886.9, observed: 258050, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 301272.4, observed: 313730, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 29479.28, observed: 28928, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 273859, observed: 280444, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 527268.5, observed: 554203, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 1031289, observed: 965313, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 16857.8, observed: 18793, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 141122, observed: 163856, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 179755.5, observed: 185452, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 175808.6, observed: 113457, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 16922.05, observed: 23401, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 10, simulated: 99583.6, observed: 80986, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 20, simulated: 115324.5, observed: 70154, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 40, simulated: 111709.4, observed: 32016, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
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
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, refetch_share, pause_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg10, release_factor.pg11]
  ensemble:  # the best set first
    - [4kB, 0.98, 1.76, 0.517, 0.715, 2.13, 0.141ns, 6.99ns, 86.4ns, 0.337, 0.42, 25ns, 1.6, 1.2, 2.69us, 9.53us, 4.75us, 13.8us, 332us, 2.64ms, 40us, 1.66, 2.77, 1.36, 1, 55.3kB, 1.18, 0.837, 1, 1]
    - [4kB, 0.935, 1.8, 0.5, 0.661, 2.36, 0.0868ns, 4.39ns, 94.3ns, 0.454, 0.609, 16.6ns, 1.68, 1.11, 2.46us, 11.9us, 7.04us, 12us, 72.9us, 510us, 6.98us, 1.57, 3, 1.27, 2.49, 83.2kB, 1.11, 0.641, 1, 1]
    - [4kB, 0.919, 1.69, 0.557, 0.724, 2.07, 0.142ns, 3.54ns, 41.8ns, 0.414, 0.558, 25.9ns, 1.63, 1.51, 2.9us, 11.9us, 6.22us, 14.2us, 494us, 12.3ms, 25.5us, 1.73, 3.7, 1.45, 3.2, 68.5kB, 0.725, 1.21, 1, 1]
    - [18kB, 0.983, 1.71, 0.459, 0.704, 1.36, 0.15ns, 9.71ns, 50.8ns, 0.391, 0.257, 34.1ns, 1.65, 1.33, 2.8us, 7.72us, 3.86us, 20.4us, 377us, 1.55ms, 121us, 1.71, 3.33, 1.59, 0.589, 65.1kB, 0.942, 1.01, 1, 1]
    - [68.4kB, 0.965, 1.75, 0.66, 0.768, 3.49, 0.188ns, 21.9ns, 33.7ns, 0.254, 0.393, 29.1ns, 1.59, 1.11, 2.75us, 9.68us, 5.23us, 19.2us, 3.05ms, 313us, 19us, 1.58, 3.43, 1.18, 0.833, 53.5kB, 0.924, 1.05, 1, 1]
    - [335kB, 0.947, 1.77, 0.487, 0.677, 2.1, 0.147ns, 6.66ns, 142ns, 0.428, 0.128, 26.4ns, 1.51, 1.12, 2.61us, 10.2us, 4.04us, 9.96us, 224us, 7.62ms, 98.6us, 1.88, 2.85, 1.1, 1.13, 60.2kB, 1.12, 1.18, 1, 1]
    - [4kB, 1.05, 1.65, 0.468, 0.715, 2.05, 0.136ns, 14.1ns, 76.5ns, 0.152, 0.362, 37.6ns, 1.49, 1.17, 2.59us, 7.68us, 2.92us, 13us, 52.3us, 3.83ms, 155us, 1.88, 2.59, 1.69, 0.453, 40.8kB, 1.48, 0.964, 1, 1]
    - [4kB, 0.946, 1.84, 0.587, 0.709, 2.85, 0.106ns, 5.93ns, 47.2ns, 0.172, 0.403, 23.7ns, 1.6, 1.23, 2.44us, 7.24us, 3.16us, 16.8us, 98.1us, 1.09ms, 50.2us, 1.45, 1.78, 1.75, 1.23, 62.9kB, 1.98, 0.55, 1, 1]
    - [34.3kB, 1.04, 1.68, 0.484, 0.756, 1.61, 0.195ns, 12.5ns, 102ns, 0.354, 0.492, 32.8ns, 1.66, 1.1, 2.92us, 12.1us, 3.97us, 14.6us, 635us, 1.31ms, 33.2us, 1.69, 1.65, 1.36, 0.897, 43kB, 1.57, 0.88, 1, 1]
    - [4kB, 1.01, 1.73, 0.421, 0.686, 1.57, 0.145ns, 6.64ns, 85ns, 0.126, 0.323, 18.1ns, 1.62, 1.32, 2.96us, 9.04us, 4.81us, 12.3us, 4.86ms, 6.29ms, 43.1us, 1.73, 2.44, 1.52, 1.35, 56.7kB, 1.45, 0.682, 1, 1]
    - [4kB, 1.09, 1.7, 0.472, 0.716, 2.26, 0.149ns, 17.4ns, 149ns, 0.694, 0.652, 40ns, 1.56, 1.08, 2.33us, 8.19us, 3.04us, 10.4us, 26.9us, 17ms, 81.9us, 1.84, 2.64, 1.53, 0.65, 50.7kB, 1.78, 0.663, 1, 1]
    - [4kB, 1, 1.74, 0.573, 0.739, 2.61, 0.146ns, 2.92ns, 112ns, 0.587, 0.74, 42.2ns, 1.68, 1.14, 2.58us, 12.6us, 7.38us, 13.1us, 1.49ms, 696us, 13.1us, 1.59, 3.59, 1.33, 1.48, 67.2kB, 0.801, 0.756, 1, 1]
    - [4kB, 0.967, 1.73, 0.429, 0.65, 1.37, 0.123ns, 5.3ns, 23.1ns, 0.294, 0.861, 19.6ns, 1.6, 1.2, 2.18us, 6.5us, 3.45us, 11.7us, 295us, 3.31ms, 58.7us, 1.73, 2.54, 1.32, 1.64, 36.7kB, 1.61, 0.75, 1, 1]
    - [146kB, 0.877, 1.86, 0.69, 0.743, 3.59, 0.155ns, 9.79ns, 62.2ns, 0.195, 0.402, 20.3ns, 1.61, 1.61, 3.31us, 8.32us, 5.09us, 18.4us, 129us, 4.47ms, 10.2us, 1.58, 3.27, 1.19, 1.84, 35.1kB, 0.909, 1.07, 1, 1]
    - [4kB, 0.931, 1.78, 0.516, 0.727, 1.78, 0.158ns, 5.79ns, 73.3ns, 0.0661, 0.333, 21.8ns, 1.54, 1.13, 2.33us, 10.2us, 4.42us, 16us, 37.6us, 1.81ms, 16us, 1.52, 4.33, 1.32, 0.525, 53.6kB, 0.809, 1.11, 1, 1]
    - [9.79kB, 0.995, 1.88, 0.472, 0.715, 1.85, 0.149ns, 9.12ns, 66.2ns, 0.222, 0.506, 48.2ns, 1.66, 1.35, 2.47us, 11.9us, 6.02us, 11.9us, 836us, 888us, 210us, 1.65, 1.55, 1.31, 0.965, 49.8kB, 1.73, 0.401, 1, 1]
    - [829kB, 1, 1.77, 0.482, 0.729, 1.59, 0.135ns, 7.68ns, 199ns, 0.525, 0.475, 18.8ns, 1.56, 1.58, 3.19us, 11.4us, 6.34us, 11.1us, 2.08ms, 2.12ms, 69us, 1.54, 1.89, 1.37, 0.771, 83.9kB, 1.37, 0.709, 1, 1]
    - [5.43kB, 1.03, 1.61, 0.519, 0.724, 1.66, 0.123ns, 5.13ns, 111ns, 0.374, 0.256, 20.4ns, 1.57, 1.06, 2.59us, 9.71us, 3.69us, 15.8us, 171us, 2.84ms, 29.2us, 1.8, 2.74, 1.17, 1.04, 52.2kB, 1.44, 0.913, 1, 1]
    - [1.76MB, 0.982, 1.82, 0.547, 0.739, 2.79, 0.173ns, 4.64ns, 271ns, 0.311, 0.279, 28.6ns, 1.53, 1.32, 2.92us, 4.53us, 2.55us, 15.9us, 1.1ms, 5.27ms, 37.6us, 1.67, 5.37, 1.21, 0.364, 28.9kB, 0.897, 1.13, 1, 1]
    - [4kB, 0.915, 1.79, 0.586, 0.716, 3.57, 0.139ns, 7.15ns, 110ns, 0.0968, 0.22, 20.8ns, 1.72, 1.13, 3us, 11.1us, 6.51us, 16.1us, 20.9us, 9.47ms, 333us, 1.56, 2.1, 1.44, 2.1, 66kB, 1.07, 0.834, 1, 1]
    - [4kB, 1.03, 1.8, 0.506, 0.708, 1.88, 0.121ns, 11.1ns, 160ns, 0.483, 0.503, 23.1ns, 1.46, 1.3, 2.65us, 11.8us, 5.87us, 9.31us, 8.36ms, 2.46ms, 22.2us, 1.59, 2.1, 1.37, 0.711, 87.9kB, 1.27, 0.76, 1, 1]
