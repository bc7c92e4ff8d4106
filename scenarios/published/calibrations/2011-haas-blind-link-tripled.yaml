# Written by make validate.
calibration:
  machine: opteron-6128-4s
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 4.5%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, link_time, wake_latency, plan_factor, user_factor, kernel_factor, idle_slowdown, broadcast_time]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, broadcast_time]
  ensemble:  # the best set first
    - [1.28, 0.3, 0.7, 78.9ns, 0.3, 1.55, 1us, 1.8us, 500us, 40us, 0.992, 1, 1.3, 48kB, 7.95, 1.8, 1.59, 2ns, 88.4ns]
    - [1.06, 0.61, 0.7, 52.8ns, 0.294, 1.68, 940ns, 1.65us, 44us, 46.7us, 1.1, 0.562, 1.95, 8.92kB, 7.24, 2.77, 1.52, 2.29ns, 77.9ns]
