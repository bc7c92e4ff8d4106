# Written by pgcontend learn.
calibration:
  machine: opteron-6128-4s
  model: 4
  evidence: "fe168d20268199d9"
  rows: 6
  misfit: 1.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg2011, clients: 1, simulated: 4255.339, observed: 4347.393, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 4256.01, observed: 4336.884, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000158, observed: 0.9975825, load: {workload: select-only, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 3676.502, observed: 3567.41, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 3677.002, observed: 3678.527, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000136, observed: 1.031148, load: {workload: select-only, protocol: extended, scale: 100, synchronous_commit: off}}
    - {design: pg2011, clients: 1, simulated: 7300.387, observed: 7310.682, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, clients: 1, simulated: 7302.367, observed: 7229.792, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
    - {design: pg2011+one-snapshot, over: pg2011, clients: 1, simulated: 1.000271, observed: 0.9889354, load: {workload: select-only, protocol: prepared, scale: 100, synchronous_commit: off}}
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.pg2011]
  ensemble:  # the best set first
    - [4.03kB, 1.09, 1.6, 0.419, 0.603, 1.21, 0.115ns, 62ns, 0.364, 1.59, 2.63us, 1.65us, 5.43us, 11.1us, 466us, 2.67ms, 40us, 1.69, 1.17, 1.35, 1, 67.4kB, 6.04, 6.24, 1.59, 13.1ns, 1.89ns, 0.745]
    - [4kB, 0.96, 1.64, 0.231, 0.145, 0.908, 0.02ns, 25.9ns, 0.376, 1.66, 2.86us, 271ns, 17.4us, 7.85us, 228us, 3.75ms, 210us, 1.57, 0.613, 1.14, 0.364, 53.5kB, 7.6, 3.61, 1.43, 20.8ns, 2.92ns, 0.745]
    - [4kB, 0.805, 1.53, 0.294, 0.661, 1.53, 0.0488ns, 16.2ns, 0.142, 1.64, 2.87us, 1.83us, 11.9us, 24.5us, 772us, 8.7ms, 37.6us, 1.63, 1.55, 1.56, 0.771, 97.9kB, 7.45, 6.22, 1.33, 12ns, 1.22ns, 0.745]
    - [23.9kB, 1.11, 1.55, 0.169, 0.68, 0.533, 0.146ns, 93.5ns, 0.199, 1.62, 2.35us, 4.35us, 11.1us, 21.6us, 581us, 1.4ms, 98.6us, 1.92, 1.31, 1.3, 1.84, 80.7kB, 5.88, 6.62, 1.32, 16.4ns, 1.39ns, 0.745]
    - [75.3kB, 1.05, 1.6, 1.65, 0.645, 2.61, 0.4ns, 297ns, 0.104, 1.57, 2.6us, 2.52us, 7.38us, 6.56us, 670us, 2.5ms, 81.9us, 1.85, 5, 1.13, 0.65, 46.7kB, 6.55, 6.3, 1.42, 11.3ns, 1.63ns, 0.745]
    - [300kB, 0.928, 1.61, 0.201, 0.292, 1.45, 0.393ns, 58.5ns, 0.485, 1.65, 2.16us, 2.04us, 107ns, 6.06us, 322us, 2.87ms, 10.2us, 1.49, 0.933, 1.51, 1.64, 164kB, 6.6, 4.22, 1.81, 18.4ns, 1.42ns, 0.745]
    - [4kB, 1.58, 1.51, 0.32, 0.58, 4.5, 0.0253ns, 172ns, 0.317, 1.5, 2.64us, 5.45us, 176ns, 11.4us, 270us, 980us, 22.2us, 1.75, 0.55, 1.42, 2.1, 134kB, 5.42, 8.46, 1.55, 9.81ns, 2.08ns, 0.745]
    - [4kB, 0.99, 1.68, 0.882, 0.25, 0.521, 0.0319ns, 40.6ns, 0.169, 1.52, 2.52us, 1.49us, 4.02us, 14.1us, 190us, 782us, 50.2us, 1.74, 0.69, 1.25, 1.13, 24.7kB, 4.5, 6.69, 1.84, 19.5ns, 1.84ns, 0.745]
    - [41.7kB, 1.46, 1.54, 0.436, 0.869, 1.78, 0.237ns, 143ns, 0.409, 1.6, 2.81us, 3.74us, 21.3us, 4.9us, 1.32ms, 5.04ms, 6.98us, 1.83, 1.89, 1.26, 0.897, 74.8kB, 4.92, 3.48, 1.76, 9.08ns, 1.67ns, 0.745]
    - [4kB, 1.21, 1.58, 0.137, 0.625, 2.1, 0.0888ns, 52.1ns, 0.355, 1.48, 2.5us, 381ns, 8.31us, 15.1us, 1.09ms, 2.18ms, 25.5us, 1.68, 5.69, 1.49, 1.04, 89.8kB, 5.62, 5.81, 1.63, 14.4ns, 2.42ns, 0.745]
    - [4kB, 1.83, 1.56, 0.593, 0.38, 2.96, 0.201ns, 216ns, 0.513, 1.76, 2.97us, 7.19us, 4.75us, 4.18us, 119us, 1.18ms, 16us, 1.66, 0.429, 1.64, 1.48, 114kB, 5.69, 7.27, 1.64, 16.9ns, 4.61ns, 0.745]
    - [5.17kB, 1.25, 1.59, 1.02, 0.529, 1.3, 0.171ns, 10.3ns, 0.438, 1.72, 3.05us, 9.16us, 25.8us, 9.35us, 368us, 7.07ms, 333us, 1.69, 3.38, 1.17, 0.525, 50.5kB, 7.83, 3.42, 1.26, 12.5ns, 2.02ns, 0.745]
    - [4kB, 1.02, 1.57, 0.102, 0.2, 0.278, 0.326ns, 35.2ns, 0.0736, 1.58, 3.16us, 611ns, 3.04us, 10.2us, 50.2us, 581us, 69us, 1.57, 1.06, 1.34, 1.23, 83.2kB, 5.06, 5.84, 2.08, 8.12ns, 1.82ns, 0.745]
    - [144kB, 0.732, 1.7, 1.27, 0.612, 1.11, 0.368ns, 124ns, 0.221, 1.54, 2.57us, 808ns, 5.6us, 45us, 3.79ms, 1.64ms, 43.1us, 1.69, 0.763, 1.41, 0.453, 59.3kB, 6.49, 5.65, 1.49, 6.49ns, 1.54ns, 0.745]
    - [4kB, 0.892, 1.62, 0.262, 0.8, 1.14, 0.074ns, 46ns, 0.292, 1.41, 2.51us, 1.04us, 373ns, 7.46us, 87us, 3.28ms, 19us, 1.71, 0.483, 1.33, 0.589, 32.8kB, 7.71, 8.6, 1.26, 13.6ns, 1.72ns, 0.745]
    - [14.1kB, 1.14, 1.72, 0.399, 0.728, 0.861, 0.108ns, 83.6ns, 0.253, 1.56, 2.7us, 11.3us, 16.3us, 19.2us, 154us, 11.2ms, 121us, 1.6, 2.22, 1.21, 2.49, 62.2kB, 4.56, 3, 2.14, 8.48ns, 3.41ns, 0.745]
    - [686kB, 1.18, 1.61, 0.358, 0.758, 0.668, 0.0215ns, 65.4ns, 0.623, 1.7, 2.71us, 502ns, 1.29us, 30.5us, 2.26ms, 5.92ms, 33.2us, 1.6, 4.12, 1.29, 1.35, 38kB, 5.5, 6.28, 1.75, 22.5ns, 1.93ns, 0.745]
    - [8.5kB, 1.37, 1.48, 0.482, 0.426, 0.346, 0.0394ns, 30.1ns, 0.466, 1.61, 2.35us, 681ns, 1.99us, 3.2us, 505us, 1.9ms, 13.1us, 1.86, 0.864, 1.39, 0.833, 111kB, 5.49, 5.85, 1.7, 15.6ns, 2.6ns, 0.745]
    - [1.58MB, 1.08, 1.66, 0.764, 0.703, 3.96, 0.28ns, 21.3ns, 0.733, 1.59, 2.43us, 3.05us, 605ns, 17.4us, 916us, 362us, 58.7us, 1.77, 2.75, 1.45, 0.965, 67.7kB, 7.85, 8.25, 1.21, 7.43ns, 3.84ns, 0.745]
    - [4kB, 0.854, 1.63, 0.548, 0.477, 7.91, 0.06ns, 74.7ns, 0.385, 1.45, 2.4us, 899ns, 29.6us, 8.79us, 1.68ms, 4.35ms, 155us, 1.73, 0.402, 1.56, 3.2, 57.2kB, 5.56, 2.28, 1.63, 10.5ns, 1.11ns, 0.745]
    - [4kB, 1.3, 1.65, 0.674, 0.338, 0.191, 0.126ns, 107ns, 0.57, 1.68, 2.66us, 1.29us, 100ns, 12.9us, 432us, 15.8ms, 29.2us, 1.52, 5.98, 1.31, 0.711, 42.1kB, 6.74, 6.88, 1.56, 24.3ns, 2.27ns, 0.745]
