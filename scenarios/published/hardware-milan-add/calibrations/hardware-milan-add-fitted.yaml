# Written by pgcontend learn.
calibration:
  machine: milan-guest
  model: 3
  evidence: "ed0eab8c4de3acf7"
  rows: 15
  misfit: 30.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 4e+08, observed: 3.954179e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.413798e+08, observed: 1.607413e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 7, simulated: 1.450717e+08, observed: 1.580164e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.080199e+08, observed: 1.505011e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 13, simulated: 1.139543e+08, observed: 1.432759e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.202747e+08, observed: 1.384934e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 22, simulated: 1.206022e+08, observed: 1.295001e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 28, simulated: 1.23486e+08, observed: 1.214545e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 36, simulated: 1.27367e+08, observed: 1.156073e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 48, simulated: 1.214078e+08, observed: 1.118349e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 60, simulated: 1.233096e+08, observed: 1.102289e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 1.318923e+08, observed: 1.03064e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 104, simulated: 1.342424e+08, observed: 9.284968e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 128, simulated: 1.341156e+08, observed: 7.975128e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 1.365085e+08, observed: 5.988382e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [168]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.18, 1.23, 0.55, 0.722, 0.568, 11.5ns, 70.5ns, 0.284, 0.244, 25.4ns, 1.59, 1.15, 11us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 68.7kB, 1.24, 3.4us, 5.66us, 1.01, 0.956]
    - [4kB, 1.13, 1.26, 0.554, 0.691, 0.635, 4.13ns, 34.5ns, 0.362, 0.4, 39.4ns, 1.46, 1.39, 11.1us, 202us, 3.79ms, 210us, 1.54, 0.817, 1.07, 0.429, 66.2kB, 1.75, 1.94us, 21.8us, 1.47, 1.08]
    - [4kB, 1.07, 1.18, 0.631, 0.742, 0.546, 8.57ns, 23.8ns, 0.128, 0.375, 40.5ns, 1.62, 1.25, 16.3us, 792us, 9.28ms, 37.6us, 1.64, 1.56, 1.56, 0.516, 110kB, 1.75, 5.22us, 28.8us, 0.893, 0.776]
    - [12.1kB, 1.18, 1.19, 0.502, 0.716, 0.368, 11.8ns, 95.2ns, 0.158, 0.359, 19.3ns, 1.67, 1.29, 11.8us, 570us, 1.31ms, 98.6us, 2.02, 1.44, 1.25, 0.661, 83.4kB, 1.34, 8.82us, 2.54us, 1.18, 0.802]
    - [36.9kB, 1.16, 1.23, 0.659, 0.756, 0.879, 28.6ns, 261ns, 0.085, 0.157, 26.6ns, 1.59, 1.18, 10.9us, 672us, 2.44ms, 81.9us, 2, 3.69, 1.07, 0.521, 49.5kB, 1.75, 1.25us, 3.9us, 1.02, 0.827]
    - [149kB, 1.12, 1.24, 0.559, 0.706, 0.593, 21.2ns, 67.3ns, 0.414, 0.427, 16.5ns, 1.63, 1.05, 9.46us, 292us, 2.82ms, 10.2us, 1.42, 1.15, 1.44, 0.678, 153kB, 1.18, 823ns, 7.44us, 1.35, 0.813]
    - [4kB, 1.29, 1.16, 0.459, 0.707, 0.452, 6.69ns, 158ns, 0.25, 0.0741, 20.8ns, 1.68, 1.07, 9.86us, 243us, 894us, 22.2us, 1.83, 0.753, 1.37, 0.694, 139kB, 1.05, 9.67us, 2.05us, 0.836, 1.01]
    - [4kB, 1.14, 1.29, 0.619, 0.721, 0.798, 7.32ns, 50.4ns, 0.16, 0.0978, 27.6ns, 1.57, 1.14, 12us, 165us, 704us, 50.2us, 1.83, 0.895, 1.19, 0.643, 26kB, 0.69, 11.5us, 7.58us, 1.54, 0.924]
    - [20.7kB, 1.26, 1.18, 0.491, 0.743, 0.401, 15.1ns, 139ns, 0.289, 0.252, 26.5ns, 1.63, 1.46, 8.53us, 1.43ms, 5.18ms, 6.98us, 1.91, 1.81, 1.23, 0.548, 72.1kB, 0.817, 3.87us, 4.7us, 0.736, 0.912]
    - [4kB, 1.21, 1.21, 0.468, 0.701, 0.428, 10.1ns, 61ns, 0.289, 0.0779, 20.5ns, 1.51, 1.24, 10.9us, 1.15ms, 2.11ms, 25.5us, 1.69, 4.36, 1.45, 0.594, 105kB, 0.973, 7.78us, 8.78us, 1.08, 1.02]
    - [4kB, 1.34, 1.19, 0.46, 0.705, 0.531, 14.9ns, 194ns, 0.417, 0.7, 30.4ns, 1.67, 1.14, 7.61us, 99.5us, 1.09ms, 16us, 1.74, 0.606, 1.62, 0.629, 102kB, 1.09, 5.4us, 2.69us, 1.49, 1.35]
    - [4kB, 1.22, 1.22, 0.563, 0.732, 0.637, 14ns, 17.1ns, 0.365, 0.576, 39.6ns, 1.68, 1.51, 10.6us, 350us, 7.47ms, 333us, 1.77, 2.66, 1.11, 0.467, 49.2kB, 2.14, 2.49us, 10.5us, 0.949, 1.03]
    - [4kB, 1.15, 1.21, 0.491, 0.679, 0.36, 15.9ns, 43.7ns, 0.0779, 0.302, 56.2ns, 1.56, 1.12, 11.6us, 40.2us, 516us, 69us, 1.57, 1.28, 1.32, 0.619, 88kB, 0.746, 2.9us, 12.5us, 0.538, 0.979]
    - [70.4kB, 1.03, 1.32, 0.762, 0.759, 1.07, 19.9ns, 124ns, 0.171, 0.131, 31.3ns, 1.53, 1.15, 18.8us, 4.51ms, 1.55ms, 43.1us, 1.77, 0.953, 1.39, 0.492, 60.8kB, 1.49, 1.88us, 14.8us, 0.417, 0.813]
    - [4kB, 1.1, 1.25, 0.585, 0.744, 0.52, 9.45ns, 55.6ns, 0.215, 0.0414, 24.2ns, 1.58, 1.08, 10.9us, 70us, 3.26ms, 19us, 1.73, 0.687, 1.28, 0.524, 37.1kB, 2.28, 2.6us, 2.2us, 1.04, 0.828]
    - [7.28kB, 1.19, 1.35, 0.53, 0.727, 0.597, 10.7ns, 91ns, 0.201, 0.138, 33.6ns, 1.72, 1.32, 12us, 131us, 12ms, 121us, 1.65, 2.1, 1.16, 0.829, 53.6kB, 0.585, 3.2us, 5.57us, 0.607, 1.12]
    - [372kB, 1.2, 1.24, 0.521, 0.731, 0.45, 5.29ns, 72.8ns, 0.492, 0.489, 25.4ns, 1.5, 1.11, 12.7us, 2.6ms, 6.17ms, 33.2us, 1.61, 3.02, 1.24, 0.641, 38.3kB, 1.01, 4.12us, 3.56us, 1.62, 1.01]
    - [4.47kB, 1.25, 1.14, 0.511, 0.716, 0.388, 8.01ns, 38.8ns, 0.382, 0.31, 17.5ns, 1.53, 1.13, 7.01us, 488us, 1.81ms, 13.1us, 1.93, 1.01, 1.32, 0.514, 96kB, 1.23, 1us, 6.27us, 1.16, 1.05]
    - [1.18MB, 1.17, 1.28, 0.586, 0.741, 0.78, 16.7ns, 31.7ns, 0.573, 0.203, 18.6ns, 1.62, 1.09, 11.8us, 951us, 319us, 58.7us, 1.85, 2.37, 1.41, 0.609, 69.6kB, 2.64, 1.5us, 2us, 0.565, 1.12]
    - [4kB, 1.09, 1.26, 0.643, 0.734, 0.944, 9.87ns, 83ns, 0.35, 0.0498, 20ns, 1.58, 1.63, 12.4us, 1.85ms, 4.41ms, 155us, 1.73, 0.494, 1.53, 0.867, 76.6kB, 0.842, 6.14us, 17us, 0.961, 0.722]
    - [4kB, 1.23, 1.26, 0.529, 0.71, 0.537, 11.6ns, 107ns, 0.452, 0.459, 24.5ns, 1.55, 1.03, 9.63us, 416us, 16.7ms, 29.2us, 1.54, 5.46, 1.25, 0.551, 32.1kB, 1.46, 3.24us, 3.16us, 2.02, 1.1]
