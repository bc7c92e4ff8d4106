# Written by make validate.
calibration:
  machine: opteron-6128-4s
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 3.4%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, wake_latency, plan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, broadcast_time]
  ensemble:  # the best set first
    - [1.48, 0.3, 0.7, 5.33ns, 0.3, 1.55, 1us, 1.66us, 500us, 40us, 1.25, 1, 1.3, 54.7kB, 5.86, 3.75, 1.53, 1.94ns, 55ns]
    - [1.08, 0.61, 0.7, 8.43ns, 0.294, 1.68, 940ns, 511ns, 44us, 46.7us, 1.6, 0.562, 1.95, 8.36kB, 4.91, 4.34, 1.56, 2.2ns, 127ns]
