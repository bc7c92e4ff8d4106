# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "e7c2e9961848b42f"
  rows: 16
  misfit: 15.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 46621.86, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 334000.5, observed: 346922, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 909028.4, observed: 1006202, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 1192512, observed: 1209933, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 1737472, observed: 1539603, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 1790028, observed: 1718048, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 1783480, observed: 1877568, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 1774379, observed: 1998580, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 7226.264, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 51777.83, observed: 57959, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 126644.7, observed: 129063, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 135555.6, observed: 123457, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 101210, observed: 100168, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 69588.46, observed: 84544, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 43817.39, observed: 71686, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 57029.94, observed: 64672, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 555]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [5.61kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 121ns, 0.329, 1.57, 1.13, 2.34us, 1.63us, 654ns, 19.9us, 472us, 2.74ms, 40us, 1.71, 0.576, 1.24, 1, 44.1kB, 1.76, 0.411, 24.4ns, 1.01]
    - [4kB, 0.957, 1.52, 0.748, 0.505, 0.665, 0.0594ns, 3.94ns, 109ns, 0.461, 1.59, 1.12, 2.47us, 7.82us, 1.96us, 27.1us, 435us, 1.68ms, 50.2us, 1.8, 0.457, 1.34, 1.84, 51.7kB, 1.83, 0.264, 13.8ns, 0.956]
    - [23.2kB, 1.05, 1.53, 0.623, 0.462, 0.379, 0.0645ns, 7.3ns, 103ns, 0.475, 1.5, 1.31, 2.56us, 5.8us, 1.64us, 32.3us, 1.09ms, 15.9ms, 43.1us, 1.73, 0.837, 1.31, 1.23, 51.9kB, 1.36, 0.469, 16.1ns, 1.14]
    - [193kB, 0.996, 1.59, 0.697, 0.482, 0.894, 0.0714ns, 8.92ns, 120ns, 0.245, 1.45, 1.17, 2.03us, 681ns, 262ns, 39.7us, 88.4us, 374us, 33.2us, 1.89, 0.855, 1.58, 0.965, 36.1kB, 1.69, 0.47, 14.9ns, 1.07]
    - [4kB, 1.1, 1.49, 0.683, 0.523, 1.68, 0.0544ns, 13.5ns, 116ns, 0.361, 1.55, 1.28, 2.13us, 1.82us, 385ns, 20.2us, 232us, 4.44ms, 16us, 1.86, 0.902, 1.5, 0.833, 51.2kB, 1.44, 0.527, 23.8ns, 1.17]
    - [4kB, 1.01, 1.66, 0.767, 0.574, 1.51, 0.0565ns, 4.24ns, 117ns, 0.399, 1.56, 1.13, 2.28us, 3.2us, 459ns, 13.4us, 587us, 5.14ms, 22.2us, 1.66, 0.625, 1.05, 0.453, 53.4kB, 1.76, 0.762, 15.5ns, 0.924]
    - [37.3kB, 1.13, 1.5, 0.656, 0.587, 0.679, 0.089ns, 6.69ns, 112ns, 0.376, 1.59, 1.2, 2.66us, 738ns, 1.02us, 36.6us, 51us, 7.21ms, 58.7us, 1.76, 0.488, 1.24, 0.589, 46.4kB, 1.67, 0.213, 24.4ns, 1.01]
    - [4kB, 1.06, 1.56, 0.641, 0.486, 0.798, 0.0639ns, 8.21ns, 124ns, 0.242, 1.5, 1.04, 2.39us, 2.24us, 1.59us, 8.55us, 274us, 2.24ms, 210us, 1.74, 0.664, 1.34, 0.771, 51.4kB, 1.7, 0.427, 23.2ns, 0.943]
    - [6.79kB, 1.08, 1.57, 0.756, 0.604, 1.94, 0.0721ns, 2.64ns, 132ns, 0.301, 1.68, 1.4, 2.71us, 1.93us, 493ns, 56.2us, 3.78ms, 2.56ms, 98.6us, 1.62, 0.402, 1.14, 2.1, 40.7kB, 1.85, 0.275, 27.4ns, 0.991]
    - [4.51kB, 1.04, 1.54, 0.614, 0.417, 0.362, 0.0573ns, 6.8ns, 88ns, 0.469, 1.72, 1.06, 2.17us, 2.97us, 254ns, 20.4us, 788us, 1.01ms, 37.6us, 1.78, 0.643, 1.3, 0.525, 42.8kB, 1.73, 0.635, 21.3ns, 1.02]
    - [107kB, 0.864, 1.71, 0.979, 0.624, 2.04, 0.0932ns, 5.81ns, 128ns, 0.382, 1.54, 1.07, 2.28us, 9.76us, 973ns, 4.47us, 512us, 3.84ms, 25.5us, 1.74, 0.401, 1.2, 1.35, 40.7kB, 2.13, 0.156, 13.2ns, 0.977]
    - [420kB, 1.08, 1.58, 0.675, 0.575, 0.665, 0.0639ns, 5.18ns, 119ns, 0.299, 1.59, 1.09, 2.16us, 6.33us, 2.25us, 38us, 378us, 1.22ms, 121us, 1.7, 0.743, 1.12, 0.711, 47.4kB, 1.58, 0.354, 29.9ns, 1.02]
    - [10.2kB, 1.1, 1.45, 0.693, 0.513, 0.729, 0.051ns, 3.63ns, 121ns, 0.306, 1.46, 1.1, 2.33us, 267ns, 708ns, 16.4us, 121us, 8.86ms, 29.2us, 1.77, 0.534, 1.41, 1.04, 41.1kB, 1.65, 0.499, 27.6ns, 1.02]
    - [1.12MB, 1.04, 1.64, 0.742, 0.608, 2.06, 0.0909ns, 3.95ns, 149ns, 0.123, 1.52, 1.27, 2.17us, 3.31us, 748ns, 10.6us, 680us, 6.07ms, 81.9us, 1.79, 0.578, 1.3, 3.2, 35.5kB, 1.37, 0.51, 28.2ns, 1.27]
