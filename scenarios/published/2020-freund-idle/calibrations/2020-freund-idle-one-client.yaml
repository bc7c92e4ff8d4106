# Written by pgcontend learn.
calibration:
  machine: xeon-5215-2s
  model: 4
  evidence: "51a5625d38c5ef3a"
  rows: 3
  misfit: 0.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 33581.46, observed: 33457, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, idle: 10000, simulated: 14452.46, observed: 14496, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [40]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0, 10000]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.pg13]
  ensemble:  # the best set first
    - [4.7kB, 1, 1.6, 0.658, 0.428, 1.66, 0.062ns, 5.64ns, 81.1ns, 0.388, 1.58, 1.21, 2.63us, 680ns, 4.99us, 12us, 467us, 2.67ms, 40us, 1.67, 1.18, 1.36, 1, 47kB, 1.7, 0.486, 34.5ns, 1]
    - [4kB, 0.973, 1.64, 0.64, 0.366, 1.71, 0.0389ns, 6.38ns, 83.4ns, 0.386, 1.67, 1.06, 2.79us, 386ns, 5.39us, 12.4us, 2.26ms, 775us, 19us, 1.47, 0.402, 1.21, 1.48, 41.7kB, 2, 0.469, 37.9ns, 1]
    - [4kB, 0.932, 1.54, 0.693, 0.401, 1.1, 0.055ns, 4.23ns, 34ns, 0.401, 1.62, 1.21, 2.78us, 2.01us, 6.23us, 16.9us, 430us, 1.64ms, 50.2us, 1.69, 0.774, 1.54, 1.84, 54.5kB, 1.59, 0.35, 24.3ns, 1]
    - [28.6kB, 1.01, 1.55, 0.613, 0.392, 0.695, 0.062ns, 6.59ns, 40.4ns, 0.449, 1.47, 1.36, 2.83us, 1.67us, 4.56us, 9.01us, 1.08ms, 15.8ms, 43.1us, 1.66, 4.23, 1.5, 1.23, 56.2kB, 1.59, 0.492, 34.1ns, 1]
    - [90.8kB, 0.993, 1.6, 0.757, 0.512, 3.89, 0.0893ns, 6.7ns, 25.9ns, 0.454, 1.58, 1.29, 2.72us, 353ns, 4.2us, 16us, 912us, 11.2ms, 155us, 1.54, 0.608, 1.25, 1.64, 38.4kB, 1.81, 0.401, 25.1ns, 1]
    - [357kB, 0.965, 1.61, 0.64, 0.373, 1.39, 0.0645ns, 8.67ns, 140ns, 0.399, 1.43, 1.25, 2.29us, 253ns, 4.18us, 11.6us, 87.4us, 362us, 33.2us, 1.76, 3.46, 1.77, 0.965, 40.9kB, 1.38, 0.918, 27.8ns, 1]
    - [4kB, 1.08, 1.5, 0.613, 0.407, 2.3, 0.0504ns, 12.4ns, 74.3ns, 0.295, 1.55, 1.4, 2.41us, 691ns, 2.73us, 8.04us, 230us, 4.35ms, 16us, 1.79, 5.07, 1.64, 0.833, 54.9kB, 1.57, 0.69, 39.9ns, 1]
    - [4kB, 0.98, 1.68, 0.706, 0.448, 2.39, 0.0521ns, 3.95ns, 36.8ns, 0.304, 1.58, 1.21, 2.57us, 801ns, 3.52us, 8.35us, 581us, 5.05ms, 22.2us, 1.62, 1.54, 1.11, 0.453, 53.3kB, 2.31, 0.33, 33.2ns, 1]
    - [49.9kB, 1.06, 1.53, 0.633, 0.471, 1.3, 0.0819ns, 5.93ns, 107ns, 0.449, 1.6, 1.35, 2.98us, 274ns, 5.02us, 15.3us, 50.3us, 7.1ms, 58.7us, 1.65, 0.943, 1.41, 0.589, 48.8kB, 1.54, 0.461, 35.3ns, 1]
    - [4kB, 1.03, 1.58, 0.587, 0.381, 1.15, 0.0588ns, 8.84ns, 79.1ns, 0.208, 1.53, 1.09, 2.69us, 878ns, 8.15us, 11.7us, 271us, 2.18ms, 210us, 1.73, 1.32, 1.52, 0.771, 53.1kB, 1.39, 0.503, 42.9ns, 1]
    - [4kB, 1.11, 1.55, 0.623, 0.435, 3.19, 0.0625ns, 10.3ns, 168ns, 0.602, 1.68, 1.45, 2.62us, 208ns, 1.81us, 6.64us, 154us, 1.89ms, 10.2us, 2, 2.83, 1.48, 0.897, 49.4kB, 1.73, 0.699, 43ns, 1]
    - [6.02kB, 1.03, 1.58, 0.693, 0.469, 2.75, 0.0655ns, 2.71ns, 125ns, 0.461, 1.69, 1.47, 3.04us, 552ns, 2.53us, 11.6us, 3.76ms, 2.49ms, 98.6us, 1.51, 0.478, 1.24, 2.1, 44.4kB, 2.15, 0.341, 31.9ns, 1]
    - [4kB, 0.987, 1.58, 0.589, 0.331, 0.624, 0.0524ns, 6.79ns, 14.4ns, 0.346, 1.74, 1.12, 2.46us, 575ns, 3.15us, 5.78us, 781us, 971us, 37.6us, 1.7, 1.9, 1.27, 0.525, 43.6kB, 2.2, 0.442, 41.5ns, 1]
    - [173kB, 0.908, 1.7, 0.78, 0.492, 2.52, 0.0808ns, 4.96ns, 49.6ns, 0.388, 1.6, 1.15, 2.58us, 1.89us, 8.31us, 14.4us, 506us, 3.79ms, 25.5us, 1.7, 0.428, 1.55, 1.35, 40.6kB, 1.29, 0.149, 23.6ns, 1]
    - [4kB, 0.956, 1.63, 0.659, 0.437, 0.921, 0.0696ns, 5.06ns, 64.2ns, 0.182, 1.54, 1.19, 2.37us, 378ns, 2.8us, 16.4us, 190us, 3.27ms, 13.1us, 1.6, 0.544, 1.15, 2.49, 45.8kB, 2.13, 0.462, 37ns, 1]
    - [16.7kB, 1.01, 1.72, 0.634, 0.471, 1.43, 0.0767ns, 5.38ns, 56.1ns, 0.378, 1.64, 1.65, 2.77us, 836ns, 2.18us, 20.7us, 1.32ms, 1.4ms, 69us, 1.54, 5.69, 1.33, 0.364, 45.4kB, 1.94, 0.278, 41.3ns, 1]
    - [9.89kB, 1.05, 1.47, 0.652, 0.407, 1.12, 0.0477ns, 3.43ns, 120ns, 0.396, 1.46, 1.13, 2.61us, 201ns, 6.54us, 10.3us, 120us, 8.76ms, 29.2us, 1.72, 0.865, 1.57, 1.04, 44.1kB, 1.35, 0.688, 43.1ns, 1]
    - [1.67MB, 1, 1.66, 0.686, 0.486, 3.01, 0.0826ns, 4.1ns, 322ns, 0.315, 1.52, 1.27, 2.44us, 1.32us, 5.36us, 4.94us, 675us, 5.97ms, 81.9us, 1.77, 1.08, 1.47, 3.2, 38.4kB, 1.44, 0.391, 40.8ns, 1]
    - [4kB, 0.946, 1.64, 0.706, 0.431, 3.49, 0.0595ns, 9.55ns, 108ns, 0.184, 1.51, 1.15, 3.13us, 439ns, 7.32us, 17.7us, 1.66ms, 2.86ms, 6.98us, 1.71, 5.99, 1.35, 0.65, 49.6kB, 1.5, 0.36, 19.6ns, 1]
    - [4kB, 1.04, 1.64, 0.655, 0.446, 1.48, 0.0597ns, 4.3ns, 168ns, 0.509, 1.62, 1.2, 2.15us, 750ns, 5.08us, 29.6us, 322us, 580us, 333us, 1.67, 0.686, 1.25, 1.13, 51kB, 1.64, 0.521, 35.8ns, 1]
