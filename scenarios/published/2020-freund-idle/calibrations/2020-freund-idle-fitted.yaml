# Written by pgcontend learn.
calibration:
  machine: xeon-5215-2s
  model: 3
  evidence: "51a5625d38c5ef3a"
  rows: 6
  misfit: 3.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 48, simulated: 1003918, observed: 1032435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 5000, simulated: 715975.8, observed: 702680, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 48, idle: 10000, simulated: 494489, observed: 521558, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, simulated: 32999.1, observed: 33457, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1, idle: 10000, simulated: 15279.01, observed: 14496, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [40]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [48, 1]
    idle: [0, 10000]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 133ns, 0.349, 0.0342, 1.52, 1.09, 590ns, 6.73us, 14.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 42.6kB, 1.45, 0.336, 31.9ns, 0.862]
    - [4kB, 1.79, 1.26, 0.402, 0.531, 0.687, 4.11ns, 145ns, 0.343, 0.0495, 1.54, 1, 1.66us, 8.08us, 10.5us, 671us, 12ms, 13.1us, 1.61, 0.609, 1.11, 0.551, 42.3kB, 1.72, 0.331, 43.3ns, 0.741]
    - [4kB, 1.62, 1.19, 0.459, 0.571, 0.318, 8.38ns, 142ns, 0.123, 0.0533, 1.54, 1.04, 814ns, 8.37us, 20.1us, 1.85ms, 2.44ms, 25.5us, 1.76, 4.29, 1.18, 0.581, 51.8kB, 1.58, 0.334, 33.4ns, 0.701]
    - [12kB, 1.91, 1.2, 0.383, 0.563, 0.277, 13.2ns, 137ns, 0.2, 0.0353, 1.44, 1.15, 1.16us, 8.15us, 10.9us, 203us, 6.17ms, 333us, 1.76, 0.94, 1.54, 0.585, 44.9kB, 1.22, 0.236, 30ns, 0.853]
    - [37.1kB, 1.86, 1.23, 0.614, 0.719, 1.36, 25.5ns, 118ns, 0.172, 0.0304, 1.52, 1.15, 780ns, 7us, 27.1us, 415us, 5.19ms, 210us, 1.94, 0.498, 1.4, 0.566, 55.4kB, 1.14, 0.297, 30.9ns, 0.901]
    - [150kB, 1.74, 1.24, 0.401, 0.531, 0.477, 21.9ns, 119ns, 0.439, 0.0374, 1.38, 1.11, 211ns, 5.8us, 14.5us, 491us, 516us, 6.98us, 1.72, 3.11, 1.58, 0.785, 39.1kB, 1.1, 0.615, 43.5ns, 0.82]
    - [4kB, 2.22, 1.16, 0.42, 0.644, 1.09, 5.87ns, 130ns, 0.298, 0.0317, 1.5, 1.15, 285ns, 7.68us, 12.4us, 131us, 1.31ms, 69us, 1.6, 1.79, 1.56, 0.733, 41.5kB, 1.11, 0.231, 29.1ns, 1.05]
    - [4kB, 1.81, 1.29, 0.509, 0.638, 0.947, 6.99ns, 150ns, 0.218, 0.0315, 1.44, 1.08, 480ns, 7.29us, 7.55us, 99.6us, 3.27ms, 81.9us, 1.64, 0.83, 1.27, 0.505, 33.9kB, 1.55, 0.279, 37.7ns, 0.85]
    - [20.9kB, 2.14, 1.18, 0.445, 0.69, 0.532, 14.8ns, 123ns, 0.393, 0.0329, 1.57, 1.13, 1.5us, 7.46us, 37.2us, 952us, 319us, 121us, 1.79, 0.879, 1.49, 0.555, 40kB, 1.21, 0.205, 22.7ns, 0.83]
    - [4kB, 2, 1.21, 0.355, 0.55, 0.463, 10.2ns, 135ns, 0.3, 0.0322, 1.44, 1.01, 924ns, 7.6us, 17.9us, 348us, 1.55ms, 33.2us, 1.95, 2.68, 1.34, 0.685, 36.9kB, 1.55, 0.328, 28.6ns, 0.86]
    - [4kB, 2.34, 1.19, 0.457, 0.699, 1.87, 13.5ns, 88.7ns, 0.521, 0.0421, 1.61, 1.25, 702ns, 7.21us, 14.3us, 166us, 894us, 29.2us, 1.53, 5.41, 1.59, 0.578, 40.6kB, 0.986, 0.273, 46.4ns, 1.05]
    - [4kB, 2.02, 1.22, 0.528, 0.704, 1.22, 12.9ns, 129ns, 0.442, 0.0602, 1.55, 1.13, 1.69us, 7.95us, 18.9us, 1.43ms, 16.7ms, 37.6us, 1.85, 0.671, 1.09, 0.435, 56.1kB, 1.59, 0.195, 38.9ns, 0.721]
    - [4kB, 1.84, 1.21, 0.338, 0.485, 0.277, 18.5ns, 124ns, 0.102, 0.034, 1.63, 1.01, 382ns, 7.9us, 3.21us, 70.2us, 4.41ms, 16us, 1.74, 1.64, 1.31, 0.643, 31.3kB, 1.38, 0.425, 21ns, 0.799]
    - [70kB, 1.53, 1.33, 0.584, 0.653, 0.675, 18.7ns, 133ns, 0.255, 0.0306, 1.49, 1.07, 678ns, 7.59us, 53.2us, 245us, 2.82ms, 58.7us, 1.67, 2.12, 1.15, 0.691, 51.7kB, 1.51, 0.29, 17ns, 0.737]
    - [4kB, 1.71, 1.25, 0.42, 0.577, 0.272, 9.87ns, 141ns, 0.223, 0.0307, 1.46, 1.05, 258ns, 6.43us, 6.19us, 571us, 1.1ms, 50.2us, 1.56, 1.04, 1.16, 0.579, 55.3kB, 1.57, 0.254, 22.8ns, 0.932]
    - [7.21kB, 2, 1.34, 0.409, 0.625, 0.582, 9.07ns, 87.8ns, 0.3, 0.031, 1.54, 1.31, 2.36us, 7.18us, 6.86us, 2.6ms, 7.46ms, 22.2us, 1.79, 0.772, 1.54, 0.658, 30.4kB, 1.16, 0.277, 20.7ns, 0.897]
    - [369kB, 1.98, 1.24, 0.429, 0.634, 0.425, 5.46ns, 101ns, 0.526, 0.0447, 1.53, 1.02, 477ns, 8.22us, 38.3us, 1.15ms, 2.11ms, 19us, 1.87, 1.15, 1.39, 0.456, 37.1kB, 1.33, 0.285, 40.7ns, 0.851]
    - [4.42kB, 2.1, 1.14, 0.469, 0.658, 0.617, 8.3ns, 137ns, 0.442, 0.038, 1.39, 1.04, 425ns, 5.28us, 20.7us, 293us, 703us, 155us, 1.71, 1.38, 1.31, 0.604, 44.3kB, 1.44, 0.435, 35.6ns, 0.971]
    - [1.17MB, 1.88, 1.28, 0.492, 0.67, 0.973, 14.9ns, 113ns, 0.623, 0.0365, 1.43, 1.1, 272ns, 6.78us, 28us, 40.3us, 3.79ms, 98.6us, 1.81, 2.33, 1.21, 0.592, 60.2kB, 1.43, 0.216, 23.2ns, 1.03]
    - [4kB, 1.66, 1.26, 0.489, 0.599, 0.93, 8.41ns, 147ns, 0.322, 0.0314, 1.45, 1.07, 2.4us, 7.49us, 33.7us, 796us, 9.28ms, 43.1us, 1.44, 3.68, 1.83, 0.657, 38.2kB, 1.21, 0.407, 26.7ns, 0.717]
    - [4kB, 2.06, 1.26, 0.469, 0.66, 0.785, 12.4ns, 103ns, 0.573, 0.0331, 1.51, 1.09, 204ns, 7.62us, 15.8us, 4.51ms, 1.81ms, 10.2us, 2.04, 1.32, 1.29, 0.514, 44.3kB, 1.32, 0.282, 46.9ns, 0.908]
