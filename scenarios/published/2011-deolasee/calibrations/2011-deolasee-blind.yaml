# Written by pgcontend learn.
calibration:
  machine: itanium-9350-8s
  model: 4
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 7.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 929.6198, observed: 1098.489, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 4, simulated: 3615.799, observed: 3569.481, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 12062.19, observed: 11627.06, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 48, simulated: 10752.2, observed: 11044.5, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 64, simulated: 10463.06, observed: 10432.21, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 10161.06, observed: 10210.58, load: {workload: simple-update, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [5.39kB, 1.08, 1.59, 1.38, 0.41, 0.579, 0.0478ns, 81.4ns, 0.361, 1.56, 1.49, 2.71us, 1.39us, 13.3us, 9.14us, 466us, 2.66ms, 40us, 1.65, 0.862, 1.34, 1, 60kB, 9.37, 10.8, 9.96ns, 0.748ns, 0.745]
    - [4kB, 1.09, 1.62, 1.29, 0.491, 0.38, 0.0917ns, 285ns, 0.442, 1.6, 1.24, 2.25us, 724ns, 1.43us, 10.5us, 121us, 1.48ms, 278us, 1.65, 1.56, 1.4, 1.07, 75kB, 11.2, 7.98, 11.5ns, 0.594ns, 0.745]
    - [41.9kB, 1.02, 1.52, 1.29, 0.271, 0.51, 0.0475ns, 63.4ns, 0.15, 1.46, 1.44, 3.22us, 1.29us, 28.7us, 6.46us, 240us, 435us, 23.3us, 1.77, 1.08, 1.48, 2.9, 53.3kB, 10.8, 9.05, 9.73ns, 0.802ns, 0.745]
    - [4kB, 1.06, 1.57, 1.4, 0.583, 0.319, 0.225ns, 18.7ns, 0.305, 1.7, 1.63, 2.65us, 6.37us, 18.6us, 6.9us, 415us, 2.38ms, 155us, 1.61, 0.4, 1.39, 1.23, 52.7kB, 8.41, 12.5, 9.71ns, 0.624ns, 0.745]
    - [4kB, 0.983, 1.55, 1.26, 0.219, 0.822, 0.0215ns, 160ns, 0.0895, 1.6, 1.42, 2.97us, 1.5us, 15.9us, 9.59us, 1.15ms, 2.96ms, 13.1us, 1.67, 1.57, 1.3, 1.7, 85.5kB, 9.94, 9.47, 7.84ns, 0.871ns, 0.745]
    - [18.4kB, 0.957, 1.59, 1.64, 0.418, 0.741, 0.0987ns, 112ns, 0.664, 1.48, 1.46, 2.89us, 3.18us, 30us, 7.49us, 178us, 8.66ms, 36.1us, 1.57, 0.453, 1.14, 0.731, 77.5kB, 11.8, 8.8, 13.1ns, 0.716ns, 0.745]
    - [126kB, 1.21, 1.59, 1.12, 0.397, 0.462, 0.0953ns, 50.5ns, 0.239, 1.65, 1.62, 2.73us, 461ns, 3.21us, 3.96us, 866us, 1.12ms, 29.2us, 1.53, 0.543, 1.17, 0.397, 41.2kB, 7.08, 14.1, 9.63ns, 0.594ns, 0.745]
    - [375kB, 1.23, 1.64, 1.36, 0.603, 0.567, 0.0298ns, 197ns, 0.179, 1.5, 1.37, 2.92us, 2.39us, 30us, 5.64us, 525us, 4.82ms, 105us, 1.65, 0.54, 1.48, 2.1, 24.5kB, 6.52, 13.4, 9.43ns, 1.13ns, 0.745]
    - [4kB, 1.12, 1.59, 1.29, 0.428, 0.382, 0.0203ns, 73ns, 0.345, 1.53, 1.76, 2.41us, 3.48us, 6.48us, 13.8us, 1.66ms, 13.9ms, 18us, 1.75, 0.644, 1.38, 0.525, 91.1kB, 10.4, 10.4, 13.2ns, 1.29ns, 0.745]
    - [8.28kB, 1.13, 1.49, 1.34, 0.386, 0.483, 0.0256ns, 40.9ns, 0.413, 1.57, 1.21, 2.56us, 869ns, 882ns, 22.5us, 311us, 772us, 58.7us, 1.59, 3.74, 1.65, 1.44, 53kB, 6.83, 12.8, 8.84ns, 0.448ns, 0.745]
    - [1.31MB, 1.07, 1.7, 1.6, 0.573, 1.14, 0.0781ns, 30.1ns, 0.469, 1.55, 1.61, 2.74us, 664ns, 21.3us, 11.2us, 63.9us, 3.77ms, 77.2us, 1.71, 1.74, 1.31, 0.942, 122kB, 5.89, 12.6, 7.97ns, 0.948ns, 0.745]
    - [4kB, 0.986, 1.63, 1.54, 0.379, 1.2, 0.0293ns, 89.9ns, 0.366, 1.41, 1.38, 2.59us, 9.25us, 10.9us, 16.4us, 667us, 6.27ms, 45.4us, 1.46, 2.72, 1.26, 0.833, 39kB, 12.8, 8.14, 8.36ns, 0.52ns, 0.745]
    - [4kB, 1.12, 1.63, 1.41, 0.381, 0.597, 0.0666ns, 129ns, 0.548, 1.62, 1.43, 2.62us, 289ns, 14.8us, 9.08us, 3.03ms, 1.88ms, 8.12us, 1.86, 0.941, 1.27, 0.63, 61.3kB, 7.56, 11.4, 14.9ns, 0.925ns, 0.745]
