# Written by make validate.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 9.9%
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, scan_window, link_time, broadcast_time, write_factor, scan_factor, user_factor, kernel_factor]
  constants: [transfer_factor, line_occupancy, line_retention, scan_window, link_time, broadcast_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, refetch_share]
  ensemble:  # the best set first
    - [1.25, 0.3, 0.7, 9.61ns, 126ns, 20.5ns, 1.55, 1us, 3us, 500us, 40us, 1, 0.629, 0.918, 48kB, 1.22, 2.36, 1.3, 0.05]
    - [1.85, 0.329, 0.721, 29.8ns, 46.6ns, 27.5ns, 1.72, 6.8us, 5.94us, 446us, 52us, 0.893, 1.09, 1.67, 84.6kB, 0.909, 2.47, 1.19, 0.0248]
