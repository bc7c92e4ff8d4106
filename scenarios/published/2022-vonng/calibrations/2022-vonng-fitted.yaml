# Written by pgcontend learn.
calibration:
  machine: xeon-8275cl-2s
  model: 4
  evidence: "e7c2e9961848b42f"
  rows: 16
  misfit: 24.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 1, simulated: 49231.21, observed: 40284, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 344261.6, observed: 346922, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 917746.3, observed: 1006202, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 1261217, observed: 1209933, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 1764665, observed: 1539603, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 1847422, observed: 1718048, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 1843865, observed: 1877568, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 1838715, observed: 1998580, load: {workload: select-only, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 1, simulated: 7551.349, observed: 6864, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 53356.15, observed: 57959, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 24, simulated: 127929.8, observed: 129063, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 40, simulated: 133932.7, observed: 123457, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 96, simulated: 92217.63, observed: 100168, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 56154.58, observed: 84544, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 384, simulated: 34350.1, observed: 71686, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
    - {design: pg14+queue-walk, clients: 555, simulated: 45831.67, observed: 64672, load: {workload: tpcb-like, protocol: prepared, scale: 4000, synchronous_commit: off, fsync: off}}
  domain:
    cpus: [96]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [1, 555]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 105ns, 0.327, 0.139, 1.46, 1.1, 2.6us, 2.57us, 243ns, 17.5us, 334us, 2.64ms, 40us, 1.68, 0.612, 1.23, 1, 41kB, 2.03, 0.469, 19ns, 0.885]
    - [4kB, 1.11, 1.78, 0.447, 0.382, 0.867, 0.0395ns, 4.77ns, 101ns, 0.296, 0.142, 1.36, 1.23, 2.51us, 2.6us, 589ns, 39.8us, 46.9us, 1.09ms, 10.2us, 1.49, 0.447, 1.3, 0.711, 49kB, 1.96, 0.423, 27.2ns, 0.89]
    - [4kB, 1.05, 1.62, 0.498, 0.414, 0.493, 0.0543ns, 4.38ns, 101ns, 0.419, 0.196, 1.46, 1.12, 2.82us, 9.33us, 1.28us, 13us, 146us, 3.29ms, 210us, 1.6, 1.03, 1.37, 1.35, 55.4kB, 2.1, 0.23, 24.9ns, 0.897]
    - [19.7kB, 1.11, 1.63, 0.429, 0.39, 0.242, 0.061ns, 9.71ns, 90.7ns, 0.439, 0.139, 1.5, 1.19, 2.96us, 5us, 304ns, 31.7us, 6.81ms, 2.84ms, 25.5us, 1.7, 0.786, 1.24, 2.1, 43.8kB, 2.02, 0.459, 23.1ns, 0.891]
    - [65.9kB, 1.11, 1.68, 0.553, 0.498, 1.51, 0.0777ns, 22.9ns, 110ns, 0.413, 0.154, 1.47, 1.11, 2.4us, 2.97us, 132ns, 23.6us, 3.69ms, 9.42ms, 6.98us, 1.57, 0.601, 1.35, 0.525, 36kB, 2.26, 0.423, 13.9ns, 0.891]
    - [288kB, 1.09, 1.72, 0.445, 0.373, 0.624, 0.0598ns, 8.64ns, 114ns, 0.249, 0.126, 1.46, 1.01, 2.58us, 1.54us, 736ns, 7.91us, 22.5us, 2.11ms, 121us, 1.67, 1.27, 1.21, 0.364, 43.3kB, 1.89, 0.36, 32.7ns, 0.888]
    - [4kB, 1.24, 1.58, 0.398, 0.368, 0.765, 0.0444ns, 15.7ns, 113ns, 0.233, 0.197, 1.5, 1.02, 2.61us, 1.48us, 693ns, 15.2us, 746us, 888us, 58.7us, 1.8, 0.98, 1.23, 2.49, 33.3kB, 1.62, 0.747, 28ns, 0.914]
    - [4kB, 1.09, 1.77, 0.521, 0.456, 0.977, 0.0499ns, 6.29ns, 97.5ns, 0.375, 0.111, 1.47, 1.08, 2.62us, 1.46us, 103ns, 24.2us, 957us, 1.31ms, 19us, 1.7, 0.476, 1.05, 3.2, 42.1kB, 2.18, 0.619, 11.9ns, 0.925]
    - [35.2kB, 1.2, 1.63, 0.438, 0.452, 0.565, 0.074ns, 12.2ns, 108ns, 0.261, 0.155, 1.49, 1.32, 2.37us, 5.97us, 374ns, 4.16us, 1.68ms, 3.82ms, 22.2us, 1.73, 0.627, 1.14, 1.13, 38.6kB, 1.98, 0.382, 20.1ns, 0.976]
    - [4kB, 1.15, 1.64, 0.393, 0.356, 0.312, 0.054ns, 8.65ns, 111ns, 0.266, 0.19, 1.36, 1.12, 2.75us, 5.88us, 582ns, 12.5us, 236us, 12.2ms, 98.6us, 1.67, 0.826, 1.18, 1.84, 47.1kB, 1.87, 0.577, 13.2ns, 0.877]
    - [4kB, 1.33, 1.67, 0.406, 0.434, 0.973, 0.0624ns, 18.1ns, 88.3ns, 0.443, 0.209, 1.52, 1.08, 2.22us, 667ns, 120ns, 11.8us, 188us, 510us, 333us, 1.82, 1.58, 1.26, 1.64, 33.1kB, 1.93, 0.741, 18.7ns, 0.852]
    - [4kB, 1.19, 1.72, 0.501, 0.508, 1.03, 0.0697ns, 3.1ns, 89.8ns, 0.411, 0.132, 1.57, 1.31, 2.5us, 1.29us, 130ns, 69us, 298us, 6.25ms, 13.1us, 1.64, 0.431, 1.39, 0.897, 41.4kB, 2.19, 0.243, 13.7ns, 0.871]
    - [4kB, 1.09, 1.67, 0.42, 0.343, 0.248, 0.0533ns, 5.89ns, 79.5ns, 0.391, 0.249, 1.41, 1.06, 2.48us, 932ns, 110ns, 30.4us, 64.9us, 2.45ms, 50.2us, 1.7, 0.907, 1.09, 0.833, 52.4kB, 1.97, 0.677, 24.6ns, 0.953]
    - [129kB, 0.998, 1.8, 0.594, 0.491, 1.59, 0.0678ns, 13.6ns, 126ns, 0.237, 0.126, 1.44, 1.09, 3.07us, 8.24us, 104ns, 20.2us, 589us, 1.55ms, 69us, 1.57, 0.611, 1.28, 0.65, 42.1kB, 2.19, 0.39, 13.4ns, 1.04]
    - [4kB, 1.04, 1.7, 0.47, 0.4, 0.54, 0.0559ns, 7.11ns, 135ns, 0.122, 0.137, 1.45, 1.05, 2.45us, 700ns, 674ns, 9.36us, 474us, 697us, 29.2us, 1.53, 0.497, 1.49, 0.771, 34.8kB, 2.02, 0.543, 13.5ns, 0.892]
    - [11.3kB, 1.1, 1.83, 0.476, 0.484, 0.603, 0.0726ns, 8.49ns, 101ns, 0.332, 0.112, 1.61, 1.2, 2.74us, 1.1us, 494ns, 29.1us, 114us, 4.46ms, 16us, 1.81, 0.671, 0.935, 0.965, 40.5kB, 2.13, 0.402, 18.7ns, 0.76]
    - [701kB, 1.19, 1.74, 0.442, 0.472, 0.488, 0.0611ns, 7.31ns, 91.9ns, 0.357, 0.113, 1.39, 1.07, 2.89us, 9.8us, 718ns, 11.4us, 86.6us, 7.58ms, 33.2us, 1.74, 0.404, 1.15, 1.23, 40.7kB, 2.14, 0.52, 21.3ns, 0.788]
    - [6.58kB, 1.19, 1.54, 0.447, 0.396, 0.402, 0.0475ns, 5ns, 102ns, 0.414, 0.107, 1.4, 1.08, 2.21us, 3.9us, 419ns, 6.82us, 2.39ms, 1.81ms, 43.1us, 1.61, 1.44, 1.29, 0.453, 44.4kB, 2, 0.582, 17.3ns, 0.868]
    - [1.61MB, 1.14, 1.79, 0.496, 0.497, 1.57, 0.074ns, 5.22ns, 118ns, 0.106, 0.103, 1.49, 1.04, 2.86us, 1.57us, 100ns, 37.1us, 1.24ms, 5.25ms, 81.9us, 1.74, 0.674, 1.6, 0.589, 28.2kB, 1.92, 0.921, 25.2ns, 1.01]
    - [4kB, 1.01, 1.7, 0.523, 0.408, 1.01, 0.0511ns, 10.2ns, 149ns, 0.253, 0.153, 1.43, 1.53, 2.55us, 4.14us, 354ns, 36.1us, 374us, 315us, 155us, 1.86, 0.453, 1.11, 1.48, 44.9kB, 1.97, 0.321, 13.7ns, 0.881]
    - [4kB, 1.16, 1.76, 0.478, 0.453, 0.713, 0.0582ns, 8.08ns, 107ns, 0.384, 0.0883, 1.48, 1.01, 2.56us, 1.54us, 1.27us, 10.4us, 32.7us, 16.9ms, 37.6us, 1.61, 0.411, 1.24, 1.04, 37.2kB, 2.25, 0.36, 27.7ns, 0.75]
