# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "71920e726b6e376f"
  rows: 16
  misfit: 15.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 22607.82, observed: 21584, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 4, simulated: 84708.77, observed: 91535, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 16, simulated: 325157.1, observed: 347260, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 64, simulated: 825462.1, observed: 689821, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 128, simulated: 600443.2, observed: 687448, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 192, simulated: 597089.8, observed: 676481, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 256, simulated: 604993, observed: 662553, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 512, simulated: 604641.7, observed: 625850, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 2905.564, observed: 2947, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 4, simulated: 11032.13, observed: 11199, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 16, simulated: 42777.7, observed: 36237, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 64, simulated: 95221.23, observed: 71624, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 128, simulated: 92805.81, observed: 69630, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 192, simulated: 91528.31, observed: 68776, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 256, simulated: 81164.01, observed: 68458, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 512, simulated: 71021.53, observed: 64478, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [simple]
    clients: [1, 512]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 121ns, 0.329, 1.57, 1.13, 2.34us, 1.63us, 654ns, 19.9us, 472us, 2.74ms, 40us, 1.71, 5.98, 1.24, 1, 44.1kB, 1.76, 0.411, 24.4ns, 1.01]
    - [4kB, 0.999, 1.51, 0.712, 0.494, 0.82, 0.0575ns, 3.95ns, 104ns, 0.494, 1.6, 1.15, 2.52us, 5.69us, 848ns, 34.6us, 434us, 1.68ms, 50.2us, 1.7, 5.76, 1.33, 1.84, 49.4kB, 1.99, 0.247, 18.2ns, 0.98]
    - [14.2kB, 1.09, 1.49, 0.767, 0.619, 0.444, 0.0812ns, 9.67ns, 95.8ns, 0.501, 1.46, 1.31, 2.62us, 3.64us, 437ns, 10.6us, 1.09ms, 15.9ms, 43.1us, 1.54, 6, 1.31, 1.23, 54.5kB, 1.55, 0.651, 25.2ns, 1.14]
    - [35.8kB, 1.04, 1.58, 0.74, 0.565, 2.84, 0.0875ns, 7.57ns, 104ns, 0.529, 1.57, 1.17, 2.44us, 883ns, 644ns, 21.8us, 920us, 11.3ms, 155us, 1.54, 5.87, 1.14, 1.64, 36.4kB, 1.98, 0.264, 17.2ns, 0.988]
    - [122kB, 1.04, 1.57, 0.747, 0.567, 1.11, 0.0783ns, 10.1ns, 131ns, 0.291, 1.43, 1.18, 2.07us, 591ns, 294ns, 17.1us, 88.4us, 374us, 33.2us, 1.73, 6, 1.58, 0.965, 37.2kB, 1.74, 0.643, 22.5ns, 1.03]
    - [22.1kB, 1.12, 1.5, 0.694, 0.606, 0.918, 0.0903ns, 6.75ns, 114ns, 0.373, 1.58, 1.26, 2.69us, 515ns, 788ns, 21.4us, 51us, 7.21ms, 58.7us, 1.67, 5.98, 1.24, 0.589, 46.1kB, 1.8, 0.222, 27.6ns, 0.997]
    - [4kB, 1.17, 1.5, 0.714, 0.617, 0.849, 0.077ns, 11.5ns, 107ns, 0.41, 1.52, 1.1, 2.5us, 1.57us, 280ns, 21.9us, 273us, 2.24ms, 210us, 1.56, 5.91, 1.33, 0.771, 49.3kB, 1.85, 0.482, 34.4ns, 1.06]
    - [4kB, 1.08, 1.56, 0.706, 0.548, 1.94, 0.0666ns, 2.5ns, 133ns, 0.345, 1.67, 1.36, 2.71us, 1.48us, 671ns, 24.1us, 3.78ms, 2.56ms, 98.6us, 1.56, 5.68, 1.14, 2.1, 41.8kB, 1.93, 0.262, 26.8ns, 0.952]
    - [4kB, 1.06, 1.56, 0.782, 0.629, 0.624, 0.0884ns, 6.25ns, 104ns, 0.385, 1.51, 1.16, 2.19us, 598ns, 148ns, 20.7us, 192us, 3.36ms, 13.1us, 1.44, 4.91, 1.11, 2.49, 44.2kB, 1.76, 0.913, 25.7ns, 1.06]
    - [9kB, 0.95, 1.73, 0.7, 0.534, 0.822, 0.0782ns, 5.12ns, 125ns, 0.178, 1.61, 1.32, 2.4us, 6.56us, 1.62us, 30.1us, 1.34ms, 1.44ms, 69us, 1.75, 6, 1.21, 0.364, 44.6kB, 1.71, 0.3, 24ns, 0.886]
    - [271kB, 1.05, 1.59, 0.652, 0.516, 0.692, 0.0588ns, 4.72ns, 128ns, 0.261, 1.59, 1.09, 2.16us, 5.33us, 1.2us, 30.5us, 378us, 1.22ms, 121us, 1.7, 5.98, 1.12, 0.711, 47.3kB, 1.74, 0.382, 29ns, 1.01]
    - [5.9kB, 1.12, 1.45, 0.644, 0.458, 0.953, 0.0464ns, 3.37ns, 122ns, 0.314, 1.47, 1.11, 2.34us, 266ns, 378ns, 17.1us, 121us, 8.87ms, 29.2us, 1.75, 5.99, 1.4, 1.04, 39.8kB, 1.78, 0.491, 35ns, 0.999]
    - [878kB, 0.988, 1.65, 0.713, 0.54, 1.77, 0.0823ns, 3.49ns, 161ns, 0.0889, 1.51, 1.15, 2.12us, 3.67us, 1.45us, 5.83us, 682us, 6.07ms, 81.9us, 1.86, 5.99, 1.3, 3.2, 36.8kB, 1.34, 0.457, 28.4ns, 1.21]
    - [4kB, 0.978, 1.61, 0.749, 0.531, 2.43, 0.0627ns, 8.49ns, 135ns, 0.204, 1.5, 1.1, 2.85us, 1.18us, 1.49us, 26.2us, 1.67ms, 2.93ms, 6.98us, 1.76, 6, 1.18, 0.65, 46kB, 1.8, 0.25, 13.7ns, 0.938]
    - [4kB, 1.02, 1.63, 0.742, 0.56, 0.925, 0.0639ns, 4.75ns, 138ns, 0.167, 1.6, 1.12, 1.69us, 1.79us, 1.17us, 46.1us, 326us, 602us, 333us, 1.84, 5.93, 1.13, 1.13, 48.6kB, 1.72, 0.482, 26.4ns, 0.879]
