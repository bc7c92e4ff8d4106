# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  evidence: "fe168d20268199d9"
  rows: 24
  misfit: 1.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4262.591, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4263.194, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000141, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 33020.23, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 33301.93, observed: 33826.16, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.008531, observed: 1.009433, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 206476, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 212589.7, observed: 218206.1, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.02961, observed: 1.072488, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 204656.7, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 210143.5, observed: 219345, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.02681, observed: 1.094019, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3688.615, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3689.066, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000122, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28588.6, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 28738.18, observed: 28474.57, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.005232, observed: 1.025937, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 178415.3, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 184612.4, observed: 187307.5, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.034735, observed: 1.055616, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 177161.7, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 182244, observed: 184047.9, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.028687, observed: 1.059175, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7188.766, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7190.487, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000239, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 55174.71, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 55337.22, observed: 55045.65, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.002945, observed: 1.01192, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 310416.6, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 317360.8, observed: 313493.9, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.02237, observed: 1.034147, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 303785.5, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 312001.9, observed: 311330.3, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.027047, observed: 1.021921, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [19.2kB, 1.89, 1.58, 0.429, 0.632, 1.23, 0.115ns, 71.2ns, 0.355, 1.57, 2.34us, 1.47us, 4.62us, 13.4us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 68.8kB, 3.64, 5.42, 1.89, 12ns, 1.95ns, 1]
    - [4kB, 1.75, 1.63, 0.374, 0.23, 0.949, 0.0204ns, 32.9ns, 0.372, 1.64, 2.74us, 249ns, 12.9us, 8.46us, 230us, 3.84ms, 210us, 1.6, 0.647, 1.05, 0.364, 54.3kB, 4.36, 4.59, 1.75, 18.3ns, 2.71ns, 0.952]
    - [4kB, 1.37, 1.53, 0.742, 0.425, 1.61, 0.0551ns, 22ns, 0.133, 1.62, 2.46us, 1.61us, 2.5us, 34.7us, 781us, 8.83ms, 37.6us, 1.65, 1.51, 1.43, 0.771, 103kB, 4.02, 5.5, 1.95, 11.2ns, 1.2ns, 0.954]
    - [70.7kB, 1.83, 1.53, 0.223, 0.55, 0.543, 0.141ns, 102ns, 0.184, 1.6, 2.04us, 4.11us, 2.97us, 27.6us, 588us, 1.45ms, 98.6us, 1.93, 1.31, 1.21, 1.84, 82.7kB, 3.26, 5.86, 1.8, 14.8ns, 1.5ns, 1.02]
    - [421kB, 1.3, 1.6, 0.39, 0.255, 1.5, 0.377ns, 68ns, 0.47, 1.63, 1.87us, 1.91us, 3.14us, 6.73us, 326us, 2.94ms, 10.2us, 1.5, 0.946, 1.38, 1.64, 166kB, 4.49, 4.68, 1.81, 16.4ns, 1.4ns, 1.01]
    - [6.76kB, 2.6, 1.48, 0.289, 0.623, 4.46, 0.0299ns, 172ns, 0.294, 1.48, 2.34us, 5.16us, 2.53us, 14.2us, 274us, 1.01ms, 22.2us, 1.75, 0.585, 1.3, 2.1, 134kB, 3.5, 5.75, 1.92, 9.46ns, 2.54ns, 0.972]
    - [6.51kB, 1.7, 1.65, 0.621, 0.655, 0.528, 0.0383ns, 48.9ns, 0.166, 1.5, 2.41us, 1.33us, 9.6us, 15.6us, 192us, 807us, 50.2us, 1.79, 0.722, 1.15, 1.13, 24.8kB, 3.02, 6.01, 1.74, 17.2ns, 1.97ns, 1.05]
    - [163kB, 2.34, 1.5, 0.259, 0.829, 1.75, 0.214ns, 147ns, 0.394, 1.58, 2.4us, 3.41us, 1.8us, 5.93us, 1.33ms, 5.15ms, 6.98us, 1.81, 1.82, 1.19, 0.897, 77.2kB, 2.71, 5.58, 2.05, 8.93ns, 1.68ns, 1.2]
    - [4kB, 2.24, 1.55, 0.2, 0.419, 2.12, 0.0936ns, 60.3ns, 0.338, 1.46, 2.19us, 345ns, 3.02us, 19us, 1.1ms, 2.24ms, 25.5us, 1.7, 5.43, 1.37, 1.04, 92.4kB, 3.29, 5.56, 1.93, 13.1ns, 2.59ns, 1.02]
    - [4kB, 3.07, 1.53, 0.379, 0.673, 2.93, 0.187ns, 208ns, 0.502, 1.74, 2.76us, 6.82us, 13.8us, 4.58us, 121us, 1.22ms, 16us, 1.66, 0.45, 1.48, 1.48, 111kB, 3.7, 4.92, 1.93, 15.1ns, 5.01ns, 0.967]
    - [20.7kB, 2.14, 1.56, 0.574, 0.751, 1.29, 0.163ns, 14.3ns, 0.43, 1.7, 2.81us, 8.86us, 12.6us, 10.9us, 373us, 7.19ms, 333us, 1.7, 3.1, 1.09, 0.525, 50kB, 4.31, 4.7, 1.78, 11.6ns, 1.99ns, 0.899]
    - [29.5kB, 1.75, 1.56, 0.224, 0.154, 0.292, 0.291ns, 43.1ns, 0.071, 1.56, 2.88us, 543ns, 7.1us, 13us, 50.9us, 602us, 69us, 1.58, 1.07, 1.24, 1.23, 85.7kB, 3.27, 5.47, 2.04, 8.11ns, 1.82ns, 1.13]
    - [152kB, 1.05, 1.7, 1.21, 0.711, 1.15, 0.337ns, 131ns, 0.21, 1.52, 2.31us, 737ns, 5.63us, 58.9us, 3.82ms, 1.69ms, 43.1us, 1.73, 0.79, 1.29, 0.453, 60.7kB, 4, 5.33, 1.72, 6.67ns, 1.52ns, 0.96]
    - [4kB, 1.61, 1.62, 0.51, 0.623, 1.18, 0.0793ns, 55.5ns, 0.269, 1.39, 2.11us, 940ns, 141ns, 9.39us, 88.4us, 3.36ms, 19us, 1.73, 0.514, 1.24, 0.589, 34.7kB, 4.25, 5.37, 1.95, 12.4ns, 1.86ns, 0.868]
    - [64kB, 1.92, 1.7, 0.276, 0.741, 0.861, 0.11ns, 92.3ns, 0.237, 1.54, 2.36us, 11.2us, 4.25us, 24.7us, 156us, 11.3ms, 121us, 1.61, 2.09, 1.13, 2.49, 64.8kB, 2.8, 5.46, 1.91, 8.4ns, 3.44ns, 1.31]
    - [820kB, 1.73, 1.59, 0.274, 0.733, 0.667, 0.024ns, 75.2ns, 0.602, 1.68, 2.36us, 453ns, 546ns, 43.5us, 2.28ms, 6.03ms, 33.2us, 1.59, 3.74, 1.2, 1.35, 38.8kB, 3.49, 5.6, 1.88, 20.3ns, 2.04ns, 1.11]
    - [46.5kB, 2.52, 1.46, 0.439, 0.619, 0.355, 0.0459ns, 37.7ns, 0.455, 1.59, 2.16us, 626ns, 7.35us, 3.22us, 510us, 1.95ms, 13.1us, 1.89, 0.888, 1.27, 0.833, 110kB, 3.56, 5.11, 1.88, 14.2ns, 2.49ns, 0.959]
    - [1.37MB, 1.57, 1.64, 0.45, 0.779, 3.93, 0.249ns, 28.1ns, 0.713, 1.57, 2.13us, 2.84us, 2.62us, 21.9us, 926us, 374us, 58.7us, 1.79, 2.55, 1.33, 0.965, 67.7kB, 4.87, 5.08, 1.75, 7.53ns, 4.32ns, 0.831]
    - [7.57kB, 1.42, 1.62, 0.629, 0.622, 8, 0.0662ns, 84.1ns, 0.378, 1.44, 2.21us, 829ns, 10.7us, 9.68us, 1.69ms, 4.44ms, 155us, 1.76, 0.406, 1.43, 3.2, 59.3kB, 3.13, 5.43, 1.69, 9.92ns, 1.1ns, 1.15]
    - [4kB, 2.41, 1.62, 0.377, 0.68, 0.189, 0.127ns, 112ns, 0.558, 1.66, 2.46us, 1.13us, 4.17us, 14.7us, 437us, 15.8ms, 29.2us, 1.56, 5.95, 1.21, 0.711, 42.9kB, 4.46, 5.06, 1.88, 22.8ns, 2.68ns, 0.89]
