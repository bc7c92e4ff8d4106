# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "dac997c145d462f9"
  rows: 20
  misfit: 13.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 37646.59, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 73797.57, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 144454.7, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 272837.2, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 412097.9, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 414458.2, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 352909.4, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 320536.2, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 313292, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 300251.6, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 4, simulated: 37606.49, observed: 36835, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 4, simulated: 0.9989346, observed: 1.013817, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 8, simulated: 73390.5, observed: 72496, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 8, simulated: 0.994484, observed: 1.033016, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 16, simulated: 142356.8, observed: 175743, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 16, simulated: 0.9854773, observed: 1.038038, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 32, simulated: 263076.6, observed: 341093, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 32, simulated: 0.9642257, observed: 1.037271, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 64, simulated: 412457.7, observed: 399847, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 64, simulated: 1.000873, observed: 1.10044, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 72, simulated: 430710.2, observed: 413437, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 72, simulated: 1.039213, observed: 1.111357, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 128, simulated: 561293.7, observed: 578355, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 128, simulated: 1.590475, observed: 1.302663, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 180, simulated: 555888.1, observed: 552373, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 180, simulated: 1.734244, observed: 1.71854, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 196, simulated: 542870.8, observed: 558896, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 196, simulated: 1.732795, observed: 2.019279, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 256, simulated: 572747.1, observed: 568951, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 256, simulated: 1.907558, observed: 2.425579, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.56, 1.7, 0.398, 0.276, 0.913, 0.105ns, 123ns, 0.398, 1.55, 2.6us, 820ns, 8.99us, 12.1us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 46kB, 2.82, 6.95, 1.2, 9.92ns, 6.14ns, 0.037, 1.23]
    - [4kB, 1.48, 1.75, 0.293, 0.14, 0.74, 0.025ns, 120ns, 0.422, 1.62, 2.92us, 338ns, 17.9us, 7.59us, 114us, 3.82ms, 210us, 1.53, 0.662, 1.02, 0.364, 25.6kB, 2.63, 5.69, 1.4, 10.7ns, 6.88ns, 0.0365, 1.14]
    - [4kB, 1.4, 1.63, 0.389, 0.259, 0.966, 0.0646ns, 115ns, 0.391, 1.58, 2.87us, 592ns, 13.5us, 30.1us, 729us, 9.42ms, 37.6us, 1.63, 1.81, 1.46, 0.771, 68.6kB, 3.49, 7.03, 1.19, 9.33ns, 2.68ns, 0.0573, 1.19]
    - [4kB, 1.57, 1.65, 0.288, 0.309, 0.402, 0.102ns, 120ns, 0.365, 1.58, 2.27us, 1.26us, 12.6us, 26us, 470us, 1.31ms, 98.6us, 1.92, 1.54, 1.18, 1.84, 58.8kB, 2.95, 7.49, 1.03, 10.9ns, 3.73ns, 0.0445, 1.32]
    - [4kB, 1.53, 1.7, 0.771, 0.373, 2.1, 0.379ns, 140ns, 0.155, 1.5, 2.54us, 1.35us, 11.5us, 8.25us, 588us, 2.45ms, 81.9us, 1.85, 5.08, 0.997, 0.65, 33.2kB, 3.24, 5.65, 1.27, 12.3ns, 5.4ns, 0.0415, 1.22]
    - [4kB, 1.51, 1.71, 0.354, 0.223, 0.983, 0.331ns, 116ns, 0.489, 1.6, 2.14us, 859ns, 562ns, 7.96us, 196us, 2.84ms, 10.2us, 1.47, 1.01, 1.41, 1.64, 109kB, 2.93, 6.12, 1.56, 9.89ns, 4.04ns, 0.0656, 1.1]
    - [4kB, 1.71, 1.59, 0.308, 0.248, 2.59, 0.0325ns, 130ns, 0.289, 1.47, 2.5us, 2.11us, 5.14us, 12.5us, 144us, 888us, 22.2us, 1.75, 0.609, 1.31, 2.1, 94.3kB, 2.74, 9.16, 1.07, 8.9ns, 6.85ns, 0.0317, 1.26]
    - [4kB, 1.51, 1.78, 0.577, 0.265, 0.604, 0.053ns, 117ns, 0.268, 1.47, 2.56us, 1.4us, 9.82us, 14.5us, 86.7us, 696us, 50.2us, 1.74, 0.757, 1.12, 1.13, 16.8kB, 2.29, 8.58, 1.16, 13.2ns, 5.53ns, 0.0232, 1.26]
    - [4kB, 1.71, 1.62, 0.382, 0.474, 1.07, 0.139ns, 128ns, 0.413, 1.56, 2.69us, 862ns, 19.2us, 5.62us, 1.69ms, 5.25ms, 6.98us, 1.78, 2.13, 1.16, 0.897, 60.7kB, 2.46, 6.65, 1.1, 8.49ns, 5.88ns, 0.0394, 1.35]
    - [4kB, 1.59, 1.68, 0.224, 0.223, 1.17, 0.0756ns, 125ns, 0.412, 1.46, 2.46us, 276ns, 10.2us, 16.7us, 1.23ms, 2.11ms, 25.5us, 1.67, 5.68, 1.36, 1.04, 55.6kB, 2.58, 7.99, 1.16, 9.34ns, 7.23ns, 0.0243, 1.16]
    - [4kB, 1.77, 1.65, 0.361, 0.221, 2.02, 0.144ns, 130ns, 0.386, 1.71, 2.87us, 3.71us, 13.4us, 3.82us, 46.9us, 1.09ms, 16us, 1.63, 0.454, 1.6, 1.48, 75.1kB, 2.44, 7.63, 1.15, 12ns, 11.6ns, 0.0255, 1.2]
    - [4kB, 1.63, 1.68, 0.574, 0.297, 1.08, 0.149ns, 119ns, 0.465, 1.67, 2.99us, 4.23us, 23.8us, 7.25us, 240us, 7.58ms, 333us, 1.65, 3.61, 1.06, 0.525, 37.1kB, 2.98, 4.96, 1.13, 11.3ns, 6.32ns, 0.0306, 1.15]
    - [4kB, 1.51, 1.67, 0.203, 0.144, 0.236, 0.2ns, 125ns, 0.259, 1.53, 3.24us, 590ns, 7.86us, 15us, 22.4us, 510us, 69us, 1.56, 1.22, 1.22, 1.23, 45.5kB, 2.24, 7.46, 1.7, 7.71ns, 5.91ns, 0.03, 1.2]
    - [4kB, 1.36, 1.81, 0.808, 0.396, 1.07, 0.304ns, 126ns, 0.329, 1.48, 2.61us, 522ns, 8.57us, 50us, 6.82ms, 1.55ms, 43.1us, 1.7, 0.839, 1.27, 0.453, 41.2kB, 3.46, 5.6, 1.29, 8.17ns, 4.96ns, 0.0404, 1.25]
    - [4kB, 1.45, 1.73, 0.329, 0.32, 0.723, 0.0767ns, 123ns, 0.443, 1.39, 2.54us, 463ns, 3.23us, 12.1us, 32.5us, 3.29ms, 19us, 1.7, 0.532, 1.19, 0.589, 26.4kB, 3.8, 7.38, 1.19, 9.03ns, 5.16ns, 0.0259, 1.32]
    - [4kB, 1.58, 1.83, 0.355, 0.35, 0.667, 0.0967ns, 129ns, 0.366, 1.52, 2.76us, 5.91us, 15.8us, 20.3us, 64.6us, 12.2ms, 121us, 1.58, 2.57, 1.07, 2.49, 50.3kB, 2.22, 6.76, 1.2, 7.84ns, 11.2ns, 0.034, 1.16]
    - [4kB, 1.61, 1.71, 0.379, 0.449, 0.546, 0.0265ns, 115ns, 0.529, 1.66, 2.68us, 275ns, 7.86us, 28.4us, 3.65ms, 6.25ms, 33.2us, 1.58, 4.27, 1.18, 1.35, 27.5kB, 2.85, 7.79, 1.17, 13.8ns, 8.15ns, 0.058, 1.26]
    - [4kB, 1.68, 1.55, 0.426, 0.261, 0.338, 0.0462ns, 117ns, 0.447, 1.56, 2.24us, 618ns, 6.43us, 3.42us, 380us, 1.81ms, 13.1us, 1.84, 0.913, 1.29, 0.833, 66.5kB, 2.56, 5.93, 1.46, 10.6ns, 8.22ns, 0.0394, 1.2]
    - [4kB, 1.56, 1.76, 0.526, 0.433, 2.63, 0.198ns, 117ns, 0.598, 1.55, 2.39us, 694ns, 4.53us, 15.7us, 957us, 315us, 58.7us, 1.76, 2.99, 1.33, 0.965, 55.9kB, 4.14, 6.08, 1.13, 8.33ns, 10.9ns, 0.0479, 1.35]
    - [4kB, 1.42, 1.74, 0.447, 0.209, 4.42, 0.0943ns, 134ns, 0.411, 1.42, 2.37us, 612ns, 19.3us, 8.98us, 2.41ms, 4.46ms, 155us, 1.68, 0.406, 1.46, 3.2, 37.2kB, 2.51, 6.57, 1.12, 8.05ns, 1.82ns, 0.0367, 1.14]
    - [4kB, 1.63, 1.75, 0.416, 0.228, 0.236, 0.111ns, 120ns, 0.474, 1.63, 2.62us, 1.36us, 2.69us, 12.3us, 300us, 16.9ms, 29.2us, 1.51, 5.98, 1.21, 0.711, 25.6kB, 2.74, 7.64, 1.35, 17.4ns, 8.37ns, 0.0413, 1.22]
