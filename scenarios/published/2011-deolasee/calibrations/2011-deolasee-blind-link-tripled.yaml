# Written by make validate.
calibration:
  machine: itanium-9350-8s
  on: pg2011
  evidence: "288f488d74a4ce07"
  rows: 6
  misfit: 5.3%
  gain_misfit: 3.4%
  domain:
    cpus: [32]
    base: [pg2011]
    workload: [simple-update]
    protocol: [simple]
    clients: [1, 80]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [transfer_factor, refetch_share, wake_latency, plan_factor, scan_factor, user_factor, kernel_factor, load_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, scan_window, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1.28, 0.3, 0.7, 48ns, 0.251, 1.55, 1.05, 1us, 3.34us, 500us, 40us, 1.1, 1, 1.45, 1, 48kB, 8.77, 9.7, 9ns, 1ns, 120ns, 1.78]
    - [1.01, 0.415, 0.814, 23.8ns, 0.233, 1.59, 1.04, 2.34us, 13.8us, 227us, 55.9us, 2.13, 1.32, 1.78, 1.53, 170kB, 10.1, 4.93, 8.53ns, 0.976ns, 294ns, 1.94]
