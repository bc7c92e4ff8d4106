# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "d65ad045f6710a51"
  rows: 18
  misfit: 7.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1389.461, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 37269.82, observed: 38144, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 38108.52, observed: 38769, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 38181.58, observed: 38374, load: {workload: tpcb-like, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1259.833, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 90, simulated: 11040.52, observed: 9665, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 180, simulated: 11704.26, observed: 11272, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 270, simulated: 12498.48, observed: 12796, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 360, simulated: 12174.89, observed: 14561, load: {workload: tpcb-like, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3529.522, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 124914.6, observed: 123267, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 114551.2, observed: 105752, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 105347, observed: 98803, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3515.819, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 90, simulated: 159741.4, observed: 177606, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 180, simulated: 174743.4, observed: 182984, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 270, simulated: 178577.7, observed: 181717, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 360, simulated: 174046.8, observed: 181495, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, client_location: loopback, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 360]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 67.4ns, 0.379, 0.331, 23.5ns, 1.58, 1.09, 2.6us, 10.7us, 389us, 9.39ms, 40us, 1.68, 0.936, 1.23, 1, 61.6kB, 0.853, 9.71us, 2.68us, 1.89, 0.954]
    - [4kB, 1.09, 1.74, 0.348, 0.62, 1.01, 0.0748ns, 5.88ns, 62.7ns, 0.503, 0.427, 15.9ns, 1.69, 1.05, 2.47us, 13us, 418us, 9.31ms, 19us, 1.47, 0.423, 1.15, 1.48, 56.6kB, 1.84, 9.2us, 3.62us, 1.39, 1.04]
    - [4kB, 1.06, 1.63, 0.457, 0.714, 1.44, 0.133ns, 4.85ns, 64ns, 0.456, 0.411, 24.4ns, 1.62, 1.11, 2.97us, 16.2us, 371us, 9.1ms, 50.2us, 1.81, 0.529, 1.33, 1.84, 79.4kB, 1.38, 8.93us, 829ns, 2.42, 1.02]
    - [18.8kB, 1.18, 1.66, 0.39, 0.714, 1.12, 0.15ns, 11.4ns, 62.5ns, 0.43, 0.245, 32.7ns, 1.62, 1.16, 2.82us, 9.05us, 396us, 9.95ms, 43.1us, 1.63, 2.79, 1.29, 1.23, 84.4kB, 0.585, 11.4us, 4.2us, 1.84, 1]
    - [62.9kB, 1.19, 1.7, 0.628, 0.81, 4.14, 0.196ns, 23.2ns, 68.2ns, 0.31, 0.309, 27.4ns, 1.55, 1.07, 2.54us, 9.84us, 403us, 9.32ms, 155us, 1.47, 0.622, 1.13, 1.64, 49.2kB, 0.815, 8.06us, 2.2us, 2.04, 0.97]
    - [279kB, 1.1, 1.71, 0.383, 0.661, 1.29, 0.137ns, 8.42ns, 72.3ns, 0.473, 0.112, 24.9ns, 1.5, 1.04, 2.48us, 12us, 354us, 8.57ms, 33.2us, 1.78, 0.943, 1.63, 0.965, 40.3kB, 0.771, 11.9us, 665ns, 2.69, 0.855]
    - [4kB, 1.31, 1.61, 0.48, 0.779, 3.24, 0.153ns, 19.4ns, 86.4ns, 0.186, 0.39, 36.5ns, 1.43, 1.11, 2.41us, 6.81us, 389us, 9.62ms, 16us, 1.79, 2.6, 1.55, 0.833, 79.9kB, 0.449, 8.54us, 5.41us, 1.83, 0.859]
    - [4kB, 1.11, 1.78, 0.454, 0.691, 1.71, 0.0992ns, 7.85ns, 58.7ns, 0.214, 0.314, 22.3ns, 1.59, 1.13, 2.43us, 8.97us, 394us, 9.82ms, 22.2us, 1.58, 1.64, 0.974, 0.453, 92.5kB, 1.1, 11.4us, 2.38us, 1.58, 1.04]
    - [33.6kB, 1.28, 1.64, 0.46, 0.797, 1.88, 0.206ns, 16.3ns, 73.9ns, 0.388, 0.381, 31.3ns, 1.61, 1.04, 2.64us, 10us, 367us, 11.3ms, 58.7us, 1.64, 1.03, 1.26, 0.589, 60.3kB, 0.646, 7.41us, 1.91us, 2.31, 1.11]
    - [4kB, 1.19, 1.68, 0.366, 0.696, 1.34, 0.144ns, 9.24ns, 75.5ns, 0.155, 0.266, 17.4ns, 1.6, 1.11, 2.85us, 9.58us, 388us, 9.55ms, 210us, 1.76, 1.68, 1.32, 0.771, 75.2kB, 0.855, 10.7us, 4.52us, 1.53, 0.915]
    - [4kB, 1.29, 1.63, 0.384, 0.711, 1.55, 0.143ns, 19.7ns, 66.4ns, 0.754, 0.523, 39.3ns, 1.55, 1.04, 2.14us, 7.4us, 393us, 9.32ms, 10.2us, 1.95, 2.79, 1.47, 0.897, 65.2kB, 0.703, 8.49us, 5.86us, 1.46, 0.806]
    - [4kB, 1.18, 1.66, 0.445, 0.722, 1.55, 0.134ns, 4.7ns, 59.8ns, 0.642, 0.429, 42.3ns, 1.67, 1.08, 2.46us, 12.9us, 442us, 9.53ms, 98.6us, 1.54, 0.58, 1.13, 2.1, 57.7kB, 1.4, 7.03us, 2.52us, 1.62, 0.965]
    - [4kB, 1.12, 1.66, 0.353, 0.642, 0.922, 0.116ns, 6.75ns, 51.9ns, 0.356, 0.536, 18.9ns, 1.58, 1.06, 2.16us, 8.24us, 424us, 8.66ms, 37.6us, 1.71, 1.17, 1.3, 0.525, 59.9kB, 0.844, 6.37us, 6.36us, 1.41, 0.966]
    - [128kB, 1.03, 1.81, 0.539, 0.726, 2.21, 0.144ns, 11.9ns, 66.7ns, 0.241, 0.288, 19.6ns, 1.6, 1.33, 3.38us, 11.9us, 365us, 9.24ms, 25.5us, 1.66, 0.449, 1.15, 1.35, 57.2kB, 1.22, 7.78us, 825ns, 2.3, 1.03]
    - [4kB, 1.13, 1.74, 0.455, 0.748, 1.65, 0.159ns, 7.7ns, 74.5ns, 0.0788, 0.188, 20.7ns, 1.51, 1.05, 2.26us, 11.7us, 376us, 9.61ms, 13.1us, 1.66, 0.448, 1.06, 2.49, 54.7kB, 0.514, 9.75us, 3.38us, 2.17, 1.03]
    - [10.7kB, 1.19, 1.83, 0.421, 0.734, 1.73, 0.151ns, 12.3ns, 73.1ns, 0.271, 0.363, 48.6ns, 1.63, 1.15, 2.46us, 13.8us, 415us, 9.31ms, 69us, 1.57, 3.52, 1.2, 0.364, 54.1kB, 0.719, 6.34us, 7.74us, 1.09, 0.898]
    - [677kB, 1.16, 1.71, 0.387, 0.715, 1.03, 0.127ns, 10.2ns, 69.9ns, 0.578, 0.401, 18.1ns, 1.55, 1.24, 3.1us, 12.2us, 380us, 9.06ms, 121us, 1.65, 2.41, 1.04, 0.711, 66.2kB, 0.769, 11.6us, 2.48us, 1.91, 0.932]
    - [6.28kB, 1.21, 1.54, 0.404, 0.708, 0.998, 0.115ns, 6.73ns, 51.9ns, 0.415, 0.16, 19.7ns, 1.56, 1.02, 2.34us, 9.35us, 371us, 9.75ms, 29.2us, 1.72, 1.61, 1.44, 1.04, 45.3kB, 0.962, 11.2us, 4.02us, 1.77, 0.924]
    - [1.61MB, 1.14, 1.76, 0.433, 0.724, 1.76, 0.163ns, 6.23ns, 83.5ns, 0.368, 0.233, 27.6ns, 1.52, 1.14, 2.81us, 7.29us, 396us, 9.18ms, 81.9us, 1.73, 1.3, 1.24, 3.2, 47kB, 0.568, 8.93us, 5.6us, 1.72, 0.932]
    - [4kB, 1.08, 1.75, 0.466, 0.706, 2.37, 0.131ns, 9.53ns, 84.9ns, 0.119, 0.162, 20.2ns, 1.71, 1.06, 2.91us, 13.5us, 391us, 9.25ms, 6.98us, 1.74, 2.98, 1.17, 0.65, 78.1kB, 1.53, 9.51us, 516ns, 2.4, 0.938]
    - [4kB, 1.22, 1.75, 0.429, 0.716, 1.49, 0.12ns, 13.8ns, 61.9ns, 0.531, 0.439, 21.5ns, 1.44, 1.15, 2.49us, 14.6us, 385us, 8.52ms, 333us, 1.71, 0.839, 1.11, 1.13, 54.7kB, 0.678, 11.7us, 2.76us, 1.88, 0.892]
