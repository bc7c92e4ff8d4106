# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  evidence: "5fdaea127c913f4f"
  rows: 30
  misfit: 6.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26255.56, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 833570.1, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1051314, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 957950.7, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 931821.1, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 894102.3, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 888007.8, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 883008.2, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 873609.1, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 863087.8, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 840333.4, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 830053.2, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 822780.9, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 850650.8, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 868942, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26256.48, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000035, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 880726.2, observed: 709833.7, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.056571, observed: 1.01994, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 1970581, observed: 1903616, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.874399, observed: 1.804843, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 1962090, observed: 1949200, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 2.048216, observed: 2.020325, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 1959834, observed: 1927881, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 2.10323, observed: 2.127835, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 1950654, observed: 1926237, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 2.18169, observed: 2.371351, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 1932248, observed: 1903047, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 2.175936, observed: 2.142999, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 1922969, observed: 1886537, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 2.177748, observed: 2.176197, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 1911209, observed: 1883769, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 2.187717, observed: 2.181784, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 1899825, observed: 1874638, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 2.201195, observed: 2.151328, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 1806562, observed: 1815104, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 2.149816, observed: 2.110459, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 1710695, observed: 1775435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 2.060946, observed: 1.992856, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 1534999, observed: 1653954, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 1.865623, observed: 1.891995, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 1421565, observed: 1582582, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.67115, observed: 1.872827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 1341101, observed: 1512261, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.543373, observed: 1.850765, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.04, 1.58, 0.721, 0.554, 1.18, 0.0677ns, 5.9ns, 138ns, 0.329, 1.57, 1.15, 2.34us, 19.9us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 44.1kB, 1.05, 0.682, 73.6ns, 2.17us, 11.1us, 0.965]
    - [4kB, 1, 1.63, 0.682, 0.459, 1.12, 0.0416ns, 6.28ns, 135ns, 0.36, 1.65, 1.04, 2.46us, 17.1us, 231us, 3.84ms, 210us, 1.55, 0.647, 1.07, 0.364, 41.1kB, 1.28, 0.433, 90.3ns, 6.38us, 12.9us, 0.963]
    - [4kB, 0.96, 1.53, 0.736, 0.498, 0.657, 0.0592ns, 4.17ns, 131ns, 0.359, 1.61, 1.15, 2.46us, 35.5us, 782us, 8.83ms, 37.6us, 1.57, 1.51, 1.43, 0.771, 51.7kB, 1.18, 0.432, 98.6ns, 1.87us, 10.4us, 1.11]
    - [12.2kB, 1.04, 1.54, 0.649, 0.485, 0.464, 0.0666ns, 8.14ns, 132ns, 0.372, 1.48, 1.31, 2.56us, 29us, 582us, 1.45ms, 98.6us, 1.91, 1.3, 1.2, 1.84, 52.7kB, 1.05, 0.607, 72.7ns, 3.25us, 9.77us, 1]
    - [29.8kB, 1.02, 1.58, 0.841, 0.619, 2.85, 0.0992ns, 8.84ns, 135ns, 0.353, 1.56, 1.23, 2.43us, 15.8us, 676us, 2.56ms, 81.9us, 1.9, 4.58, 1.03, 0.65, 40.1kB, 1.58, 0.403, 56.8ns, 1.37us, 9.46us, 0.986]
    - [110kB, 1, 1.6, 0.691, 0.476, 1.17, 0.0705ns, 9.27ns, 136ns, 0.348, 1.43, 1.17, 2.06us, 10.2us, 325us, 2.95ms, 10.2us, 1.52, 0.947, 1.43, 1.64, 53.9kB, 0.884, 0.597, 75.5ns, 5.14us, 11.2us, 1.11]
    - [4kB, 1.12, 1.48, 0.672, 0.528, 1.64, 0.0548ns, 12.4ns, 148ns, 0.216, 1.54, 1.34, 2.12us, 18.4us, 276us, 1.01ms, 22.2us, 1.81, 0.586, 1.3, 2.1, 51.3kB, 0.95, 0.814, 61.5ns, 1.23us, 9.83us, 0.944]
    - [4kB, 1.01, 1.66, 0.771, 0.582, 1.68, 0.057ns, 4.37ns, 149ns, 0.209, 1.57, 1.14, 2.31us, 24.8us, 192us, 807us, 50.2us, 1.74, 0.719, 1.15, 1.13, 34.2kB, 0.744, 1.06, 70.7ns, 5.08us, 11.4us, 0.845]
    - [14.2kB, 1.1, 1.52, 0.696, 0.604, 0.92, 0.0898ns, 6.56ns, 135ns, 0.384, 1.58, 1.27, 2.66us, 10.7us, 1.33ms, 5.15ms, 6.98us, 1.88, 1.84, 1.18, 0.897, 43.6kB, 0.785, 0.898, 82.2ns, 914ns, 10.9us, 0.937]
    - [4kB, 1.06, 1.56, 0.631, 0.481, 0.804, 0.0636ns, 8.69ns, 148ns, 0.16, 1.52, 1.06, 2.39us, 24.7us, 1.09ms, 2.24ms, 25.5us, 1.66, 5.44, 1.35, 1.04, 46.7kB, 0.838, 0.86, 92ns, 2.58us, 12.1us, 0.867]
    - [4kB, 1.15, 1.53, 0.693, 0.579, 2.44, 0.0691ns, 11ns, 136ns, 0.545, 1.65, 1.35, 2.32us, 8.15us, 122us, 1.22ms, 16us, 1.8, 0.451, 1.52, 1.48, 43.5kB, 0.899, 0.874, 61.6ns, 4.76us, 11.5us, 0.851]
    - [4kB, 1.07, 1.57, 0.76, 0.603, 1.76, 0.072ns, 2.62ns, 136ns, 0.446, 1.67, 1.45, 2.69us, 16.4us, 373us, 7.2ms, 333us, 1.7, 3.1, 1.09, 0.525, 39.7kB, 1.66, 0.344, 75ns, 2.08us, 9.03us, 0.949]
    - [4kB, 1.02, 1.56, 0.612, 0.399, 0.434, 0.0556ns, 7.97ns, 139ns, 0.225, 1.73, 1.1, 2.18us, 21.2us, 51.5us, 602us, 69us, 1.57, 1.08, 1.25, 1.23, 50.8kB, 0.651, 0.538, 100ns, 652ns, 14us, 0.976]
    - [55kB, 0.935, 1.69, 0.854, 0.61, 1.82, 0.0895ns, 6.08ns, 138ns, 0.266, 1.58, 1.12, 2.33us, 66.6us, 3.81ms, 1.68ms, 43.1us, 1.65, 0.782, 1.26, 0.453, 43.3kB, 1.26, 0.47, 65.7ns, 351ns, 9.36us, 1.01]
    - [4kB, 0.985, 1.62, 0.7, 0.546, 0.544, 0.0757ns, 5.52ns, 140ns, 0.129, 1.53, 1.14, 2.1us, 15.5us, 88.5us, 3.36ms, 19us, 1.7, 0.514, 1.23, 0.589, 38kB, 1.69, 0.329, 71ns, 2.2us, 10.4us, 0.961]
    - [6.33kB, 1.05, 1.7, 0.687, 0.602, 0.976, 0.0843ns, 6.2ns, 143ns, 0.282, 1.61, 1.57, 2.48us, 27.9us, 156us, 11.3ms, 121us, 1.64, 2.09, 1.12, 2.49, 41.7kB, 0.624, 0.888, 76.8ns, 806ns, 10.8us, 0.89]
    - [229kB, 1.06, 1.6, 0.682, 0.574, 0.784, 0.0644ns, 5.6ns, 130ns, 0.447, 1.57, 1.07, 2.2us, 37.7us, 2.29ms, 6.05ms, 33.2us, 1.62, 3.77, 1.24, 1.35, 36.9kB, 0.707, 1.04, 70.6ns, 8.3us, 11.9us, 1.01]
    - [4.38kB, 1.09, 1.45, 0.722, 0.532, 0.969, 0.0513ns, 3.63ns, 136ns, 0.352, 1.46, 1.1, 2.34us, 6.88us, 507us, 1.96ms, 13.1us, 1.91, 0.891, 1.31, 0.833, 52.5kB, 0.92, 0.642, 86.2ns, 2.77us, 12.3us, 1]
    - [795kB, 1.03, 1.65, 0.745, 0.607, 1.9, 0.092ns, 4.03ns, 138ns, 0.286, 1.51, 1.22, 2.15us, 23.4us, 926us, 374us, 58.7us, 1.76, 2.56, 1.33, 0.965, 40.9kB, 1.93, 0.275, 45.8ns, 534ns, 10.2us, 1.05]
    - [4kB, 0.977, 1.62, 0.775, 0.562, 2.81, 0.0654ns, 9.4ns, 156ns, 0.131, 1.49, 1.11, 2.87us, 18.1us, 1.67ms, 4.43ms, 155us, 1.65, 0.406, 1.39, 3.2, 39.1kB, 0.883, 0.99, 73.6ns, 1.33us, 10.4us, 0.981]
    - [4kB, 1.08, 1.63, 0.711, 0.579, 1, 0.0655ns, 5.24ns, 132ns, 0.448, 1.6, 1.14, 1.75us, 21.1us, 444us, 15.9ms, 29.2us, 1.62, 5.95, 1.25, 0.711, 39.1kB, 1, 0.638, 70.4ns, 11us, 11.8us, 0.981]
