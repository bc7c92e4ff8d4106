# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "6a2356cff1bb75b1"
  rows: 2
  misfit: 13.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 25607.22, observed: 26658, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 1, simulated: 25391.47, observed: 21087, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, deep_wake_latency, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.pg18]
  ensemble:  # the best set first
    - [4.97kB, 1.01, 1.63, 0.632, 0.762, 1.78, 0.155ns, 8.61ns, 59.8ns, 0.368, 27.2ns, 1.64, 1.25, 2.63us, 11.3us, 481us, 2.06ms, 40us, 1.67, 1.21, 1.36, 1, 74.7kB, 1.12, 3.06us, 2.29us, 1.33, 1]
    - [4kB, 0.927, 1.56, 0.687, 0.77, 1.36, 0.157ns, 4.56ns, 19.4ns, 0.448, 39.6ns, 1.65, 1.34, 2.99us, 14.5us, 1.88ms, 1.93ms, 25.5us, 1.66, 5.78, 1.29, 1.64, 111kB, 1.35, 11us, 2.56us, 1.35, 1]
    - [29.2kB, 1.01, 1.58, 0.524, 0.735, 0.681, 0.159ns, 10.8ns, 28.3ns, 0.425, 18.6ns, 1.69, 1.37, 2.94us, 11.7us, 220us, 4.35ms, 333us, 1.67, 0.771, 1.48, 1.23, 81.4kB, 1.62, 1.45us, 1.95us, 0.874, 1]
    - [91kB, 1, 1.62, 0.901, 0.842, 5.63, 0.262ns, 20.7ns, 14.8ns, 0.293, 26ns, 1.66, 1.28, 2.43us, 12.4us, 446us, 3.75ms, 210us, 1.8, 0.402, 1.26, 0.65, 90.2kB, 0.731, 2.23us, 1.83us, 1.48, 1]
    - [351kB, 0.966, 1.64, 0.573, 0.711, 1.35, 0.142ns, 8.22ns, 123ns, 0.464, 16ns, 1.67, 1.1, 2.35us, 11.8us, 522us, 510us, 6.98us, 1.65, 4.37, 1.48, 3.2, 77.1kB, 0.552, 3.84us, 7.89us, 1.03, 1]
    - [4kB, 1.1, 1.53, 0.546, 0.751, 1.88, 0.13ns, 15.6ns, 49.5ns, 0.17, 23.7ns, 1.71, 1.12, 2.58us, 9.07us, 145us, 1.14ms, 69us, 1.58, 1.95, 1.54, 2.49, 75.4kB, 1.82, 877ns, 440ns, 1.47, 1]
    - [4kB, 0.984, 1.7, 0.75, 0.768, 3.1, 0.116ns, 6.83ns, 24.1ns, 0.192, 24.4ns, 1.64, 1.23, 2.72us, 10.1us, 111us, 2.5ms, 81.9us, 1.59, 0.611, 1.38, 0.364, 49.5kB, 2.09, 4.08us, 2.92us, 0.746, 1]
    - [4kB, 1.04, 1.6, 0.474, 0.711, 0.879, 0.135ns, 8.24ns, 56ns, 0.137, 20.8ns, 1.54, 1.32, 2.73us, 12.4us, 374us, 1.31ms, 33.2us, 1.82, 3.61, 1.38, 1.48, 73.2kB, 1.52, 4.46us, 1.5us, 1.23, 1]
    - [4kB, 1.14, 1.58, 0.582, 0.761, 2.85, 0.153ns, 18.3ns, 145ns, 0.769, 46.5ns, 1.71, 1.23, 2.23us, 7.62us, 184us, 820us, 29.2us, 1.57, 5.99, 1.47, 2.1, 68.4kB, 1.45, 1.45us, 4.18us, 1.08, 1]
    - [6.36kB, 1.05, 1.61, 0.736, 0.799, 3.35, 0.176ns, 4.06ns, 93ns, 0.643, 51ns, 1.73, 1.54, 2.62us, 10.4us, 1.48ms, 12.5ms, 37.6us, 1.76, 0.478, 1.22, 0.711, 88.9kB, 1.02, 4.51us, 1.71us, 1.26, 1]
    - [4kB, 0.956, 1.65, 0.614, 0.771, 1.04, 0.187ns, 7.23ns, 43.7ns, 0.0679, 21.6ns, 1.61, 1.13, 2.45us, 9.4us, 608us, 974us, 50.2us, 1.53, 0.856, 1.24, 0.453, 100kB, 1.03, 1.29us, 4.25us, 1.29, 1]
    - [774kB, 1.03, 1.64, 0.591, 0.775, 1.14, 0.155ns, 9.15ns, 219ns, 0.575, 31.8ns, 1.54, 1.14, 3.04us, 13.9us, 1.18ms, 1.71ms, 19us, 1.76, 0.946, 1.42, 0.525, 61.2kB, 1.21, 2.06us, 8.44us, 0.705, 1]
    - [10.4kB, 1.07, 1.5, 0.635, 0.769, 1.39, 0.131ns, 6.09ns, 106ns, 0.403, 17.6ns, 1.57, 1.19, 2.19us, 10.9us, 320us, 667us, 155us, 1.69, 1.36, 1.37, 1.84, 70.5kB, 0.651, 2.89us, 4.85us, 1.36, 1]
    - [1.64MB, 1.01, 1.69, 0.706, 0.799, 3.28, 0.216ns, 5.46ns, 304ns, 0.349, 19.9ns, 1.67, 1.14, 2.73us, 12.4us, 44.6us, 2.84ms, 98.6us, 1.7, 2.9, 1.33, 1.04, 107kB, 0.807, 615ns, 307ns, 2.2, 1]
    - [4kB, 0.944, 1.66, 0.731, 0.77, 3.78, 0.147ns, 9.02ns, 72.1ns, 0.101, 19.3ns, 1.62, 1.66, 2.52us, 16.1us, 835us, 6.37ms, 43.1us, 1.44, 5.13, 1.69, 0.833, 86.2kB, 1.39, 8.41us, 952ns, 1.37, 1]
