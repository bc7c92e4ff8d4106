# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1000.929, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 3842.196, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 11579.42, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10824.75, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10419.59, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10029.35, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4kB, 1.47, 1.75, 0.626, 0.37, 1.33, 0.116ns, 101ns, 0.364, 0.173, 1.52, 1.16, 2.7us, 1.53us, 2.81us, 13.1us, 331us, 2.64ms, 40us, 1.6, 1.63, 1.33, 1, 47.8kB, 6.68, 11.4, 11.1ns, 1.18ns, 0.795]
    - [4kB, 1.4, 1.79, 0.516, 0.211, 1.1, 0.0234ns, 54.7ns, 0.36, 0.255, 1.61, 1.05, 2.96us, 1.06us, 3.06us, 14.7us, 4.91ms, 695us, 19us, 1.42, 0.407, 1.25, 1.48, 27.9kB, 12.1, 9.34, 13ns, 0.967ns, 0.795]
    - [4kB, 1.32, 1.68, 0.637, 0.359, 1.36, 0.074ns, 39.7ns, 0.281, 0.265, 1.58, 1.23, 2.86us, 5.24us, 12.5us, 31.2us, 286us, 1.55ms, 50.2us, 1.77, 0.898, 1.46, 1.84, 65kB, 10.4, 7.76, 8.43ns, 2.24ns, 0.795]
    - [15.7kB, 1.48, 1.69, 0.434, 0.366, 0.508, 0.113ns, 132ns, 0.324, 0.203, 1.43, 1.31, 2.89us, 4.48us, 2.7us, 10.2us, 1.48ms, 17ms, 43.1us, 1.57, 5.31, 1.38, 1.23, 87.9kB, 4.71, 13.6, 8.24ns, 1.52ns, 0.795]
    - [53.7kB, 1.46, 1.75, 1.18, 0.511, 3.42, 0.395ns, 291ns, 0.176, 0.17, 1.5, 1.27, 2.71us, 728ns, 4.7us, 11.6us, 1.11ms, 12.3ms, 155us, 1.4, 0.662, 1.22, 1.64, 26.7kB, 7.17, 12.3, 11.9ns, 1.24ns, 0.795]
    - [264kB, 1.4, 1.75, 0.476, 0.254, 1.43, 0.364ns, 95.3ns, 0.444, 0.306, 1.36, 1.2, 2.35us, 592ns, 995ns, 13.8us, 26.6us, 313us, 33.2us, 1.74, 4.89, 1.77, 0.965, 18.2kB, 6.1, 11.8, 9.19ns, 1.47ns, 0.795]
    - [4kB, 1.64, 1.64, 0.519, 0.351, 3.91, 0.0332ns, 196ns, 0.262, 0.0722, 1.5, 1.27, 2.41us, 1.68us, 314ns, 7.87us, 96.6us, 4.48ms, 16us, 1.68, 5.75, 1.67, 0.833, 103kB, 3.96, 13.6, 10.6ns, 0.979ns, 0.795]
    - [4kB, 1.44, 1.83, 0.828, 0.315, 0.877, 0.0599ns, 76.1ns, 0.219, 0.103, 1.5, 1.22, 2.7us, 3.09us, 947ns, 8.71us, 498us, 5.28ms, 22.2us, 1.52, 3.42, 1.06, 0.453, 103kB, 8.77, 10.2, 10ns, 0.664ns, 0.795]
    - [27.9kB, 1.62, 1.68, 0.592, 0.607, 1.58, 0.148ns, 179ns, 0.39, 0.167, 1.57, 1.26, 2.99us, 454ns, 10.4us, 16.2us, 20.8us, 7.62ms, 58.7us, 1.53, 0.934, 1.33, 0.589, 58.9kB, 5.89, 12.5, 10.8ns, 1.46ns, 0.795]
    - [4kB, 1.52, 1.72, 0.378, 0.329, 1.66, 0.0796ns, 88.9ns, 0.365, 0.083, 1.48, 1.07, 2.79us, 2.55us, 17.6us, 14.9us, 128us, 2.12ms, 210us, 1.68, 1.62, 1.46, 0.771, 84.3kB, 7.89, 10.8, 10.7ns, 0.952ns, 0.795]
    - [4kB, 1.67, 1.68, 0.639, 0.353, 3.29, 0.152ns, 225ns, 0.376, 0.362, 1.63, 1.18, 2.58us, 408ns, 100ns, 4.44us, 52.1us, 1.82ms, 10.2us, 1.85, 3.44, 1.57, 0.897, 58.7kB, 4.11, 14.6, 19.4ns, 1.13ns, 0.795]
    - [4kB, 1.52, 1.73, 0.895, 0.417, 1.74, 0.15ns, 28.2ns, 0.378, 0.351, 1.64, 1.42, 3.06us, 1.19us, 380ns, 12.2us, 8.39ms, 2.46ms, 98.6us, 1.47, 0.462, 1.21, 2.1, 38.1kB, 7.35, 12.2, 14.7ns, 1.69ns, 0.795]
    - [4kB, 1.46, 1.72, 0.328, 0.2, 0.311, 0.25ns, 66.8ns, 0.18, 0.149, 1.7, 1.11, 2.57us, 1.79us, 137ns, 9.82us, 835us, 886us, 37.6us, 1.64, 4.58, 1.44, 0.525, 33.7kB, 9.44, 7.1, 9.86ns, 0.585ns, 0.795]
    - [112kB, 1.27, 1.85, 1.14, 0.446, 1.54, 0.347ns, 165ns, 0.351, 0.192, 1.52, 1.17, 2.71us, 10.4us, 29.9us, 9.06us, 380us, 3.83ms, 25.5us, 1.62, 0.42, 1.3, 1.35, 35kB, 9.85, 8.61, 8.93ns, 1.33ns, 0.795]
    - [4kB, 1.38, 1.77, 0.551, 0.485, 0.985, 0.0825ns, 83.5ns, 0.383, 0.0654, 1.49, 1.15, 2.5us, 747ns, 248ns, 33.4us, 71.2us, 3.3ms, 13.1us, 1.57, 0.747, 1.13, 2.49, 47.6kB, 7.2, 12.7, 8.59ns, 0.615ns, 0.795]
    - [8.99kB, 1.48, 1.86, 0.566, 0.498, 0.931, 0.1ns, 123ns, 0.326, 0.132, 1.59, 1.48, 2.92us, 3.53us, 105ns, 39us, 2.08ms, 1.31ms, 69us, 1.47, 5.86, 1.26, 0.364, 47kB, 5.47, 11.4, 14.1ns, 1.56ns, 0.795]
    - [685kB, 1.5, 1.76, 0.588, 0.503, 0.701, 0.0246ns, 106ns, 0.508, 0.318, 1.56, 1.09, 2.53us, 6.84us, 27.1us, 12.9us, 223us, 1.09ms, 121us, 1.57, 2.15, 1.17, 0.711, 57.9kB, 6.15, 13.2, 10.7ns, 2.24ns, 0.795]
    - [5.02kB, 1.58, 1.6, 0.651, 0.328, 0.486, 0.0471ns, 60.9ns, 0.396, 0.144, 1.39, 1.11, 2.61us, 332ns, 5.03us, 9.54us, 37.1us, 9.49ms, 29.2us, 1.65, 1.19, 1.56, 1.04, 21.4kB, 6.82, 12.4, 14.7ns, 1.03ns, 0.795]
    - [1.63MB, 1.48, 1.81, 0.762, 0.504, 3.94, 0.245ns, 48.5ns, 0.528, 0.204, 1.46, 1.24, 2.5us, 2.47us, 6.04us, 3.75us, 644us, 6.29ms, 81.9us, 1.68, 1.76, 1.36, 3.2, 35.4kB, 4.01, 13.9, 13.4ns, 0.869ns, 0.795]
    - [4kB, 1.35, 1.78, 0.748, 0.343, 7.08, 0.108ns, 114ns, 0.367, 0.0887, 1.43, 1.13, 3.27us, 960ns, 25.1us, 23us, 3.06ms, 2.85ms, 6.98us, 1.7, 6, 1.25, 0.65, 72.3kB, 7.95, 7.59, 7.46ns, 1.3ns, 0.795]
    - [4kB, 1.57, 1.8, 0.683, 0.345, 0.336, 0.118ns, 146ns, 0.44, 0.264, 1.55, 1.14, 2.18us, 2.4us, 1.71us, 30.6us, 172us, 508us, 333us, 1.61, 0.691, 1.2, 1.13, 39.4kB, 5.55, 14.8, 15.7ns, 1.72ns, 0.795]
