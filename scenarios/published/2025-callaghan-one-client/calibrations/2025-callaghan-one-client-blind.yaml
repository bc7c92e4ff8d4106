# Written by pgcontend learn.
calibration:
  machine: ryzen-7
  model: 4
  on: pg12
  evidence: "77a54a09ddd7536f"
  rows: 4
  misfit: 10.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg12, clients: 1, simulated: 16787.49, observed: 14188, load: {workload: insert-with-key.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 25959.34, observed: 25946, load: {workload: point-query.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 16556.72, observed: 16392, load: {workload: update-nonindex.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
    - {design: pg12, clients: 1, simulated: 16631.72, observed: 19031, load: {workload: update-one.sql, protocol: prepared, synchronous_commit: off, "tables.sbtest:table.rows": 50000000, "tables.sbtest:table.row_bytes": 190, "tables.sbtest:table.indexes": 2, "tables.sbtest:table.key": id, "tables.sbtest:table.serial": on, client_location: loopback}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg12, release_factor.pg13, release_factor.pg14, release_factor.pg15, release_factor.pg16, release_factor.pg17, release_factor.pg18]
  ensemble:  # the best set first
    - [4.89kB, 1.05, 1.6, 0.524, 0.714, 1.16, 0.0988ns, 8.05ns, 67.6ns, 0.354, 27.8ns, 1.64, 1.27, 2.62us, 2.95us, 2.51us, 10.5us, 466us, 2.67ms, 40us, 1.68, 2.76, 1.33, 1, 72.2kB, 1.52, 0.978, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.07, 1.63, 0.468, 0.714, 0.941, 0.117ns, 19.3ns, 107ns, 0.449, 18.7ns, 1.51, 1.15, 2.3us, 3.75us, 280ns, 8.98us, 3.06ms, 2.39ms, 105us, 1.75, 2.23, 1.41, 1.23, 55.3kB, 1.98, 1.28, 1, 1, 1, 1, 1, 1, 1]
    - [41.7kB, 1.03, 1.53, 0.479, 0.683, 0.714, 0.0948ns, 6.68ns, 24.5ns, 0.178, 26.9ns, 1.75, 1.26, 2.81us, 1.59us, 831ns, 7.97us, 240us, 8.7ms, 45.4us, 1.76, 4.23, 1.27, 2.1, 84.4kB, 1.33, 1.25, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.02, 1.56, 0.552, 0.739, 1.06, 0.123ns, 4.12ns, 51.1ns, 0.671, 36.6ns, 1.62, 1.5, 2.64us, 1.21us, 585ns, 10.9us, 1.66ms, 1.9ms, 8.12us, 1.75, 4.21, 1.27, 0.731, 85.8kB, 1.09, 1.21, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1, 1.55, 0.461, 0.663, 0.832, 0.088ns, 11.4ns, 15.8ns, 0.382, 21.2ns, 1.71, 1.29, 2.58us, 6.27us, 5.66us, 11.8us, 120us, 3.75ms, 77.2us, 1.63, 3.15, 1.45, 0.942, 78.3kB, 1.06, 0.882, 1, 1, 1, 1, 1, 1, 1]
    - [17.1kB, 0.953, 1.58, 0.684, 0.734, 1.83, 0.0909ns, 8.57ns, 255ns, 0.207, 24ns, 1.68, 1.36, 2.91us, 1.8us, 310ns, 15.6us, 407us, 1.11ms, 18us, 1.46, 2.27, 1.38, 1.7, 87.9kB, 2.31, 0.826, 1, 1, 1, 1, 1, 1, 1]
    - [112kB, 1.13, 1.6, 0.429, 0.698, 0.79, 0.117ns, 6.66ns, 41.1ns, 0.527, 39.9ns, 1.64, 1.13, 2.44us, 422ns, 5.96us, 8.06us, 320us, 783us, 23.3us, 1.59, 1.51, 1.19, 0.63, 77.6kB, 1.69, 0.681, 1, 1, 1, 1, 1, 1, 1]
    - [352kB, 1.16, 1.66, 0.509, 0.74, 1.48, 0.0998ns, 15.6ns, 33.8ns, 0.206, 31.4ns, 1.71, 1.33, 3.09us, 695ns, 1.77us, 9.34us, 1.15ms, 2.98ms, 13.1us, 1.8, 5.3, 1.08, 0.833, 52.6kB, 0.922, 1.45, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.06, 1.59, 0.499, 0.712, 0.823, 0.0853ns, 7.69ns, 61.4ns, 0.285, 54.1ns, 1.55, 1.42, 2.51us, 7.84us, 7.1us, 14.6us, 178us, 6.29ms, 29.2us, 1.69, 1.38, 1.52, 2.9, 103kB, 1.89, 0.364, 1, 1, 1, 1, 1, 1, 1]
    - [7.4kB, 1.09, 1.49, 0.524, 0.716, 0.861, 0.0892ns, 5.61ns, 85.2ns, 0.352, 17.2ns, 1.57, 1.23, 2.34us, 13.1us, 3.58us, 8.39us, 671us, 1.48ms, 278us, 1.91, 1.07, 1.37, 0.397, 65.4kB, 1.31, 1.25, 1, 1, 1, 1, 1, 1, 1]
    - [4kB, 1.1, 1.64, 0.515, 0.709, 1.09, 0.0892ns, 11ns, 165ns, 0.44, 28.4ns, 1.61, 1.1, 2.8us, 1.54us, 8.62us, 8.94us, 63.6us, 13.9ms, 36.1us, 1.63, 2.08, 1.33, 1.07, 50.4kB, 1.75, 0.258, 1, 1, 1, 1, 1, 1, 1]
