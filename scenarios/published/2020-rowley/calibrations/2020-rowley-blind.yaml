# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 3
  on: pg13
  evidence: "740217a4d414321b"
  rows: 15
  misfit: 3.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 48366.8, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1595204, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2148243, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3322193, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3243296, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 3087325, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 3029443, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2985467, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2947306, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2898271, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2662399, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2445463, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 2023804, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1746380, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1576257, observed: 1464786, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor]
  ensemble:  # the best set first
    - [4kB, 1.67, 1.18, 0.326, 0.737, 0.694, 13.8ns, 94.6ns, 0.34, 0.106, 26.8ns, 1.57, 1.1, 1.05us, 3.98us, 17us, 502us, 2.63ms, 40us, 1.94, 1.25, 1.27, 0.626, 106kB, 0.827, 0.556]
    - [4kB, 1.44, 1.22, 0.197, 0.397, 0.433, 3.75ns, 44.4ns, 0.358, 0.278, 40ns, 1.43, 1.14, 737ns, 2.51us, 23.8us, 2.65ms, 702us, 19us, 1.71, 0.484, 1.18, 0.699, 108kB, 1.2, 0.519]
    - [4kB, 1.34, 1.14, 0.446, 0.771, 0.788, 9.25ns, 30.5ns, 0.118, 0.21, 37.1ns, 1.65, 1.1, 5.11us, 4.7us, 20.1us, 462us, 1.55ms, 50.2us, 2.14, 0.905, 1.41, 0.699, 110kB, 1.07, 0.281]
    - [7.52kB, 1.69, 1.16, 0.217, 0.77, 0.124, 16.2ns, 133ns, 0.164, 0.16, 18.9ns, 1.66, 1.13, 3.76us, 3.98us, 8.13us, 1.22ms, 16.8ms, 43.1us, 1.88, 2.83, 1.36, 0.642, 98.7kB, 0.571, 0.886]
    - [18.9kB, 1.51, 1.18, 0.718, 0.782, 3.33, 33.8ns, 321ns, 0.0912, 0.0696, 26.2ns, 1.56, 1.12, 506ns, 3.97us, 14.8us, 1.02ms, 12.1ms, 155us, 1.66, 0.783, 1.17, 0.713, 119kB, 0.766, 0.505]
    - [62.3kB, 1.51, 1.19, 0.306, 0.552, 0.583, 25.2ns, 91.5ns, 0.468, 0.217, 16.6ns, 1.65, 1.01, 456ns, 3.95us, 19.3us, 83.8us, 318us, 33.2us, 2.07, 2.45, 1.66, 0.622, 81.3kB, 0.935, 0.649]
    - [4kB, 2.29, 1.12, 0.12, 0.718, 0.74, 8.54ns, 211ns, 0.267, 0.0423, 23.5ns, 1.61, 1.05, 881ns, 1.68us, 10.7us, 234us, 4.42ms, 16us, 2, 3.32, 1.6, 0.578, 90.9kB, 0.532, 1.36]
    - [4kB, 1.56, 1.24, 0.313, 0.546, 0.672, 7.34ns, 66ns, 0.148, 0.0461, 25.2ns, 1.53, 1.11, 1.56us, 5.29us, 11.9us, 628us, 5.2ms, 22.2us, 1.82, 1.52, 1.04, 0.515, 133kB, 0.499, 0.557]
    - [11.7kB, 2.15, 1.14, 0.203, 0.904, 0.373, 21.8ns, 187ns, 0.385, 0.113, 31.6ns, 1.58, 1.21, 367ns, 3.59us, 14.1us, 47.7us, 7.49ms, 58.7us, 1.86, 1.03, 1.3, 0.519, 106kB, 0.798, 0.543]
    - [4kB, 1.74, 1.17, 0.158, 0.73, 0.23, 13.4ns, 81.9ns, 0.314, 0.0364, 20.8ns, 1.45, 1.09, 2.02us, 2.26us, 6.78us, 281us, 2.11ms, 210us, 2.05, 1.33, 1.4, 0.588, 95kB, 1.09, 0.767]
    - [4kB, 2.55, 1.15, 0.173, 0.657, 0.737, 22.9ns, 253ns, 0.488, 0.614, 41.6ns, 1.58, 1.11, 270ns, 3.06us, 24.1us, 154us, 1.81ms, 10.2us, 2.23, 2.12, 1.51, 0.583, 86.4kB, 0.49, 1.08]
    - [4kB, 1.95, 1.18, 0.322, 0.723, 0.731, 20ns, 20.8ns, 0.415, 0.452, 46.2ns, 1.62, 1.33, 810ns, 4.78us, 38.4us, 4.49ms, 2.44ms, 98.6us, 1.77, 0.661, 1.19, 0.732, 120kB, 0.58, 0.38]
    - [4kB, 1.67, 1.17, 0.164, 0.439, 0.102, 16.5ns, 59.1ns, 0.0609, 0.0892, 53.5ns, 1.57, 1.05, 1.03us, 1.8us, 18.6us, 859us, 893us, 37.6us, 1.98, 1.66, 1.38, 0.513, 85.9kB, 0.911, 0.909]
    - [32.6kB, 1.25, 1.26, 0.815, 0.753, 2.15, 23.4ns, 168ns, 0.203, 0.05, 27.6ns, 1.53, 1.09, 9.81us, 5.16us, 2.95us, 543us, 3.79ms, 25.5us, 2, 0.597, 1.27, 0.74, 144kB, 0.708, 0.211]
    - [4kB, 1.26, 1.2, 0.359, 0.858, 0.457, 10.2ns, 73.8ns, 0.255, 0.0304, 22.2ns, 1.58, 1.03, 615ns, 1.96us, 44.5us, 192us, 3.27ms, 13.1us, 1.89, 0.734, 1.09, 0.842, 98.7kB, 0.733, 1.04]
    - [4.88kB, 1.79, 1.28, 0.252, 0.822, 0.544, 14.4ns, 122ns, 0.233, 0.0573, 34.9ns, 1.75, 1.23, 2.54us, 3.27us, 72.8us, 1.51ms, 1.31ms, 69us, 1.79, 4.12, 1.27, 0.488, 103kB, 0.671, 0.525]
    - [144kB, 2.11, 1.2, 0.213, 0.831, 0.252, 6.08ns, 97.8ns, 0.604, 0.364, 30.4ns, 1.46, 1.07, 5.56us, 5.72us, 7.68us, 394us, 1.09ms, 121us, 1.9, 1.88, 1.1, 0.581, 118kB, 0.75, 0.492]
    - [4kB, 2.16, 1.1, 0.186, 0.665, 0.215, 8.5ns, 51.4ns, 0.43, 0.151, 18ns, 1.48, 1.1, 225ns, 3.79us, 13.5us, 118us, 9.3ms, 29.2us, 1.95, 0.955, 1.43, 0.576, 106kB, 0.848, 0.506]
    - [537kB, 1.64, 1.23, 0.383, 0.806, 1.65, 21.5ns, 39.6ns, 0.734, 0.0905, 20.2ns, 1.57, 1.05, 2us, 3.27us, 3.29us, 736us, 6.18ms, 81.9us, 2.02, 1.23, 1.31, 0.943, 99.1kB, 0.523, 1.11]
    - [4kB, 1.21, 1.21, 0.555, 0.703, 3.05, 10.9ns, 110ns, 0.374, 0.0323, 19.9ns, 1.52, 1.22, 890ns, 3.35us, 9.46us, 1.93ms, 2.83ms, 6.98us, 2.1, 5.25, 1.25, 0.569, 126kB, 1.02, 0.417]
    - [4kB, 2.4, 1.22, 0.182, 0.622, 0.249, 13.5ns, 146ns, 0.541, 0.312, 28.1ns, 1.5, 1.02, 1.21us, 5.97us, 73.8us, 334us, 515us, 333us, 1.92, 0.847, 1.12, 0.663, 141kB, 0.58, 0.287]
