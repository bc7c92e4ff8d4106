# Written by make validate.
calibration:
  machine: opteron-6128-4s
  on: pg2011
  evidence: "f018101d169f93a8"
  rows: 12
  misfit: 2.9%
  gain_misfit: 0.0%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [select-only]
    protocol: [simple, extended, prepared]
    clients: [1, 80]
    idle: [0]
    client_location: [local]
  fitted: [wake_latency, plan_factor, working_set, user_factor, kernel_factor, idle_slowdown, scan_window, load_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1, 0.3, 0.7, 5.33ns, 0.3, 1.55, 1us, 1.28us, 500us, 40us, 1.3, 1, 1.3, 1, 49.2kB, 5.56, 3.69, 1.59, 9ns, 1.74ns, 55ns, 2.36]
    - [1.45, 0.564, 0.723, 3.54ns, 0.117, 1.72, 729ns, 2.25us, 2.13ms, 170us, 1.36, 0.596, 1.46, 1.24, 33.9kB, 5.49, 3.6, 1.58, 13.6ns, 4.1ns, 12.1ns, 2.23]
