# Written by make validate.
calibration:
  machine: xeon-e7-8830-8s
  on: pg96
  evidence: "b656077e2f0bdb0c"
  rows: 10
  misfit: 13.3%
  gain_misfit: 12.7%
  domain:
    cpus: [128]
    base: [pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [4, 256]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, link_time, wake_latency, kernel_factor, idle_slowdown, refetch_share, broadcast_time, load_slowdown]
  constants: [transfer_factor, line_occupancy, line_retention, link_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, broadcast_time, load_slowdown]
  ensemble:  # the best set first
    - [0.878, 0.3, 0.7, 118ns, 1.55, 1us, 3.12us, 500us, 40us, 1, 1, 1.3, 1, 48kB, 3.5, 3.05, 1.54, 9ns, 5.5ns, 0.148, 106ns, 1.28]
    - [0.939, 0.435, 0.756, 135ns, 1.79, 1.11us, 11.8us, 2.16ms, 156us, 0.895, 0.651, 1.34, 0.963, 40.1kB, 4.13, 3.31, 1.09, 6.21ns, 8.24ns, 0.072, 73.6ns, 1.26]
