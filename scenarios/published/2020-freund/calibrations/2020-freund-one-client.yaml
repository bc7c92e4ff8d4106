# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  evidence: "5fdaea127c913f4f"
  rows: 2
  misfit: 0.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26779.74, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26781.29, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000058, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.pg13]
  ensemble:  # the best set first
    - [4kB, 1.06, 1.74, 0.542, 0.487, 1.03, 0.0637ns, 8.23ns, 87.2ns, 0.254, 0.114, 1.45, 1.15, 2.71us, 15.9us, 333us, 2.64ms, 40us, 1.64, 1.34, 1.36, 1, 55.1kB, 1.56, 1.57, 62.7ns, 2.85us, 6.1us, 1]
    - [4kB, 1.03, 1.79, 0.524, 0.424, 1, 0.0418ns, 5.56ns, 82.9ns, 0.379, 0.144, 1.35, 1.38, 2.53us, 9.56us, 644us, 12.3ms, 13.1us, 1.59, 0.426, 1.1, 0.771, 58.3kB, 1.39, 2.61, 86.5ns, 5.93us, 3.07us, 1]
    - [4kB, 0.986, 1.67, 0.58, 0.468, 0.868, 0.0574ns, 4.72ns, 45.1ns, 0.278, 0.159, 1.45, 1.23, 2.95us, 22us, 3.09ms, 2.46ms, 25.5us, 1.67, 5.91, 1.28, 1.64, 72.5kB, 1.76, 3.04, 54.6ns, 842ns, 3.22us, 1]
    - [19.5kB, 1.07, 1.69, 0.494, 0.448, 0.447, 0.0657ns, 10.4ns, 53.4ns, 0.276, 0.106, 1.49, 1.29, 3.12us, 18.6us, 96.5us, 6.29ms, 333us, 1.63, 0.809, 1.49, 1.23, 70.1kB, 2.03, 0.975, 63.6ns, 1.15us, 7.51us, 1]
    - [73.5kB, 1.05, 1.74, 0.647, 0.582, 2.82, 0.0855ns, 22.3ns, 39.3ns, 0.242, 0.107, 1.46, 1.19, 2.52us, 17.7us, 291us, 5.27ms, 210us, 1.76, 0.401, 1.23, 0.65, 56.4kB, 1.16, 1.5, 58.2ns, 1.37us, 10us, 1]
    - [355kB, 1.02, 1.75, 0.525, 0.433, 0.865, 0.0673ns, 9.12ns, 133ns, 0.257, 0.107, 1.45, 1.05, 2.72us, 14.9us, 380us, 508us, 6.98us, 1.54, 4.83, 1.48, 3.2, 60.6kB, 0.844, 1.76, 72.3ns, 1.22us, 10.2us, 1]
    - [4kB, 1.15, 1.62, 0.49, 0.457, 0.914, 0.0542ns, 14.2ns, 72.8ns, 0.229, 0.132, 1.49, 1.07, 2.72us, 12.3us, 52us, 1.31ms, 69us, 1.57, 2.17, 1.62, 2.49, 53.8kB, 2.18, 0.775, 74.1ns, 4.59us, 9.14us, 1]
    - [4kB, 1.04, 1.82, 0.595, 0.513, 1.76, 0.0529ns, 6.27ns, 48.5ns, 0.208, 0.08, 1.47, 1.15, 2.73us, 9.84us, 37.3us, 3.3ms, 81.9us, 1.58, 0.63, 1.39, 0.364, 40.8kB, 2.69, 1.71, 65.2ns, 2.05us, 2.09us, 1]
    - [37kB, 1.13, 1.66, 0.513, 0.524, 0.733, 0.0829ns, 12.9ns, 109ns, 0.263, 0.129, 1.48, 1.42, 2.44us, 27.3us, 1.11ms, 313us, 121us, 1.71, 0.71, 1.32, 1.13, 44.9kB, 1.66, 1.42, 60.4ns, 1.94us, 4.28us, 1]
    - [4kB, 1.09, 1.72, 0.468, 0.433, 0.555, 0.0626ns, 8.06ns, 81.2ns, 0.137, 0.126, 1.35, 1.23, 2.91us, 24us, 222us, 1.55ms, 33.2us, 1.8, 4.08, 1.37, 1.48, 57kB, 1.99, 1.95, 78.9ns, 5.15us, 3.67us, 1]
    - [4kB, 1.18, 1.68, 0.502, 0.484, 1.29, 0.0652ns, 15.9ns, 141ns, 0.531, 0.167, 1.52, 1.14, 2.32us, 7.78us, 72.1us, 886us, 29.2us, 1.53, 6, 1.52, 2.1, 45.3kB, 1.88, 1.17, 96.3ns, 10.9us, 7.99us, 1]
    - [4kB, 1.1, 1.72, 0.577, 0.529, 1.66, 0.0662ns, 3.45ns, 116ns, 0.429, 0.129, 1.56, 1.49, 2.56us, 16.2us, 2.11ms, 17ms, 37.6us, 1.75, 0.483, 1.19, 0.711, 59.7kB, 1.47, 1.88, 58.4ns, 2.99us, 3.79us, 1]
    - [4kB, 1.05, 1.71, 0.471, 0.384, 0.376, 0.0576ns, 6.33ns, 23.6ns, 0.208, 0.193, 1.41, 1.12, 2.54us, 4.71us, 26.8us, 4.48ms, 16us, 1.69, 1.81, 1.47, 1.35, 48.5kB, 1.38, 2.27, 57ns, 2.96us, 6.92us, 1]
    - [155kB, 0.96, 1.85, 0.679, 0.571, 2.63, 0.0763ns, 13.8ns, 67.9ns, 0.152, 0.0964, 1.43, 1.17, 3.14us, 55.4us, 129us, 2.85ms, 58.7us, 1.56, 2.75, 1.1, 0.897, 57.1kB, 1.38, 2.31, 43.1ns, 1.17us, 6.68us, 1]
    - [4kB, 1.01, 1.77, 0.544, 0.5, 0.732, 0.0701ns, 7.76ns, 77.1ns, 0.0776, 0.0997, 1.44, 1.08, 2.54us, 6.08us, 499us, 1.09ms, 50.2us, 1.53, 0.889, 1.22, 0.453, 69.5kB, 1.46, 0.838, 52.8ns, 2.29us, 10.6us, 1]
    - [10.6kB, 1.08, 1.86, 0.52, 0.529, 0.974, 0.0755ns, 10.5ns, 69.2ns, 0.194, 0.104, 1.61, 1.33, 2.8us, 10.2us, 4.94ms, 7.62ms, 22.2us, 1.7, 0.552, 1.61, 0.965, 34.9kB, 1.5, 1.54, 46.4ns, 7.34us, 7.11us, 1]
    - [862kB, 1.08, 1.75, 0.521, 0.508, 0.711, 0.0607ns, 8.06ns, 196ns, 0.388, 0.109, 1.39, 1.11, 3.04us, 36.7us, 1.5ms, 2.12ms, 19us, 1.76, 1.02, 1.42, 0.525, 52.4kB, 1.73, 1.38, 81.1ns, 3.11us, 8.99us, 1]
    - [5.9kB, 1.12, 1.59, 0.532, 0.463, 0.692, 0.0518ns, 4.85ns, 114ns, 0.333, 0.0778, 1.39, 1.13, 2.4us, 14.7us, 171us, 694us, 155us, 1.62, 1.49, 1.33, 1.84, 62.8kB, 1.05, 1.61, 62.9ns, 5.78us, 10.4us, 1]
    - [1.77MB, 1.06, 1.81, 0.573, 0.549, 1.86, 0.0802ns, 5.41ns, 266ns, 0.196, 0.0961, 1.47, 1.09, 2.91us, 27.2us, 20.8us, 3.83ms, 98.6us, 1.66, 3.35, 1.32, 1.04, 71.8kB, 1.16, 0.564, 43.8ns, 9.07us, 11.5us, 1]
    - [4kB, 1, 1.78, 0.595, 0.499, 2.21, 0.0597ns, 11ns, 103ns, 0.119, 0.115, 1.41, 1.61, 2.71us, 31.9us, 835us, 9.48ms, 43.1us, 1.42, 5.47, 1.74, 0.833, 47.3kB, 1.72, 2.53, 60.6ns, 514ns, 743ns, 1]
    - [4kB, 1.11, 1.78, 0.539, 0.502, 0.985, 0.0614ns, 9.49ns, 160ns, 0.387, 0.0849, 1.46, 1.03, 2.69us, 15.7us, 8.41ms, 1.82ms, 10.2us, 1.86, 1.24, 1.26, 0.589, 55kB, 1.63, 1.24, 86.7ns, 3.5us, 9.93us, 1]
