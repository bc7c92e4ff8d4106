# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "65029f901a53f285"
  rows: 40
  misfit: 18.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 38465.06, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 32, simulated: 1069584, observed: 1209959, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 160, simulated: 2781184, observed: 2895412, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 68466.38, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 16, simulated: 928611.5, observed: 1048526, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 96, simulated: 3562798, observed: 3353859, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 29881.45, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 8, simulated: 224230.3, observed: 235505, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 64, simulated: 1437731, observed: 1615114, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 224, simulated: 3015842, observed: 2590506, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 36673.32, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 32, simulated: 1043510, observed: 995813, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 160, simulated: 2837614, observed: 2541581, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 30109.26, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 16, simulated: 450913.4, observed: 451490, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 96, simulated: 1812270, observed: 1799540, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 36913.17, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 8, simulated: 277245, observed: 220281, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 64, simulated: 1797800, observed: 1413216, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 224, simulated: 3620268, observed: 1765529, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 38010.17, observed: 39751, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.988174, observed: 1.068776, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 32, simulated: 1059663, observed: 1231089, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 32, simulated: 0.9907246, observed: 1.017463, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 160, simulated: 2768876, observed: 2873372, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 160, simulated: 0.9955746, observed: 0.992388, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 67090.32, observed: 65639, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9799017, observed: 0.9683411, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 16, simulated: 914754.1, observed: 1008112, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 16, simulated: 0.9850773, observed: 0.9614564, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 96, simulated: 3532380, observed: 3343267, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 96, simulated: 0.9914623, observed: 0.9968418, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 29680.11, observed: 30661, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9932619, observed: 1.025932, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 8, simulated: 222858.2, observed: 236825, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 8, simulated: 0.9938806, observed: 1.005605, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 64, simulated: 1428434, observed: 1636903, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 64, simulated: 0.9935332, observed: 1.013491, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 224, simulated: 2995390, observed: 2558724, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 224, simulated: 0.9932186, observed: 0.9877314, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 36299.6, observed: 32334, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9898094, observed: 1.00491, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 32, simulated: 1033558, observed: 1012367, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 32, simulated: 0.990463, observed: 1.016624, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 160, simulated: 2821560, observed: 2504523, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 160, simulated: 0.9943424, observed: 0.9854193, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 29797.37, observed: 29453, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9896416, observed: 1.001088, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 16, simulated: 446841.6, observed: 461181, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 16, simulated: 0.99097, observed: 1.021464, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 96, simulated: 1796575, observed: 1773243, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 96, simulated: 0.9913397, observed: 0.9853868, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 36529.38, observed: 28705, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9896028, observed: 1.003566, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 8, simulated: 274312.2, observed: 221161, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 8, simulated: 0.9894215, observed: 1.003995, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 64, simulated: 1779484, observed: 1462077, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 64, simulated: 0.9898124, observed: 1.034574, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 224, simulated: 3596770, observed: 2077442, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 224, simulated: 0.9935094, observed: 1.176668, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1, 224]
    idle: [0]
    client_location: [local]
    indexes: [1]
    partitions: [0, 1000]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 73ns, 0.379, 0.331, 23.5ns, 1.58, 1.13, 2.6us, 979ns, 100ns, 10.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 61.6kB, 1.03, 0.722, 0.941]
    - [4kB, 1.11, 1.76, 0.411, 0.66, 1.68, 0.0817ns, 6.32ns, 78.6ns, 0.496, 0.469, 15.9ns, 1.68, 1.07, 2.31us, 1.15us, 114ns, 8.68us, 87.8us, 511us, 6.98us, 1.67, 2.97, 1.15, 2.49, 92kB, 1.09, 0.461, 0.853]
    - [4kB, 1.07, 1.63, 0.463, 0.721, 1.59, 0.139ns, 4.82ns, 35.7ns, 0.458, 0.416, 24.5ns, 1.59, 1.25, 2.9us, 6.26us, 100ns, 11.6us, 470us, 12.2ms, 25.5us, 1.68, 4.37, 1.29, 3.2, 66.6kB, 0.884, 1.11, 1.06]
    - [18.8kB, 1.16, 1.65, 0.38, 0.703, 0.993, 0.145ns, 11.3ns, 42.5ns, 0.431, 0.175, 32.7ns, 1.63, 1.23, 2.75us, 846ns, 101ns, 16us, 372us, 1.55ms, 121us, 1.78, 2.1, 1.42, 0.589, 78.3kB, 0.884, 0.742, 1.02]
    - [63.3kB, 1.14, 1.7, 0.545, 0.766, 2.54, 0.179ns, 22.4ns, 27.8ns, 0.315, 0.331, 27.4ns, 1.59, 1.08, 2.62us, 746ns, 102ns, 14.5us, 2.37ms, 314us, 19us, 1.62, 3.56, 1.07, 0.833, 67.2kB, 0.99, 0.662, 0.964]
    - [281kB, 1.12, 1.71, 0.404, 0.678, 1.59, 0.144ns, 8.54ns, 123ns, 0.473, 0.0927, 25ns, 1.48, 1.09, 2.55us, 1.29us, 100ns, 7.7us, 237us, 7.57ms, 98.6us, 1.77, 1.24, 1, 1.13, 56.1kB, 0.956, 1.17, 0.963]
    - [4kB, 1.27, 1.58, 0.377, 0.715, 1.47, 0.134ns, 16.5ns, 64.3ns, 0.193, 0.288, 36.6ns, 1.46, 1.22, 2.56us, 529ns, 100ns, 10.2us, 64.5us, 3.82ms, 155us, 1.84, 0.923, 1.52, 0.453, 47kB, 1.04, 1.01, 0.906]
    - [4kB, 1.13, 1.79, 0.477, 0.706, 2, 0.102ns, 7.93ns, 39ns, 0.213, 0.316, 22.2ns, 1.58, 1.14, 2.36us, 504ns, 101ns, 12.8us, 114us, 1.09ms, 50.2us, 1.53, 0.455, 1.59, 1.23, 77.4kB, 1.04, 0.44, 1.03]
    - [34.1kB, 1.24, 1.62, 0.396, 0.754, 1.16, 0.189ns, 15.4ns, 86.2ns, 0.392, 0.39, 31.5ns, 1.63, 1.09, 2.84us, 970ns, 100ns, 11.5us, 589us, 1.31ms, 33.2us, 1.58, 0.602, 1.24, 0.897, 40.1kB, 1.05, 0.941, 1.01]
    - [4kB, 1.19, 1.67, 0.353, 0.687, 1.17, 0.14ns, 8.85ns, 71.9ns, 0.157, 0.227, 17.4ns, 1.6, 1.18, 2.88us, 927ns, 100ns, 9.67us, 3.67ms, 6.25ms, 43.1us, 1.72, 0.84, 1.38, 1.35, 59.4kB, 1.09, 0.718, 0.902]
    - [4kB, 1.3, 1.64, 0.387, 0.715, 1.62, 0.144ns, 20.3ns, 128ns, 0.754, 0.516, 39.2ns, 1.54, 1.1, 2.23us, 374ns, 100ns, 8.13us, 32.8us, 16.9ms, 81.9us, 1.77, 1.01, 1.38, 0.65, 52.1kB, 1.22, 0.696, 0.797]
    - [4kB, 1.19, 1.69, 0.472, 0.736, 1.86, 0.138ns, 4.97ns, 94.2ns, 0.637, 0.553, 42.1ns, 1.69, 1.1, 2.42us, 1.43us, 120ns, 9.85us, 1.25ms, 697us, 13.1us, 1.71, 5.09, 1.2, 1.48, 73.9kB, 0.997, 0.461, 0.888]
    - [4kB, 1.14, 1.67, 0.356, 0.65, 0.993, 0.119ns, 6.85ns, 19.1ns, 0.358, 0.685, 18.9ns, 1.57, 1.13, 2.09us, 472ns, 100ns, 9.08us, 301us, 3.29ms, 58.7us, 1.79, 0.527, 1.21, 1.64, 52.4kB, 0.978, 0.668, 0.954]
    - [127kB, 1.03, 1.82, 0.572, 0.743, 2.67, 0.149ns, 12.3ns, 51.9ns, 0.239, 0.331, 19.6ns, 1.61, 1.35, 3.27us, 1.14us, 101ns, 13.7us, 145us, 4.46ms, 10.2us, 1.68, 2.53, 1.09, 1.84, 50.3kB, 0.943, 0.707, 1.01]
    - [4kB, 1.11, 1.73, 0.419, 0.724, 1.3, 0.153ns, 7.66ns, 62.1ns, 0.08, 0.239, 20.7ns, 1.49, 1.1, 2.29us, 1.96us, 100ns, 12.5us, 47us, 1.81ms, 16us, 1.47, 5.68, 1.19, 0.525, 58.8kB, 1.08, 0.831, 1.04]
    - [10.7kB, 1.16, 1.83, 0.395, 0.712, 1.36, 0.144ns, 12.1ns, 56.1ns, 0.273, 0.398, 48.7ns, 1.64, 1.24, 2.39us, 4.67us, 102ns, 9.24us, 750us, 889us, 210us, 1.7, 0.406, 1.21, 0.965, 53.1kB, 1.07, 0.527, 0.874]
    - [676kB, 1.18, 1.71, 0.403, 0.728, 1.19, 0.131ns, 10.2ns, 176ns, 0.576, 0.37, 18.1ns, 1.54, 1.4, 3.12us, 2.34us, 100ns, 8.65us, 1.67ms, 2.12ms, 69us, 1.56, 0.755, 1.25, 0.771, 81.8kB, 1.1, 0.698, 0.939]
    - [6.29kB, 1.23, 1.55, 0.425, 0.723, 1.21, 0.119ns, 6.94ns, 94.8ns, 0.414, 0.156, 19.6ns, 1.55, 1.06, 2.45us, 482ns, 100ns, 12.5us, 187us, 2.83ms, 29.2us, 1.72, 1.48, 1.07, 1.04, 54kB, 1.09, 0.836, 0.874]
    - [1.61MB, 1.16, 1.77, 0.458, 0.74, 2.1, 0.167ns, 6.29ns, 245ns, 0.365, 0.182, 27.5ns, 1.52, 1.22, 2.85us, 318ns, 100ns, 12.8us, 949us, 5.24ms, 37.6us, 1.73, 5.98, 1.09, 0.364, 45.4kB, 1.14, 0.753, 0.843]
    - [4kB, 1.08, 1.75, 0.486, 0.714, 2.6, 0.131ns, 9.76ns, 92.8ns, 0.117, 0.166, 20.2ns, 1.73, 1.06, 2.85us, 1.44us, 111ns, 11.8us, 22.5us, 9.42ms, 333us, 1.65, 0.679, 1.29, 2.1, 74kB, 0.867, 0.668, 1.03]
    - [4kB, 1.2, 1.74, 0.42, 0.706, 1.36, 0.118ns, 13.6ns, 140ns, 0.531, 0.381, 21.4ns, 1.45, 1.24, 2.57us, 5.18us, 100ns, 7.32us, 6.86ms, 2.45ms, 22.2us, 1.56, 1.71, 1.24, 0.711, 80.7kB, 1.11, 0.656, 0.928]
