# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 3
  evidence: "00dc931058e9dd30"
  rows: 23
  misfit: 48.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 8.333333e+07, observed: 9.692892e+07, spread: 8.86%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 4, simulated: 2.332263e+07, observed: 1.616352e+08, spread: 64.07%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 7, simulated: 2.359737e+07, observed: 4.677034e+07, spread: 9.36%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 12, simulated: 2.341128e+07, observed: 3.919452e+07, spread: 17.18%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 20, simulated: 2.328029e+07, observed: 2.767637e+07, spread: 3.97%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 32, simulated: 2.27718e+07, observed: 2.577711e+07, spread: 8.31%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 56, simulated: 2.308639e+07, observed: 3.068945e+07, spread: 6.73%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 96, simulated: 2.312671e+07, observed: 2.361919e+07, spread: 3.29%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 160, simulated: 2.327018e+07, observed: 2.854494e+07, spread: 4.75%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 1, simulated: 8936341, observed: 6184366, spread: 0.99%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 100ns}}
    - {design: pg18, clients: 1, simulated: 4721307, observed: 3558610, spread: 0.29%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 1, simulated: 1954976, observed: 1607078, spread: 0.07%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 1, simulated: 989089.6, observed: 948996.5, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 1us}}
    - {design: pg18, clients: 1, simulated: 497497.1, observed: 485401, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 1, simulated: 199714.2, observed: 196766, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 1, simulated: 99976.89, observed: 99039.5, spread: 0.03%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 10us}}
    - {design: pg18, clients: 1, simulated: 50018.45, observed: 49748, spread: 0.04%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 10, simulated: 1.484975e+07, observed: 8281251, spread: 17.15%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 10, simulated: 4694291, observed: 3922736, spread: 0.61%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 10, simulated: 496893.8, observed: 483452, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 100, simulated: 1.299679e+07, observed: 1.967647e+07, spread: 27.89%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 100, simulated: 1.127745e+07, observed: 1.176795e+07, spread: 3.02%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 100, simulated: 4875745, observed: 4822647, spread: 0.01%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 94.5ns, 0.349, 0.0342, 1.52, 1.13, 14.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 42.6kB, 1.44, 0.9, 84.7ns, 3.11us, 5.8us, 0.956]
    - [4kB, 1.77, 1.26, 0.398, 0.522, 0.663, 4.29ns, 46.3ns, 0.335, 0.0454, 1.59, 1.02, 28.6us, 244us, 1.31ms, 58.7us, 1.95, 0.698, 1.19, 0.478, 27.4kB, 1.15, 1.39, 67.5ns, 8.92us, 17.2us, 1.08]
    - [4kB, 1.62, 1.18, 0.453, 0.563, 0.309, 8.61ns, 35.6ns, 0.122, 0.0448, 1.61, 1.12, 24.2us, 1.85ms, 4.41ms, 155us, 1.73, 0.944, 1.33, 0.671, 40kB, 1.96, 1.42, 105ns, 11.2us, 4.57us, 0.79]
    - [12.1kB, 1.91, 1.19, 0.377, 0.557, 0.279, 13.1ns, 121ns, 0.192, 0.0366, 1.44, 1.22, 16.8us, 1.43ms, 3.26ms, 22.2us, 1.86, 5.42, 1.33, 0.512, 49.1kB, 1.65, 1.07, 93.9ns, 1.35us, 9.26us, 0.824]
    - [36.9kB, 1.86, 1.23, 0.604, 0.716, 1.35, 25.5ns, 308ns, 0.154, 0.0311, 1.49, 1.18, 18.2us, 165us, 3.79ms, 37.6us, 1.84, 4.34, 1.54, 0.444, 40.7kB, 0.92, 1.42, 64.8ns, 2.33us, 4.11us, 0.887]
    - [149kB, 1.74, 1.24, 0.394, 0.524, 0.486, 21.7ns, 97.3ns, 0.43, 0.0376, 1.38, 1.13, 4.55us, 131us, 1.81ms, 43.1us, 1.52, 0.493, 1.25, 0.698, 46.1kB, 3.02, 0.841, 49ns, 4.37us, 11.9us, 0.831]
    - [4kB, 2.21, 1.16, 0.415, 0.636, 1.06, 6.06ns, 190ns, 0.27, 0.0326, 1.51, 1.28, 5.76us, 487us, 1.55ms, 16us, 1.65, 2, 1.18, 0.613, 54.2kB, 2.68, 0.58, 118ns, 974ns, 3.33us, 0.983]
    - [4kB, 1.8, 1.29, 0.507, 0.635, 0.926, 7.24ns, 66.5ns, 0.217, 0.0311, 1.47, 1.14, 12.8us, 672us, 1.1ms, 13.1us, 1.76, 2.4, 1.21, 0.612, 45.2kB, 0.65, 0.384, 122ns, 3.18us, 14.5us, 0.939]
    - [20.6kB, 2.14, 1.18, 0.439, 0.681, 0.54, 14.9ns, 172ns, 0.38, 0.0344, 1.56, 1.2, 36.5us, 99.4us, 7.46ms, 81.9us, 1.46, 2.95, 1.33, 0.479, 43.7kB, 1.56, 0.445, 80.1ns, 2.78us, 3us, 0.881]
    - [4kB, 1.99, 1.21, 0.352, 0.542, 0.452, 10.4ns, 82.7ns, 0.289, 0.0317, 1.49, 1.03, 14us, 793us, 6.17ms, 33.2us, 1.67, 1.15, 1.59, 0.712, 38.8kB, 1.77, 0.831, 94.3ns, 5.07us, 6.97us, 1.05]
    - [4kB, 2.33, 1.19, 0.444, 0.681, 1.86, 13.5ns, 231ns, 0.492, 0.0551, 1.6, 1.33, 14.3us, 70.2us, 703us, 19us, 1.6, 0.981, 1.07, 0.61, 47.8kB, 2.61, 0.553, 126ns, 1.46us, 11.1us, 1.21]
    - [4kB, 2.02, 1.22, 0.519, 0.698, 1.2, 13.1ns, 25.4ns, 0.442, 0.0483, 1.61, 1.43, 57.9us, 348us, 2.11ms, 121us, 2.04, 1.27, 1.39, 0.413, 36.5kB, 1.03, 1.56, 93.1ns, 4.54us, 5.36us, 0.997]
    - [4kB, 1.83, 1.2, 0.333, 0.474, 0.284, 18.9ns, 60.4ns, 0.101, 0.0331, 1.67, 1.06, 7.59us, 413us, 319us, 10.2us, 1.82, 0.765, 1.32, 0.62, 40.9kB, 1.74, 0.469, 65.7ns, 6.12us, 2.25us, 0.94]
    - [70.5kB, 1.52, 1.32, 0.58, 0.646, 0.656, 18.8ns, 168ns, 0.239, 0.0308, 1.51, 1.1, 19.1us, 4.5ms, 16.7ms, 25.5us, 1.75, 1.89, 1.24, 0.752, 35.4kB, 1.28, 1.22, 77.1ns, 6.08us, 2us, 0.864]
    - [4kB, 1.71, 1.25, 0.416, 0.572, 0.274, 9.94ns, 76.1ns, 0.222, 0.0304, 1.5, 1.11, 7.15us, 202us, 516us, 50.2us, 1.62, 1.68, 1.15, 0.708, 38.3kB, 0.797, 1.72, 55.8ns, 1.26us, 6.23us, 0.899]
    - [7.27kB, 1.93, 1.35, 0.413, 0.616, 0.539, 11ns, 115ns, 0.272, 0.0315, 1.54, 1.6, 25.5us, 1.15ms, 894us, 210us, 1.87, 0.9, 1.38, 0.546, 53.2kB, 1.31, 0.27, 67.9ns, 3.14us, 2.52us, 1.13]
    - [372kB, 1.96, 1.24, 0.423, 0.625, 0.408, 5.59ns, 89.7ns, 0.509, 0.0473, 1.55, 1.05, 10us, 2.59ms, 12ms, 98.6us, 1.69, 0.821, 1.43, 0.525, 42.3kB, 0.886, 0.649, 90.5ns, 2.15us, 23.8us, 0.979]
    - [4.47kB, 2.1, 1.14, 0.466, 0.653, 0.602, 8.46ns, 50.5ns, 0.44, 0.036, 1.41, 1.07, 9.32us, 40.2us, 2.82ms, 29.2us, 1.57, 3.5, 1.23, 0.557, 42.7kB, 2.31, 0.844, 52.1ns, 3.65us, 8.37us, 1.03]
    - [1.18MB, 1.88, 1.27, 0.489, 0.665, 0.956, 15.1ns, 48ns, 0.62, 0.0339, 1.46, 1.17, 11us, 952us, 5.19ms, 6.98us, 1.77, 2.71, 1.38, 0.679, 42.4kB, 1.45, 2.15, 76.1ns, 782ns, 2.05us, 1.17]
    - [4kB, 1.67, 1.26, 0.484, 0.596, 0.942, 8.31ns, 118ns, 0.308, 0.0312, 1.46, 1.1, 73.6us, 292us, 9.28ms, 69us, 1.91, 1.5, 1.06, 0.828, 62.1kB, 1.29, 0.5, 104ns, 7.35us, 3.34us, 0.745]
    - [4kB, 2.06, 1.26, 0.464, 0.654, 0.773, 12.6ns, 129ns, 0.554, 0.0348, 1.5, 1.11, 3.58us, 574us, 2.44ms, 333us, 1.69, 0.606, 1.62, 0.577, 36.1kB, 0.946, 1.12, 91.6ns, 1.78us, 29us, 1.04]
