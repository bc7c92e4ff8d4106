# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "00dc931058e9dd30"
  rows: 23
  misfit: 51.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 8.333333e+07, observed: 9.692892e+07, spread: 8.86%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 4, simulated: 2.299448e+07, observed: 1.616352e+08, spread: 64.07%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 7, simulated: 2.287518e+07, observed: 4.677034e+07, spread: 9.36%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 12, simulated: 2.273151e+07, observed: 3.919452e+07, spread: 17.18%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 20, simulated: 2.246415e+07, observed: 2.767637e+07, spread: 3.97%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 32, simulated: 2.153118e+07, observed: 2.577711e+07, spread: 8.31%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 56, simulated: 2.06435e+07, observed: 3.068945e+07, spread: 6.73%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 96, simulated: 1.947481e+07, observed: 2.361919e+07, spread: 3.29%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 160, simulated: 1.796044e+07, observed: 2.854494e+07, spread: 4.75%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 1, simulated: 8906277, observed: 6184366, spread: 0.99%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 100ns}}
    - {design: pg18, clients: 1, simulated: 4704527, observed: 3558610, spread: 0.29%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 1, simulated: 1947785, observed: 1607078, spread: 0.07%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 1, simulated: 985408, observed: 948996.5, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 1us}}
    - {design: pg18, clients: 1, simulated: 495634.3, observed: 485401, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 1, simulated: 198963.7, observed: 196766, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 1, simulated: 99600.75, observed: 99039.5, spread: 0.03%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 10us}}
    - {design: pg18, clients: 1, simulated: 49830.15, observed: 49748, spread: 0.04%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 10, simulated: 1.569548e+07, observed: 8281251, spread: 17.15%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 10, simulated: 4800568, observed: 3922736, spread: 0.61%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 10, simulated: 498269, observed: 483452, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 100, simulated: 1.273592e+07, observed: 1.967647e+07, spread: 27.89%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 100, simulated: 1.233308e+07, observed: 1.176795e+07, spread: 3.02%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 100, simulated: 4909261, observed: 4822647, spread: 0.01%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 72.1ns, 0.329, 1.57, 1.15, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.41, 1.15, 73.6ns, 2.31us, 3.79us, 0.991]
    - [4kB, 1, 1.63, 0.694, 0.473, 1.25, 0.0416ns, 6.04ns, 89.8ns, 0.258, 1.65, 1.04, 2.47us, 17.6us, 231us, 3.84ms, 210us, 1.54, 0.647, 1.07, 0.364, 39.7kB, 1.83, 0.64, 90.8ns, 6.71us, 17.9us, 0.996]
    - [4kB, 0.962, 1.53, 0.754, 0.516, 0.782, 0.0595ns, 3.98ns, 51.2ns, 0.421, 1.6, 1.15, 2.48us, 34.6us, 781us, 8.83ms, 37.6us, 1.58, 1.5, 1.43, 0.771, 50.5kB, 1.74, 1.44, 93.8ns, 2us, 248ns, 1.15]
    - [18kB, 1.04, 1.54, 0.665, 0.503, 0.538, 0.0669ns, 7.45ns, 51.8ns, 0.416, 1.47, 1.3, 2.54us, 28.4us, 582us, 1.45ms, 98.6us, 1.92, 1.3, 1.2, 1.84, 50.8kB, 1.52, 2.13, 69.3ns, 3.4us, 319ns, 1.04]
    - [46.7kB, 1.03, 1.58, 0.835, 0.618, 2.7, 0.0996ns, 8.89ns, 34ns, 0.517, 1.56, 1.2, 2.44us, 14.4us, 676us, 2.56ms, 81.9us, 1.92, 4.58, 1.03, 0.65, 39.7kB, 2, 0.475, 53.9ns, 1.53us, 865ns, 0.977]
    - [153kB, 0.997, 1.6, 0.695, 0.48, 1.05, 0.0704ns, 8.62ns, 108ns, 0.2, 1.44, 1.18, 2.04us, 11.1us, 326us, 2.95ms, 10.2us, 1.51, 0.946, 1.42, 1.64, 54.7kB, 1.32, 0.338, 80.1ns, 5.55us, 427ns, 1.11]
    - [4kB, 1.12, 1.49, 0.669, 0.526, 1.7, 0.0544ns, 13ns, 66ns, 0.345, 1.53, 1.33, 2.15us, 17.9us, 276us, 1.01ms, 22.2us, 1.82, 0.585, 1.31, 2.1, 53.4kB, 1.17, 2.45, 58.8ns, 1.3us, 6.06us, 1.02]
    - [4kB, 1.01, 1.65, 0.777, 0.584, 1.62, 0.057ns, 4.21ns, 51.6ns, 0.403, 1.57, 1.14, 2.3us, 23.7us, 192us, 806us, 50.2us, 1.76, 0.719, 1.15, 1.13, 35.1kB, 0.954, 2.8, 66.8ns, 5.34us, 2.14us, 0.849]
    - [28.5kB, 1.1, 1.51, 0.696, 0.602, 0.944, 0.0898ns, 6.73ns, 68.9ns, 0.351, 1.58, 1.28, 2.67us, 11us, 1.33ms, 5.15ms, 6.98us, 1.87, 1.83, 1.18, 0.897, 44.9kB, 1.01, 1.25, 82.8ns, 972ns, 1.41us, 0.942]
    - [4kB, 1.06, 1.57, 0.637, 0.489, 0.871, 0.0635ns, 8.45ns, 77.9ns, 0.271, 1.52, 1.06, 2.4us, 24.2us, 1.09ms, 2.24ms, 25.5us, 1.67, 5.43, 1.35, 1.04, 47.8kB, 1.15, 1.98, 87.6ns, 2.75us, 10.6us, 0.89]
    - [4kB, 1.15, 1.53, 0.685, 0.567, 2.48, 0.0685ns, 12ns, 97.5ns, 0.253, 1.66, 1.4, 2.31us, 9.39us, 122us, 1.22ms, 16us, 1.77, 0.451, 1.53, 1.48, 46.1kB, 1.19, 1.76, 67.8ns, 4.82us, 29.8us, 0.911]
    - [5.13kB, 1.07, 1.56, 0.764, 0.603, 1.93, 0.0721ns, 2.62ns, 94.1ns, 0.255, 1.67, 1.46, 2.71us, 17.3us, 373us, 7.2ms, 333us, 1.68, 3.11, 1.1, 0.525, 39.5kB, 2.14, 0.876, 78.8ns, 2.15us, 5.47us, 0.969]
    - [4kB, 1.02, 1.57, 0.635, 0.422, 0.518, 0.0562ns, 6.91ns, 40.6ns, 0.468, 1.72, 1.1, 2.17us, 19us, 51.5us, 602us, 69us, 1.6, 1.08, 1.25, 1.23, 46.9kB, 0.904, 0.814, 90.9ns, 720ns, 4.07us, 0.979]
    - [80.9kB, 0.935, 1.68, 0.858, 0.611, 1.67, 0.0898ns, 5.8ns, 51.2ns, 0.408, 1.58, 1.11, 2.32us, 63.7us, 3.81ms, 1.68ms, 43.1us, 1.67, 0.783, 1.26, 0.453, 43.1kB, 1.73, 0.692, 63.9ns, 365ns, 632ns, 1.01]
    - [4kB, 0.987, 1.61, 0.718, 0.561, 0.663, 0.0759ns, 5.29ns, 62ns, 0.349, 1.52, 1.13, 2.12us, 14.4us, 88.4us, 3.36ms, 19us, 1.73, 0.514, 1.23, 0.589, 38.3kB, 2.22, 0.87, 63.5ns, 2.42us, 1.58us, 0.937]
    - [11.7kB, 1.05, 1.7, 0.696, 0.603, 1.02, 0.0846ns, 5.99ns, 57ns, 0.385, 1.61, 1.58, 2.48us, 27.1us, 156us, 11.3ms, 121us, 1.65, 2.09, 1.12, 2.49, 42.3kB, 0.79, 1.04, 73.8ns, 879ns, 20.8us, 0.913]
    - [337kB, 1.05, 1.59, 0.7, 0.582, 0.754, 0.0641ns, 5.12ns, 112ns, 0.197, 1.58, 1.09, 2.16us, 46.2us, 2.29ms, 6.05ms, 33.2us, 1.6, 3.76, 1.22, 1.35, 39.8kB, 1.18, 1.33, 76.7ns, 8.49us, 3.9us, 1.05]
    - [7.71kB, 1.09, 1.46, 0.714, 0.529, 0.867, 0.0512ns, 3.66ns, 89.1ns, 0.251, 1.46, 1.1, 2.33us, 7.1us, 508us, 1.96ms, 13.1us, 1.9, 0.891, 1.3, 0.833, 51.6kB, 1.34, 0.475, 90ns, 2.99us, 13.1us, 1.01]
    - [1008kB, 1.03, 1.64, 0.755, 0.608, 2.04, 0.0916ns, 3.92ns, 157ns, 0.113, 1.51, 1.23, 2.16us, 26.3us, 925us, 374us, 58.7us, 1.74, 2.56, 1.34, 0.965, 43.1kB, 2.56, 0.679, 48.6ns, 554ns, 25.1us, 1.11]
    - [4kB, 0.976, 1.62, 0.773, 0.559, 2.44, 0.0653ns, 9.06ns, 83.9ns, 0.241, 1.49, 1.11, 2.84us, 17.7us, 1.67ms, 4.43ms, 155us, 1.67, 0.406, 1.38, 3.2, 40kB, 1.11, 1.75, 72.3ns, 1.43us, 203ns, 0.944]
    - [4kB, 1.08, 1.62, 0.721, 0.582, 1.06, 0.0654ns, 5.16ns, 99.1ns, 0.23, 1.61, 1.15, 1.76us, 24us, 444us, 15.9ms, 29.2us, 1.6, 5.95, 1.25, 0.711, 39.5kB, 1.55, 1.14, 74.2ns, 11.1us, 6.78us, 1.03]
