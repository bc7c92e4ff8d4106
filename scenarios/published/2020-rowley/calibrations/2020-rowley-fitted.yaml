# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 3
  evidence: "6bba9adb039bb826"
  rows: 30
  misfit: 4.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49385.11, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1599451, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2294132, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3451206, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3345656, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 3134578, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 3059385, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2988373, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2928678, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2865090, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2595201, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2403017, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 2069041, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1804844, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1615487, observed: 1464786, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49388.49, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000068, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 1698916, observed: 1849234, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.062187, observed: 1.1912, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 2433433, observed: 2261437, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.060721, observed: 1.108724, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 3813413, observed: 3632009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 1.104951, observed: 1.15682, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 3794736, observed: 3597749, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 1.134228, observed: 1.16385, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 3714737, observed: 3574009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 1.185084, observed: 1.183615, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 3674286, observed: 3537519, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 1.200989, observed: 1.1827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 3644278, observed: 3553253, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 1.219485, observed: 1.203479, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 3624245, observed: 3539405, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 1.237502, observed: 1.215882, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 3581326, observed: 3514354, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 1.249987, observed: 1.222839, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 3423141, observed: 3370094, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 1.319027, observed: 1.326807, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 3280679, observed: 3197557, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 1.365233, observed: 1.353865, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 2932526, observed: 2949741, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 1.417336, observed: 1.43402, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 2580584, observed: 2627175, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.42981, observed: 1.500027, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 2339037, observed: 2334586, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.447884, observed: 1.593806, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.57, 1.23, 0.275, 0.718, 1.02, 10.8ns, 75.5ns, 0.355, 0.139, 26.1ns, 1.6, 1.07, 1.15us, 3.21us, 12.4us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 80.2kB, 1.32, 0.475, 0.862]
    - [4kB, 1.25, 1.26, 0.18, 0.4, 0.593, 4.5ns, 34.3ns, 0.367, 0.122, 39.3ns, 1.41, 1.13, 930ns, 1.35us, 17.4us, 2.59ms, 703us, 19us, 1.52, 0.493, 1.19, 0.668, 73.7kB, 1.97, 0.484, 0.809]
    - [4kB, 1.13, 1.19, 0.241, 0.758, 0.601, 8.25ns, 22.8ns, 0.125, 0.174, 36.5ns, 1.63, 1.1, 10.1us, 3.52us, 25.2us, 411us, 1.55ms, 50.2us, 1.96, 0.947, 1.42, 0.663, 66.3kB, 1.69, 0.384, 0.752]
    - [12kB, 1.63, 1.2, 0.201, 0.772, 0.239, 12.3ns, 108ns, 0.175, 0.242, 18.6ns, 1.67, 1.11, 6.26us, 3.97us, 6.44us, 1.15ms, 16.7ms, 43.1us, 1.68, 3.08, 1.36, 0.599, 83.9kB, 0.867, 0.631, 0.77]
    - [36.7kB, 1.54, 1.23, 0.554, 0.745, 6.97, 20.4ns, 298ns, 0.0974, 0.247, 26ns, 1.63, 1.08, 649ns, 3.21us, 11.3us, 951us, 12ms, 155us, 1.46, 0.814, 1.15, 0.674, 69.1kB, 1.41, 0.436, 0.863]
    - [149kB, 1.33, 1.24, 0.192, 0.546, 0.577, 18.3ns, 72.3ns, 0.477, 0.322, 16.2ns, 1.64, 1, 700ns, 2.74us, 14.6us, 70.1us, 319us, 33.2us, 1.88, 2.7, 1.65, 0.582, 42.6kB, 1.22, 0.81, 0.824]
    - [4kB, 2.06, 1.16, 0.192, 0.714, 1.48, 12.2ns, 188ns, 0.292, 0.0313, 22.5ns, 1.68, 1.01, 1.45us, 3.18us, 6.32us, 203us, 4.41ms, 16us, 1.8, 3.6, 1.63, 0.55, 73.4kB, 0.862, 0.714, 1.02]
    - [4kB, 1.36, 1.29, 0.33, 0.51, 1.82, 5.4ns, 50.9ns, 0.16, 0.119, 24.8ns, 1.57, 1.07, 1.46us, 3.49us, 5.42us, 573us, 5.19ms, 22.2us, 1.61, 1.65, 1.06, 0.478, 108kB, 1.48, 0.356, 0.723]
    - [20.6kB, 1.93, 1.19, 0.237, 0.892, 1.27, 18.6ns, 160ns, 0.399, 0.118, 31.3ns, 1.65, 1.17, 447ns, 3.48us, 15.9us, 40.3us, 7.46ms, 58.7us, 1.66, 1.12, 1.29, 0.485, 84.8kB, 1.15, 0.417, 0.87]
    - [4kB, 1.67, 1.22, 0.141, 0.736, 0.408, 15.8ns, 65.9ns, 0.338, 0.0348, 20.4ns, 1.45, 1.09, 4.21us, 2.38us, 7.96us, 245us, 2.11ms, 210us, 1.86, 1.45, 1.43, 0.551, 75.3kB, 1.57, 0.515, 0.852]
    - [4kB, 2.09, 1.2, 0.23, 0.616, 2.76, 20.1ns, 227ns, 0.505, 0.361, 41.5ns, 1.69, 1.06, 325ns, 3.11us, 9.35us, 131us, 1.81ms, 10.2us, 2.05, 2.34, 1.5, 0.556, 75.5kB, 0.625, 0.896, 0.979]
    - [4kB, 1.55, 1.22, 0.419, 0.701, 2.53, 13.5ns, 15ns, 0.429, 0.424, 46.9ns, 1.72, 1.23, 1.07us, 4.02us, 28.8us, 4.5ms, 2.44ms, 98.6us, 1.57, 0.681, 1.18, 0.695, 94.2kB, 1.02, 0.315, 0.83]
    - [4kB, 1.42, 1.21, 0.163, 0.467, 0.113, 14ns, 45.2ns, 0.063, 0.259, 53.7ns, 1.5, 1.04, 1.08us, 2.38us, 6.26us, 797us, 894us, 37.6us, 1.78, 1.82, 1.45, 0.475, 64.3kB, 1.39, 0.388, 1.03]
    - [70.2kB, 1.02, 1.33, 0.571, 0.721, 3.08, 11.7ns, 138ns, 0.214, 0.287, 27.5ns, 1.54, 1.07, 11.3us, 4.89us, 4.59us, 490us, 3.79ms, 25.5us, 1.79, 0.613, 1.27, 0.686, 69.2kB, 1.75, 0.2, 0.911]
    - [4kB, 1.26, 1.25, 0.249, 0.849, 0.636, 8.8ns, 58.3ns, 0.273, 0.035, 21.4ns, 1.57, 1.02, 598ns, 1.75us, 22us, 165us, 3.27ms, 13.1us, 1.68, 0.76, 1.12, 0.803, 64kB, 1.6, 0.588, 0.899]
    - [7.24kB, 1.59, 1.36, 0.256, 0.801, 0.808, 10.4ns, 98.5ns, 0.248, 0.102, 34.2ns, 1.75, 1.14, 2.8us, 3.44us, 53.7us, 1.43ms, 1.31ms, 69us, 1.58, 4.44, 1.31, 0.452, 84.6kB, 1.07, 0.304, 0.964]
    - [368kB, 1.77, 1.24, 0.272, 0.822, 0.59, 5.5ns, 78.9ns, 0.623, 0.219, 29.8ns, 1.47, 1.04, 8.58us, 4.97us, 13.2us, 347us, 1.1ms, 121us, 1.7, 2.05, 1.09, 0.541, 102kB, 1.11, 0.539, 0.722]
    - [4.48kB, 1.86, 1.13, 0.249, 0.646, 0.679, 7.23ns, 39.3ns, 0.444, 0.212, 17.7ns, 1.51, 1.06, 210ns, 3.97us, 9.02us, 99.1us, 9.27ms, 29.2us, 1.76, 0.995, 1.46, 0.538, 78.9kB, 1.14, 0.452, 0.953]
    - [1.17MB, 1.56, 1.28, 0.339, 0.784, 3.62, 15.8ns, 29.6ns, 0.75, 0.125, 19.9ns, 1.64, 1.02, 4.14us, 3.18us, 2.54us, 676us, 6.17ms, 81.9us, 1.81, 1.33, 1.31, 0.906, 65.3kB, 1.02, 0.673, 1.18]
    - [4kB, 1.11, 1.26, 0.237, 0.676, 4.94, 15.2ns, 91.2ns, 0.384, 0.0328, 19.4ns, 1.58, 1.29, 1.06us, 1.27us, 13.1us, 1.86ms, 2.82ms, 6.98us, 1.92, 5.47, 1.29, 0.534, 89.7kB, 1.77, 0.371, 0.759]
    - [4kB, 1.68, 1.26, 0.284, 0.584, 0.884, 7.73ns, 119ns, 0.557, 0.515, 27.9ns, 1.54, 1, 893ns, 5.35us, 63us, 292us, 516us, 333us, 1.72, 0.882, 1.15, 0.615, 118kB, 0.83, 0.396, 0.723]
