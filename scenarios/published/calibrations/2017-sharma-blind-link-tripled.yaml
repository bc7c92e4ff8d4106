# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 15.0%
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [link_time, smt_slowdown, wake_latency, working_set, user_factor, kernel_factor, idle_slowdown, broadcast_time]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, broadcast_time]
  ensemble:  # the best set first
    - [1.2, 0.3, 0.7, 382ns, 1.48, 1us, 3us, 500us, 40us, 1, 1, 1.3, 37.8kB, 3.69, 3.23, 1.53, 5.5ns, 0.05, 51.8ns]
    - [1.17, 0.184, 0.806, 168ns, 1.64, 912ns, 1.37us, 586us, 266us, 1.17, 0.903, 1.54, 139kB, 5.33, 2.22, 1.47, 5.73ns, 0.0642, 649ns]
