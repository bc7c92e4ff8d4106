# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg13
  evidence: "ec84d1cc30c42161"
  rows: 3
  misfit: 2.2%
  domain:
    cpus: [128]
    base: [pg13]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, flush_time, user_factor, kernel_factor, idle_slowdown, broadcast_time]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, broadcast_time]
  ensemble:  # the best set first
    - [1.63, 0.339, 0.719, 5.33ns, 1.55, 1us, 3us, 126us, 40us, 1, 1, 1.3, 48kB, 5.59, 6.04, 2.05, 5.5ns, 0.05, 246ns]
    - [1.81, 0.37, 0.748, 6.28ns, 1.77, 801ns, 1.84us, 169us, 48.4us, 0.732, 2.39, 2.36, 132kB, 4.03, 6.49, 1.84, 3.51ns, 0.0425, 260ns]
