# Written by make validate.
calibration:
  machine: itanium-9350-8s
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.3%
  gain_misfit: 3.5%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, line_retention, refetch_share, scan_factor, user_factor, kernel_factor, scan_window, load_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1.18, 0.3, 0.696, 5.33ns, 0.316, 1.55, 1.05, 1us, 3us, 500us, 40us, 1, 1, 1.46, 1, 48kB, 9.91, 8.86, 9ns, 1.02ns, 120ns, 1.93]
    - [0.964, 0.338, 0.537, 5.93ns, 0.253, 1.48, 1.38, 1.61us, 5.13us, 33.2us, 461us, 1.85, 0.751, 0.718, 0.647, 104kB, 6.1, 8.91, 9.46ns, 0.991ns, 488ns, 1.77]
