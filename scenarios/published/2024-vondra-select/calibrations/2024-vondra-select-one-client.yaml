# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "50d7095d250f3d55"
  rows: 6
  misfit: 7.8%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 37237.87, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 67078.47, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 37237.45, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 67075.68, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 34823.56, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 59374.01, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, user_factor, kernel_factor]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.pg17]
  ensemble:  # the best set first
    - [4.73kB, 1.26, 1.59, 0.384, 0.704, 0.768, 0.112ns, 8.7ns, 65.9ns, 0.319, 28.5ns, 1.57, 1.32, 2.68us, 3.98us, 778ns, 5.61us, 466us, 2.67ms, 40us, 1.63, 1.15, 1.34, 1, 77.6kB, 0.958, 0.664, 1]
    - [4kB, 1.19, 1.63, 0.369, 0.661, 0.653, 0.0831ns, 5.8ns, 69.9ns, 0.396, 44.1ns, 1.37, 1.51, 2.58us, 2.67us, 466ns, 14us, 120us, 1.19ms, 10.2us, 1.38, 0.749, 1.46, 0.711, 127kB, 1.22, 0.378, 1]
    - [4kB, 1.11, 1.52, 0.44, 0.708, 0.763, 0.108ns, 4.49ns, 25.9ns, 0.415, 41.9ns, 1.57, 1.42, 3us, 5.92us, 1.76us, 5.22us, 267us, 3.27ms, 210us, 1.64, 3.39, 1.49, 1.35, 161kB, 0.894, 0.421, 1]
    - [28.7kB, 1.26, 1.54, 0.326, 0.69, 0.35, 0.122ns, 10.9ns, 33.3ns, 0.422, 18.9ns, 1.64, 1.47, 2.92us, 4.88us, 488ns, 9.45us, 3.76ms, 2.84ms, 25.5us, 1.72, 1.86, 1.37, 2.1, 65.9kB, 0.941, 0.673, 1]
    - [91.3kB, 1.24, 1.59, 0.523, 0.752, 2.14, 0.123ns, 21.2ns, 20.1ns, 0.223, 26.7ns, 1.6, 1.34, 2.52us, 4.68us, 734ns, 7.66us, 2.28ms, 8.7ms, 6.98us, 1.53, 0.603, 1.46, 0.525, 74kB, 0.981, 0.602, 1]
    - [360kB, 1.18, 1.6, 0.369, 0.673, 0.657, 0.121ns, 8.13ns, 121ns, 0.438, 16.3ns, 1.59, 1.12, 2.42us, 3.22us, 1.01us, 2.94us, 50.8us, 2.18ms, 121us, 1.76, 5.99, 1.36, 0.364, 85.7kB, 0.94, 0.589, 1]
    - [4kB, 1.46, 1.5, 0.31, 0.699, 0.796, 0.124ns, 15.8ns, 59.4ns, 0.118, 24ns, 1.66, 1.13, 2.69us, 2.69us, 417ns, 3.38us, 778us, 977us, 58.7us, 1.76, 5.72, 1.3, 2.49, 44.3kB, 0.935, 0.844, 1]
    - [50.3kB, 1.42, 1.53, 0.338, 0.733, 0.643, 0.143ns, 14.4ns, 86.2ns, 0.35, 34.9ns, 1.63, 1.56, 2.4us, 6.33us, 1.07us, 2.34us, 1.33ms, 3.76ms, 22.2us, 1.7, 1.53, 1.23, 1.13, 68.3kB, 0.81, 0.63, 1]
    - [4kB, 1.31, 1.57, 0.295, 0.675, 0.467, 0.127ns, 8.21ns, 63.5ns, 0.156, 21.4ns, 1.42, 1.36, 2.72us, 6.29us, 569ns, 3.94us, 370us, 11.2ms, 98.6us, 1.62, 2.73, 1.29, 1.84, 86.2kB, 0.976, 0.695, 1]
    - [6.08kB, 1.33, 1.58, 0.421, 0.727, 1.16, 0.111ns, 4.12ns, 95.8ns, 0.473, 52.8ns, 1.7, 1.63, 2.71us, 3.15us, 1.02us, 17.5us, 433us, 5.92ms, 13.1us, 1.53, 0.68, 1.51, 0.897, 87.9kB, 0.97, 0.432, 1]
    - [175kB, 1.06, 1.69, 0.599, 0.735, 1.8, 0.0983ns, 11.6ns, 40.3ns, 0.236, 29.1ns, 1.51, 1.32, 3.17us, 7.25us, 651ns, 5.76us, 662us, 1.63ms, 69us, 1.35, 0.912, 1.37, 0.65, 117kB, 1.01, 0.768, 1]
    - [4kB, 1.16, 1.61, 0.396, 0.71, 0.614, 0.115ns, 7.2ns, 51.2ns, 0.11, 23.3ns, 1.54, 1.14, 2.42us, 1.07us, 440ns, 4.19us, 581us, 782us, 29.2us, 1.5, 0.423, 1.58, 0.771, 60.6kB, 1.12, 0.535, 1]
    - [16.9kB, 1.28, 1.71, 0.363, 0.707, 0.669, 0.111ns, 11.1ns, 44.3ns, 0.262, 37.4ns, 1.75, 1.48, 2.75us, 1.83us, 631ns, 9.48us, 229us, 4.32ms, 16us, 1.91, 1.04, 1.08, 0.965, 71.2kB, 0.818, 0.723, 1]
    - [798kB, 1.29, 1.6, 0.358, 0.714, 0.529, 0.106ns, 9.32ns, 202ns, 0.479, 32.9ns, 1.45, 1.22, 3.13us, 7.1us, 1.84us, 5.03us, 188us, 7.07ms, 33.2us, 1.74, 0.474, 1.26, 1.23, 65.3kB, 0.983, 0.468, 1]
    - [10.1kB, 1.38, 1.47, 0.359, 0.708, 0.474, 0.106ns, 6.19ns, 102ns, 0.334, 18ns, 1.48, 1.29, 2.36us, 3.88us, 480ns, 3.76us, 1.68ms, 1.9ms, 43.1us, 1.61, 4.25, 1.41, 0.453, 73.3kB, 1.01, 0.717, 1]
    - [1.67MB, 1.25, 1.65, 0.428, 0.727, 1.49, 0.122ns, 5.49ns, 286ns, 0.273, 20.6ns, 1.61, 1.16, 2.8us, 5.9us, 241ns, 5.89us, 1.08ms, 5.03ms, 81.9us, 1.46, 1.24, 1.65, 0.589, 39.2kB, 1.03, 0.849, 1]
    - [4kB, 1.14, 1.62, 0.464, 0.707, 1.93, 0.107ns, 8.93ns, 86.1ns, 0.0957, 19.9ns, 1.53, 1.67, 2.48us, 6.87us, 865ns, 8.8us, 504us, 362us, 155us, 1.92, 0.837, 1.27, 1.48, 129kB, 0.754, 0.631, 1]
    - [4kB, 1.35, 1.64, 0.377, 0.703, 0.539, 0.0972ns, 12.5ns, 152ns, 0.444, 30.2ns, 1.55, 1.1, 2.85us, 3.62us, 2.16us, 5.71us, 87us, 15.8ms, 37.6us, 1.67, 0.539, 1.36, 1.04, 54.9kB, 1.03, 0.234, 1]
