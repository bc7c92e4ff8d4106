# Written by make validate.
calibration:
  machine: xeon-8168-2s
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 18
  misfit: 3.1%
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, link_time, broadcast_time, wake_latency, scan_factor, working_set, user_factor, kernel_factor]
  constants: [transfer_factor, line_occupancy, line_retention, scan_window, link_time, broadcast_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  ensemble:  # the best set first
    - [1.93, 0.3, 0.7, 10ns, 4.17ns, 287ns, 0.3, 1.55, 1.05, 1us, 5.76us, 500us, 40us, 1, 1, 0.819, 67.8kB, 1.27, 1.25]
    - [3.31, 0.165, 0.697, 10.4ns, 6.91ns, 290ns, 0.566, 1.48, 1.41, 553ns, 1.95us, 3.27ms, 14.7us, 1.21, 2.76, 0.775, 47.9kB, 1.61, 0.852]
