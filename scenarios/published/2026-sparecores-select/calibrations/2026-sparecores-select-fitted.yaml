# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "6a2356cff1bb75b1"
  rows: 14
  misfit: 7.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 24311.72, observed: 26658, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1690735, observed: 1717462, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2392382, observed: 2139785, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2838639, observed: 2622989, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 3096220, observed: 3089473, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 2996249, observed: 3132793, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3003941, observed: 3151732, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 1, simulated: 24138.83, observed: 21087, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1654585, observed: 1665000, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2338926, observed: 2004655, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2794726, observed: 2501571, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 3092328, observed: 3019755, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 3060976, observed: 3003842, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3063144, observed: 3024922, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 540]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 79ns, 0.322, 26.3ns, 1.57, 1.22, 2.34us, 9.67us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 71kB, 1.38, 10.1us, 6.59us, 0.828, 0.991]
    - [4kB, 0.998, 1.54, 0.651, 0.746, 1.79, 0.0964ns, 4.42ns, 78ns, 0.468, 35.3ns, 1.58, 1.49, 2.65us, 12.7us, 1.67ms, 2.56ms, 25.5us, 1.7, 5.5, 1.18, 1.64, 110kB, 1.58, 11.8us, 5.86us, 0.573, 1.18]
    - [17.7kB, 1.11, 1.55, 0.545, 0.739, 1.46, 0.105ns, 10.4ns, 53.5ns, 0.627, 18.9ns, 1.62, 1.43, 2.62us, 10us, 229us, 6.02ms, 333us, 1.71, 0.794, 1.32, 1.23, 81.4kB, 2.03, 8.68us, 4.2us, 0.671, 1.07]
    - [151kB, 1.05, 1.6, 0.557, 0.713, 1.44, 0.11ns, 7.8ns, 76.2ns, 0.44, 16.6ns, 1.58, 1.19, 2.16us, 9.57us, 511us, 601us, 6.98us, 1.69, 4.03, 1.36, 3.2, 70.5kB, 0.946, 11.8us, 7.86us, 0.727, 1.15]
    - [4kB, 1.2, 1.48, 0.543, 0.756, 2.24, 0.11ns, 15.5ns, 95.7ns, 0.0892, 23.5ns, 1.64, 1.1, 2.33us, 7.88us, 156us, 1.44ms, 69us, 1.6, 1.74, 1.39, 2.49, 71.1kB, 2.02, 5.51us, 2.63us, 1.13, 0.996]
    - [4kB, 1.06, 1.69, 0.644, 0.726, 2.49, 0.07ns, 6.62ns, 72.2ns, 0.232, 23.2ns, 1.56, 1.4, 2.42us, 8.55us, 122us, 3.35ms, 81.9us, 1.63, 0.678, 1.25, 0.364, 45.5kB, 2.23, 9.13us, 6.8us, 0.395, 0.88]
    - [28.4kB, 1.19, 1.52, 0.574, 0.786, 1.94, 0.129ns, 14ns, 75.5ns, 0.377, 31.8ns, 1.6, 1.33, 2.08us, 10.5us, 925us, 374us, 121us, 1.77, 0.712, 1.22, 1.13, 60.8kB, 1.28, 8.67us, 3.08us, 1.16, 0.965]
    - [4kB, 1.13, 1.56, 0.487, 0.725, 1.13, 0.112ns, 8.11ns, 80.8ns, 0.152, 21ns, 1.45, 1.23, 2.33us, 10.7us, 375us, 1.69ms, 33.2us, 1.87, 3.09, 1.26, 1.48, 69.9kB, 1.83, 10.5us, 6.38us, 0.734, 0.85]
    - [5.09kB, 1.13, 1.59, 0.604, 0.744, 2.14, 0.0906ns, 4.06ns, 73.7ns, 0.536, 45.3ns, 1.67, 1.57, 2.42us, 8.65us, 1.33ms, 15.9ms, 37.6us, 1.81, 0.521, 1.11, 0.711, 80.9kB, 1, 10.6us, 8.77us, 0.703, 0.98]
    - [80kB, 0.951, 1.7, 0.847, 0.765, 5.15, 0.0885ns, 11.3ns, 59.1ns, 0.483, 26.4ns, 1.54, 1.22, 3.01us, 18us, 269us, 2.93ms, 58.7us, 1.58, 1.89, 1.04, 0.897, 93.1kB, 1.66, 11.6us, 2.47us, 1.32, 1.09]
    - [4kB, 1.04, 1.6, 0.632, 0.763, 1.82, 0.102ns, 7.36ns, 72.4ns, 0.145, 22.6ns, 1.54, 1.11, 2.12us, 8.22us, 588us, 1.22ms, 50.2us, 1.57, 0.856, 1.15, 0.453, 98.4kB, 1.84, 9.85us, 4.62us, 0.943, 0.939]
    - [11.6kB, 1.11, 1.71, 0.571, 0.747, 2.22, 0.0981ns, 10.8ns, 69ns, 0.381, 33ns, 1.71, 1.28, 2.49us, 7.83us, 2.28ms, 7.21ms, 22.2us, 1.74, 0.566, 1.38, 0.965, 40.5kB, 1.45, 10.1us, 3.12us, 1.28, 0.91]
    - [7.7kB, 1.18, 1.46, 0.576, 0.749, 1.43, 0.0873ns, 6.11ns, 74.3ns, 0.279, 18.3ns, 1.49, 1.26, 2.03us, 9.08us, 325us, 808us, 155us, 1.72, 1.37, 1.25, 1.84, 66.6kB, 0.902, 10.3us, 7.76us, 0.87, 1.02]
    - [1004kB, 1.09, 1.65, 0.709, 0.788, 4.96, 0.125ns, 5.46ns, 93.7ns, 0.256, 20.3ns, 1.61, 1.14, 2.48us, 10.3us, 51.2us, 3.85ms, 98.6us, 1.74, 2.57, 1.22, 1.04, 104kB, 1.17, 6.68us, 884ns, 2.05, 1.06]
    - [4kB, 1.03, 1.63, 0.647, 0.73, 3.45, 0.081ns, 8.89ns, 90.2ns, 0.113, 19.6ns, 1.56, 1.52, 2.07us, 13.4us, 789us, 8.84ms, 43.1us, 1.48, 4.54, 1.52, 0.833, 79.3kB, 1.41, 11.1us, 5.76us, 0.618, 1.01]
    - [4kB, 1.16, 1.66, 0.552, 0.726, 1.68, 0.0824ns, 11.2ns, 71.6ns, 0.448, 25.9ns, 1.54, 1.25, 2.6us, 8.13us, 3.83ms, 1.94ms, 10.2us, 1.94, 1.26, 1.18, 0.589, 53.2kB, 1.5, 9.1us, 10.1us, 0.445, 1.02]
