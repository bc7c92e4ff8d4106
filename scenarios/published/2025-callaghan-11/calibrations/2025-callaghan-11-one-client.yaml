# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  evidence: "fc86efa12f015339"
  rows: 8
  misfit: 13.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 19167.48, observed: 16083, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19948, observed: 17112, spread: 0.50%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.040721, observed: 1.063981, spread: 0.50%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 29532.05, observed: 28928, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 30139.41, observed: 30302, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.020566, observed: 1.047497, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 18743.13, observed: 18793, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19482.19, observed: 19431, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.039431, observed: 1.033949, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg10, clients: 1, simulated: 18959.93, observed: 23401, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, clients: 1, simulated: 19743.23, observed: 24226, spread: 0.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg11, over: pg10, clients: 1, simulated: 1.041314, observed: 1.035255, spread: 0.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg11, release_factor.pg10]
  ensemble:  # the best set first
    - [4kB, 0.99, 1.75, 0.522, 0.721, 2.22, 0.144ns, 7.61ns, 86.3ns, 0.338, 0.414, 25.2ns, 1.59, 1.14, 2.69us, 2.27us, 4.51us, 13.4us, 332us, 2.64ms, 40us, 1.67, 2.82, 1.34, 1, 53.1kB, 0.941, 1.01, 0.897, 1]
    - [4kB, 0.958, 1.79, 0.495, 0.666, 2.41, 0.0889ns, 4.85ns, 93.6ns, 0.455, 0.602, 16.7ns, 1.67, 1.1, 2.47us, 3.24us, 7.82us, 11.3us, 72.9us, 510us, 6.98us, 1.58, 4.39, 1.25, 2.49, 78kB, 0.792, 0.545, 0.922, 1]
    - [4kB, 0.915, 1.68, 0.578, 0.731, 2.27, 0.144ns, 3.76ns, 42.3ns, 0.414, 0.546, 26.1ns, 1.62, 1.33, 2.89us, 8.37us, 4.24us, 14.2us, 493us, 12.3ms, 25.5us, 1.72, 3.18, 1.43, 3.2, 59.6kB, 0.564, 1.33, 0.903, 1]
    - [18kB, 0.994, 1.7, 0.465, 0.711, 1.43, 0.153ns, 9.85ns, 50.7ns, 0.391, 0.248, 34.2ns, 1.64, 1.33, 2.81us, 1.3us, 5.52us, 19.8us, 377us, 1.55ms, 121us, 1.72, 3.58, 1.57, 0.589, 64.2kB, 0.606, 1.03, 0.929, 1]
    - [68.4kB, 0.98, 1.75, 0.662, 0.774, 3.62, 0.192ns, 23.8ns, 33.7ns, 0.254, 0.386, 29.3ns, 1.58, 1.09, 2.75us, 2.17us, 6.47us, 18.5us, 3.05ms, 313us, 19us, 1.58, 4.29, 1.17, 0.833, 49.7kB, 0.679, 1.06, 0.907, 1]
    - [335kB, 0.949, 1.76, 0.5, 0.684, 2.25, 0.149ns, 7.02ns, 143ns, 0.429, 0.123, 26.6ns, 1.5, 1.08, 2.61us, 3.56us, 3.39us, 9.85us, 224us, 7.61ms, 98.6us, 1.87, 2.2, 1.09, 1.13, 63.1kB, 1, 1.38, 0.839, 1]
    - [4kB, 1.07, 1.64, 0.465, 0.72, 2.1, 0.139ns, 15.1ns, 76.1ns, 0.153, 0.358, 37.8ns, 1.48, 1.15, 2.6us, 766ns, 3.04us, 12.4us, 52.3us, 3.83ms, 155us, 1.89, 2.39, 1.67, 0.453, 43.4kB, 1.16, 1.19, 0.893, 1]
    - [4kB, 0.967, 1.83, 0.582, 0.714, 2.88, 0.109ns, 6.2ns, 46.8ns, 0.174, 0.401, 23.8ns, 1.59, 1.22, 2.46us, 649ns, 4.74us, 15.9us, 98us, 1.09ms, 50.2us, 1.46, 1.88, 1.73, 1.23, 68.5kB, 1.32, 0.7, 0.938, 1]
    - [34.3kB, 1.06, 1.68, 0.49, 0.763, 1.69, 0.199ns, 13.7ns, 101ns, 0.355, 0.484, 32.9ns, 1.65, 1.07, 2.93us, 3.92us, 1.71us, 14.2us, 634us, 1.31ms, 33.2us, 1.69, 1.31, 1.34, 0.897, 41.1kB, 1.51, 1.35, 0.981, 1]
    - [4kB, 1.02, 1.73, 0.43, 0.693, 1.66, 0.147ns, 6.78ns, 85.2ns, 0.127, 0.318, 18.2ns, 1.61, 1.22, 2.95us, 1.82us, 3.76us, 12.1us, 4.85ms, 6.29ms, 43.1us, 1.73, 2.41, 1.51, 1.35, 57.6kB, 1.23, 0.928, 0.889, 1]
    - [4kB, 1.1, 1.69, 0.474, 0.721, 2.35, 0.152ns, 18.7ns, 149ns, 0.695, 0.646, 40.2ns, 1.55, 1.06, 2.33us, 738ns, 3.06us, 10.1us, 26.9us, 17ms, 81.9us, 1.84, 2.25, 1.51, 0.65, 56.4kB, 1.59, 0.953, 0.887, 1]
    - [4kB, 1.02, 1.73, 0.569, 0.745, 2.69, 0.149ns, 3.29ns, 111ns, 0.588, 0.733, 42.4ns, 1.67, 1.13, 2.59us, 5.15us, 7.6us, 12.4us, 1.49ms, 696us, 13.1us, 1.6, 4.98, 1.31, 1.48, 54kB, 0.559, 0.564, 0.874, 1]
    - [4kB, 0.974, 1.72, 0.434, 0.655, 1.42, 0.126ns, 5.57ns, 23ns, 0.295, 0.859, 19.7ns, 1.59, 1.13, 2.17us, 506ns, 6.83us, 11.4us, 295us, 3.31ms, 58.7us, 1.73, 2.62, 1.31, 1.64, 37.1kB, 1.14, 0.736, 0.918, 1]
    - [145kB, 0.89, 1.85, 0.692, 0.749, 3.71, 0.158ns, 11.9ns, 62ns, 0.195, 0.395, 20.3ns, 1.6, 1.59, 3.32us, 1.65us, 2.3us, 17.7us, 129us, 4.47ms, 10.2us, 1.59, 4.44, 1.18, 1.84, 31.2kB, 0.733, 1.14, 0.945, 1]
    - [4kB, 0.94, 1.78, 0.523, 0.733, 1.89, 0.16ns, 6.37ns, 73.4ns, 0.0662, 0.325, 21.9ns, 1.53, 1.09, 2.33us, 3.55us, 3.4us, 15.5us, 37.6us, 1.81ms, 16us, 1.52, 3.65, 1.3, 0.525, 52.6kB, 0.724, 1.32, 0.923, 1]
    - [9.78kB, 1, 1.87, 0.482, 0.721, 1.96, 0.152ns, 9.86ns, 66.3ns, 0.223, 0.496, 48.4ns, 1.65, 1.32, 2.48us, 8.88us, 6.74us, 11.7us, 835us, 888us, 210us, 1.65, 1.33, 1.3, 0.965, 35.9kB, 1.51, 0.418, 0.867, 1]
    - [829kB, 1.01, 1.76, 0.495, 0.736, 1.71, 0.138ns, 8.11ns, 200ns, 0.525, 0.468, 18.9ns, 1.55, 1.49, 3.18us, 5.55us, 3.33us, 10.9us, 2.07ms, 2.12ms, 69us, 1.54, 2.39, 1.35, 0.771, 80.6kB, 1.17, 0.964, 0.881, 1]
    - [5.43kB, 1.04, 1.6, 0.522, 0.73, 1.74, 0.126ns, 5.31ns, 111ns, 0.375, 0.248, 20.4ns, 1.56, 1.03, 2.6us, 1.64us, 3.42us, 15.3us, 171us, 2.84ms, 29.2us, 1.8, 2.73, 1.16, 1.04, 56.4kB, 1.28, 1.24, 0.905, 1]
    - [1.76MB, 0.988, 1.81, 0.555, 0.745, 2.93, 0.176ns, 4.57ns, 271ns, 0.313, 0.273, 28.7ns, 1.52, 1.27, 2.92us, 336ns, 4.72us, 15.6us, 1.1ms, 5.26ms, 37.6us, 1.67, 5.21, 1.2, 0.364, 32.7kB, 0.735, 1.05, 0.88, 1]
    - [4kB, 0.929, 1.79, 0.588, 0.722, 3.69, 0.141ns, 8.15ns, 110ns, 0.097, 0.211, 20.9ns, 1.71, 1.11, 3us, 4.53us, 7.98us, 15.5us, 20.9us, 9.47ms, 333us, 1.57, 2.48, 1.43, 2.1, 55.1kB, 0.683, 0.869, 0.874, 1]
    - [4kB, 1.03, 1.79, 0.513, 0.714, 1.93, 0.123ns, 11.7ns, 160ns, 0.484, 0.495, 23.2ns, 1.46, 1.23, 2.64us, 10.8us, 6.45us, 9.16us, 8.36ms, 2.46ms, 22.2us, 1.6, 1.29, 1.36, 0.711, 79.6kB, 0.97, 1, 0.815, 1]
