# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  evidence: "fe168d20268199d9"
  rows: 24
  misfit: 1.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4231.64, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4232.257, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000146, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 33117.59, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 33312.09, observed: 33826.16, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.005873, observed: 1.009433, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 206151.7, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 213851.3, observed: 218206.1, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.037349, observed: 1.072488, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 205196.8, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 211360.9, observed: 219345, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.03004, observed: 1.094019, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3664.776, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3665.238, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000126, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28662.56, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 28812.68, observed: 28474.57, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.005238, observed: 1.025937, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 178044.1, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 184925.9, observed: 187307.5, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.038652, observed: 1.055616, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 177425.1, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 182918.5, observed: 184047.9, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.030961, observed: 1.059175, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7094.304, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7096.045, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000245, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 55158.44, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 55197.57, observed: 55045.65, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.000709, observed: 1.01192, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 306115, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 314538.7, observed: 313493.9, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.027518, observed: 1.034147, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 303403.5, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 314015, observed: 311330.3, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.034975, observed: 1.021921, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [9.23kB, 1.3, 1.7, 0.331, 0.609, 1.07, 0.128ns, 132ns, 0.372, 0.276, 1.55, 2.6us, 1.4us, 8.83us, 13.8us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 59.4kB, 4.31, 5.14, 1.88, 11ns, 2.19ns, 0.869]
    - [4kB, 1.18, 1.74, 0.264, 0.213, 0.814, 0.0209ns, 98.7ns, 0.381, 0.49, 1.64, 2.2us, 4.72us, 7.61us, 7.69us, 598us, 12.2ms, 13.1us, 1.64, 0.455, 0.989, 0.771, 79.3kB, 4.35, 6.08, 1.9, 16ns, 2.3ns, 0.802]
    - [4kB, 0.961, 1.62, 0.289, 0.605, 1.34, 0.0637ns, 236ns, 0.15, 0.408, 1.61, 2.82us, 2.67us, 29us, 15.5us, 2.37ms, 2.45ms, 25.5us, 1.76, 5.72, 1.17, 1.64, 104kB, 4.9, 5.16, 1.5, 7.33ns, 5.6ns, 0.819]
    - [5.12kB, 1.34, 1.65, 0.144, 0.363, 0.475, 0.153ns, 84.7ns, 0.212, 0.199, 1.43, 2.73us, 3.31us, 12.3us, 17.3us, 113us, 6.25ms, 333us, 1.64, 0.838, 1.38, 1.23, 69.2kB, 4.96, 4.24, 1.78, 7.75ns, 2.83ns, 0.885]
    - [173kB, 1.27, 1.7, 1.02, 0.745, 2.29, 0.399ns, 183ns, 0.114, 0.166, 1.54, 2.54us, 1.83us, 343ns, 20.8us, 297us, 5.25ms, 210us, 1.75, 0.407, 1.14, 0.65, 79.8kB, 3.39, 6.08, 2.18, 8.83ns, 2.4ns, 0.969]
    - [1003kB, 1.12, 1.71, 0.229, 0.279, 1.28, 0.381ns, 114ns, 0.493, 0.399, 1.36, 2.66us, 349ns, 3.46us, 11us, 374us, 510us, 6.98us, 1.65, 4.3, 1.35, 3.2, 55.8kB, 3.71, 6.22, 2.13, 8.12ns, 3.54ns, 0.867]
    - [4kB, 2.27, 1.59, 0.267, 0.608, 3.79, 0.0341ns, 204ns, 0.341, 0.124, 1.51, 2.83us, 455ns, 7.19us, 10.1us, 64.4us, 1.31ms, 69us, 1.56, 2.06, 1.44, 2.49, 53kB, 5, 4.48, 1.97, 12.8ns, 2.52ns, 0.815]
    - [4kB, 1.24, 1.78, 0.703, 0.439, 0.482, 0.0439ns, 116ns, 0.177, 0.175, 1.53, 2.66us, 1.27us, 16.5us, 7.22us, 46.9us, 3.29ms, 81.9us, 1.61, 0.677, 1.25, 0.364, 28.5kB, 5.66, 5.11, 1.81, 9.86ns, 1.24ns, 0.732]
    - [240kB, 1.5, 1.64, 0.258, 0.793, 1.55, 0.23ns, 93.2ns, 0.419, 0.169, 1.59, 2.54us, 6.31us, 3.44us, 36.6us, 953us, 315us, 121us, 1.66, 0.76, 1.21, 1.13, 33.5kB, 4.33, 4.65, 1.99, 9.36ns, 1.76ns, 0.936]
    - [4kB, 1.73, 1.68, 0.136, 0.436, 1.81, 0.105ns, 237ns, 0.363, 0.124, 1.48, 2.34us, 2.21us, 16.7us, 21.3us, 237us, 1.55ms, 33.2us, 1.89, 3.6, 1.26, 1.48, 50.9kB, 4.56, 5.22, 1.7, 14.4ns, 1.46ns, 0.756]
    - [4kB, 1.73, 1.66, 0.338, 0.671, 2.52, 0.202ns, 106ns, 0.526, 0.57, 1.66, 2.69us, 1.04us, 1.7us, 7.56us, 86.7us, 888us, 29.2us, 1.47, 5.98, 1.32, 2.1, 49.4kB, 4.53, 3.93, 2.3, 22.1ns, 1.53ns, 0.818]
    - [8.55kB, 1.57, 1.68, 0.805, 0.676, 1.14, 0.178ns, 82.1ns, 0.445, 0.642, 1.69, 3.14us, 8.04us, 18.9us, 10.8us, 1.67ms, 16.9ms, 37.6us, 1.79, 0.532, 1.06, 0.711, 106kB, 4.19, 5.5, 1.86, 12.1ns, 2.26ns, 0.805]
    - [4.44kB, 1.34, 1.67, 0.129, 0.168, 0.251, 0.302ns, 108ns, 0.0788, 0.306, 1.73, 2.42us, 845ns, 10.4us, 3.21us, 32.8us, 4.46ms, 16us, 1.71, 1.73, 1.29, 1.35, 34.2kB, 4.11, 5.86, 1.81, 10.8ns, 2.22ns, 0.897]
    - [473kB, 0.825, 1.8, 0.928, 0.625, 1.03, 0.348ns, 235ns, 0.231, 0.157, 1.56, 2.46us, 1.5us, 17.3us, 58us, 147us, 2.83ms, 58.7us, 1.62, 2.48, 1.03, 0.897, 77.1kB, 3.75, 5.3, 1.52, 8.34ns, 3.51ns, 1.19]
    - [4kB, 1.1, 1.72, 0.204, 0.668, 1.03, 0.0898ns, 243ns, 0.3, 0.0678, 1.5, 2.61us, 541ns, 9.7us, 4.54us, 473us, 1.09ms, 50.2us, 1.58, 0.918, 1.11, 0.453, 117kB, 4.47, 5.33, 1.89, 9.29ns, 1.55ns, 0.903]
    - [4kB, 1.63, 1.83, 0.302, 0.674, 0.793, 0.12ns, 156ns, 0.261, 0.17, 1.62, 3.15us, 3.71us, 10.3us, 7.17us, 3.67ms, 7.58ms, 22.2us, 1.66, 0.603, 1.43, 0.965, 21.4kB, 4.02, 5.31, 1.95, 16.4ns, 1.87ns, 0.916]
    - [1.55MB, 1.34, 1.72, 0.26, 0.648, 0.604, 0.0272ns, 119ns, 0.63, 0.382, 1.58, 2.28us, 714ns, 22.4us, 41us, 1.25ms, 2.11ms, 19us, 1.76, 1.03, 1.3, 0.525, 44.6kB, 4.79, 3.98, 1.58, 11.4ns, 2.5ns, 0.848]
    - [11.2kB, 1.9, 1.56, 0.403, 0.587, 0.305, 0.0537ns, 78.3ns, 0.478, 0.362, 1.39, 2.47us, 960ns, 1.55us, 14.1us, 187us, 697us, 155us, 1.7, 1.46, 1.21, 1.84, 62.3kB, 3.81, 6.31, 2.11, 15.8ns, 2.27ns, 0.822]
    - [1.87MB, 1.36, 1.76, 0.63, 0.695, 3.52, 0.272ns, 110ns, 0.739, 0.315, 1.47, 2.85us, 606ns, 19us, 19.8us, 22.5us, 3.82ms, 98.6us, 1.76, 3.01, 1.21, 1.04, 150kB, 3.85, 4.89, 1.72, 18.9ns, 4.33ns, 1.03]
    - [4kB, 1.03, 1.74, 0.444, 0.456, 7.01, 0.0753ns, 163ns, 0.393, 0.0857, 1.45, 2.52us, 10.9us, 9.08us, 32.6us, 746us, 9.42ms, 43.1us, 1.47, 5.05, 1.6, 0.833, 41.2kB, 5.37, 5.52, 1.76, 6.31ns, 1.83ns, 0.796]
    - [4kB, 1.19, 1.75, 0.339, 0.702, 0.177, 0.138ns, 129ns, 0.569, 0.42, 1.57, 2.43us, 249ns, 12.1us, 14.6us, 6.86ms, 1.81ms, 10.2us, 1.89, 1.24, 1.14, 0.589, 61.9kB, 3.62, 4.59, 2.09, 13.2ns, 2.17ns, 0.87]
