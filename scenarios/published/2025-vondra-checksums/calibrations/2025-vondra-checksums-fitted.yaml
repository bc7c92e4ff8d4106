# Written by pgcontend learn.
calibration:
  machine: azure-96
  model: 4
  evidence: "b2dff0aa6ab4cb08"
  rows: 10
  misfit: 1.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 32, simulated: 763702.9, observed: 752464.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 64, simulated: 1067376, observed: 1062150, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 96, simulated: 566397.9, observed: 572205.4, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 128, simulated: 548255.2, observed: 568579.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 160, simulated: 554270.7, observed: 561360.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 32, simulated: 761307, observed: 753484.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 64, simulated: 1076674, observed: 1083753, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 96, simulated: 1847405, observed: 1862008, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 128, simulated: 1831311, observed: 1826484, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 160, simulated: 1828138, observed: 1818400, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
  domain:
    cpus: [96]
    base: [pg17]
    workload: [empty-index-probe.sql]
    protocol: [prepared]
    clients: [32, 160]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.05kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 117ns, 0.329, 1.57, 1.16, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.55, 27.5ns, 2.23us, 6.54us, 1.45, 0.934]
    - [4kB, 1, 1.59, 0.706, 0.494, 1.27, 0.0445ns, 6.14ns, 72.9ns, 0.363, 1.67, 1.04, 2.5us, 17.4us, 230us, 3.84ms, 210us, 1.54, 0.648, 1.07, 0.364, 39.5kB, 1.92, 22.7ns, 8.6us, 8us, 1.24, 0.932]
    - [4kB, 0.958, 1.48, 0.756, 0.538, 0.72, 0.0643ns, 4.1ns, 86.6ns, 0.364, 1.56, 1.16, 2.52us, 34.8us, 779us, 8.83ms, 37.6us, 1.57, 1.51, 1.42, 0.771, 51.1kB, 2.01, 28.4ns, 11.2us, 6.16us, 0.841, 1.09]
    - [17.5kB, 1.04, 1.49, 0.67, 0.532, 0.498, 0.0736ns, 7.62ns, 66.3ns, 0.377, 1.44, 1.32, 2.57us, 28.1us, 581us, 1.45ms, 98.6us, 1.9, 1.31, 1.2, 1.84, 51kB, 1.59, 38ns, 714ns, 5.97us, 1.22, 0.966]
    - [45.2kB, 1.03, 1.56, 0.842, 0.626, 2.76, 0.106ns, 8.77ns, 81.2ns, 0.374, 1.52, 1.21, 2.45us, 15.2us, 675us, 2.56ms, 81.9us, 1.9, 4.58, 1.03, 0.65, 39.6kB, 2.48, 17.9ns, 1.45us, 4.13us, 1.18, 0.919]
    - [149kB, 0.995, 1.57, 0.703, 0.5, 1.09, 0.0752ns, 8.7ns, 108ns, 0.348, 1.45, 1.19, 2.04us, 10.6us, 325us, 2.95ms, 10.2us, 1.52, 0.948, 1.44, 1.64, 54kB, 1.22, 18.9ns, 3.31us, 5.92us, 1.78, 1.06]
    - [4kB, 1.12, 1.47, 0.672, 0.526, 1.67, 0.0546ns, 13.1ns, 160ns, 0.215, 1.54, 1.35, 2.14us, 18.9us, 275us, 1.01ms, 22.2us, 1.8, 0.586, 1.31, 2.1, 53.5kB, 1.29, 37.6ns, 493ns, 4.36us, 1.84, 0.959]
    - [4kB, 1.02, 1.68, 0.793, 0.606, 2.19, 0.0613ns, 4.09ns, 39ns, 0.238, 1.56, 1.15, 2.29us, 25.2us, 192us, 807us, 50.2us, 1.75, 0.718, 1.15, 1.13, 34.1kB, 1.32, 33.3ns, 2.64us, 6.17us, 1.94, 0.806]
    - [27.4kB, 1.11, 1.55, 0.704, 0.603, 1.12, 0.0885ns, 6.42ns, 152ns, 0.39, 1.61, 1.27, 2.65us, 11us, 1.33ms, 5.15ms, 6.98us, 1.88, 1.83, 1.18, 0.897, 44kB, 0.931, 31.6ns, 1.71us, 7.55us, 1.61, 0.889]
    - [4kB, 1.06, 1.54, 0.644, 0.51, 0.888, 0.0681ns, 8.49ns, 109ns, 0.157, 1.51, 1.06, 2.41us, 25.5us, 1.09ms, 2.24ms, 25.5us, 1.65, 5.44, 1.35, 1.04, 47.4kB, 1.23, 36.8ns, 3.37us, 7.2us, 1.82, 0.852]
    - [4kB, 1.15, 1.55, 0.69, 0.563, 2.69, 0.067ns, 11.4ns, 170ns, 0.527, 1.69, 1.39, 2.31us, 8.64us, 122us, 1.22ms, 16us, 1.8, 0.451, 1.53, 1.48, 45.9kB, 1.23, 29.7ns, 1.15us, 5.79us, 1.8, 0.844]
    - [4.96kB, 1.07, 1.58, 0.758, 0.598, 1.88, 0.0696ns, 2.61ns, 166ns, 0.428, 1.67, 1.45, 2.71us, 16.2us, 373us, 7.2ms, 333us, 1.7, 3.1, 1.1, 0.525, 39.7kB, 2.2, 24.1ns, 4.24us, 4.16us, 1.08, 0.911]
    - [4kB, 1.02, 1.53, 0.682, 0.513, 0.846, 0.0728ns, 6.46ns, 8.13ns, 0.311, 1.72, 1.09, 2.21us, 20.5us, 51.4us, 602us, 69us, 1.58, 1.08, 1.25, 1.23, 44.7kB, 1.14, 27.3ns, 4.96us, 6.59us, 1.77, 0.945]
    - [78.1kB, 0.935, 1.66, 0.889, 0.631, 2.2, 0.105ns, 5.71ns, 58ns, 0.308, 1.58, 1.12, 2.31us, 69.3us, 3.81ms, 1.68ms, 43.1us, 1.65, 0.783, 1.26, 0.453, 41.4kB, 1.94, 16.6ns, 5.78us, 2.62us, 1.41, 0.986]
    - [4kB, 0.985, 1.58, 0.711, 0.569, 0.572, 0.0786ns, 5.43ns, 144ns, 0.123, 1.48, 1.14, 2.13us, 15.3us, 88.4us, 3.36ms, 19us, 1.7, 0.515, 1.23, 0.589, 38.5kB, 2.23, 30ns, 618ns, 6.09us, 0.935, 0.893]
    - [11.2kB, 1.06, 1.75, 0.729, 0.62, 1.84, 0.0949ns, 5.5ns, 42.5ns, 0.316, 1.62, 1.59, 2.44us, 28.6us, 156us, 11.3ms, 121us, 1.65, 2.08, 1.12, 2.49, 40kB, 0.829, 25.1ns, 2.13us, 2.39us, 2.23, 0.874]
    - [325kB, 1.06, 1.66, 0.722, 0.602, 1.17, 0.0658ns, 4.71ns, 126ns, 0.455, 1.64, 1.08, 2.13us, 44.5us, 2.29ms, 6.04ms, 33.2us, 1.63, 3.75, 1.23, 1.35, 38kB, 0.765, 27.6ns, 1.35us, 7.47us, 1.58, 0.968]
    - [7.45kB, 1.09, 1.45, 0.716, 0.526, 0.829, 0.0511ns, 3.66ns, 113ns, 0.355, 1.49, 1.11, 2.33us, 6.94us, 508us, 1.96ms, 13.1us, 1.9, 0.892, 1.3, 0.833, 51.5kB, 1.16, 25.4ns, 2.33us, 7.8us, 1.78, 0.936]
    - [986kB, 1.04, 1.67, 0.782, 0.622, 3.04, 0.1ns, 3.68ns, 220ns, 0.252, 1.57, 1.23, 2.12us, 25.7us, 927us, 374us, 58.7us, 1.77, 2.55, 1.36, 0.965, 40.6kB, 1.49, 18.5ns, 370ns, 4.01us, 1.66, 1.03]
    - [4kB, 0.977, 1.63, 0.776, 0.568, 2.62, 0.0667ns, 8.86ns, 183ns, 0.138, 1.49, 1.11, 2.83us, 18.5us, 1.67ms, 4.43ms, 155us, 1.65, 0.406, 1.38, 3.2, 39.3kB, 1.3, 25.1ns, 6.82us, 6.35us, 1.85, 0.914]
    - [4kB, 1.08, 1.66, 0.723, 0.59, 1.26, 0.0666ns, 5.02ns, 89.5ns, 0.415, 1.61, 1.15, 1.75us, 22us, 444us, 15.9ms, 29.2us, 1.62, 5.95, 1.26, 0.711, 38.8kB, 1.51, 28.6ns, 1.21us, 6.45us, 1.46, 0.947]
