# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "e7c2e9961848b42f"
  rows: 2
  misfit: 5.5%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 42543.97, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 6489.2, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.pg14]
  ensemble:  # the best set first
    - [5.09kB, 0.987, 1.6, 0.811, 0.604, 0.88, 0.0812ns, 6.48ns, 85ns, 0.239, 1.57, 1.26, 2.74us, 980ns, 2.47us, 13.4us, 466us, 2.67ms, 40us, 1.78, 0.603, 1.38, 1, 45.2kB, 1.35, 0.524, 19ns, 1]
    - [4kB, 0.95, 1.65, 0.743, 0.457, 1.45, 0.0445ns, 4.33ns, 84.8ns, 0.363, 1.65, 1.07, 2.91us, 611ns, 1.55us, 20.9us, 2.25ms, 779us, 19us, 1.58, 0.401, 1.26, 1.48, 39.5kB, 2.18, 0.428, 32ns, 1]
    - [4kB, 0.902, 1.55, 0.848, 0.55, 0.637, 0.0691ns, 3.4ns, 34.6ns, 0.354, 1.61, 1.27, 2.88us, 4.07us, 2.82us, 32.4us, 429us, 1.63ms, 50.2us, 1.95, 0.428, 1.49, 1.84, 49.7kB, 1.69, 0.196, 12.5ns, 1]
    - [29.5kB, 0.991, 1.55, 0.695, 0.484, 0.378, 0.0718ns, 8.21ns, 43.5ns, 0.304, 1.48, 1.42, 2.96us, 3.4us, 2.84us, 7.92us, 1.08ms, 15.8ms, 43.1us, 1.72, 0.832, 1.45, 1.23, 55kB, 1.09, 0.749, 12.9ns, 1]
    - [91.1kB, 0.975, 1.6, 1.08, 0.682, 1.55, 0.141ns, 20.8ns, 29ns, 0.22, 1.55, 1.32, 2.81us, 498ns, 2.52us, 12.2us, 912us, 11.2ms, 155us, 1.54, 0.452, 1.25, 1.64, 39.3kB, 1.29, 0.502, 13.8ns, 1]
    - [348kB, 0.941, 1.61, 0.737, 0.461, 1.09, 0.0746ns, 6.34ns, 146ns, 0.323, 1.43, 1.28, 2.41us, 406ns, 1.21us, 11.3us, 87.3us, 363us, 33.2us, 1.92, 0.862, 1.75, 0.965, 36.7kB, 1.48, 0.699, 13.3ns, 1]
    - [4kB, 1.08, 1.49, 0.738, 0.577, 1.32, 0.0653ns, 12.4ns, 77.2ns, 0.15, 1.54, 1.44, 2.54us, 985ns, 833ns, 6.42us, 229us, 4.34ms, 16us, 1.84, 0.994, 1.65, 0.833, 53.4kB, 1.09, 0.959, 23ns, 1]
    - [4kB, 0.959, 1.68, 0.925, 0.628, 1.26, 0.0733ns, 5.4ns, 38.9ns, 0.144, 1.56, 1.24, 2.67us, 1.47us, 935ns, 6.3us, 581us, 5.04ms, 22.2us, 1.69, 0.668, 1.12, 0.453, 55.4kB, 1.93, 0.558, 17ns, 1]
    - [50.9kB, 1.06, 1.53, 0.784, 0.627, 0.486, 0.111ns, 11ns, 114ns, 0.262, 1.59, 1.39, 3.1us, 365ns, 3.88us, 20.5us, 50.4us, 7.07ms, 58.7us, 1.69, 0.517, 1.4, 0.589, 47.2kB, 0.97, 0.381, 14.3ns, 1]
    - [4kB, 1.01, 1.57, 0.644, 0.446, 0.772, 0.0655ns, 5.91ns, 80.6ns, 0.119, 1.53, 1.09, 2.81us, 1.68us, 4.67us, 11.1us, 270us, 2.18ms, 210us, 1.87, 0.529, 1.49, 0.771, 50kB, 1.22, 0.395, 26.9ns, 1]
    - [6.5kB, 1.02, 1.58, 0.929, 0.647, 1.21, 0.0991ns, 2.82ns, 123ns, 0.445, 1.67, 1.57, 3.16us, 832ns, 1.19us, 29.6us, 3.75ms, 2.49ms, 98.6us, 1.61, 0.415, 1.25, 2.1, 42.9kB, 1.62, 0.391, 20.9ns, 1]
    - [10.6kB, 1.05, 1.47, 0.828, 0.607, 0.536, 0.0649ns, 4.46ns, 124ns, 0.254, 1.46, 1.14, 2.77us, 222ns, 3.29us, 9.25us, 119us, 8.72ms, 29.2us, 1.79, 0.522, 1.55, 1.04, 42.2kB, 1.33, 0.599, 29.5ns, 1]
    - [1.63MB, 0.983, 1.66, 0.888, 0.64, 1.41, 0.116ns, 3.96ns, 321ns, 0.206, 1.51, 1.33, 2.55us, 2.08us, 2.58us, 3.35us, 674us, 5.95ms, 81.9us, 1.87, 0.525, 1.43, 3.2, 39.2kB, 0.886, 0.793, 39.3ns, 1]
    - [4kB, 0.918, 1.64, 0.898, 0.611, 2.4, 0.0804ns, 7.21ns, 111ns, 0.1, 1.49, 1.15, 3.24us, 673ns, 3.85us, 16.6us, 1.65ms, 2.85ms, 6.98us, 1.91, 1.08, 1.31, 0.65, 46.2kB, 1.42, 0.185, 11.8ns, 1]
    - [4kB, 1.03, 1.64, 0.833, 0.622, 0.668, 0.0821ns, 9.3ns, 181ns, 0.357, 1.6, 1.23, 2.24us, 1.12us, 1.56us, 54.3us, 322us, 583us, 333us, 1.79, 0.458, 1.25, 1.13, 47kB, 1.26, 0.808, 25.1ns, 1]
