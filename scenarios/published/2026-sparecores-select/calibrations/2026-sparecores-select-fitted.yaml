# Written by pgcontend learn.
calibration:
  machine: c3d-highcpu-360
  model: 4
  evidence: "6a2356cff1bb75b1"
  rows: 14
  misfit: 6.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 24382.67, observed: 26658, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1675417, observed: 1717462, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2355318, observed: 2139785, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2670189, observed: 2622989, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 3025694, observed: 3089473, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 3117650, observed: 3132793, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3129697, observed: 3151732, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 1, simulated: 24265.78, observed: 21087, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 1639535, observed: 1665000, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 180, simulated: 2319736, observed: 2004655, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 270, simulated: 2624633, observed: 2501571, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 360, simulated: 2983297, observed: 3019755, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 450, simulated: 3090076, observed: 3003842, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 540, simulated: 3096357, observed: 3024922, load: {workload: select-only, protocol: prepared, scale: 4347, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [360]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 540]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 67.4ns, 0.379, 0.331, 23.5ns, 1.58, 1.09, 2.6us, 10.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 61.6kB, 0.853, 9.71us, 2.68us, 1.89, 0.954]
    - [4kB, 1.14, 1.74, 0.529, 0.741, 1.54, 0.113ns, 6.79ns, 35ns, 0.5, 0.573, 16ns, 1.66, 1.08, 2.18us, 12.1us, 3.72ms, 697us, 19us, 1.51, 0.406, 1.18, 1.48, 51.2kB, 1.2, 9.71us, 7.23us, 1.06, 1.02]
    - [4kB, 1.06, 1.64, 0.455, 0.707, 2.21, 0.129ns, 4.77ns, 84.1ns, 0.453, 0.404, 24.3ns, 1.6, 1.15, 2.93us, 16us, 295us, 1.55ms, 50.2us, 1.81, 0.868, 1.34, 1.84, 83.2kB, 1.5, 9.93us, 630ns, 2.36, 1.03]
    - [18.8kB, 1.15, 1.66, 0.37, 0.691, 1.11, 0.138ns, 11.1ns, 67.3ns, 0.431, 0.161, 32.6ns, 1.63, 1.12, 2.9us, 9.31us, 1.24ms, 16.9ms, 43.1us, 1.62, 4.29, 1.26, 1.23, 85.9kB, 0.56, 11.6us, 2.21us, 2.34, 1.02]
    - [63.8kB, 1.13, 1.71, 0.587, 0.784, 3.75, 0.197ns, 22ns, 63.2ns, 0.314, 0.327, 27.3ns, 1.56, 1.07, 2.69us, 10.8us, 950us, 12.2ms, 155us, 1.45, 0.688, 1.12, 1.64, 52.3kB, 0.93, 9.37us, 607ns, 2.51, 0.983]
    - [280kB, 1.13, 1.71, 0.482, 0.733, 1.75, 0.173ns, 9.34ns, 50.5ns, 0.472, 0.112, 25.1ns, 1.48, 1.05, 2.33us, 11.3us, 32.7us, 314us, 33.2us, 1.8, 3.71, 1.66, 0.965, 38.5kB, 0.741, 11.5us, 1.16us, 2.45, 0.851]
    - [4kB, 1.24, 1.57, 0.33, 0.678, 0.922, 0.12ns, 15.5ns, 98.3ns, 0.191, 0.245, 36.5ns, 1.5, 1.08, 2.57us, 7.49us, 114us, 4.46ms, 16us, 1.76, 5.04, 1.51, 0.833, 84.7kB, 0.602, 8.71us, 3.09us, 2.12, 0.878]
    - [4kB, 1.12, 1.78, 0.454, 0.694, 1.62, 0.0998ns, 7.64ns, 70.1ns, 0.213, 0.311, 22.2ns, 1.6, 1.15, 2.41us, 8.96us, 476us, 5.25ms, 22.2us, 1.58, 1.69, 0.98, 0.453, 90.7kB, 1.04, 10.9us, 2.09us, 1.66, 1.03]
    - [33.9kB, 1.21, 1.64, 0.398, 0.749, 1.54, 0.191ns, 15.1ns, 78ns, 0.391, 0.357, 31.2ns, 1.63, 1.02, 2.88us, 11us, 22.5us, 7.57ms, 58.7us, 1.6, 1.03, 1.23, 0.589, 65.8kB, 1.01, 7.06us, 1.4us, 2.33, 1.11]
    - [4kB, 1.17, 1.66, 0.302, 0.647, 0.667, 0.124ns, 8.22ns, 103ns, 0.158, 0.185, 17.4ns, 1.64, 1.07, 3.02us, 9.96us, 146us, 2.12ms, 210us, 1.75, 1.4, 1.3, 0.771, 76kB, 1.04, 10.1us, 5.88us, 1.43, 0.912]
    - [4kB, 1.33, 1.65, 0.476, 0.771, 1.9, 0.163ns, 22.7ns, 31.3ns, 0.755, 0.622, 39.4ns, 1.53, 1.03, 2.06us, 7.1us, 65.5us, 1.82ms, 10.2us, 1.96, 2.94, 1.49, 0.897, 60.6kB, 0.584, 6.87us, 10.4us, 1.17, 0.802]
    - [4kB, 1.2, 1.67, 0.449, 0.737, 1.75, 0.148ns, 4.87ns, 71.5ns, 0.641, 0.531, 42.4ns, 1.66, 1.1, 2.43us, 12.5us, 6.85ms, 2.45ms, 98.6us, 1.56, 0.528, 1.14, 2.1, 56.1kB, 1.24, 6.69us, 1.42us, 1.92, 0.949]
    - [4kB, 1.14, 1.66, 0.325, 0.632, 0.621, 0.114ns, 6.66ns, 65.1ns, 0.357, 0.682, 18.9ns, 1.6, 1.07, 2.18us, 8.17us, 754us, 890us, 37.6us, 1.71, 2.01, 1.33, 0.525, 58.2kB, 0.851, 7.21us, 7.5us, 1.35, 0.968]
    - [127kB, 1.03, 1.82, 0.553, 0.729, 3.39, 0.145ns, 11.8ns, 86.4ns, 0.237, 0.32, 19.6ns, 1.59, 1.49, 3.33us, 11.9us, 370us, 3.82ms, 25.5us, 1.66, 0.46, 1.16, 1.35, 59.8kB, 1.26, 8.99us, 827ns, 2.1, 1.04]
    - [4kB, 1.1, 1.73, 0.397, 0.706, 1.31, 0.144ns, 7.49ns, 89.8ns, 0.0789, 0.219, 20.7ns, 1.53, 1.06, 2.26us, 12.3us, 87.2us, 3.28ms, 13.1us, 1.65, 0.606, 1.06, 2.49, 58.5kB, 0.576, 11.1us, 2.56us, 2.11, 1.03]
    - [10.7kB, 1.19, 1.82, 0.335, 0.676, 1.03, 0.126ns, 11.9ns, 79.5ns, 0.274, 0.39, 48.8ns, 1.66, 1.14, 2.46us, 14us, 1.68ms, 1.31ms, 69us, 1.57, 5.64, 1.2, 0.364, 54.8kB, 0.776, 8.32us, 7.96us, 1.2, 0.888]
    - [680kB, 1.2, 1.72, 0.455, 0.77, 1.3, 0.15ns, 11.2ns, 44.4ns, 0.578, 0.409, 18.1ns, 1.53, 1.2, 3.03us, 11.6us, 234us, 1.09ms, 121us, 1.66, 2.37, 1.05, 0.711, 61.9kB, 0.699, 10.8us, 4.29us, 1.84, 0.928]
    - [6.27kB, 1.22, 1.55, 0.381, 0.694, 0.847, 0.108ns, 6.77ns, 66.8ns, 0.416, 0.135, 19.6ns, 1.57, 1, 2.46us, 9.18us, 47us, 9.42ms, 29.2us, 1.71, 0.925, 1.43, 1.04, 43.4kB, 0.931, 9.77us, 4.23us, 1.87, 0.933]
    - [1.61MB, 1.14, 1.8, 0.52, 0.748, 3.22, 0.155ns, 6.42ns, 63.2ns, 0.366, 0.204, 27.3ns, 1.51, 1.13, 2.85us, 7.34us, 592us, 6.26ms, 81.9us, 1.73, 1.23, 1.23, 3.2, 46.3kB, 0.46, 8.81us, 7.42us, 1.7, 0.95]
    - [4kB, 1.09, 1.75, 0.463, 0.695, 4.49, 0.123ns, 9.23ns, 115ns, 0.117, 0.138, 20.2ns, 1.69, 1.08, 2.88us, 13.1us, 2.37ms, 2.83ms, 6.98us, 1.75, 5.99, 1.18, 0.65, 81.4kB, 1.54, 10.7us, 244ns, 2.64, 0.924]
    - [4kB, 1.21, 1.74, 0.374, 0.679, 0.98, 0.107ns, 13.3ns, 71.8ns, 0.532, 0.359, 21.5ns, 1.46, 1.12, 2.54us, 14.9us, 186us, 510us, 333us, 1.71, 0.748, 1.1, 1.13, 55.9kB, 0.737, 11.1us, 3.72us, 1.75, 0.883]
