# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "50d7095d250f3d55"
  rows: 6
  misfit: 7.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37950.72, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 65354.52, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 37949.74, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 65352.13, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 34568.82, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 56301.68, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4kB, 1.19, 1.72, 0.376, 0.701, 1.52, 0.151ns, 10.7ns, 82ns, 0.345, 0.464, 26.6ns, 1.54, 1.12, 2.73us, 3.94us, 169ns, 16.7us, 332us, 2.64ms, 40us, 1.54, 1.35, 1.33, 1, 65.8kB, 0.943, 0.963, 1]
    - [4kB, 1.14, 1.77, 0.36, 0.647, 1.62, 0.094ns, 6.74ns, 88.5ns, 0.459, 0.658, 17.1ns, 1.64, 1.07, 2.54us, 5.73us, 3.06us, 6.91us, 72.7us, 510us, 6.98us, 1.5, 3.33, 1.24, 2.49, 88.7kB, 1.03, 0.552, 1]
    - [4kB, 1.07, 1.66, 0.437, 0.715, 1.72, 0.152ns, 5.23ns, 40.4ns, 0.417, 0.591, 27.5ns, 1.58, 1.21, 2.96us, 10us, 170ns, 12.2us, 495us, 12.3ms, 25.5us, 1.7, 4.93, 1.42, 3.2, 77.5kB, 0.751, 1.23, 1]
    - [21.4kB, 1.2, 1.67, 0.331, 0.691, 0.962, 0.162ns, 12.6ns, 48.4ns, 0.395, 0.308, 35.7ns, 1.6, 1.28, 2.84us, 2.62us, 709ns, 69.3us, 375us, 1.54ms, 121us, 1.62, 2.28, 1.54, 0.589, 87.8kB, 0.766, 1.06, 1]
    - [81kB, 1.17, 1.72, 0.491, 0.755, 2.65, 0.195ns, 24.2ns, 31.4ns, 0.261, 0.458, 30.4ns, 1.56, 1.09, 2.77us, 3.15us, 414ns, 41.7us, 3.07ms, 312us, 19us, 1.39, 4.09, 1.15, 0.833, 65.9kB, 1.01, 1.16, 1]
    - [386kB, 1.13, 1.74, 0.367, 0.667, 1.6, 0.157ns, 9.47ns, 138ns, 0.432, 0.155, 27.9ns, 1.4, 1.07, 2.62us, 4.85us, 100ns, 3.98us, 225us, 7.65ms, 98.6us, 1.85, 1.22, 1.1, 1.13, 79.6kB, 0.776, 1.36, 1]
    - [4kB, 1.33, 1.6, 0.319, 0.698, 1.37, 0.149ns, 18.4ns, 72.5ns, 0.156, 0.401, 39.5ns, 1.42, 1.14, 2.62us, 1.38us, 107ns, 21.7us, 51.8us, 3.83ms, 155us, 1.82, 0.895, 1.66, 0.453, 52.6kB, 0.901, 1.19, 1]
    - [4kB, 1.15, 1.81, 0.431, 0.695, 2.01, 0.111ns, 8.85ns, 43.6ns, 0.178, 0.452, 25.1ns, 1.54, 1.17, 2.48us, 1.25us, 196ns, 26.6us, 97.3us, 1.09ms, 50.2us, 1.27, 0.423, 1.72, 1.23, 82.8kB, 1.2, 0.7, 1]
    - [40.5kB, 1.29, 1.64, 0.34, 0.741, 1.11, 0.21ns, 17.2ns, 96.8ns, 0.358, 0.539, 34.6ns, 1.66, 1.06, 2.95us, 5.62us, 100ns, 35.7us, 635us, 1.31ms, 33.2us, 1.53, 0.552, 1.33, 0.897, 50.7kB, 0.922, 1.17, 1]
    - [4kB, 1.23, 1.7, 0.303, 0.673, 1.12, 0.158ns, 9.78ns, 82ns, 0.13, 0.349, 18.6ns, 1.58, 1.21, 2.96us, 3.15us, 116ns, 14.6us, 4.91ms, 6.29ms, 43.1us, 1.6, 0.799, 1.51, 1.35, 65.9kB, 1, 1.14, 1]
    - [4kB, 1.4, 1.66, 0.321, 0.697, 1.48, 0.159ns, 22.4ns, 142ns, 0.697, 0.713, 41.9ns, 1.52, 1.06, 2.33us, 1.18us, 101ns, 12.5us, 26.8us, 17ms, 81.9us, 1.73, 0.99, 1.5, 0.65, 59.7kB, 1.02, 1.01, 1]
    - [4kB, 1.24, 1.7, 0.403, 0.722, 1.77, 0.154ns, 5.31ns, 105ns, 0.591, 0.766, 44.4ns, 1.68, 1.09, 2.66us, 7.68us, 5.84us, 21.7us, 1.5ms, 694us, 13.1us, 1.48, 5.56, 1.28, 1.48, 58.1kB, 0.865, 0.617, 1]
    - [4kB, 1.16, 1.7, 0.312, 0.638, 0.95, 0.134ns, 7.58ns, 21.8ns, 0.3, 0.899, 20.2ns, 1.49, 1.13, 2.19us, 893ns, 384ns, 7.52us, 295us, 3.31ms, 58.7us, 1.68, 0.476, 1.31, 1.64, 48.4kB, 0.938, 1.01, 1]
    - [173kB, 1.03, 1.84, 0.547, 0.735, 2.94, 0.158ns, 13.5ns, 58.6ns, 0.2, 0.47, 20.6ns, 1.56, 1.61, 3.32us, 2.48us, 175ns, 17.9us, 128us, 4.48ms, 10.2us, 1.42, 2.78, 1.18, 1.84, 47.9kB, 1.01, 1.24, 1]
    - [4kB, 1.11, 1.75, 0.388, 0.716, 1.38, 0.168ns, 8.58ns, 70.5ns, 0.0679, 0.365, 23ns, 1.45, 1.09, 2.35us, 4.85us, 104ns, 18.2us, 37.3us, 1.81ms, 16us, 1.33, 5.9, 1.27, 0.525, 70.7kB, 1.09, 0.976, 1]
    - [11.4kB, 1.21, 1.84, 0.343, 0.7, 1.28, 0.158ns, 13.6ns, 62.1ns, 0.229, 0.56, 49.5ns, 1.62, 1.15, 2.54us, 10.9us, 911ns, 10.9us, 841us, 888us, 210us, 1.58, 0.401, 1.29, 0.965, 46.6kB, 0.954, 0.551, 1]
    - [917kB, 1.22, 1.73, 0.352, 0.715, 1.14, 0.144ns, 11.4ns, 193ns, 0.528, 0.522, 19.4ns, 1.48, 1.35, 3.22us, 7.82us, 143ns, 9.49us, 2.1ms, 2.12ms, 69us, 1.35, 0.706, 1.35, 0.771, 94.3kB, 1.09, 0.877, 1]
    - [6.44kB, 1.28, 1.57, 0.365, 0.709, 1.14, 0.132ns, 7.77ns, 106ns, 0.377, 0.293, 20.9ns, 1.51, 1.03, 2.58us, 2.43us, 101ns, 46.9us, 170us, 2.83ms, 29.2us, 1.66, 1.52, 1.15, 1.04, 70.2kB, 0.931, 1.22, 1]
    - [1.8MB, 1.19, 1.79, 0.404, 0.726, 2.08, 0.182ns, 6.74ns, 264ns, 0.32, 0.311, 30.2ns, 1.46, 1.23, 2.94us, 651ns, 242ns, 35.2us, 1.1ms, 5.25ms, 37.6us, 1.53, 6, 1.17, 0.364, 41.6kB, 1.09, 0.864, 1]
    - [4kB, 1.09, 1.76, 0.442, 0.704, 2.77, 0.147ns, 10.5ns, 105ns, 0.1, 0.273, 21.8ns, 1.74, 1.08, 3.06us, 6.54us, 1.53us, 16.4us, 20.8us, 9.48ms, 333us, 1.46, 0.629, 1.42, 2.1, 65.3kB, 0.83, 1.07, 1]
    - [4kB, 1.25, 1.76, 0.36, 0.691, 1.2, 0.127ns, 15.6ns, 151ns, 0.488, 0.561, 24.7ns, 1.35, 1.11, 2.72us, 11.7us, 126ns, 5.84us, 8.41ms, 2.47ms, 22.2us, 1.44, 1.79, 1.34, 0.711, 99kB, 0.969, 0.579, 1]
