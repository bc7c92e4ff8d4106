# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  evidence: "f9c281a0ab2a2513"
  rows: 2
  misfit: 1.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1081.628, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 1081.628, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 1, simulated: 1, observed: 0.9648077, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4kB, 1.45, 1.75, 0.643, 0.368, 1.31, 0.116ns, 100ns, 0.368, 0.179, 1.52, 1.15, 2.7us, 1.52us, 2.82us, 12.4us, 331us, 2.64ms, 40us, 1.6, 1.21, 1.33, 1, 48.1kB, 6.28, 10.6, 10.9ns, 1.22ns, 0.795]
    - [4kB, 1.38, 1.79, 0.522, 0.208, 1.09, 0.0238ns, 54.4ns, 0.362, 0.261, 1.61, 1.04, 2.95us, 1.06us, 620ns, 12.5us, 4.9ms, 695us, 19us, 1.43, 0.401, 1.24, 1.48, 27.4kB, 10.1, 9.26, 12.7ns, 1.03ns, 0.795]
    - [4kB, 1.29, 1.67, 0.675, 0.363, 1.31, 0.0658ns, 39.1ns, 0.291, 0.268, 1.58, 1.15, 2.86us, 5.25us, 7.09us, 27.4us, 286us, 1.55ms, 50.2us, 1.76, 0.738, 1.46, 1.84, 65.8kB, 11, 6.44, 8.24ns, 2.8ns, 0.795]
    - [17.2kB, 1.46, 1.69, 0.447, 0.365, 0.501, 0.112ns, 132ns, 0.332, 0.208, 1.43, 1.31, 2.89us, 4.46us, 4.31us, 9.76us, 1.48ms, 17ms, 43.1us, 1.56, 4.65, 1.39, 1.23, 89kB, 4.59, 12.3, 8.17ns, 1.89ns, 0.795]
    - [62kB, 1.43, 1.74, 1.2, 0.505, 3.33, 0.396ns, 288ns, 0.179, 0.17, 1.5, 1.21, 2.71us, 724ns, 5.25us, 12.8us, 1.1ms, 12.3ms, 155us, 1.4, 0.603, 1.22, 1.64, 26.9kB, 6.28, 11.9, 11.8ns, 1.42ns, 0.795]
    - [290kB, 1.36, 1.75, 0.508, 0.255, 1.4, 0.357ns, 95.1ns, 0.455, 0.317, 1.36, 1.21, 2.35us, 588ns, 913ns, 11.7us, 26.6us, 313us, 33.2us, 1.73, 3.74, 1.78, 0.965, 18.5kB, 6.19, 10.5, 8.91ns, 1.78ns, 0.795]
    - [4kB, 1.63, 1.64, 0.524, 0.35, 3.92, 0.0336ns, 197ns, 0.267, 0.0745, 1.5, 1.32, 2.42us, 1.68us, 670ns, 7.12us, 96.6us, 4.48ms, 16us, 1.67, 5.25, 1.68, 0.833, 103kB, 3.79, 12.5, 10.5ns, 1.41ns, 0.795]
    - [4kB, 1.4, 1.82, 0.874, 0.314, 0.849, 0.0571ns, 75.4ns, 0.231, 0.107, 1.5, 1.15, 2.7us, 3.07us, 339ns, 6.72us, 497us, 5.28ms, 22.2us, 1.51, 1.71, 1.06, 0.453, 103kB, 7.42, 10.6, 9.5ns, 0.555ns, 0.795]
    - [31.9kB, 1.59, 1.68, 0.6, 0.605, 1.55, 0.151ns, 177ns, 0.392, 0.169, 1.57, 1.24, 2.99us, 452ns, 17.2us, 19us, 20.8us, 7.62ms, 58.7us, 1.54, 0.961, 1.34, 0.589, 59.8kB, 6.12, 11.5, 10.8ns, 1.15ns, 0.795]
    - [4kB, 1.5, 1.72, 0.383, 0.326, 1.65, 0.083ns, 88.5ns, 0.367, 0.0843, 1.48, 1.05, 2.79us, 2.55us, 12.4us, 15.1us, 128us, 2.12ms, 210us, 1.68, 1.37, 1.45, 0.771, 83.9kB, 7.18, 10.4, 10.6ns, 0.65ns, 0.795]
    - [4kB, 1.7, 1.7, 0.621, 0.349, 3.41, 0.166ns, 230ns, 0.376, 0.377, 1.62, 1.41, 2.6us, 406ns, 158ns, 4.36us, 52.2us, 1.82ms, 10.2us, 1.84, 3, 1.59, 0.897, 58.8kB, 4.42, 12.6, 19.7ns, 0.787ns, 0.795]
    - [4kB, 1.52, 1.73, 0.882, 0.409, 1.75, 0.162ns, 28.1ns, 0.377, 0.352, 1.64, 1.49, 3.07us, 1.18us, 2.01us, 14.7us, 8.39ms, 2.46ms, 98.6us, 1.47, 0.468, 1.21, 2.1, 38.5kB, 7.83, 10.5, 14.9ns, 1.22ns, 0.795]
    - [4kB, 1.41, 1.71, 0.351, 0.202, 0.306, 0.236ns, 66.7ns, 0.19, 0.156, 1.7, 1.09, 2.57us, 1.78us, 101ns, 6.27us, 833us, 886us, 37.6us, 1.63, 2.09, 1.42, 0.525, 33.2kB, 7.64, 9.02, 9.27ns, 1.01ns, 0.795]
    - [128kB, 1.25, 1.84, 1.16, 0.438, 1.48, 0.352ns, 160ns, 0.352, 0.187, 1.51, 1.11, 2.71us, 10.3us, 29.8us, 11us, 379us, 3.83ms, 25.5us, 1.63, 0.417, 1.29, 1.35, 35.4kB, 9.06, 8.11, 8.95ns, 1.6ns, 0.795]
    - [4kB, 1.34, 1.77, 0.577, 0.485, 0.956, 0.0779ns, 82.5ns, 0.389, 0.0664, 1.49, 1.12, 2.5us, 747ns, 109ns, 24.8us, 71.2us, 3.3ms, 13.1us, 1.57, 0.518, 1.11, 2.49, 47kB, 4.95, 13, 8.39ns, 0.885ns, 0.795]
    - [9.56kB, 1.47, 1.87, 0.572, 0.492, 0.938, 0.105ns, 124ns, 0.335, 0.14, 1.59, 1.61, 2.94us, 3.5us, 233ns, 41us, 2.09ms, 1.31ms, 69us, 1.47, 5.88, 1.27, 0.364, 47.9kB, 6.24, 9.42, 14.2ns, 1.03ns, 0.795]
    - [724kB, 1.49, 1.76, 0.578, 0.49, 0.695, 0.0259ns, 105ns, 0.505, 0.317, 1.56, 1.07, 2.53us, 6.83us, 27.1us, 15.7us, 223us, 1.09ms, 121us, 1.58, 2.55, 1.16, 0.711, 58kB, 5.6, 12.2, 10.8ns, 1.79ns, 0.795]
    - [5.44kB, 1.56, 1.61, 0.666, 0.328, 0.48, 0.0461ns, 60.7ns, 0.399, 0.149, 1.39, 1.1, 2.6us, 332ns, 3.28us, 8.31us, 37.1us, 9.49ms, 29.2us, 1.65, 0.845, 1.55, 1.04, 21.3kB, 6.17, 11.6, 14.4ns, 1.22ns, 0.795]
    - [1.67MB, 1.44, 1.81, 0.796, 0.502, 3.84, 0.242ns, 48.2ns, 0.537, 0.215, 1.46, 1.24, 2.51us, 2.45us, 8.5us, 3.47us, 644us, 6.29ms, 81.9us, 1.67, 1.02, 1.37, 3.2, 35.9kB, 3.58, 13.3, 13.2ns, 2.21ns, 0.795]
    - [4kB, 1.32, 1.78, 0.792, 0.345, 6.88, 0.101ns, 114ns, 0.375, 0.0925, 1.44, 1.11, 3.27us, 959ns, 22.7us, 21.5us, 3.06ms, 2.85ms, 6.98us, 1.69, 6, 1.26, 0.65, 73.5kB, 8.59, 6.21, 7.35ns, 0.848ns, 0.795]
    - [4kB, 1.54, 1.79, 0.704, 0.341, 0.332, 0.12ns, 146ns, 0.448, 0.28, 1.54, 1.15, 2.18us, 2.38us, 2.07us, 31.2us, 172us, 508us, 333us, 1.61, 0.674, 1.2, 1.13, 39.9kB, 5.3, 13.4, 15.5ns, 1.4ns, 0.795]
