# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "dac997c145d462f9"
  rows: 20
  misfit: 14.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 37809.11, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 74222.19, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 144582.1, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 268094.3, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 391471, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 397638, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 379802.4, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 349214.9, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 342126.9, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 327381.1, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 4, simulated: 37709.74, observed: 36835, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 4, simulated: 0.9973717, observed: 1.013817, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 8, simulated: 73671.63, observed: 72496, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 8, simulated: 0.9925822, observed: 1.033016, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 16, simulated: 142831.4, observed: 175743, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 16, simulated: 0.9878912, observed: 1.038038, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 32, simulated: 263166.2, observed: 341093, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 32, simulated: 0.981618, observed: 1.037271, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 64, simulated: 391759.2, observed: 399847, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 64, simulated: 1.000736, observed: 1.10044, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 72, simulated: 397662.6, observed: 413437, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 72, simulated: 1.000062, observed: 1.111357, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 128, simulated: 525103.9, observed: 578355, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 128, simulated: 1.382571, observed: 1.302663, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 180, simulated: 522970.6, observed: 552373, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 180, simulated: 1.497561, observed: 1.71854, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 196, simulated: 520980.8, observed: 558896, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 196, simulated: 1.52277, observed: 2.019279, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 256, simulated: 522467.2, observed: 568951, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 256, simulated: 1.595899, observed: 2.425579, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.35, 1.58, 1.06, 0.539, 0.642, 0.0573ns, 118ns, 0.383, 1.57, 2.34us, 912ns, 5.01us, 11us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 59.6kB, 2.85, 5.89, 1.44, 10.7ns, 5.01ns, 1.12]
    - [4kB, 1.19, 1.53, 1.13, 0.523, 0.46, 0.0453ns, 118ns, 0.164, 1.61, 2.58us, 1.3us, 5.74us, 17.3us, 770us, 8.84ms, 37.6us, 1.65, 1.51, 1.46, 0.771, 80.9kB, 3.94, 6.25, 1.36, 10.8ns, 2.33ns, 1.08]
    - [4kB, 1.36, 1.54, 0.918, 0.507, 0.413, 0.0475ns, 118ns, 0.235, 1.6, 2.07us, 1.09us, 6.24us, 16us, 595us, 1.46ms, 98.6us, 1.93, 1.33, 1.22, 1.84, 74.9kB, 3.09, 6.55, 1.2, 10.6ns, 2.99ns, 1.22]
    - [4kB, 1.37, 1.59, 1.36, 0.642, 1.87, 0.286ns, 124ns, 0.123, 1.54, 2.27us, 1.39us, 4.89us, 10.1us, 682us, 2.59ms, 81.9us, 1.87, 4.59, 1.05, 0.65, 45.8kB, 3.09, 4.5, 1.56, 12.1ns, 5.16ns, 1.16]
    - [4kB, 1.51, 1.48, 0.9, 0.541, 0.649, 0.0238ns, 124ns, 0.357, 1.49, 2.27us, 1.51us, 2.05us, 12.6us, 276us, 999us, 22.2us, 1.76, 0.587, 1.27, 2.1, 115kB, 2.68, 8.27, 1.21, 8.12ns, 5.09ns, 1.23]
    - [4kB, 1.51, 1.51, 0.984, 0.663, 0.48, 0.0691ns, 116ns, 0.432, 1.57, 2.45us, 2.18us, 11.7us, 6.28us, 1.36ms, 5.25ms, 6.98us, 1.82, 1.9, 1.17, 0.897, 73.5kB, 2.74, 5.69, 1.28, 9.03ns, 4.32ns, 1.1]
    - [4kB, 1.38, 1.55, 0.851, 0.453, 0.414, 0.0471ns, 119ns, 0.378, 1.46, 2.25us, 359ns, 5.04us, 9.2us, 1.1ms, 2.28ms, 25.5us, 1.7, 5.47, 1.38, 1.04, 84.8kB, 2.9, 7.01, 1.29, 10.6ns, 5.18ns, 0.981]
    - [4kB, 1.55, 1.51, 0.937, 0.56, 0.53, 0.139ns, 127ns, 0.546, 1.73, 2.6us, 2.66us, 6.43us, 6.3us, 121us, 1.2ms, 16us, 1.67, 0.452, 1.44, 1.48, 105kB, 2.27, 7.37, 1.32, 10.4ns, 9.46ns, 1.14]
    - [4kB, 1.41, 1.56, 1.16, 0.611, 0.638, 0.0906ns, 116ns, 0.452, 1.69, 2.77us, 4.73us, 14us, 10.9us, 379us, 7.21ms, 333us, 1.69, 3.12, 1.09, 0.525, 47kB, 2.89, 5.29, 1.34, 11.3ns, 6.1ns, 1.03]
    - [4kB, 1.31, 1.55, 0.859, 0.282, 0.483, 0.128ns, 122ns, 0.0891, 1.55, 2.96us, 555ns, 3.55us, 7.04us, 51.4us, 600us, 69us, 1.59, 1.06, 1.25, 1.23, 79.8kB, 2.27, 5.98, 1.89, 7.78ns, 3.61ns, 1.09]
    - [4kB, 1.21, 1.7, 1.43, 0.605, 1.69, 0.155ns, 118ns, 0.24, 1.52, 2.29us, 791ns, 3.83us, 33.8us, 3.84ms, 1.71ms, 43.1us, 1.73, 0.779, 1.33, 0.453, 50.6kB, 3.38, 4.4, 1.58, 8.41ns, 4.96ns, 1.1]
    - [4kB, 1.22, 1.61, 1.05, 0.612, 0.237, 0.0536ns, 119ns, 0.336, 1.39, 2.23us, 823ns, 1.75us, 8.71us, 88.6us, 3.32ms, 19us, 1.74, 0.513, 1.23, 0.589, 29.7kB, 4.19, 5.21, 1.33, 13.1ns, 3.85ns, 1.13]
    - [4kB, 1.36, 1.7, 1.02, 0.613, 0.349, 0.0461ns, 122ns, 0.29, 1.53, 2.38us, 5.21us, 8.06us, 19.5us, 157us, 11.3ms, 121us, 1.61, 2.13, 1.12, 2.49, 58kB, 2.21, 5.79, 1.46, 7.75ns, 8.32ns, 1.09]
    - [4kB, 1.41, 1.6, 1.04, 0.619, 0.603, 0.0201ns, 113ns, 0.627, 1.67, 2.41us, 618ns, 4.69us, 21.5us, 2.25ms, 6.04ms, 33.2us, 1.61, 3.75, 1.18, 1.35, 30kB, 2.98, 6.41, 1.32, 14.9ns, 5.84ns, 1.19]
    - [4kB, 1.46, 1.45, 1.01, 0.529, 0.587, 0.0247ns, 111ns, 0.48, 1.58, 2.12us, 475ns, 3.9us, 4.2us, 524us, 1.94ms, 13.1us, 1.88, 0.883, 1.26, 0.833, 87.5kB, 2.55, 4.26, 1.81, 13.1ns, 7.01ns, 1.13]
    - [4kB, 1.41, 1.65, 1.2, 0.625, 2.03, 0.0778ns, 105ns, 0.729, 1.56, 2.21us, 1.39us, 3.34us, 18.2us, 925us, 376us, 58.7us, 1.79, 2.54, 1.3, 0.965, 60.6kB, 4.27, 4.24, 1.29, 8.91ns, 12ns, 1.33]
    - [4kB, 1.25, 1.63, 1.19, 0.494, 1.53, 0.0469ns, 119ns, 0.396, 1.44, 2.13us, 639ns, 10.4us, 8.28us, 1.73ms, 4.57ms, 155us, 1.73, 0.406, 1.48, 3.2, 51.5kB, 2.82, 5.83, 1.3, 9.29ns, 1.92ns, 0.985]
