# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 3
  on: pg13
  evidence: "614b1e92fd2184b9"
  rows: 15
  misfit: 3.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26583.36, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 739727.9, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1021091, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 953813.9, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 919327.1, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 899859.2, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 893566.7, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 888590.1, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 882670.6, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 877990.3, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 866686.3, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 876463.9, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 876761.4, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 853286.6, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 821456.4, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency]
  ensemble:  # the best set first
    - [4kB, 1.64, 1.19, 0.488, 0.576, 0.472, 9.42ns, 119ns, 0.398, 0.0323, 1.52, 1.13, 13.6us, 503us, 2.63ms, 40us, 1.93, 1.23, 1.28, 0.631, 53.4kB, 1.36, 1.03, 82.2ns, 3.1us, 5.73us]
    - [4kB, 1.51, 1.23, 0.402, 0.465, 0.41, 3.69ns, 128ns, 0.378, 0.0418, 1.61, 1.02, 30.7us, 281us, 1.31ms, 58.7us, 2.12, 0.677, 1.16, 0.51, 24.9kB, 1.11, 1.71, 62.7ns, 8.46us, 5.55us]
    - [4kB, 1.39, 1.14, 0.492, 0.526, 0.219, 7.39ns, 129ns, 0.125, 0.0353, 1.61, 1.12, 22.7us, 1.92ms, 4.42ms, 155us, 1.93, 0.903, 1.27, 0.72, 38kB, 1.25, 1.47, 98.1ns, 10.6us, 4.13us]
    - [4kB, 1.66, 1.15, 0.417, 0.529, 0.214, 10.7ns, 124ns, 0.274, 0.0348, 1.44, 1.22, 12.6us, 1.51ms, 3.27ms, 22.2us, 2.05, 5.1, 1.29, 0.537, 66.3kB, 1.33, 0.907, 93.2ns, 1.27us, 5.89us]
    - [18.4kB, 1.64, 1.18, 0.697, 0.712, 1.17, 21.9ns, 134ns, 0.186, 0.0301, 1.47, 1.18, 13.9us, 193us, 3.79ms, 37.6us, 2.04, 3.93, 1.54, 0.506, 53.9kB, 0.849, 1.46, 60ns, 2.08us, 4.78us]
    - [152kB, 1.49, 1.2, 0.433, 0.492, 0.356, 19.6ns, 118ns, 0.488, 0.0318, 1.38, 1.13, 4.53us, 154us, 1.81ms, 43.1us, 1.71, 0.49, 1.25, 0.797, 67.5kB, 1.62, 0.669, 45.9ns, 4.15us, 6.92us]
    - [4kB, 1.96, 1.12, 0.468, 0.616, 0.913, 4.87ns, 131ns, 0.356, 0.0307, 1.52, 1.31, 4.91us, 542us, 1.55ms, 16us, 1.84, 1.79, 1.19, 0.676, 80.8kB, 1.47, 0.31, 114ns, 950ns, 8.55us]
    - [4kB, 1.56, 1.25, 0.528, 0.576, 0.655, 6.2ns, 137ns, 0.279, 0.0303, 1.49, 1.14, 13.7us, 735us, 1.1ms, 13.1us, 1.95, 2.14, 1.16, 0.676, 50.8kB, 0.938, 1.25, 116ns, 3.34us, 7.42us]
    - [21.2kB, 1.9, 1.14, 0.497, 0.664, 0.462, 12.5ns, 127ns, 0.446, 0.0309, 1.57, 1.24, 40.1us, 118us, 7.49ms, 81.9us, 1.64, 2.63, 1.34, 0.537, 58kB, 1.1, 0.477, 75.1ns, 2.86us, 9.58us]
    - [4kB, 1.71, 1.18, 0.381, 0.505, 0.329, 8.3ns, 121ns, 0.376, 0.0307, 1.5, 1.04, 15.6us, 860us, 6.19ms, 33.2us, 1.85, 1.05, 1.57, 0.78, 50.8kB, 1.46, 0.943, 90.1ns, 5.01us, 6.7us]
    - [4kB, 2.11, 1.16, 0.48, 0.65, 1.52, 11.3ns, 134ns, 0.58, 0.0387, 1.62, 1.39, 12.5us, 84.2us, 702us, 19us, 1.79, 0.94, 1.11, 0.656, 61kB, 1.01, 0.29, 124ns, 1.53us, 12.4us]
    - [4kB, 1.87, 1.18, 0.593, 0.703, 1.22, 10.4ns, 118ns, 0.526, 0.0448, 1.64, 1.44, 38.9us, 395us, 2.11ms, 121us, 2.2, 1.11, 1.27, 0.411, 29.4kB, 1.24, 1.2, 98ns, 3.84us, 2.26us]
    - [6.99kB, 1.59, 1.18, 0.341, 0.435, 0.188, 15.9ns, 140ns, 0.119, 0.0308, 1.69, 1.08, 7.68us, 464us, 318us, 10.2us, 2, 0.739, 1.25, 0.685, 44.4kB, 1.24, 0.624, 60.2ns, 6.38us, 9.85us]
    - [58.9kB, 1.31, 1.27, 0.645, 0.613, 0.507, 17.1ns, 127ns, 0.296, 0.0301, 1.49, 1.1, 17.2us, 4.49ms, 16.8ms, 25.5us, 1.94, 1.72, 1.25, 0.858, 50.8kB, 1.03, 1.5, 70.1ns, 4.98us, 4.24us]
    - [4kB, 1.47, 1.22, 0.434, 0.521, 0.19, 8.48ns, 134ns, 0.296, 0.0301, 1.51, 1.11, 7.19us, 235us, 515us, 50.2us, 1.81, 1.54, 1.11, 0.798, 40kB, 0.956, 2.03, 50.1ns, 1.37us, 3.62us]
    - [4kB, 1.74, 1.29, 0.453, 0.594, 0.5, 8.62ns, 124ns, 0.385, 0.0309, 1.56, 1.6, 21.6us, 1.23ms, 894us, 210us, 2.05, 0.858, 1.33, 0.577, 83.9kB, 1.27, 0.339, 69.6ns, 3.23us, 7.51us]
    - [156kB, 1.71, 1.2, 0.464, 0.588, 0.316, 4.75ns, 106ns, 0.63, 0.0435, 1.56, 1.06, 9.05us, 2.66ms, 12.1ms, 98.6us, 1.89, 0.798, 1.46, 0.555, 44.7kB, 0.924, 1.71, 90.5ns, 2.2us, 5.95us]
    - [4kB, 1.86, 1.1, 0.539, 0.646, 0.539, 6.73ns, 124ns, 0.49, 0.0344, 1.42, 1.08, 7.94us, 47.7us, 2.83ms, 29.2us, 1.76, 3.08, 1.18, 0.573, 49.8kB, 1.87, 0.577, 55.5ns, 3.46us, 7.75us]
    - [475kB, 1.66, 1.24, 0.526, 0.627, 0.779, 12.3ns, 113ns, 0.774, 0.0337, 1.47, 1.15, 8.75us, 1.02ms, 5.2ms, 6.98us, 1.96, 2.43, 1.33, 0.697, 41.5kB, 1.21, 1.96, 77.9ns, 826ns, 2.22us]
    - [4kB, 1.42, 1.22, 0.524, 0.551, 0.656, 7.31ns, 131ns, 0.358, 0.0302, 1.46, 1.09, 96.2us, 334us, 9.31ms, 69us, 2.09, 1.36, 1.05, 0.943, 94.7kB, 0.898, 0.957, 92.3ns, 7.31us, 7.61us]
    - [4kB, 1.84, 1.23, 0.511, 0.629, 0.675, 10.7ns, 117ns, 0.676, 0.0324, 1.52, 1.14, 3us, 634us, 2.44ms, 333us, 1.88, 0.595, 1.64, 0.619, 38.2kB, 0.987, 1.21, 90.8ns, 1.95us, 7.92us]
