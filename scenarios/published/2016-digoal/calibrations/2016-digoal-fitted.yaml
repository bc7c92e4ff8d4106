# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 4
  evidence: "ebd2e299412dc970"
  rows: 18
  misfit: 7.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 268282.3, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 295925.4, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 208013.6, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 198604.1, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 179348.2, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 172427.4, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 151510.6, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 127102.6, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 109821.2, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 16, simulated: 257674.2, observed: 268877, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 16, simulated: 0.9604592, observed: 1.148836, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 32, simulated: 338875.1, observed: 313320, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 32, simulated: 1.145137, observed: 1.187299, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 64, simulated: 322666.6, observed: 324775, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 64, simulated: 1.55118, observed: 1.553999, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 72, simulated: 314649.6, observed: 318060, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 72, simulated: 1.584305, observed: 1.59057, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 86, simulated: 297406.6, observed: 307001, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 86, simulated: 1.658264, observed: 1.625841, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 96, simulated: 288181.4, observed: 296028, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 96, simulated: 1.67132, observed: 1.620544, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 128, simulated: 255373.7, observed: 256317, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 128, simulated: 1.685517, observed: 1.56034, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 192, simulated: 214944.5, observed: 202902, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 192, simulated: 1.691111, observed: 1.556188, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 256, simulated: 189780.8, observed: 154469, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 256, simulated: 1.728088, observed: 1.477282, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95, pg96]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any, release_factor.pg96]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any, release_factor.pg96]
  ensemble:  # the best set first
    - [6.18kB, 1.08, 1.58, 0.491, 0.244, 1.98, 0.111ns, 8.02ns, 44.2ns, 0.344, 1.6, 2.34us, 1.65us, 6.5us, 8.18us, 450us, 2.74ms, 40us, 1.71, 0.541, 1.24, 1, 79.2kB, 1.18, 2.77, 1.29, 17.5ns, 1.01, 1.12]
    - [4kB, 0.963, 1.62, 0.482, 0.178, 3.2, 0.0202ns, 5.12ns, 50.8ns, 0.485, 1.67, 1.84us, 5.31us, 1.63us, 6.03us, 653us, 11.3ms, 13.1us, 1.64, 0.412, 0.994, 0.771, 145kB, 1.15, 3.85, 1.46, 24.9ns, 1.02, 1.05]
    - [4kB, 0.846, 1.52, 0.615, 0.244, 1.02, 0.129ns, 3.71ns, 19.2ns, 0.423, 1.66, 2.44us, 3.12us, 12.4us, 12.9us, 1.6ms, 2.56ms, 25.5us, 1.72, 0.958, 1.19, 1.64, 65.5kB, 1.3, 1.79, 1.18, 17.4ns, 1.14, 1.12]
    - [26.7kB, 1.13, 1.54, 0.353, 0.199, 0.53, 0.163ns, 10.7ns, 25.2ns, 0.404, 1.49, 2.6us, 3.62us, 10.9us, 9.06us, 219us, 6.04ms, 333us, 1.71, 0.483, 1.37, 1.23, 103kB, 1.19, 1.83, 1.23, 19ns, 1.01, 1.17]
    - [68.4kB, 0.973, 1.57, 1.07, 0.6, 5.61, 0.276ns, 24.5ns, 17.1ns, 0.244, 1.59, 2.52us, 2.1us, 3.21us, 13.2us, 416us, 5.12ms, 210us, 1.83, 0.47, 1.11, 0.65, 171kB, 0.775, 3.61, 1.68, 10.5ns, 1.03, 1.16]
    - [223kB, 0.986, 1.59, 0.462, 0.2, 2.22, 0.16ns, 7.16ns, 84ns, 0.42, 1.41, 2.47us, 361ns, 661ns, 7.11us, 483us, 604us, 6.98us, 1.7, 1.21, 1.34, 3.2, 70.7kB, 0.837, 3.95, 2.1, 20.2ns, 1.07, 1.08]
    - [4kB, 1.37, 1.49, 0.356, 0.214, 5.76, 0.157ns, 16.5ns, 37.6ns, 0.167, 1.56, 2.6us, 479ns, 7.53us, 5.39us, 148us, 1.45ms, 69us, 1.61, 0.54, 1.39, 2.49, 66.5kB, 1.3, 2.26, 1.19, 24.3ns, 1.06, 1.13]
    - [4kB, 1.03, 1.66, 0.669, 0.291, 2.39, 0.0206ns, 6.22ns, 21.6ns, 0.205, 1.58, 2.28us, 1.5us, 10.9us, 4.63us, 116us, 3.36ms, 81.9us, 1.64, 0.541, 1.26, 0.364, 63.9kB, 1.34, 3.12, 1.09, 17.8ns, 0.832, 1.06]
    - [42.4kB, 1.24, 1.51, 0.422, 0.316, 1.52, 0.396ns, 15.2ns, 53.3ns, 0.354, 1.64, 2.48us, 7.28us, 2.22us, 14us, 882us, 373us, 121us, 1.74, 0.468, 1.19, 1.13, 81kB, 1.08, 3.85, 1.23, 18.5ns, 1.01, 1.32]
    - [4kB, 1.18, 1.56, 0.321, 0.18, 1.7, 0.213ns, 7.2ns, 44.6ns, 0.14, 1.53, 2.02us, 2.42us, 7.24us, 14.1us, 360us, 1.69ms, 33.2us, 1.88, 0.691, 1.29, 1.48, 52.8kB, 1.23, 2.54, 1.17, 23.7ns, 0.921, 0.997]
    - [4kB, 1.5, 1.53, 0.401, 0.25, 8.1, 0.148ns, 20.1ns, 83.9ns, 0.662, 1.69, 2.64us, 1.29us, 1.08us, 3.12us, 183us, 1.01ms, 29.2us, 1.57, 0.699, 1.29, 2.1, 41.9kB, 1.05, 3.5, 1.39, 22.7ns, 0.974, 0.981]
    - [7.58kB, 0.946, 1.58, 0.73, 0.286, 5.71, 0.0932ns, 3.46ns, 63ns, 0.556, 1.73, 2.81us, 9.29us, 8.64us, 5.56us, 1.26ms, 15.8ms, 37.6us, 1.77, 0.407, 1.08, 0.711, 173kB, 0.88, 2.7, 1.29, 15ns, 1.05, 1.11]
    - [5.03kB, 1.02, 1.57, 0.294, 0.12, 0.677, 0.0443ns, 5.64ns, 12ns, 0.303, 1.74, 2.14us, 909ns, 3.38us, 2.55us, 84.4us, 4.43ms, 16us, 1.72, 0.626, 1.29, 1.35, 54.2kB, 1.09, 3.69, 1.29, 14.5ns, 1.05, 1.23]
    - [115kB, 0.684, 1.68, 1.17, 0.365, 2.61, 0.112ns, 11.6ns, 30.1ns, 0.19, 1.62, 2.21us, 1.88us, 20.8us, 39us, 263us, 2.92ms, 58.7us, 1.63, 0.654, 1.05, 0.897, 87.4kB, 1.1, 1.21, 1.19, 11.1ns, 1.11, 1.24]
    - [4kB, 1, 1.61, 0.529, 0.326, 0.539, 0.224ns, 6.6ns, 33.2ns, 0.081, 1.56, 2.3us, 570ns, 5.89us, 3.43us, 560us, 1.23ms, 50.2us, 1.58, 0.498, 1.17, 0.453, 116kB, 1, 2.47, 1.61, 17.4ns, 0.952, 1.04]
    - [17.5kB, 1.1, 1.72, 0.412, 0.25, 1.29, 0.175ns, 10.7ns, 28.2ns, 0.258, 1.66, 2.77us, 4.74us, 14.1us, 3.22us, 2.2ms, 7.21ms, 22.2us, 1.74, 0.422, 1.4, 0.965, 62.2kB, 0.956, 2.1, 1.19, 22.2ns, 1.07, 1.25]
    - [464kB, 1.15, 1.58, 0.478, 0.332, 0.751, 0.0935ns, 9.14ns, 119ns, 0.549, 1.63, 2.04us, 790ns, 14.7us, 23.9us, 1.06ms, 2.24ms, 19us, 1.82, 0.419, 1.26, 0.525, 72.9kB, 1.08, 1.16, 1.27, 24.5ns, 1.01, 1.08]
    - [11.8kB, 1.17, 1.45, 0.544, 0.279, 1.48, 0.03ns, 5.66ns, 73.3ns, 0.39, 1.47, 2.3us, 963ns, 330ns, 9.91us, 305us, 808us, 155us, 1.69, 0.879, 1.21, 1.84, 115kB, 0.766, 4.05, 1.73, 21.5ns, 1.08, 1.12]
    - [4kB, 1.18, 1.62, 0.545, 0.273, 1.14, 0.0223ns, 12.7ns, 101ns, 0.489, 1.62, 2.27us, 263ns, 9.36us, 7.36us, 3.69ms, 1.94ms, 10.2us, 1.94, 0.458, 1.19, 0.589, 81.4kB, 0.912, 2.2, 1.51, 12.4ns, 0.964, 0.971]
