# Written by make validate.
calibration:
  machine: itanium-9350-8s
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.0%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, wake_cost, wake_latency, plan_factor, scan_factor, user_factor, kernel_factor, scan_window]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor, scan_window, broadcast_time]
  ensemble:  # the best set first
    - [1.77, 0.3, 0.7, 5.33ns, 0.3, 1.55, 1.05, 971ns, 2.89us, 500us, 40us, 1.27, 1, 1.32, 48kB, 8.68, 8.81, 1ns, 120ns]
    - [1.8, 0.225, 0.727, 7.91ns, 0.659, 1.44, 1.05, 4.34us, 1.71us, 243us, 76us, 1.17, 1.75, 0.908, 49.4kB, 10.6, 5.08, 0.979ns, 762ns]
