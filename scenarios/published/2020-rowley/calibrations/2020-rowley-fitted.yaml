# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 4
  evidence: "6bba9adb039bb826"
  rows: 30
  misfit: 3.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49168.27, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 1567237, observed: 1552413, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 2206908, observed: 2039675, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 3242879, observed: 3139649, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 3160163, observed: 3091248, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 3024691, observed: 3019571, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 2909653, observed: 2991052, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 2860187, observed: 2952485, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 2814464, observed: 2910977, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 2765726, observed: 2873930, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 2558962, observed: 2540003, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 2400619, observed: 2361799, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 2081007, observed: 2056974, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 1809010, observed: 1751418, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 1611039, observed: 1464786, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49171.71, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.00007, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 1707114, observed: 1849234, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.089251, observed: 1.1912, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 2398121, observed: 2261437, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.086643, observed: 1.108724, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 3646584, observed: 3632009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 1.12449, observed: 1.15682, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 3631408, observed: 3597749, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 1.149121, observed: 1.16385, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 3571438, observed: 3574009, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 1.180761, observed: 1.183615, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 3541664, observed: 3537519, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 1.217212, observed: 1.1827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 3522445, observed: 3553253, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 1.231544, observed: 1.203479, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 3495025, observed: 3539405, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 1.241808, observed: 1.215882, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 3469045, observed: 3514354, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 1.254298, observed: 1.222839, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 3344376, observed: 3370094, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 1.306927, observed: 1.326807, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 3220399, observed: 3197557, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 1.341487, observed: 1.353865, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 2887750, observed: 2949741, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 1.387669, observed: 1.43402, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 2548563, observed: 2627175, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.408817, observed: 1.500027, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 2283662, observed: 2334586, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.417508, observed: 1.593806, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.4, 1.58, 0.247, 0.603, 1.07, 0.104ns, 6.04ns, 68.1ns, 0.352, 28.4ns, 1.59, 1.17, 2.34us, 1.36us, 3.79us, 12.2us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 75.8kB, 1.28, 0.372, 0.965]
    - [4kB, 1.16, 1.62, 0.154, 0.152, 1.26, 0.0206ns, 3.08ns, 72.1ns, 0.468, 40.9ns, 1.4, 1.36, 2.24us, 731ns, 1.94us, 30.8us, 122us, 1.23ms, 10.2us, 1.5, 0.789, 1.35, 0.711, 81.7kB, 1.71, 0.263, 0.92]
    - [4kB, 1.06, 1.52, 0.22, 0.635, 0.741, 0.0432ns, 3.33ns, 26.4ns, 0.422, 38.9ns, 1.62, 1.23, 2.66us, 3.04us, 3.69us, 8.02us, 272us, 3.36ms, 210us, 1.66, 3.13, 1.37, 1.35, 75.5kB, 1.35, 0.391, 1.08]
    - [17.9kB, 1.36, 1.53, 0.19, 0.585, 0.229, 0.115ns, 6.56ns, 36.2ns, 0.404, 19.7ns, 1.65, 1.31, 2.59us, 1.83us, 3.12us, 24.8us, 3.79ms, 2.92ms, 25.5us, 1.8, 1.81, 1.26, 2.1, 68.2kB, 1.33, 0.272, 1.04]
    - [153kB, 1.15, 1.59, 0.157, 0.279, 1.08, 0.366ns, 5.59ns, 124ns, 0.438, 17.2ns, 1.6, 1.06, 2.12us, 912ns, 3.96us, 4.51us, 51.6us, 2.24ms, 121us, 1.8, 5.95, 1.25, 0.364, 69.2kB, 1.5, 0.261, 1.05]
    - [4kB, 1.93, 1.49, 0.203, 0.492, 1.52, 0.0215ns, 15.5ns, 58ns, 0.157, 25.1ns, 1.68, 1.09, 2.38us, 767ns, 4.56us, 10.8us, 785us, 1.01ms, 58.7us, 1.84, 5.45, 1.19, 2.49, 70.8kB, 0.958, 0.469, 1.01]
    - [4kB, 1.23, 1.66, 0.285, 0.345, 1.67, 0.0502ns, 3.1ns, 31.9ns, 0.183, 26ns, 1.56, 1.16, 2.37us, 620ns, 3.44us, 19.6us, 922us, 1.45ms, 19us, 1.71, 0.406, 1.11, 3.2, 84.4kB, 1.55, 0.128, 0.879]
    - [28.6kB, 1.99, 1.52, 0.225, 0.846, 0.769, 0.133ns, 12.6ns, 87.2ns, 0.362, 34.5ns, 1.64, 1.46, 2.11us, 4.71us, 4.12us, 3.15us, 1.34ms, 3.85ms, 22.2us, 1.72, 1.52, 1.12, 1.13, 83.2kB, 0.888, 0.442, 0.954]
    - [4kB, 1.46, 1.56, 0.152, 0.447, 0.522, 0.0615ns, 7.02ns, 64.3ns, 0.131, 22.3ns, 1.48, 1.24, 2.47us, 3.98us, 2.91us, 9.32us, 375us, 11.3ms, 98.6us, 1.71, 2.57, 1.18, 1.84, 77kB, 1.42, 0.536, 0.875]
    - [5.07kB, 1.4, 1.56, 0.338, 0.558, 1.95, 0.19ns, 2.46ns, 98.8ns, 0.597, 48.5ns, 1.74, 1.56, 2.32us, 996ns, 3.63us, 39.5us, 437us, 6.05ms, 13.1us, 1.58, 0.721, 1.43, 0.897, 83.3kB, 0.95, 0.354, 0.913]
    - [81.1kB, 0.97, 1.69, 0.43, 0.714, 3.38, 0.342ns, 6.83ns, 42.1ns, 0.203, 28.8ns, 1.53, 1.16, 2.78us, 11.1us, 3.04us, 14.6us, 672us, 1.69ms, 69us, 1.51, 0.939, 1.28, 0.65, 70.3kB, 1.33, 0.541, 1.05]
    - [4kB, 1.15, 1.61, 0.242, 0.735, 0.365, 0.064ns, 5.77ns, 52.3ns, 0.0686, 23.6ns, 1.57, 1.09, 2.15us, 346ns, 3.89us, 6.81us, 589us, 808us, 29.2us, 1.6, 0.45, 1.44, 0.771, 61.1kB, 1.28, 0.533, 0.947]
    - [11.7kB, 1.39, 1.7, 0.201, 0.7, 0.662, 0.107ns, 6.08ns, 47.1ns, 0.239, 35.9ns, 1.75, 1.37, 2.44us, 503ns, 3.98us, 16.6us, 232us, 4.42ms, 16us, 1.86, 1.07, 1.01, 0.965, 86.2kB, 0.998, 0.428, 0.843]
    - [339kB, 1.29, 1.59, 0.21, 0.728, 0.512, 0.0234ns, 5.05ns, 202ns, 0.54, 32.4ns, 1.47, 1.13, 2.72us, 8.05us, 4.98us, 9.01us, 190us, 7.21ms, 33.2us, 1.75, 0.515, 1.16, 1.23, 73.6kB, 1.68, 0.251, 0.955]
    - [7.68kB, 1.79, 1.46, 0.2, 0.406, 0.531, 0.0547ns, 3.24ns, 109ns, 0.381, 18.8ns, 1.49, 1.14, 1.95us, 1.48us, 4.63us, 5.88us, 1.69ms, 1.96ms, 43.1us, 1.7, 3.84, 1.34, 0.453, 89.3kB, 1.12, 0.213, 0.994]
    - [1009kB, 1.34, 1.64, 0.276, 0.717, 2.08, 0.186ns, 6.22ns, 277ns, 0.319, 20.8ns, 1.65, 1.11, 2.43us, 3.48us, 3.97us, 26us, 1.09ms, 5.15ms, 81.9us, 1.67, 1.26, 1.53, 0.589, 59.1kB, 0.79, 0.886, 1.1]
    - [4kB, 0.923, 1.61, 0.307, 0.584, 5.37, 0.0397ns, 7.7ns, 80.1ns, 0.0973, 20.2ns, 1.6, 1.63, 2.28us, 6.17us, 2.13us, 26us, 509us, 372us, 155us, 1.93, 0.874, 1.15, 1.48, 64kB, 1.71, 0.587, 0.924]
