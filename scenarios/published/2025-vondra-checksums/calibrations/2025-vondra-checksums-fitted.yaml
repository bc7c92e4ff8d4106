# Written by pgcontend learn.
calibration:
  machine: azure-96
  model: 4
  evidence: "b2dff0aa6ab4cb08"
  rows: 10
  misfit: 2.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 32, simulated: 759897.3, observed: 752464.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 64, simulated: 1024876, observed: 1062150, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 96, simulated: 566264.3, observed: 572205.4, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 128, simulated: 569619.2, observed: 568579.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 160, simulated: 550164.5, observed: 561360.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 32, simulated: 765108.8, observed: 753484.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 64, simulated: 1039292, observed: 1083753, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 96, simulated: 1831984, observed: 1862008, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 128, simulated: 1819635, observed: 1826484, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 160, simulated: 1823772, observed: 1818400, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
  domain:
    cpus: [96]
    base: [pg17]
    workload: [empty-index-probe.sql]
    protocol: [prepared]
    clients: [32, 160]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 87ns, 0.327, 0.139, 1.46, 1.17, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.28, 21.6ns, 1.88us, 6.27us, 1.89, 0.941]
    - [4kB, 1.1, 1.74, 0.436, 0.35, 0.574, 0.036ns, 5.17ns, 84.3ns, 0.404, 0.174, 1.35, 1.45, 2.45us, 10.7us, 595us, 12.2ms, 13.1us, 1.62, 0.456, 1, 0.771, 46.4kB, 1.04, 35.3ns, 4.31us, 5.08us, 2.3, 1.04]
    - [4kB, 1.04, 1.63, 0.501, 0.414, 0.557, 0.053ns, 4.41ns, 61.9ns, 0.36, 0.192, 1.44, 1.27, 2.83us, 24us, 2.37ms, 2.45ms, 25.5us, 1.71, 5.73, 1.16, 1.64, 49.5kB, 1.56, 33.4ns, 1.84us, 5.51us, 2.15, 0.871]
    - [21.5kB, 1.13, 1.65, 0.429, 0.397, 0.299, 0.0612ns, 9.74ns, 52.4ns, 0.364, 0.131, 1.5, 1.34, 3us, 20.1us, 113us, 6.25ms, 333us, 1.66, 0.845, 1.34, 1.23, 48.8kB, 1.8, 15.8ns, 3.42us, 5.32us, 1.71, 0.938]
    - [72.4kB, 1.11, 1.7, 0.568, 0.524, 1.93, 0.0819ns, 21.6ns, 55.5ns, 0.314, 0.131, 1.46, 1.2, 2.4us, 18.9us, 297us, 5.25ms, 210us, 1.8, 0.406, 1.12, 0.65, 40.2kB, 0.9, 19.4ns, 1.16us, 6.21us, 2.28, 0.884]
    - [311kB, 1.08, 1.72, 0.446, 0.369, 0.538, 0.0595ns, 8.39ns, 108ns, 0.321, 0.128, 1.47, 1.05, 2.6us, 16.5us, 374us, 510us, 6.98us, 1.57, 4.32, 1.33, 3.2, 43.3kB, 0.624, 23.8ns, 3.84us, 8.99us, 2.5, 0.855]
    - [4kB, 1.22, 1.6, 0.406, 0.367, 0.534, 0.0454ns, 13.6ns, 104ns, 0.264, 0.16, 1.49, 1.06, 2.62us, 14us, 64.7us, 1.31ms, 69us, 1.61, 2.04, 1.46, 2.49, 40.6kB, 2.04, 20ns, 1.38us, 7.53us, 1.53, 0.87]
    - [4kB, 1.09, 1.78, 0.525, 0.466, 1.25, 0.051ns, 5.97ns, 40.1ns, 0.265, 0.0959, 1.48, 1.18, 2.62us, 10.6us, 47us, 3.29ms, 81.9us, 1.61, 0.677, 1.25, 0.364, 32.1kB, 2.4, 19.8ns, 3us, 4.28us, 1.35, 1.08]
    - [38.5kB, 1.2, 1.62, 0.446, 0.47, 0.486, 0.0781ns, 12.3ns, 138ns, 0.354, 0.162, 1.49, 1.48, 2.33us, 30us, 955us, 315us, 121us, 1.74, 0.754, 1.21, 1.13, 35.9kB, 1.42, 22.8ns, 1.13us, 4.19us, 1.64, 1.01]
    - [4kB, 1.16, 1.69, 0.389, 0.348, 0.333, 0.0517ns, 7.41ns, 104ns, 0.166, 0.151, 1.35, 1.29, 2.82us, 27.9us, 235us, 1.55ms, 33.2us, 1.85, 3.65, 1.23, 1.48, 44.7kB, 1.79, 30.9ns, 2.52us, 5.88us, 1.6, 0.967]
    - [4kB, 1.25, 1.65, 0.419, 0.398, 0.782, 0.0556ns, 15.4ns, 156ns, 0.573, 0.211, 1.53, 1.15, 2.23us, 8.96us, 87.5us, 888us, 29.2us, 1.55, 5.98, 1.39, 2.1, 36.5kB, 1.52, 24.9ns, 2.89us, 7.98us, 1.52, 0.93]
    - [4.23kB, 1.17, 1.68, 0.488, 0.451, 0.988, 0.059ns, 3.27ns, 138ns, 0.475, 0.161, 1.57, 1.57, 2.45us, 17.7us, 1.69ms, 16.9ms, 37.6us, 1.78, 0.53, 1.09, 0.711, 43.9kB, 1.13, 24.4ns, 1.41us, 4.46us, 1.93, 0.928]
    - [4kB, 1.11, 1.65, 0.415, 0.353, 0.277, 0.0552ns, 6.02ns, 19ns, 0.276, 0.24, 1.4, 1.11, 2.47us, 4.71us, 32.8us, 4.46ms, 16us, 1.71, 1.74, 1.34, 1.35, 39.3kB, 1.01, 30.1ns, 435ns, 7.32us, 2.3, 1]
    - [143kB, 1.01, 1.8, 0.6, 0.536, 1.74, 0.0758ns, 12.8ns, 83ns, 0.197, 0.115, 1.43, 1.21, 3.04us, 60.1us, 145us, 2.84ms, 58.7us, 1.59, 2.51, 0.995, 0.897, 40.6kB, 1.04, 21.3ns, 313ns, 5.78us, 2.36, 0.946]
    - [4kB, 1.07, 1.73, 0.46, 0.425, 0.409, 0.0623ns, 7.05ns, 113ns, 0.0979, 0.118, 1.44, 1.07, 2.45us, 6.22us, 475us, 1.09ms, 50.2us, 1.56, 0.918, 1.12, 0.453, 51.6kB, 1.21, 14.9ns, 2.41us, 8.26us, 1.88, 1.01]
    - [12.3kB, 1.14, 1.83, 0.453, 0.469, 0.659, 0.0704ns, 9.81ns, 76.1ns, 0.256, 0.126, 1.61, 1.36, 2.72us, 10.4us, 3.69ms, 7.58ms, 22.2us, 1.73, 0.602, 1.46, 0.965, 29.9kB, 1.17, 18.7ns, 647ns, 8.07us, 1.57, 0.911]
    - [741kB, 1.13, 1.73, 0.482, 0.485, 0.626, 0.0624ns, 7.74ns, 83.6ns, 0.464, 0.129, 1.43, 1.11, 2.92us, 41.5us, 1.24ms, 2.11ms, 19us, 1.77, 1.05, 1.26, 0.525, 37.6kB, 1.62, 16.3ns, 10.6us, 7.89us, 1.61, 0.91]
    - [7.15kB, 1.19, 1.56, 0.437, 0.372, 0.381, 0.0434ns, 4.69ns, 129ns, 0.389, 0.102, 1.39, 1.13, 2.27us, 16.5us, 187us, 696us, 155us, 1.66, 1.47, 1.21, 1.84, 47.3kB, 0.797, 23ns, 2.84us, 8.12us, 2.18, 0.922]
    - [1.65MB, 1.11, 1.75, 0.542, 0.572, 1.71, 0.0905ns, 5.15ns, 138ns, 0.254, 0.11, 1.54, 1.08, 2.81us, 29.5us, 22.5us, 3.82ms, 98.6us, 1.67, 3, 1.19, 1.04, 44.1kB, 0.969, 13.7ns, 737ns, 10.8us, 1.65, 0.904]
    - [4kB, 1.06, 1.72, 0.507, 0.435, 1.33, 0.0535ns, 9.9ns, 164ns, 0.129, 0.135, 1.4, 1.71, 2.62us, 36.3us, 743us, 9.42ms, 43.1us, 1.46, 5.03, 1.57, 0.833, 34.8kB, 1.55, 32.5ns, 1.23us, 1.46us, 2.12, 0.94]
    - [4kB, 1.17, 1.76, 0.453, 0.414, 0.587, 0.0532ns, 9.14ns, 115ns, 0.445, 0.107, 1.49, 1.03, 2.58us, 18.1us, 6.85ms, 1.81ms, 10.2us, 1.89, 1.25, 1.16, 0.589, 43.3kB, 1.25, 17ns, 7.59us, 8.14us, 1.99, 0.913]
