# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "d69fb54936cc5bed"
  rows: 15
  misfit: 12.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 2.071272e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 4.573834e+07, observed: 3.532851e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 4.618896e+07, observed: 3.814343e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 4.642902e+07, observed: 3.93693e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 4.543508e+07, observed: 4.102424e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 4.462557e+07, observed: 4.305844e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 24, simulated: 4.396956e+07, observed: 4.434893e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 32, simulated: 4.296904e+07, observed: 4.541906e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 56, simulated: 4.119539e+07, observed: 4.227755e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 4.051887e+07, observed: 3.739244e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 112, simulated: 3.848075e+07, observed: 3.493472e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 3.59014e+07, observed: 3.326023e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 224, simulated: 3.321287e+07, observed: 3.171107e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 320, simulated: 2.992405e+07, observed: 2.750039e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 420, simulated: 2.70436e+07, observed: 2.833989e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 420]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 72.1ns, 0.329, 1.57, 1.15, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.41, 1.15, 73.6ns, 2.31us, 3.79us, 0.991]
    - [4kB, 1.01, 1.67, 0.687, 0.482, 1.19, 0.0347ns, 5.87ns, 88.3ns, 0.264, 1.64, 1.04, 2.45us, 17.5us, 231us, 3.84ms, 210us, 1.55, 0.646, 1.07, 0.364, 39.3kB, 1.82, 0.637, 91.8ns, 6.7us, 17.9us, 0.994]
    - [4kB, 0.962, 1.55, 0.75, 0.522, 0.74, 0.0555ns, 3.9ns, 50.5ns, 0.424, 1.6, 1.15, 2.47us, 34.6us, 781us, 8.83ms, 37.6us, 1.59, 1.5, 1.43, 0.771, 50.3kB, 1.74, 1.44, 94.7ns, 1.99us, 249ns, 1.15]
    - [18kB, 1.04, 1.56, 0.661, 0.51, 0.487, 0.0631ns, 7.11ns, 50.8ns, 0.421, 1.47, 1.31, 2.53us, 28.4us, 582us, 1.45ms, 98.6us, 1.92, 1.3, 1.2, 1.84, 50.8kB, 1.52, 2.12, 70.6ns, 3.39us, 320ns, 1.04]
    - [46.7kB, 1.02, 1.56, 0.84, 0.617, 2.67, 0.107ns, 8.86ns, 34ns, 0.517, 1.56, 1.2, 2.44us, 14.4us, 675us, 2.56ms, 81.9us, 1.92, 4.59, 1.03, 0.65, 40kB, 2, 0.476, 53.9ns, 1.53us, 864ns, 0.978]
    - [153kB, 0.998, 1.62, 0.689, 0.489, 0.977, 0.0663ns, 8.34ns, 106ns, 0.204, 1.43, 1.18, 2.03us, 11.1us, 326us, 2.95ms, 10.2us, 1.51, 0.946, 1.42, 1.64, 54.4kB, 1.32, 0.337, 81.3ns, 5.54us, 428ns, 1.11]
    - [4kB, 1.12, 1.5, 0.667, 0.53, 1.67, 0.0498ns, 12.8ns, 65.6ns, 0.348, 1.53, 1.33, 2.14us, 17.9us, 276us, 1.01ms, 22.2us, 1.82, 0.585, 1.31, 2.1, 53.3kB, 1.17, 2.44, 59ns, 1.3us, 6.07us, 1.02]
    - [4kB, 1.01, 1.64, 0.78, 0.578, 1.72, 0.0576ns, 4.28ns, 52.2ns, 0.4, 1.57, 1.14, 2.31us, 23.7us, 192us, 806us, 50.2us, 1.76, 0.719, 1.15, 1.13, 35.2kB, 0.955, 2.8, 66ns, 5.35us, 2.14us, 0.85]
    - [28.5kB, 1.1, 1.49, 0.702, 0.599, 0.977, 0.0986ns, 6.83ns, 69.6ns, 0.348, 1.58, 1.28, 2.68us, 11.1us, 1.33ms, 5.15ms, 6.98us, 1.87, 1.84, 1.18, 0.897, 45.2kB, 1.01, 1.25, 82.1ns, 974ns, 1.41us, 0.943]
    - [4kB, 1.06, 1.59, 0.632, 0.496, 0.81, 0.0587ns, 8.16ns, 76.7ns, 0.277, 1.51, 1.06, 2.39us, 24.2us, 1.1ms, 2.24ms, 25.5us, 1.67, 5.43, 1.35, 1.04, 47.6kB, 1.14, 1.98, 88.8ns, 2.74us, 10.6us, 0.889]
    - [4kB, 1.15, 1.52, 0.688, 0.563, 2.49, 0.0701ns, 12ns, 97.8ns, 0.252, 1.66, 1.4, 2.32us, 9.41us, 122us, 1.22ms, 16us, 1.77, 0.451, 1.53, 1.48, 46.3kB, 1.19, 1.76, 67.6ns, 4.82us, 29.8us, 0.911]
    - [5.14kB, 1.07, 1.54, 0.77, 0.601, 2.03, 0.0779ns, 2.66ns, 95.2ns, 0.251, 1.67, 1.46, 2.72us, 17.3us, 373us, 7.2ms, 333us, 1.68, 3.11, 1.1, 0.525, 39.7kB, 2.15, 0.878, 77.9ns, 2.16us, 5.46us, 0.971]
    - [4kB, 1.02, 1.6, 0.628, 0.433, 0.449, 0.0503ns, 6.56ns, 39.4ns, 0.476, 1.71, 1.1, 2.15us, 19us, 51.6us, 602us, 69us, 1.61, 1.08, 1.25, 1.23, 46.7kB, 0.901, 0.809, 93.3ns, 716ns, 4.08us, 0.977]
    - [80.9kB, 0.934, 1.67, 0.863, 0.609, 1.72, 0.0974ns, 5.87ns, 51.6ns, 0.406, 1.58, 1.11, 2.33us, 63.8us, 3.81ms, 1.68ms, 43.1us, 1.67, 0.783, 1.26, 0.453, 43.3kB, 1.74, 0.693, 63.4ns, 365ns, 630ns, 1.01]
    - [4kB, 0.986, 1.61, 0.719, 0.561, 0.644, 0.0777ns, 5.25ns, 61.8ns, 0.35, 1.52, 1.13, 2.12us, 14.4us, 88.4us, 3.36ms, 19us, 1.73, 0.514, 1.23, 0.589, 38.4kB, 2.22, 0.87, 63.7ns, 2.42us, 1.58us, 0.938]
    - [11.7kB, 1.04, 1.68, 0.701, 0.601, 1.06, 0.093ns, 6.09ns, 57.7ns, 0.382, 1.61, 1.58, 2.49us, 27.2us, 156us, 11.3ms, 121us, 1.64, 2.1, 1.12, 2.49, 42.6kB, 0.791, 1.04, 73.1ns, 880ns, 20.8us, 0.915]
    - [337kB, 1.05, 1.58, 0.703, 0.577, 0.769, 0.0664ns, 5.16ns, 113ns, 0.196, 1.59, 1.09, 2.17us, 46.3us, 2.29ms, 6.05ms, 33.2us, 1.59, 3.77, 1.22, 1.35, 40kB, 1.18, 1.33, 76.3ns, 8.49us, 3.9us, 1.05]
    - [7.71kB, 1.09, 1.48, 0.712, 0.533, 0.84, 0.0466ns, 3.6ns, 88.3ns, 0.254, 1.46, 1.1, 2.33us, 7.1us, 508us, 1.96ms, 13.1us, 1.9, 0.891, 1.3, 0.833, 51.5kB, 1.34, 0.474, 90.6ns, 2.98us, 13.2us, 1.01]
    - [1008kB, 1.03, 1.62, 0.76, 0.606, 2.11, 0.1ns, 3.97ns, 158ns, 0.111, 1.51, 1.23, 2.17us, 26.4us, 925us, 374us, 58.7us, 1.74, 2.56, 1.34, 0.965, 43.3kB, 2.56, 0.681, 48.1ns, 555ns, 25.1us, 1.11]
    - [4kB, 0.975, 1.62, 0.773, 0.558, 2.44, 0.066ns, 9.06ns, 84ns, 0.241, 1.49, 1.11, 2.84us, 17.7us, 1.67ms, 4.43ms, 155us, 1.67, 0.406, 1.38, 3.2, 40kB, 1.11, 1.75, 72.3ns, 1.43us, 203ns, 0.944]
    - [4kB, 1.08, 1.6, 0.725, 0.576, 1.1, 0.0681ns, 5.23ns, 100ns, 0.227, 1.61, 1.15, 1.77us, 24.1us, 443us, 15.9ms, 29.2us, 1.6, 5.95, 1.25, 0.711, 39.7kB, 1.55, 1.14, 73.6ns, 11.1us, 6.77us, 1.03]
