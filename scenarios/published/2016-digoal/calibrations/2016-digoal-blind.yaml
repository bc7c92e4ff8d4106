# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 4
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 3.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 234414.1, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 262081, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 210133.1, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 205696.5, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 183439.1, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 174160.9, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 151047.3, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 126442.8, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 108242.8, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 0.966, 1.76, 0.602, 0.384, 1.49, 0.124ns, 7.57ns, 51.4ns, 0.324, 1.62, 2.67us, 2.31us, 9.12us, 9.37us, 568us, 2.64ms, 40us, 1.65, 2.19, 1.42, 1, 56.8kB, 0.884, 2.66, 1.34, 13.2ns, 0.0441, 1.15, 1.15]
    - [4kB, 0.926, 1.8, 0.549, 0.219, 2.65, 0.02ns, 5.11ns, 63.2ns, 0.419, 1.7, 2.19us, 5.97us, 5.13us, 7.34us, 992us, 12.3ms, 13.1us, 1.58, 1.07, 1.11, 0.771, 65kB, 1.07, 4.6, 1.36, 18.6ns, 0.0447, 1.15, 1.15]
    - [4kB, 0.825, 1.69, 0.705, 0.381, 1.44, 0.18ns, 3.92ns, 30.8ns, 0.4, 1.68, 2.71us, 3.98us, 13.8us, 19.7us, 4.24ms, 2.46ms, 25.5us, 1.67, 2.89, 1.3, 1.64, 94kB, 1.37, 2.3, 1.04, 14ns, 0.168, 1.15, 1.15]
    - [11.5kB, 0.973, 1.71, 0.4, 0.249, 0.518, 0.172ns, 9.81ns, 34.4ns, 0.391, 1.5, 2.9us, 4.22us, 15.9us, 12.3us, 151us, 6.29ms, 333us, 1.66, 0.879, 1.61, 1.23, 63.6kB, 0.942, 2.28, 1.51, 18.8ns, 0.0837, 1.15, 1.15]
    - [116kB, 1.01, 1.76, 1.17, 0.712, 2.98, 0.342ns, 22ns, 21ns, 0.28, 1.62, 2.75us, 3.2us, 4.28us, 11.3us, 465us, 5.28ms, 210us, 1.78, 0.804, 1.24, 0.65, 76.4kB, 0.819, 4.47, 1.74, 8.06ns, 0.0502, 1.15, 1.15]
    - [324kB, 0.867, 1.77, 0.563, 0.246, 2.44, 0.145ns, 7.34ns, 105ns, 0.425, 1.43, 2.73us, 455ns, 4.95us, 6.62us, 746us, 508us, 6.98us, 1.64, 5.98, 1.63, 3.2, 56.4kB, 0.737, 4.03, 1.26, 8.18ns, 0.103, 1.15, 1.15]
    - [4kB, 1.29, 1.66, 0.424, 0.366, 4.05, 0.184ns, 14.7ns, 41.5ns, 0.139, 1.58, 2.92us, 642ns, 12.7us, 6.36us, 85.6us, 1.31ms, 69us, 1.57, 2.69, 1.7, 2.49, 48.2kB, 0.877, 1.54, 1.61, 19.2ns, 0.0641, 1.15, 1.15]
    - [4kB, 0.872, 1.83, 0.882, 0.448, 1.41, 0.0205ns, 6.19ns, 27.5ns, 0.162, 1.61, 2.65us, 1.95us, 11.6us, 5.59us, 54.2us, 3.3ms, 81.9us, 1.58, 0.958, 1.45, 0.364, 28.3kB, 1.06, 2.23, 1.62, 20ns, 0.0129, 1.15, 1.15]
    - [44.9kB, 1.19, 1.7, 0.502, 0.607, 0.845, 0.399ns, 12.8ns, 54.4ns, 0.358, 1.66, 2.82us, 8.59us, 4.73us, 14.7us, 2.13ms, 313us, 121us, 1.7, 3.81, 1.37, 1.13, 36.1kB, 0.827, 2.97, 1.66, 10.5ns, 0.0318, 1.15, 1.15]
    - [4kB, 1.24, 1.73, 0.388, 0.337, 2, 0.214ns, 6.99ns, 65.4ns, 0.121, 1.54, 2.3us, 2.68us, 9.22us, 19.2us, 460us, 1.55ms, 33.2us, 1.83, 4.25, 1.44, 1.48, 43kB, 1.11, 2.38, 1.19, 21.1ns, 0.0175, 1.15, 1.15]
    - [4kB, 1.21, 1.72, 0.441, 0.316, 3.62, 0.173ns, 17.4ns, 65.3ns, 0.683, 1.72, 2.97us, 2.13us, 8.74us, 3.3us, 136us, 887us, 29.2us, 1.5, 6, 1.61, 2.1, 54.4kB, 0.792, 1.08, 1.93, 13.9ns, 0.0224, 1.15, 1.15]
    - [4kB, 1.03, 1.75, 0.755, 0.566, 1.81, 0.108ns, 3.28ns, 56.9ns, 0.578, 1.74, 3.06us, 10.2us, 8.49us, 7.43us, 3.17ms, 17ms, 37.6us, 1.72, 0.814, 1.21, 0.711, 89.9kB, 0.78, 3.29, 1.63, 11.4ns, 0.037, 1.15, 1.15]
    - [4kB, 1.02, 1.73, 0.366, 0.17, 0.707, 0.0292ns, 5.83ns, 22.2ns, 0.304, 1.76, 2.43us, 856ns, 4.98us, 3.98us, 35.6us, 4.48ms, 16us, 1.66, 4.17, 1.43, 1.35, 28kB, 1.34, 4.16, 1.06, 15.5ns, 0.0361, 1.15, 1.15]
    - [187kB, 0.751, 1.86, 1.24, 0.633, 1.69, 0.14ns, 11.6ns, 41.2ns, 0.199, 1.64, 2.53us, 3.21us, 18.3us, 54.7us, 197us, 2.84ms, 58.7us, 1.58, 0.628, 1.13, 0.897, 78.9kB, 1.08, 2.07, 1.03, 7.52ns, 0.0665, 1.15, 1.15]
    - [4kB, 0.851, 1.78, 0.627, 0.442, 0.781, 0.309ns, 6.47ns, 49.1ns, 0.065, 1.58, 2.59us, 746ns, 5.79us, 4.09us, 744us, 1.09ms, 50.2us, 1.53, 2.97, 1.25, 0.453, 103kB, 1.08, 3.29, 1.52, 13.5ns, 0.0237, 1.15, 1.15]
    - [13.7kB, 1.05, 1.88, 0.582, 0.549, 0.837, 0.17ns, 9.68ns, 40.9ns, 0.222, 1.67, 3.22us, 5.31us, 12.2us, 6.27us, 6.36ms, 7.63ms, 22.2us, 1.66, 0.617, 1.65, 0.965, 21.1kB, 1.03, 3.19, 1.23, 14.4ns, 0.0262, 1.15, 1.15]
    - [566kB, 0.951, 1.78, 0.507, 0.379, 0.545, 0.121ns, 7.91ns, 107ns, 0.498, 1.66, 2.38us, 1.19us, 16.9us, 23.2us, 2.34ms, 2.12ms, 19us, 1.76, 0.605, 1.53, 0.525, 45.2kB, 0.735, 1.58, 1.68, 16.4ns, 0.0793, 1.15, 1.15]
    - [4kB, 0.969, 1.63, 0.507, 0.264, 0.56, 0.0316ns, 5.19ns, 53.6ns, 0.362, 1.48, 2.47us, 1.83us, 2.91us, 5.76us, 349us, 694us, 155us, 1.66, 5.91, 1.48, 1.84, 63.6kB, 0.694, 3.6, 1.76, 9.68ns, 0.0497, 1.15, 1.15]
    - [1.69MB, 0.946, 1.82, 0.719, 0.573, 3.14, 0.38ns, 4.61ns, 160ns, 0.299, 1.56, 2.79us, 1.06us, 15.3us, 13.4us, 22.2us, 3.83ms, 98.6us, 1.7, 1.45, 1.44, 1.04, 138kB, 0.719, 1.55, 1.39, 10.1ns, 0.134, 1.15, 1.15]
    - [4kB, 0.718, 1.8, 0.746, 0.278, 7.64, 0.272ns, 8.32ns, 51.3ns, 0.0884, 1.55, 2.54us, 11.7us, 10.2us, 18.8us, 1.45ms, 9.48ms, 43.1us, 1.44, 5.62, 1.93, 0.833, 46.3kB, 0.906, 2.19, 1.17, 9.47ns, 0.0262, 1.15, 1.15]
    - [4kB, 0.969, 1.81, 0.607, 0.339, 0.454, 0.0216ns, 11ns, 83.3ns, 0.477, 1.65, 2.61us, 376ns, 15.7us, 6.54us, 9.38ms, 1.82ms, 10.2us, 1.87, 1.19, 1.35, 0.589, 64.2kB, 0.728, 1.78, 2.2, 12.6ns, 0.0576, 1.15, 1.15]
