# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "e7c2e9961848b42f"
  rows: 2
  misfit: 6.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 42586.46, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 6388.391, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, link_time, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.pg14]
  ensemble:  # the best set first
    - [4kB, 1.05, 1.69, 0.535, 0.445, 1.05, 0.0591ns, 9.23ns, 90.2ns, 0.24, 0.112, 1.44, 1.21, 2.75us, 838ns, 2.44us, 18.3us, 330us, 2.64ms, 40us, 1.88, 0.605, 1.41, 1, 36.7kB, 1.26, 0.723, 18.1ns, 1]
    - [4kB, 1.01, 1.74, 0.468, 0.314, 1.87, 0.0336ns, 5.81ns, 88.4ns, 0.373, 0.13, 1.34, 1.44, 2.62us, 530ns, 1.83us, 42.8us, 37.1us, 1.09ms, 10.2us, 1.65, 0.514, 1.51, 0.711, 41.5kB, 1.33, 0.635, 17.2ns, 1]
    - [4kB, 0.965, 1.62, 0.554, 0.403, 0.767, 0.0519ns, 4.83ns, 44.8ns, 0.343, 0.142, 1.44, 1.3, 3.05us, 1.54us, 5.06us, 16.1us, 128us, 3.3ms, 210us, 1.82, 0.975, 1.59, 1.35, 51.3kB, 0.878, 0.529, 38.7ns, 1]
    - [16.6kB, 1.05, 1.64, 0.442, 0.346, 0.44, 0.0535ns, 11.8ns, 51.9ns, 0.341, 0.101, 1.49, 1.35, 3.07us, 1.11us, 1.75us, 32.6us, 8.37ms, 2.85ms, 25.5us, 1.99, 0.855, 1.43, 2.1, 37.1kB, 1.43, 0.555, 27.9ns, 1]
    - [59.3kB, 1.04, 1.69, 0.78, 0.638, 1.93, 0.104ns, 25.3ns, 41.7ns, 0.195, 0.11, 1.44, 1.25, 2.57us, 1.06us, 2.65us, 26.4us, 4.9ms, 9.49ms, 6.98us, 1.8, 0.45, 1.58, 0.525, 32.8kB, 1.15, 0.844, 19.8ns, 1]
    - [277kB, 1.01, 1.71, 0.465, 0.323, 1.3, 0.0549ns, 8.78ns, 136ns, 0.333, 0.0696, 1.46, 1.08, 2.51us, 597ns, 2.75us, 6.39us, 20.8us, 2.12ms, 121us, 1.97, 2.28, 1.4, 0.364, 36.5kB, 1.65, 0.45, 29ns, 1]
    - [4kB, 1.15, 1.57, 0.495, 0.43, 1.19, 0.05ns, 16.8ns, 79ns, 0.142, 0.134, 1.48, 1.09, 2.77us, 580ns, 1.8us, 12.9us, 828us, 886us, 58.7us, 2.02, 1.39, 1.36, 2.49, 29kB, 1.52, 0.938, 23.3ns, 1]
    - [4kB, 1.02, 1.78, 0.625, 0.513, 1.88, 0.0517ns, 7.07ns, 51.7ns, 0.161, 0.0854, 1.45, 1.2, 2.81us, 444ns, 832ns, 25.2us, 1.1ms, 1.31ms, 19us, 1.89, 0.401, 1.16, 3.2, 36.4kB, 1.94, 0.697, 12.3ns, 1]
    - [30.6kB, 1.12, 1.61, 0.529, 0.533, 0.478, 0.0831ns, 15.7ns, 111ns, 0.243, 0.153, 1.46, 1.48, 2.5us, 2.86us, 3.13us, 4.44us, 2.1ms, 3.83ms, 22.2us, 1.88, 0.694, 1.32, 1.13, 37.9kB, 1, 0.737, 14.9ns, 1]
    - [4kB, 1.08, 1.66, 0.403, 0.313, 0.756, 0.0493ns, 8.49ns, 82.3ns, 0.127, 0.111, 1.35, 1.29, 2.95us, 2.43us, 2.41us, 10.9us, 221us, 12.3ms, 98.6us, 1.89, 0.947, 1.33, 1.84, 41.2kB, 1.43, 0.761, 12.9ns, 1]
    - [4kB, 1.18, 1.62, 0.539, 0.507, 1.7, 0.0646ns, 18.9ns, 156ns, 0.489, 0.171, 1.5, 1.16, 2.34us, 313ns, 1.22us, 11.3us, 170us, 508us, 333us, 1.97, 1.19, 1.43, 1.64, 28.7kB, 1.68, 0.899, 13.3ns, 1]
    - [4kB, 1.09, 1.67, 0.649, 0.601, 1.48, 0.0709ns, 3.8ns, 126ns, 0.423, 0.131, 1.54, 1.54, 2.65us, 703ns, 2.71us, 78us, 291us, 6.28ms, 13.1us, 1.75, 0.464, 1.66, 0.897, 37.2kB, 0.832, 0.661, 16.3ns, 1]
    - [4kB, 1.03, 1.66, 0.382, 0.245, 0.68, 0.0404ns, 6.37ns, 22.8ns, 0.294, 0.2, 1.4, 1.14, 2.66us, 219ns, 885ns, 34.8us, 51.8us, 2.46ms, 50.2us, 1.92, 0.963, 1.21, 0.833, 42.1kB, 1.36, 1.24, 16ns, 1]
    - [123kB, 0.937, 1.82, 0.732, 0.604, 1.83, 0.084ns, 14.7ns, 69.4ns, 0.152, 0.0928, 1.41, 1.24, 3.27us, 6.2us, 2.72us, 19.7us, 634us, 1.55ms, 69us, 1.67, 0.5, 1.45, 0.65, 41.2kB, 1.06, 1.21, 23ns, 1]
    - [4kB, 0.995, 1.73, 0.496, 0.407, 0.541, 0.062ns, 8.38ns, 75ns, 0.0755, 0.103, 1.42, 1.11, 2.6us, 306ns, 3.99us, 10.9us, 494us, 694us, 29.2us, 1.77, 0.403, 1.68, 0.771, 33.7kB, 1.25, 0.75, 13.4ns, 1]
    - [9.26kB, 1.06, 1.83, 0.485, 0.45, 0.814, 0.0684ns, 12ns, 69.6ns, 0.188, 0.119, 1.59, 1.39, 2.88us, 401ns, 5.07us, 40.9us, 96.8us, 4.48ms, 16us, 2.05, 0.591, 1.11, 0.965, 35.6kB, 0.729, 0.694, 13.7ns, 1]
    - [694kB, 1.07, 1.7, 0.504, 0.457, 0.538, 0.0554ns, 9.96ns, 200ns, 0.39, 0.126, 1.37, 1.13, 3.19us, 4.63us, 4.72us, 14us, 71us, 7.63ms, 33.2us, 1.92, 0.404, 1.31, 1.23, 39.3kB, 1.42, 0.407, 25.4ns, 1]
    - [5.28kB, 1.11, 1.53, 0.57, 0.479, 0.681, 0.0489ns, 5.77ns, 120ns, 0.281, 0.0815, 1.38, 1.15, 2.37us, 922ns, 2.18us, 7.1us, 3.09ms, 1.82ms, 43.1us, 1.85, 1.24, 1.47, 0.453, 40.8kB, 1.53, 0.759, 19ns, 1]
    - [1.65MB, 1.05, 1.76, 0.597, 0.56, 1.53, 0.0839ns, 5.63ns, 277ns, 0.176, 0.0776, 1.47, 1.12, 2.9us, 1.9us, 716ns, 28.8us, 1.49ms, 5.28ms, 81.9us, 1.85, 0.816, 1.78, 0.589, 26.6kB, 1.49, 1.57, 32.1ns, 1]
    - [4kB, 0.982, 1.74, 0.593, 0.46, 2.58, 0.0584ns, 11ns, 111ns, 0.0884, 0.0869, 1.41, 1.66, 2.71us, 3.86us, 3.24us, 29.6us, 377us, 313us, 155us, 2.12, 0.506, 1.29, 1.48, 38.6kB, 1.07, 0.602, 14ns, 1]
    - [4kB, 1.1, 1.74, 0.56, 0.497, 0.981, 0.0578ns, 12.1ns, 167ns, 0.378, 0.103, 1.44, 1.05, 2.77us, 702ns, 5.09us, 13.9us, 26.7us, 17ms, 37.6us, 1.79, 0.409, 1.49, 1.04, 35.1kB, 1.1, 0.298, 20.3ns, 1]
