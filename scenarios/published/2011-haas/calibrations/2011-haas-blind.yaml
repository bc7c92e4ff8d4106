# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 3
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 2.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4243.039, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 33245.02, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 202971.2, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 202768.9, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3690.039, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28908.33, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 171044.3, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 171060.5, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7152.766, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 55727.58, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 286027, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 304773, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  ensemble:  # the best set first
    - [4.61kB, 1.26, 1.19, 0.577, 0.704, 0.675, 198ns, 0.318, 0.238, 1.57, 913ns, 1.32us, 19.1us, 498us, 2.63ms, 40us, 1.98, 1.23, 1.26, 0.619, 62.7kB, 3.76, 4.69, 1.57, 11.8ns, 2.07ns]
    - [4kB, 1.04, 1.22, 0.294, 0.393, 0.504, 108ns, 0.141, 0.482, 1.64, 4.65us, 1.7us, 46us, 279us, 1.31ms, 58.7us, 2.21, 0.669, 1.17, 0.482, 19.8kB, 3.44, 5.68, 1.41, 20ns, 3.65ns]
    - [4kB, 0.803, 1.14, 0.391, 0.757, 0.87, 175ns, 0.0845, 0.185, 1.62, 2.17us, 12.5us, 28.3us, 1.91ms, 4.42ms, 155us, 1.99, 0.894, 1.3, 0.759, 49.4kB, 4.04, 4.5, 1.43, 23ns, 1.9ns]
    - [4kB, 1.29, 1.15, 0.208, 0.746, 0.301, 171ns, 0.397, 0.153, 1.61, 278ns, 6.58us, 33.5us, 1.5ms, 3.27ms, 22.2us, 2.09, 5.14, 1.28, 0.559, 109kB, 3.72, 4.53, 1.52, 8.3ns, 2.68ns]
    - [14.5kB, 1.19, 1.18, 1.93, 0.72, 1.47, 258ns, 0.701, 0.0349, 1.54, 579ns, 374ns, 22.3us, 191us, 3.8ms, 37.6us, 2.07, 4, 1.49, 0.466, 40.7kB, 3.6, 5.57, 1.48, 9.92ns, 1.87ns]
    - [26.1kB, 0.987, 1.19, 0.253, 0.481, 0.812, 214ns, 0.299, 0.133, 1.63, 219ns, 110ns, 5.26us, 153us, 1.82ms, 43.1us, 1.75, 0.486, 1.22, 0.727, 93.6kB, 4.42, 4.06, 1.66, 13.3ns, 2.91ns]
    - [4kB, 2.26, 1.12, 0.426, 0.701, 2.68, 137ns, 0.524, 0.402, 1.48, 663ns, 14.3us, 6.33us, 539us, 1.55ms, 16us, 1.91, 1.77, 1.12, 0.614, 125kB, 4.11, 3.29, 1.64, 7.43ns, 1.76ns]
    - [4kB, 1.09, 1.24, 1.25, 0.484, 0.284, 132ns, 0.209, 0.228, 1.49, 721ns, 11.5us, 16us, 730us, 1.1ms, 13.1us, 2.02, 2.11, 1.19, 0.567, 68kB, 3.59, 4.71, 1.56, 13.4ns, 3.25ns]
    - [4kB, 2.02, 1.14, 0.601, 0.861, 1.02, 161ns, 0.482, 0.245, 1.58, 961ns, 1.45us, 60.4us, 117us, 7.49ms, 81.9us, 1.67, 2.66, 1.28, 0.544, 58.8kB, 4.3, 3.65, 1.61, 10.7ns, 1.65ns]
    - [4kB, 1.51, 1.17, 0.162, 0.728, 1.21, 161ns, 0.264, 0.2, 1.46, 584ns, 465ns, 26.6us, 854us, 6.19ms, 33.2us, 1.93, 1.03, 1.51, 0.702, 64.4kB, 4.09, 4.74, 1.52, 14.4ns, 2.27ns]
    - [4kB, 2.72, 1.16, 0.831, 0.669, 1.71, 173ns, 0.573, 0.0874, 1.75, 6.74us, 1.34us, 16.8us, 83.2us, 702us, 19us, 1.84, 0.958, 1.06, 0.855, 89.1kB, 4.23, 3.76, 1.65, 8.82ns, 2.81ns]
    - [4kB, 1.61, 1.18, 1.43, 0.661, 0.719, 172ns, 0.0561, 0.23, 1.71, 5.04us, 5.46us, 72.5us, 390us, 2.11ms, 121us, 2.24, 1.17, 1.41, 0.498, 32.2kB, 3.28, 4.76, 1.47, 14.9ns, 2.03ns]
    - [18.1kB, 1.14, 1.17, 0.112, 0.459, 0.161, 243ns, 0.172, 0.0341, 1.56, 8.26us, 2.85us, 11.7us, 460us, 318us, 10.2us, 2.07, 0.732, 1.29, 0.644, 76.5kB, 3.81, 4.8, 1.53, 15.6ns, 1.46ns]
    - [19.2kB, 0.702, 1.26, 1.7, 0.672, 0.605, 209ns, 0.457, 0.0785, 1.5, 738ns, 176ns, 19.5us, 4.46ms, 16.8ms, 25.5us, 1.98, 1.68, 1.21, 0.724, 25.1kB, 3.82, 5.41, 1.5, 17.4ns, 1.16ns]
    - [4kB, 0.935, 1.2, 0.34, 0.85, 0.638, 192ns, 0.236, 0.223, 1.38, 658ns, 2.23us, 7.62us, 233us, 516us, 50.2us, 1.87, 1.46, 1.11, 0.603, 35.9kB, 3.79, 5.38, 1.5, 8.01ns, 2.19ns]
    - [4.98kB, 1.36, 1.28, 0.543, 0.775, 0.473, 178ns, 0.384, 0.212, 1.52, 1.31us, 14.1us, 35.4us, 1.22ms, 894us, 210us, 2.08, 0.86, 1.32, 0.573, 130kB, 3.58, 3.54, 1.64, 11.4ns, 1.55ns]
    - [10.2kB, 1.43, 1.19, 0.484, 0.776, 0.371, 40.6ns, 0.354, 0.706, 1.68, 1.08us, 319ns, 11.5us, 2.64ms, 12.1ms, 98.6us, 1.94, 0.793, 1.39, 0.592, 79.8kB, 3.95, 5.03, 1.49, 9.67ns, 4.12ns]
    - [4kB, 1.85, 1.1, 0.676, 0.601, 0.197, 133ns, 0.158, 0.463, 1.6, 314ns, 416ns, 14.9us, 47.3us, 2.83ms, 29.2us, 1.82, 3.16, 1.21, 0.565, 56.4kB, 4.24, 4.38, 1.54, 12.1ns, 2.46ns]
    - [531kB, 1.24, 1.23, 1.1, 0.749, 2.28, 107ns, 0.117, 0.341, 1.56, 434ns, 108ns, 10.2us, 1.01ms, 5.2ms, 6.98us, 2.03, 2.42, 1.36, 0.703, 57.1kB, 3.38, 4.92, 1.73, 6.78ns, 1.35ns]
    - [4kB, 0.873, 1.21, 0.771, 0.645, 4.87, 158ns, 0.364, 0.317, 1.42, 429ns, 1.32us, 109us, 332us, 9.31ms, 69us, 2.15, 1.29, 1.01, 0.76, 173kB, 3.57, 4.58, 1.38, 19.1ns, 1.79ns]
    - [4kB, 1.72, 1.22, 0.947, 0.653, 0.111, 168ns, 0.417, 0.142, 1.66, 2.55us, 280ns, 3.33us, 625us, 2.44ms, 333us, 1.96, 0.597, 1.63, 0.64, 42.2kB, 3.71, 5.11, 1.61, 8.94ns, 5.18ns]
