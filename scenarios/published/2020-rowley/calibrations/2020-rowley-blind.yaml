# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  on: pg13
  evidence: "740217a4d414321b"
  rows: 15
  misfit: 3.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 48238.5, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1588628, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2277470, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3239540, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3147774, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 2989949, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 2915267, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2857966, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2803194, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2760353, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2532115, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2368901, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 2003956, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1712097, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1512693, observed: 1464786, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4kB, 1.01, 1.78, 0.341, 0.421, 2.15, 0.128ns, 7.39ns, 85.7ns, 0.324, 0.276, 27.3ns, 1.48, 1.11, 2.64us, 1.63us, 4.51us, 16.1us, 330us, 2.64ms, 40us, 1.64, 1.34, 1.33, 1, 80.4kB, 1.05, 0.612, 1]
    - [4kB, 0.83, 1.82, 0.338, 0.121, 2.32, 0.0201ns, 4.9ns, 90.6ns, 0.448, 0.471, 17.3ns, 1.55, 1.09, 2.5us, 2.49us, 7.76us, 7.54us, 71.9us, 508us, 6.98us, 1.59, 3.31, 1.23, 2.49, 105kB, 0.761, 0.488, 1]
    - [4kB, 0.712, 1.71, 0.413, 0.398, 1.26, 0.0562ns, 3.55ns, 36.7ns, 0.408, 0.43, 28.2ns, 1.56, 1.23, 2.76us, 6.48us, 4.29us, 14.9us, 493us, 12.3ms, 25.5us, 1.73, 4.89, 1.43, 3.2, 85.4kB, 0.88, 1.03, 1]
    - [21kB, 1.05, 1.72, 0.276, 0.389, 0.282, 0.159ns, 9.69ns, 48.2ns, 0.386, 0.089, 36.9ns, 1.54, 1.23, 2.75us, 864ns, 4.68us, 72.6us, 376us, 1.55ms, 121us, 1.69, 2.23, 1.54, 0.589, 89kB, 0.686, 0.634, 1]
    - [78.8kB, 1.26, 1.78, 0.527, 0.752, 11.9, 0.4ns, 24.5ns, 29.7ns, 0.244, 0.264, 31.9ns, 1.55, 1.07, 2.76us, 1.55us, 4.05us, 60.5us, 3.05ms, 313us, 19us, 1.55, 4.03, 1.12, 0.833, 70.5kB, 0.955, 0.835, 1]
    - [375kB, 0.803, 1.8, 0.225, 0.18, 2.45, 0.394ns, 6.9ns, 146ns, 0.421, 0.0446, 28.8ns, 1.39, 1.04, 2.54us, 1.73us, 2.04us, 4.37us, 222us, 7.62ms, 98.6us, 1.86, 1.21, 1.06, 1.13, 76.9kB, 1.74, 1.02, 1]
    - [4kB, 1.25, 1.68, 0.257, 0.267, 3.21, 0.0285ns, 14.6ns, 73.2ns, 0.144, 0.206, 40.3ns, 1.41, 1.1, 2.44us, 595ns, 3.63us, 20.7us, 51.9us, 3.83ms, 155us, 1.83, 0.892, 1.71, 0.453, 62.4kB, 1.33, 0.666, 1]
    - [4kB, 0.91, 1.87, 0.605, 0.213, 5.52, 0.0364ns, 5.77ns, 44.3ns, 0.166, 0.221, 25.6ns, 1.39, 1.12, 2.46us, 520ns, 6.97us, 22.8us, 97us, 1.09ms, 50.2us, 1.43, 0.424, 1.76, 1.23, 108kB, 0.849, 0.343, 1]
    - [39.6kB, 1.19, 1.71, 0.377, 0.697, 0.802, 0.255ns, 12.8ns, 106ns, 0.343, 0.373, 35.4ns, 1.57, 1.03, 2.8us, 3.44us, 5.38us, 13.2us, 637us, 1.31ms, 33.2us, 1.66, 0.551, 1.43, 0.897, 73.4kB, 1.23, 0.288, 1]
    - [4kB, 0.986, 1.75, 0.212, 0.263, 0.681, 0.1ns, 6.82ns, 81.4ns, 0.121, 0.151, 18.9ns, 1.55, 1.14, 2.8us, 1.24us, 4.79us, 10.9us, 4.88ms, 6.29ms, 43.1us, 1.71, 0.799, 1.53, 1.35, 80.1kB, 1.24, 0.447, 1]
    - [4kB, 1.27, 1.73, 0.392, 0.228, 5.24, 0.218ns, 18.1ns, 162ns, 0.677, 0.544, 42.8ns, 1.41, 1.02, 2.25us, 679ns, 6.14us, 6.36us, 26.8us, 17ms, 81.9us, 1.79, 0.987, 1.59, 0.65, 67.7kB, 1.41, 0.199, 1]
    - [4kB, 1.03, 1.76, 0.746, 0.414, 3.75, 0.187ns, 3.09ns, 118ns, 0.576, 0.608, 44.7ns, 1.54, 1.1, 2.55us, 5.08us, 8.04us, 12.7us, 1.49ms, 695us, 13.1us, 1.58, 5.53, 1.32, 1.48, 105kB, 0.487, 0.403, 1]
    - [4kB, 1.14, 1.75, 0.106, 0.197, 0.889, 0.336ns, 5.5ns, 20.1ns, 0.289, 0.769, 20.5ns, 1.47, 1.12, 2.26us, 436ns, 3.08us, 13.7us, 291us, 3.3ms, 58.7us, 1.72, 0.477, 1.23, 1.64, 61.8kB, 1.12, 1.34, 1]
    - [166kB, 0.726, 1.88, 0.972, 0.615, 5.19, 0.374ns, 12.1ns, 56.9ns, 0.188, 0.287, 21.1ns, 1.49, 1.46, 3.23us, 916ns, 3.7us, 27.5us, 128us, 4.48ms, 10.2us, 1.59, 2.73, 1.16, 1.84, 84.9kB, 0.921, 0.852, 1]
    - [4kB, 0.797, 1.81, 0.368, 0.608, 0.654, 0.0839ns, 5.99ns, 69ns, 0.0641, 0.169, 23.8ns, 1.43, 1.05, 2.24us, 2.03us, 3.38us, 20.4us, 37.4us, 1.82ms, 16us, 1.5, 5.89, 1.27, 0.525, 81.4kB, 1.47, 0.605, 1]
    - [11.3kB, 0.962, 1.88, 0.449, 0.611, 0.729, 0.118ns, 10.2ns, 63ns, 0.215, 0.394, 50.5ns, 1.52, 1.22, 2.39us, 8.13us, 7.33us, 10.1us, 834us, 886us, 210us, 1.64, 0.401, 1.33, 0.965, 98.1kB, 0.794, 0.449, 1]
    - [896kB, 0.983, 1.78, 0.376, 0.613, 0.592, 0.0227ns, 7.71ns, 220ns, 0.515, 0.341, 19.5ns, 1.4, 1.33, 3.04us, 4.09us, 4.67us, 9.76us, 2.08ms, 2.12ms, 69us, 1.51, 0.709, 1.38, 0.771, 98.3kB, 1.15, 0.487, 1]
    - [6.33kB, 1.15, 1.65, 0.377, 0.25, 1.88, 0.0456ns, 4.58ns, 127ns, 0.367, 0.0673, 21ns, 1.36, 1.01, 2.63us, 1.18us, 5.57us, 18.1us, 170us, 2.85ms, 29.2us, 1.75, 1.49, 1.17, 1.04, 116kB, 1.37, 0.223, 1]
    - [1.79MB, 1.01, 1.84, 0.496, 0.642, 4.24, 0.296ns, 4.49ns, 289ns, 0.296, 0.123, 30.8ns, 1.47, 1.16, 2.76us, 272ns, 3.91us, 30.7us, 1.1ms, 5.27ms, 37.6us, 1.63, 6, 1.17, 0.364, 77.9kB, 1.36, 0.671, 1]
    - [4kB, 0.815, 1.81, 0.613, 0.385, 6.16, 0.0695ns, 8.9ns, 99.5ns, 0.0931, 0.105, 22.6ns, 1.74, 1.09, 2.9us, 2.85us, 5.6us, 18.8us, 20.8us, 9.49ms, 333us, 1.58, 0.628, 1.41, 2.1, 89.6kB, 0.548, 1.04, 1]
    - [4kB, 1.02, 1.82, 0.367, 0.269, 2.08, 0.137ns, 10.9ns, 188ns, 0.474, 0.319, 25.1ns, 1.3, 1.12, 2.65us, 10.9us, 6.74us, 5.11us, 8.37ms, 2.46ms, 22.2us, 1.55, 1.78, 1.39, 0.711, 109kB, 1.21, 0.419, 1]
