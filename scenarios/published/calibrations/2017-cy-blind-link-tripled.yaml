# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg13
  evidence: "ec84d1cc30c42161"
  rows: 3
  misfit: 4.0%
  domain:
    cpus: [128]
    base: [pg13]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, wake_cost, wake_latency, flush_time, working_set, user_factor, kernel_factor, idle_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, broadcast_time]
  ensemble:  # the best set first
    - [1.61, 0.3, 0.7, 48ns, 1.55, 1.84us, 5.62us, 137us, 40us, 1, 1, 1.3, 62.7kB, 5.57, 6.88, 1.8, 5.5ns, 0.05, 75ns]
    - [1.11, 0.287, 0.625, 18.7ns, 1.43, 3.25us, 8.8us, 116us, 86.2us, 1.6, 0.696, 0.784, 80.5kB, 4.34, 6.02, 2.14, 9.6ns, 0.143, 4.27ns]
