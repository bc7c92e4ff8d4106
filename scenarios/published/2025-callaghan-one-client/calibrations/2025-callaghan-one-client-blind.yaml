# Written by pgcontend learn.
calibration:
  machine: ryzen-7
  model: 4
  on: pg12
  evidence: "77a54a09ddd7536f"
  rows: 4
  misfit: 10.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg12, clients: 1, simulated: 16694.19, observed: 14188, load: {workload: insert-with-key.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 25948.52, observed: 25946, load: {workload: point-query.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 16629.02, observed: 16392, load: {workload: update-nonindex.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 16708.29, observed: 19031, load: {workload: update-one.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
  domain:
    cpus: [8]
    base: [pg12]
    workload: [insert-with-key.sql, point-query.sql, update-nonindex.sql, update-one.sql]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [off]
    client_location: [loopback]
    indexes: [2]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg12, release_factor.pg13, release_factor.pg14, release_factor.pg15, release_factor.pg16, release_factor.pg17, release_factor.pg18]
  ensemble:  # the best set first
    - [4kB, 0.991, 1.75, 0.522, 0.722, 2.29, 0.146ns, 9.27ns, 87ns, 0.332, 0.496, 26.2ns, 1.58, 1.15, 2.68us, 3.09us, 6.36us, 14us, 333us, 2.64ms, 40us, 1.65, 3.34, 1.32, 1, 67.1kB, 0.952, 1.02, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.962, 1.79, 0.494, 0.667, 2.47, 0.0907ns, 6.1ns, 94.2ns, 0.452, 0.694, 17ns, 1.66, 1.11, 2.46us, 4.18us, 13.9us, 11.8us, 72.4us, 509us, 6.98us, 1.56, 4.82, 1.23, 2.49, 88.2kB, 0.809, 0.551, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.923, 1.68, 0.573, 0.732, 2.35, 0.146ns, 4.82ns, 42.6ns, 0.41, 0.627, 27.1ns, 1.61, 1.36, 2.88us, 9.51us, 7.55us, 14.7us, 495us, 12.3ms, 25.5us, 1.7, 3.72, 1.41, 3.2, 76kB, 0.582, 1.35, 1, 1, 1, 1, 1, 1, 1]
    - [19.7kB, 0.995, 1.7, 0.467, 0.712, 1.49, 0.155ns, 10.9ns, 51.2ns, 0.388, 0.331, 35.2ns, 1.63, 1.35, 2.79us, 1.86us, 7.45us, 20.6us, 378us, 1.55ms, 121us, 1.7, 4.42, 1.55, 0.589, 81kB, 0.59, 1.04, 1, 1, 1, 1, 1, 1, 1]
    - [74.5kB, 0.981, 1.75, 0.66, 0.774, 3.7, 0.194ns, 21.6ns, 33.9ns, 0.25, 0.486, 30.1ns, 1.57, 1.1, 2.75us, 2.97us, 8.01us, 18.9us, 3.09ms, 313us, 19us, 1.56, 5.04, 1.15, 0.833, 65.8kB, 0.679, 1.04, 1, 1, 1, 1, 1, 1, 1]
    - [360kB, 0.954, 1.76, 0.498, 0.686, 2.33, 0.152ns, 8.37ns, 144ns, 0.425, 0.175, 27.6ns, 1.48, 1.09, 2.61us, 4.21us, 4.12us, 10.1us, 224us, 7.62ms, 98.6us, 1.86, 2.51, 1.08, 1.13, 77.6kB, 1.06, 1.38, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.07, 1.63, 0.47, 0.722, 2.18, 0.141ns, 15.9ns, 76.9ns, 0.15, 0.438, 38.8ns, 1.47, 1.18, 2.6us, 948ns, 5.83us, 13.1us, 51.9us, 3.83ms, 155us, 1.88, 2.44, 1.65, 0.453, 57.2kB, 1.2, 1.2, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.97, 1.82, 0.58, 0.715, 2.94, 0.111ns, 7.7ns, 47.1ns, 0.171, 0.479, 24.7ns, 1.58, 1.25, 2.45us, 821ns, 7.97us, 16.7us, 97.5us, 1.09ms, 50.2us, 1.44, 1.84, 1.71, 1.23, 79.8kB, 1.25, 0.749, 1, 1, 1, 1, 1, 1, 1]
    - [37.4kB, 1.05, 1.67, 0.495, 0.764, 1.76, 0.201ns, 14.9ns, 102ns, 0.352, 0.581, 34ns, 1.64, 1.08, 2.92us, 5.47us, 2.87us, 14.9us, 638us, 1.31ms, 33.2us, 1.67, 1.68, 1.32, 0.897, 54.6kB, 1.53, 1.36, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.01, 1.72, 0.433, 0.694, 1.73, 0.149ns, 8.5ns, 86ns, 0.124, 0.378, 18.5ns, 1.6, 1.25, 2.94us, 2.71us, 6.34us, 12.8us, 4.91ms, 6.29ms, 43.1us, 1.71, 2.74, 1.5, 1.35, 70.6kB, 1.29, 0.953, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.09, 1.69, 0.48, 0.722, 2.42, 0.153ns, 19.4ns, 150ns, 0.689, 0.763, 41.3ns, 1.54, 1.07, 2.34us, 879ns, 4.6us, 10.7us, 26.7us, 17ms, 81.9us, 1.83, 2.01, 1.49, 0.65, 65.9kB, 1.7, 0.94, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.02, 1.73, 0.57, 0.745, 2.76, 0.151ns, 4.76ns, 112ns, 0.582, 0.807, 43.7ns, 1.66, 1.14, 2.58us, 6.3us, 18.8us, 13.3us, 1.51ms, 695us, 13.1us, 1.58, 5.29, 1.29, 1.48, 63.8kB, 0.565, 0.605, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.976, 1.72, 0.435, 0.657, 1.47, 0.128ns, 6.7ns, 23.3ns, 0.289, 0.923, 20ns, 1.57, 1.14, 2.19us, 658ns, 9.68us, 12us, 295us, 3.31ms, 58.7us, 1.72, 2.69, 1.29, 1.64, 53kB, 1.08, 0.785, 1, 1, 1, 1, 1, 1, 1]
    - [158kB, 0.9, 1.85, 0.683, 0.75, 3.77, 0.16ns, 12.1ns, 62.2ns, 0.192, 0.488, 20.6ns, 1.59, 1.6, 3.28us, 2.27us, 5.09us, 17.9us, 128us, 4.47ms, 10.2us, 1.57, 4.96, 1.16, 1.84, 49.5kB, 0.734, 1.15, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.946, 1.78, 0.52, 0.734, 1.95, 0.163ns, 7.59ns, 73.9ns, 0.0654, 0.389, 22.8ns, 1.52, 1.11, 2.35us, 4.39us, 5.97us, 16us, 37.3us, 1.81ms, 16us, 1.5, 4.17, 1.27, 0.525, 66.7kB, 0.779, 1.32, 1, 1, 1, 1, 1, 1, 1]
    - [10.7kB, 1, 1.86, 0.483, 0.722, 2.01, 0.154ns, 11.7ns, 66.8ns, 0.219, 0.595, 49.2ns, 1.64, 1.33, 2.46us, 9.9us, 7.36us, 12.3us, 841us, 888us, 210us, 1.63, 1.15, 1.28, 0.965, 50.8kB, 1.41, 0.435, 1, 1, 1, 1, 1, 1, 1]
    - [873kB, 1.01, 1.76, 0.497, 0.737, 1.76, 0.139ns, 9.86ns, 201ns, 0.521, 0.558, 19.2ns, 1.54, 1.5, 3.15us, 6.82us, 6.54us, 11.5us, 2.1ms, 2.12ms, 69us, 1.52, 2.66, 1.33, 0.771, 92.3kB, 1.19, 0.991, 1, 1, 1, 1, 1, 1, 1]
    - [5.93kB, 1.04, 1.6, 0.526, 0.731, 1.81, 0.128ns, 6.71ns, 112ns, 0.371, 0.321, 20.8ns, 1.54, 1.04, 2.6us, 2.2us, 5.71us, 16.2us, 170us, 2.84ms, 29.2us, 1.79, 3.03, 1.15, 1.04, 68.9kB, 1.38, 1.25, 1, 1, 1, 1, 1, 1, 1]
    - [1.78MB, 0.988, 1.81, 0.556, 0.746, 3.01, 0.178ns, 6.12ns, 272ns, 0.307, 0.333, 29.8ns, 1.51, 1.31, 2.9us, 477ns, 8.14us, 16.6us, 1.1ms, 5.26ms, 37.6us, 1.66, 5.96, 1.18, 0.364, 45kB, 0.825, 1.04, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 0.936, 1.79, 0.583, 0.723, 3.76, 0.143ns, 9.34ns, 111ns, 0.0956, 0.304, 21.5ns, 1.7, 1.12, 2.99us, 5.67us, 9.87us, 15.8us, 20.8us, 9.48ms, 333us, 1.54, 2.49, 1.41, 2.1, 70.1kB, 0.625, 0.898, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.03, 1.79, 0.516, 0.715, 2, 0.125ns, 13.3ns, 162ns, 0.48, 0.596, 24.1ns, 1.44, 1.25, 2.62us, 11.4us, 7.97us, 9.69us, 8.41ms, 2.46ms, 22.2us, 1.57, 2.24, 1.33, 0.711, 90.5kB, 1.09, 1.04, 1, 1, 1, 1, 1, 1, 1]
