# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "d65ad045f6710a51"
  rows: 18
  misfit: 7.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1382.12, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 36865.61, observed: 38144, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 37452.72, observed: 38769, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 38803.13, observed: 38374, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1255.176, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 90, simulated: 11282.65, observed: 9665, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 12192.56, observed: 11272, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 12322.13, observed: 12796, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 12124.39, observed: 14561, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3514.527, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 117953.2, observed: 123267, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 108579.3, observed: 105752, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 106591.2, observed: 98803, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3490.771, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 90, simulated: 159355.5, observed: 177606, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 168529.5, observed: 182984, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 189610.4, observed: 181717, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 179969.7, observed: 181495, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 360]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 79ns, 0.322, 26.3ns, 1.57, 1.22, 2.34us, 9.67us, 402us, 9.42ms, 40us, 1.71, 1.15, 1.24, 1, 71kB, 1.38, 10.1us, 6.59us, 0.828, 0.991]
    - [17.7kB, 1.11, 1.54, 0.54, 0.739, 1.18, 0.105ns, 9.76ns, 72.7ns, 0.615, 18.6ns, 1.61, 1.27, 2.5us, 9.99us, 390us, 9.57ms, 333us, 1.72, 1.18, 1.32, 1.23, 76.6kB, 1.71, 8.22us, 3.17us, 0.972, 1.07]
    - [46.2kB, 1.09, 1.58, 0.819, 0.798, 6.05, 0.112ns, 18.1ns, 79.7ns, 0.394, 22.8ns, 1.6, 1.13, 2.13us, 10.9us, 404us, 9.85ms, 210us, 1.84, 0.428, 1.15, 0.65, 81.5kB, 0.936, 10.6us, 7.95us, 0.987, 1.04]
    - [4kB, 1.22, 1.48, 0.548, 0.751, 2.56, 0.0998ns, 14.4ns, 91ns, 0.464, 22.2ns, 1.64, 1.08, 2.31us, 7.44us, 413us, 9.08ms, 69us, 1.61, 2.48, 1.38, 2.49, 68.1kB, 2.06, 8.51us, 1.75us, 1.18, 1.01]
    - [4kB, 1.08, 1.65, 0.717, 0.752, 3.75, 0.0748ns, 6.75ns, 79.2ns, 0.379, 24ns, 1.56, 1.15, 2.38us, 8.65us, 392us, 9.73ms, 81.9us, 1.64, 0.743, 1.25, 0.364, 45.2kB, 2.14, 8.38us, 5.36us, 0.693, 0.891]
    - [27.7kB, 1.21, 1.51, 0.592, 0.794, 2.35, 0.123ns, 11.3ns, 85.7ns, 0.474, 27.6ns, 1.6, 1.4, 1.98us, 9.46us, 404us, 9.08ms, 121us, 1.78, 1.01, 1.24, 1.13, 58.5kB, 1.38, 10.4us, 6.01us, 0.783, 0.98]
    - [4kB, 1.14, 1.56, 0.503, 0.728, 1.43, 0.107ns, 6.83ns, 82.2ns, 0.362, 20.1ns, 1.46, 1.16, 2.27us, 10.2us, 392us, 9.58ms, 33.2us, 1.87, 2.79, 1.26, 1.48, 68.7kB, 1.85, 10.6us, 6.27us, 0.733, 0.859]
    - [4kB, 1.23, 1.53, 0.551, 0.75, 2.66, 0.11ns, 15.7ns, 87.1ns, 0.681, 37.3ns, 1.66, 1.1, 2.1us, 6.3us, 394us, 9.76ms, 29.2us, 1.59, 3.73, 1.33, 2.1, 63kB, 1.21, 9.53us, 9.4us, 0.821, 0.862]
    - [4kB, 1.1, 1.55, 0.513, 0.699, 1.05, 0.097ns, 6.17ns, 64.4ns, 0.749, 51.3ns, 1.49, 1.15, 2.24us, 6.89us, 377us, 9.54ms, 16us, 1.73, 2.95, 1.29, 1.35, 53.2kB, 1.59, 11.9us, 1.63us, 1.32, 1.01]
    - [79.1kB, 0.984, 1.67, 0.891, 0.785, 6.07, 0.0919ns, 9.74ns, 87.1ns, 0.493, 23.9ns, 1.53, 1.13, 2.67us, 16.1us, 400us, 9.34ms, 58.7us, 1.61, 4.74, 1.05, 0.897, 85.4kB, 1.23, 12us, 4.18us, 1.14, 1.07]
    - [4kB, 1.06, 1.6, 0.647, 0.766, 2.3, 0.0985ns, 6.57ns, 87.3ns, 0.441, 20.8ns, 1.54, 1.1, 2.06us, 7.78us, 412us, 9.34ms, 50.2us, 1.58, 1.77, 1.15, 0.453, 94.2kB, 1.92, 9.09us, 4.69us, 0.84, 0.961]
    - [11.6kB, 1.1, 1.7, 0.576, 0.751, 1.95, 0.102ns, 9.11ns, 78.8ns, 0.366, 29.9ns, 1.71, 1.16, 2.4us, 7.75us, 444us, 9.46ms, 22.2us, 1.74, 0.647, 1.37, 0.965, 39.7kB, 1.36, 10us, 8.65us, 0.807, 0.894]
    - [7.42kB, 1.19, 1.45, 0.629, 0.763, 2.14, 0.0878ns, 5.56ns, 81.6ns, 0.646, 17.8ns, 1.5, 1.14, 2.02us, 8.91us, 404us, 9.29ms, 155us, 1.72, 1.51, 1.25, 1.84, 65.8kB, 1.04, 10.4us, 9.12us, 0.803, 1.02]
    - [998kB, 1.09, 1.65, 0.695, 0.774, 4.41, 0.107ns, 4.93ns, 102ns, 0.437, 19.5ns, 1.61, 1.07, 2.44us, 10.4us, 367us, 9.05ms, 98.6us, 1.75, 0.694, 1.21, 1.04, 96.4kB, 0.959, 9.82us, 663ns, 2.42, 1.04]
    - [4kB, 1.02, 1.61, 0.709, 0.754, 4.12, 0.0941ns, 8.22ns, 95ns, 0.122, 19.4ns, 1.56, 1.34, 2.06us, 13.7us, 390us, 9.92ms, 43.1us, 1.48, 1.05, 1.5, 0.833, 79.6kB, 1.49, 10.3us, 8.87us, 0.531, 1.02]
