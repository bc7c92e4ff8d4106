# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 3
  evidence: "fe168d20268199d9"
  rows: 6
  misfit: 1.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4243.12, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4243.707, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000138, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3676.313, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3676.753, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.00012, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7280.357, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7282.094, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000239, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  ensemble:  # the best set first
    - [4kB, 1.26, 1.19, 0.554, 0.721, 0.67, 87.1ns, 0.317, 0.123, 1.57, 971ns, 2.41us, 17.6us, 499us, 2.63ms, 40us, 1.94, 1.23, 1.26, 0.629, 63.6kB, 4.84, 5.29, 1.28, 11.9ns, 2.06ns]
    - [4kB, 1.04, 1.21, 0.283, 0.394, 0.499, 18.1ns, 0.14, 0.133, 1.64, 3.48us, 101ns, 43.3us, 279us, 1.31ms, 58.7us, 2.15, 0.67, 1.17, 0.49, 20.1kB, 3.9, 5.56, 1.3, 20.1ns, 3.59ns]
    - [4kB, 0.8, 1.14, 0.375, 0.765, 0.863, 53.5ns, 0.086, 0.0416, 1.62, 2.79us, 2.87us, 27.6us, 1.92ms, 4.42ms, 155us, 1.94, 0.896, 1.31, 0.779, 50.3kB, 5.22, 6.19, 1.14, 23ns, 1.89ns]
    - [8.58kB, 1.29, 1.15, 0.2, 0.778, 0.299, 100ns, 0.399, 0.0554, 1.61, 357ns, 8.67us, 30.8us, 1.5ms, 3.27ms, 22.2us, 2.06, 5.14, 1.28, 0.573, 111kB, 4.73, 4.89, 1.22, 8.31ns, 2.67ns]
    - [22.8kB, 1.18, 1.18, 1.91, 0.751, 1.46, 311ns, 0.699, 0.0344, 1.54, 899ns, 4.56us, 21.5us, 191us, 3.8ms, 37.6us, 2.03, 3.98, 1.48, 0.472, 41.6kB, 4.02, 4.92, 1.38, 9.96ns, 1.87ns]
    - [78.8kB, 0.985, 1.19, 0.244, 0.549, 0.806, 242ns, 0.294, 0.3, 1.63, 224ns, 3.06us, 4.46us, 153us, 1.81ms, 43.1us, 1.71, 0.484, 1.21, 0.735, 95.4kB, 6.98, 5.66, 1.05, 13.3ns, 2.94ns]
    - [4kB, 2.25, 1.12, 0.409, 0.719, 2.66, 34.2ns, 0.527, 0.103, 1.48, 714ns, 10.5us, 5.83us, 540us, 1.55ms, 16us, 1.86, 1.78, 1.12, 0.632, 127kB, 6.21, 4.65, 1.12, 7.44ns, 1.75ns]
    - [4kB, 1.09, 1.24, 1.21, 0.507, 0.282, 41.4ns, 0.214, 0.0462, 1.49, 834ns, 1.69us, 15.3us, 730us, 1.1ms, 13.1us, 1.96, 2.12, 1.2, 0.581, 69.6kB, 3.09, 3.09, 2.1, 13.4ns, 3.18ns]
    - [13.7kB, 2.01, 1.14, 0.58, 0.9, 1.01, 137ns, 0.481, 0.182, 1.58, 1.77us, 6.8us, 53.4us, 117us, 7.49ms, 81.9us, 1.65, 2.65, 1.28, 0.553, 59.9kB, 5.74, 3.33, 1.28, 10.8ns, 1.64ns]
    - [4kB, 1.51, 1.17, 0.156, 0.739, 1.2, 74.7ns, 0.267, 0.114, 1.45, 574ns, 117ns, 24.4us, 855us, 6.19ms, 33.2us, 1.87, 1.03, 1.51, 0.711, 65.3kB, 5.41, 5.6, 1.23, 14.5ns, 2.27ns]
    - [4kB, 2.71, 1.16, 0.8, 0.623, 1.69, 123ns, 0.585, 0.34, 1.75, 4.4us, 14.3us, 14.2us, 83.3us, 702us, 19us, 1.8, 0.952, 1.04, 0.85, 91.8kB, 6.23, 3.92, 1.12, 8.86ns, 2.83ns]
    - [4kB, 1.6, 1.18, 1.4, 0.705, 0.714, 111ns, 0.0577, 0.218, 1.71, 6.52us, 19.4us, 63.2us, 391us, 2.11ms, 121us, 2.23, 1.16, 1.4, 0.504, 33.6kB, 3.7, 3.54, 1.26, 15ns, 2.02ns]
    - [4kB, 1.14, 1.17, 0.109, 0.465, 0.159, 174ns, 0.178, 0.0309, 1.56, 9.8us, 240ns, 11.4us, 459us, 318us, 10.2us, 2.01, 0.731, 1.29, 0.654, 77.4kB, 5.03, 5.48, 1.26, 15.6ns, 1.46ns]
    - [40.3kB, 0.7, 1.26, 1.66, 0.724, 0.602, 204ns, 0.453, 0.0607, 1.5, 1.04us, 518ns, 18.4us, 4.46ms, 16.8ms, 25.5us, 1.94, 1.67, 1.21, 0.736, 25.4kB, 4.68, 5.72, 1.27, 17.5ns, 1.16ns]
    - [4kB, 0.931, 1.2, 0.327, 0.855, 0.634, 67.6ns, 0.238, 0.0845, 1.38, 660ns, 935ns, 7.06us, 234us, 516us, 50.2us, 1.82, 1.46, 1.11, 0.614, 36.4kB, 3.91, 4.95, 1.53, 8.03ns, 2.16ns]
    - [5.53kB, 1.35, 1.28, 0.521, 0.805, 0.469, 83.7ns, 0.387, 0.0683, 1.51, 2.16us, 27us, 31us, 1.22ms, 894us, 210us, 2.08, 0.857, 1.32, 0.588, 135kB, 4.52, 1.86, 1.31, 11.4ns, 1.54ns]
    - [186kB, 1.43, 1.19, 0.468, 0.829, 0.369, 27.3ns, 0.345, 0.464, 1.68, 1.45us, 153ns, 9.85us, 2.64ms, 12.1ms, 98.6us, 1.9, 0.795, 1.4, 0.604, 81.1kB, 3.81, 4.18, 1.66, 9.74ns, 4.08ns]
    - [4kB, 1.84, 1.1, 0.65, 0.659, 0.196, 46.6ns, 0.154, 0.279, 1.6, 292ns, 359ns, 13.2us, 47.4us, 2.83ms, 29.2us, 1.77, 3.16, 1.22, 0.576, 57.2kB, 5.88, 5.72, 1.15, 12.1ns, 2.45ns]
    - [683kB, 1.23, 1.23, 1.06, 0.79, 2.27, 156ns, 0.113, 0.62, 1.56, 494ns, 5.11us, 8.11us, 1.01ms, 5.2ms, 6.98us, 1.98, 2.4, 1.34, 0.712, 58.1kB, 4.66, 6.25, 1.18, 6.8ns, 1.36ns]
    - [4kB, 0.871, 1.21, 0.742, 0.678, 4.85, 61.2ns, 0.365, 0.151, 1.42, 424ns, 615ns, 104us, 332us, 9.31ms, 69us, 2.11, 1.29, 1.02, 0.77, 176kB, 3.89, 4.44, 1.35, 19.2ns, 1.78ns]
    - [4kB, 1.72, 1.22, 0.913, 0.583, 0.111, 91.2ns, 0.425, 0.384, 1.66, 1.29us, 1.34us, 3.07us, 625us, 2.44ms, 333us, 1.88, 0.594, 1.6, 0.636, 43kB, 4.19, 4.76, 1.49, 8.98ns, 5.16ns]
