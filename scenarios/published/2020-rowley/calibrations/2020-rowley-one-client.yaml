# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  evidence: "6bba9adb039bb826"
  rows: 2
  misfit: 1.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49158.14, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49161.05, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000059, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4kB, 1.11, 1.75, 0.421, 0.623, 1.58, 0.128ns, 8.27ns, 84.8ns, 0.327, 0.278, 27.6ns, 1.54, 1.16, 2.68us, 1.75us, 3.46us, 13.6us, 330us, 2.64ms, 40us, 1.65, 1.33, 1.29, 1, 59.9kB, 1.05, 0.827, 1]
    - [4kB, 0.958, 1.78, 0.239, 0.188, 1.13, 0.0202ns, 5.19ns, 89.7ns, 0.45, 0.473, 17.4ns, 1.64, 1.12, 2.52us, 2.59us, 6.04us, 5.06us, 72us, 508us, 6.98us, 1.59, 3.3, 1.21, 2.49, 115kB, 0.893, 0.363, 1]
    - [4kB, 0.787, 1.67, 0.306, 0.673, 2.06, 0.0568ns, 3.93ns, 36.3ns, 0.41, 0.432, 28.6ns, 1.58, 1.45, 2.83us, 6.94us, 3.44us, 9.41us, 491us, 12.3ms, 25.5us, 1.74, 4.88, 1.38, 3.2, 56.6kB, 0.769, 1.49, 1]
    - [20.7kB, 1.13, 1.69, 0.18, 0.689, 0.635, 0.161ns, 10.8ns, 48.1ns, 0.387, 0.0895, 37ns, 1.59, 1.4, 2.76us, 883ns, 3.67us, 58.5us, 375us, 1.55ms, 121us, 1.7, 2.23, 1.5, 0.589, 81.9kB, 0.604, 1.1, 1]
    - [78kB, 1.06, 1.74, 1.57, 0.661, 3.69, 0.4ns, 26.3ns, 29.3ns, 0.247, 0.267, 32.1ns, 1.56, 1.1, 2.75us, 1.63us, 5.2us, 40.2us, 3.06ms, 314us, 19us, 1.56, 4.02, 1.12, 0.833, 48.7kB, 0.764, 0.838, 1]
    - [373kB, 0.922, 1.75, 0.211, 0.362, 1.93, 0.394ns, 7.89ns, 144ns, 0.423, 0.045, 29.2ns, 1.39, 1.09, 2.6us, 1.94us, 1.67us, 3.7us, 222us, 7.62ms, 98.6us, 1.87, 1.21, 1.03, 1.13, 90.1kB, 1.43, 1.53, 1]
    - [4kB, 1.69, 1.64, 0.328, 0.615, 6.73, 0.0288ns, 16.2ns, 72.2ns, 0.146, 0.206, 40.7ns, 1.41, 1.17, 2.56us, 663ns, 2.58us, 20.1us, 51.6us, 3.83ms, 155us, 1.84, 0.891, 1.63, 0.453, 43.2kB, 1.29, 0.967, 1]
    - [4kB, 0.992, 1.82, 0.84, 0.319, 0.601, 0.0363ns, 6.6ns, 43.5ns, 0.17, 0.225, 26.1ns, 1.54, 1.25, 2.49us, 538ns, 3.84us, 21.4us, 96.9us, 1.09ms, 50.2us, 1.44, 0.424, 1.68, 1.23, 103kB, 0.934, 0.688, 1]
    - [39.3kB, 1.54, 1.68, 0.438, 0.856, 2.5, 0.257ns, 14.6ns, 105ns, 0.346, 0.372, 35.7ns, 1.65, 1.07, 2.89us, 3.79us, 1.15us, 33.3us, 632us, 1.31ms, 33.2us, 1.66, 0.55, 1.3, 0.897, 38.1kB, 1.64, 1.4, 1]
    - [4kB, 1.25, 1.72, 0.147, 0.641, 2.98, 0.102ns, 7.23ns, 80.9ns, 0.122, 0.15, 18.9ns, 1.57, 1.27, 2.89us, 1.39us, 2.65us, 11.8us, 4.87ms, 6.29ms, 43.1us, 1.71, 0.798, 1.47, 1.35, 68.7kB, 1.36, 0.66, 1]
    - [4kB, 2, 1.7, 0.581, 0.461, 4.29, 0.22ns, 19.8ns, 160ns, 0.682, 0.542, 43.2ns, 1.51, 1.06, 2.35us, 745ns, 1.75us, 11.5us, 26.7us, 17ms, 81.9us, 1.79, 0.985, 1.47, 0.65, 83.9kB, 2.11, 0.458, 1]
    - [4kB, 1.29, 1.73, 0.973, 0.604, 1.7, 0.188ns, 3.24ns, 117ns, 0.58, 0.608, 45.1ns, 1.68, 1.14, 2.6us, 5.38us, 5.9us, 11.5us, 1.49ms, 695us, 13.1us, 1.58, 5.53, 1.27, 1.48, 57.5kB, 0.625, 0.408, 1]
    - [4kB, 1.03, 1.71, 0.109, 0.256, 0.298, 0.336ns, 5.93ns, 20ns, 0.29, 0.774, 20.5ns, 1.49, 1.15, 2.2us, 428ns, 4.64us, 6.23us, 292us, 3.3ms, 58.7us, 1.73, 0.477, 1.27, 1.64, 29.2kB, 0.94, 0.75, 1]
    - [164kB, 0.71, 1.84, 1.2, 0.632, 1.42, 0.373ns, 13.9ns, 56.1ns, 0.191, 0.292, 21.4ns, 1.55, 1.67, 3.26us, 965ns, 2.65us, 17.3us, 128us, 4.48ms, 10.2us, 1.6, 2.73, 1.13, 1.84, 17.6kB, 0.866, 1.07, 1]
    - [4kB, 0.883, 1.77, 0.271, 0.794, 1.51, 0.0849ns, 6.87ns, 68.2ns, 0.0647, 0.17, 24.1ns, 1.44, 1.11, 2.3us, 2.27us, 2.58us, 16.6us, 37.2us, 1.82ms, 16us, 1.51, 5.89, 1.24, 0.525, 61kB, 1.26, 1.02, 1]
    - [11.3kB, 1.17, 1.87, 0.396, 0.734, 1.1, 0.119ns, 11ns, 62.7ns, 0.216, 0.394, 50.8ns, 1.62, 1.37, 2.44us, 8.39us, 7.23us, 8.52us, 833us, 886us, 210us, 1.64, 0.401, 1.28, 0.965, 31.4kB, 1.08, 0.361, 1]
    - [893kB, 1.2, 1.76, 0.363, 0.759, 0.822, 0.0228ns, 8.76ns, 219ns, 0.517, 0.342, 19.6ns, 1.48, 1.54, 3.12us, 4.48us, 3.22us, 7.59us, 2.07ms, 2.12ms, 69us, 1.51, 0.708, 1.32, 0.771, 138kB, 1.16, 0.921, 1]
    - [6.27kB, 1.44, 1.6, 0.486, 0.505, 0.379, 0.0457ns, 5.31ns, 125ns, 0.37, 0.0681, 21.3ns, 1.5, 1.03, 2.67us, 1.26us, 2.29us, 35.7us, 169us, 2.85ms, 29.2us, 1.76, 1.49, 1.09, 1.04, 75.1kB, 1.74, 0.83, 1]
    - [1.79MB, 1.09, 1.81, 0.736, 0.712, 5.9, 0.297ns, 4.72ns, 287ns, 0.299, 0.123, 31.3ns, 1.46, 1.31, 2.84us, 291ns, 3.65us, 24.4us, 1.09ms, 5.28ms, 37.6us, 1.64, 6, 1.13, 0.364, 23.5kB, 1.34, 0.472, 1]
    - [4kB, 0.84, 1.78, 0.54, 0.559, 11.6, 0.0699ns, 9.3ns, 98.5ns, 0.0938, 0.105, 23ns, 1.73, 1.13, 2.96us, 3.13us, 5.21us, 13.4us, 20.8us, 9.49ms, 333us, 1.59, 0.628, 1.38, 2.1, 45.8kB, 0.512, 1.16, 1]
    - [4kB, 1.36, 1.79, 0.65, 0.416, 0.193, 0.137ns, 12.7ns, 186ns, 0.478, 0.321, 25.4ns, 1.35, 1.22, 2.69us, 11.1us, 3.53us, 4.76us, 8.37ms, 2.46ms, 22.2us, 1.55, 1.77, 1.31, 0.711, 172kB, 1.37, 0.808, 1]
