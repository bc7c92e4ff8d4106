# Written by make validate.
calibration:
  machine: opteron-6128-4s
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 4.6%
  gain_misfit: 2.2%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [link_time, wake_latency, plan_factor, working_set, user_factor, kernel_factor, idle_slowdown, broadcast_time]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1, 0.3, 0.7, 142ns, 0.3, 1.55, 1us, 2.31us, 500us, 40us, 1.46, 1, 1.3, 1, 32.1kB, 4.83, 3.48, 1.71, 9ns, 2ns, 54.2ns, 1.8]
    - [0.934, 0.15, 0.453, 15.7ns, 0.519, 1.52, 1.88us, 4.77us, 2.97ms, 225us, 1.42, 0.512, 2.18, 0.41, 31.1kB, 4.82, 4.72, 1.57, 15ns, 1.58ns, 61.9ns, 1.49]
