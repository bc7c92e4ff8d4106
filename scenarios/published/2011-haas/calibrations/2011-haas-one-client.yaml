# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  evidence: "fe168d20268199d9"
  rows: 6
  misfit: 1.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4276.059, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4276.718, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000154, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3695.234, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3695.726, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000133, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7279.127, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7281.045, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000264, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4kB, 1.09, 1.74, 0.402, 0.622, 1.54, 0.126ns, 79.5ns, 0.323, 0.283, 1.53, 2.68us, 1.76us, 3.35us, 14.1us, 332us, 2.64ms, 40us, 1.68, 1.35, 1.32, 1, 62.4kB, 6.11, 7.56, 1.46, 11.3ns, 2.28ns, 0.795]
    - [4kB, 0.95, 1.78, 0.23, 0.179, 1.13, 0.0201ns, 39.9ns, 0.341, 0.435, 1.63, 2.18us, 5.37us, 785ns, 9.04us, 647us, 12.3ms, 13.1us, 1.6, 0.426, 1.06, 0.771, 82.8kB, 5.97, 8.62, 1.53, 15.6ns, 2.29ns, 0.795]
    - [4kB, 0.789, 1.66, 0.293, 0.674, 1.98, 0.0555ns, 26.8ns, 0.124, 0.374, 1.6, 2.69us, 3.23us, 19.8us, 19.2us, 3.1ms, 2.46ms, 25.5us, 1.72, 5.9, 1.25, 1.64, 104kB, 6.69, 7.83, 1.21, 7.66ns, 5.21ns, 0.795]
    - [17.2kB, 1.11, 1.69, 0.174, 0.691, 0.643, 0.159ns, 109ns, 0.17, 0.345, 1.41, 2.9us, 3.83us, 16.4us, 15.8us, 96.5us, 6.29ms, 333us, 1.71, 0.808, 1.49, 1.23, 76.1kB, 7.63, 6.4, 1.26, 8.09ns, 3.41ns, 0.795]
    - [66.7kB, 1.04, 1.74, 1.52, 0.661, 3.47, 0.4ns, 278ns, 0.0924, 0.201, 1.52, 2.75us, 2.27us, 532ns, 18.5us, 291us, 5.28ms, 210us, 1.8, 0.402, 1.21, 0.65, 92.3kB, 4.42, 7.69, 1.91, 9.09ns, 2.51ns, 0.795]
    - [335kB, 0.916, 1.75, 0.203, 0.352, 1.84, 0.394ns, 75.9ns, 0.448, 0.401, 1.35, 2.75us, 432ns, 294ns, 11.1us, 378us, 509us, 6.98us, 1.66, 4.81, 1.46, 3.2, 60.1kB, 4.16, 6.98, 2.17, 8.4ns, 3.81ns, 0.795]
    - [4kB, 1.62, 1.64, 0.315, 0.613, 5.97, 0.0281ns, 174ns, 0.272, 0.111, 1.49, 2.93us, 561ns, 5.23us, 9.91us, 51.8us, 1.31ms, 69us, 1.59, 2.21, 1.55, 2.49, 54.2kB, 8.17, 8.3, 1.26, 12.9ns, 2.69ns, 0.795]
    - [4kB, 0.982, 1.81, 0.801, 0.307, 0.63, 0.0354ns, 57.6ns, 0.143, 0.129, 1.52, 2.66us, 1.62us, 6.67us, 8.03us, 37.3us, 3.3ms, 81.9us, 1.61, 0.632, 1.34, 0.364, 27.4kB, 8.65, 9.73, 1.16, 10.1ns, 1.29ns, 0.795]
    - [33.1kB, 1.48, 1.67, 0.419, 0.862, 2.32, 0.255ns, 152ns, 0.381, 0.302, 1.57, 2.84us, 6.86us, 229ns, 30.1us, 1.1ms, 314us, 121us, 1.72, 0.721, 1.29, 1.13, 38.2kB, 6.01, 9.63, 1.47, 9.79ns, 1.9ns, 0.795]
    - [4kB, 1.22, 1.72, 0.142, 0.641, 2.74, 0.1ns, 68.9ns, 0.307, 0.0892, 1.47, 2.31us, 2.67us, 7.64us, 25us, 224us, 1.55ms, 33.2us, 1.86, 4.04, 1.36, 1.48, 48.8kB, 6.6, 9.15, 1.22, 14.4ns, 1.46ns, 0.795]
    - [4kB, 1.89, 1.69, 0.555, 0.449, 3.89, 0.217ns, 210ns, 0.475, 0.773, 1.64, 2.98us, 1.34us, 135ns, 6.09us, 71.4us, 887us, 29.2us, 1.52, 6, 1.42, 2.1, 56.9kB, 7.4, 9.44, 1.46, 21.3ns, 1.6ns, 0.795]
    - [4kB, 1.26, 1.73, 0.928, 0.601, 1.65, 0.185ns, 18.5ns, 0.404, 0.62, 1.67, 3.05us, 8.55us, 4.11us, 12.5us, 2.1ms, 17ms, 37.6us, 1.75, 0.487, 1.14, 0.711, 115kB, 5.46, 9.83, 1.58, 12.1ns, 2.15ns, 0.795]
    - [4kB, 1.01, 1.71, 0.107, 0.247, 0.318, 0.335ns, 50.4ns, 0.0652, 0.23, 1.72, 2.41us, 1.01us, 3.17us, 3.54us, 26.8us, 4.48ms, 16us, 1.69, 1.8, 1.39, 1.35, 32.9kB, 5.92, 8.74, 1.47, 11ns, 1.98ns, 0.795]
    - [144kB, 0.715, 1.83, 1.14, 0.631, 1.43, 0.373ns, 139ns, 0.187, 0.15, 1.55, 2.53us, 1.88us, 28.9us, 60.5us, 130us, 2.85ms, 58.7us, 1.63, 2.72, 1.09, 0.897, 77.1kB, 5.94, 3.74, 1.33, 8.59ns, 3.05ns, 0.795]
    - [4kB, 0.88, 1.76, 0.26, 0.799, 1.46, 0.083ns, 63.2ns, 0.245, 0.0454, 1.49, 2.6us, 663ns, 699ns, 4.98us, 498us, 1.09ms, 50.2us, 1.56, 0.892, 1.19, 0.453, 128kB, 5.96, 6.71, 1.75, 9.58ns, 1.65ns, 0.795]
    - [9.27kB, 1.14, 1.86, 0.379, 0.736, 1.08, 0.117ns, 103ns, 0.212, 0.172, 1.6, 3.21us, 4.33us, 16us, 7.14us, 4.91ms, 7.63ms, 22.2us, 1.7, 0.559, 1.55, 0.965, 20.6kB, 5.9, 6.94, 1.52, 15.9ns, 1.83ns, 0.795]
    - [838kB, 1.18, 1.75, 0.347, 0.763, 0.823, 0.0225ns, 83.2ns, 0.573, 0.536, 1.57, 2.4us, 856ns, 21.8us, 40.9us, 1.51ms, 2.12ms, 19us, 1.81, 1, 1.4, 0.525, 45.2kB, 6.61, 4.63, 1.29, 11.7ns, 3.28ns, 0.795]
    - [5.1kB, 1.39, 1.6, 0.464, 0.496, 0.4, 0.0447ns, 43.8ns, 0.43, 0.328, 1.38, 2.53us, 1.23us, 100ns, 14.7us, 170us, 695us, 155us, 1.68, 1.49, 1.29, 1.84, 67kB, 4.58, 7.21, 1.93, 15.7ns, 2.27ns, 0.795]
    - [1.77MB, 1.08, 1.8, 0.701, 0.714, 5.34, 0.295ns, 34.3ns, 0.681, 0.266, 1.45, 2.81us, 739ns, 11.6us, 22.3us, 20.8us, 3.83ms, 98.6us, 1.74, 3.34, 1.29, 1.04, 162kB, 4.84, 4.72, 1.89, 18.2ns, 4.53ns, 0.795]
    - [4kB, 0.839, 1.77, 0.515, 0.55, 10.4, 0.0683ns, 92.5ns, 0.359, 0.0682, 1.44, 2.56us, 11us, 1.76us, 34.9us, 836us, 9.48ms, 43.1us, 1.46, 5.48, 1.73, 0.833, 41.2kB, 7.64, 9.44, 1.26, 6.69ns, 1.76ns, 0.795]
    - [4kB, 1.31, 1.79, 0.621, 0.403, 0.214, 0.135ns, 123ns, 0.515, 0.478, 1.56, 2.63us, 296ns, 6.03us, 13.7us, 8.42ms, 1.82ms, 10.2us, 1.9, 1.23, 1.22, 0.589, 67.9kB, 5.43, 8.15, 1.59, 13.2ns, 2.78ns, 0.795]
