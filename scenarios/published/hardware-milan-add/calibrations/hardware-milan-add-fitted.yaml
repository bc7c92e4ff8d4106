# Written by pgcontend learn.
calibration:
  machine: milan-guest
  model: 4
  evidence: "ed0eab8c4de3acf7"
  rows: 15
  misfit: 7.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 4e+08, observed: 3.954179e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.60714e+08, observed: 1.607413e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 7, simulated: 1.59687e+08, observed: 1.580164e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.26235e+08, observed: 1.505011e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 13, simulated: 1.335432e+08, observed: 1.432759e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.347482e+08, observed: 1.384934e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 22, simulated: 1.31382e+08, observed: 1.295001e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 28, simulated: 1.269224e+08, observed: 1.214545e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 36, simulated: 1.239418e+08, observed: 1.156073e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 48, simulated: 1.137439e+08, observed: 1.118349e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 60, simulated: 1.053646e+08, observed: 1.102289e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 9.973678e+07, observed: 1.03064e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 104, simulated: 8.87611e+07, observed: 9.284968e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 128, simulated: 8.072092e+07, observed: 7.975128e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 7.363436e+07, observed: 5.988382e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [168]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 73ns, 0.379, 0.331, 23.5ns, 1.58, 1.16, 2.6us, 10.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 61.6kB, 1.17, 3.55us, 3.22us, 1.89, 0.954]
    - [4kB, 1.12, 1.75, 0.403, 0.654, 1.74, 0.0841ns, 6.24ns, 79.3ns, 0.499, 0.463, 15.9ns, 1.67, 1.12, 2.38us, 12.2us, 3.71ms, 696us, 19us, 1.49, 0.406, 1.16, 1.48, 54.9kB, 2.05, 8.65us, 13.4us, 1.75, 1.01]
    - [4kB, 1.07, 1.64, 0.471, 0.728, 1.56, 0.139ns, 4.91ns, 35.3ns, 0.456, 0.42, 24.4ns, 1.61, 1.4, 2.81us, 15.9us, 295us, 1.55ms, 50.2us, 1.82, 0.854, 1.34, 1.84, 79.2kB, 2.21, 3.17us, 248ns, 3.25, 1.07]
    - [18.8kB, 1.16, 1.65, 0.384, 0.709, 0.989, 0.143ns, 11.3ns, 42.5ns, 0.431, 0.175, 32.7ns, 1.63, 1.4, 2.71us, 9.26us, 1.24ms, 16.9ms, 43.1us, 1.63, 4.29, 1.27, 1.23, 84.7kB, 0.821, 6.02us, 353ns, 2.52, 1.04]
    - [63.7kB, 1.15, 1.7, 0.533, 0.759, 2.57, 0.185ns, 22.2ns, 28ns, 0.317, 0.329, 27.4ns, 1.57, 1.1, 2.68us, 10.6us, 951us, 12.2ms, 155us, 1.46, 0.672, 1.12, 1.64, 50.7kB, 1.11, 2.53us, 820ns, 2.13, 0.988]
    - [279kB, 1.11, 1.71, 0.409, 0.679, 1.58, 0.141ns, 8.62ns, 122ns, 0.471, 0.0941, 24.9ns, 1.49, 1.08, 2.52us, 11.7us, 32.6us, 314us, 33.2us, 1.78, 3.6, 1.63, 0.965, 40.4kB, 1.18, 7.38us, 448ns, 3.04, 0.858]
    - [4kB, 1.25, 1.58, 0.383, 0.712, 1.48, 0.129ns, 16.6ns, 64ns, 0.191, 0.294, 36.5ns, 1.47, 1.18, 2.51us, 7.42us, 114us, 4.46ms, 16us, 1.77, 5.03, 1.52, 0.833, 83.8kB, 0.699, 2.07us, 5.49us, 2.27, 0.875]
    - [4kB, 1.13, 1.78, 0.476, 0.705, 2.03, 0.102ns, 7.92ns, 39ns, 0.214, 0.315, 22.2ns, 1.58, 1.26, 2.36us, 8.81us, 476us, 5.25ms, 22.2us, 1.58, 1.73, 0.984, 0.453, 89.4kB, 1.42, 7.91us, 2us, 0.676, 1.01]
    - [33.9kB, 1.23, 1.62, 0.401, 0.757, 1.16, 0.189ns, 15.5ns, 86.3ns, 0.391, 0.39, 31.4ns, 1.64, 1.07, 2.86us, 10.7us, 22.5us, 7.58ms, 58.7us, 1.61, 1.02, 1.24, 0.589, 63.9kB, 1.1, 1.62us, 1.31us, 1.55, 1.11]
    - [4kB, 1.19, 1.67, 0.356, 0.69, 1.16, 0.137ns, 8.83ns, 72ns, 0.156, 0.227, 17.4ns, 1.61, 1.27, 2.85us, 9.7us, 146us, 2.12ms, 210us, 1.76, 1.47, 1.31, 0.771, 76.2kB, 1.36, 4.43us, 9.01us, 0.975, 0.894]
    - [4kB, 1.29, 1.64, 0.39, 0.709, 1.66, 0.141ns, 20.2ns, 128ns, 0.753, 0.518, 39.2ns, 1.55, 1.06, 2.25us, 7.39us, 65.2us, 1.82ms, 10.2us, 1.94, 2.96, 1.46, 0.897, 65kB, 0.871, 5.17us, 29us, 1.17, 0.786]
    - [4kB, 1.2, 1.68, 0.462, 0.732, 1.89, 0.142ns, 4.9ns, 94.8ns, 0.641, 0.546, 42.2ns, 1.66, 1.14, 2.51us, 12.6us, 6.85ms, 2.45ms, 98.6us, 1.55, 0.529, 1.14, 2.1, 55.8kB, 1.5, 2.88us, 4.37us, 1.71, 0.949]
    - [4kB, 1.14, 1.67, 0.357, 0.646, 1.03, 0.119ns, 6.85ns, 19.1ns, 0.358, 0.684, 18.9ns, 1.58, 1.14, 2.1us, 8.13us, 756us, 890us, 37.6us, 1.71, 2.07, 1.34, 0.525, 58kB, 1.49, 1.17us, 2.83us, 1.63, 0.962]
    - [128kB, 1.04, 1.82, 0.558, 0.741, 2.58, 0.154ns, 12.3ns, 52ns, 0.24, 0.331, 19.6ns, 1.59, 1.66, 3.22us, 11.6us, 371us, 3.82ms, 25.5us, 1.67, 0.459, 1.17, 1.35, 57.3kB, 1.64, 581ns, 665ns, 2.4, 1.05]
    - [4kB, 1.1, 1.73, 0.427, 0.733, 1.28, 0.153ns, 7.8ns, 61.9ns, 0.0794, 0.24, 20.7ns, 1.52, 1.1, 2.27us, 12.3us, 87.2us, 3.28ms, 13.1us, 1.65, 0.6, 1.06, 2.49, 56.5kB, 0.788, 4.13us, 1.47us, 1.36, 1.02]
    - [10.8kB, 1.17, 1.83, 0.396, 0.718, 1.34, 0.143ns, 12.1ns, 55.7ns, 0.274, 0.398, 48.7ns, 1.64, 1.38, 2.39us, 14.4us, 1.68ms, 1.31ms, 69us, 1.57, 5.69, 1.2, 0.364, 54.8kB, 1.15, 1.39us, 17us, 1.31, 0.884]
    - [676kB, 1.18, 1.71, 0.404, 0.73, 1.17, 0.131ns, 10.2ns, 175ns, 0.575, 0.371, 18.1ns, 1.54, 1.55, 3.06us, 12us, 234us, 1.09ms, 121us, 1.66, 2.49, 1.05, 0.711, 65.7kB, 1.01, 10.2us, 3.92us, 2.42, 0.938]
    - [6.28kB, 1.22, 1.55, 0.427, 0.72, 1.22, 0.119ns, 6.91ns, 95ns, 0.414, 0.157, 19.6ns, 1.55, 1.03, 2.52us, 9.13us, 46.9us, 9.42ms, 29.2us, 1.71, 0.926, 1.43, 1.04, 44.2kB, 1.17, 4.71us, 10.6us, 2.09, 0.928]
    - [1.61MB, 1.15, 1.77, 0.453, 0.739, 2.03, 0.168ns, 6.28ns, 245ns, 0.365, 0.182, 27.5ns, 1.52, 1.32, 2.82us, 7.12us, 592us, 6.25ms, 81.9us, 1.74, 1.24, 1.23, 3.2, 46kB, 0.598, 884ns, 22.7us, 3.13, 0.961]
    - [4kB, 1.09, 1.75, 0.479, 0.716, 2.58, 0.134ns, 9.6ns, 93.5ns, 0.118, 0.162, 20.2ns, 1.71, 1.12, 2.93us, 13.2us, 2.36ms, 2.83ms, 6.98us, 1.75, 5.98, 1.17, 0.65, 77kB, 1.81, 2.45us, 204ns, 1.47, 0.928]
    - [4kB, 1.21, 1.74, 0.42, 0.703, 1.37, 0.116ns, 13.7ns, 139ns, 0.53, 0.386, 21.4ns, 1.45, 1.25, 2.53us, 15us, 186us, 510us, 333us, 1.71, 0.758, 1.1, 1.13, 56.2kB, 0.947, 11.5us, 6.56us, 2.06, 0.884]
