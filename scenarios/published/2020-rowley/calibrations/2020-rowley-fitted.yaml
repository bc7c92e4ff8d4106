# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  evidence: "6bba9adb039bb826"
  rows: 30
  misfit: 3.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49103.77, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1598034, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2288780, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3264637, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3164173, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 2999298, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 2923314, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2857318, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2796124, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2744435, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2527794, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2373935, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 2071890, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1806226, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1608925, observed: 1464786, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49106.6, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000058, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 1722655, observed: 1849234, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.077984, observed: 1.1912, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 2475238, observed: 2261437, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.081466, observed: 1.108724, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 3639319, observed: 3632009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 1.11477, observed: 1.15682, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 3626189, observed: 3597749, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 1.146015, observed: 1.16385, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 3574068, observed: 3574009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 1.191635, observed: 1.183615, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 3541950, observed: 3537519, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 1.211621, observed: 1.1827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 3525832, observed: 3553253, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 1.233966, observed: 1.203479, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 3494801, observed: 3539405, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 1.249873, observed: 1.215882, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 3472882, observed: 3514354, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 1.265427, observed: 1.222839, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 3356174, observed: 3370094, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 1.327709, observed: 1.326807, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 3249945, observed: 3197557, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 1.369012, observed: 1.353865, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 2936818, observed: 2949741, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 1.417459, observed: 1.43402, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 2582256, observed: 2627175, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.429642, observed: 1.500027, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 2297797, observed: 2334586, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.428157, observed: 1.593806, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.15, 1.7, 0.249, 0.584, 0.896, 0.111ns, 7.82ns, 76.9ns, 0.369, 0.276, 26ns, 1.54, 1.13, 2.6us, 1.41us, 4.13us, 12.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 70.9kB, 1.11, 0.661, 0.911]
    - [4kB, 0.967, 1.74, 0.199, 0.146, 1.16, 0.021ns, 4.36ns, 81.7ns, 0.487, 0.409, 16.5ns, 1.63, 1.09, 2.44us, 2.11us, 5.39us, 3.8us, 87.5us, 510us, 6.98us, 1.62, 2.97, 1.14, 2.49, 79.4kB, 1.3, 0.396, 0.913]
    - [4kB, 0.728, 1.62, 0.232, 0.606, 0.523, 0.053ns, 5.03ns, 32.3ns, 0.444, 0.319, 27.2ns, 1.59, 1.38, 2.75us, 6.36us, 2.19us, 9.13us, 473us, 12.2ms, 25.5us, 1.76, 4.37, 1.34, 3.2, 58.8kB, 1.17, 1.33, 0.991]
    - [18.9kB, 1.06, 1.65, 0.214, 0.502, 0.153, 0.129ns, 13ns, 42.8ns, 0.421, 0.18, 36.3ns, 1.6, 1.38, 2.68us, 751ns, 3.38us, 40.6us, 374us, 1.55ms, 121us, 1.74, 2.1, 1.44, 0.589, 65.7kB, 1.05, 0.819, 0.906]
    - [63.8kB, 1.23, 1.71, 0.569, 0.743, 3.93, 0.398ns, 20.2ns, 26.1ns, 0.298, 0.357, 30.5ns, 1.55, 1.09, 2.67us, 1.27us, 4.67us, 29.7us, 2.37ms, 315us, 19us, 1.6, 3.56, 1.06, 0.833, 69.9kB, 1, 0.794, 0.878]
    - [278kB, 1.16, 1.71, 0.154, 0.271, 1.79, 0.319ns, 5.52ns, 133ns, 0.457, 0.048, 27.5ns, 1.39, 1.06, 2.53us, 1.56us, 2.34us, 5.14us, 236us, 7.57ms, 98.6us, 1.89, 1.23, 0.97, 1.13, 68kB, 1.66, 0.798, 0.836]
    - [4kB, 1.62, 1.59, 0.248, 0.456, 1, 0.0226ns, 21.3ns, 64.8ns, 0.177, 0.214, 40.2ns, 1.42, 1.15, 2.49us, 560ns, 3.88us, 20.5us, 64.6us, 3.82ms, 155us, 1.88, 0.925, 1.56, 0.453, 64.6kB, 0.99, 0.862, 0.87]
    - [4kB, 0.975, 1.78, 0.421, 0.313, 1.19, 0.0478ns, 5.41ns, 39ns, 0.203, 0.341, 24.6ns, 1.52, 1.21, 2.41us, 443ns, 5.55us, 18.5us, 114us, 1.09ms, 50.2us, 1.46, 0.455, 1.64, 1.23, 79.3kB, 0.982, 0.339, 1]
    - [33.8kB, 1.4, 1.62, 0.275, 0.812, 0.39, 0.162ns, 17.1ns, 94.9ns, 0.38, 0.31, 34.7ns, 1.65, 1.05, 2.83us, 3.29us, 5.12us, 46us, 589us, 1.31ms, 33.2us, 1.68, 0.604, 1.25, 0.897, 65.2kB, 0.783, 0.82, 1.08]
    - [4kB, 1.21, 1.68, 0.184, 0.369, 0.333, 0.0616ns, 11.8ns, 72.9ns, 0.146, 0.127, 18.1ns, 1.58, 1.24, 2.82us, 1.12us, 3.31us, 12.3us, 3.68ms, 6.25ms, 43.1us, 1.74, 0.84, 1.4, 1.35, 60.5kB, 1.37, 0.581, 0.915]
    - [4kB, 1.94, 1.64, 0.278, 0.435, 1.9, 0.137ns, 17.4ns, 148ns, 0.734, 0.414, 42.7ns, 1.51, 1.04, 2.29us, 628ns, 5.95us, 13.3us, 32.7us, 16.9ms, 81.9us, 1.82, 1.02, 1.4, 0.65, 78.2kB, 0.922, 0.325, 0.843]
    - [4kB, 1.12, 1.68, 0.482, 0.605, 1.13, 0.18ns, 4.59ns, 107ns, 0.624, 0.413, 45.8ns, 1.68, 1.13, 2.54us, 4.83us, 6.71us, 6.71us, 1.25ms, 697us, 13.1us, 1.62, 5.09, 1.25, 1.48, 78.6kB, 0.751, 0.571, 0.871]
    - [4kB, 1.17, 1.68, 0.0984, 0.202, 0.433, 0.353ns, 5.19ns, 17.6ns, 0.351, 0.526, 19.7ns, 1.48, 1.1, 2.13us, 348ns, 3.94us, 5.76us, 299us, 3.29ms, 58.7us, 1.75, 0.524, 1.13, 1.64, 70.8kB, 0.997, 1.16, 0.939]
    - [128kB, 0.762, 1.81, 0.539, 0.678, 1.91, 0.37ns, 11.6ns, 50.6ns, 0.228, 0.415, 20.5ns, 1.55, 1.55, 3.16us, 800ns, 2.46us, 16.5us, 146us, 4.46ms, 10.2us, 1.62, 2.5, 1.1, 1.84, 58.6kB, 1.11, 1, 0.961]
    - [4kB, 0.929, 1.73, 0.286, 0.711, 0.275, 0.0699ns, 9.43ns, 61.3ns, 0.0752, 0.187, 22.6ns, 1.45, 1.07, 2.23us, 1.9us, 2.99us, 18.4us, 47.2us, 1.81ms, 16us, 1.52, 5.69, 1.21, 0.525, 63.5kB, 1.5, 0.667, 0.999]
    - [10.8kB, 1.1, 1.83, 0.298, 0.671, 0.406, 0.105ns, 9.14ns, 56.4ns, 0.259, 0.369, 51.7ns, 1.62, 1.35, 2.37us, 7.96us, 4.53us, 6.51us, 751us, 888us, 210us, 1.67, 0.406, 1.21, 0.965, 67.6kB, 1.08, 0.591, 0.856]
    - [677kB, 1.17, 1.71, 0.301, 0.679, 0.3, 0.0236ns, 7.12ns, 206ns, 0.561, 0.338, 18.8ns, 1.48, 1.51, 3.04us, 3.9us, 3.57us, 7.81us, 1.67ms, 2.11ms, 69us, 1.53, 0.757, 1.25, 0.771, 80.4kB, 1.25, 0.512, 0.91]
    - [6.28kB, 1.53, 1.55, 0.263, 0.477, 0.502, 0.0606ns, 5.18ns, 114ns, 0.403, 0.157, 20.4ns, 1.48, 1.02, 2.6us, 991ns, 5.25us, 40us, 186us, 2.84ms, 29.2us, 1.79, 1.49, 1.08, 1.04, 97.9kB, 1.25, 0.237, 0.872]
    - [1.61MB, 1.14, 1.77, 0.405, 0.707, 1.67, 0.209ns, 8.84ns, 276ns, 0.351, 0.104, 30.5ns, 1.48, 1.31, 2.77us, 250ns, 3.08us, 20us, 952us, 5.25ms, 37.6us, 1.67, 5.98, 1.11, 0.364, 60.1kB, 1.5, 0.719, 0.875]
    - [4kB, 0.902, 1.74, 0.283, 0.566, 3.4, 0.0466ns, 14.7ns, 89.8ns, 0.11, 0.13, 21.4ns, 1.74, 1.08, 2.88us, 2.64us, 5.26us, 9.77us, 22.5us, 9.43ms, 333us, 1.63, 0.68, 1.33, 2.1, 58.6kB, 0.878, 1.16, 0.894]
    - [4kB, 1.21, 1.75, 0.218, 0.422, 0.55, 0.186ns, 7.63ns, 174ns, 0.52, 0.491, 23.6ns, 1.34, 1.21, 2.61us, 10.9us, 9.57us, 5.02us, 6.85ms, 2.45ms, 22.2us, 1.57, 1.72, 1.29, 0.711, 107kB, 1.09, 0.207, 0.874]
