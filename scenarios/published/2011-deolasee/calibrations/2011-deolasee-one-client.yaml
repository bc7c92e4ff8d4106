# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 3
  evidence: "f9c281a0ab2a2513"
  rows: 2
  misfit: 1.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1078.889, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011+add-pgxact, clients: 1, simulated: 1078.889, observed: 1059.83, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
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
  fitted: [idle_slowdown, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, scan_window]
  ensemble:  # the best set first
    - [4kB, 2.32, 1.19, 0.896, 0.683, 0.71, 106ns, 0.298, 0.152, 1.59, 1.18, 855ns, 1.25us, 29.8us, 507us, 2.63ms, 40us, 1.92, 1.02, 1.25, 0.624, 56.2kB, 8.3, 5.75, 11.5ns, 1.01ns]
    - [4kB, 1.97, 1.22, 0.565, 0.367, 0.736, 27.4ns, 0.148, 0.134, 1.66, 1.38, 220ns, 7.07us, 19.7us, 237us, 3.8ms, 210us, 1.74, 0.746, 1.04, 0.449, 42kB, 10.7, 3.39, 19.9ns, 1.67ns]
    - [4kB, 1.54, 1.14, 0.822, 0.721, 1.04, 69.8ns, 0.0968, 0.0935, 1.63, 1.33, 830ns, 3.57us, 92.6us, 852us, 9.31ms, 37.6us, 1.85, 1.26, 1.53, 0.549, 84.5kB, 10.2, 3.54, 22.5ns, 0.916ns]
    - [7.05kB, 2.36, 1.15, 0.44, 0.745, 0.547, 118ns, 0.4, 0.0666, 1.62, 1.09, 1.85us, 4.37us, 66.2us, 633us, 1.31ms, 98.6us, 2.19, 1.07, 1.23, 0.723, 68.2kB, 8.24, 5.38, 8.28ns, 1.34ns]
    - [18.1kB, 2.21, 1.18, 1.94, 0.72, 0.728, 309ns, 0.6, 0.0676, 1.55, 1.19, 976ns, 2.11us, 17.1us, 741us, 2.44ms, 81.9us, 2.13, 2.64, 1.03, 0.561, 38.4kB, 8.85, 2.6, 9.94ns, 0.856ns]
    - [60.2kB, 1.87, 1.19, 0.55, 0.489, 1.1, 248ns, 0.292, 0.258, 1.66, 1.05, 1.06us, 115ns, 14.8us, 333us, 2.83ms, 10.2us, 1.61, 0.948, 1.37, 0.727, 145kB, 8.91, 5.38, 12.5ns, 1.47ns]
    - [4kB, 3.16, 1.12, 0.65, 0.695, 1.75, 49.5ns, 0.471, 0.127, 1.53, 1.14, 2.71us, 142ns, 34.1us, 289us, 894us, 22.2us, 1.98, 0.659, 1.29, 0.717, 129kB, 7.63, 7.33, 7.29ns, 0.836ns]
    - [4kB, 2.06, 1.25, 1.49, 0.464, 0.319, 55.5ns, 0.207, 0.0689, 1.5, 1.16, 796ns, 1.02us, 35.2us, 193us, 702us, 50.2us, 2.01, 0.795, 1.18, 0.672, 17.7kB, 5.38, 10.7, 13.3ns, 1.54ns]
    - [11.1kB, 3.01, 1.14, 0.861, 0.875, 0.85, 157ns, 0.447, 0.207, 1.61, 1.28, 1.74us, 10us, 12.5us, 1.55ms, 5.2ms, 6.98us, 2.05, 1.27, 1.17, 0.588, 67.6kB, 6.6, 7.61, 10.3ns, 0.755ns]
    - [4kB, 2.61, 1.17, 0.331, 0.713, 1.5, 94.1ns, 0.265, 0.118, 1.5, 1.12, 271ns, 2.48us, 47.4us, 1.25ms, 2.11ms, 25.5us, 1.89, 2.98, 1.36, 0.627, 77.4kB, 6.84, 7.17, 13.9ns, 1.21ns]
    - [4kB, 3.34, 1.15, 0.942, 0.593, 0.998, 145ns, 0.51, 0.278, 1.77, 1.44, 4.05us, 878ns, 7.84us, 122us, 1.1ms, 16us, 1.87, 0.547, 1.55, 0.666, 107kB, 7.99, 7.03, 8.45ns, 1.27ns]
    - [4kB, 2.7, 1.18, 1.56, 0.653, 0.518, 131ns, 0.0608, 0.273, 1.72, 1.5, 6.32us, 15us, 22.4us, 402us, 7.49ms, 333us, 1.92, 1.83, 1.12, 0.497, 42.2kB, 10.2, 2.48, 14.5ns, 0.918ns]
    - [4kB, 2.13, 1.17, 0.263, 0.423, 0.434, 186ns, 0.212, 0.0322, 1.57, 1.59, 331ns, 418ns, 33.6us, 47.9us, 516us, 69us, 1.77, 0.989, 1.29, 0.644, 68.7kB, 6.7, 8.23, 15.7ns, 0.643ns]
    - [31.4kB, 1.31, 1.26, 1.87, 0.661, 0.535, 213ns, 0.42, 0.135, 1.51, 1.21, 461ns, 1.45us, 124us, 4.44ms, 1.55ms, 43.1us, 1.97, 0.884, 1.35, 0.52, 48.7kB, 8.94, 4.5, 16.7ns, 0.439ns]
    - [4kB, 1.79, 1.21, 0.66, 0.815, 0.869, 84.8ns, 0.246, 0.138, 1.41, 1.13, 611ns, 177ns, 24.1us, 83.3us, 3.27ms, 19us, 1.94, 0.644, 1.2, 0.547, 24.2kB, 11.2, 2.04, 7.94ns, 1.14ns]
    - [4.63kB, 2.45, 1.28, 0.788, 0.779, 0.582, 102ns, 0.374, 0.0802, 1.54, 1.32, 8.21us, 5.08us, 54.3us, 156us, 12.1ms, 121us, 1.82, 1.47, 1.13, 0.873, 52.2kB, 4.89, 10.6, 11.4ns, 0.665ns]
    - [140kB, 2.52, 1.2, 0.787, 0.797, 0.494, 39.2ns, 0.339, 0.383, 1.7, 1.24, 349ns, 342ns, 76.3us, 2.69ms, 6.19ms, 33.2us, 1.8, 2.11, 1.21, 0.665, 29.6kB, 7.03, 7.4, 9.66ns, 2ns]
    - [4kB, 2.89, 1.1, 0.984, 0.599, 0.259, 62.1ns, 0.164, 0.239, 1.62, 1.07, 494ns, 638ns, 5.58us, 551us, 1.82ms, 13.1us, 2.09, 0.864, 1.28, 0.548, 98.5kB, 8.2, 4.86, 11.3ns, 1.23ns]
    - [528kB, 2.28, 1.23, 1.39, 0.759, 1.4, 174ns, 0.109, 0.578, 1.6, 1.12, 2.03us, 250ns, 44.6us, 1.03ms, 318us, 58.7us, 2.03, 1.61, 1.34, 0.634, 57.6kB, 10.4, 1.64, 6.62ns, 0.566ns]
    - [4kB, 1.68, 1.21, 1.2, 0.595, 2.83, 79.9ns, 0.316, 0.286, 1.46, 1.11, 581ns, 24.8us, 28.3us, 1.94ms, 4.43ms, 155us, 1.92, 0.484, 1.42, 0.894, 44.4kB, 6.96, 8.19, 18.6ns, 0.833ns]
    - [4kB, 2.81, 1.22, 1.1, 0.547, 0.16, 108ns, 0.41, 0.27, 1.67, 1.22, 787ns, 101ns, 24.1us, 471us, 16.8ms, 29.2us, 1.69, 4.21, 1.24, 0.576, 32.4kB, 7.9, 5.02, 8.81ns, 2.46ns]
