# Written by make validate.
calibration:
  machine: xeon-8168-2s
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 18
  misfit: 3.7%
  gain_misfit: 0.0%
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [link_time, broadcast_time, refetch_share, scan_factor, working_set, user_factor, kernel_factor, wake_latency]
  constants: [transfer_factor, load_slowdown, line_occupancy, line_retention, scan_window, link_time, broadcast_time, refetch_share, smt_slowdown, idle_slowdown, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency]
  ensemble:  # the best set first
    - [1, 1.25, 0.3, 0.7, 10ns, 42.2ns, 293ns, 0.355, 1.55, 1.05, 500us, 40us, 1, 1, 0.851, 1, 64.9kB, 1.05, 1.42, 44ns, 3us, 6.42us]
    - [1.1, 1.8, 0.132, 0.647, 5.09ns, 47.6ns, 293ns, 0.226, 1.5, 1.03, 408us, 27.1us, 1.04, 1.38, 1.07, 0.795, 53kB, 0.649, 1.22, 42.5ns, 1.76us, 8.57us]
