# Written by pgcontend learn.
calibration:
  machine: milan-guest
  model: 4
  evidence: "ed0eab8c4de3acf7"
  rows: 15
  misfit: 12.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 4e+08, observed: 3.954179e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.458379e+08, observed: 1.607413e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 7, simulated: 1.473743e+08, observed: 1.580164e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.197468e+08, observed: 1.505011e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 13, simulated: 1.267583e+08, observed: 1.432759e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.296473e+08, observed: 1.384934e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 22, simulated: 1.288711e+08, observed: 1.295001e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 28, simulated: 1.255593e+08, observed: 1.214545e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 36, simulated: 1.24295e+08, observed: 1.156073e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 48, simulated: 1.165973e+08, observed: 1.118349e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 60, simulated: 1.099062e+08, observed: 1.102289e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 80, simulated: 1.07955e+08, observed: 1.03064e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 104, simulated: 9.837359e+07, observed: 9.284968e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 128, simulated: 9.178268e+07, observed: 7.975128e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 160, simulated: 8.553933e+07, observed: 5.988382e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
  domain:
    cpus: [168]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.1, 1.58, 0.605, 0.749, 2.04, 0.101ns, 8.56ns, 72.1ns, 0.322, 26.3ns, 1.57, 1.22, 2.34us, 9.67us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 71kB, 1.41, 3.51us, 3.15us, 1.4, 0.991]
    - [4kB, 1.06, 1.62, 0.575, 0.705, 1.82, 0.073ns, 5.79ns, 76.1ns, 0.396, 38.3ns, 1.42, 1.42, 2.23us, 9.21us, 678us, 11.4ms, 13.1us, 1.64, 0.45, 1.06, 0.771, 84.9kB, 1.2, 10.8us, 18.9us, 2.05, 0.994]
    - [4kB, 1.01, 1.52, 0.671, 0.758, 1.81, 0.0968ns, 4.58ns, 31.8ns, 0.414, 36.7ns, 1.57, 1.31, 2.61us, 12.4us, 1.67ms, 2.56ms, 25.5us, 1.71, 5.43, 1.19, 1.64, 108kB, 1.66, 11.8us, 2.12us, 0.639, 1.14]
    - [18kB, 1.1, 1.54, 0.53, 0.742, 0.973, 0.108ns, 10.6ns, 39.8ns, 0.421, 19ns, 1.61, 1.35, 2.6us, 10us, 229us, 6.02ms, 333us, 1.71, 0.796, 1.34, 1.23, 78.5kB, 2.05, 1.42us, 7.19us, 0.761, 1.04]
    - [46.7kB, 1.09, 1.58, 0.787, 0.788, 5.29, 0.114ns, 20.5ns, 25.9ns, 0.222, 25ns, 1.6, 1.23, 2.18us, 10.6us, 441us, 5.15ms, 210us, 1.84, 0.406, 1.16, 0.65, 84.5kB, 0.913, 2.42us, 1.48us, 1.03, 1]
    - [153kB, 1.05, 1.59, 0.577, 0.72, 1.66, 0.108ns, 8.11ns, 120ns, 0.437, 16.8ns, 1.59, 1.09, 2.11us, 10us, 510us, 602us, 6.98us, 1.69, 3.75, 1.35, 3.2, 72.8kB, 0.729, 4.68us, 11.2us, 0.907, 1.09]
    - [4kB, 1.21, 1.49, 0.52, 0.743, 1.91, 0.104ns, 15.3ns, 64.9ns, 0.127, 23.1ns, 1.64, 1.1, 2.32us, 7.67us, 156us, 1.44ms, 69us, 1.61, 1.78, 1.39, 2.49, 69.1kB, 2.24, 786ns, 797ns, 1.6, 1.02]
    - [4kB, 1.07, 1.66, 0.695, 0.749, 3.08, 0.0774ns, 6.87ns, 36.8ns, 0.16, 24.3ns, 1.56, 1.2, 2.43us, 8.64us, 122us, 3.35ms, 81.9us, 1.63, 0.65, 1.26, 0.364, 46.7kB, 2.6, 4.59us, 14.8us, 1.27, 0.867]
    - [28.5kB, 1.18, 1.52, 0.557, 0.777, 1.68, 0.125ns, 13.9ns, 90.2ns, 0.355, 31.6ns, 1.6, 1.45, 2.11us, 10.5us, 927us, 374us, 121us, 1.77, 0.724, 1.23, 1.13, 60.5kB, 1.45, 2.67us, 496ns, 1.14, 0.955]
    - [4kB, 1.13, 1.56, 0.487, 0.725, 1.16, 0.109ns, 8.11ns, 68.7ns, 0.163, 20.9ns, 1.46, 1.28, 2.35us, 10.5us, 375us, 1.69ms, 33.2us, 1.87, 3.1, 1.26, 1.48, 69.7kB, 1.95, 5.32us, 4.36us, 1.94, 0.866]
    - [4kB, 1.25, 1.54, 0.535, 0.744, 2.52, 0.111ns, 18ns, 139ns, 0.525, 40.2ns, 1.65, 1.19, 2.08us, 6.46us, 194us, 1.01ms, 29.2us, 1.59, 5.95, 1.33, 2.1, 62.1kB, 1.7, 1.51us, 8.9us, 2.99, 0.914]
    - [5.13kB, 1.14, 1.57, 0.664, 0.767, 3.21, 0.101ns, 4.13ns, 100ns, 0.475, 46.2ns, 1.67, 1.51, 2.38us, 8.84us, 1.33ms, 15.9ms, 37.6us, 1.8, 0.517, 1.12, 0.711, 83kB, 1.24, 5.53us, 2.88us, 1.46, 0.976]
    - [4kB, 1.08, 1.56, 0.493, 0.695, 0.769, 0.101ns, 6.48ns, 15.9ns, 0.373, 52.7ns, 1.48, 1.15, 2.33us, 7.04us, 87.6us, 4.45ms, 16us, 1.72, 1.53, 1.3, 1.35, 55.1kB, 1.31, 7.5us, 275ns, 1.49, 0.98]
    - [80.9kB, 0.978, 1.68, 0.851, 0.779, 4.66, 0.0951ns, 11.5ns, 48ns, 0.226, 26.5ns, 1.53, 1.21, 2.77us, 16.7us, 272us, 2.93ms, 58.7us, 1.61, 2.1, 1.06, 0.897, 86kB, 1.16, 8.35us, 202ns, 0.922, 1.03]
    - [4kB, 1.04, 1.61, 0.611, 0.762, 1.54, 0.104ns, 7.21ns, 58ns, 0.111, 22.2ns, 1.54, 1.11, 2.12us, 8.13us, 587us, 1.22ms, 50.2us, 1.57, 0.868, 1.14, 0.453, 97.7kB, 1.33, 1.26us, 3.38us, 1.11, 0.921]
    - [11.7kB, 1.11, 1.7, 0.565, 0.751, 1.88, 0.102ns, 10.8ns, 52ns, 0.267, 33.1ns, 1.7, 1.36, 2.46us, 7.62us, 2.29ms, 7.21ms, 22.2us, 1.74, 0.578, 1.4, 0.965, 39kB, 1.36, 3.16us, 407ns, 2.53, 0.93]
    - [337kB, 1.12, 1.59, 0.571, 0.761, 1.5, 0.0946ns, 9.1ns, 192ns, 0.481, 29.8ns, 1.47, 1.14, 2.74us, 11.9us, 1.09ms, 2.24ms, 19us, 1.8, 0.955, 1.29, 0.525, 60.8kB, 1.55, 2.15us, 25.8us, 1.51, 1.03]
    - [7.71kB, 1.17, 1.46, 0.59, 0.753, 1.49, 0.0931ns, 6.08ns, 106ns, 0.326, 18.3ns, 1.49, 1.18, 2.06us, 9.47us, 324us, 809us, 155us, 1.72, 1.32, 1.24, 1.84, 68.6kB, 0.834, 3.48us, 5.24us, 2.05, 1.03]
    - [1008kB, 1.1, 1.64, 0.658, 0.77, 3.53, 0.111ns, 5.54ns, 263ns, 0.283, 20.4ns, 1.61, 1.12, 2.41us, 10.5us, 51.3us, 3.85ms, 98.6us, 1.75, 2.55, 1.23, 1.04, 101kB, 1.02, 511ns, 231ns, 2.56, 1.08]
    - [4kB, 1.03, 1.61, 0.696, 0.753, 3.92, 0.0955ns, 9.06ns, 89.8ns, 0.101, 19.8ns, 1.56, 1.59, 2.13us, 13.6us, 790us, 8.84ms, 43.1us, 1.48, 4.49, 1.53, 0.833, 79kB, 1.73, 9.78us, 974ns, 0.48, 0.963]
    - [4kB, 1.16, 1.63, 0.597, 0.744, 1.88, 0.0899ns, 11.8ns, 152ns, 0.437, 27.6ns, 1.54, 1.07, 2.5us, 8.73us, 3.82ms, 1.95ms, 10.2us, 1.94, 1.1, 1.18, 0.589, 54.5kB, 1.41, 1.65us, 29.7us, 1.79, 1.01]
