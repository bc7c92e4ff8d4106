# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 4
  evidence: "5fdaea127c913f4f"
  rows: 30
  misfit: 7.3%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26274.25, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 50, simulated: 810032.1, observed: 695956.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 100, simulated: 1116451, observed: 1054727, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 200, simulated: 1008880, observed: 964795.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 300, simulated: 970570, observed: 906029.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 500, simulated: 909781.2, observed: 812295.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 600, simulated: 896948.4, observed: 888030.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 700, simulated: 884674.9, observed: 866896.5, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 800, simulated: 869106.9, observed: 863407.3, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 900, simulated: 857072, observed: 871386.6, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 1500, simulated: 826313.6, observed: 860051.4, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 2000, simulated: 804262.9, observed: 890900.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 3000, simulated: 775331.2, observed: 874185, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 4000, simulated: 773913.1, observed: 845023.1, load: {workload: select-only, protocol: prepared}}
    - {design: pg13, clients: 5000, simulated: 784491.2, observed: 817100.2, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26274.95, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000027, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 50, simulated: 841851.5, observed: 709833.7, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 50, simulated: 1.039282, observed: 1.01994, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 100, simulated: 1960869, observed: 1903616, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 100, simulated: 1.756342, observed: 1.804843, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 200, simulated: 1960944, observed: 1949200, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 200, simulated: 1.943684, observed: 2.020325, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 300, simulated: 1943701, observed: 1927881, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 300, simulated: 2.002638, observed: 2.127835, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 500, simulated: 1944253, observed: 1926237, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 500, simulated: 2.137056, observed: 2.371351, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 600, simulated: 1930103, observed: 1903047, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 600, simulated: 2.151855, observed: 2.142999, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 700, simulated: 1912262, observed: 1886537, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 700, simulated: 2.161542, observed: 2.176197, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 800, simulated: 1907433, observed: 1883769, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 800, simulated: 2.194705, observed: 2.181784, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 900, simulated: 1892348, observed: 1874638, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 900, simulated: 2.207922, observed: 2.151328, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1500, simulated: 1798826, observed: 1815104, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1500, simulated: 2.176928, observed: 2.110459, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 2000, simulated: 1702865, observed: 1775435, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 2000, simulated: 2.117299, observed: 1.992856, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 3000, simulated: 1513192, observed: 1653954, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 3000, simulated: 1.951672, observed: 1.891995, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 4000, simulated: 1390221, observed: 1582582, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 4000, simulated: 1.796353, observed: 1.872827, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 5000, simulated: 1309508, observed: 1512261, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 5000, simulated: 1.669245, observed: 1.850765, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1, 5000]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, wake_cost, wake_latency, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [10.2kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 112ns, 0.327, 0.139, 1.46, 1.15, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 0.812, 1.07, 58.5ns, 2us, 11.2us, 0.911]
    - [4kB, 1.09, 1.75, 0.452, 0.369, 0.705, 0.0385ns, 5.41ns, 110ns, 0.415, 0.172, 1.36, 1.39, 2.47us, 10.8us, 595us, 12.2ms, 13.1us, 1.61, 0.456, 0.992, 0.771, 44.1kB, 0.695, 1.35, 85.8ns, 4.73us, 10.1us, 0.943]
    - [4kB, 1.04, 1.63, 0.494, 0.406, 0.511, 0.0529ns, 4.49ns, 105ns, 0.373, 0.222, 1.47, 1.24, 2.77us, 24.5us, 2.37ms, 2.45ms, 25.5us, 1.7, 5.73, 1.17, 1.64, 48kB, 0.923, 1.11, 52.3ns, 565ns, 12.7us, 0.95]
    - [64.6kB, 1.13, 1.64, 0.424, 0.391, 0.28, 0.0601ns, 9.65ns, 101ns, 0.375, 0.15, 1.5, 1.31, 2.93us, 20.1us, 113us, 6.25ms, 333us, 1.68, 0.845, 1.35, 1.23, 48.5kB, 1.14, 0.683, 63.8ns, 730ns, 12.1us, 0.974]
    - [203kB, 1.11, 1.7, 0.565, 0.512, 1.87, 0.0789ns, 21.6ns, 111ns, 0.343, 0.157, 1.46, 1.19, 2.32us, 19.1us, 298us, 5.25ms, 210us, 1.81, 0.406, 1.14, 0.65, 40kB, 0.631, 1.4, 55.3ns, 914ns, 11.3us, 0.897]
    - [706kB, 1.08, 1.72, 0.457, 0.383, 0.611, 0.0616ns, 8.42ns, 113ns, 0.302, 0.125, 1.44, 1.05, 2.6us, 15.8us, 374us, 510us, 6.98us, 1.58, 4.31, 1.32, 3.2, 40.6kB, 0.534, 1.42, 74ns, 772ns, 13.5us, 0.835]
    - [4kB, 1.22, 1.58, 0.418, 0.397, 0.573, 0.0498ns, 13.7ns, 106ns, 0.271, 0.175, 1.51, 1.06, 2.57us, 13.7us, 64.7us, 1.31ms, 69us, 1.61, 2.03, 1.46, 2.49, 38kB, 1.3, 0.783, 67.2ns, 3.16us, 12.3us, 0.886]
    - [4kB, 1.09, 1.78, 0.506, 0.44, 1.04, 0.0487ns, 6.11ns, 116ns, 0.278, 0.121, 1.5, 1.15, 2.52us, 10.9us, 47us, 3.29ms, 81.9us, 1.62, 0.677, 1.26, 0.364, 31.3kB, 1.9, 0.469, 67.7ns, 1.49us, 9.09us, 0.994]
    - [113kB, 1.2, 1.62, 0.442, 0.462, 0.466, 0.0765ns, 12ns, 106ns, 0.351, 0.146, 1.49, 1.45, 2.37us, 30.3us, 955us, 315us, 121us, 1.73, 0.755, 1.21, 1.13, 37.6kB, 0.881, 1.03, 51.7ns, 1.29us, 8.83us, 1.03]
    - [4kB, 1.15, 1.68, 0.403, 0.378, 0.37, 0.0572ns, 7.53ns, 115ns, 0.169, 0.166, 1.36, 1.23, 2.77us, 26.9us, 235us, 1.55ms, 33.2us, 1.85, 3.64, 1.23, 1.48, 42.1kB, 1.17, 1.02, 75.4ns, 3.82us, 9.41us, 0.885]
    - [4kB, 1.26, 1.63, 0.432, 0.423, 0.895, 0.0596ns, 15.3ns, 103ns, 0.558, 0.162, 1.54, 1.13, 2.36us, 8.62us, 87.2us, 888us, 29.2us, 1.53, 5.98, 1.37, 2.1, 38.9kB, 0.865, 1.02, 87.3ns, 10.1us, 11.6us, 0.828]
    - [13.2kB, 1.16, 1.68, 0.496, 0.461, 1.06, 0.0608ns, 3.3ns, 114ns, 0.471, 0.137, 1.58, 1.52, 2.55us, 18.5us, 1.68ms, 16.9ms, 37.6us, 1.76, 0.53, 1.08, 0.711, 45.8kB, 0.722, 1.07, 52.7ns, 2.2us, 10.1us, 0.867]
    - [7.83kB, 1.11, 1.66, 0.411, 0.339, 0.279, 0.0524ns, 5.97ns, 97.2ns, 0.34, 0.275, 1.42, 1.11, 2.4us, 5.03us, 32.8us, 4.46ms, 16us, 1.72, 1.74, 1.36, 1.35, 39.5kB, 0.64, 1.23, 50.6ns, 2.07us, 12.3us, 0.952]
    - [376kB, 1, 1.82, 0.595, 0.505, 1.71, 0.0707ns, 12.8ns, 118ns, 0.206, 0.121, 1.43, 1.18, 2.99us, 60.2us, 145us, 2.84ms, 58.7us, 1.59, 2.51, 1, 0.897, 41.7kB, 0.725, 1.34, 42.6ns, 786ns, 11.2us, 0.953]
    - [4kB, 1.07, 1.74, 0.469, 0.439, 0.446, 0.0651ns, 7.2ns, 121ns, 0.103, 0.135, 1.44, 1.08, 2.36us, 6.48us, 476us, 1.09ms, 50.2us, 1.57, 0.916, 1.11, 0.453, 47.5kB, 0.795, 0.987, 50.5ns, 1.53us, 11.9us, 0.962]
    - [37.8kB, 1.14, 1.83, 0.452, 0.467, 0.648, 0.0698ns, 9.73ns, 110ns, 0.267, 0.129, 1.62, 1.34, 2.68us, 11.1us, 3.7ms, 7.58ms, 22.2us, 1.73, 0.602, 1.47, 0.965, 28.9kB, 0.79, 1.04, 43.8ns, 5.79us, 11us, 0.87]
    - [1.25MB, 1.15, 1.7, 0.455, 0.453, 0.494, 0.0561ns, 7.28ns, 115ns, 0.428, 0.101, 1.39, 1.1, 3.1us, 39.7us, 1.23ms, 2.11ms, 19us, 1.77, 1.06, 1.26, 0.525, 44kB, 0.785, 1.04, 75.4ns, 2.21us, 13.1us, 0.884]
    - [22.2kB, 1.19, 1.55, 0.46, 0.41, 0.461, 0.048ns, 4.59ns, 116ns, 0.384, 0.0925, 1.39, 1.12, 2.28us, 15.4us, 187us, 696us, 155us, 1.65, 1.46, 1.21, 1.84, 45.2kB, 0.584, 1.3, 62.3ns, 4.33us, 12.4us, 0.887]
    - [1.88MB, 1.12, 1.78, 0.493, 0.486, 1.21, 0.0746ns, 5.09ns, 122ns, 0.206, 0.0921, 1.48, 1.09, 2.9us, 29.7us, 22.5us, 3.82ms, 98.6us, 1.68, 3.02, 1.18, 1.04, 47kB, 0.599, 1.12, 43.3ns, 7.19us, 14.3us, 0.888]
    - [4.65kB, 1.05, 1.75, 0.514, 0.436, 1.41, 0.0548ns, 10.2ns, 122ns, 0.128, 0.144, 1.42, 1.68, 2.56us, 35.7us, 745us, 9.42ms, 43.1us, 1.45, 5.02, 1.57, 0.833, 33.9kB, 1.13, 1.1, 56.2ns, 369ns, 6.24us, 0.958]
    - [4kB, 1.18, 1.74, 0.471, 0.446, 0.692, 0.0567ns, 8.83ns, 120ns, 0.428, 0.0846, 1.47, 1.02, 2.71us, 17us, 6.84ms, 1.81ms, 10.2us, 1.88, 1.25, 1.14, 0.589, 45.8kB, 0.758, 0.991, 84.6ns, 2.63us, 13.3us, 0.825]
