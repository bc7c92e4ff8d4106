# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  on: pg17
  evidence: "fc781b11c8367d7f"
  rows: 20
  misfit: 18.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 36493.1, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 32, simulated: 1021515, observed: 1209959, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 160, simulated: 2614782, observed: 2895412, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 65397.55, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 16, simulated: 890315.8, observed: 1048526, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 96, simulated: 3195236, observed: 3353859, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 28546.37, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 8, simulated: 214307.2, observed: 235505, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 64, simulated: 1480759, observed: 1615114, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 224, simulated: 2920114, observed: 2590506, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 34732.42, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 32, simulated: 990788.7, observed: 995813, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 160, simulated: 2691622, observed: 2541581, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 28700.17, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 16, simulated: 430583.1, observed: 451490, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 96, simulated: 1827279, observed: 1799540, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 35005.43, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 8, simulated: 263285.5, observed: 220281, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 64, simulated: 1750281, observed: 1413216, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 224, simulated: 3496971, observed: 1765529, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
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
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4.69kB, 1.18, 1.58, 0.427, 0.706, 0.873, 0.107ns, 8.21ns, 67.1ns, 0.329, 28.4ns, 1.64, 1.31, 2.62us, 2.52us, 493ns, 5.75us, 466us, 2.67ms, 40us, 1.6, 1.15, 1.34, 1, 87kB, 1.04, 0.612, 1]
    - [4kB, 1.09, 1.64, 0.429, 0.663, 0.682, 0.0728ns, 5.53ns, 69.5ns, 0.409, 44ns, 1.49, 1.41, 2.44us, 1.77us, 166ns, 16.4us, 120us, 1.19ms, 10.2us, 1.35, 0.751, 1.46, 0.711, 141kB, 1.27, 0.366, 1]
    - [4kB, 1.03, 1.51, 0.507, 0.713, 0.913, 0.101ns, 4.28ns, 26.4ns, 0.419, 41.9ns, 1.67, 1.47, 2.88us, 5.83us, 1.46us, 5.55us, 268us, 3.27ms, 210us, 1.6, 3.4, 1.48, 1.35, 178kB, 1.01, 0.423, 1]
    - [28.7kB, 1.2, 1.54, 0.353, 0.689, 0.368, 0.116ns, 10.3ns, 33.6ns, 0.429, 18.9ns, 1.67, 1.33, 2.92us, 3.45us, 385ns, 9.84us, 3.75ms, 2.84ms, 25.5us, 1.66, 1.87, 1.37, 2.1, 68.4kB, 0.982, 0.73, 1]
    - [90.8kB, 1.16, 1.59, 0.578, 0.752, 2.24, 0.115ns, 20.3ns, 20.2ns, 0.233, 26.8ns, 1.66, 1.23, 2.46us, 4.26us, 547ns, 8.36us, 2.28ms, 8.7ms, 6.98us, 1.48, 0.604, 1.46, 0.525, 85.4kB, 1.06, 0.615, 1]
    - [359kB, 1.12, 1.59, 0.395, 0.671, 0.666, 0.115ns, 7.77ns, 122ns, 0.445, 16.3ns, 1.64, 1.1, 2.35us, 2.49us, 777ns, 3.06us, 50.8us, 2.18ms, 121us, 1.68, 5.99, 1.35, 0.364, 88.8kB, 1.03, 0.562, 1]
    - [4kB, 1.36, 1.5, 0.343, 0.701, 0.784, 0.115ns, 15.2ns, 59ns, 0.122, 24ns, 1.72, 1.12, 2.55us, 1.69us, 416ns, 3.69us, 780us, 977us, 58.7us, 1.7, 5.73, 1.3, 2.49, 46.4kB, 0.983, 0.823, 1]
    - [4kB, 1.14, 1.65, 0.496, 0.705, 1.2, 0.081ns, 6.69ns, 30.1ns, 0.169, 26.1ns, 1.61, 1.26, 2.76us, 1.36us, 159ns, 6.78us, 911us, 1.4ms, 19us, 1.5, 0.402, 1.16, 3.2, 82.8kB, 1.17, 0.592, 1]
    - [49.7kB, 1.29, 1.52, 0.393, 0.739, 0.752, 0.132ns, 13.5ns, 87.2ns, 0.353, 34.8ns, 1.71, 1.55, 2.35us, 4.75us, 1.03us, 2.4us, 1.33ms, 3.76ms, 22.2us, 1.69, 1.54, 1.23, 1.13, 80.1kB, 0.904, 0.635, 1]
    - [4kB, 1.23, 1.57, 0.326, 0.676, 0.464, 0.118ns, 7.8ns, 63.2ns, 0.164, 21.4ns, 1.52, 1.31, 2.57us, 3.27us, 224ns, 4.28us, 371us, 11.2ms, 98.6us, 1.64, 2.76, 1.3, 1.84, 95.6kB, 0.998, 0.832, 1]
    - [4kB, 1.42, 1.54, 0.36, 0.707, 1.01, 0.12ns, 18.1ns, 142ns, 0.519, 45.8ns, 1.74, 1.22, 2.34us, 919ns, 407ns, 3.3us, 322us, 583us, 333us, 1.66, 5.05, 1.33, 1.64, 51.8kB, 1.07, 0.581, 1]
    - [5.97kB, 1.22, 1.56, 0.491, 0.732, 1.42, 0.104ns, 3.95ns, 97.7ns, 0.478, 52.8ns, 1.77, 1.58, 2.69us, 2.68us, 1.17us, 18.7us, 433us, 5.92ms, 13.1us, 1.49, 0.68, 1.5, 0.897, 106kB, 1.08, 0.288, 1]
    - [174kB, 1.01, 1.68, 0.631, 0.732, 2.04, 0.0972ns, 11ns, 41.5ns, 0.244, 29.1ns, 1.56, 1.26, 3.11us, 9.41us, 187ns, 5.48us, 661us, 1.63ms, 69us, 1.46, 0.916, 1.38, 0.65, 138kB, 0.973, 0.941, 1]
    - [4kB, 1.09, 1.61, 0.439, 0.711, 0.64, 0.107ns, 6.9ns, 51.4ns, 0.117, 23.3ns, 1.61, 1.14, 2.32us, 1.01us, 516ns, 4.61us, 581us, 782us, 29.2us, 1.4, 0.424, 1.57, 0.771, 71kB, 1.22, 0.45, 1]
    - [16.4kB, 1.19, 1.7, 0.41, 0.709, 0.758, 0.104ns, 10.7ns, 44.9ns, 0.275, 37.5ns, 1.79, 1.33, 2.74us, 685ns, 1.69us, 10.4us, 229us, 4.32ms, 16us, 1.84, 1.04, 1.07, 0.965, 84.3kB, 0.939, 0.377, 1]
    - [793kB, 1.22, 1.59, 0.399, 0.717, 0.657, 0.103ns, 8.79ns, 206ns, 0.481, 32.9ns, 1.55, 1.31, 3us, 4.67us, 753ns, 4.89us, 188us, 7.08ms, 33.2us, 1.79, 0.475, 1.26, 1.23, 81.3kB, 0.977, 0.637, 1]
    - [9.92kB, 1.27, 1.47, 0.409, 0.712, 0.505, 0.0965ns, 5.98ns, 101ns, 0.35, 18ns, 1.59, 1.28, 2.27us, 2.26us, 238ns, 4.09us, 1.68ms, 1.9ms, 43.1us, 1.59, 4.27, 1.4, 0.453, 82.3kB, 1.06, 0.69, 1]
    - [1.66MB, 1.19, 1.64, 0.458, 0.726, 1.57, 0.118ns, 5.32ns, 288ns, 0.282, 20.7ns, 1.65, 1.14, 2.7us, 4.05us, 149ns, 5.94us, 1.08ms, 5.04ms, 81.9us, 1.51, 1.25, 1.66, 0.589, 43.8kB, 0.998, 1.2, 1]
    - [4kB, 1.07, 1.61, 0.515, 0.709, 2.09, 0.101ns, 8.36ns, 87.2ns, 0.0983, 19.8ns, 1.61, 1.6, 2.42us, 5.48us, 375ns, 9.11us, 504us, 362us, 155us, 1.9, 0.841, 1.27, 1.48, 132kB, 0.814, 0.798, 1]
    - [4kB, 1.26, 1.64, 0.416, 0.702, 0.593, 0.0902ns, 11.9ns, 153ns, 0.455, 30.2ns, 1.6, 1.07, 2.77us, 1.16us, 2.56us, 6.09us, 87.1us, 15.8ms, 37.6us, 1.67, 0.54, 1.35, 1.04, 66.5kB, 1.07, 0.21, 1]
