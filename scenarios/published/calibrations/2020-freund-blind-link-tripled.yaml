# Written by make validate.
calibration:
  machine: xeon-8168-2s
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 18
  misfit: 5.3%
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, link_time, broadcast_time, refetch_share, scan_factor, working_set, user_factor, kernel_factor]
  constants: [transfer_factor, line_occupancy, line_retention, scan_window, link_time, broadcast_time, refetch_share, smt_slowdown, idle_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, working_set, user_factor, kernel_factor]
  ensemble:  # the best set first
    - [2.09, 0.3, 0.7, 10ns, 64ns, 273ns, 0.328, 1.55, 1.05, 1us, 3us, 500us, 40us, 1, 1, 0.616, 43.2kB, 1.06, 1.93]
    - [1.45, 0.774, 0.428, 15.5ns, 7.58ns, 290ns, 0.217, 1.54, 1.17, 342ns, 4.12us, 431us, 19.7us, 1.03, 1.1, 0.612, 103kB, 1.06, 1.22]
