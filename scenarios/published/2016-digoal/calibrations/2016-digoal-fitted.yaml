# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 4
  evidence: "ebd2e299412dc970"
  rows: 18
  misfit: 6.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 269065.3, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 300352.6, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 213794.7, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 200063.1, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 183619.5, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 176306.6, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 153381.1, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 125812.8, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 106188.4, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 16, simulated: 262445, observed: 268877, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 16, simulated: 0.975395, observed: 1.148836, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 32, simulated: 332175.3, observed: 313320, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 32, simulated: 1.105951, observed: 1.187299, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 64, simulated: 315341.6, observed: 324775, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 64, simulated: 1.474974, observed: 1.553999, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 72, simulated: 309801.6, observed: 318060, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 72, simulated: 1.54852, observed: 1.59057, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 86, simulated: 312302.1, observed: 307001, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 86, simulated: 1.700811, observed: 1.625841, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 96, simulated: 299069.6, observed: 296028, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 96, simulated: 1.696304, observed: 1.620544, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 128, simulated: 259600.8, observed: 256317, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 128, simulated: 1.692521, observed: 1.56034, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 192, simulated: 211194.3, observed: 202902, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 192, simulated: 1.678639, observed: 1.556188, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, clients: 256, simulated: 177925.5, observed: 154469, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg96, over: pg95, clients: 256, simulated: 1.675564, observed: 1.477282, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95, pg96]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  ensemble:  # the best set first
    - [5.1kB, 0.901, 1.7, 0.706, 0.392, 1.81, 0.106ns, 8.13ns, 65.6ns, 0.367, 1.61, 2.6us, 1.45us, 3.91us, 12.5us, 454us, 2.64ms, 40us, 1.68, 0.509, 1.23, 1, 77.8kB, 1.21, 3.68, 1.32, 15.6ns, 0.0457, 1.01, 1.23]
    - [4kB, 0.861, 1.74, 0.62, 0.22, 2.07, 0.02ns, 5.14ns, 67.3ns, 0.46, 1.69, 2.11us, 4.79us, 1.2us, 7.39us, 784us, 12.2ms, 13.1us, 1.6, 0.478, 0.983, 0.771, 96.7kB, 1.34, 4.44, 1.59, 22ns, 0.0451, 1.02, 1.16]
    - [4kB, 0.712, 1.63, 0.795, 0.32, 0.811, 0.117ns, 3.74ns, 28.3ns, 0.441, 1.68, 2.65us, 2.96us, 10.1us, 15.1us, 2.58ms, 2.45ms, 25.5us, 1.7, 0.657, 1.25, 1.64, 65.6kB, 1.22, 2.89, 1.4, 9.82ns, 0.13, 1.13, 1.2]
    - [32.4kB, 0.9, 1.65, 0.503, 0.276, 0.523, 0.13ns, 10.4ns, 40.3ns, 0.427, 1.5, 2.83us, 3.31us, 12.5us, 13.3us, 146us, 6.25ms, 333us, 1.69, 0.5, 1.36, 1.23, 112kB, 1.4, 2.76, 1.18, 13.6ns, 0.0804, 1.01, 1.17]
    - [118kB, 0.819, 1.69, 1.24, 0.641, 6.53, 0.372ns, 25.4ns, 24.8ns, 0.328, 1.61, 2.67us, 1.95us, 2.15us, 16us, 477us, 5.25ms, 210us, 1.81, 0.455, 1.04, 0.65, 144kB, 1.19, 4.26, 1.78, 10.3ns, 0.0513, 1.04, 1.18]
    - [433kB, 0.848, 1.71, 0.613, 0.256, 1.47, 0.0892ns, 7.14ns, 113ns, 0.466, 1.43, 2.69us, 367ns, 532ns, 8.58us, 443us, 510us, 6.98us, 1.66, 0.818, 1.42, 3.2, 65kB, 0.844, 4.49, 2.05, 11.5ns, 0.0926, 0.92, 1.34]
    - [4kB, 1.26, 1.59, 0.473, 0.372, 4.37, 0.131ns, 14.7ns, 59.8ns, 0.167, 1.57, 2.87us, 449ns, 4.26us, 8.76us, 73.9us, 1.31ms, 69us, 1.59, 0.493, 1.45, 2.49, 69.1kB, 1.53, 3.73, 1.21, 21ns, 0.0609, 0.939, 1.2]
    - [4kB, 0.895, 1.78, 1.1, 0.609, 1.67, 0.0205ns, 6.44ns, 38.8ns, 0.196, 1.6, 2.6us, 1.35us, 8.54us, 8.22us, 53.1us, 3.29ms, 81.9us, 1.6, 0.548, 1.27, 0.364, 57kB, 1.88, 4.26, 1.05, 15.2ns, 0.0163, 0.978, 1.17]
    - [55.6kB, 1.11, 1.63, 0.582, 0.59, 1.37, 0.395ns, 14.7ns, 83.5ns, 0.386, 1.65, 2.75us, 6.17us, 1.27us, 27.6us, 1.33ms, 315us, 121us, 1.72, 0.46, 1.14, 1.13, 66.7kB, 1.25, 4.52, 1.18, 14ns, 0.0357, 1.15, 1.33]
    - [4kB, 1.02, 1.68, 0.415, 0.245, 1.54, 0.154ns, 6.95ns, 62.3ns, 0.147, 1.55, 2.23us, 2.16us, 5.81us, 17us, 307us, 1.55ms, 33.2us, 1.86, 0.57, 1.26, 1.48, 57.8kB, 1.47, 3.58, 1.25, 21.9ns, 0.02, 0.941, 1.06]
    - [4kB, 1.34, 1.65, 0.479, 0.374, 6.5, 0.161ns, 18.8ns, 119ns, 0.726, 1.7, 2.92us, 1us, 384ns, 7.08us, 106us, 888us, 29.2us, 1.52, 0.612, 1.41, 2.1, 44kB, 1.09, 4.32, 1.53, 23.1ns, 0.0276, 0.864, 1.25]
    - [7.21kB, 0.919, 1.68, 0.843, 0.476, 4.59, 0.142ns, 3.67ns, 84.2ns, 0.616, 1.73, 2.98us, 8us, 6.82us, 13.3us, 2.64ms, 16.9ms, 37.6us, 1.74, 0.412, 1.03, 0.711, 131kB, 1.03, 4.01, 1.5, 13.1ns, 0.0401, 1, 1.15]
    - [4kB, 1.05, 1.67, 0.511, 0.268, 0.338, 0.0213ns, 5.7ns, 20.5ns, 0.366, 1.77, 2.32us, 818ns, 3.29us, 3.06us, 40.1us, 4.46ms, 16us, 1.69, 0.566, 1.26, 1.35, 56.1kB, 1.31, 4.21, 1.15, 13.7ns, 0.0379, 1.07, 1.38]
    - [203kB, 0.641, 1.81, 1.46, 0.606, 1.82, 0.141ns, 11.8ns, 45ns, 0.24, 1.64, 2.48us, 1.79us, 14.7us, 45.7us, 162us, 2.84ms, 58.7us, 1.6, 0.692, 1.06, 0.897, 65.3kB, 1.21, 1.62, 1.3, 8.68ns, 0.0558, 1.2, 1.27]
    - [4kB, 0.831, 1.73, 0.691, 0.444, 0.618, 0.207ns, 6.66ns, 52ns, 0.0775, 1.57, 2.52us, 571ns, 1.15us, 4.5us, 626us, 1.09ms, 50.2us, 1.55, 0.604, 1.12, 0.453, 118kB, 1.1, 3.82, 1.83, 13.9ns, 0.028, 1.02, 1.26]
    - [17.6kB, 0.916, 1.84, 0.606, 0.42, 1.01, 0.155ns, 10.1ns, 50.9ns, 0.266, 1.67, 3.18us, 3.82us, 11.3us, 7.84us, 4.08ms, 7.58ms, 22.2us, 1.69, 0.424, 1.51, 0.965, 47.8kB, 1.42, 3.55, 1.11, 18.4ns, 0.0283, 1.03, 1.3]
    - [938kB, 0.861, 1.71, 0.672, 0.415, 0.961, 0.109ns, 9.2ns, 154ns, 0.536, 1.64, 2.32us, 752ns, 12.5us, 35.1us, 1.84ms, 2.11ms, 19us, 1.78, 0.406, 1.26, 0.525, 74.7kB, 1.25, 1.99, 1.24, 20.2ns, 0.0781, 0.932, 1.14]
    - [11.1kB, 1.14, 1.56, 0.541, 0.352, 0.859, 0.0316ns, 5.69ns, 89.3ns, 0.395, 1.46, 2.45us, 977ns, 176ns, 19.6us, 219us, 696us, 155us, 1.67, 0.711, 1.28, 1.84, 72.9kB, 0.919, 4.62, 1.66, 17.6ns, 0.054, 0.995, 1.28]
    - [1.79MB, 0.795, 1.77, 0.769, 0.407, 4.83, 0.377ns, 4.78ns, 201ns, 0.349, 1.54, 2.71us, 660ns, 6.36us, 17.5us, 24.8us, 3.82ms, 98.6us, 1.73, 0.415, 1.28, 1.04, 112kB, 0.775, 2.15, 2.02, 20ns, 0.107, 1.07, 1.28]
    - [4kB, 0.705, 1.72, 1.25, 0.527, 10.1, 0.175ns, 9.62ns, 82.9ns, 0.103, 1.53, 2.44us, 10.9us, 3.41us, 17.9us, 1.53ms, 9.42ms, 43.1us, 1.46, 0.614, 1.35, 0.833, 91.7kB, 1.56, 4.36, 1.25, 10.7ns, 0.0293, 0.985, 1.25]
    - [4kB, 0.998, 1.75, 0.64, 0.35, 1.24, 0.0287ns, 13.5ns, 121ns, 0.513, 1.62, 2.56us, 254ns, 6.89us, 16.8us, 8.07ms, 1.81ms, 10.2us, 1.9, 0.43, 1.18, 0.589, 71.7kB, 1.11, 3.01, 1.74, 15.8ns, 0.0641, 0.856, 1.02]
