# Written by pgcontend learn.
calibration:
  machine: t2d-standard-60
  model: 4
  evidence: "558746973dc11864"
  rows: 7
  misfit: 7.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 15712.76, observed: 15597, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 15, simulated: 220591.6, observed: 222772, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 30, simulated: 419012.9, observed: 384092, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 45, simulated: 567527.4, observed: 668325, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 60, simulated: 922205, observed: 966422, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 75, simulated: 979543.3, observed: 971463, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 978788.8, observed: 965324, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [60]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 90]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, refetch_share, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 73ns, 0.379, 0.331, 23.5ns, 1.58, 1.28, 2.6us, 10.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 61.6kB, 1.36, 3.4us, 6.58us, 2.4, 0.954]
    - [4kB, 1.11, 1.74, 0.411, 0.66, 1.71, 0.0833ns, 6.16ns, 79.2ns, 0.499, 0.463, 15.9ns, 1.67, 1.21, 2.38us, 12.5us, 3.71ms, 697us, 19us, 1.49, 0.406, 1.16, 1.48, 54.8kB, 2.35, 8.44us, 8.81us, 1.94, 0.989]
    - [4kB, 1.05, 1.62, 0.489, 0.727, 1.66, 0.135ns, 4.77ns, 35.2ns, 0.456, 0.423, 24.5ns, 1.61, 1.57, 2.81us, 16.6us, 295us, 1.55ms, 50.2us, 1.82, 0.855, 1.35, 1.84, 79.8kB, 2.46, 3.07us, 1.52us, 2.19, 0.951]
    - [18.8kB, 1.16, 1.64, 0.385, 0.705, 1.02, 0.145ns, 11.2ns, 42.5ns, 0.431, 0.175, 32.8ns, 1.63, 1.51, 2.72us, 9.33us, 1.24ms, 16.9ms, 43.1us, 1.63, 4.29, 1.28, 1.23, 85.5kB, 0.986, 5.74us, 3.4us, 2.65, 0.981]
    - [63.9kB, 1.16, 1.71, 0.525, 0.763, 2.47, 0.182ns, 22.7ns, 27.9ns, 0.317, 0.328, 27.3ns, 1.57, 1.12, 2.68us, 10.2us, 951us, 12.2ms, 155us, 1.46, 0.671, 1.12, 1.64, 50.3kB, 1.2, 2.46us, 11.1us, 2.62, 0.99]
    - [278kB, 1.1, 1.71, 0.416, 0.679, 1.61, 0.141ns, 8.44ns, 122ns, 0.472, 0.0945, 25ns, 1.49, 1.14, 2.52us, 12us, 32.6us, 314us, 33.2us, 1.78, 3.6, 1.63, 0.965, 40.2kB, 1.4, 7.06us, 8.59us, 2.51, 0.832]
    - [4kB, 1.28, 1.6, 0.365, 0.71, 1.4, 0.133ns, 17.4ns, 64.2ns, 0.19, 0.29, 36.3ns, 1.47, 1.19, 2.51us, 7.03us, 114us, 4.46ms, 16us, 1.77, 5.03, 1.52, 0.833, 84.2kB, 0.738, 2us, 9.84us, 2.81, 0.876]
    - [4kB, 1.13, 1.78, 0.477, 0.706, 2.01, 0.103ns, 7.88ns, 39.1ns, 0.214, 0.314, 22.2ns, 1.58, 1.4, 2.37us, 8.85us, 476us, 5.25ms, 22.2us, 1.58, 1.73, 0.983, 0.453, 89.3kB, 1.7, 7.67us, 5.07us, 2.06, 1.1]
    - [34kB, 1.25, 1.64, 0.386, 0.753, 1.14, 0.19ns, 16.1ns, 86.3ns, 0.39, 0.389, 31.3ns, 1.64, 1.09, 2.85us, 10.2us, 22.5us, 7.58ms, 58.7us, 1.61, 1.02, 1.24, 0.589, 63.3kB, 1.21, 1.57us, 12.4us, 2.55, 1.12]
    - [4kB, 1.18, 1.67, 0.357, 0.687, 1.18, 0.14ns, 8.71ns, 72.1ns, 0.157, 0.227, 17.4ns, 1.61, 1.43, 2.86us, 9.82us, 146us, 2.12ms, 210us, 1.76, 1.47, 1.31, 0.771, 76.1kB, 1.64, 4.25us, 6.38us, 2.12, 0.962]
    - [4kB, 1.28, 1.63, 0.393, 0.714, 1.64, 0.143ns, 20ns, 128ns, 0.753, 0.516, 39.2ns, 1.54, 1.1, 2.25us, 7.5us, 65.2us, 1.82ms, 10.2us, 1.94, 2.96, 1.46, 0.897, 64kB, 1.13, 4.84us, 10.2us, 2.26, 0.832]
    - [4kB, 1.19, 1.68, 0.471, 0.737, 1.89, 0.14ns, 4.84ns, 94.7ns, 0.641, 0.546, 42.3ns, 1.66, 1.31, 2.51us, 12.9us, 6.85ms, 2.45ms, 98.6us, 1.55, 0.529, 1.13, 2.1, 55.5kB, 1.8, 2.76us, 7.03us, 2.16, 0.955]
    - [4kB, 1.12, 1.66, 0.366, 0.651, 1.02, 0.119ns, 6.71ns, 19.1ns, 0.358, 0.684, 18.9ns, 1.58, 1.31, 2.1us, 8.4us, 756us, 890us, 37.6us, 1.71, 2.07, 1.34, 0.525, 58.1kB, 1.8, 1.12us, 5.86us, 2.18, 0.967]
    - [128kB, 1.05, 1.82, 0.557, 0.74, 2.59, 0.15ns, 12.5ns, 51.9ns, 0.24, 0.332, 19.6ns, 1.59, 1.68, 3.22us, 11.4us, 371us, 3.82ms, 25.5us, 1.67, 0.459, 1.17, 1.35, 58kB, 1.66, 576ns, 1.51us, 2.45, 1.02]
    - [4kB, 1.12, 1.75, 0.413, 0.724, 1.29, 0.153ns, 8.09ns, 61.9ns, 0.0791, 0.24, 20.7ns, 1.52, 1.12, 2.27us, 11.8us, 87.3us, 3.28ms, 13.1us, 1.65, 0.6, 1.06, 2.49, 56.8kB, 0.836, 3.98us, 11.2us, 2.7, 1.07]
    - [10.8kB, 1.19, 1.84, 0.38, 0.711, 1.33, 0.145ns, 12.6ns, 55.9ns, 0.273, 0.397, 48.5ns, 1.64, 1.39, 2.39us, 13.7us, 1.68ms, 1.31ms, 69us, 1.57, 5.69, 1.2, 0.364, 55.3kB, 1.19, 1.35us, 4.71us, 2.49, 0.938]
    - [675kB, 1.17, 1.71, 0.411, 0.729, 1.2, 0.13ns, 10ns, 175ns, 0.576, 0.372, 18.1ns, 1.55, 1.7, 3.06us, 12.2us, 234us, 1.09ms, 121us, 1.66, 2.5, 1.05, 0.711, 66.4kB, 1.2, 9.9us, 6.49us, 2.5, 0.904]
    - [6.27kB, 1.21, 1.55, 0.433, 0.724, 1.22, 0.118ns, 6.82ns, 95ns, 0.414, 0.157, 19.6ns, 1.55, 1.06, 2.51us, 9.34us, 46.9us, 9.42ms, 29.2us, 1.71, 0.926, 1.43, 1.04, 43.4kB, 1.44, 4.46us, 11.8us, 2.29, 0.915]
    - [1.61MB, 1.17, 1.78, 0.439, 0.735, 1.99, 0.168ns, 6.44ns, 245ns, 0.365, 0.182, 27.4ns, 1.52, 1.36, 2.82us, 6.85us, 593us, 6.25ms, 81.9us, 1.73, 1.23, 1.23, 3.2, 46.6kB, 0.623, 849ns, 9.18us, 2.83, 0.888]
    - [4kB, 1.07, 1.73, 0.495, 0.717, 2.68, 0.133ns, 9.24ns, 93.3ns, 0.119, 0.163, 20.2ns, 1.71, 1.28, 2.93us, 13.8us, 2.36ms, 2.83ms, 6.98us, 1.75, 5.98, 1.17, 0.65, 76.8kB, 2.23, 2.32us, 6.07us, 2.06, 0.967]
    - [4kB, 1.21, 1.75, 0.419, 0.706, 1.34, 0.116ns, 13.7ns, 139ns, 0.53, 0.385, 21.4ns, 1.45, 1.38, 2.53us, 15us, 186us, 510us, 333us, 1.71, 0.758, 1.1, 1.13, 56.1kB, 1.12, 11.4us, 6.31us, 2.49, 0.883]
