# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 3
  evidence: "50d7095d250f3d55"
  rows: 6
  misfit: 9.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37375.5, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 68048.16, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 37374.64, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 68045.52, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 35533.05, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 63089.67, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, plan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor]
  ensemble:  # the best set first
    - [4kB, 1.2, 1.18, 0.528, 0.719, 0.52, 12.3ns, 79.2ns, 0.309, 0.242, 26.5ns, 1.57, 1.11, 2.42us, 308ns, 6.79us, 498us, 2.63ms, 40us, 1.72, 1.23, 1.26, 0.625, 57kB, 0.942, 0.463]
    - [4kB, 1.14, 1.21, 0.526, 0.654, 0.625, 4.5ns, 40.9ns, 0.394, 0.397, 41ns, 1.37, 1.2, 1.57us, 109ns, 7.72us, 2.64ms, 703us, 19us, 1.35, 0.479, 1.15, 0.702, 39.1kB, 1.34, 0.257]
    - [4kB, 1.06, 1.14, 0.625, 0.729, 0.567, 9.34ns, 28.9ns, 0.148, 0.386, 42.6ns, 1.58, 1.13, 8.34us, 736ns, 14.9us, 459us, 1.55ms, 50.2us, 2.17, 0.891, 1.41, 0.696, 74.2kB, 0.827, 0.425]
    - [6.97kB, 1.21, 1.14, 0.472, 0.71, 0.311, 12.3ns, 103ns, 0.199, 0.365, 19.7ns, 1.65, 1.15, 7.72us, 612ns, 4.4us, 1.21ms, 16.7ms, 43.1us, 1.61, 2.74, 1.31, 0.631, 113kB, 0.904, 0.473]
    - [17.7kB, 1.18, 1.18, 0.66, 0.757, 0.874, 30.7ns, 265ns, 0.0779, 0.155, 27.6ns, 1.6, 1.11, 1.02us, 297ns, 11.4us, 1.01ms, 12.1ms, 155us, 1.32, 0.779, 1.13, 0.71, 27.9kB, 1.24, 0.259]
    - [58.7kB, 1.12, 1.19, 0.532, 0.687, 0.58, 22.3ns, 76.6ns, 0.438, 0.435, 16.9ns, 1.59, 1.03, 862ns, 228ns, 7.05us, 82.8us, 318us, 33.2us, 1.99, 2.44, 1.66, 0.624, 17.5kB, 0.803, 0.645]
    - [4kB, 1.39, 1.1, 0.429, 0.712, 0.433, 7.53ns, 170ns, 0.199, 0.0649, 20.7ns, 1.67, 1.04, 2.68us, 159ns, 7.49us, 231us, 4.42ms, 16us, 1.79, 3.21, 1.55, 0.566, 135kB, 0.807, 0.626]
    - [4kB, 1.15, 1.24, 0.606, 0.717, 0.726, 8.03ns, 57.4ns, 0.193, 0.0974, 29.4ns, 1.55, 1.1, 3.34us, 122ns, 4.46us, 626us, 5.19ms, 22.2us, 1.44, 1.48, 1.02, 0.521, 165kB, 1.11, 0.462]
    - [10.9kB, 1.34, 1.13, 0.461, 0.742, 0.333, 16.2ns, 147ns, 0.29, 0.246, 26.8ns, 1.63, 1.25, 849ns, 670ns, 7.65us, 47.4us, 7.48ms, 58.7us, 1.74, 1.01, 1.27, 0.503, 64.5kB, 0.985, 0.225]
    - [4kB, 1.25, 1.16, 0.431, 0.691, 0.379, 10.7ns, 69.8ns, 0.304, 0.075, 20.7ns, 1.42, 1.13, 5.39us, 1.19us, 6.43us, 277us, 2.11ms, 210us, 1.99, 1.3, 1.41, 0.575, 102kB, 0.797, 0.445]
    - [4kB, 1.47, 1.14, 0.427, 0.711, 0.477, 16.4ns, 204ns, 0.379, 0.667, 29.4ns, 1.69, 1.1, 515ns, 101ns, 6.26us, 152us, 1.81ms, 10.2us, 2.28, 2.14, 1.47, 0.575, 86.6kB, 0.644, 0.747]
    - [4kB, 1.27, 1.17, 0.548, 0.733, 0.595, 15.4ns, 21.1ns, 0.362, 0.566, 40ns, 1.71, 1.3, 1.86us, 136ns, 9.96us, 4.48ms, 2.44ms, 98.6us, 1.44, 0.655, 1.12, 0.726, 48.9kB, 1.18, 0.266]
    - [4kB, 1.17, 1.16, 0.455, 0.629, 0.327, 16.6ns, 50.2ns, 0.11, 0.309, 56.5ns, 1.47, 1.08, 3.12us, 100ns, 3.45us, 850us, 892us, 37.6us, 1.76, 1.67, 1.37, 0.514, 49kB, 0.967, 0.526]
    - [30.5kB, 1.01, 1.27, 0.775, 0.747, 1.05, 21.4ns, 132ns, 0.216, 0.145, 34.3ns, 1.49, 1.09, 11.7us, 4.59us, 7.43us, 539us, 3.79ms, 25.5us, 2, 0.594, 1.26, 0.739, 34.5kB, 0.693, 0.221]
    - [4kB, 1.1, 1.2, 0.562, 0.73, 0.458, 10ns, 62.6ns, 0.282, 0.0429, 26.1ns, 1.53, 1.05, 1.55us, 102ns, 6.21us, 190us, 3.27ms, 13.1us, 1.55, 0.727, 1.11, 0.84, 43.8kB, 0.981, 0.561]
    - [4.58kB, 1.22, 1.28, 0.495, 0.72, 0.467, 11.2ns, 98.3ns, 0.258, 0.143, 35.2ns, 1.74, 1.18, 6.68us, 109ns, 6.95us, 1.5ms, 1.31ms, 69us, 1.38, 4.06, 1.23, 0.488, 50.8kB, 1.14, 0.397]
    - [135kB, 1.24, 1.19, 0.494, 0.727, 0.361, 5.7ns, 80.3ns, 0.543, 0.492, 26.9ns, 1.45, 1.06, 10.1us, 2.47us, 5.54us, 394us, 1.1ms, 121us, 1.71, 1.8, 1.09, 0.57, 69.9kB, 0.811, 0.277]
    - [4kB, 1.31, 1.09, 0.489, 0.72, 0.338, 8.76ns, 45ns, 0.393, 0.301, 17.7ns, 1.5, 1.09, 341ns, 354ns, 4.81us, 117us, 9.29ms, 29.2us, 1.73, 0.946, 1.42, 0.574, 25.6kB, 0.947, 0.412]
    - [509kB, 1.2, 1.23, 0.566, 0.737, 0.733, 18.1ns, 38ns, 0.571, 0.2, 19.1ns, 1.61, 1.06, 4.83us, 836ns, 4.28us, 728us, 6.17ms, 81.9us, 1.92, 1.21, 1.3, 0.929, 31.8kB, 0.704, 0.571]
    - [4kB, 1.08, 1.21, 0.633, 0.724, 1.06, 10.9ns, 94.5ns, 0.322, 0.0486, 20.5ns, 1.51, 1.41, 2.5us, 781ns, 17.1us, 1.91ms, 2.83ms, 6.98us, 2.25, 5.16, 1.26, 0.563, 79.9kB, 0.792, 0.296]
    - [4kB, 1.29, 1.21, 0.5, 0.712, 0.413, 12.4ns, 114ns, 0.504, 0.46, 25.5ns, 1.54, 1.01, 2.33us, 415ns, 5.89us, 335us, 516us, 333us, 1.56, 0.852, 1.1, 0.669, 56.5kB, 0.991, 0.549]
