# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 3
  evidence: "f9c281a0ab2a2513"
  rows: 12
  misfit: 4.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1043.751, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 3963.327, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 11354.69, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10841.55, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10514.37, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10245.18, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 1043.751, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 1, simulated: 1, observed: 0.9648077, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 4, simulated: 3994.997, observed: 3663.898, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 4, simulated: 1.007991, observed: 1.026451, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 32, simulated: 17102.22, observed: 16419.86, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 32, simulated: 1.506182, observed: 1.412211, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 48, simulated: 15320.6, observed: 15825.13, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 48, simulated: 1.413138, observed: 1.432852, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 64, simulated: 14997.15, observed: 15408.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 64, simulated: 1.426348, observed: 1.477013, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 80, simulated: 14956.33, observed: 15170.61, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 80, simulated: 1.459841, observed: 1.485774, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 2.05, 1.23, 0.532, 0.658, 1.48, 84.4ns, 0.417, 0.13, 1.6, 1.08, 880ns, 16us, 28.6us, 448us, 2.62ms, 40us, 1.74, 4.23, 1.29, 0.59, 51kB, 4.2, 11.6, 9.35ns, 1.36ns, 0.918]
    - [4kB, 1.92, 1.26, 0.325, 0.363, 1.49, 20.6ns, 0.254, 0.118, 1.67, 1.15, 211ns, 26.4us, 12.9us, 203us, 3.79ms, 210us, 1.56, 3.66, 1.05, 0.423, 39.4kB, 5.57, 10.7, 18.2ns, 1.6ns, 0.889]
    - [4kB, 1.62, 1.19, 0.411, 0.719, 2.32, 55.3ns, 0.155, 0.071, 1.64, 1.19, 903ns, 18.1us, 58.2us, 786us, 9.27ms, 37.6us, 1.68, 3.02, 1.53, 0.524, 89.2kB, 6.17, 10.8, 21.8ns, 1.12ns, 0.738]
    - [12kB, 2.01, 1.2, 0.253, 0.733, 1.13, 101ns, 0.502, 0.0573, 1.63, 1.02, 2.21us, 15.9us, 37.5us, 571us, 1.31ms, 98.6us, 2.04, 3.35, 1.23, 0.7, 65.9kB, 6.04, 10.1, 7.83ns, 1.66ns, 0.778]
    - [36.9kB, 1.92, 1.23, 1.64, 0.709, 1.63, 286ns, 0.75, 0.0613, 1.56, 1.08, 1.16us, 21.4us, 18.7us, 670us, 2.44ms, 81.9us, 1.97, 4.65, 1.09, 0.532, 35.7kB, 3.49, 12.4, 8.38ns, 0.793ns, 0.86]
    - [148kB, 1.82, 1.24, 0.348, 0.484, 2.29, 222ns, 0.415, 0.274, 1.67, 1.01, 1.39us, 12us, 38.4us, 291us, 2.82ms, 10.2us, 1.43, 4.63, 1.49, 0.683, 124kB, 4.3, 10.8, 9.05ns, 0.795ns, 1.01]
    - [4kB, 2.36, 1.15, 0.449, 0.646, 3.49, 37.6ns, 0.612, 0.125, 1.53, 1.03, 3.14us, 3.68us, 46.5us, 245us, 894us, 22.2us, 1.82, 4.83, 1.32, 0.685, 110kB, 3.49, 13.9, 6.4ns, 1.89ns, 0.807]
    - [4kB, 2, 1.28, 0.957, 0.451, 0.521, 42.5ns, 0.36, 0.0504, 1.51, 1.08, 859ns, 11.7us, 26.1us, 165us, 703us, 50.2us, 1.82, 2.96, 1.19, 0.636, 16.8kB, 4.63, 12.4, 11.1ns, 1.69ns, 0.843]
    - [20.7kB, 2.31, 1.17, 0.58, 0.856, 1.63, 127ns, 0.584, 0.194, 1.61, 1.07, 1.94us, 27.5us, 7.42us, 1.44ms, 5.18ms, 6.98us, 1.89, 4.76, 1.2, 0.555, 57.1kB, 3.02, 13.2, 8.45ns, 1.48ns, 0.939]
    - [4kB, 2.13, 1.21, 0.214, 0.701, 3.06, 76ns, 0.396, 0.108, 1.5, 1.03, 248ns, 25.7us, 41.3us, 1.16ms, 2.11ms, 25.5us, 1.71, 4.69, 1.44, 0.592, 68.1kB, 3.22, 13.8, 11.5ns, 1.49ns, 0.912]
    - [4kB, 2.57, 1.19, 0.619, 0.55, 2.41, 117ns, 0.649, 0.27, 1.77, 1.09, 3.92us, 7.34us, 11.6us, 100us, 1.1ms, 16us, 1.7, 5, 1.59, 0.635, 86.8kB, 2.95, 14, 7.71ns, 2.38ns, 0.996]
    - [4kB, 2.19, 1.21, 1.11, 0.617, 1.01, 111ns, 0.0991, 0.237, 1.72, 1.14, 7.24us, 26.7us, 9.21us, 348us, 7.46ms, 333us, 1.75, 4.71, 1.14, 0.471, 38.5kB, 3.51, 13.3, 13.3ns, 1.79ns, 0.771]
    - [4kB, 1.89, 1.19, 0.159, 0.411, 0.768, 156ns, 0.357, 0.0306, 1.57, 1.35, 307ns, 13.9us, 46.9us, 40.2us, 516us, 69us, 1.59, 3.66, 1.33, 0.609, 55.7kB, 3.1, 13, 13.4ns, 1.21ns, 1.02]
    - [70.4kB, 1.47, 1.34, 1.26, 0.655, 1.12, 183ns, 0.527, 0.0846, 1.53, 1.14, 473ns, 14.6us, 89.6us, 4.46ms, 1.55ms, 43.1us, 1.79, 1.79, 1.34, 0.49, 50.4kB, 7.3, 8.37, 14.8ns, 0.847ns, 0.861]
    - [4kB, 1.83, 1.25, 0.355, 0.807, 1.6, 67.3ns, 0.382, 0.0932, 1.41, 1.08, 640ns, 5.7us, 37.2us, 69.8us, 3.27ms, 19us, 1.77, 3.56, 1.21, 0.514, 21.9kB, 7.45, 8.09, 6.8ns, 0.942ns, 0.825]
    - [7.37kB, 2.07, 1.36, 0.495, 0.765, 1.31, 81.9ns, 0.476, 0.08, 1.55, 1.1, 9.73us, 23.9us, 31.9us, 131us, 12ms, 121us, 1.64, 3.79, 1.17, 0.848, 50.1kB, 2.97, 14, 10.6ns, 1.84ns, 1.05]
    - [388kB, 2.03, 1.23, 0.484, 0.782, 1.06, 27.8ns, 0.443, 0.348, 1.7, 1.1, 315ns, 7.17us, 70.9us, 2.59ms, 6.17ms, 33.2us, 1.59, 4, 1.31, 0.623, 26.2kB, 3.45, 12.5, 8.48ns, 2.73ns, 1.01]
    - [4.57kB, 2.21, 1.13, 0.672, 0.567, 0.514, 50ns, 0.285, 0.228, 1.62, 1, 457ns, 14.8us, 10.4us, 487us, 1.81ms, 13.1us, 1.91, 5.56, 1.35, 0.513, 76.7kB, 3.93, 10.4, 9.56ns, 1.01ns, 1.04]
    - [1.18MB, 1.85, 1.28, 0.881, 0.746, 2.9, 146ns, 0.19, 0.515, 1.6, 1.03, 2.17us, 6.35us, 48.9us, 943us, 319us, 58.7us, 1.86, 4.88, 1.42, 0.597, 49.1kB, 5.07, 9.89, 5.77ns, 1.05ns, 0.892]
    - [4kB, 1.69, 1.26, 0.691, 0.583, 5.1, 61.3ns, 0.432, 0.171, 1.47, 1.05, 642ns, 30us, 13.5us, 1.86ms, 4.41ms, 155us, 1.74, 2.84, 1.38, 0.87, 46.1kB, 8.02, 8.49, 17.3ns, 1.33ns, 0.771]
    - [4kB, 2.12, 1.24, 0.815, 0.512, 0.249, 85ns, 0.54, 0.215, 1.68, 1.06, 769ns, 3.28us, 51.7us, 410us, 16.7ms, 29.2us, 1.5, 5.87, 1.34, 0.527, 24.9kB, 2.84, 14.4, 7.22ns, 1.74ns, 0.917]
