# Written by pgcontend learn.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  model: 3
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 2.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 16, simulated: 238888.7, observed: 234043, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 32, simulated: 275138.5, observed: 263893, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 64, simulated: 212806.3, observed: 208993, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 72, simulated: 204072.5, observed: 199966, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 86, simulated: 191485.7, observed: 188826, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 96, simulated: 180703.4, observed: 182672, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 128, simulated: 158132.8, observed: 164270, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 192, simulated: 129450.8, observed: 130384, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
    - {design: pg95, clients: 256, simulated: 108562.1, observed: 104563, load: {workload: insert-one, protocol: prepared, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  ensemble:  # the best set first
    - [4kB, 1.13, 1.18, 1.06, 0.715, 0.684, 9.59ns, 69.7ns, 0.251, 1.56, 910ns, 1.72us, 13.6us, 604us, 2.63ms, 40us, 1.93, 2.74, 1.35, 0.527, 58.3kB, 1.28, 2.58, 1.26, 8.73ns, 0.0362]
    - [4kB, 1.02, 1.2, 1.01, 0.384, 0.377, 2.95ns, 33ns, 0.321, 1.64, 1.64us, 130ns, 24.4us, 343us, 1.31ms, 58.7us, 2.13, 1.44, 1.2, 0.318, 19.7kB, 1.26, 3.8, 1.28, 7.87ns, 0.17]
    - [4kB, 0.799, 1.13, 1.64, 0.75, 0.437, 5.1ns, 22.1ns, 0.0989, 1.61, 2.24us, 3.31us, 16.2us, 2.31ms, 4.42ms, 155us, 1.92, 2.72, 1.34, 0.623, 38.9kB, 1.57, 3.3, 1.14, 18.7ns, 0.0518]
    - [13.2kB, 1.07, 1.15, 0.611, 0.752, 0.221, 12.6ns, 118ns, 0.129, 1.59, 470ns, 3.69us, 25.4us, 1.81ms, 3.27ms, 22.2us, 2.05, 4.86, 1.38, 0.606, 81.7kB, 1.32, 2.23, 1.36, 12.4ns, 0.0298]
    - [13.8kB, 1.08, 1.17, 1.32, 0.772, 2.78, 27.5ns, 244ns, 0.105, 1.53, 302ns, 3.03us, 18.8us, 232us, 3.79ms, 37.6us, 2.04, 4.93, 1.64, 0.385, 42.4kB, 0.908, 2.29, 1.46, 5.99ns, 0.035]
    - [182kB, 0.984, 1.18, 1.04, 0.527, 0.495, 14.2ns, 71.9ns, 0.434, 1.61, 270ns, 1.63us, 2.86us, 187us, 1.81ms, 43.1us, 1.71, 1.82, 1.21, 0.628, 67.7kB, 2.75, 2.45, 1.07, 13.1ns, 0.0685]
    - [4kB, 1.5, 1.11, 0.621, 0.702, 2.1, 4.6ns, 149ns, 0.127, 1.48, 1us, 3.83us, 4.34us, 649us, 1.55ms, 16us, 1.86, 3.88, 1.22, 0.57, 116kB, 1.29, 2.57, 1.11, 9.07ns, 0.0211]
    - [4kB, 0.929, 1.24, 1.5, 0.524, 0.387, 5.9ns, 31.6ns, 0.111, 1.48, 598ns, 3.91us, 15.3us, 883us, 1.09ms, 13.1us, 1.96, 3.83, 1.36, 0.506, 73.5kB, 0.723, 2.24, 1.96, 9ns, 0.0751]
    - [8.99kB, 1.75, 1.14, 0.582, 0.881, 0.782, 15.4ns, 147ns, 0.25, 1.57, 954ns, 3.08us, 36.9us, 142us, 7.48ms, 81.9us, 1.65, 2.37, 1.36, 0.503, 57.9kB, 1.01, 2.27, 1.23, 7.84ns, 0.0247]
    - [4kB, 1.29, 1.16, 0.662, 0.704, 0.533, 7.94ns, 70.7ns, 0.164, 1.45, 1.27us, 107ns, 11.4us, 1.03ms, 6.18ms, 33.2us, 1.87, 2.46, 1.5, 0.587, 43.5kB, 1.46, 3.35, 1.23, 18.2ns, 0.0277]
    - [4kB, 1.8, 1.15, 0.776, 0.627, 2.66, 12.6ns, 189ns, 0.386, 1.74, 1.55us, 14.9us, 11us, 99.5us, 702us, 19us, 1.8, 1.93, 1.11, 0.708, 99.1kB, 1.02, 2.28, 1.02, 7.55ns, 0.0493]
    - [4kB, 1.22, 1.17, 1.13, 0.705, 1.32, 14.8ns, 16ns, 0.371, 1.7, 2.14us, 14.1us, 69.8us, 482us, 2.11ms, 121us, 2.2, 1.42, 1.51, 0.404, 37.2kB, 0.868, 2.01, 1.23, 6.8ns, 0.0579]
    - [4kB, 0.944, 1.16, 1, 0.433, 0.117, 12.6ns, 52.2ns, 0.064, 1.54, 4.14us, 3.03us, 7.42us, 560us, 318us, 10.2us, 2, 3.26, 1.3, 0.384, 70.6kB, 1.91, 2.25, 1.13, 11.2ns, 0.0159]
    - [34.6kB, 0.856, 1.25, 1.76, 0.728, 0.797, 16.2ns, 110ns, 0.298, 1.5, 323ns, 497ns, 16.1us, 5.14ms, 16.8ms, 25.5us, 1.94, 2.54, 1.31, 0.633, 28.7kB, 1.38, 2.55, 1.29, 7.04ns, 0.015]
    - [4kB, 1.17, 1.2, 0.938, 0.847, 0.199, 6.21ns, 41ns, 0.162, 1.37, 782ns, 1.15us, 3.97us, 286us, 515us, 50.2us, 1.82, 2.93, 1.17, 0.612, 34.6kB, 0.964, 2.76, 1.65, 5.79ns, 0.0283]
    - [4kB, 1.31, 1.27, 0.847, 0.79, 0.368, 10.6ns, 90ns, 0.186, 1.51, 718ns, 11.3us, 30.6us, 1.47ms, 893us, 210us, 2.06, 1.38, 1.39, 0.46, 118kB, 0.939, 1.13, 1.23, 10.4ns, 0.0273]
    - [56.3kB, 1.21, 1.19, 0.799, 0.788, 0.304, 5.06ns, 68.9ns, 0.422, 1.67, 2.48us, 109ns, 8.72us, 3.13ms, 12.1ms, 98.6us, 1.9, 1.09, 1.56, 0.467, 83.4kB, 0.888, 3.58, 1.52, 6.74ns, 0.117]
    - [4kB, 1.52, 1.09, 0.785, 0.594, 0.256, 7.63ns, 34.3ns, 0.357, 1.59, 339ns, 120ns, 11.9us, 55.8us, 2.83ms, 29.2us, 1.78, 3.68, 1.4, 0.533, 56kB, 1.08, 3.6, 1.12, 7.11ns, 0.0756]
    - [381kB, 1.24, 1.22, 1.31, 0.773, 2.12, 15ns, 34.9ns, 0.615, 1.55, 554ns, 267ns, 6.12us, 1.23ms, 5.2ms, 6.98us, 1.98, 2.31, 1.45, 0.7, 51.7kB, 1.03, 3.54, 1.19, 5.71ns, 0.0125]
    - [4kB, 0.969, 1.2, 1.35, 0.687, 2.4, 7.56ns, 79.5ns, 0.312, 1.42, 351ns, 372ns, 48.3us, 408us, 9.31ms, 69us, 2.1, 1.63, 0.989, 0.712, 121kB, 1.04, 2.31, 1.71, 22.5ns, 0.0337]
    - [4kB, 1.27, 1.21, 0.799, 0.643, 0.194, 11.3ns, 78.1ns, 0.444, 1.65, 955ns, 4.6us, 3.21us, 757us, 2.44ms, 333us, 1.9, 1.73, 1.88, 0.434, 42.5kB, 0.798, 3.44, 1.3, 6.36ns, 0.144]
