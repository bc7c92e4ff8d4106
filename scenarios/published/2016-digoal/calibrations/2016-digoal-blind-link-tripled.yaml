# Written by make validate.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  on: pg95
  evidence: "51f7b890f7010fa9"
  rows: 9
  misfit: 7.8%
  gain_misfit: 6.7%
  domain:
    cpus: [64]
    base: [pg95]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [link_time, wake_latency, write_factor, scan_factor, chase_factor, working_set, kernel_factor, idle_slowdown]
  constants: [transfer_factor, load_slowdown, line_occupancy, line_retention, scan_window, link_time, broadcast_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  ensemble:  # the best set first
    - [1, 1.25, 0.3, 0.7, 10ns, 122ns, 30ns, 1.55, 1us, 2.42us, 500us, 40us, 1, 0.642, 0.699, 0.531, 33.1kB, 1.7, 3.63, 1.15, 8ns, 0.05]
    - [0.882, 1.52, 0.297, 0.783, 8.79ns, 128ns, 31.1ns, 1.45, 3.49us, 2.48us, 40.3us, 175us, 0.704, 0.69, 0.658, 0.383, 45.8kB, 1.53, 3.03, 1.15, 5.17ns, 0.108]
