# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "65029f901a53f285"
  rows: 12
  misfit: 9.5%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 36952.19, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 65692.87, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 29119.81, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 35052.39, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 29287.48, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 35339.79, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 36525.37, observed: 39751, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9884496, observed: 1.068776, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 64333.48, observed: 65639, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9793069, observed: 0.9683411, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 28857.13, observed: 30661, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9909792, observed: 1.025932, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 34667, observed: 32334, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9890054, observed: 1.00491, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 28995.02, observed: 29453, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.990014, observed: 1.001088, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 34947.85, observed: 28705, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9889095, observed: 1.003566, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
    indexes: [1]
    partitions: [0, 1000]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4kB, 1.19, 1.73, 0.374, 0.7, 1.51, 0.149ns, 10.8ns, 82.6ns, 0.345, 0.47, 26.4ns, 1.55, 1.14, 2.67us, 3.67us, 389ns, 16.6us, 333us, 2.64ms, 40us, 1.45, 1.33, 1.32, 1, 66.8kB, 1.07, 0.75, 1]
    - [4kB, 1.14, 1.78, 0.36, 0.646, 1.64, 0.0929ns, 6.79ns, 89.6ns, 0.459, 0.666, 17.1ns, 1.64, 1.11, 2.46us, 4.65us, 2.62us, 6.83us, 72.7us, 511us, 6.98us, 1.43, 3.29, 1.23, 2.49, 90.6kB, 1.1, 0.367, 1]
    - [4kB, 1.07, 1.66, 0.434, 0.714, 1.71, 0.151ns, 5.28ns, 40.7ns, 0.417, 0.599, 27.3ns, 1.59, 1.34, 2.87us, 9.27us, 246ns, 12.1us, 496us, 12.3ms, 25.5us, 1.58, 4.9, 1.42, 3.2, 78kB, 0.912, 1.13, 1]
    - [21.9kB, 1.2, 1.68, 0.329, 0.69, 0.956, 0.161ns, 12.8ns, 48.7ns, 0.394, 0.312, 35.5ns, 1.6, 1.34, 2.78us, 2.46us, 640ns, 69us, 375us, 1.54ms, 121us, 1.55, 2.26, 1.54, 0.589, 90kB, 0.894, 0.731, 1]
    - [82.6kB, 1.18, 1.73, 0.488, 0.753, 2.61, 0.193ns, 24.5ns, 31.6ns, 0.261, 0.465, 30.3ns, 1.56, 1.1, 2.75us, 3.33us, 1.28us, 41.6us, 3.07ms, 313us, 19us, 1.34, 4.06, 1.14, 0.833, 68.8kB, 1.05, 0.649, 1]
    - [393kB, 1.13, 1.74, 0.364, 0.665, 1.57, 0.156ns, 9.62ns, 138ns, 0.432, 0.16, 27.7ns, 1.4, 1.08, 2.6us, 4.87us, 209ns, 3.97us, 226us, 7.65ms, 98.6us, 1.69, 1.2, 1.1, 1.13, 78.6kB, 0.911, 1.38, 1]
    - [4kB, 1.33, 1.61, 0.316, 0.696, 1.35, 0.148ns, 18.6ns, 72.9ns, 0.156, 0.406, 39.3ns, 1.42, 1.15, 2.58us, 1.37us, 214ns, 21.7us, 51.8us, 3.83ms, 155us, 1.69, 0.89, 1.65, 0.453, 52.7kB, 0.974, 1.12, 1]
    - [4kB, 1.15, 1.81, 0.428, 0.694, 1.99, 0.11ns, 8.97ns, 43.9ns, 0.178, 0.458, 24.9ns, 1.54, 1.19, 2.43us, 1.11us, 303ns, 26.5us, 97.3us, 1.09ms, 50.2us, 1.19, 0.422, 1.71, 1.23, 84.7kB, 1.36, 0.426, 1]
    - [41.4kB, 1.3, 1.65, 0.338, 0.74, 1.1, 0.208ns, 17.5ns, 97.5ns, 0.358, 0.546, 34.4ns, 1.66, 1.07, 2.92us, 5.85us, 134ns, 35.5us, 635us, 1.31ms, 33.2us, 1.38, 0.549, 1.32, 0.897, 49.7kB, 1.12, 1.28, 1]
    - [4kB, 1.23, 1.7, 0.299, 0.671, 1.09, 0.157ns, 9.94ns, 82.4ns, 0.13, 0.355, 18.6ns, 1.58, 1.22, 2.93us, 3.33us, 416ns, 14.6us, 4.91ms, 6.29ms, 43.1us, 1.51, 0.795, 1.5, 1.35, 67.7kB, 1.04, 0.775, 1]
    - [4kB, 1.4, 1.66, 0.319, 0.695, 1.45, 0.158ns, 22.7ns, 142ns, 0.697, 0.721, 41.8ns, 1.52, 1.06, 2.32us, 1.29us, 263ns, 12.5us, 26.8us, 17ms, 81.9us, 1.6, 0.985, 1.49, 0.65, 59.9kB, 1.09, 0.911, 1]
    - [4kB, 1.25, 1.71, 0.404, 0.722, 1.81, 0.152ns, 5.36ns, 106ns, 0.59, 0.772, 44.1ns, 1.68, 1.13, 2.57us, 6.72us, 2.46us, 21.3us, 1.5ms, 695us, 13.1us, 1.46, 5.55, 1.27, 1.48, 60.5kB, 1.06, 0.33, 1]
    - [4kB, 1.16, 1.7, 0.309, 0.636, 0.936, 0.133ns, 7.69ns, 21.9ns, 0.3, 0.904, 20.1ns, 1.5, 1.12, 2.16us, 841ns, 736ns, 7.53us, 296us, 3.31ms, 58.7us, 1.58, 0.475, 1.3, 1.64, 49.5kB, 1.04, 0.657, 1]
    - [174kB, 1.03, 1.84, 0.541, 0.732, 2.87, 0.158ns, 13.6ns, 58.8ns, 0.2, 0.476, 20.6ns, 1.56, 1.59, 3.29us, 2.59us, 259ns, 17.9us, 128us, 4.48ms, 10.2us, 1.38, 2.76, 1.17, 1.84, 49.9kB, 1.1, 0.793, 1]
    - [4kB, 1.11, 1.76, 0.385, 0.714, 1.35, 0.167ns, 8.71ns, 70.8ns, 0.0679, 0.371, 22.9ns, 1.45, 1.09, 2.32us, 4.8us, 274ns, 18.1us, 37.3us, 1.81ms, 16us, 1.23, 5.89, 1.27, 0.525, 71.5kB, 1.25, 0.762, 1]
    - [11.8kB, 1.21, 1.85, 0.343, 0.699, 1.29, 0.156ns, 13.7ns, 62.8ns, 0.228, 0.568, 49.3ns, 1.62, 1.3, 2.43us, 9.91us, 338ns, 10.8us, 842us, 888us, 210us, 1.5, 0.401, 1.29, 0.965, 47.4kB, 1.09, 0.393, 1]
    - [930kB, 1.22, 1.74, 0.349, 0.714, 1.13, 0.143ns, 11.6ns, 194ns, 0.528, 0.53, 19.3ns, 1.48, 1.46, 3.14us, 7.07us, 233ns, 9.38us, 2.1ms, 2.12ms, 69us, 1.26, 0.702, 1.34, 0.771, 95.9kB, 1.22, 0.656, 1]
    - [6.55kB, 1.28, 1.58, 0.362, 0.707, 1.12, 0.131ns, 7.88ns, 106ns, 0.377, 0.3, 20.9ns, 1.51, 1.03, 2.6us, 2.95us, 309ns, 47us, 170us, 2.83ms, 29.2us, 1.55, 1.51, 1.14, 1.04, 70.5kB, 0.995, 1.16, 1]
    - [1.8MB, 1.19, 1.79, 0.402, 0.724, 2.06, 0.18ns, 6.8ns, 266ns, 0.32, 0.315, 30.1ns, 1.47, 1.26, 2.89us, 621ns, 285ns, 35us, 1.1ms, 5.25ms, 37.6us, 1.44, 6, 1.17, 0.364, 42.5kB, 1.18, 0.656, 1]
    - [4kB, 1.1, 1.77, 0.441, 0.703, 2.78, 0.146ns, 10.6ns, 106ns, 0.0999, 0.281, 21.6ns, 1.74, 1.12, 3us, 6.08us, 1.73us, 16.2us, 20.8us, 9.48ms, 333us, 1.42, 0.626, 1.41, 2.1, 67.9kB, 1.01, 0.606, 1]
    - [4kB, 1.26, 1.77, 0.36, 0.691, 1.22, 0.125ns, 15.7ns, 152ns, 0.487, 0.569, 24.4ns, 1.35, 1.19, 2.6us, 11.4us, 150ns, 5.74us, 8.42ms, 2.47ms, 22.2us, 1.32, 1.76, 1.34, 0.711, 97.9kB, 1.19, 0.635, 1]
