# Written by pgcontend learn.
calibration:
  machine: "graviton2 cores_per_socket=16"
  model: 3
  evidence: "c293a88b5c08d404"
  rows: 16
  misfit: 7.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.666667e+08, observed: 1.886792e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 1.047224e+08, observed: 1.152738e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 1.053329e+08, observed: 1.065719e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 1.047984e+08, observed: 1.059603e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.044835e+08, observed: 1.066098e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 1.046701e+08, observed: 1.04712e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 1.047437e+08, observed: 1.054217e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.050852e+08, observed: 1.064538e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.428571e+08, observed: 1.190476e+08, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 3.141588e+07, observed: 3.433476e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 3.027709e+07, observed: 2.752294e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 2.717902e+07, observed: 2.474482e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 2.547596e+07, observed: 2.49004e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 2.462778e+07, observed: 2.364066e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 2.455645e+07, observed: 2.505817e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 2.407234e+07, observed: 2.505089e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
  domain:
    cpus: [16]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 16]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, line_retention, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 0.77, 1.23, 0.126, 0.826, 11.4ns, 75.5ns, 0.355, 0.15, 26.1ns, 1.58, 1.05us, 1.79us, 13.8us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 58kB, 1.82, 0.77, 0.225, 0.956]
    - [4kB, 0.694, 1.26, 0.128, 0.136, 9.54ns, 14.8ns, 0.156, 0.167, 36.1ns, 1.67, 216ns, 10.9us, 8.97us, 203us, 3.79ms, 210us, 1.56, 0.825, 1.09, 0.425, 45.2kB, 2.57, 0.505, 0.23, 1.1]
    - [4kB, 0.625, 1.18, 0.153, 1.21, 13.5ns, 46.1ns, 0.0966, 0.0485, 32.2ns, 1.66, 1.18us, 4.84us, 40.7us, 793us, 9.27ms, 37.6us, 1.68, 1.58, 1.58, 0.523, 88.2kB, 2.67, 0.991, 0.236, 0.928]
    - [12.1kB, 0.775, 1.19, 0.11, 1.42, 7.63ns, 87.6ns, 0.423, 0.0665, 30.2ns, 1.47, 3.28us, 6.08us, 32.7us, 571us, 1.31ms, 98.6us, 2.04, 1.44, 1.25, 0.686, 71.6kB, 2.1, 1.33, 0.197, 1.02]
    - [37kB, 0.748, 1.23, 0.164, 1.13, 16.6ns, 298ns, 0.733, 0.0368, 22ns, 1.57, 1.69us, 2.98us, 7.11us, 673us, 2.44ms, 81.9us, 1.96, 3.67, 1.05, 0.536, 39.1kB, 2.68, 0.397, 0.248, 0.901]
    - [149kB, 0.683, 1.23, 0.128, 0.332, 12.4ns, 224ns, 0.335, 0.33, 33.5ns, 1.39, 1.4us, 111ns, 5.9us, 293us, 2.82ms, 10.2us, 1.46, 1.14, 1.45, 0.685, 154kB, 1.78, 0.289, 0.21, 1.06]
    - [4kB, 0.92, 1.16, 0.101, 0.712, 23.4ns, 29.2ns, 0.552, 0.13, 19.1ns, 1.55, 4.34us, 145ns, 15.1us, 245us, 894us, 22.2us, 1.82, 0.751, 1.35, 0.682, 129kB, 1.55, 1.51, 0.203, 0.875]
    - [4kB, 0.719, 1.29, 0.151, 0.289, 6.63ns, 34.4ns, 0.244, 0.0536, 20.1ns, 1.56, 988ns, 1.47us, 18.1us, 165us, 703us, 50.2us, 1.82, 0.898, 1.2, 0.637, 18.9kB, 0.979, 1.84, 0.241, 1.08]
    - [20.7kB, 0.907, 1.19, 0.107, 5.17, 14.6ns, 123ns, 0.51, 0.222, 26.9ns, 1.63, 2.57us, 15.5us, 5.13us, 1.44ms, 5.19ms, 6.98us, 1.89, 1.81, 1.21, 0.556, 66.3kB, 1.2, 0.824, 0.224, 0.859]
    - [4kB, 0.813, 1.21, 0.102, 0.975, 15.5ns, 65ns, 0.302, 0.142, 18.6ns, 1.52, 278ns, 3.74us, 21us, 1.15ms, 2.11ms, 25.5us, 1.71, 4.35, 1.43, 0.583, 80.3kB, 1.43, 1.24, 0.207, 0.98]
    - [4kB, 0.98, 1.2, 0.102, 0.444, 18.4ns, 110ns, 0.612, 0.376, 53.1ns, 1.69, 5.44us, 1.15us, 4.07us, 99.8us, 1.1ms, 16us, 1.69, 0.603, 1.65, 0.649, 105kB, 1.6, 1.17, 0.222, 1.07]
    - [4kB, 0.867, 1.22, 0.129, 0.679, 11.9ns, 97.8ns, 0.0638, 0.263, 47.6ns, 1.72, 7.86us, 21.7us, 11.6us, 348us, 7.46ms, 333us, 1.73, 2.65, 1.14, 0.477, 41.9kB, 3.15, 0.652, 0.25, 0.936]
    - [4kB, 0.73, 1.21, 0.106, 0.201, 5.12ns, 155ns, 0.202, 0.0318, 23.9ns, 1.76, 421ns, 576ns, 13.2us, 40.1us, 516us, 69us, 1.59, 1.29, 1.34, 0.626, 74.4kB, 1.09, 0.658, 0.203, 0.81]
    - [70.6kB, 0.606, 1.31, 0.213, 0.959, 9.99ns, 185ns, 0.482, 0.0702, 20.6ns, 1.58, 569ns, 2.06us, 80.2us, 4.49ms, 1.55ms, 43.1us, 1.77, 0.956, 1.37, 0.487, 50.2kB, 2.17, 0.538, 0.251, 0.753]
    - [4kB, 0.664, 1.25, 0.137, 3.44, 11ns, 58.4ns, 0.274, 0.103, 16.5ns, 1.53, 772ns, 194ns, 8.13us, 70.1us, 3.26ms, 19us, 1.76, 0.691, 1.25, 0.504, 25.7kB, 3.44, 0.605, 0.201, 0.951]
    - [7.28kB, 0.805, 1.35, 0.12, 2.32, 8.7ns, 72.2ns, 0.411, 0.0807, 21.7ns, 1.63, 10.9us, 7.88us, 27.6us, 131us, 12ms, 121us, 1.63, 2.1, 1.16, 0.836, 52.8kB, 0.832, 0.733, 0.222, 0.837]
    - [372kB, 0.813, 1.24, 0.117, 2.57, 8.24ns, 22.8ns, 0.37, 0.513, 43.2ns, 1.61, 333ns, 398ns, 52.2us, 2.6ms, 6.17ms, 33.2us, 1.62, 3.04, 1.24, 0.629, 30.1kB, 1.42, 0.878, 0.216, 1.16]
    - [4.47kB, 0.886, 1.14, 0.112, 0.471, 6.22ns, 39.5ns, 0.175, 0.325, 28.5ns, 1.44, 492ns, 791ns, 2.83us, 487us, 1.81ms, 13.1us, 1.93, 1, 1.32, 0.514, 102kB, 1.86, 0.365, 0.228, 1]
    - [1.18MB, 0.776, 1.28, 0.138, 1.83, 19.8ns, 140ns, 0.129, 0.663, 25.8ns, 1.5, 2.12us, 269ns, 23.7us, 950us, 319us, 58.7us, 1.86, 2.35, 1.4, 0.588, 57.4kB, 3.92, 0.503, 0.214, 0.803]
    - [4kB, 0.647, 1.25, 0.158, 0.622, 28ns, 52.9ns, 0.384, 0.185, 17.6ns, 1.48, 670ns, 28.8us, 10.2us, 1.86ms, 4.41ms, 155us, 1.75, 0.494, 1.5, 0.848, 47.8kB, 1.25, 1.09, 0.239, 0.906]
    - [4kB, 0.874, 1.27, 0.119, 0.414, 3.83ns, 78ns, 0.45, 0.422, 39.2ns, 1.6, 839ns, 101ns, 16.3us, 411us, 16.7ms, 29.2us, 1.51, 5.46, 1.26, 0.544, 33.3kB, 2.04, 0.776, 0.226, 1.24]
