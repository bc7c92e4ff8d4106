# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 3
  evidence: "dac997c145d462f9"
  rows: 20
  misfit: 12.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 37304.76, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 73097.56, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 142562.7, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 272361.2, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 392605.1, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 406464.7, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 375568.9, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 318157.8, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 308069.8, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 291854.2, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 4, simulated: 37146.62, observed: 36835, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 4, simulated: 0.9957608, observed: 1.013817, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 8, simulated: 72406.62, observed: 72496, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 8, simulated: 0.9905477, observed: 1.033016, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 16, simulated: 141135.2, observed: 175743, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 16, simulated: 0.9899871, observed: 1.038038, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 32, simulated: 261394.5, observed: 341093, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 32, simulated: 0.9597345, observed: 1.037271, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 64, simulated: 391527.4, observed: 399847, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 64, simulated: 0.9972549, observed: 1.10044, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 72, simulated: 421897.9, observed: 413437, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 72, simulated: 1.03797, observed: 1.111357, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 128, simulated: 493075.3, observed: 578355, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 128, simulated: 1.312876, observed: 1.302663, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 180, simulated: 535978.9, observed: 552373, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 180, simulated: 1.684633, observed: 1.71854, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 196, simulated: 539444.1, observed: 558896, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 196, simulated: 1.751045, observed: 2.019279, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, clients: 256, simulated: 598549.1, observed: 568951, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96+pgxact-aligned+fewer-xmin-stores, over: pg96, clients: 256, simulated: 2.05085, observed: 2.425579, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 2.05, 1.23, 0.532, 0.658, 1.48, 127ns, 0.417, 1.6, 562ns, 1.56us, 28.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 51kB, 4.26, 3.08, 1.46, 9.35ns, 7.46ns, 0.0279, 0.853]
    - [4kB, 1.93, 1.26, 0.386, 0.361, 2, 114ns, 0.368, 1.64, 1.83us, 4.79us, 7.53us, 1.45ms, 1.55ms, 22.2us, 1.77, 4.37, 1.14, 0.522, 21.1kB, 3, 3.21, 1.71, 7.92ns, 10.7ns, 0.144, 0.943]
    - [4kB, 1.67, 1.18, 0.399, 0.721, 1.92, 122ns, 0.183, 1.51, 1.02us, 5.49us, 49.8us, 793us, 9.27ms, 69us, 1.91, 1.23, 1.23, 0.575, 110kB, 4.1, 3.36, 1.36, 11.5ns, 10.7ns, 0.0628, 0.739]
    - [4kB, 2.07, 1.19, 0.191, 0.733, 1.31, 123ns, 0.507, 1.53, 514ns, 118ns, 54.2us, 943us, 7.46ms, 50.2us, 1.66, 2.64, 1.74, 0.582, 40.7kB, 5.46, 3.37, 1.31, 15.1ns, 5.06ns, 0.0247, 0.747]
    - [4kB, 2.1, 1.22, 1.75, 0.705, 3.3, 140ns, 0.709, 1.43, 260ns, 3.87us, 22.7us, 574us, 1.1ms, 58.7us, 1.75, 2.51, 1.7, 0.733, 18.1kB, 1.99, 2.99, 2.13, 7.1ns, 6.15ns, 0.0177, 0.765]
    - [4kB, 1.94, 1.23, 0.289, 0.478, 2.46, 130ns, 0.375, 1.68, 611ns, 102ns, 37.1us, 69.8us, 894us, 29.2us, 1.75, 0.615, 1.08, 0.569, 80.5kB, 4.59, 4.86, 1.22, 5.88ns, 7.05ns, 0.0175, 0.753]
    - [4kB, 2.5, 1.15, 0.364, 0.644, 5.79, 124ns, 0.618, 1.59, 297ns, 286ns, 37.8us, 101us, 2.82ms, 25.5us, 1.62, 0.877, 1.36, 0.472, 63.3kB, 5.07, 4.23, 1.18, 16.4ns, 6.05ns, 0.0213, 0.853]
    - [4kB, 1.96, 1.28, 0.749, 0.451, 0.527, 118ns, 0.381, 1.51, 462ns, 1.1us, 21.9us, 415us, 3.79ms, 19us, 1.56, 1.64, 1.42, 0.543, 32kB, 3.66, 1.24, 2.11, 19.8ns, 7.6ns, 0.0676, 0.967]
    - [4kB, 2.38, 1.18, 0.42, 0.856, 2.06, 128ns, 0.537, 1.62, 411ns, 3.01us, 36.9us, 1.86ms, 703us, 121us, 1.84, 0.499, 1.5, 0.607, 39.1kB, 3.65, 3.53, 1.3, 10ns, 8.74ns, 0.0176, 0.915]
    - [4kB, 2.19, 1.2, 0.141, 0.695, 3.83, 123ns, 0.394, 1.6, 268ns, 200ns, 8.53us, 671us, 4.41ms, 98.6us, 1.71, 0.967, 1.28, 0.757, 70kB, 4.61, 3.93, 1.33, 14.2ns, 8.13ns, 0.031, 0.928]
    - [4kB, 2.64, 1.18, 0.582, 0.55, 2.03, 129ns, 0.634, 1.7, 2.12us, 14.1us, 41us, 363us, 516us, 13.1us, 1.64, 0.76, 1.26, 0.448, 142kB, 3.9, 3.31, 1.17, 12.2ns, 9.65ns, 0.0286, 0.926]
    - [4kB, 2.31, 1.21, 0.936, 0.617, 0.743, 131ns, 0.0942, 1.64, 3.35us, 22.4us, 53.7us, 2.67ms, 2.11ms, 33.2us, 1.9, 5.49, 1.36, 0.653, 27.9kB, 1.96, 2.7, 1.72, 8.94ns, 12.5ns, 0.0497, 0.771]
    - [4kB, 1.99, 1.21, 0.155, 0.418, 0.985, 122ns, 0.313, 1.43, 444ns, 10.1us, 17.7us, 257us, 2.44ms, 6.98us, 1.52, 1.98, 1.17, 0.584, 57.1kB, 5.35, 2.24, 1.17, 8.42ns, 8.07ns, 0.0105, 0.997]
    - [4kB, 1.64, 1.32, 1.32, 0.657, 1.19, 131ns, 0.525, 1.5, 294ns, 5.38us, 15us, 491us, 16.7ms, 333us, 1.66, 1.56, 1.4, 0.579, 60.3kB, 2.11, 3.05, 1.99, 7.69ns, 5.86ns, 0.0135, 0.776]
    - [4kB, 1.95, 1.24, 0.32, 0.8, 3.15, 123ns, 0.381, 1.58, 208ns, 320ns, 18.5us, 129us, 1.31ms, 10.2us, 1.77, 0.848, 1.39, 0.485, 40.6kB, 2.6, 2.3, 2.4, 8.34ns, 4.5ns, 0.0365, 0.769]
    - [4kB, 2.04, 1.35, 0.454, 0.768, 0.78, 122ns, 0.457, 1.55, 456ns, 2.68us, 119us, 1.17ms, 6.17ms, 16us, 1.95, 3.05, 1.19, 0.695, 29.6kB, 5.57, 1.86, 1.24, 8.95ns, 8.56ns, 0.0115, 1.1]
    - [4kB, 2.27, 1.23, 0.569, 0.778, 1.84, 118ns, 0.501, 1.75, 1.38us, 3.82us, 10.2us, 204us, 12ms, 210us, 1.85, 1.22, 1.23, 0.7, 44.2kB, 4.66, 1.79, 1.63, 10.8ns, 7.96ns, 0.098, 0.907]
    - [4kB, 2.38, 1.13, 0.615, 0.564, 0.673, 118ns, 0.331, 1.68, 734ns, 112ns, 14.8us, 293us, 319us, 43.1us, 1.71, 0.69, 1.55, 0.509, 56.5kB, 3.93, 4.92, 1.26, 6.51ns, 8.66ns, 0.0467, 0.84]
    - [4kB, 2.19, 1.27, 1.58, 0.743, 5.72, 135ns, 0.214, 1.78, 551ns, 2.22us, 30.5us, 165us, 5.19ms, 81.9us, 1.46, 1.91, 1.49, 0.681, 67kB, 3.19, 3.38, 1.71, 7.48ns, 4.57ns, 0.0119, 0.746]
    - [4kB, 1.75, 1.26, 0.703, 0.585, 8.04, 129ns, 0.446, 1.63, 265ns, 441ns, 19.7us, 4.48ms, 1.81ms, 155us, 1.8, 3.69, 1.3, 0.424, 85.1kB, 6.1, 1.57, 1.65, 11.9ns, 7.99ns, 0.0314, 0.766]
    - [4kB, 2.46, 1.25, 0.74, 0.51, 0.246, 119ns, 0.534, 1.74, 818ns, 4.12us, 17.4us, 40.6us, 3.26ms, 37.6us, 2.04, 1.08, 1.18, 0.861, 49.1kB, 2.96, 2.58, 1.82, 9.9ns, 9.51ns, 0.0434, 0.885]
