# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg10
  evidence: "0e38331afc0ae58e"
  rows: 3
  misfit: 4.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 772.5979, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 29160.81, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 40047.94, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.pg10]
  ensemble:  # the best set first
    - [4kB, 1.38, 1.75, 0.362, 0.506, 0.947, 0.11ns, 80.2ns, 0.339, 1.54, 2.67us, 1.66us, 7.56us, 12.4us, 467us, 2.64ms, 40us, 1.66, 3.1, 1.3, 1, 59.6kB, 5.61, 7.82, 1.25, 11.3ns, 5.49ns, 0.0586, 1.15]
    - [4kB, 1.29, 1.8, 0.208, 0.145, 0.672, 0.02ns, 40.1ns, 0.354, 1.62, 2.94us, 381ns, 35.5us, 9.95us, 332us, 3.84ms, 210us, 1.52, 1.09, 1.06, 0.364, 47kB, 7.96, 8.06, 1.45, 17.3ns, 7.38ns, 0.0688, 1.15]
    - [4kB, 1.19, 1.69, 0.269, 0.626, 1.27, 0.0468ns, 26.5ns, 0.117, 1.58, 2.89us, 2.03us, 14.4us, 38.8us, 613us, 9.49ms, 37.6us, 1.61, 2.43, 1.57, 0.771, 95.3kB, 5.92, 7.85, 1.2, 10.5ns, 1.97ns, 0.231, 1.15]
    - [12.8kB, 1.39, 1.7, 0.16, 0.632, 0.371, 0.14ns, 110ns, 0.163, 1.57, 2.35us, 4.05us, 27.9us, 25.6us, 393us, 1.31ms, 98.6us, 1.89, 4.21, 1.25, 1.84, 72.7kB, 5.7, 9.31, 1.1, 14.1ns, 3.31ns, 0.0954, 1.15]
    - [30.8kB, 1.34, 1.75, 1.41, 0.617, 2.33, 0.4ns, 283ns, 0.0833, 1.5, 2.62us, 2.88us, 6.49us, 7.2us, 817us, 2.46ms, 81.9us, 1.81, 4.04, 1.07, 0.65, 39.8kB, 4.24, 6.75, 1.19, 9.9ns, 3.48ns, 0.0633, 1.15]
    - [93.6kB, 1.26, 1.76, 0.186, 0.281, 1.16, 0.391ns, 76.3ns, 0.473, 1.6, 2.17us, 2.51us, 185ns, 8.45us, 542us, 2.84ms, 10.2us, 1.46, 2.39, 1.5, 1.64, 156kB, 6.32, 5.91, 1.62, 15ns, 2.51ns, 0.138, 1.15]
    - [4kB, 1.62, 1.64, 0.286, 0.496, 4.32, 0.0251ns, 176ns, 0.29, 1.43, 2.58us, 6.13us, 354ns, 10.5us, 570us, 886us, 22.2us, 1.73, 2.44, 1.38, 2.1, 124kB, 7.09, 11, 1.17, 9.22ns, 7.82ns, 0.0704, 1.15]
    - [4kB, 1.3, 1.83, 0.712, 0.233, 0.357, 0.0302ns, 58.2ns, 0.133, 1.46, 2.62us, 1.45us, 8.96us, 15.5us, 361us, 695us, 50.2us, 1.72, 2.33, 1.17, 1.13, 19.4kB, 5.84, 11.6, 1.48, 16.2ns, 5.2ns, 0.0165, 1.15]
    - [19.5kB, 1.58, 1.68, 0.378, 0.796, 1.5, 0.232ns, 154ns, 0.397, 1.54, 2.78us, 3.34us, 44.8us, 4.62us, 468us, 5.28ms, 6.98us, 1.76, 4.41, 1.23, 0.897, 68.2kB, 3.89, 5.72, 1.25, 8.64ns, 5.06ns, 0.0324, 1.15]
    - [4kB, 1.45, 1.73, 0.131, 0.552, 1.79, 0.0849ns, 69.4ns, 0.325, 1.41, 2.52us, 510ns, 12.1us, 16.6us, 633us, 2.12ms, 25.5us, 1.65, 5.92, 1.47, 1.04, 81.5kB, 3.27, 8.84, 1.16, 12.5ns, 7.41ns, 0.0231, 1.15]
    - [4kB, 1.73, 1.69, 0.495, 0.337, 2.64, 0.194ns, 215ns, 0.51, 1.73, 2.95us, 6.91us, 9.31us, 3.4us, 437us, 1.09ms, 16us, 1.61, 0.777, 1.66, 1.48, 104kB, 8.12, 11, 1.27, 14ns, 15.4ns, 0.0254, 1.15]
    - [4.07kB, 1.48, 1.74, 0.833, 0.439, 1.02, 0.164ns, 17.9ns, 0.425, 1.68, 3.07us, 8.71us, 48.2us, 8.76us, 266us, 7.63ms, 333us, 1.64, 3.23, 1.12, 0.525, 43.2kB, 5.2, 9.2, 1.16, 10.9ns, 6.86ns, 0.049, 1.15]
    - [4kB, 1.32, 1.72, 0.101, 0.198, 0.177, 0.314ns, 50.3ns, 0.0567, 1.51, 3.23us, 819ns, 2.17us, 13.4us, 201us, 509us, 69us, 1.55, 0.901, 1.28, 1.23, 74.5kB, 5.01, 12.5, 2.1, 7.83ns, 4.94ns, 0.0446, 1.15]
    - [51.3kB, 1.13, 1.86, 1.03, 0.547, 0.874, 0.358ns, 144ns, 0.177, 1.48, 2.68us, 1.02us, 6.74us, 64.2us, 1.02ms, 1.55ms, 43.1us, 1.67, 2.45, 1.35, 0.453, 55.9kB, 6.2, 2.36, 1.21, 6.5ns, 2.97ns, 0.112, 1.15]
    - [4kB, 1.25, 1.78, 0.235, 0.733, 0.902, 0.0698ns, 64.5ns, 0.247, 1.34, 2.58us, 1.22us, 861ns, 10us, 256us, 3.3ms, 19us, 1.68, 2.42, 1.25, 0.589, 25.9kB, 12, 10.8, 1.24, 11.6ns, 3.47ns, 0.0321, 1.15]
    - [8.64kB, 1.41, 1.87, 0.335, 0.675, 0.641, 0.101ns, 106ns, 0.205, 1.49, 2.82us, 14us, 34.8us, 18.4us, 164us, 12.3ms, 121us, 1.57, 2.42, 1.15, 2.49, 53.5kB, 3.59, 9.82, 1.86, 8.07ns, 11ns, 0.036, 1.15]
    - [201kB, 1.43, 1.76, 0.313, 0.699, 0.48, 0.0213ns, 83.3ns, 0.62, 1.66, 2.77us, 637ns, 1.79us, 32.4us, 831us, 6.29ms, 33.2us, 1.56, 5.92, 1.25, 1.35, 31.2kB, 3.68, 5.31, 1.16, 19.3ns, 6.76ns, 0.109, 1.15]
    - [5.91kB, 1.53, 1.6, 0.422, 0.371, 0.226, 0.0386ns, 42.7ns, 0.456, 1.55, 2.31us, 918ns, 2.48us, 3.3us, 648us, 1.82ms, 13.1us, 1.82, 4.1, 1.35, 0.833, 103kB, 6.29, 5.93, 1.41, 13.4ns, 7.04ns, 0.058, 1.15]
    - [652kB, 1.36, 1.82, 0.627, 0.661, 3.77, 0.269ns, 33.8ns, 0.75, 1.53, 2.49us, 3.15us, 744ns, 18.6us, 710us, 313us, 58.7us, 1.73, 5.31, 1.42, 0.965, 59.8kB, 6.46, 6.54, 1.03, 7.38ns, 9.72ns, 0.198, 1.15]
    - [4kB, 1.23, 1.79, 0.462, 0.393, 8.37, 0.0567ns, 94.4ns, 0.371, 1.39, 2.42us, 1.01us, 48.4us, 11.8us, 395us, 4.48ms, 155us, 1.66, 0.943, 1.53, 3.2, 53.3kB, 8.13, 3.97, 1.35, 9.4ns, 1.72ns, 0.0337, 1.15]
    - [4kB, 1.5, 1.8, 0.55, 0.304, 0.119, 0.118ns, 126ns, 0.548, 1.64, 2.73us, 1.39us, 174ns, 11.8us, 583us, 17ms, 29.2us, 1.49, 6, 1.27, 0.711, 32.7kB, 3.76, 10.3, 1.16, 21.8ns, 7.77ns, 0.0804, 1.15]
