# Written by make validate.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 15.2%
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, write_factor, scan_factor, user_factor, kernel_factor, idle_slowdown, refetch_share]
  constants: [transfer_factor, line_occupancy, line_retention, scan_window, link_time, broadcast_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, refetch_share]
  ensemble:  # the best set first
    - [1.28, 0.541, 0.7, 10ns, 5.33ns, 30ns, 1.55, 1us, 3us, 500us, 40us, 1, 2.01, 0.622, 48kB, 1.65, 1.58, 1.62, 0.0755]
    - [0.883, 0.704, 0.721, 5.98ns, 3.71ns, 18.7ns, 1.72, 6.8us, 5.94us, 446us, 52us, 0.893, 2.98, 1.27, 84.6kB, 1.55, 1.81, 1.16, 0.0329]
