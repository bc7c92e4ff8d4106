# Written by pgcontend learn.
calibration:
  machine: t2d-standard-60
  model: 4
  evidence: "558746973dc11864"
  rows: 1
  misfit: 0.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 15597.85, observed: 15597, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [60]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, deep_wake_latency, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.pg18]
  ensemble:  # the best set first
    - [4.83kB, 1.06, 1.6, 0.519, 0.713, 1.15, 0.0994ns, 7.92ns, 67.7ns, 0.355, 27.8ns, 1.64, 1.26, 2.64us, 10.3us, 466us, 2.68ms, 40us, 1.68, 1.18, 1.36, 1, 74.4kB, 2.18, 6.59us, 5.41us, 2.13, 1]
    - [4kB, 0.972, 1.53, 0.573, 0.719, 1.04, 0.0953ns, 4.33ns, 25.6ns, 0.431, 40.4ns, 1.65, 1.35, 2.94us, 13.1us, 1.65ms, 2.5ms, 25.5us, 1.67, 5.7, 1.29, 1.64, 111kB, 2.6, 18.8us, 5.14us, 2.1, 1]
    - [29.1kB, 1.06, 1.55, 0.453, 0.702, 0.555, 0.107ns, 9.82ns, 33.9ns, 0.44, 18.9ns, 1.69, 1.39, 2.91us, 10.7us, 226us, 5.91ms, 333us, 1.68, 0.77, 1.48, 1.23, 82.6kB, 3.19, 2.98us, 3.7us, 1.41, 1]
    - [91.9kB, 1.04, 1.59, 0.676, 0.758, 2.98, 0.112ns, 19.4ns, 20.3ns, 0.256, 26.1ns, 1.66, 1.27, 2.46us, 11.3us, 436us, 5.05ms, 210us, 1.81, 0.402, 1.26, 0.65, 89.1kB, 1.4, 4.58us, 5.14us, 2.44, 1]
    - [360kB, 1.01, 1.6, 0.494, 0.684, 0.941, 0.107ns, 7.51ns, 124ns, 0.459, 16.4ns, 1.66, 1.11, 2.39us, 10.7us, 504us, 583us, 6.98us, 1.66, 4.15, 1.49, 3.2, 76.4kB, 1.09, 8.56us, 14.8us, 1.55, 1]
    - [4kB, 1.15, 1.5, 0.45, 0.71, 1.1, 0.103ns, 14.2ns, 59.4ns, 0.143, 23.8ns, 1.7, 1.12, 2.62us, 8.29us, 154us, 1.4ms, 69us, 1.59, 1.87, 1.53, 2.49, 73.1kB, 3.56, 1.6us, 1.19us, 2.54, 1]
    - [4kB, 1.03, 1.67, 0.594, 0.712, 1.73, 0.0768ns, 6.5ns, 30.6ns, 0.178, 25.5ns, 1.64, 1.24, 2.73us, 9.21us, 120us, 3.28ms, 81.9us, 1.6, 0.617, 1.37, 0.364, 49.3kB, 4.08, 8.66us, 5.71us, 1.17, 1]
    - [50.7kB, 1.13, 1.54, 0.48, 0.742, 0.949, 0.123ns, 12.9ns, 88.2ns, 0.375, 34ns, 1.67, 1.46, 2.38us, 11.3us, 917us, 363us, 121us, 1.74, 0.694, 1.33, 1.13, 64.3kB, 2.15, 5.22us, 452ns, 2.41, 1]
    - [4kB, 1.08, 1.57, 0.417, 0.688, 0.662, 0.108ns, 7.47ns, 63.8ns, 0.183, 21.2ns, 1.53, 1.31, 2.66us, 11.2us, 370us, 1.64ms, 33.2us, 1.83, 3.41, 1.38, 1.48, 71.6kB, 3.05, 9.84us, 3.58us, 2.02, 1]
    - [4kB, 1.18, 1.55, 0.465, 0.713, 1.43, 0.11ns, 16.8ns, 147ns, 0.555, 44.4ns, 1.71, 1.24, 2.36us, 7.02us, 192us, 981us, 29.2us, 1.57, 5.99, 1.46, 2.1, 66.7kB, 2.66, 2.93us, 8.9us, 1.72, 1]
    - [6.19kB, 1.09, 1.58, 0.571, 0.733, 1.8, 0.0999ns, 3.9ns, 100ns, 0.502, 51.3ns, 1.73, 1.54, 2.68us, 9.49us, 1.32ms, 15.8ms, 37.6us, 1.77, 0.484, 1.21, 0.711, 88.9kB, 1.89, 9.84us, 4.57us, 2.02, 1]
    - [4kB, 1.04, 1.57, 0.421, 0.659, 0.43, 0.101ns, 6.12ns, 11.9ns, 0.393, 56.6ns, 1.57, 1.18, 2.62us, 7.51us, 86.4us, 4.36ms, 16us, 1.69, 1.58, 1.42, 1.35, 57.3kB, 1.96, 13.3us, 518ns, 3.46, 1]
    - [4kB, 1, 1.62, 0.521, 0.721, 0.875, 0.102ns, 6.76ns, 51.9ns, 0.122, 22.9ns, 1.61, 1.13, 2.39us, 8.65us, 580us, 1.19ms, 50.2us, 1.55, 0.849, 1.24, 0.453, 101kB, 2.08, 2.57us, 8.45us, 2.02, 1]
    - [795kB, 1.08, 1.61, 0.49, 0.723, 0.849, 0.0931ns, 8.41ns, 210ns, 0.503, 32ns, 1.55, 1.15, 3.06us, 12.6us, 1.08ms, 2.18ms, 19us, 1.77, 0.942, 1.41, 0.525, 62.3kB, 2.37, 4.34us, 15.2us, 1.09, 1]
    - [10.2kB, 1.11, 1.48, 0.509, 0.718, 0.841, 0.0923ns, 5.73ns, 107ns, 0.357, 18.1ns, 1.57, 1.22, 2.32us, 10.1us, 320us, 784us, 155us, 1.69, 1.33, 1.36, 1.84, 71.8kB, 1.27, 6.34us, 10.2us, 2.12, 1]
    - [1.66MB, 1.05, 1.65, 0.563, 0.734, 2, 0.109ns, 5.22ns, 292ns, 0.323, 20.5ns, 1.67, 1.14, 2.73us, 11.2us, 50.7us, 3.76ms, 98.6us, 1.72, 2.76, 1.33, 1.04, 105kB, 1.56, 1.05us, 792ns, 3.91, 1]
