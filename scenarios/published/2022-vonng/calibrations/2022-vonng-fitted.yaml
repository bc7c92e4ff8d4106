# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 3
  evidence: "e7c2e9961848b42f"
  rows: 16
  misfit: 15.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 49251.13, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 322867.4, observed: 346922, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 900763.4, observed: 1006202, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 1186063, observed: 1209933, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 1943534, observed: 1539603, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 2329947, observed: 1718048, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 2324473, observed: 1877568, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 2278763, observed: 1998580, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 7096.159, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 47907.18, observed: 57959, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 115691.7, observed: 129063, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 129674.1, observed: 123457, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 106615.6, observed: 100168, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 87031.56, observed: 84544, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 63754.4, observed: 71686, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 54139.28, observed: 64672, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 555]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 81.4ns, 0.349, 0.0342, 1.52, 1.09, 5.27us, 113ns, 14.6us, 448us, 2.62ms, 40us, 1.74, 0.911, 1.29, 0.59, 42.6kB, 1.77, 0.387, 28.4ns, 0.919]
    - [4kB, 1.85, 1.26, 0.411, 0.549, 0.966, 4.47ns, 43.7ns, 0.302, 0.0591, 1.62, 1, 10.4us, 100ns, 11.2us, 670us, 12ms, 13.1us, 1.61, 0.538, 1.02, 0.663, 41.5kB, 1.52, 0.586, 27.3ns, 1]
    - [4kB, 1.58, 1.19, 0.505, 0.595, 0.435, 10.1ns, 27.5ns, 0.102, 0.0569, 1.63, 1.07, 10.4us, 148ns, 36.3us, 1.85ms, 2.44ms, 25.5us, 1.77, 1.03, 1.23, 0.6, 51.4kB, 1.87, 0.484, 26.9ns, 0.715]
    - [4kB, 1.98, 1.19, 0.335, 0.532, 0.2, 15.8ns, 61.8ns, 0.143, 0.035, 1.45, 1.13, 9.02us, 222ns, 15.7us, 202us, 6.17ms, 333us, 1.76, 0.661, 1.49, 0.513, 42.8kB, 1.89, 0.234, 21.6ns, 0.811]
    - [8.96kB, 1.83, 1.24, 0.653, 0.726, 1.93, 30.4ns, 114ns, 0.0768, 0.0319, 1.5, 1.14, 3.43us, 100ns, 22.6us, 414us, 5.18ms, 210us, 1.93, 0.501, 1.21, 0.516, 54.2kB, 1.35, 0.46, 33.4ns, 1.12]
    - [39.3kB, 1.82, 1.24, 0.406, 0.552, 0.685, 28.6ns, 74.3ns, 0.337, 0.0498, 1.4, 1.08, 3.42us, 100ns, 11.9us, 490us, 516us, 6.98us, 1.72, 1.47, 1.45, 0.758, 37.6kB, 1.08, 0.856, 43.9ns, 0.853]
    - [4kB, 2.17, 1.16, 0.44, 0.653, 1.24, 6.04ns, 98.4ns, 0.178, 0.0332, 1.51, 1.2, 7.02us, 470ns, 10.1us, 131us, 1.31ms, 69us, 1.61, 0.932, 1.54, 0.707, 40.8kB, 2.1, 0.211, 42.3ns, 0.838]
    - [4kB, 1.84, 1.29, 0.494, 0.633, 0.948, 7.51ns, 50ns, 0.223, 0.0309, 1.48, 1.09, 2.64us, 102ns, 8.24us, 99.6us, 3.27ms, 81.9us, 1.64, 0.86, 1.31, 0.528, 33.6kB, 2.08, 0.231, 21.3ns, 1.02]
    - [5.05kB, 2.23, 1.18, 0.437, 0.701, 0.663, 14.4ns, 85.7ns, 0.242, 0.0342, 1.58, 1.14, 11.6us, 102ns, 36.7us, 948us, 319us, 121us, 1.79, 0.562, 1.28, 0.564, 38kB, 1.57, 0.367, 28.3ns, 0.862]
    - [4kB, 1.93, 1.21, 0.387, 0.566, 0.544, 11.5ns, 81.5ns, 0.264, 0.0337, 1.5, 1.01, 11.4us, 345ns, 21.2us, 348us, 1.55ms, 33.2us, 1.96, 1.05, 1.35, 0.712, 36.8kB, 1.98, 0.397, 22.8ns, 0.782]
    - [4kB, 2.3, 1.19, 0.499, 0.71, 2.8, 16.8ns, 104ns, 0.37, 0.0626, 1.61, 1.27, 6.47us, 102ns, 7.39us, 165us, 894us, 29.2us, 1.53, 1.34, 1.39, 0.439, 39.9kB, 2.02, 0.311, 43.5ns, 0.779]
    - [4kB, 2.06, 1.22, 0.518, 0.704, 1.43, 16.4ns, 18.1ns, 0.399, 0.0667, 1.64, 1.22, 11us, 100ns, 23.6us, 1.43ms, 16.7ms, 37.6us, 1.85, 0.72, 1.11, 0.503, 53.3kB, 1.45, 0.343, 24ns, 0.938]
    - [4kB, 1.92, 1.21, 0.355, 0.512, 0.445, 22.2ns, 44ns, 0.0707, 0.0423, 1.69, 1.03, 6.54us, 169ns, 3.34us, 70.4us, 4.41ms, 16us, 1.74, 1.02, 1.38, 0.771, 30.1kB, 1.53, 0.566, 25.9ns, 0.894]
    - [16.5kB, 1.42, 1.36, 0.694, 0.692, 1.23, 20.6ns, 75.4ns, 0.126, 0.0305, 1.53, 1.07, 4.86us, 1.18us, 101us, 245us, 2.82ms, 58.7us, 1.67, 1.22, 1.11, 0.57, 52.3kB, 1.23, 0.545, 22.2ns, 0.941]
    - [4kB, 1.77, 1.26, 0.404, 0.574, 0.3, 7.65ns, 44.2ns, 0.172, 0.03, 1.51, 1.07, 4.28us, 104ns, 5.61us, 572us, 1.1ms, 50.2us, 1.56, 1.49, 1.18, 0.556, 57.9kB, 1.52, 0.279, 33.8ns, 1.28]
    - [4kB, 1.83, 1.36, 0.485, 0.657, 0.838, 13.4ns, 63.3ns, 0.171, 0.0334, 1.55, 1.48, 11.6us, 386ns, 8.69us, 2.6ms, 7.46ms, 22.2us, 1.8, 0.664, 1.57, 0.657, 29.8kB, 1.46, 0.406, 18.5ns, 1.01]
    - [115kB, 2, 1.23, 0.349, 0.564, 0.198, 6.02ns, 49.3ns, 0.503, 0.0353, 1.56, 1.03, 6.22us, 1.45us, 59.3us, 1.15ms, 2.11ms, 19us, 1.87, 0.625, 1.37, 0.389, 36.6kB, 1.27, 0.309, 40.3ns, 0.923]
    - [4kB, 2.2, 1.13, 0.438, 0.651, 0.579, 9.93ns, 49.4ns, 0.456, 0.0389, 1.42, 1.03, 9.63us, 100ns, 11us, 292us, 703us, 155us, 1.7, 0.816, 1.24, 0.644, 44.1kB, 1.49, 0.603, 38.6ns, 0.918]
    - [557kB, 1.83, 1.28, 0.527, 0.688, 1.21, 14.3ns, 60.4ns, 0.609, 0.0338, 1.47, 1.11, 6.11us, 203ns, 35.1us, 40.3us, 3.79ms, 98.6us, 1.81, 1.44, 1.27, 0.65, 60.8kB, 1.4, 0.26, 38ns, 1.23]
    - [4kB, 1.67, 1.26, 0.502, 0.611, 1.15, 8.66ns, 108ns, 0.246, 0.031, 1.49, 1.05, 11.9us, 100ns, 47.7us, 792us, 9.27ms, 43.1us, 1.44, 0.979, 1.72, 0.625, 36.7kB, 1.49, 0.571, 17.7ns, 0.804]
    - [4kB, 2.08, 1.26, 0.448, 0.645, 0.721, 13.1ns, 72ns, 0.47, 0.0336, 1.51, 1.09, 2.63us, 599ns, 15.5us, 4.51ms, 1.81ms, 10.2us, 2.04, 0.934, 1.2, 0.481, 43.8kB, 1.48, 0.335, 44.8ns, 1.06]
