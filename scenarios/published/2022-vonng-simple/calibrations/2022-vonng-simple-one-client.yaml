# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "71920e726b6e376f"
  rows: 2
  misfit: 2.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 21024.33, observed: 21584, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 2972.987, observed: 2947, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.pg14]
  ensemble:  # the best set first
    - [4kB, 1.05, 1.69, 0.535, 0.442, 1.06, 0.0588ns, 9.31ns, 90ns, 0.24, 0.114, 1.44, 1.23, 2.72us, 986ns, 5.02us, 18us, 331us, 2.64ms, 40us, 1.87, 4.44, 1.45, 1, 36.7kB, 1.07, 0.863, 18ns, 1]
    - [4kB, 1.01, 1.74, 0.468, 0.313, 1.89, 0.0335ns, 5.84ns, 88.1ns, 0.372, 0.133, 1.34, 1.46, 2.58us, 591ns, 4.74us, 42.7us, 37.1us, 1.09ms, 10.2us, 1.63, 3.33, 1.54, 0.711, 41.3kB, 1.17, 0.792, 17.2ns, 1]
    - [4kB, 0.963, 1.62, 0.554, 0.401, 0.776, 0.0517ns, 4.86ns, 44.7ns, 0.342, 0.145, 1.44, 1.31, 3.02us, 1.85us, 8.93us, 16.4us, 128us, 3.3ms, 210us, 1.79, 5.06, 1.64, 1.35, 51.2kB, 0.758, 0.672, 38.6ns, 1]
    - [16.6kB, 1.05, 1.64, 0.442, 0.344, 0.445, 0.0532ns, 11.8ns, 51.8ns, 0.34, 0.102, 1.49, 1.37, 3.04us, 1.32us, 3.95us, 31.7us, 8.38ms, 2.85ms, 25.5us, 1.99, 4.99, 1.46, 2.1, 37kB, 1.2, 0.584, 27.8ns, 1]
    - [59.6kB, 1.04, 1.69, 0.78, 0.637, 1.95, 0.104ns, 25.4ns, 41.6ns, 0.195, 0.112, 1.44, 1.26, 2.54us, 1.28us, 4.91us, 26us, 4.91ms, 9.49ms, 6.98us, 1.79, 3.17, 1.61, 0.525, 32.7kB, 1.08, 0.981, 19.8ns, 1]
    - [278kB, 1, 1.71, 0.465, 0.32, 1.32, 0.0545ns, 8.88ns, 135ns, 0.331, 0.0714, 1.47, 1.08, 2.48us, 791ns, 6.42us, 6.27us, 20.8us, 2.12ms, 121us, 1.96, 6, 1.45, 0.364, 36.6kB, 1.16, 0.535, 28.9ns, 1]
    - [4kB, 1.14, 1.57, 0.495, 0.427, 1.2, 0.0497ns, 16.9ns, 78.8ns, 0.141, 0.138, 1.49, 1.09, 2.74us, 770ns, 3.7us, 12.4us, 830us, 886us, 58.7us, 2.02, 5.97, 1.4, 2.49, 29kB, 1.21, 1.09, 23.2ns, 1]
    - [4kB, 1.02, 1.78, 0.625, 0.511, 1.91, 0.0515ns, 7.11ns, 51.6ns, 0.16, 0.0869, 1.45, 1.22, 2.78us, 489ns, 2.02us, 24.1us, 1.1ms, 1.31ms, 19us, 1.9, 2.38, 1.18, 3.2, 36.3kB, 1.7, 0.68, 12.3ns, 1]
    - [30.8kB, 1.12, 1.61, 0.529, 0.53, 0.483, 0.0827ns, 15.8ns, 110ns, 0.242, 0.156, 1.46, 1.5, 2.47us, 3.47us, 6.89us, 4.42us, 2.1ms, 3.83ms, 22.2us, 1.86, 4.46, 1.35, 1.13, 37.9kB, 0.883, 0.907, 14.8ns, 1]
    - [4kB, 1.08, 1.66, 0.403, 0.311, 0.765, 0.049ns, 8.55ns, 82.1ns, 0.126, 0.113, 1.35, 1.31, 2.92us, 2.96us, 5.21us, 10.6us, 221us, 12.3ms, 98.6us, 1.88, 5.3, 1.36, 1.84, 41.1kB, 1.21, 0.888, 12.9ns, 1]
    - [4kB, 1.18, 1.62, 0.54, 0.504, 1.72, 0.0642ns, 19.1ns, 156ns, 0.488, 0.175, 1.51, 1.17, 2.31us, 384ns, 3.33us, 10.9us, 171us, 508us, 333us, 1.98, 5.92, 1.47, 1.64, 28.7kB, 1.29, 1.06, 13.2ns, 1]
    - [4kB, 1.09, 1.67, 0.649, 0.601, 1.49, 0.0706ns, 3.82ns, 126ns, 0.423, 0.133, 1.54, 1.56, 2.62us, 786ns, 5.17us, 79.2us, 291us, 6.28ms, 13.1us, 1.72, 2.81, 1.7, 0.897, 37kB, 0.763, 0.892, 16.3ns, 1]
    - [4kB, 1.03, 1.66, 0.382, 0.243, 0.688, 0.0402ns, 6.41ns, 22.7ns, 0.293, 0.204, 1.4, 1.15, 2.63us, 230ns, 1.55us, 33.1us, 51.9us, 2.46ms, 50.2us, 1.94, 5.27, 1.23, 0.833, 42kB, 1.31, 1.3, 15.9ns, 1]
    - [123kB, 0.934, 1.81, 0.732, 0.603, 1.86, 0.0835ns, 14.9ns, 69.2ns, 0.152, 0.0946, 1.41, 1.25, 3.24us, 7.77us, 5.86us, 19.1us, 635us, 1.55ms, 69us, 1.68, 3.28, 1.48, 0.65, 41.1kB, 1.12, 1.4, 23ns, 1]
    - [4kB, 0.992, 1.73, 0.496, 0.404, 0.547, 0.0617ns, 8.44ns, 74.8ns, 0.0752, 0.105, 1.43, 1.11, 2.57us, 348ns, 7.65us, 10.8us, 495us, 694us, 29.2us, 1.75, 2.65, 1.71, 0.771, 33.6kB, 1.16, 0.879, 13.4ns, 1]
    - [9.3kB, 1.06, 1.83, 0.485, 0.447, 0.823, 0.0681ns, 12.1ns, 69.4ns, 0.187, 0.122, 1.59, 1.41, 2.85us, 447ns, 8.36us, 42us, 97us, 4.48ms, 16us, 2.02, 3.67, 1.15, 0.965, 35.6kB, 0.613, 1, 13.7ns, 1]
    - [696kB, 1.07, 1.7, 0.504, 0.454, 0.545, 0.0551ns, 10ns, 199ns, 0.39, 0.129, 1.37, 1.14, 3.16us, 5.71us, 10.1us, 14us, 71.2us, 7.62ms, 33.2us, 1.9, 2.27, 1.35, 1.23, 39.3kB, 1.05, 0.502, 25.3ns, 1]
    - [5.3kB, 1.11, 1.53, 0.571, 0.476, 0.689, 0.0487ns, 5.8ns, 120ns, 0.28, 0.0831, 1.38, 1.16, 2.34us, 1.13us, 4.28us, 6.91us, 3.09ms, 1.82ms, 43.1us, 1.85, 5.71, 1.5, 0.453, 40.8kB, 1.28, 0.878, 18.9ns, 1]
    - [1.65MB, 1.04, 1.76, 0.597, 0.557, 1.55, 0.0836ns, 5.66ns, 276ns, 0.175, 0.0789, 1.47, 1.12, 2.87us, 2.24us, 946ns, 26.9us, 1.49ms, 5.28ms, 81.9us, 1.87, 4.5, 1.79, 0.589, 26.5kB, 1.59, 1.6, 32ns, 1]
    - [4kB, 0.979, 1.74, 0.593, 0.457, 2.61, 0.0582ns, 11.1ns, 111ns, 0.0881, 0.0884, 1.41, 1.68, 2.67us, 4.69us, 6.5us, 29.6us, 378us, 313us, 155us, 2.1, 3.78, 1.33, 1.48, 38.6kB, 0.879, 0.706, 14ns, 1]
    - [4kB, 1.1, 1.74, 0.56, 0.494, 0.993, 0.0575ns, 12.2ns, 167ns, 0.377, 0.105, 1.44, 1.05, 2.74us, 809ns, 12.2us, 14.4us, 26.7us, 17ms, 37.6us, 1.76, 1.35, 1.53, 1.04, 35kB, 0.799, 0.421, 20.2ns, 1]
