# Written by pgcontend learn.
calibration:
  machine: xeon-5215-2s
  model: 4
  evidence: "51a5625d38c5ef3a"
  rows: 6
  misfit: 2.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 48, simulated: 994169.2, observed: 1032435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 5000, simulated: 711936.2, observed: 702680, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 10000, simulated: 500323.2, observed: 521558, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, simulated: 33015.13, observed: 33457, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, idle: 10000, simulated: 14892.6, observed: 14496, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [40]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [48, 1]
    idle: [0, 10000]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 130ns, 0.327, 0.139, 1.46, 1.15, 2.6us, 665ns, 6.92us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.54, 0.38, 21.6ns, 0.911]
    - [4kB, 1.09, 1.75, 0.452, 0.371, 0.679, 0.0384ns, 5.23ns, 125ns, 0.412, 0.172, 1.36, 1.38, 2.45us, 508ns, 5.47us, 37.8us, 47.1us, 1.09ms, 10.2us, 1.48, 0.841, 1.41, 0.711, 49kB, 1.43, 0.649, 23ns, 0.937]
    - [4kB, 1.04, 1.63, 0.498, 0.411, 0.538, 0.053ns, 4.41ns, 114ns, 0.359, 0.187, 1.44, 1.25, 2.86us, 1.06us, 7.23us, 11.8us, 146us, 3.29ms, 210us, 1.64, 3.62, 1.3, 1.35, 55.5kB, 1.46, 0.454, 32ns, 1.01]
    - [22kB, 1.13, 1.65, 0.427, 0.392, 0.298, 0.0604ns, 9.84ns, 112ns, 0.368, 0.131, 1.47, 1.32, 3.03us, 861ns, 5.7us, 36.1us, 6.79ms, 2.84ms, 25.5us, 1.75, 2.12, 1.16, 2.1, 42.4kB, 1.66, 0.292, 27.5ns, 0.991]
    - [73.7kB, 1.11, 1.7, 0.56, 0.512, 1.81, 0.0795ns, 21.5ns, 134ns, 0.301, 0.126, 1.45, 1.21, 2.43us, 693ns, 6.5us, 23.4us, 3.66ms, 9.42ms, 6.98us, 1.59, 0.666, 1.2, 0.525, 35.2kB, 1.56, 0.465, 22.6ns, 0.934]
    - [317kB, 1.08, 1.71, 0.452, 0.379, 0.568, 0.0612ns, 8.41ns, 122ns, 0.331, 0.13, 1.47, 1.04, 2.61us, 608ns, 8.06us, 8.93us, 22.5us, 2.11ms, 121us, 1.68, 5.98, 1.2, 0.364, 44.2kB, 1.61, 0.285, 30.8ns, 0.894]
    - [4kB, 1.22, 1.59, 0.424, 0.401, 0.634, 0.0497ns, 13.7ns, 131ns, 0.268, 0.161, 1.49, 1.06, 2.63us, 497ns, 7.34us, 18us, 739us, 888us, 58.7us, 1.83, 5.69, 1.09, 2.49, 34.5kB, 1.69, 0.387, 34ns, 0.875]
    - [4kB, 1.1, 1.79, 0.519, 0.453, 1.21, 0.049ns, 5.95ns, 150ns, 0.256, 0.0943, 1.46, 1.15, 2.64us, 314ns, 6.45us, 30.4us, 948us, 1.31ms, 19us, 1.69, 0.406, 0.96, 3.2, 41.1kB, 1.93, 0.228, 14.8ns, 0.925]
    - [39.5kB, 1.2, 1.62, 0.441, 0.459, 0.466, 0.0765ns, 12.3ns, 121ns, 0.356, 0.163, 1.48, 1.46, 2.33us, 1.86us, 6.31us, 4.13us, 1.69ms, 3.82ms, 22.2us, 1.7, 1.69, 1.19, 1.13, 39.7kB, 1.6, 0.251, 20.1ns, 1.01]
    - [4kB, 1.15, 1.67, 0.405, 0.38, 0.381, 0.0572ns, 7.5ns, 141ns, 0.166, 0.151, 1.36, 1.22, 2.83us, 1.62us, 6.57us, 12.7us, 235us, 12.2ms, 98.6us, 1.7, 2.98, 1.17, 1.84, 48kB, 1.76, 0.391, 16.7ns, 0.876]
    - [4kB, 1.25, 1.64, 0.432, 0.422, 0.877, 0.0594ns, 15.6ns, 112ns, 0.582, 0.215, 1.56, 1.13, 2.2us, 299ns, 7.49us, 13us, 188us, 510us, 333us, 1.76, 5, 1.19, 1.64, 33.1kB, 1.51, 0.529, 22.6ns, 0.791]
    - [4.35kB, 1.16, 1.68, 0.497, 0.462, 1.07, 0.0608ns, 3.3ns, 114ns, 0.484, 0.163, 1.58, 1.53, 2.44us, 635ns, 5.84us, 50.6us, 300us, 6.25ms, 13.1us, 1.57, 0.764, 1.52, 0.897, 39.6kB, 1.12, 0.637, 19.4ns, 0.889]
    - [4kB, 1.11, 1.68, 0.41, 0.34, 0.27, 0.0527ns, 5.99ns, 121ns, 0.272, 0.226, 1.4, 1.12, 2.46us, 203ns, 5.37us, 35.2us, 64.2us, 2.45ms, 50.2us, 1.73, 2.49, 0.953, 0.833, 50.4kB, 1.89, 0.371, 23.2ns, 0.932]
    - [147kB, 1.01, 1.81, 0.588, 0.505, 1.59, 0.0712ns, 12.6ns, 158ns, 0.19, 0.11, 1.42, 1.19, 3.04us, 2.91us, 7.65us, 17.2us, 590us, 1.55ms, 69us, 1.5, 1.02, 1.31, 0.65, 43.8kB, 1.54, 0.275, 18.2ns, 0.99]
    - [4kB, 1.07, 1.73, 0.472, 0.442, 0.469, 0.0648ns, 7.11ns, 137ns, 0.0995, 0.116, 1.44, 1.08, 2.44us, 246ns, 7.69us, 10.1us, 472us, 697us, 29.2us, 1.57, 0.454, 1.33, 0.771, 36kB, 1.44, 0.535, 15.7ns, 1]
    - [12.5kB, 1.14, 1.83, 0.453, 0.467, 0.671, 0.0696ns, 9.81ns, 135ns, 0.256, 0.125, 1.6, 1.37, 2.72us, 320ns, 7.57us, 24.9us, 114us, 4.46ms, 16us, 1.84, 1.25, 1, 0.965, 38.7kB, 1.56, 0.454, 15.9ns, 0.775]
    - [747kB, 1.15, 1.71, 0.45, 0.447, 0.442, 0.0561ns, 7.51ns, 142ns, 0.443, 0.138, 1.43, 1.1, 2.87us, 2.22us, 9.97us, 8.1us, 88.1us, 7.58ms, 33.2us, 1.75, 0.534, 1.5, 1.23, 41kB, 1.47, 0.203, 23.4ns, 0.865]
    - [7.34kB, 1.19, 1.55, 0.456, 0.404, 0.443, 0.0478ns, 4.73ns, 126ns, 0.393, 0.101, 1.43, 1.11, 2.24us, 824ns, 7.25us, 7.21us, 2.38ms, 1.81ms, 43.1us, 1.65, 4.27, 1.24, 0.453, 44.6kB, 1.59, 0.461, 21.4ns, 0.903]
    - [1.66MB, 1.12, 1.76, 0.493, 0.48, 1.16, 0.0735ns, 5.08ns, 136ns, 0.244, 0.117, 1.53, 1.08, 2.78us, 1.36us, 7.01us, 42.1us, 1.25ms, 5.25ms, 81.9us, 1.61, 1.48, 1.51, 0.589, 29.3kB, 1.2, 0.619, 30.2ns, 0.944]
    - [4kB, 1.06, 1.74, 0.516, 0.439, 1.44, 0.0549ns, 9.89ns, 155ns, 0.132, 0.13, 1.4, 1.68, 2.64us, 2.31us, 5.43us, 33us, 376us, 315us, 155us, 1.88, 0.937, 1.28, 1.48, 45.6kB, 1.58, 0.216, 19.8ns, 0.919]
    - [4kB, 1.17, 1.74, 0.465, 0.438, 0.657, 0.0565ns, 9.19ns, 122ns, 0.453, 0.111, 1.48, 1.02, 2.6us, 876ns, 9.2us, 9.85us, 32.9us, 16.9ms, 37.6us, 1.62, 0.604, 1.46, 1.04, 38kB, 1.36, 0.438, 21.1ns, 0.836]
