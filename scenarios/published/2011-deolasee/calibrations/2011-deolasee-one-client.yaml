# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  evidence: "f9c281a0ab2a2513"
  rows: 2
  misfit: 1.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1074.588, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 1074.588, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, over: pg2011, clients: 1, simulated: 1, observed: 0.9648077, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4.26kB, 0.96, 1.58, 1.52, 0.393, 0.51, 0.0637ns, 83.4ns, 0.368, 1.56, 1.25, 2.7us, 1.41us, 2.83us, 8.42us, 470us, 2.64ms, 40us, 1.65, 1.17, 1.35, 1, 59.9kB, 7, 10.2, 10.4ns, 1.01ns, 0.745]
    - [4kB, 0.914, 1.62, 1.48, 0.229, 0.789, 0.0206ns, 37.9ns, 0.374, 1.64, 1.49, 2.25us, 3.4us, 597ns, 6.38us, 684us, 11.1ms, 13.1us, 1.59, 0.424, 1.13, 0.771, 71.4kB, 5.76, 12.4, 11.2ns, 1.53ns, 0.745]
    - [4kB, 0.859, 1.52, 1.6, 0.389, 0.367, 0.0465ns, 24.6ns, 0.157, 1.61, 1.4, 2.72us, 2.67us, 22.3us, 9.95us, 1.69ms, 2.45ms, 25.5us, 1.66, 5.67, 1.29, 1.64, 90.2kB, 8.07, 7.93, 10.1ns, 0.659ns, 0.745]
    - [24.8kB, 0.966, 1.53, 1.35, 0.386, 0.222, 0.0813ns, 121ns, 0.22, 1.59, 1.12, 2.86us, 3.29us, 18.2us, 9.01us, 229us, 5.85ms, 333us, 1.64, 0.755, 1.48, 1.23, 73.2kB, 10.1, 7.18, 11.5ns, 0.636ns, 0.745]
    - [77.1kB, 0.949, 1.57, 1.75, 0.546, 1.04, 0.306ns, 322ns, 0.111, 1.54, 1.22, 2.77us, 1.97us, 305ns, 10.6us, 435us, 5ms, 210us, 1.76, 0.401, 1.26, 0.65, 88.3kB, 4.78, 12.3, 10.7ns, 0.905ns, 0.745]
    - [302kB, 0.91, 1.59, 1.46, 0.275, 0.56, 0.232ns, 81.6ns, 0.489, 1.61, 1.08, 2.78us, 370ns, 211ns, 6.65us, 507us, 572us, 6.98us, 1.63, 3.97, 1.47, 3.2, 64.6kB, 3.5, 13.2, 10.6ns, 0.653ns, 0.745]
    - [4kB, 1.07, 1.48, 1.33, 0.401, 0.668, 0.0204ns, 200ns, 0.322, 1.48, 1.17, 3.01us, 493ns, 3.58us, 5.65us, 154us, 1.4ms, 69us, 1.55, 1.85, 1.51, 2.49, 51.7kB, 10.7, 6.01, 8.96ns, 0.998ns, 0.745]
    - [4kB, 0.926, 1.65, 1.67, 0.337, 0.869, 0.0381ns, 57.3ns, 0.171, 1.5, 1.24, 2.64us, 1.17us, 5.45us, 6.51us, 122us, 3.22ms, 81.9us, 1.58, 0.591, 1.38, 0.364, 25.9kB, 12.6, 5.8, 13.5ns, 1ns, 0.745]
    - [42.9kB, 1.05, 1.51, 1.41, 0.611, 0.276, 0.0783ns, 172ns, 0.415, 1.56, 1.3, 2.84us, 6.79us, 145ns, 13.4us, 906us, 358us, 121us, 1.68, 0.692, 1.3, 1.13, 42.4kB, 7.7, 9.69, 9.76ns, 0.876ns, 0.745]
    - [4kB, 0.992, 1.55, 1.28, 0.344, 0.354, 0.0407ns, 70.2ns, 0.364, 1.45, 1.14, 2.36us, 1.81us, 6.69us, 11us, 376us, 1.63ms, 33.2us, 1.82, 3.35, 1.41, 1.48, 52.4kB, 8.93, 7.05, 9.72ns, 1.15ns, 0.745]
    - [4kB, 1.11, 1.53, 1.39, 0.402, 0.972, 0.0516ns, 244ns, 0.504, 1.73, 1.49, 3.08us, 1.22us, 113ns, 4.7us, 190us, 971us, 29.2us, 1.5, 5.99, 1.37, 2.1, 57.4kB, 8.17, 7.07, 11.5ns, 2.15ns, 0.745]
    - [5.44kB, 1, 1.56, 1.6, 0.454, 0.805, 0.0767ns, 15.6ns, 0.431, 1.69, 1.55, 3.1us, 8.55us, 1.91us, 8.19us, 1.32ms, 15.7ms, 37.6us, 1.72, 0.474, 1.17, 0.711, 98.8kB, 6.57, 11.1, 10.5ns, 1.25ns, 0.745]
    - [4kB, 0.936, 1.55, 1.28, 0.223, 0.304, 0.179ns, 51.6ns, 0.0848, 1.55, 1.69, 2.5us, 713ns, 1.91us, 3.27us, 89.3us, 4.29ms, 16us, 1.67, 1.58, 1.44, 1.35, 39.1kB, 5.87, 11.5, 8.1ns, 0.779ns, 0.745]
    - [147kB, 0.832, 1.68, 1.82, 0.438, 0.783, 0.281ns, 160ns, 0.229, 1.51, 1.26, 2.49us, 1.5us, 29.9us, 25.2us, 274us, 2.8ms, 58.7us, 1.59, 2.2, 1.2, 0.897, 71.8kB, 5.75, 11.7, 7.65ns, 0.859ns, 0.745]
    - [4kB, 0.89, 1.6, 1.54, 0.474, 0.245, 0.0621ns, 63.4ns, 0.312, 1.39, 1.15, 2.55us, 575ns, 420ns, 4.44us, 595us, 1.17ms, 50.2us, 1.54, 0.847, 1.24, 0.453, 118kB, 6.66, 10.4, 12.9ns, 0.969ns, 0.745]
    - [14.7kB, 0.975, 1.69, 1.49, 0.47, 0.354, 0.0682ns, 107ns, 0.261, 1.52, 1.36, 3.09us, 4.55us, 14.3us, 5.99us, 2.27ms, 7.04ms, 22.2us, 1.68, 0.539, 1.53, 0.965, 22.1kB, 6.89, 10.6, 9.54ns, 1.58ns, 0.745]
    - [686kB, 0.988, 1.59, 1.45, 0.496, 0.271, 0.0224ns, 85.2ns, 0.613, 1.66, 1.3, 2.37us, 734ns, 27.9us, 17.9us, 1.09ms, 2.15ms, 19us, 1.76, 0.941, 1.41, 0.525, 41.2kB, 7.71, 9.24, 14.9ns, 1.2ns, 0.745]
    - [8.91kB, 1.03, 1.45, 1.45, 0.389, 0.417, 0.0305ns, 43.3ns, 0.465, 1.58, 1.1, 2.58us, 885ns, 100ns, 8.62us, 318us, 766us, 155us, 1.63, 1.25, 1.31, 1.84, 61.1kB, 4.03, 13.2, 11ns, 1.26ns, 0.745]
    - [1.57MB, 0.962, 1.63, 1.6, 0.505, 0.716, 0.111ns, 30.9ns, 0.712, 1.55, 1.13, 2.8us, 724ns, 10.4us, 11.5us, 51.1us, 3.73ms, 98.6us, 1.71, 2.73, 1.33, 1.04, 143kB, 5.17, 10.6, 8.19ns, 1.89ns, 0.745]
    - [4kB, 0.879, 1.61, 1.66, 0.363, 1.12, 0.039ns, 99ns, 0.384, 1.44, 1.12, 2.6us, 10.5us, 986ns, 14.6us, 783us, 8.64ms, 43.1us, 1.44, 4.93, 1.71, 0.833, 38.3kB, 8.49, 8.1, 8.55ns, 0.502ns, 0.745]
    - [4kB, 1.01, 1.62, 1.54, 0.371, 0.504, 0.0892ns, 137ns, 0.557, 1.64, 1.33, 2.64us, 258ns, 4.45us, 8.91us, 3.79ms, 1.86ms, 10.2us, 1.88, 1.06, 1.26, 0.589, 62.8kB, 6.57, 9.97, 16.4ns, 1.37ns, 0.745]
