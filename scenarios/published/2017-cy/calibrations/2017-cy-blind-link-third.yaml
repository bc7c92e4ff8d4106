# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg13
  evidence: "ec84d1cc30c42161"
  rows: 3
  misfit: 1.4%
  gain_misfit: 0.0%
  domain:
    cpus: [128]
    base: [pg13]
    workload: [simple-update]
    protocol: [prepared]
    clients: [1, 128]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [smt_slowdown, wake_latency, flush_time, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1, 0.3, 0.7, 5.33ns, 1.57, 1us, 4.46us, 194us, 40us, 1, 1, 1.67, 1, 58.9kB, 5.43, 6.48, 1.83, 9ns, 5.5ns, 0.05, 75ns, 1.8]
    - [0.925, 0.178, 0.408, 1.25ns, 1.59, 9.64us, 23.7us, 346us, 16.1us, 0.854, 0.648, 3.08, 0.977, 48.5kB, 4.6, 3.64, 1.79, 8.77ns, 4.16ns, 0.0615, 268ns, 1.85]
