# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 3
  evidence: "d69fb54936cc5bed"
  rows: 15
  misfit: 27.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 2.071272e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 4.628115e+07, observed: 3.532851e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 4.768611e+07, observed: 3.814343e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 4.66055e+07, observed: 3.93693e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 4.690619e+07, observed: 4.102424e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 4.662146e+07, observed: 4.305844e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 24, simulated: 4.669476e+07, observed: 4.434893e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 32, simulated: 4.551335e+07, observed: 4.541906e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 56, simulated: 4.599783e+07, observed: 4.227755e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 4.620129e+07, observed: 3.739244e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 112, simulated: 4.601818e+07, observed: 3.493472e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 4.636427e+07, observed: 3.326023e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 224, simulated: 4.698534e+07, observed: 3.171107e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 320, simulated: 4.669094e+07, observed: 2.750039e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 420, simulated: 4.65622e+07, observed: 2.833989e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 420]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 94.5ns, 0.349, 0.0342, 1.52, 1.13, 14.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 42.6kB, 1.44, 0.9, 84.7ns, 3.11us, 5.8us, 0.956]
    - [4kB, 1.78, 1.26, 0.395, 0.517, 0.688, 4.29ns, 46.2ns, 0.337, 0.0455, 1.59, 1.02, 28.3us, 244us, 1.31ms, 58.7us, 1.95, 0.698, 1.19, 0.478, 27.3kB, 1.15, 1.39, 67.7ns, 8.91us, 17.1us, 1.08]
    - [4kB, 1.62, 1.18, 0.454, 0.563, 0.309, 8.62ns, 35.5ns, 0.123, 0.0447, 1.61, 1.12, 24.2us, 1.85ms, 4.41ms, 155us, 1.73, 0.944, 1.33, 0.671, 40kB, 1.97, 1.42, 105ns, 11.2us, 4.57us, 0.79]
    - [12.1kB, 1.91, 1.19, 0.378, 0.555, 0.28, 13.1ns, 121ns, 0.193, 0.0366, 1.44, 1.22, 16.8us, 1.43ms, 3.26ms, 22.2us, 1.86, 5.42, 1.33, 0.511, 49.3kB, 1.65, 1.07, 93.8ns, 1.35us, 9.26us, 0.823]
    - [37kB, 1.85, 1.23, 0.612, 0.719, 1.31, 25.5ns, 308ns, 0.154, 0.0311, 1.49, 1.18, 18.3us, 165us, 3.79ms, 37.6us, 1.84, 4.34, 1.54, 0.444, 40.9kB, 0.921, 1.41, 64.7ns, 2.32us, 4.13us, 0.887]
    - [148kB, 1.75, 1.23, 0.393, 0.52, 0.507, 21.7ns, 97.1ns, 0.432, 0.0376, 1.38, 1.13, 4.52us, 131us, 1.81ms, 43.1us, 1.53, 0.493, 1.25, 0.698, 46kB, 3.02, 0.846, 49.2ns, 4.35us, 11.8us, 0.831]
    - [4kB, 2.21, 1.16, 0.418, 0.641, 1.03, 6.06ns, 190ns, 0.269, 0.0326, 1.51, 1.28, 5.79us, 487us, 1.55ms, 16us, 1.65, 2, 1.18, 0.613, 54.3kB, 2.68, 0.577, 118ns, 975ns, 3.34us, 0.984]
    - [4kB, 1.8, 1.29, 0.509, 0.639, 0.91, 7.24ns, 66.5ns, 0.216, 0.0311, 1.47, 1.14, 12.9us, 672us, 1.1ms, 13.1us, 1.76, 2.4, 1.21, 0.612, 45.2kB, 0.65, 0.382, 122ns, 3.19us, 14.5us, 0.94]
    - [20.6kB, 2.15, 1.17, 0.437, 0.675, 0.564, 14.9ns, 172ns, 0.381, 0.0345, 1.56, 1.2, 36.1us, 99.4us, 7.46ms, 81.9us, 1.46, 2.94, 1.33, 0.479, 43.6kB, 1.56, 0.448, 80.4ns, 2.77us, 2.99us, 0.881]
    - [4kB, 1.99, 1.21, 0.352, 0.542, 0.456, 10.4ns, 82.7ns, 0.29, 0.0317, 1.49, 1.03, 14us, 793us, 6.17ms, 33.2us, 1.67, 1.15, 1.59, 0.712, 38.8kB, 1.77, 0.832, 94.3ns, 5.07us, 6.97us, 1.05]
    - [4kB, 2.33, 1.19, 0.446, 0.681, 1.88, 13.6ns, 230ns, 0.494, 0.0549, 1.6, 1.33, 14.2us, 70.2us, 703us, 19us, 1.6, 0.981, 1.07, 0.609, 47.9kB, 2.61, 0.552, 126ns, 1.45us, 11.2us, 1.21]
    - [4kB, 2.02, 1.21, 0.517, 0.693, 1.24, 13.1ns, 25.4ns, 0.444, 0.0483, 1.61, 1.43, 57.6us, 348us, 2.11ms, 121us, 2.04, 1.27, 1.39, 0.412, 36.5kB, 1.03, 1.57, 93.3ns, 4.53us, 5.35us, 0.996]
    - [4kB, 1.83, 1.19, 0.328, 0.462, 0.313, 19.1ns, 60ns, 0.104, 0.0331, 1.67, 1.06, 7.43us, 413us, 319us, 10.2us, 1.82, 0.764, 1.32, 0.62, 40.8kB, 1.74, 0.477, 66.1ns, 6.06us, 2.24us, 0.939]
    - [70.4kB, 1.52, 1.32, 0.578, 0.645, 0.663, 18.8ns, 168ns, 0.239, 0.0308, 1.51, 1.1, 19.1us, 4.5ms, 16.7ms, 25.5us, 1.75, 1.89, 1.24, 0.752, 35.4kB, 1.28, 1.22, 77.2ns, 6.08us, 2us, 0.864]
    - [4kB, 1.71, 1.25, 0.417, 0.573, 0.274, 9.96ns, 76ns, 0.222, 0.0304, 1.5, 1.11, 7.15us, 202us, 516us, 50.2us, 1.62, 1.68, 1.15, 0.707, 38.4kB, 0.798, 1.72, 55.8ns, 1.26us, 6.24us, 0.899]
    - [7.29kB, 1.93, 1.35, 0.415, 0.619, 0.528, 11ns, 115ns, 0.272, 0.0315, 1.54, 1.6, 25.6us, 1.15ms, 894us, 210us, 1.87, 0.9, 1.38, 0.545, 53.3kB, 1.31, 0.269, 67.7ns, 3.15us, 2.53us, 1.13]
    - [372kB, 1.96, 1.24, 0.425, 0.627, 0.401, 5.6ns, 89.6ns, 0.509, 0.0473, 1.55, 1.05, 10.1us, 2.59ms, 12ms, 98.6us, 1.69, 0.821, 1.43, 0.524, 42.4kB, 0.886, 0.647, 90.3ns, 2.16us, 23.8us, 0.979]
    - [4.47kB, 2.1, 1.14, 0.467, 0.654, 0.602, 8.47ns, 50.5ns, 0.44, 0.036, 1.41, 1.07, 9.33us, 40.2us, 2.82ms, 29.2us, 1.57, 3.5, 1.23, 0.557, 42.8kB, 2.31, 0.843, 52.1ns, 3.65us, 8.37us, 1.03]
    - [1.18MB, 1.88, 1.27, 0.487, 0.662, 0.973, 15.1ns, 48ns, 0.621, 0.0339, 1.46, 1.17, 10.9us, 952us, 5.19ms, 6.98us, 1.77, 2.71, 1.38, 0.679, 42.3kB, 1.45, 2.15, 76.2ns, 782ns, 2.05us, 1.17]
    - [4kB, 1.67, 1.26, 0.485, 0.599, 0.945, 8.3ns, 118ns, 0.308, 0.0312, 1.46, 1.1, 73.7us, 292us, 9.28ms, 69us, 1.91, 1.5, 1.06, 0.828, 62.2kB, 1.29, 0.498, 104ns, 7.35us, 3.34us, 0.745]
    - [4kB, 2.06, 1.26, 0.464, 0.652, 0.786, 12.6ns, 129ns, 0.554, 0.0348, 1.5, 1.11, 3.57us, 574us, 2.44ms, 333us, 1.69, 0.606, 1.62, 0.577, 36.1kB, 0.946, 1.12, 91.7ns, 1.77us, 29us, 1.04]
