# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 3
  evidence: "5fdaea127c913f4f"
  rows: 30
  misfit: 5.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26291.76, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 768715.1, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1091172, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 985463.4, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 946229.8, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 911342.4, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 890027.9, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 885836.8, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 869866.2, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 872561.9, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 837792.5, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 823823.8, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 805097.4, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 815419.8, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 820528.1, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26292.62, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000033, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 811872.2, observed: 709833.7, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.056142, observed: 1.01994, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 2044286, observed: 1903616, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.873477, observed: 1.804843, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 2047267, observed: 1949200, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 2.077466, observed: 2.020325, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 2027982, observed: 1927881, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 2.143223, observed: 2.127835, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 2034029, observed: 1926237, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 2.231905, observed: 2.371351, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 2004932, observed: 1903047, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 2.252662, observed: 2.142999, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 1993693, observed: 1886537, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 2.250633, observed: 2.176197, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 1979335, observed: 1883769, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 2.275448, observed: 2.181784, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 1961090, observed: 1874638, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 2.247509, observed: 2.151328, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 1870575, observed: 1815104, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 2.232743, observed: 2.110459, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 1780075, observed: 1775435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 2.160748, observed: 1.992856, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 1628710, observed: 1653954, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 2.022997, observed: 1.891995, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 1529932, observed: 1582582, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.876251, observed: 1.872827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 1450065, observed: 1512261, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.767234, observed: 1.850765, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [14.2kB, 1.9, 1.23, 0.446, 0.614, 0.62, 11.4ns, 129ns, 0.349, 0.0342, 1.52, 1.14, 14.6us, 448us, 2.62ms, 40us, 1.74, 1.36, 1.29, 0.59, 42.6kB, 0.957, 0.767, 84.7ns, 2.6us, 9.33us, 0.862]
    - [4kB, 1.86, 1.28, 0.378, 0.523, 0.751, 4.02ns, 121ns, 0.393, 0.061, 1.63, 1.01, 22.3us, 245us, 1.31ms, 58.7us, 1.95, 0.699, 1.23, 0.445, 20.6kB, 0.84, 1.2, 73.6ns, 7.76us, 10.6us, 0.869]
    - [4kB, 1.66, 1.17, 0.457, 0.578, 0.333, 7.91ns, 124ns, 0.139, 0.0806, 1.64, 1.13, 22.6us, 1.85ms, 4.41ms, 155us, 1.73, 0.93, 1.34, 0.572, 36.8kB, 1.33, 0.533, 114ns, 10.4us, 10.1us, 0.798]
    - [142kB, 1.89, 1.17, 0.403, 0.578, 0.27, 13.3ns, 137ns, 0.121, 0.0336, 1.45, 1.14, 17.5us, 1.43ms, 3.26ms, 22.2us, 1.87, 5.41, 1.32, 0.528, 48.9kB, 1.06, 0.776, 92.6ns, 1.17us, 9.25us, 0.762]
    - [663kB, 1.85, 1.21, 0.643, 0.726, 1.39, 26.5ns, 151ns, 0.0734, 0.0301, 1.5, 1.17, 17.9us, 165us, 3.79ms, 37.6us, 1.85, 4.38, 1.53, 0.495, 40.4kB, 0.609, 1.12, 59.3ns, 2.07us, 8.12us, 0.817]
    - [1.34MB, 1.75, 1.22, 0.407, 0.538, 0.488, 21.6ns, 123ns, 0.406, 0.0354, 1.4, 1.15, 3.73us, 131us, 1.81ms, 43.1us, 1.52, 0.493, 1.23, 0.713, 47.5kB, 2.03, 0.47, 48.7ns, 3.74us, 9.89us, 0.725]
    - [4.95kB, 2.35, 1.15, 0.407, 0.654, 1.3, 6.16ns, 139ns, 0.214, 0.0312, 1.53, 1.2, 5.39us, 487us, 1.55ms, 16us, 1.65, 1.99, 1.17, 0.639, 56.6kB, 1.58, 0.367, 117ns, 887ns, 9.15us, 0.868]
    - [5.62kB, 1.78, 1.28, 0.524, 0.645, 0.884, 7.02ns, 140ns, 0.269, 0.0348, 1.47, 1.14, 11.8us, 673us, 1.1ms, 13.1us, 1.77, 2.37, 1.23, 0.549, 41.3kB, 0.587, 0.899, 126ns, 2.42us, 10.7us, 1.1]
    - [271kB, 2.18, 1.16, 0.465, 0.706, 0.568, 15.2ns, 133ns, 0.282, 0.0311, 1.59, 1.13, 37.6us, 99.3us, 7.46ms, 81.9us, 1.46, 2.96, 1.32, 0.514, 41.9kB, 0.965, 0.693, 76.8ns, 2.37us, 8.65us, 0.83]
    - [4kB, 2.08, 1.22, 0.334, 0.543, 0.486, 9.94ns, 127ns, 0.327, 0.035, 1.5, 1.05, 9.45us, 796us, 6.17ms, 33.2us, 1.66, 1.15, 1.63, 0.655, 30.9kB, 1.08, 0.704, 101ns, 4.19us, 10.2us, 1.03]
    - [4kB, 2.43, 1.19, 0.449, 0.703, 2.08, 13.9ns, 137ns, 0.434, 0.0335, 1.64, 1.19, 13.1us, 70.1us, 703us, 19us, 1.6, 0.991, 1.04, 0.72, 53.1kB, 1.32, 0.518, 123ns, 1.35us, 10.2us, 0.72]
    - [15.9kB, 2.12, 1.24, 0.481, 0.693, 1.26, 12.1ns, 114ns, 0.625, 0.0892, 1.65, 1.14, 79.8us, 349us, 2.11ms, 121us, 2.02, 1.25, 1.41, 0.367, 38.3kB, 0.769, 0.69, 100ns, 3.85us, 8.59us, 0.845]
    - [36.5kB, 1.92, 1.22, 0.315, 0.477, 0.299, 17.8ns, 130ns, 0.112, 0.0431, 1.69, 1.08, 5.87us, 414us, 319us, 10.2us, 1.81, 0.758, 1.35, 0.548, 34.4kB, 1.21, 0.464, 74.6ns, 4.97us, 10.2us, 1.05]
    - [880kB, 1.53, 1.31, 0.604, 0.668, 0.708, 19.2ns, 138ns, 0.161, 0.0303, 1.51, 1.11, 18.4us, 4.5ms, 16.7ms, 25.5us, 1.75, 1.91, 1.26, 0.792, 31.9kB, 0.871, 1.04, 75.6ns, 5.2us, 7.38us, 0.875]
    - [4kB, 1.67, 1.24, 0.435, 0.583, 0.248, 9.7ns, 130ns, 0.183, 0.0315, 1.5, 1.11, 6.68us, 203us, 516us, 50.2us, 1.62, 1.65, 1.17, 0.647, 37.3kB, 0.755, 0.974, 60.5ns, 1.06us, 9.61us, 0.928]
    - [63.9kB, 2.05, 1.38, 0.395, 0.624, 0.635, 10.9ns, 135ns, 0.263, 0.0314, 1.57, 1.33, 34.5us, 1.15ms, 894us, 210us, 1.86, 0.895, 1.36, 0.544, 59.4kB, 0.867, 0.37, 69.6ns, 2.56us, 9.56us, 1.05]
    - [1.68MB, 1.99, 1.23, 0.43, 0.639, 0.405, 5.51ns, 123ns, 0.54, 0.0422, 1.58, 1.04, 7.21us, 2.6ms, 12ms, 98.6us, 1.7, 0.828, 1.45, 0.537, 32.7kB, 0.627, 1.07, 89.9ns, 1.79us, 11.8us, 0.807]
    - [73.3kB, 2.15, 1.13, 0.456, 0.654, 0.61, 8.22ns, 122ns, 0.51, 0.0421, 1.43, 1.06, 6.95us, 40.2us, 2.82ms, 29.2us, 1.57, 3.49, 1.24, 0.524, 35.1kB, 1.55, 0.595, 55.1ns, 3.04us, 9.56us, 0.904]
    - [1.95MB, 1.91, 1.27, 0.484, 0.67, 0.946, 14.8ns, 117ns, 0.748, 0.0378, 1.49, 1.17, 9.66us, 953us, 5.19ms, 6.98us, 1.77, 2.7, 1.39, 0.64, 41.5kB, 1.04, 0.81, 78.6ns, 746ns, 7.69us, 0.832]
    - [16.1kB, 1.66, 1.25, 0.497, 0.606, 0.961, 8.07ns, 132ns, 0.315, 0.0325, 1.47, 1.12, 63.8us, 292us, 9.28ms, 69us, 1.91, 1.49, 1.08, 0.786, 49.9kB, 0.864, 0.861, 110ns, 6us, 8.01us, 0.879]
    - [4kB, 2.08, 1.25, 0.469, 0.664, 0.764, 12.7ns, 129ns, 0.529, 0.0314, 1.52, 1.1, 3.06us, 573us, 2.44ms, 333us, 1.69, 0.61, 1.61, 0.623, 35kB, 0.619, 0.99, 85.8ns, 1.58us, 10.8us, 0.767]
