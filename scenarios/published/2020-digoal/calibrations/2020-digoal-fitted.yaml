# Written by pgcontend learn.
calibration:
  machine: xeon-8269cy-guest
  model: 4
  evidence: "2794ef644e417ced"
  rows: 12
  misfit: 8.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 52, simulated: 1299272, observed: 1234936, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 104, simulated: 1907494, observed: 1611162, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 208, simulated: 1770119, observed: 1803801, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 512, simulated: 1583722, observed: 1713561, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 2048, simulated: 1425492, observed: 1279550, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 5000, simulated: 1150103, observed: 1164421, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 52, simulated: 1384714, observed: 1582846, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 52, simulated: 1.065761, observed: 1.281723, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 104, simulated: 1902876, observed: 2062788, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 104, simulated: 0.9975789, observed: 1.280311, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 208, simulated: 1974041, observed: 2045995, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 208, simulated: 1.115203, observed: 1.134269, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 512, simulated: 1878977, observed: 1839027, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 512, simulated: 1.186431, observed: 1.073219, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 2048, simulated: 1783687, observed: 1686426, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 2048, simulated: 1.251279, observed: 1.317984, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 5000, simulated: 1660330, observed: 1595496, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 5000, simulated: 1.443635, observed: 1.370205, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
  domain:
    cpus: [104]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [52, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 48ns, 0.327, 0.139, 1.46, 1.09, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.3, 19ns, 1.93us, 652ns, 1.85, 0.911]
    - [4kB, 1.06, 1.75, 0.438, 0.349, 0.597, 0.0387ns, 4.26ns, 44.9ns, 0.423, 0.25, 1.35, 1.15, 2.49us, 8.96us, 595us, 12.2ms, 13.1us, 1.61, 0.456, 0.996, 0.771, 45.4kB, 1.2, 32.6ns, 5.81us, 1.21us, 2.06, 0.955]
    - [4kB, 1.03, 1.64, 0.494, 0.401, 0.559, 0.053ns, 4.01ns, 41.7ns, 0.376, 0.256, 1.48, 1.13, 2.85us, 22.9us, 2.37ms, 2.45ms, 25.5us, 1.7, 5.73, 1.17, 1.64, 46.6kB, 1.18, 31.5ns, 1.77us, 366ns, 2.05, 0.987]
    - [18.7kB, 1.13, 1.63, 0.44, 0.4, 0.294, 0.059ns, 11ns, 44.2ns, 0.359, 0.118, 1.51, 1.21, 3.01us, 21.8us, 113us, 6.25ms, 333us, 1.67, 0.846, 1.35, 1.23, 45kB, 1.33, 13.8ns, 3.52us, 447ns, 1.59, 0.977]
    - [63.7kB, 1.14, 1.72, 0.558, 0.53, 2.24, 0.0814ns, 23.2ns, 48.5ns, 0.345, 0.145, 1.48, 1.12, 2.24us, 20.9us, 298us, 5.25ms, 210us, 1.82, 0.406, 1.12, 0.65, 42.7kB, 1.12, 18.3ns, 1.13us, 317ns, 1.99, 0.89]
    - [278kB, 1.08, 1.7, 0.456, 0.382, 0.547, 0.0609ns, 8.79ns, 52.1ns, 0.3, 0.114, 1.44, 1.02, 2.61us, 16.7us, 374us, 510us, 6.98us, 1.57, 4.31, 1.32, 3.2, 42.7kB, 1.12, 20.3ns, 4.13us, 910ns, 2.23, 0.841]
    - [4kB, 1.26, 1.59, 0.428, 0.422, 0.764, 0.0499ns, 16.6ns, 46ns, 0.275, 0.13, 1.51, 1.02, 2.55us, 16.1us, 64.7us, 1.31ms, 69us, 1.61, 2.02, 1.47, 2.49, 38.3kB, 1.39, 16.8ns, 1.15us, 1.14us, 1.83, 0.882]
    - [4kB, 1.11, 1.81, 0.524, 0.473, 1.39, 0.05ns, 5.93ns, 49.5ns, 0.265, 0.0894, 1.47, 1.1, 2.49us, 10.8us, 47.1us, 3.29ms, 81.9us, 1.63, 0.677, 1.27, 0.364, 32.7kB, 1.68, 17.2ns, 4.12us, 310ns, 1.26, 0.977]
    - [33.9kB, 1.2, 1.64, 0.438, 0.458, 0.514, 0.0776ns, 11.8ns, 48.4ns, 0.361, 0.177, 1.5, 1.2, 2.35us, 29.2us, 955us, 315us, 121us, 1.74, 0.754, 1.21, 1.13, 37.1kB, 1.18, 20.8ns, 900ns, 292ns, 1.78, 1.03]
    - [4kB, 1.15, 1.65, 0.408, 0.379, 0.333, 0.0562ns, 8.07ns, 48.6ns, 0.157, 0.141, 1.34, 1.12, 2.79us, 26.6us, 234us, 1.55ms, 33.2us, 1.85, 3.64, 1.23, 1.48, 42kB, 1.66, 25.6ns, 2.49us, 631ns, 1.78, 0.881]
    - [4kB, 1.26, 1.62, 0.425, 0.417, 0.834, 0.0594ns, 16.8ns, 42.5ns, 0.579, 0.191, 1.53, 1.04, 2.31us, 8.98us, 87.2us, 888us, 29.2us, 1.54, 5.98, 1.36, 2.1, 37.8kB, 1.5, 21.5ns, 3.47us, 2.15us, 1.8, 0.811]
    - [4kB, 1.16, 1.67, 0.501, 0.461, 1, 0.0604ns, 3.62ns, 52.5ns, 0.469, 0.141, 1.59, 1.26, 2.54us, 18.7us, 1.68ms, 16.9ms, 37.6us, 1.76, 0.53, 1.08, 0.711, 45.4kB, 1.23, 20.3ns, 1.62us, 693ns, 1.74, 0.865]
    - [4kB, 1.1, 1.66, 0.402, 0.331, 0.227, 0.0524ns, 5.93ns, 40.1ns, 0.293, 0.276, 1.4, 1.06, 2.34us, 4.89us, 32.8us, 4.46ms, 16us, 1.72, 1.74, 1.34, 1.35, 39.1kB, 1.31, 27.8ns, 653ns, 692ns, 1.85, 0.959]
    - [128kB, 1.01, 1.82, 0.59, 0.504, 1.76, 0.0712ns, 12.5ns, 53.1ns, 0.208, 0.126, 1.45, 1.11, 3.03us, 60.7us, 145us, 2.84ms, 58.7us, 1.59, 2.51, 0.999, 0.897, 40.3kB, 1.33, 19.4ns, 325ns, 430ns, 1.96, 0.968]
    - [4kB, 1.07, 1.73, 0.474, 0.445, 0.423, 0.0644ns, 7.5ns, 51.3ns, 0.0954, 0.111, 1.43, 1.04, 2.35us, 6.51us, 475us, 1.09ms, 50.2us, 1.56, 0.916, 1.11, 0.453, 49.5kB, 1.32, 13.3ns, 2.28us, 894ns, 1.57, 0.951]
    - [10.8kB, 1.14, 1.85, 0.465, 0.483, 0.757, 0.0701ns, 9.98ns, 52.2ns, 0.249, 0.111, 1.64, 1.22, 2.7us, 11.6us, 3.7ms, 7.58ms, 22.2us, 1.73, 0.602, 1.49, 0.965, 29.2kB, 1.08, 15.5ns, 689ns, 1.34us, 1.69, 0.866]
    - [676kB, 1.13, 1.7, 0.442, 0.425, 0.393, 0.0554ns, 6.89ns, 45.1ns, 0.444, 0.141, 1.39, 1.04, 3.13us, 37.5us, 1.23ms, 2.11ms, 19us, 1.77, 1.06, 1.26, 0.525, 40.6kB, 1.68, 15.7ns, 7.98us, 871ns, 2.04, 0.883]
    - [6.24kB, 1.17, 1.52, 0.464, 0.403, 0.358, 0.0468ns, 5.05ns, 52.4ns, 0.369, 0.0845, 1.37, 1.09, 2.26us, 15.7us, 187us, 696us, 155us, 1.65, 1.47, 1.2, 1.84, 46.1kB, 1.31, 17.9ns, 2.89us, 1.06us, 2.01, 0.887]
    - [1.61MB, 1.12, 1.75, 0.495, 0.477, 1.14, 0.0729ns, 5.12ns, 57.7ns, 0.223, 0.0986, 1.49, 1.03, 2.96us, 30.7us, 22.5us, 3.82ms, 98.6us, 1.68, 3.03, 1.19, 1.04, 48.5kB, 1.12, 12.9ns, 474ns, 5.14us, 1.97, 0.891]
    - [4kB, 1.06, 1.77, 0.519, 0.448, 1.63, 0.0555ns, 9.6ns, 50.5ns, 0.133, 0.13, 1.43, 1.44, 2.58us, 34.3us, 745us, 9.42ms, 43.1us, 1.46, 5.03, 1.59, 0.833, 34.2kB, 1.16, 27.8ns, 1.21us, 204ns, 2.15, 0.959]
    - [4kB, 1.17, 1.75, 0.445, 0.419, 0.612, 0.0574ns, 6.87ns, 43.3ns, 0.46, 0.132, 1.46, 1, 2.69us, 15us, 6.84ms, 1.81ms, 10.2us, 1.88, 1.25, 1.14, 0.589, 44.4kB, 1.58, 15.8ns, 9.65us, 1.29us, 1.83, 0.82]
