# Written by pgcontend learn.
calibration:
  machine: xeon-8168-2s
  model: 3
  evidence: "5fdaea127c913f4f"
  rows: 2
  misfit: 0.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg13, clients: 1, simulated: 26633.38, observed: 26842.49, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, clients: 1, simulated: 26634.79, observed: 26524.19, load: {workload: select-only, protocol: prepared}}
    - {design: pg13+pgxact-split, over: pg13, clients: 1, simulated: 1.000053, observed: 0.988142, load: {workload: select-only, protocol: prepared}}
  domain:
    cpus: [72]
    base: [pg13]
    workload: [select-only]
    protocol: [prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, deep_wake_latency, scan_factor, user_factor, kernel_factor, wake_cost, wake_latency]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency]
  ensemble:  # the best set first
    - [4kB, 1.6, 1.19, 0.492, 0.572, 0.424, 9.45ns, 110ns, 0.424, 0.0336, 1.52, 1.12, 14.4us, 503us, 2.63ms, 40us, 1.92, 1.23, 1.27, 0.618, 42.2kB, 1.58, 1.03, 82.9ns, 3.08us, 4.89us]
    - [4kB, 1.49, 1.22, 0.436, 0.485, 0.432, 3.64ns, 49.3ns, 0.422, 0.0516, 1.59, 1.02, 30.1us, 281us, 1.31ms, 58.7us, 2.12, 0.673, 1.17, 0.488, 21.9kB, 1.28, 1.55, 68ns, 8.22us, 4.79us]
    - [4kB, 1.34, 1.14, 0.514, 0.53, 0.199, 7.16ns, 38.4ns, 0.151, 0.0437, 1.59, 1.11, 23.2us, 1.93ms, 4.42ms, 155us, 1.92, 0.897, 1.29, 0.682, 40.8kB, 1.98, 1.4, 102ns, 10.5us, 2.36us]
    - [6.4kB, 1.61, 1.15, 0.423, 0.525, 0.191, 10.8ns, 137ns, 0.292, 0.0355, 1.43, 1.17, 16.4us, 1.51ms, 3.27ms, 22.2us, 2.05, 5.1, 1.3, 0.537, 54.5kB, 1.73, 1.11, 91.2ns, 1.44us, 3.37us]
    - [16kB, 1.56, 1.18, 0.679, 0.701, 0.919, 22ns, 350ns, 0.175, 0.0302, 1.48, 1.14, 19.4us, 193us, 3.79ms, 37.6us, 2.03, 3.91, 1.5, 0.502, 35.8kB, 1.03, 1.63, 58.2ns, 2.42us, 3.29us]
    - [52.2kB, 1.46, 1.19, 0.438, 0.49, 0.317, 18.2ns, 116ns, 0.526, 0.0392, 1.38, 1.11, 4.19us, 155us, 1.81ms, 43.1us, 1.7, 0.487, 1.23, 0.713, 56.8kB, 2.92, 0.704, 50ns, 4.34us, 2.67us]
    - [4kB, 1.91, 1.11, 0.468, 0.606, 0.782, 4.77ns, 224ns, 0.375, 0.0314, 1.51, 1.23, 5.22us, 542us, 1.55ms, 16us, 1.84, 1.79, 1.16, 0.656, 57.5kB, 2.56, 0.495, 114ns, 1.09us, 2.93us]
    - [4kB, 1.51, 1.25, 0.554, 0.585, 0.614, 6.14ns, 74ns, 0.317, 0.0306, 1.47, 1.12, 13us, 736us, 1.1ms, 13.1us, 1.95, 2.14, 1.19, 0.668, 48.9kB, 0.796, 0.495, 118ns, 3us, 12.7us]
    - [9.94kB, 1.84, 1.14, 0.493, 0.649, 0.387, 11.9ns, 206ns, 0.471, 0.0334, 1.57, 1.17, 37.2us, 118us, 7.49ms, 81.9us, 1.63, 2.61, 1.3, 0.501, 37.2kB, 1.59, 0.474, 79ns, 2.81us, 6.44us]
    - [4kB, 1.69, 1.17, 0.389, 0.509, 0.311, 8.15ns, 95ns, 0.408, 0.0313, 1.49, 1.03, 16.2us, 861us, 6.19ms, 33.2us, 1.85, 1.05, 1.55, 0.753, 39.5kB, 1.84, 0.936, 92.1ns, 4.78us, 5.28us]
    - [4kB, 2.03, 1.15, 0.498, 0.652, 1.36, 10.9ns, 276ns, 0.626, 0.0556, 1.61, 1.3, 11.3us, 84.1us, 702us, 19us, 1.78, 0.932, 1.05, 0.606, 45.5kB, 2.5, 0.439, 127ns, 1.53us, 3.11us]
    - [4kB, 1.72, 1.18, 0.581, 0.66, 0.834, 10.9ns, 28.7ns, 0.557, 0.0501, 1.61, 1.36, 51.2us, 395us, 2.11ms, 121us, 2.2, 1.13, 1.36, 0.418, 27.4kB, 1.03, 1.47, 93.3ns, 4.23us, 2.18us]
    - [4kB, 1.54, 1.16, 0.373, 0.451, 0.186, 15.7ns, 66.7ns, 0.147, 0.0315, 1.66, 1.06, 7.77us, 465us, 318us, 10.2us, 2, 0.738, 1.28, 0.667, 42.3kB, 1.85, 0.511, 63.2ns, 5.79us, 6.67us]
    - [27.5kB, 1.26, 1.27, 0.634, 0.591, 0.406, 16.5ns, 201ns, 0.29, 0.0304, 1.5, 1.08, 21.9us, 4.49ms, 16.8ms, 25.5us, 1.93, 1.7, 1.22, 0.816, 33.7kB, 1.42, 1.38, 71ns, 5.69us, 3.24us]
    - [4kB, 1.43, 1.2, 0.46, 0.531, 0.179, 8.05ns, 84.1ns, 0.338, 0.0303, 1.49, 1.09, 7.66us, 235us, 516us, 50.2us, 1.8, 1.52, 1.13, 0.76, 34.8kB, 0.958, 2.01, 53.2ns, 1.45us, 2.96us]
    - [4.24kB, 1.64, 1.29, 0.443, 0.563, 0.364, 8.92ns, 132ns, 0.403, 0.0312, 1.55, 1.49, 25.4us, 1.23ms, 894us, 210us, 2.05, 0.865, 1.35, 0.582, 65kB, 1.33, 0.256, 66ns, 3.09us, 6.5us]
    - [120kB, 1.66, 1.2, 0.467, 0.582, 0.283, 4.55ns, 98.5ns, 0.652, 0.0614, 1.56, 1.05, 8.59us, 2.66ms, 12.1ms, 98.6us, 1.88, 0.791, 1.42, 0.519, 41.5kB, 1.02, 0.783, 94.8ns, 2.15us, 8.47us]
    - [4kB, 1.8, 1.09, 0.531, 0.625, 0.436, 6.9ns, 55.5ns, 0.542, 0.036, 1.41, 1.07, 8.45us, 47.7us, 2.83ms, 29.2us, 1.76, 3.12, 1.2, 0.577, 34.9kB, 2.26, 0.886, 53.8ns, 3.71us, 3.8us]
    - [453kB, 1.58, 1.23, 0.535, 0.616, 0.655, 12.5ns, 57.3ns, 0.779, 0.036, 1.46, 1.14, 10.2us, 1.02ms, 5.2ms, 6.98us, 1.95, 2.42, 1.35, 0.687, 43.1kB, 1.47, 2.03, 77.5ns, 848ns, 2.01us]
    - [4kB, 1.39, 1.21, 0.535, 0.551, 0.612, 6.86ns, 143ns, 0.376, 0.0308, 1.46, 1.08, 95.5us, 334us, 9.31ms, 69us, 2.08, 1.33, 1.04, 0.878, 109kB, 1.56, 0.531, 98.1ns, 6.54us, 5.98us]
    - [4kB, 1.76, 1.22, 0.506, 0.608, 0.538, 10.6ns, 147ns, 0.716, 0.0367, 1.51, 1.11, 3us, 633us, 2.44ms, 333us, 1.88, 0.594, 1.6, 0.59, 26.3kB, 1.05, 1.35, 93.5ns, 1.82us, 6.18us]
