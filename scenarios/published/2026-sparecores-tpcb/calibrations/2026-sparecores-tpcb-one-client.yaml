# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "d65ad045f6710a51"
  rows: 4
  misfit: 5.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1360.233, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1319.288, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3568.09, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3525.724, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.pg18]
  ensemble:  # the best set first
    - [4.97kB, 1.01, 1.63, 0.631, 0.761, 1.78, 0.155ns, 8.61ns, 59.3ns, 0.368, 27.2ns, 1.64, 1.26, 2.62us, 11.3us, 420us, 2.06ms, 40us, 1.67, 1.93, 1.36, 1, 74.7kB, 1.14, 3.07us, 2.15us, 1.32, 1]
    - [4kB, 0.976, 1.67, 0.574, 0.693, 1.62, 0.0683ns, 5.82ns, 63.2ns, 0.496, 42.7ns, 1.51, 1.43, 2.51us, 10.8us, 382us, 6.16ms, 13.1us, 1.6, 0.405, 1.14, 0.771, 88.9kB, 0.963, 9.52us, 7.66us, 0.956, 1]
    - [4kB, 0.928, 1.56, 0.687, 0.77, 1.36, 0.157ns, 4.56ns, 19.2ns, 0.448, 39.6ns, 1.65, 1.34, 2.98us, 14.5us, 428us, 1.69ms, 25.5us, 1.66, 4.96, 1.29, 1.64, 112kB, 1.01, 10.8us, 4.5us, 0.852, 1]
    - [29.2kB, 1.02, 1.58, 0.523, 0.735, 0.68, 0.158ns, 10.9ns, 28.1ns, 0.425, 18.6ns, 1.69, 1.39, 2.94us, 11.6us, 404us, 4.32ms, 333us, 1.67, 1.17, 1.49, 1.23, 81.2kB, 1.73, 1.43us, 1.82us, 0.939, 1]
    - [90.9kB, 1, 1.62, 0.902, 0.842, 5.67, 0.263ns, 20.7ns, 14.7ns, 0.293, 26ns, 1.66, 1.27, 2.43us, 12.4us, 390us, 3.48ms, 210us, 1.8, 0.401, 1.27, 0.65, 89.7kB, 0.848, 2.46us, 748ns, 1.79, 1]
    - [351kB, 0.967, 1.64, 0.573, 0.711, 1.35, 0.142ns, 8.23ns, 122ns, 0.464, 16ns, 1.67, 1.1, 2.35us, 11.7us, 406us, 530us, 6.98us, 1.65, 4.84, 1.49, 3.2, 77.2kB, 0.574, 4.02us, 5.74us, 1.26, 1]
    - [4kB, 1.11, 1.53, 0.546, 0.751, 1.89, 0.13ns, 15.6ns, 49.1ns, 0.17, 23.7ns, 1.71, 1.12, 2.59us, 9.06us, 436us, 1.38ms, 69us, 1.58, 2.54, 1.54, 2.49, 75.3kB, 1.85, 911ns, 267ns, 1.32, 1]
    - [4kB, 0.985, 1.7, 0.749, 0.768, 3.1, 0.116ns, 6.83ns, 23.9ns, 0.192, 24.4ns, 1.64, 1.25, 2.72us, 10.1us, 407us, 2.82ms, 81.9us, 1.59, 1.09, 1.38, 0.364, 49.1kB, 2.28, 4.04us, 2.2us, 0.865, 1]
    - [50.6kB, 1.09, 1.56, 0.591, 0.805, 1.35, 0.248ns, 14.1ns, 80.4ns, 0.381, 34.2ns, 1.66, 1.48, 2.36us, 12.2us, 428us, 329us, 121us, 1.73, 0.629, 1.35, 1.13, 63.7kB, 1.1, 2.35us, 308ns, 1.39, 1]
    - [4kB, 1.04, 1.6, 0.473, 0.711, 0.88, 0.135ns, 8.24ns, 55.6ns, 0.137, 20.8ns, 1.54, 1.33, 2.73us, 12.3us, 407us, 1.36ms, 33.2us, 1.82, 4.27, 1.38, 1.48, 73.4kB, 1.43, 4.39us, 1.24us, 1.04, 1]
    - [4kB, 1.14, 1.58, 0.581, 0.76, 2.85, 0.153ns, 18.3ns, 144ns, 0.769, 46.5ns, 1.71, 1.23, 2.23us, 7.62us, 431us, 932us, 29.2us, 1.57, 6, 1.47, 2.1, 68.6kB, 1.36, 1.46us, 1.72us, 0.903, 1]
    - [6.36kB, 1.05, 1.61, 0.736, 0.8, 3.36, 0.176ns, 4.06ns, 92.3ns, 0.643, 51ns, 1.73, 1.53, 2.61us, 10.4us, 401us, 7.8ms, 37.6us, 1.76, 0.405, 1.21, 0.711, 89.1kB, 0.914, 4.46us, 4.27us, 1.12, 1]
    - [4kB, 0.956, 1.65, 0.613, 0.771, 1.04, 0.187ns, 7.23ns, 43.3ns, 0.0678, 21.6ns, 1.61, 1.13, 2.45us, 9.39us, 418us, 985us, 50.2us, 1.53, 1.35, 1.25, 0.453, 100kB, 1.08, 1.33us, 3.72us, 1.42, 1]
    - [17.3kB, 1.02, 1.75, 0.58, 0.763, 1.48, 0.176ns, 10.9ns, 38.1ns, 0.252, 36ns, 1.76, 1.41, 2.83us, 8.97us, 441us, 3.92ms, 22.2us, 1.7, 0.414, 1.54, 0.965, 42.2kB, 0.878, 2.62us, 1.22us, 1.62, 1]
    - [10.4kB, 1.07, 1.5, 0.634, 0.769, 1.39, 0.131ns, 6.1ns, 105ns, 0.403, 17.6ns, 1.57, 1.2, 2.18us, 10.9us, 401us, 723us, 155us, 1.69, 2.79, 1.37, 1.84, 70.3kB, 0.742, 3.06us, 1.95us, 1.64, 1]
    - [4kB, 0.944, 1.66, 0.73, 0.77, 3.77, 0.147ns, 9.03ns, 71.5ns, 0.101, 19.3ns, 1.62, 1.65, 2.52us, 16.1us, 340us, 4.93ms, 43.1us, 1.44, 4.74, 1.69, 0.833, 86.9kB, 1.12, 8.1us, 1.78us, 0.939, 1]
