# Written by pgcontend learn.
calibration:
  machine: t2d-standard-60
  model: 4
  evidence: "558746973dc11864"
  rows: 7
  misfit: 7.5%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 15656.79, observed: 15597, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 15, simulated: 220040.9, observed: 222772, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 30, simulated: 418196.7, observed: 384092, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 45, simulated: 559027.1, observed: 668325, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 60, simulated: 972112, observed: 966422, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 75, simulated: 968231.7, observed: 971463, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
    - {design: pg18, clients: 90, simulated: 969713.7, observed: 965324, load: {workload: select-only, protocol: prepared, scale: 65, client_location: loopback, huge_pages: off}}
  domain:
    cpus: [60]
    base: [pg18]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 90]
    idle: [0]
    client_location: [loopback]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 72.1ns, 0.322, 26.3ns, 1.57, 1.23, 2.34us, 9.67us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 71kB, 1.58, 3.48us, 6.28us, 2.33, 0.991]
    - [4kB, 1.06, 1.62, 0.578, 0.706, 1.82, 0.0728ns, 5.79ns, 76.2ns, 0.396, 38.3ns, 1.42, 1.42, 2.24us, 9.23us, 678us, 11.4ms, 13.1us, 1.64, 0.45, 1.06, 0.771, 85.1kB, 1.4, 10.8us, 4.53us, 2.47, 0.945]
    - [4kB, 1.01, 1.51, 0.673, 0.756, 1.84, 0.0961ns, 4.58ns, 31.7ns, 0.412, 36.7ns, 1.57, 1.33, 2.62us, 12.5us, 1.67ms, 2.56ms, 25.5us, 1.71, 5.43, 1.19, 1.64, 108kB, 1.85, 11.8us, 5.81us, 2.1, 1.16]
    - [18kB, 1.11, 1.54, 0.525, 0.737, 0.969, 0.108ns, 10.6ns, 39.6ns, 0.419, 19ns, 1.61, 1.36, 2.6us, 9.98us, 229us, 6.02ms, 333us, 1.71, 0.796, 1.34, 1.23, 78.3kB, 2.2, 1.41us, 4.43us, 1.93, 1.06]
    - [46.6kB, 1.09, 1.58, 0.786, 0.794, 5.12, 0.115ns, 20.6ns, 26ns, 0.228, 25ns, 1.6, 1.25, 2.17us, 10.6us, 441us, 5.15ms, 210us, 1.84, 0.406, 1.16, 0.65, 84.6kB, 1.02, 2.39us, 5.99us, 2.52, 1.02]
    - [153kB, 1.06, 1.6, 0.56, 0.716, 1.52, 0.109ns, 8.15ns, 119ns, 0.441, 16.8ns, 1.59, 1.1, 2.08us, 9.94us, 510us, 602us, 6.98us, 1.69, 3.76, 1.36, 3.2, 71.2kB, 0.737, 4.7us, 10.7us, 2.59, 1.12]
    - [4kB, 1.19, 1.48, 0.552, 0.75, 2.24, 0.103ns, 15.2ns, 65.7ns, 0.12, 23.1ns, 1.64, 1.11, 2.35us, 7.87us, 156us, 1.44ms, 69us, 1.61, 1.78, 1.37, 2.49, 72.7kB, 2.77, 761ns, 6.32us, 2.01, 0.97]
    - [4kB, 1.07, 1.65, 0.703, 0.749, 3.19, 0.0772ns, 6.86ns, 36.8ns, 0.158, 24.3ns, 1.56, 1.21, 2.45us, 8.68us, 122us, 3.35ms, 81.9us, 1.63, 0.65, 1.25, 0.364, 47.1kB, 2.78, 4.52us, 6.22us, 1.87, 0.856]
    - [28.6kB, 1.17, 1.51, 0.59, 0.784, 1.96, 0.125ns, 13.8ns, 91.2ns, 0.343, 31.6ns, 1.6, 1.43, 2.14us, 10.8us, 926us, 373us, 121us, 1.76, 0.724, 1.22, 1.13, 63.3kB, 2.02, 2.58us, 813ns, 2.34, 0.931]
    - [4kB, 1.13, 1.56, 0.488, 0.723, 1.18, 0.109ns, 8.1ns, 68.5ns, 0.162, 20.9ns, 1.46, 1.29, 2.36us, 10.5us, 375us, 1.69ms, 33.2us, 1.87, 3.1, 1.26, 1.48, 70kB, 2.18, 5.26us, 4.83us, 2.18, 0.854]
    - [4kB, 1.22, 1.52, 0.577, 0.755, 3.04, 0.111ns, 17.8ns, 141ns, 0.513, 40.2ns, 1.66, 1.2, 2.12us, 6.66us, 194us, 1.01ms, 29.2us, 1.59, 5.95, 1.31, 2.1, 66.1kB, 2.44, 1.45us, 5.3us, 2.32, 0.819]
    - [5.13kB, 1.14, 1.57, 0.665, 0.77, 3.19, 0.101ns, 4.13ns, 101ns, 0.477, 46.3ns, 1.67, 1.51, 2.39us, 8.84us, 1.33ms, 15.9ms, 37.6us, 1.8, 0.517, 1.12, 0.711, 83kB, 1.43, 5.45us, 2.26us, 2.44, 0.969]
    - [4kB, 1.08, 1.55, 0.491, 0.693, 0.76, 0.101ns, 6.48ns, 15.9ns, 0.374, 52.7ns, 1.49, 1.17, 2.33us, 7.05us, 87.6us, 4.45ms, 16us, 1.72, 1.53, 1.3, 1.35, 55.3kB, 1.48, 7.45us, 6.33us, 2.45, 1]
    - [80.9kB, 0.977, 1.68, 0.85, 0.778, 4.65, 0.0951ns, 11.5ns, 48ns, 0.226, 26.5ns, 1.53, 1.23, 2.78us, 16.8us, 272us, 2.93ms, 58.7us, 1.61, 2.1, 1.06, 0.897, 86.3kB, 1.33, 8.28us, 5.84us, 2.45, 1.08]
    - [4kB, 1.03, 1.6, 0.627, 0.76, 1.69, 0.103ns, 7.16ns, 58ns, 0.106, 22.2ns, 1.54, 1.12, 2.13us, 8.23us, 587us, 1.22ms, 50.2us, 1.57, 0.868, 1.14, 0.453, 99.8kB, 1.71, 1.24us, 6.6us, 2.44, 0.909]
    - [11.7kB, 1.11, 1.7, 0.569, 0.751, 1.92, 0.102ns, 10.8ns, 52ns, 0.264, 33.1ns, 1.7, 1.36, 2.47us, 7.63us, 2.29ms, 7.21ms, 22.2us, 1.74, 0.578, 1.39, 0.965, 39.1kB, 1.57, 3.11us, 3us, 2.5, 0.922]
    - [339kB, 1.1, 1.58, 0.612, 0.766, 1.83, 0.0932ns, 8.98ns, 194ns, 0.467, 29.8ns, 1.47, 1.14, 2.79us, 12.3us, 1.09ms, 2.24ms, 19us, 1.8, 0.954, 1.28, 0.525, 64.5kB, 2.22, 2.07us, 8.88us, 2.25, 0.936]
    - [7.71kB, 1.17, 1.46, 0.586, 0.753, 1.46, 0.0932ns, 6.08ns, 105ns, 0.329, 18.3ns, 1.49, 1.2, 2.05us, 9.46us, 324us, 809us, 155us, 1.72, 1.32, 1.25, 1.84, 68.6kB, 0.935, 3.46us, 7.17us, 2.63, 1.01]
    - [1009kB, 1.09, 1.63, 0.674, 0.773, 3.75, 0.111ns, 5.52ns, 264ns, 0.277, 20.4ns, 1.61, 1.13, 2.43us, 10.6us, 51.3us, 3.85ms, 98.6us, 1.75, 2.55, 1.22, 1.04, 103kB, 1.29, 502ns, 6.71us, 2.7, 1.04]
    - [4kB, 1.01, 1.6, 0.728, 0.756, 4.44, 0.0944ns, 8.98ns, 90.4ns, 0.0966, 19.8ns, 1.56, 1.59, 2.16us, 13.9us, 789us, 8.83ms, 43.1us, 1.47, 4.49, 1.52, 0.833, 81.9kB, 2.23, 9.65us, 2.15us, 2.15, 0.983]
    - [4kB, 1.15, 1.62, 0.617, 0.749, 2.04, 0.0896ns, 11.8ns, 153ns, 0.432, 27.6ns, 1.54, 1.07, 2.53us, 8.83us, 3.81ms, 1.95ms, 10.2us, 1.94, 1.1, 1.17, 0.589, 55.7kB, 1.79, 1.61us, 10.5us, 2.32, 0.93]
