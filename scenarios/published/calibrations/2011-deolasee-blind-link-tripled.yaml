# Written by make validate.
calibration:
  machine: itanium-9350-8s
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.3%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, link_time, idle_slowdown, working_set, user_factor, kernel_factor, scan_window]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, scan_window, broadcast_time]
  ensemble:  # the best set first
    - [1.91, 0.315, 0.7, 56.1ns, 0.3, 1.55, 1.05, 1us, 3us, 500us, 40us, 1, 1, 1.3, 43.7kB, 8.99, 9.33, 1.01ns, 120ns]
    - [1.66, 0.232, 0.727, 66.1ns, 0.659, 1.44, 1.05, 5.05us, 1.59us, 243us, 76us, 0.928, 1.75, 1.02, 48.4kB, 11.6, 5.33, 0.98ns, 762ns]
