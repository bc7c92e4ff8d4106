# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "50d7095d250f3d55"
  rows: 20
  misfit: 9.0%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37936.04, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1061378, observed: 1265583, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 2772214, observed: 2929376, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 70522.51, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 961302.3, observed: 1105525, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 3380199, observed: 3357596, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 37935.58, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 279523.8, observed: 295527.6, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 1823574, observed: 2108966, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 3381447, observed: 3268373, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 70519.71, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1809841, observed: 2060952, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 3668930, observed: 3651306, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 35790.94, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 503523.6, observed: 497654.1, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 2034791, observed: 2073277, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 64133.82, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 436579.2, observed: 403299.5, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 2407783, observed: 2513273, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 2419864, observed: 2522716, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1, 224]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 72.1ns, 0.322, 26.3ns, 1.57, 1.14, 2.34us, 935ns, 100ns, 9.67us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 71kB, 1.08, 0.552, 0.934]
    - [4kB, 1.04, 1.65, 0.631, 0.709, 2, 0.0658ns, 5.76ns, 74.7ns, 0.395, 38.2ns, 1.39, 1.29, 2.31us, 1.35us, 100ns, 15.1us, 122us, 1.22ms, 10.2us, 1.43, 0.784, 1.33, 0.711, 116kB, 1.4, 0.339, 0.858]
    - [4kB, 1, 1.51, 0.647, 0.747, 1.65, 0.0976ns, 4.56ns, 31.7ns, 0.419, 36.7ns, 1.56, 1.2, 2.56us, 1.29us, 100ns, 11.2us, 271us, 3.35ms, 210us, 1.67, 3.11, 1.37, 1.35, 129kB, 1.04, 0.54, 0.994]
    - [18.1kB, 1.11, 1.52, 0.492, 0.729, 0.928, 0.116ns, 10.5ns, 40.6ns, 0.423, 19ns, 1.62, 1.23, 2.64us, 1.23us, 100ns, 11.2us, 3.78ms, 2.92ms, 25.5us, 1.78, 1.79, 1.26, 2.1, 61.4kB, 1.08, 0.547, 0.941]
    - [46.6kB, 1.1, 1.58, 0.794, 0.797, 5.38, 0.115ns, 20.5ns, 26ns, 0.221, 24.9ns, 1.6, 1.15, 2.17us, 1.01us, 100ns, 10.9us, 2.3ms, 8.85ms, 6.98us, 1.65, 0.651, 1.34, 0.525, 62.5kB, 1.04, 0.503, 0.991]
    - [153kB, 1.05, 1.59, 0.559, 0.715, 1.46, 0.109ns, 8.17ns, 119ns, 0.443, 16.8ns, 1.6, 1.09, 2.06us, 826ns, 100ns, 8.15us, 51.5us, 2.24ms, 121us, 1.77, 5.95, 1.25, 0.364, 75.9kB, 1.11, 0.52, 0.912]
    - [4kB, 1.21, 1.48, 0.473, 0.735, 1.63, 0.113ns, 15.3ns, 66.6ns, 0.134, 23.1ns, 1.67, 1.1, 2.3us, 551ns, 100ns, 7.54us, 787us, 1.01ms, 58.7us, 1.78, 5.42, 1.2, 2.49, 55.5kB, 1.02, 0.648, 0.971]
    - [4kB, 1.07, 1.67, 0.703, 0.747, 2.99, 0.0746ns, 6.88ns, 36.3ns, 0.161, 24.3ns, 1.56, 1.15, 2.42us, 488ns, 100ns, 10.7us, 924us, 1.45ms, 19us, 1.72, 0.406, 1.08, 3.2, 64.3kB, 1.18, 0.501, 0.852]
    - [28.3kB, 1.19, 1.52, 0.53, 0.775, 1.55, 0.13ns, 14ns, 90.9ns, 0.357, 31.6ns, 1.61, 1.32, 2.07us, 1.35us, 100ns, 5.84us, 1.34ms, 3.85ms, 22.2us, 1.72, 1.51, 1.15, 1.13, 72.6kB, 1.02, 0.487, 0.967]
    - [4kB, 1.13, 1.57, 0.472, 0.717, 1.07, 0.109ns, 8.2ns, 68.3ns, 0.166, 20.9ns, 1.46, 1.21, 2.35us, 2.24us, 100ns, 8.3us, 375us, 11.3ms, 98.6us, 1.64, 2.52, 1.2, 1.84, 89.9kB, 1.22, 0.563, 0.861]
    - [4kB, 1.25, 1.54, 0.512, 0.743, 2.21, 0.114ns, 18.3ns, 139ns, 0.532, 40.2ns, 1.67, 1.15, 2.03us, 272ns, 100ns, 6.8us, 327us, 603us, 333us, 1.81, 4.58, 1.23, 1.64, 58.3kB, 1.11, 0.541, 0.847]
    - [5.1kB, 1.14, 1.57, 0.679, 0.771, 3.05, 0.0982ns, 4.12ns, 99.2ns, 0.481, 46.3ns, 1.67, 1.3, 2.37us, 642ns, 100ns, 14us, 438us, 6.05ms, 13.1us, 1.61, 0.723, 1.39, 0.897, 80.4kB, 1.03, 0.376, 0.968]
    - [4kB, 1.07, 1.55, 0.461, 0.684, 0.711, 0.107ns, 6.46ns, 16.2ns, 0.378, 52.7ns, 1.5, 1.15, 2.33us, 362ns, 100ns, 12us, 155us, 2.57ms, 50.2us, 1.71, 2.15, 1.12, 0.833, 86.1kB, 1.06, 0.555, 0.998]
    - [4kB, 1.04, 1.61, 0.6, 0.755, 1.5, 0.104ns, 7.21ns, 57.7ns, 0.111, 22.2ns, 1.54, 1.1, 2.09us, 439ns, 100ns, 9.5us, 588us, 808us, 29.2us, 1.62, 0.45, 1.45, 0.771, 60.8kB, 1.09, 0.512, 0.958]
    - [11.4kB, 1.12, 1.67, 0.504, 0.739, 1.42, 0.113ns, 10.8ns, 52.6ns, 0.299, 33.4ns, 1.73, 1.18, 2.29us, 332ns, 100ns, 11.2us, 232us, 4.43ms, 16us, 2.05, 1.09, 1.02, 0.965, 62kB, 0.752, 0.762, 1]
    - [336kB, 1.12, 1.59, 0.554, 0.753, 1.46, 0.0958ns, 9.11ns, 192ns, 0.481, 29.8ns, 1.45, 1.13, 2.7us, 1.81us, 100ns, 8.22us, 190us, 7.22ms, 33.2us, 1.75, 0.514, 1.17, 1.23, 61.2kB, 1.2, 0.687, 0.838]
    - [7.73kB, 1.17, 1.47, 0.604, 0.757, 1.56, 0.0912ns, 6.11ns, 105ns, 0.32, 18.3ns, 1.49, 1.15, 2.07us, 885ns, 100ns, 7.49us, 1.69ms, 1.95ms, 43.1us, 1.68, 3.84, 1.29, 0.453, 69.7kB, 1.14, 0.508, 0.916]
    - [1017kB, 1.08, 1.61, 0.578, 0.753, 3.13, 0.127ns, 5.43ns, 272ns, 0.307, 20.4ns, 1.63, 1.11, 2.49us, 2.62us, 100ns, 10.2us, 1.09ms, 5.14ms, 81.9us, 1.55, 1.24, 1.51, 0.589, 44.5kB, 1.02, 0.773, 1.08]
    - [4kB, 1, 1.63, 0.722, 0.75, 3.87, 0.0905ns, 9.2ns, 88.8ns, 0.104, 19.8ns, 1.56, 1.41, 2.17us, 8.97us, 100ns, 14.6us, 510us, 372us, 155us, 1.8, 0.86, 1.15, 1.48, 148kB, 1.07, 0.401, 0.929]
    - [4kB, 1.15, 1.63, 0.609, 0.747, 1.83, 0.0872ns, 11.8ns, 150ns, 0.438, 27.6ns, 1.53, 1.07, 2.4us, 356ns, 100ns, 8.08us, 88.2us, 15.9ms, 37.6us, 1.71, 0.586, 1.27, 1.04, 45.5kB, 1.15, 0.528, 0.841]
