# Written by pgcontend learn.
calibration:
  machine: graviton2-guest
  model: 4
  evidence: "8c94634f4a590dd3"
  rows: 14
  misfit: 9.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 8, simulated: 246502.4, observed: 254000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 16, simulated: 489658.3, observed: 507000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 32, simulated: 963957.5, observed: 1003000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 64, simulated: 1339506, observed: 1053000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 128, simulated: 1339807, observed: 1390000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 1339109, observed: 1329000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 256, simulated: 1338672, observed: 1259000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 35891.05, observed: 38700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 16, simulated: 71014.94, observed: 76000, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 32, simulated: 132913.9, observed: 140200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 64, simulated: 136332.6, observed: 140000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 128, simulated: 181935.8, observed: 174300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 183816.9, observed: 159200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 256, simulated: 180653.1, observed: 149900, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [8, 256]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_crowding, scan_window, pause_time, before_sleep, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, line_retention, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, line_retention, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 0.822, 1.7, 0.101, 1.09, 0.0675ns, 7.69ns, 76.9ns, 0.369, 0.25, 24ns, 1.55, 2.6us, 11.3us, 334us, 2.64ms, 40us, 1.68, 0.673, 1.23, 1, 71.1kB, 1.37, 0.244, 2.29us, 201ns, 3.13, 0.885]
    - [4kB, 0.773, 1.75, 0.0989, 0.178, 0.0649ns, 3.35ns, 38.6ns, 0.383, 0.366, 34.4ns, 1.36, 2.93us, 8.05us, 113us, 3.82ms, 210us, 1.54, 0.509, 1.02, 0.364, 85.6kB, 1.7, 0.217, 8.4us, 202ns, 3.01, 0.865]
    - [4kB, 0.69, 1.63, 0.112, 1.56, 0.0789ns, 5.63ns, 25.8ns, 0.151, 0.33, 33.8ns, 1.55, 2.77us, 26.2us, 741us, 9.42ms, 37.6us, 1.64, 0.764, 1.48, 0.771, 104kB, 1.6, 0.243, 11us, 200ns, 2.76, 1.01]
    - [18.8kB, 0.836, 1.64, 0.0924, 1.82, 0.0591ns, 8.42ns, 106ns, 0.204, 0.314, 18.5ns, 1.62, 2.72us, 23.4us, 471us, 1.31ms, 98.6us, 1.9, 0.806, 1.16, 1.84, 69.7kB, 1.7, 0.231, 849ns, 204ns, 2.76, 0.891]
    - [63.8kB, 0.8, 1.7, 0.126, 1.5, 0.0612ns, 23.2ns, 272ns, 0.11, 0.196, 23.8ns, 1.58, 2.64us, 6.38us, 591us, 2.45ms, 81.9us, 1.84, 1.5, 0.981, 0.65, 53.4kB, 1.77, 0.276, 1.58us, 200ns, 2.92, 0.884]
    - [279kB, 0.751, 1.71, 0.0993, 0.438, 0.0931ns, 17.8ns, 72.8ns, 0.489, 0.358, 16.2ns, 1.57, 2.25us, 5.3us, 188us, 2.84ms, 10.2us, 1.47, 0.649, 1.4, 1.64, 112kB, 1.58, 0.2, 2.88us, 200ns, 2.8, 0.957]
    - [4kB, 1.01, 1.6, 0.09, 0.915, 0.2ns, 4.49ns, 170ns, 0.342, 0.118, 21.4ns, 1.64, 2.3us, 11.2us, 147us, 888us, 22.2us, 1.75, 0.418, 1.31, 2.1, 81.8kB, 1.23, 0.275, 551ns, 200ns, 3.14, 0.877]
    - [4kB, 0.761, 1.77, 0.117, 0.387, 0.0284ns, 5.12ns, 55.9ns, 0.174, 0.132, 21.3ns, 1.55, 2.57us, 15.3us, 87.1us, 696us, 50.2us, 1.73, 0.567, 1.12, 1.13, 63.3kB, 0.904, 0.289, 3.1us, 1.48us, 3.72, 0.805]
    - [33.8kB, 0.98, 1.62, 0.093, 6.33, 0.104ns, 10.7ns, 148ns, 0.412, 0.271, 30.2ns, 1.6, 2.86us, 4.99us, 1.67ms, 5.25ms, 6.98us, 1.78, 0.751, 1.15, 0.897, 57.2kB, 1.25, 0.253, 1.86us, 217ns, 3.23, 0.881]
    - [4kB, 0.875, 1.67, 0.0895, 1.26, 0.151ns, 6.88ns, 66.7ns, 0.361, 0.101, 20.1ns, 1.4, 2.69us, 16us, 1.24ms, 2.11ms, 25.5us, 1.66, 1.55, 1.36, 1.04, 54.7kB, 1.25, 0.234, 3.71us, 201ns, 3.31, 0.809]
    - [4kB, 1.09, 1.65, 0.0914, 0.578, 0.132ns, 10.1ns, 205ns, 0.52, 0.622, 39.9ns, 1.66, 2.5us, 4.08us, 47us, 1.09ms, 16us, 1.65, 0.401, 1.6, 1.48, 68.3kB, 1.4, 0.277, 1.06us, 230ns, 3.12, 0.797]
    - [4kB, 0.921, 1.69, 0.104, 0.895, 0.0565ns, 9.29ns, 17.7ns, 0.442, 0.505, 43.6ns, 1.69, 2.99us, 10.2us, 234us, 7.58ms, 333us, 1.66, 0.992, 1.04, 0.525, 52.6kB, 2.15, 0.267, 3.97us, 200ns, 2.66, 0.883]
    - [4kB, 0.8, 1.67, 0.0901, 0.258, 0.0457ns, 13.2ns, 48.4ns, 0.0767, 0.219, 51.3ns, 1.45, 2.49us, 10.9us, 22.5us, 510us, 69us, 1.59, 0.673, 1.26, 1.23, 97.9kB, 0.956, 0.192, 5.04us, 200ns, 3.58, 0.926]
    - [128kB, 0.654, 1.81, 0.148, 1.31, 0.0323ns, 15.5ns, 135ns, 0.224, 0.151, 23.8ns, 1.49, 2.66us, 51.6us, 6.83ms, 1.55ms, 43.1us, 1.7, 0.62, 1.27, 0.453, 102kB, 1.54, 0.26, 5.63us, 200ns, 3.01, 0.968]
    - [4kB, 0.721, 1.73, 0.105, 4.45, 0.0684ns, 6.55ns, 61.7ns, 0.295, 0.0553, 20.3ns, 1.52, 2.39us, 6.95us, 32.7us, 3.29ms, 19us, 1.71, 0.453, 1.2, 0.589, 72.6kB, 1.81, 0.224, 692ns, 200ns, 2.92, 0.853]
    - [10.7kB, 0.843, 1.82, 0.0993, 3.06, 0.0527ns, 7.8ns, 100ns, 0.252, 0.168, 29.6ns, 1.74, 2.76us, 22.6us, 64.8us, 12.2ms, 121us, 1.57, 0.916, 1.07, 2.49, 62.3kB, 0.925, 0.238, 2.04us, 266ns, 3.73, 0.872]
    - [675kB, 0.854, 1.71, 0.0978, 3.3, 0.0499ns, 4.07ns, 81ns, 0.621, 0.44, 27.3ns, 1.43, 2.43us, 34.5us, 3.69ms, 6.25ms, 33.2us, 1.59, 1.5, 1.22, 1.35, 50.3kB, 0.971, 0.24, 1.37us, 270ns, 3.51, 0.915]
    - [6.28kB, 0.953, 1.56, 0.0949, 0.601, 0.0354ns, 5.23ns, 42.2ns, 0.471, 0.3, 17.7ns, 1.46, 2.52us, 2.86us, 376us, 1.81ms, 13.1us, 1.83, 0.572, 1.28, 0.833, 75.3kB, 1.59, 0.218, 2.53us, 202ns, 2.93, 0.833]
    - [1.61MB, 0.815, 1.77, 0.109, 2.44, 0.113ns, 12.4ns, 32.8ns, 0.733, 0.24, 19.3ns, 1.6, 2.44us, 17.2us, 958us, 315us, 58.7us, 1.76, 0.933, 1.32, 0.965, 63.7kB, 1.98, 0.256, 363ns, 200ns, 2.72, 0.925]
    - [4kB, 0.706, 1.73, 0.118, 0.824, 0.175ns, 6.19ns, 89.2ns, 0.395, 0.0792, 18.8ns, 1.5, 3.18us, 9.22us, 2.36ms, 4.46ms, 155us, 1.66, 0.402, 1.4, 3.2, 114kB, 1.2, 0.278, 7.04us, 362ns, 3.23, 0.933]
    - [4kB, 0.896, 1.75, 0.101, 0.553, 0.0225ns, 8.2ns, 120ns, 0.559, 0.406, 25.6ns, 1.53, 2.11us, 12.7us, 301us, 16.9ms, 29.2us, 1.52, 2.11, 1.24, 0.711, 37.1kB, 1.13, 0.241, 1.19us, 201ns, 3.4, 0.877]
