# Written by pgcontend learn.
calibration:
  machine: graviton1
  model: 4
  evidence: "76a3fed50d67e110"
  rows: 16
  misfit: 20.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 1.25e+08, observed: 1.136364e+08, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 4, simulated: 3.335457e+07, observed: 3.795066e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 6, simulated: 2.713785e+07, observed: 2.327386e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 8, simulated: 2.352365e+07, observed: 1.950268e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 10, simulated: 1.97719e+07, observed: 1.806358e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 12, simulated: 1.803669e+07, observed: 1.48423e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 14, simulated: 1.637573e+07, observed: 1.36572e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 16, simulated: 1.480522e+07, observed: 1.165926e+07, load: {workload: tpcb-like, hardware_test: atomic-add}}
    - {design: pg18, clients: 1, simulated: 1.111111e+08, observed: 5.847953e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 4, simulated: 2.053611e+07, observed: 2.284409e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 6, simulated: 1.440306e+07, observed: 1.539646e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 8, simulated: 1.224049e+07, observed: 1.247855e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 10, simulated: 1.023765e+07, observed: 1.161305e+07, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 12, simulated: 9261511, observed: 9170105, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 14, simulated: 8317558, observed: 8681094, load: {workload: tpcb-like, hardware_test: swap-loop}}
    - {design: pg18, clients: 16, simulated: 7795825, observed: 7766613, load: {workload: tpcb-like, hardware_test: swap-loop}}
  domain:
    cpus: [16]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 16]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_batching, line_retention, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, scan_window, link_time, migration_share, pause_time, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, line_retention, line_crowding, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.29, 1.58, 0.487, 1.21, 6.82ns, 68.1ns, 0.352, 28.4ns, 1.57, 2.34us, 1.47us, 2.85us, 12.5us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 66kB, 1.79, 0.966, 0.653, 8ns, 0.991]
    - [4kB, 1.08, 1.62, 0.434, 0.186, 5.93ns, 13.7ns, 0.166, 29.5ns, 1.64, 2.52us, 248ns, 16.1us, 8.76us, 231us, 3.84ms, 210us, 1.57, 0.648, 1.06, 0.364, 52.8kB, 2.4, 0.647, 0.659, 8ns, 1.05]
    - [4kB, 0.876, 1.51, 0.568, 1.75, 7.91ns, 41.6ns, 0.102, 19.6ns, 1.62, 2.55us, 1.62us, 7.05us, 30us, 780us, 8.82ms, 37.6us, 1.64, 1.51, 1.43, 0.771, 96kB, 2.48, 1.26, 0.672, 8ns, 0.89]
    - [18.1kB, 1.29, 1.54, 0.343, 2, 4.78ns, 79.4ns, 0.416, 20.9ns, 1.6, 2.11us, 4.16us, 8.27us, 25.7us, 586us, 1.45ms, 98.6us, 1.93, 1.3, 1.21, 1.84, 79.1kB, 1.96, 1.75, 0.589, 7.76ns, 0.901]
    - [46.5kB, 1.26, 1.58, 0.882, 1.81, 10.8ns, 276ns, 0.706, 18.6ns, 1.54, 2.35us, 2.37us, 4.18us, 7.08us, 677us, 2.56ms, 81.9us, 1.89, 4.61, 1.05, 0.65, 46kB, 2.43, 0.48, 0.717, 8ns, 0.927]
    - [153kB, 1.04, 1.59, 0.42, 0.456, 7.58ns, 202ns, 0.333, 38.8ns, 1.63, 1.81us, 1.88us, 113ns, 6.34us, 326us, 2.94ms, 10.2us, 1.51, 0.949, 1.38, 1.64, 162kB, 1.72, 0.299, 0.62, 8ns, 0.946]
    - [4kB, 2.09, 1.49, 0.334, 1.04, 16ns, 26.3ns, 0.548, 26.5ns, 1.48, 2.33us, 5.23us, 161ns, 13.2us, 274us, 1.01ms, 22.2us, 1.78, 0.584, 1.29, 2.1, 133kB, 1.53, 2, 0.621, 7.4ns, 1.02]
    - [4kB, 1.15, 1.66, 0.689, 0.446, 4.56ns, 31.6ns, 0.244, 20.2ns, 1.5, 2.26us, 1.34us, 2.32us, 16.1us, 192us, 807us, 50.2us, 1.77, 0.722, 1.17, 1.13, 24.2kB, 1.08, 2.27, 0.696, 8ns, 0.973]
    - [28.5kB, 1.92, 1.52, 0.39, 7.32, 8.89ns, 110ns, 0.492, 32.3ns, 1.58, 2.5us, 3.42us, 21us, 5.25us, 1.33ms, 5.15ms, 6.98us, 1.83, 1.81, 1.18, 0.897, 72.9kB, 1.24, 1.08, 0.656, 7.97ns, 0.949]
    - [4kB, 1.47, 1.56, 0.299, 1.32, 9.8ns, 58.3ns, 0.301, 27.8ns, 1.46, 2.22us, 346ns, 5us, 17.6us, 1.1ms, 2.24ms, 25.5us, 1.7, 5.42, 1.36, 1.04, 88.4kB, 1.47, 1.62, 0.616, 7.99ns, 1.04]
    - [4kB, 2.47, 1.54, 0.376, 0.712, 12ns, 97.7ns, 0.604, 41.3ns, 1.74, 2.63us, 6.8us, 1.95us, 4.38us, 121us, 1.22ms, 16us, 1.68, 0.45, 1.48, 1.48, 112kB, 1.57, 1.48, 0.676, 8ns, 1.15]
    - [5.11kB, 1.61, 1.57, 0.603, 1.07, 7.01ns, 88ns, 0.0671, 34.5ns, 1.7, 2.67us, 8.73us, 27us, 10.6us, 374us, 7.21ms, 333us, 1.68, 3.09, 1.09, 0.525, 49kB, 2.85, 0.833, 0.715, 8ns, 0.996]
    - [4kB, 1.16, 1.55, 0.291, 0.26, 3.55ns, 141ns, 0.212, 17.3ns, 1.56, 2.85us, 549ns, 955ns, 11.4us, 50.8us, 600us, 69us, 1.58, 1.08, 1.24, 1.23, 82kB, 1.18, 0.819, 0.606, 7.96ns, 0.984]
    - [80.6kB, 0.784, 1.68, 1.12, 1.5, 6.39ns, 168ns, 0.463, 21.8ns, 1.52, 2.32us, 743ns, 3.29us, 55.9us, 3.81ms, 1.69ms, 43.1us, 1.73, 0.791, 1.3, 0.453, 58.2kB, 2.14, 0.631, 0.724, 8ns, 0.927]
    - [4kB, 0.994, 1.6, 0.484, 4.71, 6.66ns, 52.9ns, 0.263, 24.6ns, 1.39, 2.24us, 942ns, 233ns, 8.02us, 88.1us, 3.36ms, 19us, 1.74, 0.514, 1.23, 0.589, 32kB, 3.1, 0.76, 0.601, 7.61ns, 0.968]
    - [11.7kB, 1.38, 1.7, 0.463, 3.22, 5.82ns, 65.4ns, 0.393, 22.9ns, 1.53, 2.43us, 11.2us, 12us, 22.6us, 156us, 11.3ms, 121us, 1.62, 2.09, 1.13, 2.49, 61kB, 0.927, 0.907, 0.65, 7.97ns, 1.07]
    - [337kB, 1.43, 1.59, 0.419, 3.63, 5.26ns, 21ns, 0.359, 48.5ns, 1.68, 2.4us, 445ns, 581ns, 37.4us, 2.28ms, 6.05ms, 33.2us, 1.61, 3.74, 1.2, 1.35, 36.6kB, 1.46, 1.13, 0.628, 8ns, 0.995]
    - [7.71kB, 1.75, 1.46, 0.414, 0.759, 3.92ns, 36.3ns, 0.186, 37.1ns, 1.59, 2.07us, 621ns, 1.02us, 3.2us, 511us, 1.96ms, 13.1us, 1.87, 0.888, 1.28, 0.833, 109kB, 1.75, 0.422, 0.665, 8ns, 1.06]
    - [1008kB, 1.28, 1.64, 0.604, 2.64, 14.3ns, 125ns, 0.124, 54.7ns, 1.57, 2.12us, 2.72us, 350ns, 20.1us, 928us, 374us, 58.7us, 1.79, 2.55, 1.32, 0.965, 65.8kB, 3.56, 0.565, 0.635, 6.72ns, 1.1]
    - [4kB, 0.952, 1.61, 0.67, 0.924, 22.2ns, 46.9ns, 0.38, 30.7ns, 1.44, 2.12us, 833ns, 29.7us, 9.96us, 1.7ms, 4.44ms, 155us, 1.74, 0.406, 1.43, 3.2, 56.7kB, 1.31, 1.38, 0.685, 8ns, 0.857]
    - [4kB, 1.65, 1.63, 0.475, 0.649, 2.97ns, 71.8ns, 0.445, 44.3ns, 1.66, 2.35us, 1.12us, 101ns, 14.4us, 437us, 15.9ms, 29.2us, 1.54, 5.95, 1.23, 0.711, 40.8kB, 1.98, 0.97, 0.663, 8ns, 1.03]
