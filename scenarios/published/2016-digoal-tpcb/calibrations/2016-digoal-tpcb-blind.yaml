# Written by pgcontend learn.
calibration:
  machine: xeon-e5-2680v3-guest
  model: 4
  on: pg94
  evidence: "c8a4790a51916f56"
  rows: 20
  misfit: 30.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg94, clients: 1, simulated: 2248.582, observed: 2432, spread: 1.00%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 16, simulated: 4408.327, observed: 4464, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 256, simulated: 970.1073, observed: 998, spread: 6.50%, load: {workload: tpcb-like, protocol: prepared, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2211.374, observed: 2385, spread: 1.00%, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 8, simulated: 15097.75, observed: 13437, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 128, simulated: 18420.88, observed: 18479, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 10, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2190.018, observed: 2384, spread: 4.00%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 4, simulated: 8407.949, observed: 8881, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 64, simulated: 30894.18, observed: 32989, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 512, simulated: 12818.42, observed: 12618, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 100, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2156.859, observed: 2195, spread: 2.50%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 16, simulated: 22340.7, observed: 18755, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 256, simulated: 20531.86, observed: 20793, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 500, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 2128.027, observed: 2149, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 8, simulated: 15275.93, observed: 14091, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 128, simulated: 26379.49, observed: 28023, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 1, simulated: 1965.873, observed: 994, spread: 0.50%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 4, simulated: 7543.488, observed: 4260, spread: 2.00%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 64, simulated: 27886.07, observed: 11069, spread: 1.50%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
    - {design: pg94, clients: 512, simulated: 14523.92, observed: 9822, spread: 7.00%, load: {workload: tpcb-like, protocol: prepared, scale: 5000, synchronous_commit: off, tables.pgbench_accounts.unlogged: on, tables.pgbench_tellers.unlogged: on, tables.pgbench_branches.unlogged: on, tables.pgbench_history.unlogged: on, shared_buffers: 16GB}}
  domain:
    cpus: [32]
    base: [pg94]
    workload: [tpcb-like]
    protocol: [prepared]
    clients: [1, 512]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
    indexes: [1]
    partitions: [0]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, idle_slowdown, pause_time, wake_cost, wake_latency, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, idle_slowdown, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.pg94, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4.93kB, 0.996, 1.59, 0.453, 0.203, 1.86, 0.133ns, 9.03ns, 39.5ns, 0.355, 1.6, 2.7us, 7.05us, 5.28ms, 30.1ms, 40us, 1.68, 2.34, 1.39, 1, 84.9kB, 2.09, 1.28, 21.4ns, 10.3us, 2.44us, 5.42, 1.13, 1.13, 1.13]
    - [17.6kB, 1.06, 1.52, 0.323, 0.179, 0.993, 0.34ns, 19.5ns, 15ns, 0.409, 1.59, 2.46us, 5.77us, 1.47ms, 8.8ms, 29.2us, 1.58, 4.55, 1.54, 0.525, 101kB, 2.38, 1.25, 24.2ns, 11.7us, 1.88us, 4.27, 1.13, 1.13, 1.13]
    - [369kB, 0.948, 1.57, 0.668, 0.298, 1.61, 0.109ns, 4.8ns, 48.3ns, 0.266, 1.71, 2.73us, 8.14us, 17.9ms, 97.8ms, 13.1us, 1.8, 5.15, 1.32, 2.1, 138kB, 2.16, 1.29, 14.2ns, 5.61us, 3.89us, 3.92, 1.13, 1.13, 1.13]
    - [4kB, 0.869, 1.61, 0.495, 0.207, 3.09, 0.338ns, 6.07ns, 29.6ns, 0.13, 1.51, 3.06us, 12.5us, 4.22ms, 42.3ms, 58.7us, 1.69, 1.4, 1.25, 1.23, 39kB, 2.65, 1.09, 24.6ns, 12.5us, 2.44us, 6.05, 1.13, 1.13, 1.13]
    - [4kB, 1.14, 1.65, 0.395, 0.174, 2.38, 0.0333ns, 12.6ns, 98.7ns, 0.524, 1.65, 2.64us, 3.73us, 7.7ms, 21.3ms, 155us, 1.66, 0.455, 1.53, 0.833, 88kB, 1.6, 1.53, 17.1ns, 7.6us, 3.31us, 5.89, 1.13, 1.13, 1.13]
