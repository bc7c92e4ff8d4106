# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8830-8s
  model: 3
  evidence: "7b36cd7d6d4e95d2"
  rows: 8
  misfit: 5.6%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg10, clients: 1, simulated: 762.9062, observed: 755.1868, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 64, simulated: 28737.95, observed: 31202.15, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10, clients: 128, simulated: 41428.71, observed: 40061.93, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 1, simulated: 762.9524, observed: 752.4611, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 1, simulated: 1.000061, observed: 0.9963907, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 64, simulated: 29106.64, observed: 32171.3, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 64, simulated: 1.012829, observed: 1.03106, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, clients: 128, simulated: 40376.91, observed: 41059.66, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 128, simulated: 0.9746119, observed: 1.024905, load: {workload: simple-update, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 32, simulated: 1.02856, observed: 1.014396, spread: 1.99%, load: {workload: select-only, protocol: prepared, scale: 300}}
    - {design: pg10+shared-snapshot-cache, over: pg10, clients: 256, simulated: 3.156215, observed: 1.358676, spread: 2.55%, load: {workload: select-only, protocol: prepared, scale: 300}}
  domain:
    cpus: [128]
    base: [pg10]
    workload: [simple-update, select-only]
    protocol: [prepared]
    clients: [1, 256]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, link_time, migration_share, smt_slowdown, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, scan_window, refetch_share, release_factor.any]
  ensemble:  # the best set first
    - [4.25kB, 2.05, 1.23, 0.532, 0.658, 1.48, 127ns, 0.417, 1.6, 562ns, 1.56us, 28.6us, 682us, 2.62ms, 40us, 1.74, 3.69, 1.29, 0.59, 51kB, 4.26, 3.08, 1.46, 9.35ns, 7.46ns, 0.0279, 0.933]
    - [4kB, 1.91, 1.26, 0.332, 0.361, 1.55, 117ns, 0.251, 1.62, 873ns, 4.97us, 8.44us, 775us, 1.55ms, 22.2us, 1.77, 4.25, 1.1, 0.523, 20.5kB, 3.77, 1.99, 1.82, 7.93ns, 10.5ns, 0.146, 0.887]
    - [4kB, 1.68, 1.19, 0.385, 0.724, 2.37, 124ns, 0.221, 1.5, 1.89us, 5.63us, 44.6us, 712us, 9.27ms, 69us, 1.91, 2.71, 1.23, 0.582, 115kB, 4.63, 2.8, 1.38, 11.3ns, 10.8ns, 0.0495, 0.832]
    - [22.5kB, 2.05, 1.19, 0.255, 0.734, 1.19, 126ns, 0.427, 1.53, 334ns, 188ns, 56.7us, 689us, 7.46ms, 50.2us, 1.65, 3.1, 1.67, 0.583, 43.5kB, 5.2, 3.58, 1.3, 15.1ns, 5.27ns, 0.0203, 0.726]
    - [61.7kB, 1.97, 1.23, 1.6, 0.722, 1.61, 144ns, 0.575, 1.45, 233ns, 2.7us, 32.1us, 707us, 1.1ms, 58.7us, 1.74, 3.24, 1.61, 0.738, 17.5kB, 2.53, 2.63, 2.09, 7.1ns, 5.68ns, 0.0142, 0.833]
    - [268kB, 1.85, 1.24, 0.294, 0.484, 2.39, 136ns, 0.3, 1.67, 410ns, 128ns, 39.7us, 532us, 894us, 29.2us, 1.75, 2.94, 1.07, 0.567, 84.5kB, 4.66, 6.11, 1.2, 5.9ns, 6.48ns, 0.0252, 1.02]
    - [4kB, 2.44, 1.16, 0.416, 0.653, 3.88, 127ns, 0.57, 1.61, 222ns, 739ns, 48.3us, 627us, 2.82ms, 25.5us, 1.62, 2.37, 1.34, 0.471, 64.7kB, 4.57, 5.58, 1.15, 16.4ns, 6.4ns, 0.024, 1.04]
    - [4kB, 1.88, 1.29, 0.849, 0.464, 0.731, 122ns, 0.404, 1.5, 591ns, 1us, 26us, 717us, 3.79ms, 19us, 1.56, 2.09, 1.38, 0.552, 34kB, 3.89, 1.95, 1.86, 19.8ns, 6.98ns, 0.0393, 0.833]
    - [44.4kB, 2.33, 1.18, 0.469, 0.856, 2.04, 132ns, 0.516, 1.63, 313ns, 4.69us, 38.6us, 715us, 703us, 121us, 1.84, 1.76, 1.47, 0.607, 49.9kB, 5.27, 2.1, 1.35, 10.1ns, 9.3ns, 0.0188, 1.11]
    - [4kB, 2.17, 1.21, 0.197, 0.709, 3.41, 128ns, 0.41, 1.6, 267ns, 596ns, 10.8us, 721us, 4.41ms, 98.6us, 1.71, 2.91, 1.24, 0.764, 67.3kB, 5.79, 3.24, 1.28, 14.2ns, 8.97ns, 0.0291, 1.06]
    - [4kB, 2.58, 1.19, 0.611, 0.545, 2.24, 133ns, 0.728, 1.69, 4.31us, 11us, 50us, 713us, 516us, 13.1us, 1.64, 2.11, 1.25, 0.45, 145kB, 4.35, 3.98, 1.17, 12ns, 9.8ns, 0.0348, 1.16]
    - [4.84kB, 2.2, 1.22, 0.999, 0.624, 1.2, 132ns, 0.0642, 1.63, 1.61us, 15.7us, 65.1us, 775us, 2.11ms, 33.2us, 1.89, 3.76, 1.32, 0.659, 27.6kB, 2.66, 2.02, 1.84, 8.84ns, 11.9ns, 0.0367, 0.754]
    - [4kB, 1.93, 1.21, 0.15, 0.433, 0.963, 128ns, 0.241, 1.42, 384ns, 18.6us, 15.4us, 684us, 2.44ms, 6.98us, 1.52, 2.69, 1.17, 0.581, 57.4kB, 3.93, 3.46, 1.23, 8.45ns, 7.6ns, 0.0107, 0.985]
    - [123kB, 1.57, 1.33, 1.32, 0.678, 1.09, 135ns, 0.411, 1.52, 234ns, 3.12us, 20.1us, 668us, 16.7ms, 333us, 1.65, 4.23, 1.37, 0.581, 62.3kB, 2.75, 2.58, 2.05, 7.66ns, 5.92ns, 0.0126, 1.01]
    - [4kB, 1.75, 1.25, 0.33, 0.826, 1.89, 126ns, 0.421, 1.58, 244ns, 629ns, 24.5us, 613us, 1.31ms, 10.2us, 1.76, 2.43, 1.31, 0.493, 48.9kB, 3.03, 2.61, 2.21, 8.35ns, 3.52ns, 0.0263, 0.975]
    - [13.5kB, 2.06, 1.35, 0.441, 0.763, 1.21, 128ns, 0.446, 1.55, 342ns, 4.66us, 86.6us, 718us, 6.17ms, 16us, 1.95, 2.39, 1.22, 0.693, 34kB, 3.85, 3.06, 1.27, 8.95ns, 8.98ns, 0.011, 0.876]
    - [631kB, 2.13, 1.24, 0.389, 0.76, 1.16, 118ns, 0.461, 1.72, 1.08us, 3.93us, 13.5us, 643us, 12ms, 210us, 1.84, 4.73, 1.18, 0.705, 55.4kB, 5.5, 2.67, 1.31, 10.9ns, 6.62ns, 0.0932, 0.84]
    - [8.71kB, 2.3, 1.14, 0.574, 0.563, 0.588, 119ns, 0.397, 1.66, 1.57us, 134ns, 16.6us, 633us, 319us, 43.1us, 1.7, 2.47, 1.51, 0.512, 59.6kB, 5.43, 4.39, 1.26, 6.5ns, 8.13ns, 0.0574, 1.12]
    - [1.37MB, 1.97, 1.27, 0.733, 0.767, 3.04, 139ns, 0.181, 1.76, 1.25us, 1.05us, 30.6us, 613us, 5.19ms, 81.9us, 1.45, 3.17, 1.44, 0.684, 72.5kB, 2.66, 4.48, 1.69, 7.44ns, 3.03ns, 0.0116, 1.03]
    - [4kB, 1.76, 1.26, 0.693, 0.593, 5.54, 133ns, 0.383, 1.63, 212ns, 416ns, 23us, 769us, 1.81ms, 155us, 1.79, 3.26, 1.27, 0.427, 85.9kB, 6.49, 1.77, 1.51, 11.8ns, 8.52ns, 0.0184, 0.703]
    - [4kB, 2.25, 1.26, 0.714, 0.52, 0.331, 123ns, 0.447, 1.69, 537ns, 2.43us, 19.5us, 600us, 3.26ms, 37.6us, 2.04, 3.87, 1.14, 0.863, 48.3kB, 2.9, 4, 1.58, 10.1ns, 6.91ns, 0.0657, 0.984]
