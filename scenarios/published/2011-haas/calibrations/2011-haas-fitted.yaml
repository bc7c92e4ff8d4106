# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 3
  evidence: "fe168d20268199d9"
  rows: 24
  misfit: 3.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4276.463, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4277.083, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000145, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 33330.61, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 33590.66, observed: 33826.16, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.007802, observed: 1.009433, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 207650.1, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 215910.9, observed: 218206.1, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.039783, observed: 1.072488, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 205866.1, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 213560.1, observed: 219345, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.037374, observed: 1.094019, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3718.484, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3718.951, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000126, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28986.19, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 29141.9, observed: 28474.57, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.005372, observed: 1.025937, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 176304.9, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 183221.3, observed: 187307.5, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 1.03923, observed: 1.055616, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 174601.3, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 180925, observed: 184047.9, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.036218, observed: 1.059175, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7107.616, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7109.334, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000242, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 55080.16, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 8, simulated: 55277.46, observed: 55045.65, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 8, simulated: 1.003582, observed: 1.01192, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 321055.2, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 32, simulated: 318936.6, observed: 313493.9, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 32, simulated: 0.9934012, observed: 1.034147, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 321150.1, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 80, simulated: 338072.5, observed: 311330.3, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 80, simulated: 1.052693, observed: 1.021921, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.74, 1.23, 0.329, 0.716, 0.957, 158ns, 0.374, 0.275, 1.58, 1.08us, 2.39us, 15.1us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 57.1kB, 4.49, 4.17, 1.6, 10.7ns, 2.28ns, 0.918]
    - [4kB, 1.18, 1.26, 0.152, 0.443, 1.01, 59.5ns, 0.174, 0.877, 1.65, 4.51us, 111ns, 45.7us, 244us, 1.31ms, 58.7us, 1.87, 0.69, 1.18, 0.448, 18.8kB, 4.27, 4.65, 1.59, 21.6ns, 4.09ns, 0.915]
    - [4kB, 1.07, 1.17, 0.216, 0.783, 1.22, 180ns, 0.12, 0.333, 1.63, 3.38us, 5.34us, 39.1us, 1.85ms, 4.41ms, 155us, 1.67, 0.931, 1.33, 0.723, 46.6kB, 5.55, 3.84, 1.51, 22ns, 2.19ns, 0.766]
    - [20.9kB, 1.84, 1.19, 0.138, 0.757, 0.378, 156ns, 0.456, 0.248, 1.61, 334ns, 4.36us, 35.3us, 1.43ms, 3.26ms, 22.2us, 1.87, 5.42, 1.3, 0.528, 97kB, 4.63, 4.17, 1.54, 8.18ns, 2.74ns, 0.797]
    - [54.8kB, 1.64, 1.22, 1.36, 0.772, 2.26, 202ns, 0.738, 0.0377, 1.55, 948ns, 1.14us, 19.9us, 165us, 3.79ms, 37.6us, 1.84, 4.4, 1.52, 0.437, 37.1kB, 4.24, 5.06, 1.5, 9.95ns, 2.34ns, 0.9]
    - [49.8kB, 1.44, 1.22, 0.165, 0.673, 1.2, 195ns, 0.38, 0.0783, 1.64, 215ns, 925ns, 3.65us, 131us, 1.81ms, 43.1us, 1.56, 0.495, 1.27, 0.702, 87.5kB, 5.39, 3.92, 1.58, 7.62ns, 4.28ns, 0.877]
    - [4kB, 2.61, 1.16, 0.177, 0.741, 4.09, 89.5ns, 0.579, 0.611, 1.49, 738ns, 8.11us, 5.8us, 489us, 1.55ms, 16us, 1.63, 1.98, 1.13, 0.588, 111kB, 5.72, 2.73, 1.62, 7.24ns, 1.78ns, 0.778]
    - [4kB, 1.25, 1.3, 0.617, 0.539, 0.537, 102ns, 0.251, 0.461, 1.5, 865ns, 3.49us, 17.8us, 673us, 1.1ms, 13.1us, 1.68, 2.35, 1.2, 0.535, 60.7kB, 4.32, 3.86, 1.68, 21.9ns, 2.49ns, 0.968]
    - [31.5kB, 2.8, 1.18, 0.332, 0.879, 1.13, 170ns, 0.545, 0.159, 1.59, 2.11us, 4.21us, 33.4us, 99.4us, 7.46ms, 81.9us, 1.55, 3.02, 1.33, 0.517, 54kB, 4.39, 3.38, 1.6, 7.87ns, 1.69ns, 1.03]
    - [4kB, 1.95, 1.2, 0.0944, 0.775, 1.86, 163ns, 0.35, 0.302, 1.46, 574ns, 176ns, 18.2us, 795us, 6.17ms, 33.2us, 1.63, 1.13, 1.55, 0.665, 58.7kB, 4.89, 3.63, 1.72, 14.3ns, 2.24ns, 0.89]
    - [4kB, 3.23, 1.19, 0.336, 0.717, 3.27, 122ns, 0.602, 0.35, 1.76, 5.96us, 6.02us, 8.38us, 70.2us, 703us, 19us, 1.71, 1.01, 1.08, 0.816, 82kB, 4.54, 3.43, 1.65, 6.86ns, 2.83ns, 0.935]
    - [5.9kB, 2, 1.22, 0.647, 0.729, 1.26, 138ns, 0.0666, 0.388, 1.72, 8.14us, 8.87us, 37us, 347us, 2.11ms, 121us, 2.11, 1.3, 1.45, 0.468, 30.1kB, 3.53, 4.35, 1.42, 13.9ns, 2.5ns, 0.964]
    - [4kB, 1.42, 1.21, 0.0893, 0.467, 0.259, 219ns, 0.217, 0.077, 1.57, 11.1us, 229ns, 17.4us, 412us, 319us, 10.2us, 1.71, 0.754, 1.3, 0.608, 68.1kB, 5.5, 3.84, 1.62, 17.8ns, 1.59ns, 0.795]
    - [19.7kB, 0.835, 1.31, 1.15, 0.712, 0.826, 220ns, 0.507, 0.0778, 1.51, 1.15us, 282ns, 17.4us, 4.5ms, 16.7ms, 25.5us, 1.74, 1.87, 1.24, 0.698, 24.2kB, 4.5, 4.82, 1.54, 15.3ns, 1.3ns, 0.911]
    - [4kB, 1.21, 1.24, 0.182, 0.846, 0.849, 150ns, 0.314, 0.213, 1.38, 666ns, 2.49us, 8.39us, 203us, 516us, 50.2us, 1.6, 1.61, 1.13, 0.572, 34.2kB, 4.61, 4.58, 1.53, 8.54ns, 2.42ns, 0.979]
    - [7.43kB, 1.71, 1.35, 0.289, 0.807, 0.627, 146ns, 0.443, 0.307, 1.52, 2.65us, 19.2us, 28.7us, 1.16ms, 894us, 210us, 1.9, 0.896, 1.35, 0.542, 115kB, 4.54, 2.79, 1.41, 11.9ns, 1.62ns, 0.963]
    - [44.2kB, 2.12, 1.24, 0.361, 0.765, 0.374, 72ns, 0.42, 0.482, 1.69, 1.71us, 395ns, 7.89us, 2.59ms, 12ms, 98.6us, 1.71, 0.83, 1.46, 0.568, 72.1kB, 3.8, 4.09, 1.69, 9.96ns, 3.75ns, 1.09]
    - [5.86kB, 2.19, 1.15, 0.318, 0.615, 0.322, 100ns, 0.176, 0.644, 1.61, 280ns, 440ns, 8.93us, 40.2us, 2.82ms, 29.2us, 1.58, 3.54, 1.24, 0.539, 51.6kB, 4.78, 3.74, 1.66, 8.82ns, 3.2ns, 0.961]
    - [643kB, 1.57, 1.28, 0.586, 0.771, 2.66, 104ns, 0.162, 0.136, 1.57, 489ns, 1.71us, 3.92us, 952us, 5.19ms, 6.98us, 1.89, 2.76, 1.43, 0.69, 53.2kB, 3.56, 5.39, 1.54, 5.69ns, 1.58ns, 1.06]
    - [4.47kB, 1.21, 1.24, 0.399, 0.741, 6.84, 176ns, 0.428, 0.3, 1.43, 411ns, 1.65us, 78.9us, 293us, 9.28ms, 69us, 1.92, 1.44, 1.04, 0.731, 158kB, 3.95, 3.99, 1.51, 19.5ns, 1.75ns, 0.928]
    - [4kB, 1.96, 1.27, 0.333, 0.665, 0.244, 156ns, 0.415, 0.422, 1.67, 1.5us, 2.41us, 2.23us, 573us, 2.44ms, 333us, 1.68, 0.612, 1.66, 0.603, 38kB, 4.08, 4.03, 1.69, 10.6ns, 4.87ns, 1.03]
