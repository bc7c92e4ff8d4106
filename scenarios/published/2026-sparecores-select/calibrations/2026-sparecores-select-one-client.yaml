# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "6a2356cff1bb75b1"
  rows: 2
  misfit: 11.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 23890.31, observed: 26658, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 1, simulated: 23719.13, observed: 21087, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, deep_wake_latency, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.pg18]
  ensemble:  # the best set first
    - [4kB, 0.935, 1.73, 0.533, 0.722, 1.57, 0.162ns, 8.41ns, 84.9ns, 0.317, 0.236, 26.5ns, 1.59, 1.15, 2.64us, 15.1us, 344us, 2ms, 40us, 1.64, 1.4, 1.31, 1, 78kB, 1.04, 3.68us, 2.73us, 1.68, 1]
    - [4kB, 0.906, 1.77, 0.471, 0.638, 1.9, 0.0787ns, 5.71ns, 90ns, 0.444, 0.384, 17.1ns, 1.68, 1.12, 2.47us, 17.3us, 5.8ms, 583us, 19us, 1.46, 0.401, 1.23, 1.48, 70.7kB, 1.73, 8.39us, 6.77us, 1.18, 1]
    - [4kB, 0.868, 1.66, 0.548, 0.716, 1.33, 0.155ns, 4.51ns, 35ns, 0.404, 0.35, 27.5ns, 1.64, 1.33, 2.84us, 22.4us, 298us, 1.22ms, 50.2us, 1.78, 0.827, 1.45, 1.84, 103kB, 1.78, 3.72us, 202ns, 2.25, 1]
    - [18kB, 0.938, 1.67, 0.425, 0.681, 0.71, 0.156ns, 9.64ns, 47ns, 0.381, 0.0975, 35.5ns, 1.66, 1.35, 2.74us, 13.2us, 1.71ms, 13.8ms, 43.1us, 1.59, 4.96, 1.35, 1.23, 106kB, 0.752, 5.59us, 513ns, 2.27, 1]
    - [67.4kB, 0.926, 1.73, 0.801, 0.831, 3.4, 0.272ns, 20.4ns, 27.9ns, 0.24, 0.258, 30.6ns, 1.57, 1.11, 2.7us, 15us, 1.24ms, 9.08ms, 155us, 1.43, 0.63, 1.19, 1.64, 64.1kB, 1.01, 2.68us, 2.5us, 2.18, 1]
    - [326kB, 0.899, 1.74, 0.463, 0.654, 1.59, 0.144ns, 7.6ns, 147ns, 0.417, 0.0537, 27.6ns, 1.51, 1.09, 2.58us, 16.5us, 24.9us, 290us, 33.2us, 1.74, 4.22, 1.72, 0.965, 52kB, 1.05, 6.77us, 691ns, 2.53, 1]
    - [4kB, 1.01, 1.61, 0.465, 0.714, 1.71, 0.142ns, 14.3ns, 72.3ns, 0.143, 0.195, 39.3ns, 1.48, 1.18, 2.48us, 10.6us, 91.9us, 3.29ms, 16us, 1.74, 5.58, 1.63, 0.833, 107kB, 0.641, 2.35us, 7.34us, 1.76, 1]
    - [4kB, 0.913, 1.81, 0.65, 0.737, 2.41, 0.13ns, 7.11ns, 42ns, 0.164, 0.199, 25ns, 1.59, 1.24, 2.42us, 12.7us, 529us, 3.84ms, 22.2us, 1.55, 1.88, 1.04, 0.453, 113kB, 1.26, 7.47us, 4.07us, 1.43, 1]
    - [34kB, 0.994, 1.65, 0.508, 0.776, 1.01, 0.243ns, 13.3ns, 106ns, 0.336, 0.33, 34.6ns, 1.66, 1.09, 2.85us, 15us, 20.5us, 5.5ms, 58.7us, 1.58, 1.02, 1.33, 0.589, 78.1kB, 1.02, 1.79us, 4.21us, 2.03, 1]
    - [4kB, 0.958, 1.7, 0.387, 0.656, 1.06, 0.137ns, 7.58ns, 80.5ns, 0.119, 0.142, 18.6ns, 1.63, 1.25, 2.9us, 13.7us, 125us, 1.62ms, 210us, 1.72, 1.55, 1.41, 0.771, 97.1kB, 1.2, 4.38us, 6.36us, 1.25, 1]
    - [4kB, 1.04, 1.66, 0.519, 0.737, 2.23, 0.171ns, 17.7ns, 166ns, 0.674, 0.455, 41.9ns, 1.54, 1.07, 2.23us, 10.5us, 48us, 1.41ms, 10.2us, 1.9, 3.46, 1.58, 0.897, 82.9kB, 0.762, 5.4us, 19us, 0.795, 1]
    - [4kB, 0.965, 1.71, 0.649, 0.779, 2.27, 0.191ns, 4.49ns, 119ns, 0.57, 0.459, 44.2ns, 1.66, 1.14, 2.51us, 17.6us, 9.06ms, 1.87ms, 98.6us, 1.52, 0.485, 1.22, 2.1, 70.3kB, 1.32, 3.15us, 5us, 1.57, 1]
    - [4kB, 0.92, 1.7, 0.367, 0.596, 0.74, 0.106ns, 6.08ns, 18.7ns, 0.28, 0.589, 20.2ns, 1.61, 1.15, 2.12us, 11.9us, 928us, 727us, 37.6us, 1.68, 2.33, 1.43, 0.525, 72.9kB, 1.32, 1.53us, 2.34us, 1.74, 1]
    - [142kB, 0.846, 1.84, 0.791, 0.789, 3.05, 0.216ns, 11.5ns, 54.5ns, 0.185, 0.263, 20.7ns, 1.6, 1.57, 3.35us, 16.7us, 394us, 2.84ms, 25.5us, 1.62, 0.427, 1.23, 1.35, 74.6kB, 1.35, 747ns, 302ns, 1.82, 1]
    - [4kB, 0.891, 1.76, 0.5, 0.721, 1.02, 0.179ns, 6.91ns, 67.1ns, 0.0633, 0.158, 23.1ns, 1.55, 1.11, 2.25us, 17.5us, 67.4us, 2.46ms, 13.1us, 1.61, 0.558, 1.12, 2.49, 70.5kB, 0.735, 4.23us, 3.38us, 2.01, 1]
    - [9.8kB, 0.944, 1.85, 0.501, 0.727, 1.33, 0.177ns, 10.8ns, 60.7ns, 0.21, 0.344, 49.6ns, 1.66, 1.34, 2.4us, 20us, 2.46ms, 1.04ms, 69us, 1.54, 5.92, 1.28, 0.364, 68.9kB, 1, 1.63us, 7.75us, 0.991, 1]
    - [808kB, 0.951, 1.74, 0.499, 0.737, 0.97, 0.158ns, 8.82ns, 228ns, 0.509, 0.304, 19.4ns, 1.56, 1.51, 3.15us, 16.7us, 224us, 879us, 121us, 1.62, 2.84, 1.12, 0.711, 81.3kB, 0.908, 9.38us, 5.55us, 1.83, 1]
    - [5.47kB, 0.983, 1.58, 0.54, 0.735, 1.03, 0.143ns, 6.11ns, 130ns, 0.363, 0.0734, 20.8ns, 1.57, 1.04, 2.55us, 12.9us, 34.1us, 6.86ms, 29.2us, 1.67, 0.909, 1.52, 1.04, 53.7kB, 1.04, 4.32us, 8.03us, 1.47, 1]
    - [1.74MB, 0.932, 1.79, 0.614, 0.773, 2.59, 0.22ns, 5.84ns, 297ns, 0.289, 0.118, 30ns, 1.51, 1.26, 2.85us, 10.3us, 691us, 4.55ms, 81.9us, 1.69, 1.27, 1.31, 3.2, 59.6kB, 0.528, 1.06us, 10.2us, 1.23, 1]
    - [4kB, 0.881, 1.77, 0.61, 0.729, 3.63, 0.156ns, 8.83ns, 98.5ns, 0.0919, 0.112, 21.8ns, 1.71, 1.12, 3.01us, 18.6us, 3.65ms, 2.14ms, 6.98us, 1.7, 6, 1.24, 0.65, 103kB, 1.52, 2.72us, 213ns, 2.42, 1]
    - [4kB, 0.973, 1.77, 0.564, 0.731, 1.32, 0.149ns, 11.9ns, 194ns, 0.469, 0.289, 24.4ns, 1.46, 1.24, 2.61us, 20.5us, 169us, 440us, 333us, 1.67, 0.721, 1.17, 1.13, 68.4kB, 0.852, 10.9us, 7.35us, 1.54, 1]
