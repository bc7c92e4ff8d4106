# Written by make validate.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 5.0%
  gain_misfit: 2.9%
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [line_occupancy, link_time, wake_latency, write_factor, scan_factor, chase_factor, user_factor, idle_slowdown]
  constants: [transfer_factor, load_slowdown, line_occupancy, line_retention, scan_window, link_time, broadcast_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  ensemble:  # the best set first
    - [1, 1.25, 0.672, 0.7, 10ns, 1.18ns, 30ns, 1.55, 1us, 15.7us, 500us, 40us, 1, 1.55, 0.618, 0.654, 48kB, 1.45, 1.4, 1.07, 8ns, 0.05]
    - [0.912, 1.65, 0.436, 0.438, 5.68ns, 0.699ns, 25.2ns, 1.46, 3.35us, 17.9us, 94.2us, 61.5us, 0.824, 1.85, 0.843, 0.544, 8.63kB, 0.95, 1.08, 1.28, 16.7ns, 0.0291]
