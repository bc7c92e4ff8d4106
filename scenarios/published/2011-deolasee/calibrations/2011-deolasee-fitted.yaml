# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  evidence: "f9c281a0ab2a2513"
  rows: 12
  misfit: 5.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 992.502, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 3813.595, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 11666.35, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10973.74, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10703.61, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10557.3, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 992.502, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 1, simulated: 1, observed: 0.9648077, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 4, simulated: 3843.304, observed: 3663.898, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 4, simulated: 1.00779, observed: 1.026451, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 32, simulated: 18095.2, observed: 16419.86, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 32, simulated: 1.551059, observed: 1.412211, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 48, simulated: 15250.01, observed: 15825.13, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 48, simulated: 1.389682, observed: 1.432852, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 64, simulated: 15243.63, observed: 15408.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 64, simulated: 1.424158, observed: 1.477013, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 80, simulated: 14767.07, observed: 15170.61, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 80, simulated: 1.398755, observed: 1.485774, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4.51kB, 1.35, 1.58, 1.06, 0.539, 0.642, 0.0573ns, 88.3ns, 0.383, 1.57, 1.16, 2.34us, 1.12us, 16.1us, 11us, 472us, 2.74ms, 40us, 1.71, 2.73, 1.24, 1, 59.6kB, 5.34, 11, 10.7ns, 0.936ns, 1]
    - [4kB, 1.26, 1.62, 1.03, 0.296, 1.01, 0.0204ns, 45.4ns, 0.388, 1.64, 1.37, 1.88us, 3.26us, 10.8us, 8.12us, 684us, 11.2ms, 13.1us, 1.64, 1.98, 1.04, 0.771, 72.7kB, 5.69, 12.3, 12.3ns, 1.07ns, 0.934]
    - [4kB, 1.22, 1.53, 1.11, 0.535, 0.486, 0.0382ns, 31.4ns, 0.161, 1.61, 1.38, 2.38us, 2.2us, 30us, 11.6us, 1.7ms, 2.55ms, 25.5us, 1.73, 3.5, 1.19, 1.64, 90.2kB, 4.83, 13.6, 10.2ns, 0.749ns, 0.806]
    - [17kB, 1.36, 1.53, 0.903, 0.53, 0.268, 0.0674ns, 120ns, 0.239, 1.59, 1.09, 2.52us, 2.65us, 29.3us, 9.47us, 231us, 6.03ms, 333us, 1.71, 2.06, 1.35, 1.23, 72.4kB, 7.11, 8.42, 11.8ns, 0.801ns, 1.05]
    - [40kB, 1.32, 1.58, 1.36, 0.639, 1.35, 0.284ns, 293ns, 0.12, 1.54, 1.15, 2.39us, 1.61us, 7.83us, 18.8us, 435us, 5.17ms, 210us, 1.83, 2, 1.15, 0.65, 88kB, 5.4, 10.3, 10.9ns, 0.834ns, 1.1]
    - [167kB, 1.32, 1.6, 0.952, 0.365, 0.756, 0.187ns, 87ns, 0.505, 1.61, 1.07, 2.4us, 305ns, 19.1us, 12.1us, 505us, 605us, 6.98us, 1.7, 2.85, 1.38, 3.2, 62.3kB, 3.87, 13.2, 10.9ns, 0.413ns, 1.16]
    - [4kB, 1.54, 1.48, 0.9, 0.551, 0.919, 0.0209ns, 186ns, 0.353, 1.49, 1.11, 2.63us, 390ns, 10.3us, 7.4us, 155us, 1.46ms, 69us, 1.6, 3.49, 1.38, 2.49, 51.6kB, 6.53, 8.57, 9.04ns, 1.06ns, 1.07]
    - [4kB, 1.26, 1.66, 1.27, 0.459, 1.03, 0.0336ns, 64.4ns, 0.187, 1.51, 1.14, 2.29us, 987ns, 20.4us, 8.1us, 122us, 3.32ms, 81.9us, 1.64, 1.47, 1.26, 0.364, 25.7kB, 8.01, 9.38, 14.2ns, 1.02ns, 0.785]
    - [22.7kB, 1.45, 1.51, 1.01, 0.665, 0.345, 0.0835ns, 163ns, 0.43, 1.57, 1.16, 2.49us, 5.85us, 2.02us, 20.3us, 911us, 374us, 121us, 1.73, 4.3, 1.19, 1.13, 41.7kB, 4.76, 11.4, 9.46ns, 0.93ns, 0.932]
    - [4kB, 1.48, 1.56, 0.801, 0.471, 0.456, 0.0367ns, 75.7ns, 0.375, 1.46, 1.11, 2.04us, 1.51us, 24.2us, 13.4us, 378us, 1.7ms, 33.2us, 1.88, 2.48, 1.28, 1.48, 53.6kB, 5.61, 11.1, 10.1ns, 1.25ns, 0.826]
    - [4kB, 1.48, 1.52, 1.06, 0.541, 1.32, 0.0669ns, 226ns, 0.535, 1.73, 1.25, 2.67us, 934ns, 467ns, 7.14us, 190us, 1.01ms, 29.2us, 1.54, 5.36, 1.27, 2.1, 54.9kB, 3.53, 13.2, 11.8ns, 1.27ns, 0.968]
    - [4.97kB, 1.37, 1.56, 1.21, 0.606, 1.02, 0.0774ns, 21.4ns, 0.451, 1.69, 1.41, 2.72us, 7.79us, 6.67us, 10.6us, 1.32ms, 15.8ms, 37.6us, 1.78, 3.01, 1.06, 0.711, 97.9kB, 4.9, 12.1, 11ns, 1.25ns, 0.917]
    - [4kB, 1.27, 1.56, 0.876, 0.282, 0.373, 0.148ns, 59.6ns, 0.0892, 1.55, 1.57, 2.18us, 612ns, 10us, 3.43us, 89.5us, 4.42ms, 16us, 1.72, 4.67, 1.29, 1.35, 38kB, 3.89, 13.5, 8.18ns, 0.708ns, 0.904]
    - [92.4kB, 1.17, 1.7, 1.43, 0.605, 0.976, 0.216ns, 153ns, 0.251, 1.51, 1.23, 2.15us, 1.29us, 30us, 25.9us, 276us, 2.91ms, 58.7us, 1.65, 0.97, 1.11, 0.897, 73.1kB, 4.71, 13.6, 7.96ns, 1.15ns, 0.986]
    - [4kB, 1.23, 1.61, 1.09, 0.615, 0.297, 0.0517ns, 69.8ns, 0.34, 1.39, 1.13, 2.23us, 473ns, 17.5us, 6.31us, 594us, 1.23ms, 50.2us, 1.59, 2.23, 1.17, 0.453, 115kB, 6.25, 8.89, 11.9ns, 0.584ns, 1.13]
    - [9.04kB, 1.39, 1.7, 1.01, 0.615, 0.39, 0.0559ns, 108ns, 0.282, 1.53, 1.22, 2.74us, 3.59us, 15.3us, 6.28us, 2.29ms, 7.22ms, 22.2us, 1.73, 1.8, 1.36, 0.965, 21.9kB, 5.65, 10.9, 9.29ns, 1.75ns, 0.99]
    - [494kB, 1.35, 1.59, 1.04, 0.623, 0.331, 0.0222ns, 89.3ns, 0.644, 1.66, 1.16, 2.06us, 630ns, 29.7us, 16.1us, 1.1ms, 2.22ms, 19us, 1.82, 1.58, 1.28, 0.525, 41.3kB, 4.67, 11.8, 15.9ns, 1.66ns, 1.07]
    - [6.98kB, 1.49, 1.46, 0.998, 0.529, 0.517, 0.0292ns, 50.5ns, 0.482, 1.58, 1.08, 2.22us, 769ns, 2.51us, 17.5us, 316us, 803us, 155us, 1.69, 3.83, 1.22, 1.84, 60kB, 4.09, 12.4, 11.1ns, 0.673ns, 1.11]
    - [984kB, 1.33, 1.64, 1.17, 0.627, 0.922, 0.105ns, 38.2ns, 0.739, 1.56, 1.09, 2.43us, 594ns, 26.2us, 14.7us, 51.4us, 3.87ms, 98.6us, 1.77, 1.73, 1.22, 1.04, 143kB, 4.56, 10.6, 8.35ns, 1.71ns, 1.35]
    - [4kB, 1.26, 1.63, 1.17, 0.498, 1.6, 0.0358ns, 102ns, 0.395, 1.44, 1.12, 2.24us, 10.4us, 25.1us, 24.9us, 783us, 8.88ms, 43.1us, 1.5, 1.94, 1.59, 0.833, 38.9kB, 5.42, 13, 8.72ns, 0.519ns, 0.807]
    - [4kB, 1.45, 1.62, 1.08, 0.511, 0.556, 0.0728ns, 133ns, 0.584, 1.65, 1.18, 2.27us, 229ns, 12.8us, 11.4us, 3.79ms, 1.93ms, 10.2us, 1.94, 1.96, 1.15, 0.589, 61.7kB, 4.49, 11.7, 17.1ns, 1.24ns, 1.07]
