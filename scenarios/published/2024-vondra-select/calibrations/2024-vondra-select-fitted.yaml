# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 3
  evidence: "50d7095d250f3d55"
  rows: 20
  misfit: 9.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 39177.34, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1100803, observed: 1265583, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 2905596, observed: 2929376, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 71136.21, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 961676.5, observed: 1105525, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 3262165, observed: 3357596, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 39176.39, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 286839.7, observed: 295527.6, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 1828829, observed: 2108966, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 3477892, observed: 3268373, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 71132.26, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1827555, observed: 2060952, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 3706023, observed: 3651306, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 37470.47, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 524700, observed: 497654.1, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 2092149, observed: 2073277, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 65732.69, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 442445.2, observed: 403299.5, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 2452167, observed: 2513273, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 2470327, observed: 2522716, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1, 224]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.18, 1.23, 0.55, 0.722, 0.568, 11.5ns, 70.5ns, 0.284, 0.244, 25.4ns, 1.59, 1.14, 617ns, 101ns, 11us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 68.7kB, 0.938, 0.367, 0.995]
    - [4kB, 1.14, 1.26, 0.549, 0.688, 0.624, 4.15ns, 34.4ns, 0.36, 0.398, 38.8ns, 1.45, 1.18, 554ns, 100ns, 12.1us, 2.6ms, 703us, 19us, 1.49, 0.491, 1.19, 0.67, 62.4kB, 1.24, 0.318, 0.873]
    - [4kB, 1.08, 1.18, 0.618, 0.735, 0.544, 8.66ns, 23.8ns, 0.128, 0.375, 39.8ns, 1.6, 1.15, 3.04us, 100ns, 15.3us, 411us, 1.55ms, 50.2us, 1.97, 0.938, 1.45, 0.662, 104kB, 1.12, 0.383, 0.748]
    - [12kB, 1.2, 1.2, 0.488, 0.717, 0.35, 11.8ns, 95.5ns, 0.152, 0.357, 19ns, 1.64, 1.14, 1.24us, 100ns, 8.87us, 1.15ms, 16.7ms, 43.1us, 1.7, 3.07, 1.37, 0.601, 107kB, 0.822, 0.454, 1.1]
    - [36.7kB, 1.19, 1.23, 0.646, 0.754, 0.857, 28.8ns, 261ns, 0.0828, 0.155, 25.8ns, 1.57, 1.11, 353ns, 101ns, 11.3us, 951us, 12ms, 155us, 1.52, 0.825, 1.19, 0.685, 38.9kB, 0.956, 0.364, 1.06]
    - [149kB, 1.12, 1.24, 0.551, 0.706, 0.573, 21.2ns, 67.2ns, 0.412, 0.427, 16.4ns, 1.61, 1.06, 416ns, 100ns, 10.6us, 70us, 319us, 33.2us, 1.79, 2.71, 1.7, 0.582, 28.4kB, 0.957, 0.562, 0.923]
    - [4kB, 1.3, 1.16, 0.458, 0.713, 0.436, 6.66ns, 157ns, 0.241, 0.0736, 20.7ns, 1.66, 1.08, 442ns, 100ns, 8.29us, 201us, 4.41ms, 16us, 1.75, 3.61, 1.61, 0.537, 112kB, 0.808, 0.525, 1.17]
    - [4kB, 1.15, 1.29, 0.614, 0.721, 0.787, 7.34ns, 50.4ns, 0.158, 0.0969, 27.2ns, 1.55, 1.12, 843ns, 100ns, 9.32us, 574us, 5.19ms, 22.2us, 1.63, 1.66, 1.04, 0.488, 116kB, 1.07, 0.425, 0.908]
    - [20.5kB, 1.31, 1.18, 0.475, 0.747, 0.367, 15.2ns, 139ns, 0.269, 0.249, 25.2ns, 1.6, 1.15, 226ns, 115ns, 10us, 40.3us, 7.46ms, 58.7us, 1.72, 1.13, 1.32, 0.482, 76.9kB, 0.901, 0.322, 1.04]
    - [4kB, 1.23, 1.21, 0.46, 0.708, 0.396, 10.1ns, 61.1ns, 0.27, 0.077, 20.2ns, 1.49, 1.14, 798ns, 100ns, 9.34us, 243us, 2.11ms, 210us, 1.84, 1.45, 1.44, 0.544, 122kB, 0.961, 0.413, 0.947]
    - [4kB, 1.34, 1.2, 0.457, 0.709, 0.512, 14.8ns, 193ns, 0.413, 0.699, 30.1ns, 1.65, 1.13, 209ns, 100ns, 8.38us, 131us, 1.81ms, 10.2us, 2.04, 2.37, 1.49, 0.547, 81.4kB, 0.789, 0.577, 1.08]
    - [4kB, 1.24, 1.22, 0.554, 0.732, 0.625, 14.1ns, 17ns, 0.361, 0.572, 38.6ns, 1.65, 1.19, 408ns, 100ns, 12.1us, 4.51ms, 2.44ms, 98.6us, 1.62, 0.685, 1.17, 0.705, 61.6kB, 1.05, 0.307, 0.935]
    - [4kB, 1.15, 1.21, 0.489, 0.665, 0.365, 15.9ns, 43.4ns, 0.0792, 0.301, 56.1ns, 1.54, 1.11, 743ns, 100ns, 9.22us, 793us, 894us, 37.6us, 1.7, 1.84, 1.4, 0.48, 54kB, 1.07, 0.444, 0.947]
    - [70.5kB, 1.03, 1.32, 0.761, 0.75, 1.11, 19.9ns, 123ns, 0.178, 0.132, 31.4ns, 1.5, 1.12, 8.11us, 159ns, 12.6us, 490us, 3.79ms, 25.5us, 1.74, 0.61, 1.27, 0.696, 54.1kB, 1.04, 0.276, 0.907]
    - [4kB, 1.11, 1.25, 0.58, 0.739, 0.525, 9.47ns, 55.3ns, 0.218, 0.0413, 24ns, 1.57, 1.08, 562ns, 100ns, 11.9us, 164us, 3.27ms, 13.1us, 1.61, 0.759, 1.13, 0.804, 48.9kB, 0.872, 0.529, 1.13]
    - [7.26kB, 1.2, 1.36, 0.521, 0.724, 0.589, 10.7ns, 91.1ns, 0.2, 0.137, 33.1ns, 1.7, 1.14, 951ns, 100ns, 12.9us, 1.44ms, 1.31ms, 69us, 1.62, 4.46, 1.28, 0.456, 49.1kB, 1.02, 0.347, 0.997]
    - [370kB, 1.22, 1.24, 0.509, 0.732, 0.437, 5.35ns, 73.2ns, 0.484, 0.485, 24.6ns, 1.48, 1.11, 1.62us, 105ns, 10.4us, 349us, 1.1ms, 121us, 1.75, 2.04, 1.12, 0.535, 75.6kB, 0.884, 0.463, 1.01]
    - [4.45kB, 1.27, 1.14, 0.502, 0.722, 0.358, 8.03ns, 38.8ns, 0.371, 0.308, 17.3ns, 1.51, 1.12, 206ns, 100ns, 8.37us, 99.7us, 9.28ms, 29.2us, 1.75, 0.997, 1.47, 0.547, 34.1kB, 0.907, 0.435, 1.05]
    - [1.17MB, 1.18, 1.28, 0.578, 0.738, 0.782, 16.8ns, 31.6ns, 0.572, 0.201, 18.5ns, 1.6, 1.07, 897ns, 100ns, 7.72us, 673us, 6.16ms, 81.9us, 1.79, 1.33, 1.32, 0.894, 42.6kB, 0.698, 0.537, 1.32]
    - [4kB, 1.11, 1.26, 0.62, 0.728, 0.907, 9.96ns, 83ns, 0.346, 0.0498, 19.7ns, 1.54, 1.21, 683ns, 112ns, 13.1us, 1.85ms, 2.82ms, 6.98us, 1.94, 5.46, 1.28, 0.537, 130kB, 1.01, 0.345, 0.816]
    - [4kB, 1.25, 1.27, 0.522, 0.714, 0.514, 11.6ns, 107ns, 0.445, 0.458, 23.9ns, 1.53, 1.05, 510ns, 100ns, 11.8us, 295us, 517us, 333us, 1.7, 0.893, 1.14, 0.628, 45kB, 0.936, 0.545, 0.984]
