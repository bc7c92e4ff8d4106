# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "71920e726b6e376f"
  rows: 16
  misfit: 16.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 22776.44, observed: 21584, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 4, simulated: 84822.12, observed: 91535, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 16, simulated: 324464, observed: 347260, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 64, simulated: 859138.7, observed: 689821, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 128, simulated: 648333.7, observed: 687448, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 192, simulated: 642704.6, observed: 676481, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 256, simulated: 652564.1, observed: 662553, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 512, simulated: 648973.9, observed: 625850, load: {workload: select-only, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 1, simulated: 2899.375, observed: 2947, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 4, simulated: 10992.16, observed: 11199, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 16, simulated: 42081.53, observed: 36237, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 64, simulated: 96330.95, observed: 71624, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 128, simulated: 96503.01, observed: 69630, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 192, simulated: 99611.46, observed: 68776, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 256, simulated: 81112.42, observed: 68458, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk+pg-stat-statements, clients: 512, simulated: 60952.93, observed: 64478, load: {workload: tpcb-like, scale: 1000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [simple]
    clients: [1, 512]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 105ns, 0.327, 0.139, 1.46, 1.1, 2.6us, 2.57us, 243ns, 17.5us, 334us, 2.64ms, 40us, 1.68, 5.99, 1.23, 1, 41kB, 2.03, 0.469, 19ns, 0.885]
    - [4kB, 1.08, 1.76, 0.42, 0.333, 0.629, 0.038ns, 5.17ns, 104ns, 0.436, 0.162, 1.38, 1.15, 2.4us, 2.33us, 501ns, 43.1us, 47us, 1.09ms, 10.2us, 1.54, 5.98, 1.32, 0.711, 47.5kB, 1.98, 0.325, 22.1ns, 0.925]
    - [4kB, 1.06, 1.61, 0.462, 0.371, 0.478, 0.0466ns, 4.54ns, 94.8ns, 0.352, 0.228, 1.51, 1.11, 2.94us, 5.07us, 512ns, 16.6us, 145us, 3.29ms, 210us, 1.67, 6, 1.34, 1.35, 55.9kB, 2.24, 0.215, 34.2ns, 0.901]
    - [11.5kB, 1.1, 1.68, 0.397, 0.353, 0.254, 0.0634ns, 9.63ns, 87.6ns, 0.462, 0.124, 1.53, 1.11, 2.92us, 7.4us, 743ns, 35.7us, 6.83ms, 2.84ms, 25.5us, 1.83, 6, 1.27, 2.1, 42.8kB, 1.72, 0.356, 23.2ns, 0.966]
    - [40.2kB, 1.15, 1.68, 0.538, 0.493, 1.94, 0.0718ns, 21.6ns, 108ns, 0.295, 0.151, 1.47, 1.13, 2.48us, 2.69us, 107ns, 21.7us, 3.67ms, 9.42ms, 6.98us, 1.51, 5.59, 1.32, 0.525, 36kB, 2.44, 0.424, 22.1ns, 0.858]
    - [182kB, 1.08, 1.69, 0.47, 0.391, 0.585, 0.059ns, 8.56ns, 112ns, 0.228, 0.129, 1.46, 1.01, 2.66us, 1.36us, 346ns, 8.19us, 22.5us, 2.11ms, 121us, 1.7, 6, 1.2, 0.364, 44.2kB, 2.08, 0.421, 29.6ns, 0.869]
    - [4kB, 1.18, 1.6, 0.455, 0.432, 0.619, 0.0555ns, 13.4ns, 101ns, 0.364, 0.148, 1.47, 1.02, 2.58us, 2.35us, 510ns, 14.3us, 747us, 888us, 58.7us, 1.86, 6, 1.24, 2.49, 35.6kB, 1.6, 0.813, 22.7ns, 0.929]
    - [4kB, 1.08, 1.8, 0.608, 0.566, 1.37, 0.0597ns, 5.81ns, 107ns, 0.368, 0.0871, 1.4, 1.1, 2.58us, 1.67us, 144ns, 20.8us, 958us, 1.31ms, 19us, 1.65, 5.63, 1.06, 3.2, 42.1kB, 1.94, 0.611, 12.2ns, 0.956]
    - [21kB, 1.19, 1.63, 0.439, 0.457, 0.468, 0.079ns, 12.2ns, 102ns, 0.364, 0.153, 1.48, 1.27, 2.3us, 5.42us, 352ns, 4.13us, 1.69ms, 3.82ms, 22.2us, 1.72, 5.98, 1.14, 1.13, 39.3kB, 1.97, 0.374, 16.3ns, 0.953]
    - [4kB, 1.12, 1.7, 0.389, 0.353, 0.344, 0.0598ns, 7.34ns, 97.5ns, 0.255, 0.142, 1.37, 1.09, 2.77us, 7.74us, 986ns, 13.5us, 236us, 12.2ms, 98.6us, 1.78, 6, 1.19, 1.84, 48.2kB, 1.69, 0.51, 13.8ns, 0.949]
    - [4kB, 1.26, 1.62, 0.475, 0.485, 0.92, 0.0625ns, 15.5ns, 113ns, 0.492, 0.197, 1.5, 1.1, 2.22us, 529ns, 126ns, 9.8us, 188us, 510us, 333us, 1.7, 6, 1.25, 1.64, 32.7kB, 2, 1.11, 19.5ns, 0.779]
    - [4kB, 1.2, 1.66, 0.468, 0.44, 1.01, 0.0552ns, 3.33ns, 112ns, 0.402, 0.173, 1.6, 1.41, 2.49us, 960ns, 181ns, 61.4us, 297us, 6.25ms, 13.1us, 1.5, 5.79, 1.37, 0.897, 38.9kB, 2.28, 0.294, 21.9ns, 0.794]
    - [4kB, 1.13, 1.65, 0.357, 0.285, 0.23, 0.0452ns, 6.04ns, 80.7ns, 0.343, 0.292, 1.46, 1.07, 2.52us, 1.04us, 117ns, 29.5us, 64.8us, 2.45ms, 50.2us, 1.65, 6, 1.09, 0.833, 52kB, 2, 0.767, 26.1ns, 0.902]
    - [82.5kB, 1.05, 1.8, 0.586, 0.512, 1.85, 0.0653ns, 12.9ns, 117ns, 0.157, 0.128, 1.43, 1.14, 3.09us, 9.47us, 104ns, 15.5us, 588us, 1.55ms, 69us, 1.4, 5.24, 1.26, 0.65, 43.2kB, 2.38, 0.61, 16.9ns, 0.904]
    - [4kB, 1.08, 1.73, 0.467, 0.437, 0.476, 0.0635ns, 7.21ns, 101ns, 0.111, 0.128, 1.45, 1.04, 2.46us, 960ns, 236ns, 10.1us, 474us, 697us, 29.2us, 1.57, 5.96, 1.48, 0.771, 37.4kB, 2.2, 0.346, 13.8ns, 0.944]
    - [6.53kB, 1.12, 1.83, 0.436, 0.442, 0.571, 0.07ns, 9.82ns, 99.2ns, 0.33, 0.129, 1.63, 1.14, 2.72us, 915ns, 973ns, 35.1us, 114us, 4.46ms, 16us, 1.89, 6, 0.945, 0.965, 39.9kB, 1.97, 0.331, 13.6ns, 0.808]
    - [484kB, 1.17, 1.69, 0.453, 0.451, 0.527, 0.0517ns, 7.8ns, 111ns, 0.318, 0.136, 1.4, 1.08, 2.96us, 5.05us, 166ns, 12.2us, 86.3us, 7.58ms, 33.2us, 1.75, 5.67, 1.12, 1.23, 38.8kB, 2.42, 0.424, 27ns, 0.803]
    - [4kB, 1.15, 1.58, 0.454, 0.393, 0.42, 0.0523ns, 4.59ns, 98.3ns, 0.445, 0.0858, 1.4, 1.06, 2.18us, 4.23us, 643ns, 7.74us, 2.4ms, 1.81ms, 43.1us, 1.72, 6, 1.3, 0.453, 44.8kB, 1.72, 0.574, 15.8ns, 0.93]
    - [1.43MB, 1.14, 1.75, 0.607, 0.613, 1.57, 0.0841ns, 5.06ns, 139ns, 0.138, 0.102, 1.41, 1.08, 2.78us, 1.66us, 101ns, 25.6us, 1.24ms, 5.25ms, 81.9us, 1.51, 5.92, 1.6, 0.589, 28.5kB, 2.03, 1.44, 20.4ns, 0.875]
    - [4kB, 1.03, 1.77, 0.492, 0.406, 1.36, 0.0576ns, 9.62ns, 120ns, 0.195, 0.118, 1.42, 1.39, 2.56us, 8.95us, 991ns, 34.3us, 374us, 315us, 155us, 1.94, 6, 1.12, 1.48, 45.7kB, 1.67, 0.249, 15.6ns, 0.943]
    - [4kB, 1.21, 1.72, 0.466, 0.445, 0.699, 0.0515ns, 9.61ns, 108ns, 0.32, 0.116, 1.49, 1.01, 2.63us, 909ns, 328ns, 11.9us, 32.6us, 16.9ms, 37.6us, 1.63, 5.91, 1.22, 1.04, 36.5kB, 2.54, 0.273, 24.9ns, 0.766]
