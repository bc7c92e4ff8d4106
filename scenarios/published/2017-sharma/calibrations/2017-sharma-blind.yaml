# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 13.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg96, clients: 4, simulated: 36501.37, observed: 36333, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 8, simulated: 71659.88, observed: 70179, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 16, simulated: 140013, observed: 169303, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 32, simulated: 265395.8, observed: 328837, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 64, simulated: 377811.3, observed: 363352, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 72, simulated: 371448.5, observed: 372011, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 128, simulated: 336817.4, observed: 443979, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 180, simulated: 283621.8, observed: 321420, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 196, simulated: 280021.5, observed: 276780, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg96, clients: 256, simulated: 262813.6, observed: 234563, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 1.29, 1.76, 0.392, 0.588, 1.29, 0.109ns, 137ns, 0.242, 1.56, 2.69us, 1.75us, 5.99us, 13.9us, 340us, 2.65ms, 40us, 1.65, 1.26, 1.29, 1, 58.8kB, 3.81, 4.55, 1.52, 11.2ns, 5.08ns, 0.077, 1.15]
    - [4kB, 1.24, 1.8, 0.224, 0.166, 0.912, 0.02ns, 127ns, 0.308, 1.64, 2.97us, 298ns, 18.2us, 10.9us, 84.2us, 3.84ms, 210us, 1.5, 0.605, 1.06, 0.364, 46kB, 4.8, 3.26, 1.38, 17.2ns, 7.08ns, 0.135, 1.15]
    - [4kB, 1.13, 1.69, 0.292, 0.646, 1.73, 0.0467ns, 118ns, 0.114, 1.61, 2.92us, 1.95us, 9.01us, 43.7us, 968us, 9.49ms, 37.6us, 1.59, 1.72, 1.56, 0.771, 92.5kB, 5.59, 5.46, 1.27, 10.5ns, 2.01ns, 0.275, 1.15]
    - [12.5kB, 1.31, 1.7, 0.172, 0.66, 0.502, 0.14ns, 142ns, 0.111, 1.59, 2.38us, 4.52us, 13.8us, 28.2us, 534us, 1.31ms, 98.6us, 1.89, 1.41, 1.25, 1.84, 71.5kB, 3.74, 5.81, 1.19, 13.9ns, 3ns, 0.0702, 1.15]
    - [30kB, 1.26, 1.75, 1.48, 0.634, 3.14, 0.4ns, 151ns, 0.0475, 1.52, 2.65us, 2.64us, 13.1us, 7.78us, 714us, 2.46ms, 81.9us, 1.82, 5.45, 1.05, 0.65, 39.1kB, 4.55, 1.64, 1.82, 9.83ns, 3.24ns, 0.0425, 1.15]
    - [91.5kB, 1.21, 1.77, 0.2, 0.311, 1.57, 0.39ns, 132ns, 0.409, 1.62, 2.19us, 2.18us, 178ns, 9.41us, 159us, 2.85ms, 10.2us, 1.46, 0.946, 1.5, 1.64, 156kB, 4.05, 2.57, 2.21, 14.9ns, 2.44ns, 0.143, 1.15]
    - [4kB, 1.52, 1.64, 0.312, 0.561, 5.72, 0.025ns, 148ns, 0.165, 1.45, 2.59us, 5.64us, 693ns, 11.8us, 115us, 886us, 22.2us, 1.74, 0.536, 1.38, 2.1, 124kB, 3.36, 7.9, 1.44, 9.09ns, 6.76ns, 0.032, 1.15]
    - [4kB, 1.24, 1.84, 0.773, 0.275, 0.483, 0.0302ns, 137ns, 0.11, 1.48, 2.64us, 1.55us, 4.85us, 17.9us, 60.2us, 695us, 50.2us, 1.71, 0.685, 1.17, 1.13, 19.4kB, 2.69, 9.26, 1.33, 16ns, 4.49ns, 0.0447, 1.15]
    - [19kB, 1.48, 1.68, 0.405, 0.826, 2.03, 0.231ns, 144ns, 0.275, 1.56, 2.81us, 3.84us, 28.1us, 4.99us, 2.72ms, 5.28ms, 6.98us, 1.76, 2.14, 1.23, 0.897, 66kB, 2.33, 4.27, 1.48, 8.59ns, 4.49ns, 0.0381, 1.15]
    - [4kB, 1.36, 1.73, 0.141, 0.614, 2.42, 0.0847ns, 135ns, 0.239, 1.43, 2.54us, 438ns, 10.2us, 18.8us, 1.87ms, 2.12ms, 25.5us, 1.65, 5.88, 1.45, 1.04, 79.6kB, 3.29, 7.14, 1.35, 12.4ns, 7.08ns, 0.0416, 1.15]
    - [4kB, 1.62, 1.7, 0.543, 0.393, 3.55, 0.194ns, 142ns, 0.382, 1.75, 2.99us, 6.91us, 9.04us, 3.69us, 30.6us, 1.09ms, 16us, 1.62, 0.421, 1.68, 1.48, 107kB, 3.11, 5.89, 1.63, 13.8ns, 13.2ns, 0.0164, 1.15]
    - [4kB, 1.4, 1.74, 0.885, 0.523, 1.39, 0.164ns, 122ns, 0.439, 1.7, 3.11us, 8.59us, 25.8us, 9.83us, 216us, 7.63ms, 333us, 1.62, 3.96, 1.11, 0.525, 43kB, 5.34, 3.6, 1.18, 10.9ns, 7.1ns, 0.177, 1.15]
    - [4kB, 1.25, 1.73, 0.107, 0.223, 0.235, 0.314ns, 131ns, 0.0501, 1.54, 3.26us, 667ns, 2.6us, 15.2us, 20.2us, 509us, 69us, 1.53, 1.15, 1.27, 1.23, 76.8kB, 3.12, 6.38, 2.01, 7.82ns, 4.7ns, 0.125, 1.15]
    - [49.9kB, 1.07, 1.86, 1.1, 0.606, 1.19, 0.358ns, 144ns, 0.112, 1.5, 2.71us, 844ns, 8.63us, 71.2us, 9.44ms, 1.55ms, 43.1us, 1.67, 0.766, 1.35, 0.453, 53kB, 4.26, 2.65, 1.8, 6.47ns, 2.75ns, 0.107, 1.15]
    - [4kB, 1.18, 1.79, 0.254, 0.762, 1.23, 0.0696ns, 142ns, 0.186, 1.36, 2.59us, 1.14us, 488ns, 11.5us, 23.3us, 3.3ms, 19us, 1.68, 0.467, 1.25, 0.589, 26.1kB, 6.75, 3.2, 1.44, 11.5ns, 3.22ns, 0.0655, 1.15]
    - [8.41kB, 1.33, 1.88, 0.358, 0.701, 0.87, 0.101ns, 145ns, 0.145, 1.51, 2.86us, 10.8us, 18.4us, 20.1us, 42.8us, 12.3ms, 121us, 1.56, 2.56, 1.14, 2.49, 54.3kB, 1.87, 5.39, 1.68, 8.04ns, 10ns, 0.0625, 1.15]
    - [197kB, 1.33, 1.77, 0.341, 0.727, 0.651, 0.0213ns, 135ns, 0.526, 1.68, 2.78us, 551ns, 3.11us, 37.1us, 6.49ms, 6.29ms, 33.2us, 1.57, 4.71, 1.23, 1.35, 30.3kB, 3.3, 5.64, 1.74, 19.2ns, 6.42ns, 0.082, 1.15]
    - [5.74kB, 1.41, 1.61, 0.457, 0.434, 0.302, 0.0384ns, 132ns, 0.418, 1.57, 2.32us, 793ns, 3.69us, 3.73us, 394us, 1.82ms, 13.1us, 1.81, 0.869, 1.35, 0.833, 101kB, 4.31, 3.11, 1.93, 13.4ns, 6.89ns, 0.145, 1.15]
    - [640kB, 1.27, 1.82, 0.671, 0.682, 5.01, 0.268ns, 131ns, 0.713, 1.55, 2.5us, 2.98us, 816ns, 21.4us, 1.33ms, 313us, 58.7us, 1.73, 3.18, 1.41, 0.965, 58.7kB, 7.21, 2.61, 1.35, 7.36ns, 10.1ns, 0.195, 1.15]
    - [4kB, 1.17, 1.8, 0.494, 0.476, 10.5, 0.0566ns, 146ns, 0.286, 1.41, 2.46us, 964ns, 29.9us, 12.8us, 4.13ms, 4.48ms, 155us, 1.66, 0.401, 1.56, 3.2, 49.6kB, 2.5, 5.14, 1.27, 9.27ns, 1.51ns, 0.0623, 1.15]
    - [4kB, 1.41, 1.8, 0.598, 0.354, 0.153, 0.118ns, 136ns, 0.441, 1.66, 2.75us, 1.36us, 125ns, 13.4us, 293us, 17ms, 29.2us, 1.5, 6, 1.25, 0.711, 33.6kB, 4.25, 4.5, 1.81, 21.7ns, 7.38ns, 0.0445, 1.15]
