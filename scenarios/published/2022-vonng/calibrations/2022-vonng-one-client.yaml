# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 3
  evidence: "e7c2e9961848b42f"
  rows: 2
  misfit: 5.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 42632.98, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 6520.729, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time]
  ensemble:  # the best set first
    - [4kB, 1.74, 1.18, 0.558, 0.635, 1.98, 11.4ns, 104ns, 0.278, 0.0405, 1.51, 1.13, 800ns, 996ns, 24.6us, 500us, 2.63ms, 40us, 1.93, 0.609, 1.26, 0.743, 38.9kB, 1.5, 0.441, 16.1ns]
    - [4kB, 1.58, 1.22, 0.515, 0.545, 2.1, 3.72ns, 53.9ns, 0.31, 0.0517, 1.59, 1.03, 2.04us, 472ns, 13.6us, 728us, 12.1ms, 13.1us, 1.79, 0.412, 1.02, 0.709, 38.8kB, 1.73, 0.708, 27.3ns]
    - [4kB, 1.38, 1.15, 0.621, 0.592, 0.973, 8.17ns, 40.6ns, 0.0998, 0.0609, 1.61, 1.13, 1.34us, 2.84us, 39.1us, 1.91ms, 2.44ms, 25.5us, 1.96, 0.927, 1.22, 0.829, 47.5kB, 1.11, 0.298, 15.1ns]
    - [7.74kB, 1.76, 1.15, 0.443, 0.559, 0.588, 12.7ns, 133ns, 0.169, 0.0413, 1.43, 1.2, 1.6us, 1.68us, 23.4us, 233us, 6.19ms, 333us, 1.95, 0.465, 1.44, 0.76, 40.1kB, 1.37, 0.215, 20.1ns]
    - [19.3kB, 1.69, 1.18, 0.833, 0.739, 6.58, 28.6ns, 296ns, 0.102, 0.0409, 1.51, 1.17, 930ns, 188ns, 33.7us, 462us, 5.2ms, 210us, 2.11, 0.402, 1.2, 0.629, 48.3kB, 1.3, 0.698, 13.9ns]
    - [62.6kB, 1.54, 1.19, 0.508, 0.544, 1.39, 22.8ns, 99.6ns, 0.382, 0.0488, 1.37, 1.13, 285ns, 141ns, 15.6us, 539us, 515us, 6.98us, 1.9, 0.874, 1.38, 1.15, 35.9kB, 1.09, 0.995, 22.4ns]
    - [4kB, 2.17, 1.11, 0.443, 0.625, 2.38, 6.23ns, 208ns, 0.208, 0.0369, 1.51, 1.25, 375ns, 520ns, 18.8us, 153us, 1.31ms, 69us, 1.79, 0.625, 1.46, 0.948, 36.6kB, 1.72, 0.199, 13.7ns]
    - [4kB, 1.62, 1.24, 0.7, 0.687, 4.28, 6.52ns, 75.1ns, 0.184, 0.0323, 1.47, 1.14, 681ns, 1.15us, 9.75us, 118us, 3.27ms, 81.9us, 1.83, 0.465, 1.29, 0.517, 32kB, 1.91, 0.234, 24.7ns]
    - [12kB, 2.08, 1.13, 0.491, 0.686, 1.3, 15.9ns, 182ns, 0.322, 0.0441, 1.57, 1.17, 3.25us, 130ns, 73.8us, 1.01ms, 318us, 121us, 1.98, 0.484, 1.24, 0.732, 34.5kB, 1.73, 0.401, 13.4ns]
    - [4kB, 1.87, 1.16, 0.397, 0.538, 0.927, 10.5ns, 92.1ns, 0.228, 0.0328, 1.48, 1.05, 1.31us, 1.57us, 37.2us, 392us, 1.55ms, 33.2us, 2.13, 0.748, 1.31, 0.844, 33.3kB, 1.57, 0.303, 17.9ns]
    - [4kB, 2.35, 1.14, 0.479, 0.685, 4.75, 15ns, 236ns, 0.423, 0.12, 1.62, 1.23, 687ns, 103ns, 15.7us, 191us, 893us, 29.2us, 1.71, 1.17, 1.29, 0.916, 34.3kB, 2.04, 0.244, 20.9ns]
    - [4kB, 1.92, 1.17, 0.649, 0.713, 4.43, 13.5ns, 28.1ns, 0.375, 0.0972, 1.62, 1.35, 3.56us, 502ns, 33.4us, 1.5ms, 16.8ms, 37.6us, 2.04, 0.415, 1.09, 0.628, 49.1kB, 1.61, 0.433, 15.4ns]
    - [4kB, 1.65, 1.17, 0.396, 0.479, 0.548, 18.2ns, 67.4ns, 0.0836, 0.0348, 1.66, 1.09, 579ns, 1.06us, 4.6us, 83.6us, 4.42ms, 16us, 1.93, 0.658, 1.33, 0.805, 28.9kB, 1.49, 0.608, 12.9ns]
    - [33.1kB, 1.27, 1.27, 0.919, 0.712, 4.17, 19.3ns, 165ns, 0.186, 0.0332, 1.51, 1.11, 776ns, 6.96us, 94.5us, 281us, 2.83ms, 58.7us, 1.87, 0.611, 1.1, 0.764, 47.1kB, 0.74, 0.395, 12ns]
    - [4kB, 1.5, 1.21, 0.557, 0.602, 0.823, 9.47ns, 85.5ns, 0.192, 0.0304, 1.48, 1.12, 420ns, 439ns, 7.14us, 626us, 1.09ms, 50.2us, 1.74, 0.562, 1.15, 0.558, 54kB, 1.65, 0.464, 16.2ns]
    - [5.11kB, 1.79, 1.27, 0.523, 0.646, 1.8, 10.8ns, 124ns, 0.228, 0.0333, 1.54, 1.52, 1.81us, 1.11us, 12.2us, 2.65ms, 7.49ms, 22.2us, 1.99, 0.417, 1.53, 0.769, 28kB, 1.06, 0.414, 13.2ns]
    - [142kB, 1.83, 1.19, 0.512, 0.64, 1.13, 4.99ns, 105ns, 0.507, 0.0546, 1.55, 1.06, 476ns, 3.93us, 84.9us, 1.22ms, 2.11ms, 19us, 2.05, 0.506, 1.32, 0.594, 33.2kB, 1.04, 0.279, 29.9ns]
    - [4kB, 2.01, 1.09, 0.525, 0.653, 1.53, 7.76ns, 60.3ns, 0.414, 0.0403, 1.4, 1.07, 575ns, 101ns, 23.2us, 331us, 702us, 155us, 1.88, 0.653, 1.2, 0.853, 40.4kB, 1.56, 0.801, 18.6ns]
    - [519kB, 1.72, 1.23, 0.642, 0.703, 3.83, 16.4ns, 50.9ns, 0.535, 0.0448, 1.46, 1.16, 444ns, 1.54us, 47us, 47.6us, 3.8ms, 98.6us, 2, 0.72, 1.24, 0.781, 54.5kB, 1.03, 0.387, 12.5ns]
    - [4kB, 1.45, 1.21, 0.683, 0.643, 4.07, 8.75ns, 121ns, 0.229, 0.0337, 1.46, 1.12, 7.46us, 826ns, 57.6us, 854us, 9.31ms, 43.1us, 1.62, 0.803, 1.64, 0.72, 34.7kB, 1.77, 0.479, 13.8ns]
    - [4kB, 1.96, 1.21, 0.567, 0.681, 2.7, 11.7ns, 143ns, 0.532, 0.0391, 1.49, 1.12, 214ns, 1.18us, 23.6us, 4.47ms, 1.81ms, 10.2us, 2.2, 0.585, 1.16, 0.625, 40kB, 1.52, 0.372, 35.5ns]
