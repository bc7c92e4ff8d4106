# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 3
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 13.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 37052.75, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 72645.19, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 142180.6, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 269832.5, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 387536.7, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 387765.6, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 340551.7, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 294335.1, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 284546.2, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 268527.5, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  ensemble:  # the best set first
    - [4kB, 1.73, 1.17, 1.09, 0.718, 0.952, 137ns, 0.364, 1.58, 1.19us, 2.29us, 42.2us, 468us, 2.63ms, 40us, 1.93, 1.1, 1.31, 0.623, 60.1kB, 3.57, 4.01, 1.26, 11.1ns, 5.74ns, 0.0446]
    - [4kB, 1.64, 1.2, 0.439, 0.395, 0.926, 118ns, 0.289, 1.62, 3.13us, 4.03us, 6.65us, 1.55ms, 1.55ms, 22.2us, 1.96, 3.63, 1.15, 0.554, 23.7kB, 2.7, 3.46, 1.56, 8.93ns, 6.83ns, 0.285]
    - [4kB, 1.43, 1.13, 0.648, 0.759, 1.32, 132ns, 0.121, 1.5, 2.18us, 3.42us, 51.1us, 840us, 9.31ms, 69us, 2.09, 0.999, 1.25, 0.609, 127kB, 4.29, 3.69, 1.25, 13.4ns, 7.42ns, 0.123]
    - [4.33kB, 1.74, 1.14, 0.518, 0.771, 0.38, 136ns, 0.423, 1.53, 1.81us, 116ns, 85.7us, 1.01ms, 7.49ms, 50.2us, 1.84, 2.06, 1.7, 0.617, 51.3kB, 4.16, 4.2, 1.2, 17ns, 3.79ns, 0.0416]
    - [9.72kB, 1.69, 1.17, 1.99, 0.746, 3.33, 149ns, 0.701, 1.38, 886ns, 4.47us, 44.6us, 601us, 1.1ms, 58.7us, 1.93, 1.82, 1.61, 0.784, 21.8kB, 1.91, 3.77, 1.53, 7.86ns, 4.29ns, 0.017]
    - [31.8kB, 1.57, 1.18, 0.602, 0.544, 1.07, 146ns, 0.28, 1.64, 2.61us, 108ns, 68.3us, 68.5us, 893us, 29.2us, 1.94, 0.569, 1.07, 0.603, 97.3kB, 3.46, 5.95, 1.06, 6.43ns, 5.07ns, 0.0275]
    - [4kB, 2.09, 1.1, 0.908, 0.713, 3.92, 133ns, 0.628, 1.61, 497ns, 303ns, 65.9us, 98.1us, 2.83ms, 25.5us, 1.8, 0.805, 1.36, 0.502, 79kB, 5.3, 4.25, 1.05, 18.4ns, 5ns, 0.0314]
    - [4kB, 1.66, 1.23, 1.16, 0.508, 0.52, 125ns, 0.36, 1.48, 592ns, 4.2us, 35.9us, 430us, 3.79ms, 19us, 1.74, 1.29, 1.37, 0.583, 31.8kB, 4.11, 2.01, 1.51, 21.9ns, 6.56ns, 0.147]
    - [6.81kB, 2.01, 1.13, 1.21, 0.893, 1.62, 140ns, 0.512, 1.61, 1.29us, 5.08us, 52us, 2.02ms, 702us, 121us, 2.03, 0.478, 1.49, 0.644, 49.6kB, 2.74, 4.18, 1.2, 12ns, 6.87ns, 0.0176]
    - [4kB, 1.87, 1.16, 0.317, 0.734, 1.89, 138ns, 0.351, 1.6, 417ns, 258ns, 12.9us, 709us, 4.43ms, 98.6us, 1.9, 0.873, 1.28, 0.791, 83.7kB, 3.65, 5.21, 1.17, 16.5ns, 6.58ns, 0.0448]
    - [4kB, 2.25, 1.14, 0.936, 0.614, 2.7, 143ns, 0.638, 1.65, 10.2us, 18.9us, 65.5us, 358us, 515us, 13.1us, 1.83, 0.705, 1.25, 0.483, 171kB, 3.32, 3.29, 1.05, 13.8ns, 8.47ns, 0.0344]
    - [4kB, 1.91, 1.16, 1.35, 0.701, 1.45, 140ns, 0.0707, 1.59, 7.11us, 26.9us, 72.3us, 2.84ms, 2.11ms, 33.2us, 2.07, 4.78, 1.32, 0.698, 31.3kB, 2.13, 2.09, 1.3, 10.3ns, 9.72ns, 0.0925]
    - [4kB, 1.69, 1.16, 0.191, 0.462, 0.199, 140ns, 0.165, 1.39, 944ns, 12us, 19.3us, 250us, 2.44ms, 6.98us, 1.71, 1.61, 1.18, 0.604, 81.2kB, 4.14, 3.14, 1.19, 10ns, 5.33ns, 0.0167]
    - [16.6kB, 1.34, 1.25, 1.94, 0.722, 1.18, 141ns, 0.481, 1.47, 684ns, 5.83us, 26.1us, 512us, 16.8ms, 333us, 1.84, 1.14, 1.37, 0.623, 76.4kB, 1.97, 4.19, 1.47, 8.52ns, 4.18ns, 0.017]
    - [4kB, 1.56, 1.19, 0.546, 0.85, 1.09, 134ns, 0.326, 1.56, 248ns, 433ns, 32.8us, 131us, 1.31ms, 10.2us, 1.95, 0.751, 1.33, 0.52, 48kB, 2.63, 2.88, 1.87, 9.38ns, 3.23ns, 0.0924]
    - [4kB, 1.79, 1.27, 0.7, 0.802, 0.587, 136ns, 0.465, 1.53, 742ns, 4.99us, 139us, 1.24ms, 6.19ms, 16us, 2.12, 2.46, 1.22, 0.73, 31.6kB, 5.18, 1.83, 1.12, 11ns, 7.59ns, 0.0171]
    - [72.4kB, 1.81, 1.18, 0.969, 0.822, 0.551, 128ns, 0.428, 1.74, 5.02us, 3.25us, 13.3us, 205us, 12.1ms, 210us, 2.03, 0.985, 1.2, 0.739, 52.6kB, 4.52, 2.63, 1.38, 12.9ns, 5.06ns, 0.137]
    - [4kB, 1.98, 1.09, 0.905, 0.643, 0.332, 128ns, 0.234, 1.66, 1.59us, 352ns, 22.6us, 299us, 318us, 43.1us, 1.9, 0.639, 1.53, 0.54, 56.8kB, 3.02, 5.8, 1.11, 7.21ns, 6.85ns, 0.131]
    - [235kB, 1.69, 1.22, 1.92, 0.785, 3.27, 149ns, 0.12, 1.75, 1.11us, 1.13us, 55us, 166us, 5.2ms, 81.9us, 1.63, 1.44, 1.43, 0.722, 78.8kB, 2.92, 4.77, 1.3, 8.16ns, 2.83ns, 0.0153]
    - [4kB, 1.49, 1.2, 1.55, 0.673, 7.08, 141ns, 0.416, 1.61, 338ns, 198ns, 30.4us, 4.95ms, 1.82ms, 155us, 1.99, 2.85, 1.32, 0.459, 105kB, 6.25, 3.03, 1.25, 13.9ns, 6.6ns, 0.0237]
    - [4kB, 1.94, 1.2, 0.958, 0.582, 0.181, 130ns, 0.48, 1.66, 4.14us, 15.2us, 29.9us, 38.8us, 3.27ms, 37.6us, 2.2, 0.935, 1.13, 0.895, 51.6kB, 2.46, 3.21, 1.32, 11.6ns, 6.7ns, 0.158]
