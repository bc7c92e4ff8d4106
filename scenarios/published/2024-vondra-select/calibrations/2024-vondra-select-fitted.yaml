# Written by pgcontend learn.
calibration:
  machine: "epyc-9654-2s sockets=1"
  model: 4
  evidence: "50d7095d250f3d55"
  rows: 20
  misfit: 9.2%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg17, clients: 1, simulated: 38456.51, observed: 41576.65, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1068036, observed: 1265583, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 2773288, observed: 2929376, load: {workload: select-only, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 68440.85, observed: 73450.5, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 922686.1, observed: 1105525, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 3539035, observed: 3357596, load: {workload: select-only, protocol: prepared, scale: 10, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 38456.04, observed: 37192.78, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 281574, observed: 295527.6, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 1775822, observed: 2108966, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 3405911, observed: 3268373, load: {workload: select-only, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 68437.77, observed: 67784.86, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 32, simulated: 1750594, observed: 2060952, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 160, simulated: 3717535, observed: 3651306, load: {workload: select-only, protocol: prepared, scale: 100, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 35756.51, observed: 33020.28, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 16, simulated: 498294.9, observed: 497654.1, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 96, simulated: 1984128, observed: 2073277, load: {workload: select-only, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 1, simulated: 60518.95, observed: 52929.82, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 8, simulated: 413618.9, observed: 403299.5, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 64, simulated: 2407797, observed: 2513273, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
    - {design: pg17, clients: 224, simulated: 2569595, observed: 2522716, load: {workload: select-only, protocol: prepared, scale: 1000, shared_buffers: 8GB, huge_pages: off}}
  domain:
    cpus: [192]
    base: [pg17]
    workload: [select-only]
    protocol: [simple, prepared]
    clients: [1, 224]
    idle: [0]
    client_location: [local]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, plan_factor, scan_factor, working_set, user_factor, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, pause_time, smt_slowdown, idle_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.16, 1.7, 0.426, 0.714, 1.55, 0.137ns, 9.58ns, 73ns, 0.379, 0.331, 23.5ns, 1.58, 1.13, 2.6us, 979ns, 100ns, 10.7us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 61.6kB, 1.03, 0.722, 0.941]
    - [4kB, 1.14, 1.74, 0.397, 0.66, 1.62, 0.0845ns, 6.19ns, 77.7ns, 0.497, 0.46, 16ns, 1.63, 1.1, 2.4us, 1.36us, 106ns, 8.54us, 87.6us, 511us, 6.98us, 1.77, 3, 1.16, 2.49, 78.9kB, 0.964, 0.752, 0.887]
    - [4kB, 1.04, 1.64, 0.486, 0.726, 1.69, 0.14ns, 4.84ns, 36.4ns, 0.458, 0.418, 24.2ns, 1.65, 1.21, 2.83us, 5.5us, 100ns, 12us, 470us, 12.2ms, 25.5us, 1.62, 4.34, 1.28, 3.2, 78.6kB, 0.954, 0.749, 1.03]
    - [18.7kB, 1.17, 1.65, 0.376, 0.704, 1, 0.147ns, 11.3ns, 42.7ns, 0.431, 0.172, 32.8ns, 1.64, 1.25, 2.78us, 900ns, 101ns, 15.9us, 371us, 1.55ms, 121us, 1.8, 2.1, 1.42, 0.589, 75.7kB, 0.861, 0.755, 1.03]
    - [62.4kB, 1.15, 1.68, 0.547, 0.769, 2.63, 0.183ns, 21.8ns, 27.8ns, 0.316, 0.327, 27.7ns, 1.57, 1.09, 2.67us, 803ns, 102ns, 14.5us, 2.37ms, 314us, 19us, 1.66, 3.58, 1.08, 0.833, 60.9kB, 0.915, 0.785, 0.998]
    - [286kB, 1.1, 1.73, 0.422, 0.679, 1.66, 0.138ns, 8.71ns, 123ns, 0.473, 0.096, 24.6ns, 1.51, 1.07, 2.48us, 1.3us, 100ns, 7.83us, 237us, 7.57ms, 98.6us, 1.69, 1.23, 0.995, 1.13, 62.1kB, 1.06, 0.928, 0.934]
    - [4kB, 1.25, 1.6, 0.389, 0.713, 1.5, 0.127ns, 17.1ns, 64.1ns, 0.193, 0.301, 36ns, 1.49, 1.13, 2.48us, 500ns, 100ns, 10.2us, 64.6us, 3.82ms, 155us, 1.75, 0.917, 1.5, 0.453, 53.7kB, 1.18, 0.767, 0.869]
    - [4kB, 1.12, 1.78, 0.494, 0.711, 2.15, 0.102ns, 7.7ns, 38.9ns, 0.213, 0.314, 22.4ns, 1.58, 1.17, 2.39us, 523ns, 101ns, 13us, 114us, 1.09ms, 50.2us, 1.56, 0.456, 1.6, 1.23, 73.8kB, 0.998, 0.488, 1.05]
    - [34.6kB, 1.25, 1.63, 0.381, 0.75, 1.13, 0.194ns, 15.9ns, 88.1ns, 0.393, 0.387, 31.2ns, 1.67, 1.07, 2.83us, 942ns, 100ns, 11.3us, 589us, 1.31ms, 33.2us, 1.52, 0.6, 1.23, 0.897, 42.9kB, 1.11, 0.715, 0.991]
    - [4kB, 1.2, 1.68, 0.343, 0.684, 1.12, 0.14ns, 9.1ns, 71.7ns, 0.157, 0.227, 17.4ns, 1.6, 1.14, 2.89us, 941ns, 100ns, 9.46us, 3.67ms, 6.25ms, 43.1us, 1.71, 0.839, 1.37, 1.35, 60.7kB, 1.11, 0.7, 0.89]
    - [4kB, 1.3, 1.65, 0.384, 0.711, 1.56, 0.14ns, 20.8ns, 127ns, 0.754, 0.525, 38.9ns, 1.54, 1.07, 2.18us, 335ns, 100ns, 8.11us, 32.8us, 16.9ms, 81.9us, 1.71, 1.01, 1.37, 0.65, 55.6kB, 1.32, 0.621, 0.777]
    - [4kB, 1.2, 1.65, 0.465, 0.741, 1.9, 0.146ns, 4.78ns, 94ns, 0.638, 0.538, 43ns, 1.65, 1.17, 2.52us, 1.55us, 113ns, 9.77us, 1.25ms, 697us, 13.1us, 1.83, 5.12, 1.21, 1.48, 62.5kB, 0.846, 0.734, 0.942]
    - [4kB, 1.14, 1.68, 0.351, 0.646, 0.957, 0.117ns, 6.9ns, 19ns, 0.357, 0.686, 18.9ns, 1.56, 1.12, 2.09us, 482ns, 100ns, 9.04us, 301us, 3.29ms, 58.7us, 1.8, 0.527, 1.21, 1.64, 51.7kB, 0.99, 0.743, 0.947]
    - [125kB, 1.04, 1.81, 0.578, 0.744, 2.76, 0.15ns, 12ns, 51.8ns, 0.239, 0.329, 19.6ns, 1.59, 1.44, 3.31us, 1.29us, 101ns, 13.7us, 145us, 4.46ms, 10.2us, 1.72, 2.54, 1.09, 1.84, 46.3kB, 0.892, 0.788, 1.03]
    - [4kB, 1.09, 1.74, 0.429, 0.725, 1.34, 0.152ns, 7.76ns, 62.8ns, 0.0798, 0.243, 20.6ns, 1.54, 1.07, 2.25us, 1.73us, 100ns, 12.7us, 47.1us, 1.81ms, 16us, 1.42, 5.68, 1.18, 0.525, 63.9kB, 1.16, 0.637, 1.01]
    - [10.6kB, 1.16, 1.83, 0.375, 0.707, 1.22, 0.147ns, 12ns, 56.5ns, 0.272, 0.395, 48.7ns, 1.63, 1.34, 2.4us, 4.18us, 101ns, 9.21us, 750us, 889us, 210us, 1.73, 0.406, 1.21, 0.965, 52.8kB, 1.04, 0.568, 0.874]
    - [675kB, 1.18, 1.71, 0.401, 0.727, 1.16, 0.131ns, 10.2ns, 176ns, 0.575, 0.372, 18.1ns, 1.54, 1.4, 3.09us, 2.13us, 100ns, 8.57us, 1.67ms, 2.12ms, 69us, 1.57, 0.755, 1.25, 0.771, 82.9kB, 1.1, 0.708, 0.93]
    - [6.35kB, 1.22, 1.55, 0.434, 0.724, 1.23, 0.117ns, 7ns, 94.2ns, 0.414, 0.16, 19.6ns, 1.55, 1.04, 2.43us, 477ns, 100ns, 12.6us, 187us, 2.83ms, 29.2us, 1.69, 1.48, 1.07, 1.04, 56.5kB, 1.13, 0.799, 0.866]
    - [1.61MB, 1.16, 1.77, 0.462, 0.74, 2.11, 0.164ns, 6.3ns, 244ns, 0.365, 0.185, 27.5ns, 1.51, 1.18, 2.82us, 309ns, 100ns, 12.8us, 950us, 5.24ms, 37.6us, 1.72, 5.98, 1.09, 0.364, 46kB, 1.16, 0.739, 0.838]
    - [4kB, 1.1, 1.72, 0.472, 0.718, 2.67, 0.14ns, 9.33ns, 93.5ns, 0.117, 0.155, 20.3ns, 1.71, 1.11, 2.98us, 1.71us, 109ns, 11.6us, 22.5us, 9.42ms, 333us, 1.75, 0.684, 1.31, 2.1, 61.5kB, 0.746, 0.928, 1.09]
    - [4kB, 1.19, 1.77, 0.422, 0.701, 1.26, 0.111ns, 13.9ns, 138ns, 0.53, 0.39, 21.2ns, 1.43, 1.22, 2.5us, 5.36us, 100ns, 7.39us, 6.86ms, 2.45ms, 22.2us, 1.54, 1.7, 1.24, 0.711, 88.1kB, 1.18, 0.642, 0.905]
