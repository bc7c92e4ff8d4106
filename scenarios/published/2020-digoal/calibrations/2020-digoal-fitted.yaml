# Written by pgcontend learn.
calibration:
  machine: xeon-8269cy-guest
  model: 4
  evidence: "2794ef644e417ced"
  rows: 12
  misfit: 7.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 52, simulated: 1263924, observed: 1234936, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 104, simulated: 1773750, observed: 1611162, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 208, simulated: 1803212, observed: 1803801, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 512, simulated: 1694183, observed: 1713561, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 2048, simulated: 1474303, observed: 1279550, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13, clients: 5000, simulated: 1165875, observed: 1164421, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 52, simulated: 1338049, observed: 1582846, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 52, simulated: 1.058647, observed: 1.281723, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 104, simulated: 1886943, observed: 2062788, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 104, simulated: 1.063816, observed: 1.280311, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 208, simulated: 1960792, observed: 2045995, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 208, simulated: 1.087389, observed: 1.134269, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 512, simulated: 1876120, observed: 1839027, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 512, simulated: 1.10739, observed: 1.073219, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 2048, simulated: 1785157, observed: 1686426, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 2048, simulated: 1.210848, observed: 1.317984, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, clients: 5000, simulated: 1644109, observed: 1595496, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
    - {design: pg13+pgxact-split+snapshot-reuse, over: pg13, clients: 5000, simulated: 1.410194, observed: 1.370205, load: {workload: select-only, protocol: prepared, scale: 1000, huge_pages: on}}
  domain:
    cpus: [104]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [52, 5000]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, pause_time, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 54.6ns, 0.329, 1.57, 1.13, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.27, 24.4ns, 2.09us, 393ns, 1.7, 0.965]
    - [4kB, 0.995, 1.62, 0.694, 0.461, 1.1, 0.0413ns, 6.02ns, 60.7ns, 0.361, 1.67, 1.02, 2.51us, 18.4us, 230us, 3.84ms, 210us, 1.55, 0.647, 1.07, 0.364, 44.2kB, 1.46, 20.5ns, 8.32us, 1.49us, 1.33, 0.933]
    - [4kB, 0.958, 1.53, 0.75, 0.508, 0.713, 0.0594ns, 3.97ns, 44.8ns, 0.361, 1.63, 1.12, 2.51us, 37us, 780us, 8.82ms, 37.6us, 1.57, 1.5, 1.4, 0.771, 51.8kB, 1.28, 25.1ns, 11us, 274ns, 1.34, 1.11]
    - [17.5kB, 1.04, 1.54, 0.66, 0.499, 0.494, 0.0678ns, 7.48ns, 48.2ns, 0.379, 1.48, 1.24, 2.55us, 30.7us, 581us, 1.44ms, 98.6us, 1.91, 1.29, 1.14, 1.84, 54.5kB, 1.49, 34.1ns, 674ns, 527ns, 1.38, 1.02]
    - [45.4kB, 1.03, 1.59, 0.832, 0.62, 2.67, 0.101ns, 8.84ns, 42.2ns, 0.366, 1.57, 1.15, 2.43us, 16.4us, 675us, 2.56ms, 81.9us, 1.9, 4.56, 0.985, 0.65, 41.5kB, 1.88, 15.9ns, 1.38us, 204ns, 1.24, 0.961]
    - [152kB, 0.997, 1.59, 0.698, 0.479, 1.07, 0.0704ns, 8.48ns, 49.8ns, 0.364, 1.43, 1.13, 2.05us, 10.4us, 326us, 2.95ms, 10.2us, 1.53, 0.948, 1.47, 1.64, 55.4kB, 1.15, 16.6ns, 3.15us, 942ns, 1.76, 1.08]
    - [4kB, 1.11, 1.49, 0.668, 0.519, 1.65, 0.0542ns, 13.2ns, 58.7ns, 0.206, 1.55, 1.22, 2.17us, 18.5us, 275us, 1.01ms, 22.2us, 1.8, 0.586, 1.32, 2.1, 53.6kB, 1.11, 33.7ns, 474ns, 201ns, 1.85, 0.973]
    - [4kB, 1.01, 1.66, 0.774, 0.583, 1.62, 0.0568ns, 4.27ns, 49.3ns, 0.221, 1.58, 1.12, 2.3us, 25.4us, 192us, 806us, 50.2us, 1.74, 0.718, 1.13, 1.13, 34.4kB, 1.37, 31.4ns, 2.46us, 554ns, 1.69, 0.871]
    - [28.5kB, 1.1, 1.51, 0.694, 0.602, 0.908, 0.0893ns, 6.73ns, 54.9ns, 0.381, 1.57, 1.22, 2.67us, 10.9us, 1.33ms, 5.15ms, 6.98us, 1.87, 1.83, 1.19, 0.897, 45.6kB, 1.16, 29.4ns, 1.6us, 271ns, 1.79, 0.95]
    - [4kB, 1.06, 1.56, 0.638, 0.482, 0.833, 0.063ns, 8.47ns, 56.5ns, 0.159, 1.53, 1.05, 2.38us, 25.2us, 1.1ms, 2.24ms, 25.5us, 1.65, 5.44, 1.36, 1.04, 46kB, 1.23, 33.1ns, 3.19us, 1.01us, 1.81, 0.877]
    - [4kB, 1.15, 1.53, 0.692, 0.569, 2.48, 0.0676ns, 11.5ns, 48.6ns, 0.539, 1.65, 1.26, 2.36us, 8.29us, 122us, 1.23ms, 16us, 1.8, 0.452, 1.64, 1.48, 46.7kB, 0.904, 26.7ns, 1.1us, 677ns, 2.12, 0.846]
    - [5.07kB, 1.07, 1.56, 0.762, 0.603, 1.87, 0.072ns, 2.62ns, 60.9ns, 0.441, 1.66, 1.36, 2.74us, 16.7us, 373us, 7.2ms, 333us, 1.7, 3.11, 1.11, 0.525, 42.8kB, 1.5, 21.2ns, 4.06us, 244ns, 1.4, 0.94]
    - [4kB, 1.02, 1.56, 0.632, 0.415, 0.461, 0.0564ns, 6.86ns, 39.3ns, 0.247, 1.75, 1.09, 2.17us, 21.8us, 51.5us, 601us, 69us, 1.57, 1.08, 1.21, 1.23, 47.4kB, 1.32, 27.9ns, 4.66us, 273ns, 1.23, 0.958]
    - [79.6kB, 0.932, 1.69, 0.853, 0.61, 1.54, 0.0893ns, 5.79ns, 51.4ns, 0.294, 1.6, 1.09, 2.33us, 68.3us, 3.81ms, 1.68ms, 43.1us, 1.65, 0.782, 1.25, 0.453, 44kB, 1.4, 15.8ns, 5.47us, 200ns, 1.49, 0.995]
    - [4kB, 0.984, 1.61, 0.715, 0.557, 0.628, 0.0759ns, 5.38ns, 53.8ns, 0.129, 1.53, 1.12, 2.1us, 16.1us, 88.4us, 3.35ms, 19us, 1.7, 0.513, 1.2, 0.589, 39.5kB, 1.69, 25.9ns, 590ns, 223ns, 1.32, 0.953]
    - [11.6kB, 1.04, 1.71, 0.691, 0.602, 0.934, 0.0842ns, 5.98ns, 51.9ns, 0.291, 1.63, 1.46, 2.52us, 28.3us, 156us, 11.3ms, 121us, 1.63, 2.1, 1.13, 2.49, 43.5kB, 1.09, 25.7ns, 1.99us, 200ns, 1.78, 0.877]
    - [334kB, 1.05, 1.6, 0.696, 0.577, 0.685, 0.0635ns, 5.07ns, 58.5ns, 0.463, 1.58, 1.06, 2.19us, 41.8us, 2.29ms, 6.06ms, 33.2us, 1.62, 3.78, 1.29, 1.35, 42.9kB, 1.13, 27.2ns, 1.27us, 1.53us, 1.66, 1.02]
    - [7.8kB, 1.08, 1.45, 0.719, 0.522, 0.861, 0.0508ns, 3.69ns, 58.9ns, 0.353, 1.45, 1.09, 2.33us, 6.81us, 508us, 1.96ms, 13.1us, 1.9, 0.891, 1.31, 0.833, 50.8kB, 1.33, 22.2ns, 2.21us, 1.37us, 1.8, 0.974]
    - [1000kB, 1.04, 1.64, 0.757, 0.611, 2.04, 0.0919ns, 3.8ns, 50ns, 0.306, 1.49, 1.14, 2.18us, 24.7us, 926us, 375us, 58.7us, 1.77, 2.57, 1.43, 0.965, 47.3kB, 1.23, 17.7ns, 362ns, 200ns, 1.94, 1.01]
    - [4kB, 0.972, 1.62, 0.771, 0.554, 2.35, 0.0648ns, 9.22ns, 57ns, 0.144, 1.5, 1.09, 2.83us, 18.7us, 1.67ms, 4.43ms, 155us, 1.65, 0.406, 1.38, 3.2, 39.7kB, 1.25, 22.5ns, 6.51us, 315ns, 1.83, 1.01]
    - [4kB, 1.08, 1.62, 0.721, 0.581, 1.01, 0.0649ns, 5.1ns, 52.7ns, 0.45, 1.6, 1.12, 1.81us, 22.2us, 443us, 15.9ms, 29.2us, 1.62, 5.95, 1.29, 0.711, 42.2kB, 1.19, 26ns, 1.15us, 1.76us, 1.57, 0.972]
