# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 4
  evidence: "7b36cd7d6d4e95d2"
  rows: 8
  misfit: 5.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 765.2915, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 29660.05, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 44148.78, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 765.3162, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000032, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 64, simulated: 30016.44, observed: 32171.3, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 64, simulated: 1.012016, observed: 1.03106, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 128, simulated: 43079.55, observed: 41059.66, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 0.9757811, observed: 1.024905, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 32, simulated: 1.026971, observed: 1.014396, spread: 1.99%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 256, simulated: 1.557302, observed: 1.358676, spread: 2.55%, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update, select-only]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.35, 1.58, 1.06, 0.539, 0.642, 0.0573ns, 118ns, 0.383, 1.57, 2.34us, 912ns, 5.01us, 11us, 713us, 2.74ms, 40us, 1.71, 1.45, 1.24, 1, 59.6kB, 2.85, 5.89, 1.44, 10.7ns, 5.01ns, 1.05]
    - [4kB, 1.26, 1.62, 1.08, 0.269, 1.36, 0.0209ns, 116ns, 0.387, 1.65, 2.68us, 224ns, 11.5us, 6.68us, 668us, 3.92ms, 210us, 1.58, 0.929, 1.1, 0.364, 45.1kB, 2.75, 5.16, 1.71, 14.8ns, 6.21ns, 1.05]
    - [4kB, 1.2, 1.53, 1.11, 0.386, 0.705, 0.0406ns, 116ns, 0.166, 1.62, 2.5us, 2.68us, 5.92us, 14.2us, 743us, 8.89ms, 37.6us, 1.65, 1.54, 1.5, 0.771, 84.4kB, 3.95, 5.59, 1.33, 10.9ns, 2.37ns, 1.24]
    - [47.4kB, 1.36, 1.53, 0.94, 0.618, 0.233, 0.0737ns, 119ns, 0.24, 1.59, 2.14us, 614ns, 7.07us, 19.9us, 706us, 1.46ms, 98.6us, 1.93, 1.23, 1.22, 1.84, 73.5kB, 3.01, 6.34, 1.23, 11.1ns, 3.17ns, 1.14]
    - [78.8kB, 1.28, 1.6, 0.882, 0.237, 0.901, 0.166ns, 127ns, 0.513, 1.64, 1.67us, 2.79us, 1.26us, 4.24us, 663us, 2.87ms, 10.2us, 1.52, 0.875, 1.42, 1.64, 160kB, 2.82, 4.62, 1.9, 11.4ns, 2.72ns, 1.2]
    - [4kB, 1.51, 1.48, 0.931, 0.423, 1.38, 0.0214ns, 126ns, 0.357, 1.5, 2.22us, 2.96us, 2.58us, 11.7us, 671us, 1000us, 22.2us, 1.77, 0.932, 1.28, 2.1, 125kB, 2.81, 8.46, 1.2, 8.12ns, 5.11ns, 1.11]
    - [5.85kB, 1.32, 1.65, 1.23, 0.606, 0.925, 0.035ns, 115ns, 0.187, 1.51, 2.33us, 468ns, 5.36us, 14.9us, 662us, 810us, 50.2us, 1.77, 0.737, 1.16, 1.13, 20.4kB, 2.12, 8.21, 1.32, 11.8ns, 4.15ns, 0.854]
    - [4kB, 1.58, 1.51, 0.836, 0.695, 0.268, 0.0673ns, 116ns, 0.442, 1.58, 2.35us, 4.57us, 15.1us, 4.41us, 767us, 5.27ms, 6.98us, 1.82, 1.29, 1.18, 0.897, 72.6kB, 2.83, 5.17, 1.3, 8.95ns, 4.36ns, 0.986]
    - [4kB, 1.42, 1.55, 0.776, 0.445, 0.395, 0.0355ns, 113ns, 0.379, 1.48, 2.25us, 382ns, 5.9us, 6.17us, 769us, 2.3ms, 25.5us, 1.7, 3.59, 1.44, 1.04, 77.2kB, 3, 5.89, 1.33, 10.6ns, 5.38ns, 0.879]
    - [4kB, 1.61, 1.52, 0.941, 0.512, 1.53, 0.0614ns, 129ns, 0.547, 1.75, 2.52us, 5.18us, 10us, 5.32us, 650us, 1.21ms, 16us, 1.67, 0.658, 1.44, 1.48, 114kB, 2.4, 8.07, 1.24, 9.73ns, 9.41ns, 0.97]
    - [17.5kB, 1.43, 1.56, 1.15, 0.599, 1.16, 0.0768ns, 107ns, 0.458, 1.7, 2.71us, 5.41us, 22.5us, 9.28us, 669us, 7.34ms, 333us, 1.69, 2.11, 1.12, 0.525, 48.5kB, 3.09, 4.51, 1.39, 11.4ns, 6.54ns, 1.03]
    - [4kB, 1.34, 1.55, 0.792, 0.247, 0.47, 0.153ns, 126ns, 0.0953, 1.55, 2.89us, 455ns, 5.98us, 6.13us, 567us, 603us, 69us, 1.59, 2.31, 1.25, 1.23, 82.7kB, 2.19, 6.47, 1.82, 7.69ns, 3.38ns, 1.06]
    - [46.5kB, 1.21, 1.69, 1.27, 0.626, 0.639, 0.174ns, 124ns, 0.248, 1.53, 2.25us, 1.11us, 4.64us, 18.9us, 800us, 1.71ms, 43.1us, 1.73, 0.408, 1.37, 0.453, 47kB, 3.48, 4.35, 1.55, 8.52ns, 4.32ns, 1.09]
    - [4kB, 1.25, 1.61, 1.13, 0.635, 0.33, 0.0606ns, 116ns, 0.324, 1.39, 2.29us, 435ns, 1.49us, 11.7us, 655us, 3.33ms, 19us, 1.74, 1.83, 1.21, 0.589, 30.7kB, 4.04, 6.16, 1.29, 12.8ns, 3.94ns, 0.99]
    - [935kB, 1.43, 1.58, 1, 0.697, 0.243, 0.0226ns, 108ns, 0.627, 1.67, 2.53us, 270ns, 4.68us, 23.8us, 782us, 6.14ms, 33.2us, 1.61, 1.21, 1.21, 1.35, 26.4kB, 3.02, 4.77, 1.5, 15.8ns, 6.47ns, 1.11]
    - [12.7kB, 1.46, 1.45, 1.02, 0.618, 0.375, 0.0288ns, 108ns, 0.481, 1.59, 2.18us, 298ns, 4.61us, 4.38us, 690us, 1.95ms, 13.1us, 1.88, 0.832, 1.26, 0.833, 83.9kB, 2.51, 4.78, 1.83, 13.3ns, 6.84ns, 1.06]
    - [845kB, 1.37, 1.64, 1.09, 0.62, 0.944, 0.101ns, 110ns, 0.742, 1.55, 2.14us, 2.24us, 3.65us, 16.2us, 742us, 376us, 58.7us, 1.8, 1.38, 1.31, 0.965, 61.3kB, 4.36, 3.98, 1.3, 9.02ns, 11.3ns, 1.23]
    - [6.46kB, 1.2, 1.63, 1.26, 0.449, 1.42, 0.0348ns, 119ns, 0.4, 1.44, 2.15us, 591ns, 13.3us, 8.6us, 727us, 4.59ms, 155us, 1.74, 0.41, 1.5, 3.2, 53.5kB, 2.97, 6.29, 1.27, 9.74ns, 1.79ns, 0.972]
    - [4kB, 1.45, 1.62, 1.09, 0.603, 0.533, 0.0787ns, 121ns, 0.59, 1.64, 2.34us, 699ns, 1.82us, 17.2us, 652us, 15.7ms, 29.2us, 1.54, 3.19, 1.2, 0.711, 32.4kB, 2.36, 5.63, 1.71, 16.4ns, 7.05ns, 1.09]
