# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 15
  misfit: 4.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26450.36, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 774085.5, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1069692, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 971628.7, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 935391.1, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 883128.8, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 885404.9, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 873540.3, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 870257, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 868003.3, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 837036.8, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 839990.8, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 848554.9, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 828611.8, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 796552.2, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.pg13]
  ensemble:  # the best set first
    - [5.21kB, 1.1, 1.77, 0.544, 0.518, 1.23, 0.0636ns, 7.4ns, 114ns, 0.363, 0.0892, 1.49, 1.18, 2.71us, 15.1us, 333us, 2.64ms, 40us, 1.64, 1.34, 1.34, 1, 47.9kB, 1.22, 1.06, 58.4ns, 2.71us, 9.03us, 1]
    - [4kB, 1.06, 1.81, 0.525, 0.442, 1.14, 0.0417ns, 5.29ns, 113ns, 0.397, 0.11, 1.37, 1.43, 2.58us, 8.9us, 644us, 12.3ms, 13.1us, 1.58, 0.426, 1.09, 0.771, 56.9kB, 1.1, 1.37, 81.2ns, 5.87us, 7.71us, 1]
    - [4kB, 1.01, 1.7, 0.584, 0.492, 0.996, 0.0568ns, 4.43ns, 107ns, 0.41, 0.133, 1.49, 1.26, 2.96us, 20.9us, 3.1ms, 2.46ms, 25.5us, 1.66, 5.91, 1.27, 1.64, 62.4kB, 1.31, 1.09, 51.2ns, 848ns, 10.4us, 1]
    - [71.1kB, 1.12, 1.73, 0.506, 0.493, 0.597, 0.0657ns, 8.99ns, 107ns, 0.44, 0.0827, 1.56, 1.32, 3.06us, 18.1us, 96.7us, 6.29ms, 333us, 1.62, 0.807, 1.46, 1.23, 52.1kB, 1.64, 0.494, 58.5ns, 1.04us, 10.1us, 1]
    - [90.5kB, 1.09, 1.77, 0.651, 0.606, 3.34, 0.0856ns, 19.9ns, 109ns, 0.443, 0.0921, 1.5, 1.22, 2.5us, 17us, 292us, 5.27ms, 210us, 1.75, 0.401, 1.23, 0.65, 44.5kB, 1.12, 1.79, 54.8ns, 1.27us, 7.49us, 1]
    - [343kB, 1.06, 1.78, 0.528, 0.461, 0.965, 0.0664ns, 7.86ns, 112ns, 0.279, 0.074, 1.48, 1.06, 2.74us, 14.1us, 380us, 508us, 6.98us, 1.53, 4.84, 1.46, 3.2, 54.1kB, 0.805, 1.76, 64.6ns, 1.13us, 10.8us, 1]
    - [4kB, 1.19, 1.65, 0.487, 0.476, 1.02, 0.0534ns, 13.1ns, 109ns, 0.377, 0.121, 1.54, 1.08, 2.67us, 11.8us, 52.1us, 1.31ms, 69us, 1.56, 2.16, 1.61, 2.49, 43.6kB, 1.5, 0.5, 72.6ns, 4.43us, 12.6us, 1]
    - [4kB, 1.08, 1.85, 0.583, 0.531, 1.95, 0.053ns, 6.02ns, 120ns, 0.371, 0.0824, 1.51, 1.18, 2.63us, 9.47us, 37.4us, 3.3ms, 81.9us, 1.58, 0.628, 1.39, 0.364, 33.3kB, 1.86, 0.564, 67.4ns, 2.03us, 7.24us, 1]
    - [142kB, 1.17, 1.69, 0.516, 0.555, 0.9, 0.0829ns, 12ns, 110ns, 0.355, 0.101, 1.52, 1.46, 2.46us, 26.1us, 1.11ms, 313us, 121us, 1.7, 0.71, 1.31, 1.13, 41.5kB, 1.27, 0.971, 56.4ns, 1.85us, 7.09us, 1]
    - [4kB, 1.11, 1.73, 0.47, 0.45, 0.622, 0.0618ns, 7.5ns, 109ns, 0.234, 0.12, 1.39, 1.25, 2.83us, 23.2us, 223us, 1.55ms, 33.2us, 1.8, 4.07, 1.35, 1.48, 45kB, 1.66, 1.07, 77.8ns, 5.06us, 6.59us, 1]
    - [4kB, 1.25, 1.72, 0.503, 0.526, 1.67, 0.0651ns, 13.9ns, 120ns, 0.527, 0.089, 1.56, 1.17, 2.48us, 7.13us, 72us, 886us, 29.2us, 1.5, 6, 1.51, 2.1, 48.4kB, 1.06, 0.547, 83.1ns, 10.7us, 12.8us, 1]
    - [14.9kB, 1.14, 1.76, 0.581, 0.568, 2.12, 0.0666ns, 3.24ns, 120ns, 0.439, 0.0819, 1.59, 1.55, 2.69us, 15.2us, 2.11ms, 17ms, 37.6us, 1.73, 0.484, 1.18, 0.711, 59.7kB, 1.06, 0.838, 51.6ns, 2.87us, 9.04us, 1]
    - [4kB, 1.08, 1.74, 0.477, 0.407, 0.448, 0.0575ns, 5.93ns, 99.9ns, 0.432, 0.177, 1.46, 1.13, 2.52us, 4.55us, 26.8us, 4.48ms, 16us, 1.67, 1.81, 1.46, 1.35, 40.8kB, 1.12, 1.48, 53.9ns, 2.9us, 9.37us, 1]
    - [215kB, 0.999, 1.88, 0.686, 0.604, 3.22, 0.0769ns, 12.1ns, 114ns, 0.311, 0.0769, 1.47, 1.2, 3.11us, 52.7us, 129us, 2.85ms, 58.7us, 1.55, 2.74, 1.09, 0.897, 45.6kB, 1.3, 1.82, 42.9ns, 1.09us, 7.24us, 1]
    - [4kB, 1.04, 1.79, 0.544, 0.521, 0.824, 0.0699ns, 7.25ns, 110ns, 0.154, 0.104, 1.49, 1.09, 2.43us, 5.88us, 501us, 1.09ms, 50.2us, 1.53, 0.887, 1.22, 0.453, 52.2kB, 1.38, 1.1, 53.5ns, 2.15us, 9.2us, 1]
    - [22.7kB, 1.12, 1.89, 0.516, 0.562, 1.15, 0.0761ns, 9.45ns, 112ns, 0.356, 0.0867, 1.65, 1.37, 2.79us, 9.83us, 4.94ms, 7.62ms, 22.2us, 1.69, 0.551, 1.6, 0.965, 31kB, 1.19, 1.24, 44.1ns, 7.01us, 7.83us, 1]
    - [1.51MB, 1.13, 1.79, 0.529, 0.553, 0.943, 0.0611ns, 7.15ns, 124ns, 0.366, 0.0659, 1.42, 1.12, 3.13us, 34.2us, 1.5ms, 2.12ms, 19us, 1.74, 1.02, 1.39, 0.525, 49.5kB, 1.15, 0.64, 71.2ns, 2.88us, 12.9us, 1]
    - [4kB, 1.15, 1.61, 0.533, 0.483, 0.755, 0.0518ns, 4.57ns, 115ns, 0.322, 0.0648, 1.41, 1.14, 2.39us, 13.8us, 171us, 694us, 155us, 1.62, 1.49, 1.32, 1.84, 58.5kB, 1, 1.58, 60ns, 5.53us, 9.25us, 1]
    - [1.97MB, 1.12, 1.84, 0.581, 0.601, 2.47, 0.0801ns, 4.82ns, 127ns, 0.208, 0.0581, 1.53, 1.11, 2.97us, 25.4us, 20.8us, 3.83ms, 98.6us, 1.64, 3.35, 1.29, 1.04, 58.9kB, 0.948, 0.765, 43.4ns, 8.31us, 13.2us, 1]
    - [4kB, 1.05, 1.81, 0.588, 0.529, 2.4, 0.0586ns, 9.42ns, 123ns, 0.228, 0.0917, 1.46, 1.66, 2.66us, 29.7us, 838us, 9.48ms, 43.1us, 1.41, 5.47, 1.74, 0.833, 37.1kB, 1.26, 1.4, 56.7ns, 495ns, 4.21us, 1]
    - [4kB, 1.16, 1.81, 0.541, 0.539, 1.25, 0.0625ns, 8.66ns, 123ns, 0.362, 0.0585, 1.49, 1.04, 2.76us, 14.7us, 8.41ms, 1.82ms, 10.2us, 1.85, 1.23, 1.25, 0.589, 53.5kB, 1.22, 0.791, 79.6ns, 3.27us, 11.4us, 1]
