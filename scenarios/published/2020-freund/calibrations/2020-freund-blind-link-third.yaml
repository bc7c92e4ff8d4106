# Written by make validate.
calibration:
  machine: xeon-8168-2s
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 18
  misfit: 2.5%
  gain_misfit: 0.0%
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [load_slowdown, line_occupancy, broadcast_time, scan_factor, working_set, user_factor, kernel_factor, wake_latency]
  constants: [transfer_factor, load_slowdown, line_occupancy, line_retention, scan_window, link_time, broadcast_time, refetch_share, smt_slowdown, idle_slowdown, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency]
  ensemble:  # the best set first
    - [1, 2.44, 0.278, 0.7, 10ns, 5.33ns, 282ns, 0.3, 1.55, 1.05, 500us, 40us, 1, 1, 1.23, 1, 60kB, 1.01, 0.793, 44ns, 3us, 9.67us]
    - [0.826, 3.35, 0.263, 0.523, 2.47ns, 21.9ns, 274ns, 0.317, 1.57, 1.02, 631us, 16.5us, 1.13, 0.935, 0.923, 1.91, 34.5kB, 1.53, 0.62, 43.4ns, 4.29us, 8.48us]
