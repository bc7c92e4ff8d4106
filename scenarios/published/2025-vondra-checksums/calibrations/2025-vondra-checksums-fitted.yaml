# Written by pgcontend learn.
calibration:
  machine: azure-96
  model: 3
  evidence: "b2dff0aa6ab4cb08"
  rows: 10
  misfit: 4.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 32, simulated: 725547.2, observed: 752464.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 64, simulated: 1026892, observed: 1062150, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 96, simulated: 549090.5, observed: 572205.4, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 128, simulated: 547299.1, observed: 568579.7, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 160, simulated: 552526.1, observed: 561360.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: on}}
    - {design: pg17, clients: 32, simulated: 730736.3, observed: 753484.5, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 64, simulated: 1037514, observed: 1083753, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 96, simulated: 1954909, observed: 1862008, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 128, simulated: 1931701, observed: 1826484, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
    - {design: pg17, clients: 160, simulated: 1932785, observed: 1818400, load: {workload: empty-index-probe.sql, protocol: prepared, data_checksums: off}}
  domain:
    cpus: [96]
    base: [pg17]
    workload: [empty-index-probe.sql]
    protocol: [prepared]
    clients: [32, 160]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 80ns, 0.349, 0.0342, 1.52, 1.13, 14.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 42.6kB, 2.22, 31.9ns, 2.45us, 2.25us, 1.08, 0.995]
    - [4kB, 1.74, 1.27, 0.377, 0.498, 0.599, 4.26ns, 34.9ns, 0.279, 0.0479, 1.59, 1.05, 33.1us, 244us, 1.31ms, 58.7us, 1.94, 0.698, 1.19, 0.476, 26.7kB, 1.75, 35.2ns, 1.29us, 2.48us, 1.66, 0.924]
    - [4kB, 1.57, 1.2, 0.434, 0.534, 0.257, 8.64ns, 37.9ns, 0.111, 0.0502, 1.6, 1.14, 26.6us, 1.85ms, 4.41ms, 155us, 1.73, 0.943, 1.32, 0.654, 40kB, 2.33, 43.3ns, 2.44us, 4.29us, 0.969, 0.825]
    - [7.89kB, 1.92, 1.19, 0.361, 0.542, 0.25, 12.8ns, 125ns, 0.153, 0.0391, 1.42, 1.29, 16.3us, 1.43ms, 3.26ms, 22.2us, 1.87, 5.4, 1.33, 0.49, 50.8kB, 2.29, 27.5ns, 4.07us, 2.04us, 0.995, 0.854]
    - [23.5kB, 1.9, 1.23, 0.599, 0.72, 1.44, 25.5ns, 261ns, 0.145, 0.0306, 1.5, 1.13, 16us, 166us, 3.79ms, 37.6us, 1.84, 4.35, 1.54, 0.458, 38.9kB, 1.44, 41.4ns, 789ns, 4.2us, 1.19, 1.01]
    - [101kB, 1.73, 1.24, 0.384, 0.512, 0.426, 21.5ns, 93.8ns, 0.405, 0.0394, 1.38, 1.12, 4.62us, 131us, 1.81ms, 43.1us, 1.53, 0.493, 1.25, 0.684, 45.8kB, 2.79, 32.6ns, 765ns, 2.2us, 0.871, 0.962]
    - [4kB, 2.17, 1.16, 0.397, 0.599, 0.895, 5.92ns, 219ns, 0.231, 0.0338, 1.49, 1.31, 6.23us, 487us, 1.55ms, 16us, 1.65, 1.99, 1.17, 0.599, 54.3kB, 2.72, 28.2ns, 8.44us, 2.61us, 0.459, 1.14]
    - [4kB, 1.69, 1.27, 0.462, 0.582, 0.869, 7.46ns, 45.2ns, 0.289, 0.0314, 1.48, 1.15, 13.9us, 672us, 1.1ms, 13.1us, 1.77, 2.4, 1.2, 0.638, 44.1kB, 1.29, 19.7ns, 5.36us, 2.09us, 1.54, 0.752]
    - [13.5kB, 2.12, 1.19, 0.433, 0.663, 0.459, 14.8ns, 192ns, 0.369, 0.035, 1.55, 1.21, 37.6us, 99.5us, 7.46ms, 81.9us, 1.45, 2.94, 1.32, 0.471, 44.3kB, 1.97, 20.3ns, 2.42us, 4us, 0.639, 1.04]
    - [4kB, 1.98, 1.25, 0.348, 0.529, 0.396, 10.1ns, 90.8ns, 0.179, 0.032, 1.48, 1.06, 15.4us, 794us, 6.17ms, 33.2us, 1.66, 1.15, 1.58, 0.694, 38.1kB, 2.33, 22.6ns, 6.41us, 2.13us, 0.954, 1.08]
    - [4kB, 2.29, 1.2, 0.424, 0.651, 1.6, 13.4ns, 225ns, 0.471, 0.0557, 1.59, 1.25, 14.2us, 70.3us, 703us, 19us, 1.6, 0.98, 1.06, 0.616, 46.1kB, 2.7, 43.5ns, 2.29us, 3.82us, 0.483, 1.09]
    - [4kB, 2.05, 1.23, 0.513, 0.698, 1.11, 13.1ns, 23.8ns, 0.407, 0.0515, 1.61, 1.39, 53.1us, 348us, 2.11ms, 121us, 2.04, 1.26, 1.39, 0.401, 37.3kB, 1.3, 46.1ns, 1.04us, 2.82us, 1.04, 0.947]
    - [4kB, 1.79, 1.23, 0.325, 0.462, 0.235, 18.9ns, 46.3ns, 0.086, 0.0337, 1.66, 1.11, 8.49us, 413us, 319us, 10.2us, 1.82, 0.765, 1.31, 0.613, 40.5kB, 2.53, 18.2ns, 1.51us, 2.61us, 0.932, 0.98]
    - [46.7kB, 1.46, 1.33, 0.541, 0.599, 0.55, 18.9ns, 144ns, 0.259, 0.031, 1.51, 1.13, 21.6us, 4.5ms, 16.7ms, 25.5us, 1.75, 1.9, 1.23, 0.762, 34.8kB, 1.68, 39.1ns, 931ns, 4.87us, 1.12, 1.02]
    - [4kB, 1.67, 1.25, 0.393, 0.541, 0.233, 10ns, 77.7ns, 0.225, 0.0307, 1.49, 1.13, 7.78us, 202us, 516us, 50.2us, 1.62, 1.67, 1.15, 0.694, 39.1kB, 1.32, 36.2ns, 1.52us, 2.02us, 1.48, 1.04]
    - [4.65kB, 1.92, 1.34, 0.395, 0.597, 0.517, 11.3ns, 85ns, 0.334, 0.0313, 1.55, 1.42, 22.5us, 1.15ms, 894us, 210us, 1.88, 0.901, 1.37, 0.562, 53.6kB, 1.76, 15.2ns, 1.92us, 3.42us, 0.763, 1.06]
    - [262kB, 1.93, 1.25, 0.406, 0.595, 0.351, 5.54ns, 86.1ns, 0.479, 0.0517, 1.54, 1.09, 11.3us, 2.59ms, 12ms, 98.6us, 1.69, 0.82, 1.43, 0.512, 42.7kB, 1.63, 25.4ns, 2.15us, 2.28us, 1.31, 0.88]
    - [4kB, 2.11, 1.14, 0.495, 0.672, 0.578, 8.44ns, 42.9ns, 0.45, 0.0373, 1.4, 1.11, 10.9us, 40.2us, 2.82ms, 29.2us, 1.57, 3.49, 1.23, 0.534, 45.1kB, 2.71, 29.9ns, 1.54us, 2.6us, 0.794, 1.11]
    - [1002kB, 1.83, 1.28, 0.488, 0.649, 0.811, 15.3ns, 57.6ns, 0.642, 0.0357, 1.46, 1.2, 11.7us, 952us, 5.19ms, 6.98us, 1.77, 2.71, 1.36, 0.661, 43.9kB, 1.87, 48.8ns, 1.06us, 2us, 0.873, 1.35]
    - [4kB, 1.55, 1.26, 0.453, 0.547, 0.777, 8.37ns, 140ns, 0.322, 0.0319, 1.46, 1.12, 84.7us, 292us, 9.28ms, 69us, 1.91, 1.49, 1.05, 0.834, 60.3kB, 2.28, 27ns, 3.05us, 2.04us, 1.03, 0.816]
    - [4kB, 2.05, 1.26, 0.449, 0.64, 0.736, 12.6ns, 82.7ns, 0.556, 0.0347, 1.51, 1.13, 3.49us, 574us, 2.44ms, 333us, 1.69, 0.606, 1.62, 0.583, 35.8kB, 1.72, 36ns, 967ns, 2.31us, 1.59, 0.818]
