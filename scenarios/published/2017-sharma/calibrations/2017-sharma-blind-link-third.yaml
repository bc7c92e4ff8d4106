# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 14.2%
  gain_misfit: 13.6%
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [line_occupancy, wake_latency, working_set, user_factor, kernel_factor, idle_slowdown, broadcast_time, load_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [1, 0.485, 0.7, 5.33ns, 1.55, 1us, 3.85us, 500us, 40us, 1, 1, 1.3, 1, 101kB, 2.46, 4.92, 1.26, 9ns, 5.5ns, 0.05, 769ns, 1.63]
    - [0.864, 0.581, 0.639, 12.4ns, 1.64, 278ns, 1.84us, 1.68ms, 5.4us, 2.06, 1.08, 3.05, 0.798, 84.9kB, 5.01, 2.28, 1.38, 6.61ns, 5.65ns, 0.0496, 785ns, 1.82]
