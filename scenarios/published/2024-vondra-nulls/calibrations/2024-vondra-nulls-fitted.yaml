# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "65029f901a53f285"
  rows: 40
  misfit: 18.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37944.35, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 32, simulated: 1065435, observed: 1209959, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 160, simulated: 2784045, observed: 2895412, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 70544.13, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 16, simulated: 965031.1, observed: 1048526, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 96, simulated: 3394809, observed: 3353859, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 29188.26, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 8, simulated: 220391.8, observed: 235505, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 64, simulated: 1524349, observed: 1615114, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 224, simulated: 3054275, observed: 2590506, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 36139.39, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 32, simulated: 1037123, observed: 995813, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 160, simulated: 2883837, observed: 2541581, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 29408.09, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 16, simulated: 443046.1, observed: 451490, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 96, simulated: 1962449, observed: 1799540, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 36380.41, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 8, simulated: 274389.3, observed: 220281, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 64, simulated: 1831800, observed: 1413216, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 224, simulated: 3677508, observed: 1765529, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 37489.32, observed: 39751, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.988008, observed: 1.068776, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 32, simulated: 1055280, observed: 1231089, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 32, simulated: 0.9904686, observed: 1.017463, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 160, simulated: 2759074, observed: 2873372, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 160, simulated: 0.9910307, observed: 0.992388, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 69349.56, observed: 65639, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9830664, observed: 0.9683411, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 16, simulated: 951348.7, observed: 1008112, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 16, simulated: 0.9858217, observed: 0.9614564, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 96, simulated: 3363392, observed: 3343267, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 96, simulated: 0.9907454, observed: 0.9968418, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 28992.65, observed: 30661, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9932981, observed: 1.025932, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 8, simulated: 218503.7, observed: 236825, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 8, simulated: 0.9914329, observed: 1.005605, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 64, simulated: 1490512, observed: 1636903, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 64, simulated: 0.9778023, observed: 1.013491, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 224, simulated: 3033845, observed: 2558724, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 224, simulated: 0.9933108, observed: 0.9877314, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 35761.02, observed: 32334, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9895304, observed: 1.00491, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 32, simulated: 1026989, observed: 1012367, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 32, simulated: 0.9902291, observed: 1.016624, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 160, simulated: 2867416, observed: 2504523, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 160, simulated: 0.9943056, observed: 0.9854193, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 29108.03, observed: 29453, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9897967, observed: 1.001088, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 16, simulated: 439282.2, observed: 461181, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 16, simulated: 0.9915047, observed: 1.021464, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 96, simulated: 1934349, observed: 1773243, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 96, simulated: 0.9856811, observed: 0.9853868, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 35996.73, observed: 28705, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9894536, observed: 1.003566, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 8, simulated: 271982.6, observed: 221161, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 8, simulated: 0.9912289, observed: 1.003995, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 64, simulated: 1836454, observed: 1462077, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 64, simulated: 1.002541, observed: 1.034574, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 224, simulated: 3652328, observed: 2077442, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 224, simulated: 0.993153, observed: 1.176668, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1, 224]
    idle: [0]
    client_location: [local]
    indexes: [1]
    partitions: [0, 1000]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 72.1ns, 0.322, 26.3ns, 1.57, 1.14, 2.34us, 935ns, 100ns, 9.67us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 71kB, 1.08, 0.552, 0.934]
    - [4kB, 1.06, 1.62, 0.581, 0.707, 1.89, 0.0731ns, 5.77ns, 76.6ns, 0.39, 38.4ns, 1.42, 1.25, 2.18us, 1.02us, 100ns, 14.7us, 122us, 1.22ms, 10.2us, 1.48, 0.787, 1.34, 0.711, 105kB, 1.29, 0.435, 0.885]
    - [4kB, 1.01, 1.51, 0.676, 0.755, 1.81, 0.0956ns, 4.58ns, 31.7ns, 0.423, 36.5ns, 1.58, 1.28, 2.73us, 2.62us, 100ns, 10.5us, 270us, 3.35ms, 210us, 1.66, 3.09, 1.37, 1.35, 139kB, 1.06, 0.423, 0.987]
    - [18kB, 1.12, 1.53, 0.515, 0.736, 0.909, 0.109ns, 10.6ns, 39.4ns, 0.42, 19ns, 1.61, 1.24, 2.59us, 993ns, 100ns, 11.3us, 3.79ms, 2.92ms, 25.5us, 1.81, 1.81, 1.27, 2.1, 58.8kB, 1.07, 0.574, 0.936]
    - [46.7kB, 1.08, 1.58, 0.798, 0.795, 5.36, 0.115ns, 20.6ns, 26.1ns, 0.226, 25ns, 1.6, 1.15, 2.19us, 1.28us, 100ns, 11.1us, 2.3ms, 8.85ms, 6.98us, 1.63, 0.648, 1.34, 0.525, 71.5kB, 1.06, 0.491, 0.992]
    - [153kB, 1.05, 1.59, 0.574, 0.718, 1.67, 0.108ns, 8.11ns, 120ns, 0.433, 16.8ns, 1.58, 1.08, 2.06us, 813ns, 100ns, 8.14us, 51.5us, 2.24ms, 121us, 1.79, 5.95, 1.26, 0.364, 72kB, 1.1, 0.585, 0.913]
    - [4kB, 1.21, 1.5, 0.508, 0.743, 1.8, 0.105ns, 15.3ns, 64.8ns, 0.123, 23.2ns, 1.63, 1.08, 2.21us, 446ns, 100ns, 7.8us, 790us, 1.01ms, 58.7us, 1.83, 5.45, 1.21, 2.49, 48.4kB, 1.01, 0.809, 0.957]
    - [4kB, 1.07, 1.66, 0.696, 0.749, 3.08, 0.0774ns, 6.86ns, 36.8ns, 0.159, 24.3ns, 1.57, 1.14, 2.42us, 534ns, 100ns, 10.7us, 923us, 1.45ms, 19us, 1.74, 0.406, 1.08, 3.2, 63.2kB, 1.15, 0.557, 0.861]
    - [28.4kB, 1.18, 1.52, 0.556, 0.778, 1.69, 0.126ns, 13.9ns, 90.6ns, 0.357, 31.6ns, 1.6, 1.3, 2.12us, 2.14us, 100ns, 6us, 1.34ms, 3.85ms, 22.2us, 1.72, 1.51, 1.15, 1.13, 73.3kB, 1.02, 0.496, 0.973]
    - [4kB, 1.14, 1.56, 0.474, 0.721, 1.09, 0.11ns, 8.1ns, 68.2ns, 0.16, 20.9ns, 1.45, 1.16, 2.29us, 2.36us, 100ns, 8.52us, 376us, 11.3ms, 98.6us, 1.7, 2.55, 1.21, 1.84, 77.5kB, 1.15, 0.737, 0.877]
    - [4kB, 1.25, 1.54, 0.528, 0.746, 2.41, 0.112ns, 18ns, 139ns, 0.525, 40.3ns, 1.64, 1.13, 2.03us, 312ns, 100ns, 7.07us, 327us, 603us, 333us, 1.84, 4.61, 1.24, 1.64, 52.7kB, 1.09, 0.639, 0.857]
    - [5.13kB, 1.14, 1.57, 0.669, 0.77, 3.14, 0.101ns, 4.13ns, 100ns, 0.487, 46.2ns, 1.68, 1.37, 2.48us, 762ns, 100ns, 13.2us, 437us, 6.05ms, 13.1us, 1.6, 0.72, 1.38, 0.897, 87.3kB, 1.07, 0.332, 0.958]
    - [4kB, 1.09, 1.56, 0.481, 0.691, 0.747, 0.102ns, 6.49ns, 15.9ns, 0.366, 52.8ns, 1.47, 1.12, 2.22us, 312ns, 100ns, 12.5us, 156us, 2.58ms, 50.2us, 1.78, 2.18, 1.14, 0.833, 75.9kB, 0.993, 0.741, 1.01]
    - [80kB, 0.979, 1.68, 0.856, 0.781, 5.34, 0.0983ns, 11.5ns, 49ns, 0.192, 26.9ns, 1.53, 1.09, 2.47us, 5.42us, 100ns, 13.1us, 674us, 1.69ms, 69us, 1.48, 0.943, 1.3, 0.65, 83.1kB, 0.98, 0.893, 1.13]
    - [4kB, 1.04, 1.61, 0.616, 0.758, 1.61, 0.103ns, 7.18ns, 57.9ns, 0.108, 22.2ns, 1.54, 1.1, 2.1us, 477ns, 100ns, 9.55us, 587us, 808us, 29.2us, 1.6, 0.449, 1.45, 0.771, 61.9kB, 1.12, 0.49, 0.948]
    - [337kB, 1.12, 1.59, 0.577, 0.759, 1.58, 0.0943ns, 9.09ns, 192ns, 0.482, 29.8ns, 1.46, 1.14, 2.76us, 2.89us, 100ns, 8.22us, 190us, 7.22ms, 33.2us, 1.74, 0.513, 1.17, 1.23, 64.4kB, 1.2, 0.611, 0.837]
    - [7.7kB, 1.18, 1.46, 0.581, 0.753, 1.44, 0.094ns, 6.08ns, 105ns, 0.319, 18.4ns, 1.49, 1.13, 2us, 770ns, 100ns, 7.75us, 1.7ms, 1.96ms, 43.1us, 1.72, 3.86, 1.3, 0.453, 63.7kB, 1.09, 0.631, 0.939]
    - [1006kB, 1.11, 1.64, 0.637, 0.769, 3.31, 0.113ns, 5.56ns, 262ns, 0.269, 20.5ns, 1.59, 1.08, 2.29us, 1.01us, 100ns, 10.4us, 1.1ms, 5.16ms, 81.9us, 1.69, 1.28, 1.54, 0.589, 36.6kB, 0.971, 1.03, 1.05]
    - [4kB, 1.03, 1.61, 0.693, 0.752, 4.09, 0.0964ns, 9.08ns, 90.4ns, 0.0959, 19.8ns, 1.56, 1.34, 2.09us, 6.4us, 100ns, 14.3us, 511us, 373us, 155us, 1.85, 0.867, 1.17, 1.48, 117kB, 0.987, 0.558, 0.966]
    - [4kB, 1.14, 1.63, 0.614, 0.746, 1.94, 0.0887ns, 11.8ns, 152ns, 0.449, 27.5ns, 1.55, 1.08, 2.6us, 531ns, 100ns, 7.67us, 87.8us, 15.9ms, 37.6us, 1.64, 0.581, 1.26, 1.04, 55.8kB, 1.21, 0.369, 0.831]
