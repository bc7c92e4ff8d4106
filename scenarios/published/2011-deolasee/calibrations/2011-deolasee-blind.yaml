# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 3
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 1066.625, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 4075.235, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 11899.04, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10850.5, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10481.93, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10254.13, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, scan_window]
  ensemble:  # the best set first
    - [4kB, 1.89, 1.19, 1.09, 0.664, 0.699, 106ns, 0.297, 0.165, 1.59, 1.13, 832ns, 1.09us, 32us, 500us, 2.63ms, 40us, 1.93, 1.2, 1.25, 0.627, 54kB, 7.29, 7.17, 11.5ns, 1.14ns]
    - [4kB, 1.74, 1.22, 0.645, 0.364, 0.747, 27.3ns, 0.148, 0.152, 1.66, 1.31, 218ns, 6.14us, 22.8us, 234us, 3.8ms, 210us, 1.75, 0.81, 1.05, 0.45, 40.1kB, 9.34, 5.32, 20ns, 1.09ns]
    - [4kB, 1.33, 1.14, 0.851, 0.719, 1.1, 69.5ns, 0.0975, 0.105, 1.63, 1.37, 828ns, 4.13us, 76.3us, 848us, 9.31ms, 37.6us, 1.85, 1.2, 1.5, 0.548, 84.4kB, 10.5, 3.76, 22.4ns, 1.59ns]
    - [7.3kB, 1.71, 1.15, 0.499, 0.733, 0.569, 118ns, 0.405, 0.0705, 1.62, 1.07, 1.72us, 4.91us, 62.9us, 624us, 1.31ms, 98.6us, 2.19, 1.06, 1.22, 0.726, 67.6kB, 8.59, 5.58, 8.26ns, 1.69ns]
    - [18.4kB, 1.91, 1.19, 1.95, 0.714, 0.732, 308ns, 0.605, 0.07, 1.55, 1.15, 927ns, 1.67us, 19.1us, 736us, 2.45ms, 81.9us, 2.13, 2.74, 1.03, 0.562, 37.7kB, 9.46, 2.54, 10.1ns, 0.678ns]
    - [61.9kB, 1.73, 1.19, 0.646, 0.489, 1.1, 247ns, 0.286, 0.293, 1.65, 1.05, 1.08us, 119ns, 36.7us, 331us, 2.83ms, 10.2us, 1.61, 1.03, 1.41, 0.724, 148kB, 8.54, 6.04, 12.7ns, 0.609ns]
    - [4kB, 2.27, 1.12, 0.774, 0.646, 1.76, 49.5ns, 0.48, 0.119, 1.52, 1.09, 2.41us, 142ns, 20.8us, 283us, 894us, 22.2us, 1.99, 0.702, 1.28, 0.728, 122kB, 6.69, 8.56, 7.25ns, 1.69ns]
    - [4kB, 1.72, 1.25, 1.63, 0.455, 0.32, 55.4ns, 0.208, 0.0765, 1.5, 1.15, 784ns, 973ns, 40.1us, 191us, 702us, 50.2us, 2.01, 0.835, 1.19, 0.672, 17.5kB, 5.54, 10.6, 13.3ns, 1.33ns]
    - [11.5kB, 2.08, 1.14, 1.01, 0.857, 0.855, 157ns, 0.457, 0.187, 1.6, 1.12, 1.44us, 10.7us, 8.31us, 1.52ms, 5.2ms, 6.98us, 2.06, 1.42, 1.16, 0.597, 64.8kB, 5.88, 8.43, 10.3ns, 1ns]
    - [4kB, 1.98, 1.17, 0.441, 0.703, 1.47, 94.3ns, 0.264, 0.129, 1.49, 1.09, 271ns, 2.21us, 52.3us, 1.23ms, 2.11ms, 25.5us, 1.9, 3.6, 1.37, 0.631, 74.1kB, 5.78, 8.88, 13.8ns, 1.74ns]
    - [4kB, 2.23, 1.16, 1.09, 0.535, 1.03, 145ns, 0.526, 0.238, 1.76, 1.14, 3.36us, 966ns, 3.59us, 119us, 1.1ms, 16us, 1.87, 0.6, 1.53, 0.682, 97.8kB, 6.25, 8.82, 8.39ns, 1.97ns]
    - [4kB, 1.87, 1.18, 1.7, 0.613, 0.525, 131ns, 0.0628, 0.257, 1.71, 1.28, 5.59us, 15.4us, 10.5us, 394us, 7.49ms, 333us, 1.93, 1.95, 1.1, 0.505, 40.3kB, 9.13, 3.93, 14.4ns, 1.59ns]
    - [4kB, 1.74, 1.17, 0.347, 0.416, 0.431, 186ns, 0.207, 0.034, 1.56, 1.54, 336ns, 364ns, 44.4us, 47.3us, 516us, 69us, 1.8, 1.3, 1.3, 0.645, 66.3kB, 5, 10.8, 15.6ns, 0.839ns]
    - [32.9kB, 1.24, 1.27, 1.92, 0.665, 0.546, 212ns, 0.417, 0.166, 1.51, 1.28, 466ns, 1.45us, 121us, 4.44ms, 1.55ms, 43.1us, 1.97, 0.858, 1.32, 0.518, 48.2kB, 9.08, 4.47, 16.6ns, 0.83ns]
    - [4kB, 1.69, 1.21, 0.707, 0.816, 0.887, 84.5ns, 0.245, 0.16, 1.41, 1.14, 601ns, 152ns, 37.2us, 83us, 3.27ms, 19us, 1.94, 0.681, 1.21, 0.547, 23.5kB, 11.6, 2.61, 7.99ns, 0.824ns]
    - [4.79kB, 1.93, 1.29, 0.9, 0.768, 0.579, 102ns, 0.377, 0.0784, 1.53, 1.2, 7.82us, 5.77us, 34.6us, 154us, 12.1ms, 121us, 1.83, 1.47, 1.11, 0.88, 51.9kB, 4.71, 10.4, 11.3ns, 1.03ns]
    - [144kB, 2.08, 1.2, 0.995, 0.79, 0.479, 39.3ns, 0.336, 0.398, 1.7, 1.13, 342ns, 247ns, 50.4us, 2.66ms, 6.19ms, 33.2us, 1.81, 2.34, 1.18, 0.671, 27.5kB, 5.99, 8.79, 9.52ns, 2.52ns]
    - [4kB, 2.17, 1.1, 1.1, 0.568, 0.264, 62.1ns, 0.17, 0.236, 1.61, 1.04, 465ns, 634ns, 7.92us, 542us, 1.82ms, 13.1us, 2.09, 0.959, 1.31, 0.552, 95.7kB, 7.99, 5.49, 11.5ns, 0.66ns]
    - [543kB, 1.82, 1.23, 1.59, 0.751, 1.38, 174ns, 0.11, 0.586, 1.59, 1.09, 1.95us, 231ns, 34.4us, 1.01ms, 318us, 58.7us, 2.04, 1.75, 1.33, 0.639, 55.5kB, 9.72, 2.44, 6.59ns, 1.11ns]
    - [4kB, 1.49, 1.21, 1.2, 0.588, 2.93, 79.6ns, 0.322, 0.284, 1.46, 1.11, 563ns, 26.9us, 32.7us, 1.93ms, 4.43ms, 155us, 1.92, 0.482, 1.42, 0.894, 44.8kB, 7.7, 7.36, 18.8ns, 0.8ns]
    - [4kB, 2.01, 1.22, 1.41, 0.52, 0.158, 108ns, 0.411, 0.306, 1.66, 1.12, 744ns, 100ns, 20.1us, 461us, 16.8ms, 29.2us, 1.71, 4.77, 1.22, 0.582, 29.7kB, 6.66, 6.75, 8.76ns, 2.28ns]
