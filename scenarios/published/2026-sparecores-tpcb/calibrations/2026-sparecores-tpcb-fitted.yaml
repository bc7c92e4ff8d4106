# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 3
  evidence: "d65ad045f6710a51"
  rows: 18
  misfit: 7.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1388.495, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 37264.11, observed: 38144, load: {workload: tpcb-like, protocol: prepared, scale: 65, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 38353.62, observed: 38769, load: {workload: tpcb-like, protocol: prepared, scale: 65, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 38962.16, observed: 38374, load: {workload: tpcb-like, protocol: prepared, scale: 65, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1267.32, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 90, simulated: 11725.19, observed: 9665, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 12610.03, observed: 11272, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 12604.32, observed: 12796, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 12880.74, observed: 14561, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3600.74, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 125134.3, observed: 123267, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 111968.1, observed: 105752, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 101290.3, observed: 98803, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3588.672, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 90, simulated: 160332.5, observed: 177606, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 173569.2, observed: 182984, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 178734.5, observed: 181717, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 181887.1, observed: 181495, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 360]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, chase_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.18, 1.23, 0.55, 0.722, 0.568, 11.5ns, 63.3ns, 0.284, 0.244, 25.4ns, 1.59, 1.26, 11us, 403us, 8.94ms, 40us, 1.74, 0.965, 1.29, 0.59, 68.7kB, 1.25, 9.83us, 7.96us, 0.862, 0.956]
    - [4kB, 1.11, 1.27, 0.542, 0.664, 0.577, 3.84ns, 54ns, 0.387, 0.418, 33.1ns, 1.47, 1.64, 10.9us, 392us, 9.47ms, 210us, 1.53, 0.623, 1.04, 0.428, 67.6kB, 1.67, 6.2us, 5.6us, 0.857, 1.03]
    - [4kB, 1.06, 1.18, 0.649, 0.738, 0.582, 8.16ns, 55.2ns, 0.224, 0.475, 37.2ns, 1.62, 1.32, 15.9us, 408us, 9.45ms, 37.6us, 1.65, 0.882, 1.61, 0.517, 103kB, 1.24, 8.86us, 9.18us, 0.714, 0.775]
    - [12.2kB, 1.22, 1.2, 0.476, 0.712, 0.372, 11.1ns, 63.3ns, 0.158, 0.229, 19.4ns, 1.66, 1.41, 11us, 404us, 9.09ms, 98.6us, 2.03, 1.06, 1.28, 0.667, 81.3kB, 1.36, 11.9us, 6.09us, 1.03, 0.848]
    - [37.1kB, 1.2, 1.24, 0.694, 0.764, 1.21, 29.4ns, 80.9ns, 0.0628, 0.143, 31.8ns, 1.56, 1.31, 10.8us, 396us, 8.96ms, 81.9us, 2.04, 1.23, 1.1, 0.52, 44.4kB, 2.03, 8.69us, 3.48us, 1.52, 0.809]
    - [151kB, 1.17, 1.23, 0.469, 0.659, 0.444, 20.8ns, 61.8ns, 0.435, 0.409, 17ns, 1.65, 1.06, 8.47us, 397us, 8.99ms, 10.2us, 1.41, 0.937, 1.46, 0.678, 166kB, 1.27, 10.4us, 11.2us, 0.927, 0.722]
    - [4kB, 1.29, 1.17, 0.448, 0.704, 0.443, 5.15ns, 69.3ns, 0.128, 0.0479, 20.1ns, 1.68, 1.14, 9.79us, 388us, 8.93ms, 22.2us, 1.82, 0.693, 1.39, 0.702, 148kB, 1.52, 12us, 5.18us, 1.34, 1.17]
    - [4kB, 1.17, 1.3, 0.618, 0.722, 0.918, 5.94ns, 64.9ns, 0.236, 0.124, 28.7ns, 1.56, 1.21, 11.3us, 391us, 8.58ms, 50.2us, 1.86, 0.974, 1.21, 0.651, 25.9kB, 1.12, 12us, 7.13us, 1.17, 0.978]
    - [20.4kB, 1.2, 1.19, 0.522, 0.742, 0.409, 15.7ns, 67.6ns, 0.119, 0.133, 21.5ns, 1.64, 1.68, 9.2us, 406us, 9.24ms, 6.98us, 1.89, 0.98, 1.23, 0.542, 68.5kB, 1.09, 11.5us, 6.43us, 0.797, 1.09]
    - [4kB, 1.24, 1.22, 0.448, 0.701, 0.419, 7.92ns, 61.2ns, 0.356, 0.0687, 20.2ns, 1.51, 1.52, 10.3us, 402us, 8.98ms, 25.5us, 1.71, 1.81, 1.49, 0.594, 97.6kB, 0.927, 11.6us, 6.96us, 0.966, 1.11]
    - [4kB, 1.29, 1.2, 0.472, 0.707, 0.509, 14.9ns, 69.6ns, 0.171, 0.499, 26.1ns, 1.67, 1.42, 8.03us, 384us, 8.76ms, 16us, 1.72, 0.721, 1.42, 0.629, 110kB, 1.04, 10.7us, 5.46us, 1.27, 1.37]
    - [4kB, 1.23, 1.22, 0.498, 0.71, 0.48, 15ns, 52ns, 0.472, 0.6, 32.9ns, 1.7, 1.67, 9.7us, 402us, 9.42ms, 333us, 1.75, 0.873, 1.13, 0.466, 48.2kB, 2.03, 5.97us, 3.58us, 1.05, 1.07]
    - [4kB, 1.08, 1.21, 0.485, 0.628, 0.297, 13.1ns, 53.7ns, 0.0642, 0.349, 47.3ns, 1.59, 1.19, 11.7us, 362us, 8.49ms, 69us, 1.54, 1.45, 1.31, 0.619, 104kB, 0.847, 12us, 10.3us, 0.769, 1.16]
    - [70.6kB, 1.03, 1.34, 0.775, 0.75, 1.2, 22.4ns, 71.8ns, 0.123, 0.0913, 30.2ns, 1.52, 1.21, 18.7us, 437us, 8.61ms, 43.1us, 1.77, 0.719, 1.47, 0.49, 54.9kB, 1.81, 9.44us, 7.9us, 0.579, 0.914]
    - [4kB, 1.14, 1.26, 0.562, 0.734, 0.562, 7.71ns, 64.3ns, 0.287, 0.0432, 25.1ns, 1.58, 1.13, 10.2us, 367us, 8.89ms, 19us, 1.74, 0.753, 1.31, 0.533, 37.7kB, 2.21, 11.8us, 5.1us, 1.23, 0.832]
    - [7.29kB, 1.23, 1.35, 0.458, 0.707, 0.463, 11.8ns, 63.6ns, 0.198, 0.0984, 33ns, 1.73, 1.49, 10.7us, 385us, 9.74ms, 121us, 1.64, 1.47, 1.15, 0.828, 51.1kB, 1.2, 10.9us, 5.63us, 1.02, 1.19]
    - [377kB, 1.26, 1.24, 0.457, 0.714, 0.394, 3.84ns, 59.5ns, 0.479, 0.358, 24.4ns, 1.51, 1.33, 11.3us, 436us, 9.13ms, 33.2us, 1.61, 1.41, 1.26, 0.639, 34.5kB, 1.49, 7.34us, 6.39us, 0.847, 1.03]
    - [4.47kB, 1.28, 1.14, 0.514, 0.724, 0.419, 11.2ns, 56.8ns, 0.471, 0.205, 18.1ns, 1.51, 1.14, 6.73us, 427us, 8.92ms, 13.1us, 1.95, 0.973, 1.29, 0.519, 86.4kB, 1.26, 5.72us, 8.73us, 0.855, 1]
    - [1.17MB, 1.17, 1.29, 0.571, 0.732, 0.752, 18.2ns, 61.2ns, 0.571, 0.114, 17.6ns, 1.62, 1.15, 11.3us, 424us, 8.29ms, 58.7us, 1.84, 0.855, 1.39, 0.612, 68.3kB, 2.31, 7.28us, 3.25us, 1.29, 1.27]
    - [4kB, 1.11, 1.26, 0.647, 0.732, 1.07, 10.4ns, 70.4ns, 0.365, 0.0477, 20.8ns, 1.57, 1.56, 12.2us, 398us, 8.83ms, 155us, 1.74, 0.416, 1.58, 0.873, 72.9kB, 0.889, 11.3us, 9us, 0.891, 0.732]
    - [4kB, 1.19, 1.27, 0.525, 0.703, 0.462, 11.1ns, 61.1ns, 0.226, 0.324, 20.1ns, 1.56, 1.1, 9.93us, 415us, 9.86ms, 29.2us, 1.51, 2.31, 1.24, 0.547, 29.9kB, 2.07, 8.31us, 6.04us, 0.79, 1.08]
