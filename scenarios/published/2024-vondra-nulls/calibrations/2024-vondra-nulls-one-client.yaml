# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "65029f901a53f285"
  rows: 12
  misfit: 9.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 36355.74, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 65075.39, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 28657.83, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 34653.05, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 28818.47, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 34881.19, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 35983.11, observed: 39751, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9897504, observed: 1.068776, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 63706.52, observed: 65639, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9789648, observed: 0.9683411, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 28411.15, observed: 30661, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9913921, observed: 1.025932, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 34276.72, observed: 32334, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.98914, observed: 1.00491, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 28593.39, observed: 29453, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9921895, observed: 1.001088, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, clients: 1, simulated: 34547.5, observed: 28705, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17+fast-path-slots+lock-partitions, over: pg17, clients: 1, simulated: 0.9904335, observed: 1.003566, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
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
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4.75kB, 1.27, 1.59, 0.383, 0.704, 0.784, 0.112ns, 8.64ns, 66.1ns, 0.303, 28.4ns, 1.57, 1.32, 2.64us, 4.3us, 880ns, 6.01us, 467us, 2.67ms, 40us, 1.48, 1.14, 1.34, 1, 78.3kB, 1.08, 0.522, 1]
    - [4kB, 1.2, 1.64, 0.368, 0.661, 0.667, 0.0829ns, 5.76ns, 70.2ns, 0.387, 44ns, 1.37, 1.52, 2.53us, 2.54us, 573ns, 15.2us, 120us, 1.19ms, 10.2us, 1.22, 0.747, 1.46, 0.711, 129kB, 1.4, 0.252, 1]
    - [4kB, 1.12, 1.53, 0.438, 0.708, 0.778, 0.108ns, 4.46ns, 26ns, 0.406, 41.8ns, 1.57, 1.42, 2.94us, 7.33us, 1.26us, 5.67us, 268us, 3.27ms, 210us, 1.47, 3.37, 1.48, 1.35, 163kB, 1.08, 0.241, 1]
    - [28.7kB, 1.27, 1.54, 0.324, 0.69, 0.359, 0.123ns, 10.9ns, 33.4ns, 0.417, 18.8ns, 1.65, 1.46, 2.87us, 5.61us, 466ns, 9.92us, 3.76ms, 2.84ms, 25.5us, 1.63, 1.86, 1.38, 2.1, 66.1kB, 0.995, 0.628, 1]
    - [91.8kB, 1.25, 1.59, 0.521, 0.753, 2.18, 0.123ns, 21.1ns, 20.2ns, 0.213, 26.6ns, 1.61, 1.34, 2.48us, 5.24us, 786ns, 8.22us, 2.28ms, 8.7ms, 6.98us, 1.38, 0.602, 1.46, 0.525, 74.6kB, 1.13, 0.463, 1]
    - [362kB, 1.19, 1.6, 0.368, 0.673, 0.667, 0.12ns, 8.07ns, 122ns, 0.427, 16.3ns, 1.59, 1.12, 2.38us, 3.47us, 1.23us, 3.1us, 50.9us, 2.18ms, 121us, 1.59, 5.99, 1.36, 0.364, 86.8kB, 1.06, 0.468, 1]
    - [50.4kB, 1.43, 1.53, 0.337, 0.734, 0.658, 0.143ns, 14.3ns, 86.5ns, 0.335, 34.8ns, 1.63, 1.55, 2.36us, 8.34us, 743ns, 2.4us, 1.33ms, 3.77ms, 22.2us, 1.56, 1.53, 1.23, 1.13, 68.9kB, 1, 0.431, 1]
    - [4kB, 1.32, 1.57, 0.294, 0.676, 0.477, 0.127ns, 8.18ns, 63.7ns, 0.151, 21.4ns, 1.43, 1.36, 2.67us, 8.15us, 393ns, 4.12us, 371us, 11.2ms, 98.6us, 1.52, 2.73, 1.3, 1.84, 86.6kB, 1.08, 0.573, 1]
    - [6.11kB, 1.34, 1.58, 0.42, 0.727, 1.19, 0.111ns, 4.1ns, 96.1ns, 0.464, 52.7ns, 1.71, 1.62, 2.67us, 3.2us, 933ns, 19.1us, 434us, 5.92ms, 13.1us, 1.36, 0.678, 1.51, 0.897, 88.9kB, 1.14, 0.266, 1]
    - [4kB, 1.16, 1.62, 0.395, 0.71, 0.622, 0.114ns, 7.12ns, 51.4ns, 0.104, 23.2ns, 1.54, 1.14, 2.38us, 1.05us, 787ns, 4.53us, 581us, 782us, 29.2us, 1.32, 0.423, 1.57, 0.771, 61.5kB, 1.32, 0.393, 1]
    - [17kB, 1.29, 1.72, 0.361, 0.707, 0.685, 0.111ns, 11.1ns, 44.5ns, 0.248, 37.3ns, 1.76, 1.47, 2.71us, 1.66us, 1.07us, 10.4us, 230us, 4.32ms, 16us, 1.73, 1.04, 1.07, 0.965, 72.2kB, 0.978, 0.45, 1]
    - [10.1kB, 1.39, 1.47, 0.357, 0.709, 0.485, 0.106ns, 6.16ns, 102ns, 0.317, 18ns, 1.49, 1.28, 2.32us, 3.98us, 690ns, 3.99us, 1.68ms, 1.9ms, 43.1us, 1.47, 4.24, 1.41, 0.453, 73.9kB, 1.12, 0.601, 1]
    - [4kB, 1.36, 1.64, 0.376, 0.702, 0.546, 0.0969ns, 12.4ns, 152ns, 0.432, 30.1ns, 1.55, 1.1, 2.8us, 3.77us, 1.84us, 6.31us, 87.1us, 15.8ms, 37.6us, 1.46, 0.536, 1.35, 1.04, 56kB, 1.22, 0.136, 1]
