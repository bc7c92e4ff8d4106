# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 4
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 5.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 238806.8, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 251178.1, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 209541.1, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 194529.3, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 176801.8, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 168751.4, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 152373.9, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 125543.1, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 108974.8, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [8.13kB, 1.15, 1.59, 0.4, 0.203, 1.81, 0.101ns, 6.2ns, 42ns, 0.366, 1.62, 2.6us, 2.36us, 9.03us, 8.37us, 422us, 2.67ms, 40us, 1.68, 2.83, 1.39, 1, 62.5kB, 0.973, 1.93, 1.27, 15.7ns, 1.13, 1.13]
    - [4kB, 0.855, 1.62, 0.445, 0.164, 1.04, 0.301ns, 22.7ns, 74ns, 0.44, 1.53, 2.12us, 805ns, 5.22us, 8.87us, 93.6us, 1.49ms, 278us, 1.7, 6, 1.55, 1.07, 106kB, 1.23, 0.956, 1.22, 12.7ns, 1.13, 1.13]
    - [62.5kB, 1.07, 1.53, 0.312, 0.126, 2.03, 0.051ns, 5.15ns, 17ns, 0.146, 1.61, 3.11us, 2.02us, 14.3us, 7.01us, 242us, 441us, 23.3us, 1.79, 1.26, 1.53, 2.9, 55.8kB, 1.06, 1.88, 1.17, 17.2ns, 1.13, 1.13]
    - [4kB, 1.01, 1.57, 0.42, 0.238, 0.784, 0.4ns, 2.84ns, 31.9ns, 0.671, 1.67, 2.6us, 8.46us, 6.95us, 4.92us, 364us, 2.39ms, 155us, 1.66, 1.04, 1.51, 1.23, 57.6kB, 0.819, 3.09, 1.24, 9.4ns, 1.13, 1.13]
    - [4kB, 1.01, 1.55, 0.276, 0.11, 6.48, 0.064ns, 9.19ns, 11.3ns, 0.412, 1.57, 2.88us, 2.71us, 7.89us, 13.5us, 1.06ms, 2.99ms, 13.1us, 1.71, 4.13, 1.36, 1.7, 88.7kB, 1, 1.59, 1.34, 24.6ns, 1.13, 1.13]
    - [20.3kB, 0.787, 1.59, 0.655, 0.203, 2.12, 0.105ns, 6.42ns, 169ns, 0.178, 1.62, 2.78us, 4.25us, 17.8us, 6.6us, 189us, 8.72ms, 36.1us, 1.58, 0.609, 1.17, 0.731, 90.3kB, 1.04, 1.94, 1.18, 16.8ns, 1.13, 1.13]
    - [278kB, 1.36, 1.59, 0.282, 0.173, 1.47, 0.236ns, 5.04ns, 28ns, 0.568, 1.68, 2.61us, 631ns, 3.82us, 2.79us, 696us, 1.12ms, 29.2us, 1.58, 5.11, 1.24, 0.397, 36.3kB, 0.796, 2.98, 1.28, 9.16ns, 1.13, 1.13]
    - [361kB, 1.21, 1.65, 0.521, 0.328, 0.964, 0.0449ns, 16.5ns, 20.8ns, 0.3, 1.65, 2.74us, 2.6us, 19us, 3.49us, 568us, 4.79ms, 105us, 1.69, 0.71, 1.55, 2.1, 42.1kB, 0.788, 0.588, 1.12, 9.34ns, 1.13, 1.13]
    - [1.4MB, 0.988, 1.7, 0.705, 0.355, 3.5, 0.151ns, 4.2ns, 81.7ns, 0.354, 1.73, 2.56us, 753ns, 13.2us, 8.81us, 61.5us, 3.76ms, 77.2us, 1.72, 3.04, 1.34, 0.942, 133kB, 0.773, 0.418, 1.45, 13ns, 1.13, 1.13]
    - [4kB, 1.21, 1.64, 0.448, 0.214, 1.01, 0.0205ns, 8.84ns, 108ns, 0.488, 1.63, 2.49us, 370ns, 10.4us, 7.63us, 2.84ms, 1.9ms, 8.12us, 1.89, 2.24, 1.31, 0.63, 60.7kB, 0.832, 1.94, 1.35, 13.6ns, 1.13, 1.13]
