# Written by pgcontend learn.
calibration:
  machine: xeon-8269cy-guest
  model: 4
  on: pg13
  evidence: "21b7b32826e78c22"
  rows: 6
  misfit: 8.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 52, simulated: 1218031, observed: 1234936, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 104, simulated: 1791781, observed: 1611162, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 208, simulated: 1690784, observed: 1803801, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 512, simulated: 1623308, observed: 1713561, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 2048, simulated: 1471113, observed: 1279550, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 5000, simulated: 1135687, observed: 1164421, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
  domain:
    cpus: [104]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [52, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.pg13]
  ensemble:  # the best set first
    - [4.93kB, 0.975, 1.59, 0.687, 0.423, 1.78, 0.0599ns, 5.91ns, 60.4ns, 0.378, 1.59, 1.22, 2.62us, 11us, 466us, 2.68ms, 40us, 1.66, 1.18, 1.34, 1, 37.8kB, 1.7, 29.8ns, 2.63us, 2.11us, 1.02, 1]
    - [4kB, 0.947, 1.63, 0.67, 0.366, 1.85, 0.0381ns, 6.36ns, 61.9ns, 0.378, 1.67, 1.06, 2.79us, 8.66us, 228us, 3.77ms, 210us, 1.5, 0.611, 1.2, 0.364, 34.1kB, 1.98, 25.6ns, 10.4us, 3.68us, 0.521, 1]
    - [4kB, 0.908, 1.53, 0.73, 0.404, 1.21, 0.0537ns, 4.1ns, 55.2ns, 0.387, 1.65, 1.21, 2.78us, 16.4us, 772us, 8.69ms, 37.6us, 1.5, 1.57, 1.51, 0.771, 44.2kB, 1.57, 30.5ns, 9.3us, 1.57us, 0.825, 1]
    - [29.6kB, 0.975, 1.54, 0.639, 0.385, 0.71, 0.0594ns, 6.94ns, 53.5ns, 0.431, 1.52, 1.35, 2.84us, 15.8us, 574us, 1.4ms, 98.6us, 1.83, 1.32, 1.22, 1.84, 47.1kB, 1.82, 38.9ns, 694ns, 1.59us, 0.916, 1]
    - [93.2kB, 0.966, 1.58, 0.788, 0.504, 4.3, 0.0856ns, 7.4ns, 61ns, 0.428, 1.62, 1.26, 2.7us, 11.3us, 667us, 2.49ms, 81.9us, 1.88, 5.07, 1.04, 0.65, 32.3kB, 2.08, 18.8ns, 1.31us, 851ns, 0.751, 1]
    - [363kB, 0.941, 1.6, 0.674, 0.377, 1.57, 0.0634ns, 8.11ns, 55.6ns, 0.397, 1.43, 1.26, 2.29us, 6.38us, 321us, 2.87ms, 10.2us, 1.5, 0.933, 1.53, 1.64, 45.8kB, 1.76, 21.8ns, 3.97us, 3.07us, 0.955, 1]
    - [4kB, 1.04, 1.49, 0.634, 0.394, 2.31, 0.048ns, 14.5ns, 61.8ns, 0.275, 1.56, 1.4, 2.38us, 10.7us, 272us, 980us, 22.2us, 1.76, 0.544, 1.36, 2.1, 46.5kB, 1.36, 39.4ns, 548ns, 793ns, 1.5, 1]
    - [4kB, 0.958, 1.66, 0.74, 0.453, 2.68, 0.0513ns, 3.82ns, 58.4ns, 0.281, 1.61, 1.2, 2.56us, 14.7us, 190us, 781us, 50.2us, 1.69, 0.683, 1.2, 1.13, 28.9kB, 1.53, 36.2ns, 4.05us, 2.01us, 1.33, 1]
    - [51.3kB, 1.04, 1.52, 0.668, 0.482, 1.57, 0.0813ns, 5.56ns, 59.3ns, 0.442, 1.59, 1.38, 2.97us, 6.9us, 1.31ms, 5.05ms, 6.98us, 1.84, 1.94, 1.28, 0.897, 38.5kB, 1.67, 34.4ns, 3.65us, 1.48us, 1.05, 1]
    - [4kB, 0.996, 1.56, 0.612, 0.376, 1.16, 0.0568ns, 9.22ns, 57.9ns, 0.2, 1.54, 1.09, 2.68us, 13.8us, 1.08ms, 2.18ms, 25.5us, 1.6, 5.75, 1.46, 1.04, 42kB, 1.44, 39.2ns, 3.89us, 3.09us, 1.51, 1]
    - [4kB, 1.08, 1.54, 0.651, 0.436, 3.65, 0.0613ns, 10.5ns, 62.1ns, 0.597, 1.63, 1.47, 2.6us, 4.76us, 120us, 1.19ms, 16us, 1.78, 0.426, 1.75, 1.48, 39.3kB, 1.24, 32.5ns, 1.93us, 4.08us, 1.22, 1]
    - [6.28kB, 1.01, 1.58, 0.733, 0.483, 3.43, 0.0655ns, 2.59ns, 61.4ns, 0.456, 1.67, 1.51, 3.01us, 7.13us, 369us, 7.1ms, 333us, 1.64, 3.48, 1.23, 0.525, 34.1kB, 2.25, 25.4ns, 6.1us, 1.9us, 0.439, 1]
    - [4kB, 0.964, 1.56, 0.622, 0.338, 0.665, 0.0521ns, 5.91ns, 41.5ns, 0.318, 1.76, 1.12, 2.47us, 11.1us, 50.8us, 583us, 69us, 1.52, 1.08, 1.33, 1.23, 41.1kB, 1.23, 34.3ns, 7.04us, 681ns, 1.58, 1]
    - [177kB, 0.886, 1.69, 0.815, 0.491, 2.82, 0.0782ns, 5.05ns, 59.3ns, 0.376, 1.61, 1.14, 2.59us, 37.8us, 3.78ms, 1.64ms, 43.1us, 1.6, 0.755, 1.34, 0.453, 37.7kB, 1.72, 18.4ns, 5.35us, 463ns, 1.08, 1]
    - [4kB, 0.929, 1.61, 0.687, 0.43, 0.968, 0.0669ns, 5.31ns, 61.3ns, 0.17, 1.56, 1.18, 2.36us, 10.4us, 87.3us, 3.28ms, 19us, 1.66, 0.479, 1.29, 0.589, 30.9kB, 2.02, 31.6ns, 596ns, 1.58us, 0.606, 1]
    - [798kB, 0.998, 1.6, 0.673, 0.46, 1.22, 0.0586ns, 4.33ns, 60.5ns, 0.52, 1.55, 1.12, 2.46us, 19.5us, 2.27ms, 5.96ms, 33.2us, 1.57, 4.25, 1.4, 1.35, 35.8kB, 1.65, 31.3ns, 3.86us, 5.21us, 0.549, 1]
    - [10.4kB, 1.02, 1.46, 0.685, 0.407, 1.3, 0.0463ns, 3.54ns, 57.7ns, 0.389, 1.46, 1.13, 2.62us, 4.67us, 502us, 1.9ms, 13.1us, 1.86, 0.867, 1.41, 0.833, 43.2kB, 1.82, 28.2ns, 2.76us, 3.09us, 1.26, 1]
    - [1.66MB, 0.978, 1.65, 0.722, 0.494, 3.47, 0.0817ns, 3.98ns, 69.4ns, 0.331, 1.47, 1.34, 2.41us, 11.5us, 918us, 364us, 58.7us, 1.7, 2.83, 1.52, 0.965, 37.8kB, 2.07, 21.6ns, 520ns, 700ns, 0.545, 1]
    - [4kB, 0.919, 1.62, 0.736, 0.425, 3.73, 0.0573ns, 10.3ns, 65.7ns, 0.178, 1.51, 1.15, 3.12us, 11.2us, 1.66ms, 4.33ms, 155us, 1.61, 0.402, 1.49, 3.2, 32.4kB, 1.51, 27.8ns, 7.15us, 1.6us, 1.25, 1]
    - [4kB, 1.02, 1.63, 0.691, 0.46, 1.78, 0.06ns, 3.9ns, 62.9ns, 0.508, 1.59, 1.24, 2.13us, 12us, 438us, 15.8ms, 29.2us, 1.59, 5.99, 1.42, 0.711, 33.4kB, 1.72, 30.4ns, 2.8us, 4.88us, 0.441, 1]
