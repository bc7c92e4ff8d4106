# Written by pgcontend learn.
calibration:
  machine: epyc-9454p
  model: 4
  on: pg16
  evidence: "4b4a1109f8014f03"
  rows: 4
  misfit: 30.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg16, clients: 40, simulated: 324612.4, observed: 331335, spread: 2.00%, load: {workload: insert-with-key.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 1067559, observed: 1025114, spread: 3.00%, load: {workload: point-query.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 228460.4, observed: 214396, spread: 0.50%, load: {workload: update-nonindex.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
    - {design: pg16, clients: 40, simulated: 111604.3, observed: 61054, spread: 9.50%, load: {workload: update-one.sql, protocol: prepared, scale: 8, synchronous_commit: off, "tables.sbtest:table.rows": 10000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback, shared_buffers: 96GB}}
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
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, refetch_share, pause_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg12, release_factor.pg13, release_factor.pg14, release_factor.pg15, release_factor.pg16, release_factor.pg17, release_factor.pg18]
  ensemble:  # the best set first
    - [4kB, 0.991, 1.77, 0.515, 0.718, 2.14, 0.142ns, 7.76ns, 85.8ns, 0.338, 0.419, 25ns, 1.6, 1.25, 2.72us, 9.84us, 5.3us, 13.4us, 332us, 2.65ms, 40us, 1.66, 1.9, 1.33, 1, 52kB, 1.75, 0.636, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.962, 1.81, 0.486, 0.662, 2.31, 0.087ns, 4.93ns, 92.8ns, 0.456, 0.61, 16.6ns, 1.68, 1.2, 2.51us, 10.8us, 7.53us, 11.2us, 72.9us, 510us, 6.98us, 1.57, 1.93, 1.24, 2.49, 74.5kB, 1.92, 0.452, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.914, 1.7, 0.572, 0.728, 2.19, 0.142ns, 3.81ns, 42ns, 0.414, 0.555, 25.9ns, 1.63, 1.45, 2.91us, 12.8us, 8.24us, 14.3us, 493us, 12.3ms, 25.5us, 1.72, 2.31, 1.43, 3.2, 63.5kB, 1.08, 1.16, 1, 1, 1, 1, 1, 1, 1]
    - [18kB, 0.994, 1.71, 0.462, 0.708, 1.39, 0.15ns, 10ns, 50.3ns, 0.392, 0.255, 34ns, 1.65, 1.56, 2.85us, 6.46us, 4.69us, 19.9us, 377us, 1.55ms, 121us, 1.72, 2.2, 1.56, 0.589, 60.9kB, 1.38, 0.836, 1, 1, 1, 1, 1, 1, 1]
    - [68.6kB, 0.984, 1.76, 0.648, 0.769, 3.46, 0.188ns, 24.2ns, 33.4ns, 0.255, 0.391, 29ns, 1.59, 1.14, 2.79us, 11.9us, 7.59us, 18.3us, 3.05ms, 313us, 19us, 1.58, 2.04, 1.16, 0.833, 48.4kB, 1.6, 0.779, 1, 1, 1, 1, 1, 1, 1]
    - [335kB, 0.947, 1.77, 0.496, 0.681, 2.19, 0.147ns, 7.13ns, 142ns, 0.429, 0.127, 26.4ns, 1.51, 1.11, 2.63us, 10.7us, 2.63us, 9.96us, 224us, 7.62ms, 98.6us, 1.87, 2.47, 1.09, 1.13, 65.4kB, 1.52, 1.01, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.07, 1.65, 0.459, 0.717, 2.02, 0.137ns, 15.4ns, 75.7ns, 0.152, 0.361, 37.5ns, 1.49, 1.24, 2.63us, 8.51us, 4.72us, 12.5us, 52.3us, 3.83ms, 155us, 1.89, 1.88, 1.66, 0.453, 41kB, 1.93, 0.756, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.968, 1.84, 0.573, 0.71, 2.75, 0.107ns, 6.3ns, 46.5ns, 0.173, 0.406, 23.6ns, 1.6, 1.35, 2.48us, 6.81us, 3.85us, 16us, 98us, 1.09ms, 50.2us, 1.45, 1.44, 1.72, 1.23, 59kB, 2.35, 0.33, 1, 1, 1, 1, 1, 1, 1]
    - [34.4kB, 1.06, 1.69, 0.484, 0.76, 1.63, 0.195ns, 13.9ns, 101ns, 0.355, 0.491, 32.7ns, 1.66, 1.11, 2.96us, 11us, 1.25us, 14.3us, 635us, 1.31ms, 33.2us, 1.69, 2.03, 1.34, 0.897, 42.9kB, 2.05, 0.713, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.02, 1.74, 0.425, 0.689, 1.6, 0.145ns, 6.87ns, 84.7ns, 0.126, 0.322, 18.1ns, 1.63, 1.3, 2.98us, 9.72us, 6.06us, 12.2us, 4.86ms, 6.29ms, 43.1us, 1.73, 1.79, 1.5, 1.35, 55.8kB, 1.95, 0.471, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.1, 1.71, 0.469, 0.717, 2.25, 0.149ns, 19ns, 148ns, 0.694, 0.651, 39.9ns, 1.56, 1.09, 2.36us, 8.92us, 2.9us, 10.2us, 26.9us, 17ms, 81.9us, 1.84, 2.34, 1.5, 0.65, 54.4kB, 2.28, 0.42, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.03, 1.75, 0.559, 0.741, 2.59, 0.146ns, 3.34ns, 110ns, 0.588, 0.739, 42.1ns, 1.68, 1.29, 2.63us, 12us, 8.89us, 12.3us, 1.49ms, 696us, 13.1us, 1.59, 1.83, 1.29, 1.48, 53.3kB, 1.58, 0.601, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.974, 1.74, 0.429, 0.652, 1.37, 0.123ns, 5.64ns, 22.9ns, 0.294, 0.862, 19.6ns, 1.6, 1.22, 2.2us, 7.05us, 5.1us, 11.5us, 295us, 3.31ms, 58.7us, 1.73, 1.85, 1.3, 1.64, 32.1kB, 2.26, 0.547, 1, 1, 1, 1, 1, 1, 1]
    - [146kB, 0.891, 1.87, 0.684, 0.746, 3.58, 0.155ns, 12.1ns, 61.5ns, 0.195, 0.401, 20.3ns, 1.61, 1.69, 3.34us, 7.73us, 5.91us, 17.8us, 129us, 4.48ms, 10.2us, 1.58, 2.19, 1.18, 1.84, 30.9kB, 1.34, 0.983, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.937, 1.79, 0.52, 0.73, 1.83, 0.158ns, 6.43ns, 73.1ns, 0.0662, 0.33, 21.8ns, 1.54, 1.13, 2.35us, 10.3us, 6.2us, 15.7us, 37.6us, 1.82ms, 16us, 1.51, 3.45, 1.29, 0.525, 57kB, 1.19, 0.917, 1, 1, 1, 1, 1, 1, 1]
    - [9.81kB, 1.01, 1.89, 0.47, 0.716, 1.86, 0.149ns, 10.1ns, 65.7ns, 0.223, 0.505, 48.1ns, 1.66, 1.44, 2.5us, 14.9us, 8.59us, 11.6us, 836us, 889us, 210us, 1.65, 0.721, 1.28, 0.965, 33kB, 2.94, 0.295, 1, 1, 1, 1, 1, 1, 1]
    - [830kB, 1.01, 1.78, 0.487, 0.732, 1.64, 0.135ns, 8.28ns, 198ns, 0.525, 0.476, 18.8ns, 1.56, 1.61, 3.21us, 11.1us, 5.78us, 10.9us, 2.08ms, 2.12ms, 69us, 1.54, 1.21, 1.34, 0.771, 79.8kB, 2.02, 0.506, 1, 1, 1, 1, 1, 1, 1]
    - [5.44kB, 1.04, 1.62, 0.518, 0.727, 1.68, 0.124ns, 5.37ns, 111ns, 0.374, 0.255, 20.3ns, 1.57, 1.05, 2.62us, 9.82us, 3.05us, 15.5us, 171us, 2.84ms, 29.2us, 1.79, 2.55, 1.16, 1.04, 57.4kB, 1.9, 0.716, 1, 1, 1, 1, 1, 1, 1]
    - [1.76MB, 0.989, 1.83, 0.548, 0.742, 2.82, 0.173ns, 4.64ns, 270ns, 0.313, 0.277, 28.5ns, 1.53, 1.41, 2.95us, 5.26us, 4.41us, 15.7us, 1.1ms, 5.27ms, 37.6us, 1.67, 4.03, 1.19, 0.364, 31.5kB, 1.29, 0.934, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.933, 1.8, 0.577, 0.718, 3.54, 0.139ns, 8.33ns, 109ns, 0.0971, 0.218, 20.8ns, 1.72, 1.16, 3.04us, 12.6us, 8.94us, 15.4us, 20.9us, 9.48ms, 333us, 1.56, 1.18, 1.41, 2.1, 51kB, 1.9, 0.652, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.03, 1.81, 0.508, 0.711, 1.88, 0.121ns, 11.9ns, 160ns, 0.484, 0.501, 23.1ns, 1.47, 1.3, 2.66us, 13.4us, 7.75us, 9.27us, 8.36ms, 2.46ms, 22.2us, 1.59, 1.36, 1.35, 0.711, 86.6kB, 1.8, 0.612, 1, 1, 1, 1, 1, 1, 1]
