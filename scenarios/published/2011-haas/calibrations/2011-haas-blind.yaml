# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 1.9%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4186.916, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 32852.3, observed: 33510.06, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 201423.4, observed: 203457.9, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 200346.1, observed: 200494.6, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3621.67, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 28472.25, observed: 27754.68, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 175627.8, observed: 177439.1, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 174232, observed: 173765.4, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7143.765, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 8, simulated: 55632.27, observed: 54397.25, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 32, simulated: 308454.7, observed: 303142.4, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 80, simulated: 304272.9, observed: 304652.2, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4kB, 1.09, 1.6, 0.495, 0.582, 1.12, 0.115ns, 62ns, 0.365, 1.59, 2.61us, 1.59us, 6.78us, 11.4us, 467us, 2.67ms, 40us, 1.7, 1.17, 1.35, 1, 67.7kB, 5.3, 5.45, 1.81, 12.5ns, 1.89ns, 0.745]
    - [4kB, 0.984, 1.64, 0.392, 0.134, 0.753, 0.0201ns, 25.9ns, 0.378, 1.66, 2.86us, 271ns, 12.9us, 6.77us, 228us, 3.75ms, 210us, 1.63, 0.615, 1.14, 0.364, 53.4kB, 6.04, 4.6, 1.68, 11.3ns, 2.85ns, 0.745]
    - [4kB, 0.798, 1.53, 0.407, 0.636, 1.16, 0.0488ns, 16.2ns, 0.143, 1.64, 2.86us, 1.9us, 11.3us, 20.3us, 772us, 8.69ms, 37.6us, 1.65, 1.56, 1.56, 0.771, 98.3kB, 5.81, 5.38, 1.73, 8.6ns, 1.19ns, 0.745]
    - [17.4kB, 1.06, 1.54, 0.176, 0.666, 0.464, 0.146ns, 93.3ns, 0.203, 1.62, 2.36us, 3.63us, 5.24us, 21.9us, 581us, 1.4ms, 98.6us, 1.95, 1.31, 1.3, 1.84, 81.3kB, 4.75, 6.11, 1.71, 14.4ns, 1.41ns, 0.745]
    - [255kB, 0.953, 1.61, 0.356, 0.238, 0.983, 0.393ns, 58.6ns, 0.486, 1.65, 2.17us, 2.28us, 122ns, 5.72us, 322us, 2.87ms, 10.2us, 1.48, 0.932, 1.52, 1.64, 164kB, 5.89, 4.78, 1.94, 9.75ns, 1.48ns, 0.745]
    - [4kB, 1.48, 1.5, 0.281, 0.546, 4.35, 0.0253ns, 172ns, 0.316, 1.5, 2.61us, 5.3us, 1.09us, 13.7us, 270us, 980us, 22.2us, 1.71, 0.549, 1.43, 2.1, 135kB, 5.04, 5.9, 1.87, 16.6ns, 2.03ns, 0.745]
    - [4kB, 0.951, 1.67, 0.705, 0.292, 0.822, 0.032ns, 40.5ns, 0.169, 1.52, 2.48us, 1.12us, 8.38us, 20.8us, 190us, 783us, 50.2us, 1.77, 0.69, 1.25, 1.13, 24.8kB, 4.98, 6.04, 1.75, 24.8ns, 1.9ns, 0.745]
    - [32.3kB, 1.5, 1.53, 0.459, 0.872, 1.42, 0.237ns, 143ns, 0.414, 1.6, 2.83us, 3.5us, 11.3us, 4.68us, 1.32ms, 5.04ms, 6.98us, 1.88, 1.9, 1.27, 0.897, 75.1kB, 4.72, 5.52, 1.75, 11.3ns, 1.67ns, 0.745]
    - [4kB, 1.16, 1.58, 0.151, 0.598, 1.58, 0.0888ns, 52ns, 0.357, 1.48, 2.5us, 392ns, 7.77us, 12.5us, 1.09ms, 2.18ms, 25.5us, 1.69, 5.69, 1.49, 1.04, 90.3kB, 5.27, 5.86, 1.75, 11.6ns, 2.48ns, 0.745]
    - [4kB, 1.73, 1.56, 0.431, 0.403, 3.79, 0.201ns, 216ns, 0.51, 1.76, 2.92us, 6.93us, 14.3us, 5.7us, 119us, 1.18ms, 16us, 1.66, 0.429, 1.64, 1.48, 115kB, 5.53, 4.88, 1.77, 22.9ns, 4.42ns, 0.745]
    - [4.12kB, 1.29, 1.58, 1.28, 0.532, 1.38, 0.171ns, 10.3ns, 0.441, 1.72, 3.04us, 8.25us, 20.1us, 10.7us, 368us, 7.07ms, 333us, 1.79, 3.4, 1.17, 0.525, 50.4kB, 5.84, 4.19, 1.58, 11.2ns, 1.85ns, 0.745]
    - [4kB, 1.04, 1.58, 0.168, 0.159, 0.195, 0.326ns, 35.2ns, 0.0737, 1.58, 3.14us, 659ns, 8.62us, 9.39us, 50.3us, 581us, 69us, 1.54, 1.06, 1.34, 1.23, 83.8kB, 5.28, 5.76, 1.98, 9.53ns, 1.85ns, 0.745]
    - [114kB, 0.745, 1.69, 1.64, 0.611, 1.13, 0.368ns, 124ns, 0.223, 1.54, 2.56us, 739ns, 5.85us, 44.7us, 3.79ms, 1.64ms, 43.1us, 1.71, 0.764, 1.42, 0.453, 59.6kB, 5.39, 5.26, 1.76, 6.77ns, 1.48ns, 0.745]
    - [4kB, 0.903, 1.62, 0.345, 0.779, 0.795, 0.0741ns, 46ns, 0.295, 1.41, 2.51us, 1.13us, 823ns, 7.03us, 87.1us, 3.28ms, 19us, 1.67, 0.482, 1.33, 0.589, 33.1kB, 5.6, 5.34, 1.84, 9.69ns, 1.69ns, 0.745]
    - [10.8kB, 1.18, 1.72, 0.526, 0.715, 0.7, 0.108ns, 83.6ns, 0.257, 1.56, 2.7us, 11.2us, 9.81us, 17.9us, 154us, 11.2ms, 121us, 1.66, 2.23, 1.22, 2.49, 62.3kB, 5.06, 5.68, 1.73, 9.74ns, 3.47ns, 0.745]
    - [593kB, 1.14, 1.61, 0.32, 0.753, 0.667, 0.0215ns, 65.4ns, 0.623, 1.7, 2.68us, 483ns, 4.98us, 32.9us, 2.26ms, 5.92ms, 33.2us, 1.59, 4.11, 1.29, 1.35, 38.3kB, 5.49, 5.57, 1.78, 17.6ns, 2.08ns, 0.745]
    - [6.41kB, 1.41, 1.47, 0.609, 0.423, 0.355, 0.0394ns, 30.1ns, 0.467, 1.61, 2.33us, 638ns, 3.2us, 3.75us, 506us, 1.9ms, 13.1us, 1.85, 0.864, 1.39, 0.833, 112kB, 4.81, 5.13, 1.95, 15.3ns, 2.69ns, 0.745]
    - [1.49MB, 1.1, 1.66, 0.951, 0.696, 3.36, 0.28ns, 21.3ns, 0.735, 1.59, 2.42us, 3.06us, 1.15us, 16.9us, 916us, 362us, 58.7us, 1.74, 2.74, 1.45, 0.965, 68.2kB, 5.54, 5.11, 1.78, 6.76ns, 3.38ns, 0.745]
    - [4kB, 0.86, 1.62, 0.687, 0.495, 6.69, 0.06ns, 74.6ns, 0.391, 1.45, 2.44us, 837ns, 13.1us, 6.8us, 1.68ms, 4.35ms, 155us, 1.84, 0.402, 1.57, 3.2, 57.1kB, 4.91, 5.79, 1.68, 8.98ns, 1.1ns, 0.745]
    - [4kB, 1.27, 1.65, 0.525, 0.382, 0.287, 0.126ns, 107ns, 0.564, 1.68, 2.58us, 1.11us, 879ns, 21.4us, 433us, 15.8ms, 29.2us, 1.48, 5.98, 1.32, 0.711, 42.4kB, 6.08, 4.76, 1.85, 24.7ns, 2.35ns, 0.745]
