# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 1.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4231.335, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 33241.35, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 202973.6, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 201232.7, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3657.524, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28687.22, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 176391.3, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 174377.5, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7205.26, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 56319.55, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 309547.6, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 303482.5, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, refetch_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4kB, 1.06, 1.74, 0.397, 0.621, 1.53, 0.126ns, 80ns, 0.324, 0.283, 1.53, 2.7us, 1.76us, 7.57us, 15.1us, 332us, 2.65ms, 40us, 1.68, 1.35, 1.32, 1, 63kB, 4.93, 5.32, 1.83, 11.2ns, 2.29ns, 0.795]
    - [4kB, 0.931, 1.78, 0.228, 0.179, 1.12, 0.0201ns, 47.8ns, 0.342, 0.481, 1.63, 2.21us, 5.37us, 1.66us, 9.74us, 647us, 12.3ms, 13.1us, 1.6, 0.426, 1.07, 0.771, 83.6kB, 4.93, 6.36, 1.89, 15.6ns, 2.33ns, 0.795]
    - [4kB, 0.775, 1.67, 0.292, 0.674, 1.98, 0.0556ns, 32.3ns, 0.124, 0.427, 1.6, 2.72us, 3.22us, 10.6us, 23.4us, 3.1ms, 2.46ms, 25.5us, 1.72, 5.9, 1.29, 1.64, 105kB, 5.08, 6.43, 1.63, 7.67ns, 5.35ns, 0.795]
    - [17.2kB, 1.1, 1.69, 0.174, 0.691, 0.643, 0.159ns, 126ns, 0.17, 0.372, 1.41, 2.93us, 3.83us, 10.3us, 18.6us, 96.6us, 6.29ms, 333us, 1.7, 0.809, 1.53, 1.23, 76.6kB, 5.26, 5, 1.74, 8.09ns, 3.47ns, 0.795]
    - [66.5kB, 0.93, 1.74, 1.42, 0.661, 3.42, 0.4ns, 226ns, 0.0929, 0.133, 1.53, 2.75us, 2.29us, 13.7us, 16.6us, 290us, 5.28ms, 210us, 1.8, 0.402, 1.18, 0.65, 93.7kB, 4.13, 4.54, 2.03, 9.03ns, 2.43ns, 0.795]
    - [334kB, 0.89, 1.75, 0.195, 0.352, 1.84, 0.394ns, 102ns, 0.448, 0.463, 1.35, 2.78us, 432ns, 2.43us, 11.5us, 378us, 509us, 6.98us, 1.65, 4.81, 1.46, 3.2, 60.7kB, 4.28, 6.84, 2.1, 8.4ns, 3.8ns, 0.795]
    - [4kB, 1.57, 1.64, 0.307, 0.613, 5.94, 0.0281ns, 192ns, 0.273, 0.123, 1.49, 2.97us, 561ns, 7.61us, 10.8us, 51.8us, 1.31ms, 69us, 1.59, 2.22, 1.57, 2.49, 54.7kB, 5.46, 4.74, 1.84, 12.9ns, 2.72ns, 0.795]
    - [4kB, 0.964, 1.82, 0.808, 0.307, 0.627, 0.0354ns, 60.1ns, 0.143, 0.143, 1.52, 2.69us, 1.62us, 6.62us, 9.07us, 37.3us, 3.3ms, 81.9us, 1.6, 0.633, 1.36, 0.364, 27.6kB, 5.63, 5.39, 1.79, 10.1ns, 1.31ns, 0.795]
    - [33.1kB, 1.58, 1.68, 0.505, 0.862, 2.31, 0.256ns, 75.2ns, 0.383, 0.129, 1.58, 2.85us, 6.9us, 10.4us, 27.4us, 1.1ms, 314us, 121us, 1.67, 0.718, 1.23, 1.13, 38.5kB, 5.29, 4.62, 1.78, 9.7ns, 1.89ns, 0.795]
    - [4kB, 1.2, 1.72, 0.141, 0.641, 2.73, 0.1ns, 77.6ns, 0.308, 0.107, 1.47, 2.35us, 2.67us, 5.07us, 29.1us, 224us, 1.55ms, 33.2us, 1.86, 4.05, 1.39, 1.48, 49.3kB, 4.58, 6.16, 1.76, 14.4ns, 1.49ns, 0.795]
    - [4kB, 1.75, 1.7, 0.53, 0.448, 3.85, 0.217ns, 169ns, 0.476, 0.642, 1.65, 2.98us, 1.35us, 15.8us, 5.33us, 71.2us, 888us, 29.2us, 1.5, 6, 1.36, 2.1, 57.7kB, 5.65, 3.2, 2.01, 21.2ns, 1.59ns, 0.795]
    - [4kB, 1.22, 1.73, 0.902, 0.601, 1.65, 0.185ns, 22.3ns, 0.405, 0.689, 1.68, 3.08us, 8.55us, 9.92us, 13us, 2.1ms, 17ms, 37.6us, 1.75, 0.487, 1.14, 0.711, 116kB, 4.45, 6.11, 1.94, 12.1ns, 2.18ns, 0.795]
    - [4kB, 0.988, 1.71, 0.106, 0.247, 0.316, 0.335ns, 57.6ns, 0.0653, 0.275, 1.72, 2.44us, 1.01us, 3.72us, 3.84us, 26.8us, 4.48ms, 16us, 1.69, 1.8, 1.41, 1.35, 33.3kB, 4.72, 6.38, 1.84, 11ns, 2ns, 0.795]
    - [143kB, 0.711, 1.84, 1.15, 0.631, 1.43, 0.373ns, 151ns, 0.187, 0.164, 1.55, 2.55us, 1.88us, 12.1us, 75.6us, 130us, 2.85ms, 58.7us, 1.63, 2.74, 1.14, 0.897, 77.2kB, 5.36, 5.57, 1.38, 8.6ns, 3.09ns, 0.795]
    - [4kB, 0.859, 1.77, 0.257, 0.799, 1.46, 0.0831ns, 66.4ns, 0.246, 0.0501, 1.49, 2.63us, 663ns, 2.44us, 5.28us, 498us, 1.09ms, 50.2us, 1.55, 0.893, 1.2, 0.453, 129kB, 5.12, 5.98, 1.93, 9.57ns, 1.66ns, 0.795]
    - [9.24kB, 1.12, 1.86, 0.375, 0.736, 1.08, 0.117ns, 122ns, 0.212, 0.21, 1.6, 3.25us, 4.33us, 10.7us, 8.25us, 4.92ms, 7.63ms, 22.2us, 1.7, 0.56, 1.58, 0.965, 20.7kB, 4.75, 5.9, 1.82, 15.9ns, 1.84ns, 0.795]
    - [837kB, 1.2, 1.75, 0.368, 0.763, 0.822, 0.0225ns, 80.5ns, 0.574, 0.507, 1.57, 2.42us, 856ns, 13.2us, 48.8us, 1.51ms, 2.12ms, 19us, 1.79, 1, 1.42, 0.525, 45.4kB, 5.08, 4.8, 1.59, 11.7ns, 3.3ns, 0.795]
    - [5.09kB, 1.36, 1.6, 0.462, 0.496, 0.4, 0.0447ns, 50.7ns, 0.43, 0.362, 1.38, 2.54us, 1.23us, 337ns, 14.7us, 170us, 695us, 155us, 1.65, 1.48, 1.28, 1.84, 67.8kB, 4.19, 6.61, 2.18, 15.6ns, 2.27ns, 0.795]
    - [1.77MB, 1.05, 1.8, 0.681, 0.714, 5.32, 0.295ns, 44.4ns, 0.681, 0.333, 1.46, 2.85us, 738ns, 9.01us, 25.6us, 20.8us, 3.83ms, 98.6us, 1.74, 3.35, 1.32, 1.04, 163kB, 4.51, 5.97, 1.82, 18.2ns, 4.49ns, 0.795]
    - [4kB, 0.836, 1.78, 0.528, 0.55, 10.4, 0.0683ns, 102ns, 0.36, 0.0799, 1.44, 2.6us, 11us, 2.14us, 38.9us, 836us, 9.48ms, 43.1us, 1.45, 5.49, 1.75, 0.833, 41.6kB, 5.69, 5.86, 1.79, 6.68ns, 1.79ns, 0.795]
    - [4kB, 1.21, 1.79, 0.541, 0.402, 0.212, 0.135ns, 155ns, 0.515, 0.526, 1.56, 2.64us, 296ns, 16.2us, 14us, 8.42ms, 1.82ms, 10.2us, 1.91, 1.23, 1.22, 0.589, 68.6kB, 4.5, 5, 1.85, 13.2ns, 2.77ns, 0.795]
