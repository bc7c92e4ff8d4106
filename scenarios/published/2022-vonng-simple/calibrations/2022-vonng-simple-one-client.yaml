# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "71920e726b6e376f"
  rows: 2
  misfit: 2.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 21083.69, observed: 21584, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 3014.869, observed: 2947, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [simple]
    clients: [1]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.pg14]
  ensemble:  # the best set first
    - [5.12kB, 0.987, 1.6, 0.804, 0.602, 0.859, 0.0807ns, 6.44ns, 85.5ns, 0.239, 1.57, 1.26, 2.72us, 1.69us, 5.82us, 12.2us, 466us, 2.67ms, 40us, 1.77, 3.89, 1.41, 1, 45.4kB, 1.12, 0.659, 19ns, 1]
    - [4kB, 0.951, 1.64, 0.734, 0.45, 1.4, 0.0441ns, 4.29ns, 85.5ns, 0.363, 1.65, 1.07, 2.88us, 990ns, 3.56us, 18.4us, 2.25ms, 780us, 19us, 1.58, 2.25, 1.29, 1.48, 39.6kB, 1.85, 0.544, 32ns, 1]
    - [4kB, 0.902, 1.55, 0.839, 0.542, 0.618, 0.0686ns, 3.37ns, 34.9ns, 0.355, 1.6, 1.28, 2.86us, 7.21us, 7.64us, 29us, 428us, 1.64ms, 50.2us, 1.93, 2.75, 1.54, 1.84, 50kB, 1.14, 0.248, 12.5ns, 1]
    - [29.7kB, 0.991, 1.55, 0.689, 0.478, 0.368, 0.0713ns, 8.13ns, 43.8ns, 0.305, 1.47, 1.42, 2.94us, 5.79us, 7.22us, 7.18us, 1.08ms, 15.8ms, 43.1us, 1.71, 5.13, 1.48, 1.23, 55.3kB, 0.896, 1.04, 12.9ns, 1]
    - [91.6kB, 0.975, 1.6, 1.07, 0.68, 1.51, 0.14ns, 20.6ns, 29.2ns, 0.22, 1.55, 1.32, 2.8us, 717ns, 5.84us, 11.1us, 912us, 11.2ms, 155us, 1.53, 2.62, 1.27, 1.64, 39.4kB, 1.18, 0.673, 13.8ns, 1]
    - [349kB, 0.941, 1.61, 0.731, 0.456, 1.06, 0.0741ns, 6.3ns, 147ns, 0.324, 1.43, 1.28, 2.4us, 576ns, 4.14us, 10.2us, 87.2us, 363us, 33.2us, 1.92, 5.28, 1.79, 0.965, 36.9kB, 1.16, 0.874, 13.3ns, 1]
    - [4kB, 1.08, 1.49, 0.731, 0.57, 1.29, 0.0649ns, 12.3ns, 77.7ns, 0.15, 1.54, 1.45, 2.52us, 1.79us, 4.21us, 5.8us, 229us, 4.34ms, 16us, 1.84, 5.7, 1.69, 0.833, 53.7kB, 0.925, 1.2, 22.9ns, 1]
    - [4kB, 0.959, 1.68, 0.918, 0.626, 1.23, 0.0729ns, 5.37ns, 39.2ns, 0.144, 1.56, 1.25, 2.65us, 2.57us, 3.42us, 5.73us, 581us, 5.05ms, 22.2us, 1.69, 4.19, 1.14, 0.453, 55.6kB, 1.63, 0.677, 17ns, 1]
    - [51.2kB, 1.06, 1.53, 0.777, 0.625, 0.474, 0.111ns, 10.9ns, 114ns, 0.262, 1.59, 1.39, 3.08us, 519ns, 8.72us, 18.6us, 50.3us, 7.08ms, 58.7us, 1.67, 3.33, 1.43, 0.589, 47.5kB, 0.812, 0.536, 14.3ns, 1]
    - [4kB, 1.01, 1.57, 0.638, 0.44, 0.751, 0.0651ns, 5.87ns, 81.2ns, 0.119, 1.53, 1.1, 2.79us, 3.11us, 10.6us, 10us, 270us, 2.18ms, 210us, 1.85, 3.69, 1.53, 0.771, 50.3kB, 0.905, 0.55, 26.8ns, 1]
    - [4kB, 1.12, 1.53, 0.779, 0.618, 1.7, 0.0873ns, 15ns, 176ns, 0.524, 1.65, 1.51, 2.75us, 396ns, 2.21us, 8.1us, 154us, 1.89ms, 10.2us, 2.04, 5.45, 1.57, 0.897, 47.2kB, 1.21, 1.16, 43.4ns, 1]
    - [6.54kB, 1.02, 1.58, 0.921, 0.645, 1.18, 0.0984ns, 2.81ns, 124ns, 0.445, 1.66, 1.58, 3.14us, 1.42us, 4.26us, 26.6us, 3.74ms, 2.49ms, 98.6us, 1.6, 2.35, 1.28, 2.1, 43.1kB, 1.4, 0.503, 20.9ns, 1]
    - [172kB, 0.874, 1.71, 1.06, 0.653, 1.17, 0.118ns, 10.5ns, 55.6ns, 0.155, 1.57, 1.15, 2.65us, 11.2us, 12.3us, 8.93us, 505us, 3.77ms, 25.5us, 1.81, 0.852, 1.38, 1.35, 40.8kB, 0.83, 0.213, 13.6ns, 1]
    - [4kB, 0.931, 1.63, 0.771, 0.566, 0.448, 0.0847ns, 5.6ns, 68.3ns, 0.0703, 1.53, 1.19, 2.44us, 804ns, 1.61us, 13.7us, 190us, 3.28ms, 13.1us, 1.77, 3.25, 1.22, 2.49, 44.4kB, 1.48, 1.28, 15.9ns, 1]
    - [17.7kB, 0.999, 1.72, 0.753, 0.611, 0.659, 0.0975ns, 7.98ns, 60.1ns, 0.177, 1.61, 1.67, 2.86us, 4.66us, 2.93us, 36.3us, 1.32ms, 1.4ms, 69us, 1.67, 5.61, 1.35, 0.364, 42.5kB, 1.4, 0.564, 35ns, 1]
    - [766kB, 1.01, 1.61, 0.765, 0.607, 0.444, 0.0756ns, 6.64ns, 238ns, 0.394, 1.58, 1.12, 2.55us, 9.01us, 13us, 20.8us, 372us, 1.19ms, 121us, 1.73, 3.51, 1.28, 0.711, 48.9kB, 0.684, 0.715, 19.8ns, 1]
    - [10.7kB, 1.05, 1.47, 0.821, 0.605, 0.522, 0.0645ns, 4.43ns, 125ns, 0.254, 1.46, 1.14, 2.75us, 267ns, 7.34us, 8.39us, 119us, 8.72ms, 29.2us, 1.78, 3.55, 1.58, 1.04, 42.4kB, 1.1, 0.769, 29.4ns, 1]
    - [1.63MB, 0.983, 1.66, 0.88, 0.638, 1.37, 0.115ns, 3.94ns, 322ns, 0.206, 1.5, 1.33, 2.53us, 3.72us, 6.85us, 3.13us, 673us, 5.96ms, 81.9us, 1.85, 3.58, 1.47, 3.2, 39.4kB, 0.751, 1.07, 39.3ns, 1]
    - [4kB, 0.918, 1.64, 0.888, 0.608, 2.33, 0.0797ns, 7.14ns, 112ns, 0.1, 1.49, 1.15, 3.22us, 1.15us, 10.1us, 14.7us, 1.65ms, 2.86ms, 6.98us, 1.88, 5.9, 1.35, 0.65, 46.6kB, 0.881, 0.264, 11.8ns, 1]
    - [4kB, 1.03, 1.64, 0.825, 0.62, 0.65, 0.0815ns, 9.21ns, 182ns, 0.357, 1.6, 1.24, 2.22us, 2.1us, 4.26us, 49us, 321us, 583us, 333us, 1.79, 3.27, 1.28, 1.13, 47.3kB, 1.06, 1.12, 25ns, 1]
