# Written by pgcontend learn.
calibration:
  machine: graviton1
  model: 3
  evidence: "76a3fed50d67e110"
  rows: 16
  misfit: 37.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.25e+08, observed: 1.136364e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 2.401083e+07, observed: 3.795066e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 2.058796e+07, observed: 2.327386e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 2.102402e+07, observed: 1.950268e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 2.130669e+07, observed: 1.806358e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 2.192273e+07, observed: 1.48423e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 2.160576e+07, observed: 1.36572e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 2.221877e+07, observed: 1.165926e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.111111e+08, observed: 5.847953e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 1.291777e+07, observed: 2.284409e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 9439707, observed: 1.539646e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 9725922, observed: 1.247855e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 9009377, observed: 1.161305e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 9695268, observed: 9170105, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 9357489, observed: 8681094, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 9808797, observed: 7766613, load: {workload: tpcb-like, hardware_test: swap-loop}}
  domain:
    cpus: [16]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 16]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_batching, refetch_share, line_retention]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, line_retention, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.93, 1.23, 1.25, 0.444, 11.4ns, 75.5ns, 0.355, 0.149, 26.1ns, 1.58, 1.05us, 1.79us, 13.8us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 58kB, 1.82, 0.77, 0.707, 0.956]
    - [4kB, 1.63, 1.26, 1.38, 0.0872, 9.54ns, 14.8ns, 0.156, 0.166, 36.1ns, 1.67, 216ns, 10.9us, 8.97us, 203us, 3.79ms, 210us, 1.56, 0.825, 1.09, 0.425, 45.3kB, 2.57, 0.504, 0.738, 1.09]
    - [4kB, 1.17, 1.18, 1.71, 0.565, 13.4ns, 46ns, 0.0964, 0.0484, 32.1ns, 1.66, 1.19us, 4.85us, 40.6us, 793us, 9.27ms, 37.6us, 1.68, 1.58, 1.58, 0.522, 88.3kB, 2.67, 0.991, 0.668, 0.928]
    - [12.1kB, 1.95, 1.19, 0.897, 0.721, 7.63ns, 87.5ns, 0.423, 0.0661, 30.1ns, 1.47, 3.29us, 6.08us, 32.7us, 571us, 1.31ms, 98.6us, 2.04, 1.44, 1.25, 0.685, 71.7kB, 2.09, 1.33, 0.586, 1.02]
    - [37.1kB, 2.04, 1.23, 1.95, 0.644, 16.6ns, 298ns, 0.733, 0.0367, 22ns, 1.57, 1.68us, 2.98us, 7.1us, 673us, 2.44ms, 81.9us, 1.96, 3.67, 1.05, 0.538, 39.1kB, 2.68, 0.396, 0.841, 0.901]
    - [149kB, 1.45, 1.23, 1.3, 0.195, 12.4ns, 224ns, 0.335, 0.329, 33.5ns, 1.39, 1.4us, 111ns, 5.9us, 293us, 2.82ms, 10.2us, 1.46, 1.14, 1.45, 0.684, 154kB, 1.78, 0.289, 0.665, 1.06]
    - [4kB, 3.09, 1.16, 0.768, 0.373, 23.5ns, 29.2ns, 0.552, 0.129, 19.1ns, 1.55, 4.33us, 145ns, 15us, 245us, 894us, 22.2us, 1.82, 0.751, 1.35, 0.681, 130kB, 1.55, 1.51, 0.681, 0.876]
    - [4kB, 1.8, 1.29, 1.86, 0.196, 6.63ns, 34.4ns, 0.244, 0.0535, 20.1ns, 1.56, 986ns, 1.47us, 18.1us, 165us, 703us, 50.2us, 1.82, 0.898, 1.2, 0.639, 18.9kB, 0.98, 1.84, 0.825, 1.08]
    - [20.7kB, 2.83, 1.19, 0.895, 2.54, 14.7ns, 123ns, 0.51, 0.22, 26.8ns, 1.63, 2.57us, 15.4us, 5.12us, 1.44ms, 5.19ms, 6.98us, 1.89, 1.81, 1.21, 0.555, 66.3kB, 1.2, 0.824, 0.676, 0.86]
    - [4kB, 2.25, 1.21, 0.727, 0.497, 15.5ns, 64.9ns, 0.302, 0.141, 18.6ns, 1.52, 278ns, 3.74us, 21us, 1.15ms, 2.11ms, 25.5us, 1.71, 4.35, 1.43, 0.582, 80.4kB, 1.43, 1.25, 0.596, 0.98]
    - [4kB, 3.39, 1.2, 0.954, 0.256, 18.6ns, 109ns, 0.612, 0.374, 53.1ns, 1.69, 5.41us, 1.15us, 4.05us, 99.8us, 1.1ms, 16us, 1.69, 0.603, 1.64, 0.649, 105kB, 1.6, 1.17, 0.788, 1.07]
    - [4kB, 2.51, 1.22, 1.56, 0.39, 11.9ns, 97.9ns, 0.0638, 0.262, 47.7ns, 1.72, 7.85us, 21.7us, 11.6us, 348us, 7.46ms, 333us, 1.73, 2.65, 1.14, 0.478, 41.9kB, 3.15, 0.651, 0.83, 0.936]
    - [4kB, 1.73, 1.21, 0.853, 0.121, 5.12ns, 155ns, 0.202, 0.0317, 23.9ns, 1.76, 422ns, 576ns, 13.2us, 40.1us, 516us, 69us, 1.59, 1.29, 1.34, 0.624, 74.5kB, 1.09, 0.658, 0.604, 0.811]
    - [71.2kB, 1.15, 1.31, 2, 0.52, 10ns, 185ns, 0.481, 0.0704, 20.6ns, 1.58, 568ns, 2.07us, 79.8us, 4.49ms, 1.55ms, 43.1us, 1.77, 0.957, 1.38, 0.486, 50.2kB, 2.17, 0.538, 0.773, 0.753]
    - [4kB, 1.34, 1.25, 1.39, 1.58, 11ns, 58.4ns, 0.273, 0.103, 16.5ns, 1.53, 774ns, 194ns, 8.12us, 70.1us, 3.26ms, 19us, 1.76, 0.691, 1.25, 0.503, 25.7kB, 3.44, 0.605, 0.578, 0.951]
    - [7.29kB, 2.01, 1.35, 1.15, 1.09, 8.7ns, 72.1ns, 0.411, 0.0803, 21.7ns, 1.63, 10.9us, 7.88us, 27.6us, 131us, 12ms, 121us, 1.63, 2.1, 1.16, 0.835, 52.9kB, 0.832, 0.733, 0.664, 0.837]
    - [372kB, 2.15, 1.24, 1.07, 1.22, 8.24ns, 22.8ns, 0.369, 0.511, 43.1ns, 1.61, 333ns, 398ns, 52.1us, 2.6ms, 6.17ms, 33.2us, 1.62, 3.04, 1.24, 0.628, 30.1kB, 1.42, 0.878, 0.664, 1.16]
    - [4.48kB, 2.75, 1.14, 1.11, 0.3, 6.25ns, 39.5ns, 0.175, 0.323, 28.6ns, 1.44, 491ns, 791ns, 2.83us, 487us, 1.81ms, 13.1us, 1.93, 1, 1.32, 0.514, 101kB, 1.86, 0.365, 0.775, 1]
    - [1.18MB, 1.87, 1.28, 1.52, 0.874, 19.7ns, 140ns, 0.129, 0.662, 25.7ns, 1.5, 2.12us, 269ns, 23.7us, 950us, 319us, 58.7us, 1.86, 2.35, 1.4, 0.589, 57.4kB, 3.92, 0.503, 0.706, 0.803]
    - [4kB, 1.33, 1.25, 1.86, 0.342, 27.9ns, 52.8ns, 0.384, 0.185, 17.6ns, 1.48, 670ns, 28.8us, 10.2us, 1.86ms, 4.41ms, 155us, 1.75, 0.494, 1.5, 0.848, 47.9kB, 1.25, 1.09, 0.746, 0.905]
    - [4kB, 2.65, 1.27, 1.28, 0.256, 3.85ns, 78.1ns, 0.45, 0.42, 39.3ns, 1.6, 836ns, 101ns, 16.3us, 411us, 16.7ms, 29.2us, 1.51, 5.46, 1.26, 0.545, 33.2kB, 2.04, 0.776, 0.797, 1.24]
