# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 15
  misfit: 4.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26263.9, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 764207.9, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1019947, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 946450.2, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 921642.1, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 888297.9, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 880885, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 866813.1, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 867207.2, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 857190.3, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 842046.5, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 839407, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 871066, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 836647.2, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 790902.9, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.pg13]
  ensemble:  # the best set first
    - [26.4kB, 0.998, 1.6, 0.66, 0.43, 1.62, 0.0634ns, 5.82ns, 126ns, 0.462, 1.58, 1.25, 2.63us, 12.2us, 467us, 2.68ms, 40us, 1.69, 1.18, 1.36, 1, 56.8kB, 1.21, 1.05, 92.4ns, 2.52us, 8.81us, 1]
    - [4kB, 0.966, 1.64, 0.641, 0.366, 1.68, 0.0395ns, 6.68ns, 132ns, 0.441, 1.64, 1.07, 2.77us, 10.5us, 228us, 3.76ms, 210us, 1.53, 0.617, 1.16, 0.364, 54.7kB, 1.53, 0.603, 109ns, 7.95us, 11.2us, 1]
    - [4kB, 0.931, 1.54, 0.691, 0.399, 1.11, 0.0555ns, 4.38ns, 131ns, 0.475, 1.61, 1.27, 2.76us, 17.7us, 773us, 8.71ms, 37.6us, 1.54, 1.56, 1.61, 0.771, 71.2kB, 1.17, 0.646, 113ns, 1.62us, 9.04us, 1]
    - [173kB, 1, 1.55, 0.61, 0.393, 0.616, 0.0636ns, 6.67ns, 121ns, 0.556, 1.47, 1.42, 2.83us, 16.1us, 576us, 1.41ms, 98.6us, 1.88, 1.32, 1.3, 1.84, 66.7kB, 1.26, 1.16, 89.5ns, 2.92us, 6.51us, 1]
    - [327kB, 0.986, 1.6, 0.764, 0.522, 3.93, 0.0928ns, 6.91ns, 127ns, 0.622, 1.58, 1.3, 2.74us, 11.1us, 668us, 2.5ms, 81.9us, 1.92, 4.99, 1.12, 0.65, 46.2kB, 1.76, 0.81, 68.5ns, 1.61us, 6.68us, 1]
    - [1.27MB, 0.962, 1.61, 0.635, 0.376, 1.19, 0.0671ns, 9.24ns, 130ns, 0.5, 1.45, 1.29, 2.3us, 6.88us, 322us, 2.88ms, 10.2us, 1.54, 0.938, 1.57, 1.64, 65.1kB, 1.03, 0.809, 101ns, 6.73us, 9.59us, 1]
    - [4kB, 1.07, 1.49, 0.617, 0.403, 2.7, 0.05ns, 13.1ns, 137ns, 0.31, 1.56, 1.45, 2.42us, 12.5us, 272us, 983us, 22.2us, 1.79, 0.553, 1.46, 2.1, 72.2kB, 0.894, 1.23, 78.7ns, 992ns, 7.86us, 1]
    - [4kB, 0.97, 1.67, 0.708, 0.448, 2.23, 0.0532ns, 4.1ns, 137ns, 0.426, 1.59, 1.22, 2.57us, 14.4us, 190us, 783us, 50.2us, 1.72, 0.692, 1.25, 1.13, 41.1kB, 0.926, 2.01, 87ns, 4.37us, 6.65us, 1]
    - [305kB, 1.06, 1.53, 0.635, 0.475, 1.31, 0.0839ns, 6.05ns, 125ns, 0.512, 1.59, 1.39, 2.98us, 8.05us, 1.31ms, 5.05ms, 6.98us, 1.87, 1.92, 1.28, 0.897, 58.8kB, 0.925, 1.27, 101ns, 1.17us, 8.67us, 1]
    - [4kB, 1.02, 1.57, 0.588, 0.377, 1.23, 0.0585ns, 9.29ns, 139ns, 0.249, 1.53, 1.1, 2.69us, 15us, 1.08ms, 2.19ms, 25.5us, 1.63, 5.7, 1.5, 1.04, 63.3kB, 0.905, 1.17, 111ns, 2.36us, 11.3us, 1]
    - [4kB, 1.11, 1.55, 0.623, 0.44, 3.24, 0.0646ns, 11ns, 138ns, 0.633, 1.67, 1.5, 2.6us, 6.29us, 120us, 1.19ms, 16us, 1.81, 0.43, 1.7, 1.48, 66kB, 0.878, 0.795, 80.4ns, 5.7us, 11.3us, 1]
    - [41.6kB, 1.03, 1.59, 0.696, 0.477, 2.6, 0.0684ns, 2.81ns, 128ns, 0.582, 1.68, 1.52, 3.02us, 8.26us, 368us, 7.09ms, 333us, 1.67, 3.4, 1.2, 0.525, 51.7kB, 1.71, 0.486, 91.9ns, 2.86us, 7.51us, 1]
    - [6.84kB, 0.984, 1.58, 0.577, 0.328, 0.457, 0.0542ns, 6.99ns, 121ns, 0.516, 1.73, 1.13, 2.41us, 10.4us, 51us, 584us, 69us, 1.57, 1.08, 1.36, 1.23, 59kB, 0.838, 1.27, 117ns, 654ns, 10.3us, 1]
    - [549kB, 0.906, 1.7, 0.778, 0.495, 2.48, 0.0828ns, 5.17ns, 131ns, 0.487, 1.6, 1.17, 2.59us, 36.9us, 3.79ms, 1.64ms, 43.1us, 1.63, 0.761, 1.39, 0.453, 52.9kB, 1.25, 0.762, 81.2ns, 364ns, 8.62us, 1]
    - [4kB, 0.952, 1.62, 0.658, 0.433, 0.941, 0.0699ns, 5.2ns, 136ns, 0.261, 1.55, 1.22, 2.37us, 10.5us, 87.3us, 3.29ms, 19us, 1.69, 0.486, 1.35, 0.589, 45.8kB, 1.69, 0.56, 88.2ns, 2.3us, 7.97us, 1]
    - [53.3kB, 1.01, 1.72, 0.628, 0.47, 1.25, 0.079ns, 5.58ns, 128ns, 0.474, 1.63, 1.66, 2.76us, 15us, 154us, 11.2ms, 121us, 1.62, 2.23, 1.21, 2.49, 51.4kB, 0.775, 1.61, 95.6ns, 957ns, 6.97us, 1]
    - [1.8MB, 1.02, 1.61, 0.636, 0.455, 0.926, 0.0613ns, 4.73ns, 128ns, 0.573, 1.59, 1.12, 2.44us, 24us, 2.27ms, 5.94ms, 33.2us, 1.6, 4.15, 1.33, 1.35, 54.1kB, 0.974, 1.06, 89.8ns, 10us, 10.6us, 1]
    - [141kB, 1.05, 1.48, 0.658, 0.417, 1.13, 0.0495ns, 3.49ns, 129ns, 0.505, 1.46, 1.14, 2.63us, 5.06us, 502us, 1.91ms, 13.1us, 1.91, 0.873, 1.43, 0.833, 62.3kB, 1.14, 0.868, 108ns, 3.85us, 11.3us, 1]
    - [1.98MB, 0.994, 1.66, 0.689, 0.49, 2.96, 0.0851ns, 4.31ns, 141ns, 0.376, 1.54, 1.33, 2.45us, 13.3us, 917us, 364us, 58.7us, 1.72, 2.77, 1.48, 0.965, 52.8kB, 1.65, 0.28, 59.7ns, 719ns, 10.5us, 1]
    - [4.57kB, 0.942, 1.63, 0.709, 0.426, 4.15, 0.0588ns, 10.4ns, 144ns, 0.2, 1.53, 1.17, 3.16us, 12.5us, 1.66ms, 4.34ms, 155us, 1.64, 0.402, 1.55, 3.2, 52.1kB, 0.838, 1.6, 94.7ns, 1.29us, 8.88us, 1]
    - [4kB, 1.05, 1.64, 0.652, 0.451, 1.4, 0.0617ns, 4.33ns, 131ns, 0.545, 1.61, 1.28, 2.11us, 14.6us, 438us, 15.8ms, 29.2us, 1.63, 5.98, 1.36, 0.711, 53kB, 1.21, 0.884, 89.6ns, 11.6us, 9.41us, 1]
