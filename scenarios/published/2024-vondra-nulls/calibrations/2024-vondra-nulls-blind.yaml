# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  on: pg17
  evidence: "fc781b11c8367d7f"
  rows: 20
  misfit: 18.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37606.72, observed: 37193, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 32, simulated: 1044205, observed: 1209959, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 160, simulated: 2672886, observed: 2895412, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 66561.69, observed: 67785, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 16, simulated: 897706.6, observed: 1048526, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 96, simulated: 3427532, observed: 3353859, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 0}}
    - {design: pg17, clients: 1, simulated: 29431.27, observed: 29886, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 8, simulated: 220148.2, observed: 235505, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 64, simulated: 1397581, observed: 1615114, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 224, simulated: 2902573, observed: 2590506, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 35747.57, observed: 32176, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 32, simulated: 1012619, observed: 995813, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 160, simulated: 2697963, observed: 2541581, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 10}}
    - {design: pg17, clients: 1, simulated: 29618.82, observed: 29421, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 16, simulated: 443305.3, observed: 451490, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 96, simulated: 1729965, observed: 1799540, load: {workload: select-only, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 1, simulated: 36102.02, observed: 28603, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 8, simulated: 269838, observed: 220281, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 64, simulated: 1721588, observed: 1413216, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
    - {design: pg17, clients: 224, simulated: 3489557, observed: 1765529, load: {workload: select-only, protocol: prepared, scale: 100, huge_pages: off, tables.pgbench_accounts.partitions: 1000}}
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
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, refetch_share, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4kB, 1.19, 1.74, 0.379, 0.702, 1.54, 0.148ns, 10.8ns, 82ns, 0.345, 0.475, 26.3ns, 1.65, 1.16, 2.7us, 2.05us, 240ns, 16.4us, 333us, 2.64ms, 40us, 1.53, 1.35, 1.32, 1, 65.7kB, 1.03, 0.74, 1]
    - [4kB, 1.14, 1.78, 0.363, 0.648, 1.63, 0.0923ns, 6.9ns, 88ns, 0.459, 0.682, 17.1ns, 1.77, 1.1, 2.5us, 2.83us, 4.31us, 6.45us, 72.9us, 511us, 6.98us, 1.5, 3.33, 1.23, 2.49, 82.1kB, 1.04, 0.436, 1]
    - [4kB, 1.07, 1.67, 0.443, 0.716, 1.77, 0.149ns, 5.26ns, 40.6ns, 0.416, 0.598, 27.1ns, 1.65, 1.42, 2.9us, 6.13us, 222ns, 11.2us, 496us, 12.3ms, 25.5us, 1.64, 4.91, 1.41, 3.2, 77kB, 0.932, 1.14, 1]
    - [21.1kB, 1.2, 1.68, 0.335, 0.694, 0.959, 0.16ns, 13ns, 47.7ns, 0.394, 0.322, 35.4ns, 1.75, 1.28, 2.84us, 1.58us, 1.35us, 67.9us, 376us, 1.54ms, 121us, 1.67, 2.29, 1.53, 0.589, 88.8kB, 0.829, 0.757, 1]
    - [81.3kB, 1.18, 1.74, 0.492, 0.754, 2.65, 0.192ns, 24.5ns, 31.4ns, 0.26, 0.466, 30.2ns, 1.63, 1.11, 2.75us, 2.06us, 670ns, 42.3us, 3.08ms, 313us, 19us, 1.38, 4.08, 1.14, 0.833, 65kB, 1.11, 0.767, 1]
    - [394kB, 1.13, 1.75, 0.368, 0.666, 1.62, 0.154ns, 9.48ns, 138ns, 0.432, 0.155, 27.6ns, 1.49, 1.1, 2.6us, 3.68us, 100ns, 3.97us, 226us, 7.65ms, 98.6us, 1.79, 1.22, 1.09, 1.13, 69.5kB, 0.93, 1.29, 1]
    - [4kB, 1.33, 1.62, 0.321, 0.698, 1.38, 0.146ns, 18.4ns, 72.5ns, 0.156, 0.404, 39.2ns, 1.52, 1.19, 2.6us, 1.22us, 122ns, 24.4us, 51.8us, 3.83ms, 155us, 1.8, 0.895, 1.64, 0.453, 53.1kB, 0.945, 1.05, 1]
    - [4kB, 1.16, 1.82, 0.43, 0.694, 2.01, 0.109ns, 8.87ns, 43.6ns, 0.177, 0.463, 24.9ns, 1.58, 1.24, 2.45us, 785ns, 313ns, 28.4us, 97.4us, 1.09ms, 50.2us, 1.26, 0.423, 1.7, 1.23, 81kB, 1.3, 0.42, 1]
    - [41.5kB, 1.29, 1.66, 0.342, 0.74, 1.15, 0.207ns, 17.2ns, 97.9ns, 0.357, 0.542, 34.2ns, 1.66, 1.13, 2.87us, 2.47us, 100ns, 37.5us, 636us, 1.3ms, 33.2us, 1.43, 0.55, 1.32, 0.897, 45.6kB, 1.09, 1.02, 1]
    - [4kB, 1.23, 1.71, 0.305, 0.673, 1.14, 0.155ns, 9.76ns, 82.4ns, 0.129, 0.35, 18.6ns, 1.6, 1.38, 2.93us, 2.08us, 140ns, 15.5us, 4.91ms, 6.29ms, 43.1us, 1.54, 0.797, 1.5, 1.35, 61.7kB, 1.1, 0.829, 1]
    - [4kB, 1.39, 1.67, 0.322, 0.695, 1.5, 0.157ns, 22.4ns, 142ns, 0.697, 0.72, 41.7ns, 1.57, 1.1, 2.31us, 789ns, 104ns, 13.4us, 26.8us, 17ms, 81.9us, 1.68, 0.989, 1.49, 0.65, 52.9kB, 1.08, 0.748, 1]
    - [4kB, 1.24, 1.71, 0.406, 0.723, 1.81, 0.152ns, 5.43ns, 104ns, 0.591, 0.792, 43.9ns, 1.78, 1.12, 2.62us, 2.59us, 7.2us, 19.1us, 1.51ms, 695us, 13.1us, 1.48, 5.56, 1.27, 1.48, 57.9kB, 0.971, 0.493, 1]
    - [4kB, 1.16, 1.71, 0.315, 0.638, 0.954, 0.132ns, 7.71ns, 21.7ns, 0.3, 0.907, 20.1ns, 1.59, 1.14, 2.19us, 770ns, 781ns, 7.68us, 296us, 3.31ms, 58.7us, 1.66, 0.476, 1.3, 1.64, 52kB, 1, 0.798, 1]
    - [173kB, 1.04, 1.85, 0.546, 0.734, 2.94, 0.156ns, 13.6ns, 58.5ns, 0.2, 0.476, 20.6ns, 1.6, 1.62, 3.32us, 1.72us, 271ns, 19us, 128us, 4.48ms, 10.2us, 1.43, 2.77, 1.17, 1.84, 53.5kB, 1.14, 0.801, 1]
    - [4kB, 1.11, 1.77, 0.389, 0.715, 1.41, 0.166ns, 8.51ns, 71.3ns, 0.0678, 0.364, 22.8ns, 1.5, 1.13, 2.32us, 2.92us, 109ns, 16.7us, 37.4us, 1.81ms, 16us, 1.29, 5.89, 1.26, 0.525, 70.2kB, 1.24, 0.812, 1]
    - [11.7kB, 1.2, 1.86, 0.347, 0.699, 1.34, 0.155ns, 13.7ns, 62.9ns, 0.229, 0.573, 49.1ns, 1.68, 1.38, 2.48us, 4.74us, 1.14us, 9.07us, 843us, 889us, 210us, 1.53, 0.401, 1.29, 0.965, 48.6kB, 1.09, 0.521, 1]
    - [929kB, 1.21, 1.75, 0.356, 0.714, 1.19, 0.142ns, 11.4ns, 195ns, 0.528, 0.528, 19.3ns, 1.55, 1.56, 3.19us, 3.36us, 169ns, 8.17us, 2.1ms, 2.12ms, 69us, 1.3, 0.703, 1.34, 0.771, 92kB, 1.26, 0.747, 1]
    - [6.5kB, 1.27, 1.59, 0.367, 0.708, 1.16, 0.13ns, 7.82ns, 106ns, 0.377, 0.301, 20.9ns, 1.59, 1.05, 2.57us, 1.42us, 102ns, 47.3us, 170us, 2.83ms, 29.2us, 1.63, 1.52, 1.14, 1.04, 62.5kB, 0.995, 0.999, 1]
    - [1.8MB, 1.19, 1.8, 0.407, 0.726, 2.1, 0.179ns, 6.85ns, 264ns, 0.32, 0.322, 30ns, 1.58, 1.23, 2.95us, 542ns, 472ns, 37.1us, 1.1ms, 5.25ms, 37.6us, 1.55, 6, 1.16, 0.364, 48.6kB, 1.11, 0.696, 1]
    - [4kB, 1.1, 1.78, 0.445, 0.706, 2.75, 0.145ns, 10.8ns, 104ns, 0.0996, 0.29, 21.5ns, 1.79, 1.11, 3.02us, 4.71us, 2.8us, 16.9us, 20.8us, 9.48ms, 333us, 1.45, 0.629, 1.4, 2.1, 62.9kB, 0.986, 0.671, 1]
    - [4kB, 1.25, 1.78, 0.374, 0.697, 1.26, 0.124ns, 16.1ns, 150ns, 0.487, 0.59, 24.3ns, 1.56, 1.21, 2.67us, 6.33us, 152ns, 6.08us, 8.42ms, 2.47ms, 22.2us, 1.52, 1.79, 1.33, 0.711, 120kB, 1.02, 0.691, 1]
