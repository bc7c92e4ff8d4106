# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  evidence: "f9c281a0ab2a2513"
  rows: 12
  misfit: 5.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1034.57, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 3947.364, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 11475.12, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10797.01, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10547.44, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10435.95, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 1034.57, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 1, simulated: 1, observed: 0.9648077, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 4, simulated: 3988.333, observed: 3663.898, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 4, simulated: 1.010379, observed: 1.026451, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 32, simulated: 17892.93, observed: 16419.86, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 32, simulated: 1.55928, observed: 1.412211, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 48, simulated: 15295.52, observed: 15825.13, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 48, simulated: 1.416643, observed: 1.432852, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 64, simulated: 15051.41, observed: 15408.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 64, simulated: 1.42702, observed: 1.477013, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 80, simulated: 14833.89, observed: 15170.61, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 80, simulated: 1.421423, observed: 1.485774, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.56, 1.7, 0.398, 0.276, 0.913, 0.105ns, 88.8ns, 0.398, 0.195, 1.55, 1.07, 2.6us, 1.18us, 13.6us, 12.1us, 334us, 2.64ms, 40us, 1.68, 5.27, 1.23, 1, 46kB, 3.86, 12.3, 9.92ns, 1.12ns, 0.869]
    - [4kB, 1.48, 1.75, 0.322, 0.159, 0.772, 0.0246ns, 47.8ns, 0.39, 0.212, 1.63, 1, 2.87us, 826ns, 6.4us, 16.6us, 3.67ms, 697us, 19us, 1.48, 3.68, 1.12, 1.48, 26.9kB, 8.72, 8.67, 11.3ns, 0.999ns, 0.829]
    - [4kB, 1.39, 1.63, 0.415, 0.275, 0.967, 0.0646ns, 34.2ns, 0.347, 0.258, 1.61, 1.09, 2.77us, 4.79us, 18.4us, 27.4us, 293us, 1.55ms, 50.2us, 1.84, 2.81, 1.35, 1.84, 61.3kB, 6.86, 9.59, 7.6ns, 1.98ns, 0.856]
    - [24.1kB, 1.56, 1.65, 0.277, 0.277, 0.386, 0.104ns, 117ns, 0.373, 0.217, 1.45, 1.1, 2.81us, 3.91us, 17.1us, 10.8us, 1.23ms, 16.9ms, 43.1us, 1.63, 5.74, 1.28, 1.23, 83.5kB, 2.96, 14.4, 7.74ns, 1.26ns, 0.926]
    - [77.6kB, 1.54, 1.7, 0.773, 0.377, 2.11, 0.382ns, 270ns, 0.207, 0.201, 1.52, 1.08, 2.61us, 579ns, 22.2us, 11.8us, 956us, 12.2ms, 155us, 1.47, 2.66, 1.11, 1.64, 26.2kB, 3.96, 13.5, 11.3ns, 1.29ns, 0.964]
    - [332kB, 1.48, 1.71, 0.309, 0.194, 1, 0.315ns, 84.3ns, 0.491, 0.299, 1.38, 1.11, 2.25us, 470ns, 7.43us, 12.1us, 32.8us, 315us, 33.2us, 1.8, 5.97, 1.66, 0.965, 18.4kB, 3.78, 12.4, 8.31ns, 1.2ns, 0.753]
    - [4kB, 1.69, 1.58, 0.344, 0.264, 2.46, 0.0337ns, 179ns, 0.346, 0.0966, 1.52, 1.08, 2.32us, 1.33us, 5.92us, 6.35us, 114us, 4.46ms, 16us, 1.75, 6, 1.54, 0.833, 92.2kB, 2.81, 14, 9.48ns, 1.08ns, 0.911]
    - [4kB, 1.54, 1.79, 0.523, 0.232, 0.589, 0.0544ns, 66.4ns, 0.258, 0.114, 1.53, 1.08, 2.6us, 2.39us, 11.8us, 8.45us, 475us, 5.25ms, 22.2us, 1.59, 5.17, 0.965, 0.453, 93.6kB, 4.03, 13.7, 9.24ns, 0.52ns, 0.808]
    - [42.3kB, 1.72, 1.63, 0.367, 0.476, 1.09, 0.135ns, 159ns, 0.427, 0.237, 1.59, 1.09, 2.89us, 364ns, 25.2us, 13.1us, 22.5us, 7.58ms, 58.7us, 1.61, 3.72, 1.25, 0.589, 57.8kB, 3.61, 13, 9.96ns, 1.59ns, 1.03]
    - [4kB, 1.6, 1.67, 0.24, 0.245, 1.19, 0.0771ns, 78ns, 0.405, 0.101, 1.51, 1.01, 2.68us, 2.09us, 26.6us, 12.1us, 146us, 2.11ms, 210us, 1.76, 3.99, 1.34, 0.771, 77.1kB, 4.57, 12.4, 9.62ns, 0.812ns, 0.802]
    - [4kB, 1.75, 1.64, 0.407, 0.259, 2.05, 0.141ns, 210ns, 0.423, 0.417, 1.65, 1.08, 2.49us, 320ns, 1.4us, 4us, 65.3us, 1.82ms, 10.2us, 1.93, 6, 1.44, 0.897, 55.7kB, 2.83, 14.6, 17.7ns, 0.979ns, 0.75]
    - [4.75kB, 1.65, 1.69, 0.538, 0.307, 1.14, 0.139ns, 24.5ns, 0.402, 0.352, 1.67, 1.15, 3us, 940ns, 7.05us, 15.4us, 6.83ms, 2.45ms, 98.6us, 1.54, 4.18, 1.1, 2.1, 37.3kB, 4.45, 12.1, 13.6ns, 1.61ns, 0.879]
    - [4kB, 1.57, 1.68, 0.205, 0.157, 0.249, 0.203ns, 58.8ns, 0.218, 0.138, 1.72, 1.05, 2.49us, 1.3us, 1.68us, 11.9us, 745us, 888us, 37.6us, 1.7, 5.99, 1.28, 0.525, 32.6kB, 5.12, 10.2, 9ns, 0.466ns, 0.908]
    - [147kB, 1.33, 1.81, 0.753, 0.327, 1.02, 0.312ns, 145ns, 0.373, 0.175, 1.54, 1.06, 2.62us, 10.3us, 30us, 9.97us, 377us, 3.82ms, 25.5us, 1.68, 2.35, 1.2, 1.35, 34.1kB, 8.08, 6.93, 8.44ns, 1.54ns, 1.06]
    - [4kB, 1.49, 1.73, 0.34, 0.367, 0.746, 0.0747ns, 72.8ns, 0.414, 0.0841, 1.52, 1.08, 2.39us, 606ns, 5.4us, 28.1us, 86.5us, 3.29ms, 13.1us, 1.66, 3.99, 1.01, 2.49, 41.3kB, 4.02, 13.1, 8.35ns, 0.742ns, 0.952]
    - [12.6kB, 1.55, 1.83, 0.366, 0.368, 0.677, 0.0961ns, 111ns, 0.373, 0.154, 1.61, 1.17, 2.86us, 3us, 2.94us, 37.8us, 1.66ms, 1.31ms, 69us, 1.55, 5.93, 1.18, 0.364, 45.5kB, 2.83, 14, 12.7ns, 1.18ns, 0.851]
    - [796kB, 1.58, 1.71, 0.367, 0.369, 0.511, 0.0273ns, 92.5ns, 0.555, 0.357, 1.59, 1.01, 2.42us, 6.49us, 29.1us, 10.1us, 237us, 1.09ms, 121us, 1.65, 3.96, 1.11, 0.711, 58.8kB, 3.86, 14.1, 9.21ns, 1.97ns, 0.798]
    - [7.86kB, 1.67, 1.55, 0.417, 0.248, 0.335, 0.0462ns, 53.2ns, 0.437, 0.173, 1.41, 1.03, 2.51us, 258ns, 12.3us, 8.62us, 47us, 9.42ms, 29.2us, 1.71, 5.57, 1.42, 1.04, 23kB, 4.55, 11.8, 13.5ns, 1.11ns, 0.845]
    - [1.69MB, 1.52, 1.76, 0.513, 0.376, 2.53, 0.202ns, 42.1ns, 0.585, 0.237, 1.48, 1.07, 2.41us, 2.17us, 15.5us, 3.46us, 600us, 6.25ms, 81.9us, 1.73, 5.27, 1.26, 3.2, 34.1kB, 3.14, 12.7, 12.3ns, 1.33ns, 1.09]
    - [4kB, 1.44, 1.74, 0.482, 0.257, 4.73, 0.0911ns, 101ns, 0.398, 0.0988, 1.46, 1.05, 3.18us, 803ns, 29.9us, 17.6us, 2.35ms, 2.84ms, 6.98us, 1.78, 3.92, 1.2, 0.65, 68.2kB, 3.99, 13.2, 6.96ns, 0.737ns, 0.793]
    - [4kB, 1.66, 1.75, 0.433, 0.254, 0.24, 0.11ns, 130ns, 0.482, 0.294, 1.57, 1.05, 2.09us, 1.84us, 9.5us, 26.8us, 190us, 510us, 333us, 1.68, 4.72, 1.11, 1.13, 40.9kB, 3.59, 14.1, 13.8ns, 1.99ns, 0.757]
