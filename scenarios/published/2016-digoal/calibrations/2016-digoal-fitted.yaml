# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 3
  evidence: "ebd2e299412dc970"
  rows: 18
  misfit: 10.1%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 255654.7, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 295027.9, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 205530.4, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 194960.8, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 187702.1, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 179535.9, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 157398.7, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 128594.5, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 110255, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 16, simulated: 261071.3, observed: 268877, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 16, simulated: 1.021187, observed: 1.148836, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 32, simulated: 347871.8, observed: 313320, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 32, simulated: 1.179115, observed: 1.187299, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 64, simulated: 320654.4, observed: 324775, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 64, simulated: 1.560131, observed: 1.553999, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 72, simulated: 313079.3, observed: 318060, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 72, simulated: 1.605858, observed: 1.59057, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 86, simulated: 301940.8, observed: 307001, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 86, simulated: 1.608617, observed: 1.625841, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 96, simulated: 291405.9, observed: 296028, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 96, simulated: 1.623106, observed: 1.620544, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 128, simulated: 269551.9, observed: 256317, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 128, simulated: 1.712542, observed: 1.56034, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 192, simulated: 251796.3, observed: 202902, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 192, simulated: 1.958065, observed: 1.556188, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 256, simulated: 210447, observed: 154469, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 256, simulated: 1.908731, observed: 1.477282, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95, pg96]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  ensemble:  # the best set first
    - [8.44kB, 1.21, 1.23, 1.02, 0.729, 1.04, 10.9ns, 43.2ns, 0.296, 1.61, 915ns, 3.63us, 6.19us, 535us, 2.62ms, 40us, 1.74, 1.26, 1.29, 0.59, 61.3kB, 0.992, 1.91, 1.54, 9.99ns, 0.0318, 1.04, 0.853]
    - [4kB, 1.02, 1.26, 1.06, 0.448, 1.15, 3.83ns, 22.5ns, 0.305, 1.7, 4.99us, 390ns, 8.8us, 293us, 1.31ms, 58.7us, 1.96, 2.02, 1.16, 0.308, 45.5kB, 1, 2.38, 2.06, 18.5ns, 0.0969, 1.19, 0.926]
    - [4kB, 0.856, 1.18, 1.69, 0.774, 0.937, 7.57ns, 14.6ns, 0.139, 1.66, 5.79us, 4.36us, 6.31us, 2.27ms, 4.41ms, 155us, 1.73, 1.66, 1.34, 0.726, 76.4kB, 1.58, 2.16, 1.24, 17.8ns, 0.0365, 0.851, 0.937]
    - [31.3kB, 1.25, 1.2, 0.753, 0.794, 0.251, 11.8ns, 71.5ns, 0.155, 1.65, 442ns, 8.81us, 9.95us, 1.75ms, 3.26ms, 22.2us, 1.86, 1.86, 1.4, 0.638, 81.7kB, 0.703, 1.75, 1.46, 5.52ns, 0.0648, 0.834, 0.771]
    - [489kB, 1.17, 1.23, 1.44, 0.79, 4.73, 30.7ns, 197ns, 0.0722, 1.57, 782ns, 4.16us, 8.03us, 201us, 3.79ms, 37.6us, 1.85, 1.59, 1.61, 0.513, 34.3kB, 0.7, 1.89, 1.62, 5.89ns, 0.0225, 0.974, 0.915]
    - [469kB, 1.09, 1.24, 0.785, 0.559, 0.338, 17.2ns, 52ns, 0.475, 1.66, 243ns, 5.82us, 2.33us, 200us, 1.81ms, 43.1us, 1.52, 0.772, 1.2, 0.742, 128kB, 2.04, 2.2, 1.06, 13.1ns, 0.0537, 0.857, 0.991]
    - [4kB, 1.58, 1.16, 0.516, 0.727, 2.72, 4.77ns, 114ns, 0.19, 1.52, 614ns, 10.6us, 2.72us, 586us, 1.55ms, 16us, 1.65, 0.827, 1.12, 0.598, 84.6kB, 0.872, 1.4, 1.47, 9.42ns, 0.0267, 1.1, 0.746]
    - [6.27kB, 1.06, 1.29, 1.13, 0.505, 0.991, 11.5ns, 23.2ns, 0.133, 1.53, 574ns, 8.29us, 5.94us, 752us, 1.1ms, 13.1us, 1.76, 1.68, 1.25, 0.478, 54.6kB, 0.69, 1.33, 2.44, 13.2ns, 0.0732, 0.997, 0.727]
    - [22.5kB, 1.34, 1.19, 0.861, 0.905, 1.08, 13.4ns, 112ns, 0.283, 1.62, 965ns, 5.62us, 19.3us, 112us, 7.46ms, 81.9us, 1.45, 1.37, 1.28, 0.621, 55.3kB, 0.776, 1.42, 1.71, 8.78ns, 0.0147, 1.01, 0.751]
    - [4kB, 1.3, 1.21, 0.554, 0.718, 0.654, 7.3ns, 58ns, 0.287, 1.5, 704ns, 183ns, 6.92us, 872us, 6.17ms, 33.2us, 1.68, 1.32, 1.53, 0.613, 83.3kB, 1.23, 3.05, 1.43, 19.1ns, 0.0254, 1.13, 0.719]
    - [4kB, 1.8, 1.2, 0.389, 0.69, 3.56, 13.3ns, 152ns, 0.421, 1.77, 3.68us, 9.73us, 7.79us, 86.7us, 703us, 19us, 1.6, 0.762, 1.06, 0.732, 56.2kB, 0.932, 1.61, 1.16, 13.9ns, 0.0595, 1.33, 0.729]
    - [78.1kB, 1.36, 1.22, 0.959, 0.766, 3.1, 14.6ns, 8.62ns, 0.42, 1.74, 4.56us, 12.8us, 21.9us, 466us, 2.11ms, 121us, 2.02, 1.12, 1.39, 0.457, 46.9kB, 0.872, 0.965, 1.4, 8.91ns, 0.0347, 1.05, 0.877]
    - [5.28kB, 1.25, 1.21, 0.601, 0.533, 0.234, 16ns, 37.6ns, 0.0545, 1.59, 11.8us, 3.1us, 2.77us, 461us, 319us, 10.2us, 1.81, 1.08, 1.21, 0.457, 134kB, 1.04, 1.82, 1.62, 14.7ns, 0.0116, 1.04, 0.774]
    - [100kB, 0.898, 1.3, 1.77, 0.697, 2.59, 26.6ns, 74.6ns, 0.156, 1.54, 1.72us, 2.07us, 6.37us, 5.18ms, 16.7ms, 25.5us, 1.76, 1.56, 1.36, 0.62, 29.6kB, 1.18, 2.12, 1.54, 13.3ns, 0.011, 0.981, 0.908]
    - [4kB, 0.987, 1.25, 1.39, 0.877, 0.695, 8.32ns, 29ns, 0.291, 1.42, 823ns, 1.52us, 2.8us, 283us, 516us, 50.2us, 1.62, 1.6, 1.2, 0.665, 35.9kB, 0.925, 2.24, 1.9, 5.35ns, 0.0419, 0.901, 0.922]
    - [9.74kB, 1.12, 1.36, 1.03, 0.868, 0.813, 11.4ns, 54.8ns, 0.172, 1.54, 2.21us, 22.1us, 11.7us, 1.39ms, 894us, 210us, 1.86, 0.799, 1.27, 0.537, 140kB, 0.789, 0.491, 1.6, 10.4ns, 0.0138, 1.25, 0.816]
    - [939kB, 1.25, 1.24, 0.855, 0.868, 0.688, 5.59ns, 40.1ns, 0.533, 1.72, 990ns, 732ns, 2.9us, 3.19ms, 12ms, 98.6us, 1.7, 1.43, 1.43, 0.402, 82.2kB, 0.84, 2.1, 2.09, 11.3ns, 0.0859, 1.06, 1.04]
    - [8.12kB, 1.56, 1.13, 0.662, 0.727, 0.47, 10.2ns, 15.8ns, 0.383, 1.64, 244ns, 1.38us, 6.17us, 47.4us, 2.82ms, 29.2us, 1.58, 2.1, 1.34, 0.515, 54.6kB, 0.844, 2.41, 1.3, 7.36ns, 0.0566, 1.21, 0.824]
    - [1.86MB, 1.22, 1.27, 1.29, 0.822, 3.9, 13ns, 18.8ns, 0.69, 1.59, 442ns, 3.96us, 3.41us, 1.16ms, 5.19ms, 6.98us, 1.77, 1.52, 1.4, 0.785, 60kB, 1.01, 2.61, 1.18, 6.46ns, 0.0112, 1.26, 1.03]
    - [4kB, 0.816, 1.25, 1.8, 0.63, 4.19, 5.62ns, 60.8ns, 0.263, 1.44, 392ns, 4.45us, 17.2us, 349us, 9.27ms, 69us, 1.9, 1.31, 0.951, 0.713, 166kB, 0.999, 1.78, 1.63, 9.87ns, 0.0217, 0.873, 0.827]
    - [4kB, 1.5, 1.27, 0.611, 0.71, 0.623, 17.4ns, 50.8ns, 0.47, 1.7, 950ns, 3.48us, 2.23us, 706us, 2.44ms, 333us, 1.69, 0.866, 1.65, 0.404, 47.8kB, 0.907, 1.94, 1.69, 11.2ns, 0.127, 1.09, 1.03]
