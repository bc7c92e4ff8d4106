# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 3
  evidence: "6a2356cff1bb75b1"
  rows: 14
  misfit: 7.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 24658.37, observed: 26658, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1699078, observed: 1717462, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2275875, observed: 2139785, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2705716, observed: 2622989, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 3175416, observed: 3089473, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 3342003, observed: 3132793, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3346545, observed: 3151732, load: {workload: select-only, protocol: prepared, scale: 65, huge_pages: off}}
    - {design: pg18, clients: 1, simulated: 24453.96, observed: 21087, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1690227, observed: 1665000, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2239819, observed: 2004655, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2678130, observed: 2501571, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 3143753, observed: 3019755, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 3303758, observed: 3003842, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3300952, observed: 3024922, load: {workload: select-only, protocol: prepared, scale: 4347, huge_pages: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 540]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.18, 1.23, 0.55, 0.722, 0.568, 11.5ns, 63.3ns, 0.284, 0.244, 25.4ns, 1.59, 1.26, 11us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 68.7kB, 1.25, 9.83us, 7.96us, 0.862, 0.956]
    - [4kB, 1.16, 1.29, 0.501, 0.639, 0.636, 3.79ns, 57.6ns, 0.443, 0.476, 40ns, 1.48, 1.46, 11us, 203us, 3.79ms, 210us, 1.52, 0.827, 1.08, 0.435, 70.3kB, 1.56, 8.38us, 9.99us, 0.458, 0.949]
    - [4kB, 1.06, 1.19, 0.629, 0.729, 0.606, 8.03ns, 49.5ns, 0.416, 0.528, 43.2ns, 1.63, 1.28, 17.2us, 794us, 9.28ms, 37.6us, 1.62, 1.6, 1.61, 0.523, 119kB, 1.31, 9.28us, 12.1us, 0.431, 0.791]
    - [12.1kB, 1.25, 1.23, 0.435, 0.701, 0.329, 10.8ns, 58ns, 0.114, 0.391, 19.8ns, 1.66, 1.43, 11.6us, 571us, 1.31ms, 98.6us, 2.02, 1.43, 1.26, 0.672, 79.4kB, 1.07, 11.8us, 10.7us, 0.565, 0.813]
    - [36.8kB, 1.2, 1.22, 0.621, 0.748, 1, 27.9ns, 79.6ns, 0.047, 0.172, 30ns, 1.6, 1.16, 10.3us, 675us, 2.44ms, 81.9us, 1.99, 3.84, 1.06, 0.513, 57.6kB, 1.85, 7.8us, 5.46us, 0.926, 0.85]
    - [150kB, 1.08, 1.24, 0.58, 0.703, 0.609, 20.1ns, 64ns, 0.485, 0.432, 16.8ns, 1.64, 1.09, 10.3us, 294us, 2.82ms, 10.2us, 1.39, 1.17, 1.4, 0.68, 162kB, 1.15, 7.73us, 13.6us, 0.559, 0.803]
    - [4kB, 1.34, 1.17, 0.435, 0.708, 0.5, 6.35ns, 75.3ns, 0.153, 0.0631, 20.6ns, 1.68, 1.13, 9.51us, 244us, 894us, 22.2us, 1.82, 0.754, 1.34, 0.697, 149kB, 1.2, 11.4us, 7.25us, 1.02, 1.16]
    - [4kB, 1.17, 1.31, 0.578, 0.712, 0.803, 6.84ns, 57.3ns, 0.25, 0.146, 29.6ns, 1.57, 1.13, 11.9us, 166us, 704us, 50.2us, 1.82, 0.896, 1.22, 0.651, 26.8kB, 1.13, 11.6us, 10.2us, 0.767, 1.01]
    - [20.5kB, 1.37, 1.2, 0.436, 0.73, 0.454, 14.1ns, 70.2ns, 0.139, 0.201, 26.1ns, 1.63, 1.58, 7.73us, 1.43ms, 5.19ms, 6.98us, 1.91, 1.73, 1.2, 0.551, 76.3kB, 0.974, 11.4us, 9.67us, 0.583, 1.01]
    - [4kB, 1.23, 1.24, 0.446, 0.693, 0.397, 9.53ns, 62.9ns, 0.331, 0.0853, 20.5ns, 1.51, 1.41, 11.1us, 1.15ms, 2.11ms, 25.5us, 1.69, 4.35, 1.47, 0.604, 101kB, 0.907, 11.8us, 11.2us, 0.624, 1.01]
    - [4kB, 1.4, 1.2, 0.431, 0.701, 0.609, 13.9ns, 77.6ns, 0.261, 0.589, 31ns, 1.68, 1.3, 7.47us, 100us, 1.1ms, 16us, 1.71, 0.604, 1.51, 0.627, 119kB, 1.18, 9.73us, 7.99us, 0.706, 1.35]
    - [4kB, 1.33, 1.23, 0.498, 0.721, 0.739, 13.5ns, 53.8ns, 0.469, 0.705, 40.1ns, 1.68, 1.53, 9.37us, 351us, 7.47ms, 333us, 1.77, 2.76, 1.14, 0.472, 54.1kB, 2.03, 8us, 5.77us, 0.569, 0.993]
    - [4kB, 1.18, 1.23, 0.466, 0.639, 0.388, 15ns, 54.8ns, 0.134, 0.395, 56.6ns, 1.56, 1.24, 11.2us, 40.4us, 516us, 69us, 1.57, 1.29, 1.36, 0.627, 88.4kB, 0.823, 11.2us, 14.8us, 0.417, 1.07]
    - [71kB, 1.04, 1.33, 0.733, 0.746, 1.12, 18.8ns, 71.3ns, 0.213, 0.154, 34.5ns, 1.54, 1.12, 19.6us, 4.52ms, 1.55ms, 43.1us, 1.75, 0.97, 1.36, 0.493, 68.1kB, 1.62, 8.02us, 10.2us, 0.416, 0.978]
    - [4kB, 1.12, 1.25, 0.565, 0.734, 0.576, 8.89ns, 57.1ns, 0.336, 0.0537, 27.1ns, 1.59, 1.1, 10.8us, 70.3us, 3.26ms, 19us, 1.71, 0.694, 1.3, 0.525, 41.1kB, 2.03, 10.1us, 7.93us, 0.705, 0.883]
    - [7.32kB, 1.25, 1.4, 0.472, 0.712, 0.596, 9.82ns, 66.8ns, 0.19, 0.16, 35.2ns, 1.72, 1.4, 11.7us, 132us, 12ms, 121us, 1.64, 2.1, 1.17, 0.84, 55.5kB, 0.907, 11.4us, 11.3us, 0.485, 1.24]
    - [376kB, 1.22, 1.26, 0.485, 0.721, 0.465, 4.9ns, 62.8ns, 0.543, 0.462, 26.3ns, 1.51, 1.16, 13.2us, 2.61ms, 6.17ms, 33.2us, 1.59, 3.06, 1.21, 0.652, 42.4kB, 1.39, 10.4us, 11.7us, 0.44, 1.04]
    - [4.44kB, 1.3, 1.14, 0.496, 0.72, 0.474, 7.71ns, 56.8ns, 0.389, 0.316, 17.3ns, 1.53, 1.17, 6.33us, 490us, 1.81ms, 13.1us, 1.93, 0.991, 1.31, 0.516, 103kB, 1.34, 6.5us, 10.7us, 0.568, 1.06]
    - [1.19MB, 1.18, 1.27, 0.578, 0.739, 0.918, 16.4ns, 60.2ns, 0.823, 0.256, 19.4ns, 1.63, 1.11, 12.2us, 955us, 319us, 58.7us, 1.82, 2.58, 1.4, 0.611, 85.3kB, 2.37, 7.93us, 4.67us, 0.689, 1.24]
    - [4kB, 1.09, 1.28, 0.603, 0.718, 0.89, 9.1ns, 71.1ns, 0.388, 0.0512, 20.1ns, 1.59, 1.63, 13us, 1.85ms, 4.42ms, 155us, 1.71, 0.494, 1.53, 0.883, 77.1kB, 0.796, 11.3us, 9.55us, 0.715, 0.775]
    - [4kB, 1.27, 1.27, 0.494, 0.707, 0.559, 11ns, 62.6ns, 0.406, 0.446, 27.2ns, 1.56, 1.06, 9.63us, 418us, 16.7ms, 29.2us, 1.52, 5.51, 1.21, 0.551, 37.1kB, 1.98, 9.59us, 11us, 0.441, 1.06]
