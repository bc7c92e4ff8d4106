# Written by pgcontend learn.
calibration:
  machine: xeon-5215-2s
  model: 4
  evidence: "51a5625d38c5ef3a"
  rows: 6
  misfit: 3.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 48, simulated: 1074351, observed: 1032435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 5000, simulated: 725647.1, observed: 702680, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 10000, simulated: 497919.1, observed: 521558, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, simulated: 32815.89, observed: 33457, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, idle: 10000, simulated: 15120.95, observed: 14496, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [40]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [48, 1]
    idle: [0, 10000]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4.2kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 130ns, 0.329, 1.57, 1.15, 2.34us, 632ns, 7.32us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.44, 0.294, 27.5ns, 0.965]
    - [4kB, 1, 1.62, 0.699, 0.472, 1.27, 0.042ns, 6ns, 121ns, 0.36, 1.62, 1.03, 2.47us, 464ns, 7.74us, 31.6us, 2.28ms, 805us, 19us, 1.5, 0.406, 1.17, 1.48, 40.3kB, 1.6, 0.25, 29.7ns, 0.919]
    - [4kB, 0.962, 1.52, 0.756, 0.515, 0.775, 0.0597ns, 3.94ns, 118ns, 0.362, 1.57, 1.15, 2.49us, 1.35us, 7.74us, 31.5us, 435us, 1.69ms, 50.2us, 1.78, 0.8, 1.36, 1.84, 50.5kB, 1.45, 0.248, 19.2ns, 1.03]
    - [17.9kB, 1.04, 1.54, 0.669, 0.504, 0.513, 0.0673ns, 7.2ns, 114ns, 0.381, 1.44, 1.29, 2.53us, 1.46us, 6.18us, 13.9us, 1.09ms, 15.9ms, 43.1us, 1.69, 3.8, 1.33, 1.23, 53.7kB, 1.46, 0.389, 26.9ns, 0.989]
    - [46.6kB, 1.03, 1.58, 0.834, 0.619, 2.62, 0.1ns, 8.7ns, 132ns, 0.362, 1.52, 1.2, 2.44us, 289ns, 6.73us, 22.7us, 920us, 11.3ms, 155us, 1.54, 0.642, 1.13, 1.64, 37.7kB, 1.57, 0.274, 20.5ns, 0.977]
    - [153kB, 0.994, 1.59, 0.698, 0.477, 1.03, 0.0703ns, 8.52ns, 122ns, 0.364, 1.45, 1.15, 2.03us, 336ns, 6.47us, 18.8us, 88.6us, 375us, 33.2us, 1.8, 3.12, 1.61, 0.965, 36.6kB, 1.21, 0.574, 21.6ns, 1.07]
    - [4kB, 1.12, 1.48, 0.672, 0.528, 1.73, 0.0549ns, 12.9ns, 140ns, 0.208, 1.5, 1.32, 2.13us, 709ns, 5.69us, 14.5us, 232us, 4.44ms, 16us, 1.8, 4.62, 1.46, 0.833, 52.6kB, 1.25, 0.461, 31.6ns, 1.02]
    - [4kB, 1.01, 1.66, 0.775, 0.588, 1.67, 0.0573ns, 4.23ns, 150ns, 0.218, 1.54, 1.14, 2.29us, 674ns, 6.81us, 15.1us, 586us, 5.13ms, 22.2us, 1.62, 1.48, 1.01, 0.453, 53.2kB, 1.8, 0.214, 25.5ns, 0.814]
    - [28.6kB, 1.1, 1.52, 0.694, 0.602, 0.913, 0.0894ns, 6.71ns, 121ns, 0.382, 1.59, 1.26, 2.67us, 279ns, 7.2us, 21us, 51us, 7.22ms, 58.7us, 1.69, 0.96, 1.28, 0.589, 45.2kB, 1.34, 0.308, 29ns, 0.962]
    - [4kB, 1.06, 1.56, 0.641, 0.489, 0.865, 0.0639ns, 8.3ns, 138ns, 0.161, 1.5, 1.06, 2.38us, 911ns, 7.99us, 16.9us, 274us, 2.25ms, 210us, 1.78, 1.31, 1.4, 0.771, 49.6kB, 1.39, 0.35, 35.4ns, 0.882]
    - [4kB, 1.15, 1.53, 0.686, 0.567, 2.38, 0.0684ns, 11.8ns, 111ns, 0.536, 1.66, 1.36, 2.32us, 260ns, 5.77us, 15.6us, 156us, 1.94ms, 10.2us, 2.01, 2.61, 1.34, 0.897, 46.3kB, 1.27, 0.448, 35.7ns, 0.895]
    - [5.13kB, 1.07, 1.56, 0.763, 0.604, 1.89, 0.072ns, 2.62ns, 112ns, 0.443, 1.66, 1.42, 2.71us, 643ns, 6.08us, 29.5us, 3.78ms, 2.56ms, 98.6us, 1.56, 0.512, 1.17, 2.1, 42.2kB, 1.5, 0.205, 25.1ns, 0.94]
    - [4kB, 1.02, 1.56, 0.639, 0.421, 0.494, 0.0565ns, 6.72ns, 97.4ns, 0.254, 1.67, 1.1, 2.19us, 381ns, 6.39us, 17.2us, 786us, 1ms, 37.6us, 1.71, 1.79, 1.14, 0.525, 43.6kB, 1.57, 0.191, 32.3ns, 1.01]
    - [79.6kB, 0.934, 1.69, 0.858, 0.612, 1.58, 0.0901ns, 5.71ns, 122ns, 0.302, 1.56, 1.12, 2.29us, 1.8us, 8.99us, 12.3us, 513us, 3.88ms, 25.5us, 1.75, 0.45, 1.42, 1.35, 38.8kB, 1.4, 0.141, 19.4ns, 1.01]
    - [4kB, 0.988, 1.61, 0.718, 0.563, 0.65, 0.0761ns, 5.23ns, 147ns, 0.129, 1.52, 1.13, 2.11us, 352ns, 6.06us, 32.5us, 193us, 3.35ms, 13.1us, 1.62, 0.579, 1.07, 2.49, 44kB, 1.63, 0.254, 29.1ns, 0.935]
    - [11.6kB, 1.05, 1.7, 0.696, 0.605, 1, 0.0852ns, 5.93ns, 126ns, 0.292, 1.56, 1.57, 2.46us, 1.23us, 4.55us, 51.9us, 1.33ms, 1.45ms, 69us, 1.58, 5.38, 1.24, 0.364, 43.7kB, 1.51, 0.194, 34.3ns, 0.914]
    - [334kB, 1.05, 1.59, 0.702, 0.583, 0.709, 0.0641ns, 5.05ns, 131ns, 0.464, 1.59, 1.08, 2.14us, 2.46us, 9.56us, 19.4us, 380us, 1.24ms, 121us, 1.72, 2.19, 1.34, 0.711, 47.2kB, 1.38, 0.191, 30.2ns, 0.901]
    - [7.69kB, 1.09, 1.46, 0.717, 0.528, 0.854, 0.0515ns, 3.63ns, 129ns, 0.358, 1.47, 1.1, 2.32us, 208ns, 7.29us, 16.4us, 121us, 8.89ms, 29.2us, 1.75, 0.889, 1.45, 1.04, 40.4kB, 1.31, 0.432, 35.9ns, 1.02]
    - [4kB, 0.976, 1.62, 0.773, 0.561, 2.47, 0.0655ns, 9.02ns, 163ns, 0.14, 1.49, 1.11, 2.82us, 513ns, 8.02us, 22.3us, 1.67ms, 2.94ms, 6.98us, 1.76, 5.95, 1.25, 0.65, 45.3kB, 1.51, 0.252, 15.8ns, 0.929]
    - [4kB, 1.08, 1.62, 0.72, 0.583, 1.04, 0.0653ns, 5.16ns, 114ns, 0.447, 1.62, 1.14, 1.75us, 903ns, 7.07us, 52.6us, 326us, 603us, 333us, 1.72, 0.722, 1.22, 1.13, 47kB, 1.41, 0.365, 29.9ns, 0.874]
