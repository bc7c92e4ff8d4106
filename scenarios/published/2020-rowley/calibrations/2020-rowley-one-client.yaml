# Written by pgcontend learn.
calibration:
  machine: threadripper-3990x
  model: 3
  evidence: "6bba9adb039bb826"
  rows: 2
  misfit: 0.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 49439.09, observed: 49062.24, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 49442.26, observed: 49834.65, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000064, observed: 1.015743, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [128]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, scan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor]
  ensemble:  # the best set first
    - [4kB, 1.29, 1.18, 0.596, 0.723, 0.585, 10.7ns, 93.4ns, 0.341, 0.154, 27.3ns, 1.57, 1.15, 984ns, 2.34us, 19.1us, 502us, 2.63ms, 40us, 1.93, 1.24, 1.22, 0.621, 56.8kB, 1.2, 0.529]
    - [4kB, 1.04, 1.21, 0.302, 0.399, 0.447, 3.28ns, 44ns, 0.358, 0.353, 40.7ns, 1.38, 1.35, 651ns, 456ns, 26.6us, 2.65ms, 702us, 19us, 1.7, 0.482, 1.13, 0.688, 37.3kB, 2.05, 0.354]
    - [4kB, 0.789, 1.13, 0.409, 0.766, 0.748, 7.34ns, 30.1ns, 0.119, 0.304, 37.7ns, 1.58, 1.23, 4.59us, 1.86us, 54.5us, 462us, 1.55ms, 50.2us, 2.14, 0.899, 1.35, 0.685, 79.5kB, 1.62, 0.203]
    - [7.45kB, 1.33, 1.15, 0.216, 0.778, 0.264, 11.8ns, 131ns, 0.167, 0.236, 19.1ns, 1.65, 1.27, 3.66us, 2.02us, 10.5us, 1.22ms, 16.8ms, 43.1us, 1.86, 2.77, 1.27, 0.63, 116kB, 0.865, 0.729]
    - [18.9kB, 1.21, 1.18, 1.94, 0.753, 1.24, 28.8ns, 318ns, 0.091, 0.0996, 26.5ns, 1.6, 1.18, 504ns, 2.81us, 17.3us, 1.02ms, 12.1ms, 155us, 1.65, 0.782, 1.12, 0.707, 26.5kB, 1.05, 0.488]
    - [62.5kB, 0.988, 1.18, 0.264, 0.553, 0.708, 22.7ns, 90.8ns, 0.469, 0.309, 16.7ns, 1.59, 1.06, 440ns, 2.24us, 21.3us, 83.9us, 318us, 33.2us, 2.06, 2.42, 1.59, 0.614, 17.5kB, 1.27, 0.657]
    - [4kB, 2.43, 1.12, 0.444, 0.718, 2.31, 5.27ns, 207ns, 0.275, 0.0558, 24.4ns, 1.67, 1.07, 1.07us, 1.29us, 8.43us, 234us, 4.42ms, 16us, 1.98, 3.25, 1.48, 0.572, 140kB, 0.877, 1.05]
    - [4kB, 1.1, 1.24, 1.28, 0.516, 0.251, 5.97ns, 65ns, 0.147, 0.0621, 25.6ns, 1.56, 1.14, 1.59us, 742ns, 6.69us, 629us, 5.2ms, 22.2us, 1.8, 1.5, 0.983, 0.511, 160kB, 1.76, 0.615]
    - [11.6kB, 2.16, 1.14, 0.628, 0.9, 0.866, 14.9ns, 184ns, 0.388, 0.168, 32.7ns, 1.63, 1.39, 354ns, 2.71us, 30.7us, 47.8us, 7.49ms, 58.7us, 1.85, 1.02, 1.23, 0.51, 67kB, 0.835, 0.353]
    - [4kB, 1.58, 1.17, 0.167, 0.741, 1.06, 9.61ns, 80.8ns, 0.322, 0.0444, 21.2ns, 1.42, 1.21, 1.86us, 3.33us, 14.5us, 282us, 2.11ms, 210us, 2.04, 1.3, 1.32, 0.575, 102kB, 1.07, 0.364]
    - [4kB, 2.92, 1.15, 0.856, 0.626, 1.48, 13.8ns, 249ns, 0.492, 0.731, 42.9ns, 1.68, 1.13, 285ns, 392ns, 10.6us, 154us, 1.81ms, 10.2us, 2.21, 2.09, 1.4, 0.581, 91.4kB, 1.22, 1.09]
    - [4kB, 1.69, 1.17, 1.47, 0.707, 0.617, 12.8ns, 20.3ns, 0.417, 0.557, 47.3ns, 1.71, 1.47, 800ns, 754ns, 47.7us, 4.49ms, 2.44ms, 98.6us, 1.75, 0.656, 1.11, 0.721, 50kB, 1.43, 0.368]
    - [4kB, 1.15, 1.16, 0.115, 0.468, 0.145, 17.6ns, 59ns, 0.0609, 0.127, 53.9ns, 1.47, 1.11, 923ns, 146ns, 5.96us, 862us, 893us, 37.6us, 1.97, 1.63, 1.31, 0.507, 46.8kB, 2.33, 0.707]
    - [32.8kB, 0.686, 1.25, 1.72, 0.729, 0.521, 19.7ns, 166ns, 0.201, 0.0688, 27.9ns, 1.5, 1.15, 9.84us, 5.08us, 9.28us, 544us, 3.79ms, 25.5us, 2, 0.594, 1.22, 0.722, 32.9kB, 0.901, 0.168]
    - [4kB, 0.93, 1.2, 0.35, 0.858, 0.558, 8.83ns, 73.3ns, 0.256, 0.0312, 22.6ns, 1.53, 1.09, 583ns, 357ns, 27.2us, 192us, 3.27ms, 13.1us, 1.87, 0.73, 1.04, 0.835, 40.4kB, 1.3, 1.1]
    - [4.89kB, 1.41, 1.28, 0.552, 0.81, 0.417, 10.4ns, 120ns, 0.233, 0.0792, 35.4ns, 1.74, 1.31, 2.75us, 402ns, 80.2us, 1.51ms, 1.31ms, 69us, 1.77, 4.09, 1.21, 0.485, 50.6kB, 1.37, 0.598]
    - [144kB, 1.49, 1.19, 0.505, 0.83, 0.323, 4.41ns, 96.4ns, 0.606, 0.447, 31.2ns, 1.45, 1.11, 6.29us, 3.96us, 31.8us, 394us, 1.09ms, 121us, 1.89, 1.85, 1.05, 0.57, 68kB, 0.715, 0.378]
    - [4kB, 1.97, 1.1, 0.709, 0.656, 0.171, 6.67ns, 50.7ns, 0.431, 0.223, 18.1ns, 1.5, 1.12, 228ns, 2.45us, 13.9us, 118us, 9.31ms, 29.2us, 1.94, 0.952, 1.36, 0.571, 25.9kB, 1.18, 0.536]
    - [535kB, 1.26, 1.23, 1.13, 0.793, 1.95, 16.1ns, 38.9ns, 0.737, 0.133, 20.4ns, 1.61, 1.1, 2.17us, 2.62us, 3.14us, 738us, 6.18ms, 81.9us, 2, 1.21, 1.23, 0.93, 29.5kB, 0.631, 0.856]
    - [4kB, 0.865, 1.2, 0.795, 0.686, 4.25, 8.08ns, 108ns, 0.376, 0.0361, 20.1ns, 1.52, 1.59, 744ns, 2.09us, 25.7us, 1.93ms, 2.83ms, 6.98us, 2.1, 5.23, 1.19, 0.555, 81.2kB, 1.09, 0.209]
    - [4kB, 1.82, 1.22, 0.966, 0.593, 0.102, 11.1ns, 144ns, 0.539, 0.384, 28.6ns, 1.55, 1.03, 1.28us, 1.78us, 110us, 334us, 515us, 333us, 1.91, 0.849, 1.09, 0.661, 56.9kB, 0.979, 0.682]
