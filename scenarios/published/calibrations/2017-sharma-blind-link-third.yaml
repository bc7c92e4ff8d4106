# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 15.5%
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [line_occupancy, line_retention, smt_slowdown, wake_latency, user_factor, kernel_factor, idle_slowdown, broadcast_time]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, refetch_share, broadcast_time]
  ensemble:  # the best set first
    - [1.2, 0.355, 0.48, 5.33ns, 1.5, 1us, 4.18us, 500us, 40us, 1, 1, 1.3, 48kB, 5.03, 2.56, 1.32, 5.5ns, 0.05, 819ns]
    - [0.813, 0.282, 0.41, 15.4ns, 1.49, 321ns, 3us, 6.23ms, 116us, 0.602, 0.584, 2.17, 54.4kB, 3.54, 5.15, 1.22, 7.8ns, 0.0248, 989ns]
