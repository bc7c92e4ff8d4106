# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 3
  evidence: "d65ad045f6710a51"
  rows: 4
  misfit: 5.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1352.892, observed: 1404, load: {workload: tpcb-like, protocol: prepared, scale: 65, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 1309.095, observed: 1265, load: {workload: tpcb-like, protocol: prepared, scale: 4347, huge_pages: off, max_wal_size: 4GB}}
    - {design: pg18, clients: 1, simulated: 3668.295, observed: 3904, load: {workload: tpcb-like, protocol: prepared, scale: 65, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
    - {design: pg18, clients: 1, simulated: 3638.636, observed: 3367, load: {workload: tpcb-like, protocol: prepared, scale: 4347, synchronous_commit: off, huge_pages: off, max_wal_size: 4GB, fsync: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    synchronous_commit: [on, off]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, write_factor, scan_factor, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor]
  ensemble:  # the best set first
    - [4kB, 1.04, 1.19, 0.545, 0.703, 0.233, 9.96ns, 100ns, 0.358, 0.132, 28.5ns, 1.62, 1.14, 15.9us, 427us, 2.94ms, 40us, 1.86, 1.86, 1.23, 0.622, 69.7kB, 1.03, 2.66us, 8.09us, 0.932]
    - [4kB, 0.989, 1.23, 0.52, 0.607, 0.196, 3.25ns, 46.2ns, 0.367, 0.316, 42.2ns, 1.49, 1.32, 16.9us, 398us, 4.05ms, 210us, 1.65, 0.979, 1.04, 0.453, 63.6kB, 1.28, 1.77us, 9.83us, 0.52]
    - [4kB, 0.921, 1.14, 0.625, 0.713, 0.182, 7.07ns, 31.4ns, 0.12, 0.257, 38.9ns, 1.65, 1.19, 25.2us, 403us, 6.87ms, 37.6us, 1.74, 1.98, 1.47, 0.541, 110kB, 1.51, 4.45us, 8.72us, 0.317]
    - [8.09kB, 1.05, 1.16, 0.454, 0.662, 0.111, 11.1ns, 141ns, 0.175, 0.2, 19.5ns, 1.69, 1.22, 18.2us, 429us, 1.6ms, 98.6us, 2.13, 1.91, 1.19, 0.69, 74.6kB, 1.06, 6.08us, 4.48us, 1.41]
    - [20.8kB, 1.03, 1.19, 0.76, 0.756, 0.694, 25.9ns, 334ns, 0.0941, 0.0861, 27.4ns, 1.6, 1.16, 14.1us, 429us, 2.56ms, 81.9us, 2.12, 4.11, 1.01, 0.547, 57.7kB, 1.31, 1.18us, 4.19us, 0.978]
    - [69.3kB, 0.977, 1.2, 0.519, 0.634, 0.173, 20.3ns, 96.4ns, 0.494, 0.26, 17ns, 1.67, 1.05, 14.4us, 414us, 3.55ms, 10.2us, 1.51, 1.58, 1.36, 0.712, 151kB, 0.997, 849ns, 9.62us, 0.934]
    - [4kB, 1.19, 1.12, 0.434, 0.675, 0.224, 5.25ns, 224ns, 0.293, 0.0522, 24.8ns, 1.71, 1.07, 12.4us, 418us, 1.33ms, 22.2us, 1.95, 0.918, 1.29, 0.724, 162kB, 0.845, 6.36us, 5.55us, 1.75]
    - [4kB, 1, 1.25, 0.661, 0.71, 0.383, 5.64ns, 69.3ns, 0.152, 0.0566, 26.9ns, 1.58, 1.13, 18us, 414us, 1.11ms, 50.2us, 1.98, 1.13, 1.16, 0.676, 24.3kB, 0.559, 9.65us, 10.5us, 1.05]
    - [12.7kB, 1.15, 1.15, 0.476, 0.724, 0.197, 13.8ns, 199ns, 0.407, 0.144, 34.1ns, 1.65, 1.38, 11.1us, 455us, 4.5ms, 6.98us, 2.03, 2.3, 1.15, 0.576, 78.4kB, 0.802, 2.6us, 7.25us, 0.785]
    - [4kB, 1.08, 1.18, 0.409, 0.621, 0.128, 8.95ns, 85.5ns, 0.346, 0.0427, 21.9ns, 1.55, 1.18, 15.9us, 449us, 2.07ms, 25.5us, 1.79, 4.85, 1.36, 0.625, 106kB, 0.914, 5.08us, 7.55us, 0.685]
    - [4kB, 1.24, 1.16, 0.453, 0.688, 0.33, 12.9ns, 267ns, 0.521, 0.643, 44.3ns, 1.69, 1.13, 9.24us, 404us, 1.86ms, 16us, 1.88, 0.729, 1.55, 0.666, 127kB, 0.808, 3.72us, 6.57us, 1.64]
    - [4kB, 1.1, 1.19, 0.605, 0.725, 0.41, 11.8ns, 21.1ns, 0.439, 0.489, 49.2ns, 1.69, 1.44, 14.6us, 401us, 6.27ms, 333us, 1.9, 3.04, 1.06, 0.492, 56.2kB, 1.52, 1.99us, 4.38us, 0.589]
    - [4kB, 1.01, 1.17, 0.417, 0.561, 0.0883, 16.1ns, 62.6ns, 0.0609, 0.112, 54.8ns, 1.59, 1.11, 17.9us, 378us, 1.14ms, 69us, 1.69, 1.69, 1.28, 0.647, 71.7kB, 0.548, 2.15us, 10.8us, 0.759]
    - [36.1kB, 0.882, 1.27, 0.866, 0.746, 0.544, 17.3ns, 177ns, 0.212, 0.0614, 29.4ns, 1.54, 1.14, 30.5us, 452us, 1.18ms, 43.1us, 1.9, 1.24, 1.3, 0.524, 61.5kB, 1.41, 1.88us, 8.4us, 0.392]
    - [4kB, 0.962, 1.21, 0.56, 0.711, 0.162, 8.16ns, 77.2ns, 0.269, 0.0311, 23.5ns, 1.61, 1.08, 16.7us, 379us, 4.37ms, 19us, 1.85, 0.834, 1.22, 0.554, 31.8kB, 1.48, 2.14us, 4.02us, 1.8]
    - [5.29kB, 1.06, 1.3, 0.513, 0.703, 0.224, 9.26ns, 127ns, 0.246, 0.0709, 37ns, 1.73, 1.26, 18.2us, 379us, 10.4ms, 121us, 1.78, 2.59, 1.11, 0.871, 49.7kB, 0.526, 2.34us, 9.14us, 0.828]
    - [160kB, 1.07, 1.2, 0.505, 0.709, 0.174, 4.31ns, 103ns, 0.639, 0.397, 33.2ns, 1.52, 1.11, 19.8us, 464us, 4.35ms, 33.2us, 1.74, 3.73, 1.18, 0.679, 35.8kB, 1.02, 3.12us, 6.79us, 1]
    - [4kB, 1.13, 1.1, 0.507, 0.704, 0.18, 6.68ns, 54.8ns, 0.454, 0.188, 18.6ns, 1.55, 1.13, 9.49us, 433us, 2.22ms, 13.1us, 2.06, 1.43, 1.25, 0.538, 96.9kB, 1.01, 962ns, 8.73us, 0.968]
    - [589kB, 1.04, 1.24, 0.61, 0.726, 0.423, 14.4ns, 40.5ns, 0.781, 0.114, 20.9ns, 1.64, 1.09, 17.2us, 433us, 360us, 58.7us, 1.98, 2.88, 1.32, 0.647, 78.9kB, 1.85, 1.36us, 2.2us, 1.74]
    - [4kB, 0.944, 1.22, 0.664, 0.713, 0.437, 7.46ns, 115ns, 0.387, 0.0353, 20.2ns, 1.61, 1.52, 17.5us, 447us, 3.48ms, 155us, 1.82, 0.578, 1.42, 0.894, 90.1kB, 0.874, 4.94us, 9.44us, 0.451]
    - [4kB, 1.11, 1.24, 0.538, 0.699, 0.243, 10.3ns, 157ns, 0.572, 0.338, 31.1ns, 1.56, 1.04, 14.8us, 389us, 12.1ms, 29.2us, 1.69, 5.61, 1.2, 0.591, 28.7kB, 1.22, 2.44us, 4.85us, 1.25]
