# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg13
  evidence: "ec84d1cc30c42161"
  rows: 3
  misfit: 7.0%
  gain_misfit: 5.7%
  domain:
    cpus: [128]
    base: [pg13]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, wake_latency, flush_time, scan_factor, user_factor, idle_slowdown, pause_time, scan_window]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1.19, 0.3, 0.7, 48ns, 1.55, 1us, 1.18us, 445us, 40us, 1, 1, 2.6, 1, 48kB, 6.48, 2.8, 2.2, 8.17ns, 3.5ns, 0.05, 75ns, 1.8]
    - [1.27, 0.178, 0.408, 11.3ns, 1.77, 9.64us, 9.3us, 548us, 16.1us, 0.854, 0.648, 2, 0.977, 112kB, 4.5, 3.11, 1.53, 8.14ns, 1.83ns, 0.0615, 268ns, 1.85]
