# Written by pgcontend learn.
calibration:
  machine: graviton2-guest
  model: 4
  evidence: "8c94634f4a590dd3"
  rows: 14
  misfit: 11.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg14+queue-walk, clients: 8, simulated: 241117.4, observed: 254000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 16, simulated: 478160.2, observed: 507000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 32, simulated: 944545.7, observed: 1003000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 64, simulated: 1365694, observed: 1053000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 128, simulated: 1366332, observed: 1390000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 1363842, observed: 1329000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 256, simulated: 1360885, observed: 1259000, load: {workload: select-only, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 8, simulated: 34835.82, observed: 38700, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 16, simulated: 68846.17, observed: 76000, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 32, simulated: 129576.6, observed: 140200, spread: 3.00%, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 64, simulated: 136774.9, observed: 140000, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 128, simulated: 184060.4, observed: 174300, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 192, simulated: 185677.2, observed: 159200, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
    - {design: pg14+queue-walk, clients: 256, simulated: 185244.5, observed: 149900, load: {workload: tpcb-like, protocol: prepared, scale: 1000, synchronous_commit: off}}
  domain:
    cpus: [64]
    base: [pg14]
    workload: [select-only, tpcb-like]
    protocol: [prepared]
    clients: [8, 256]
    idle: [0]
    client_location: [local]
    synchronous_commit: [off]
  fitted: [transfer_factor, load_slowdown, line_occupancy, line_crowding, scan_window, pause_time, before_sleep, deep_wake_latency, write_factor, scan_factor, working_set, user_factor, line_retention, wake_cost, wake_latency, kernel_factor, release_factor.any]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_batching, line_crowding, scan_window, link_time, migration_share, pause_time, smt_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, line_retention, wake_cost, wake_latency, kernel_factor, release_factor.any]
  ensemble:  # the best set first
    - [4.19kB, 0.821, 1.58, 0.106, 1.23, 0.0724ns, 6.91ns, 68.1ns, 0.352, 23.9ns, 1.57, 2.34us, 12.6us, 472us, 2.74ms, 40us, 1.71, 0.781, 1.24, 1, 82.2kB, 1.1, 0.25, 2.21us, 202ns, 3.17, 1.01]
    - [4kB, 0.733, 1.62, 0.108, 0.191, 0.0657ns, 2.97ns, 31.4ns, 0.369, 32.9ns, 1.65, 1.83us, 25.6us, 277us, 1.45ms, 58.7us, 1.87, 0.443, 1.17, 0.453, 92.1kB, 0.913, 0.24, 1.08us, 202ns, 3.44, 1.01]
    - [4kB, 0.672, 1.51, 0.12, 1.81, 0.0849ns, 5.11ns, 20.9ns, 0.131, 29.3ns, 1.64, 2.34us, 18.1us, 1.68ms, 4.43ms, 155us, 1.7, 0.72, 1.26, 2.49, 104kB, 1.58, 0.256, 3.52us, 305ns, 2.77, 0.927]
    - [18kB, 0.822, 1.54, 0.0972, 2.13, 0.0604ns, 7.6ns, 98.1ns, 0.18, 27.4ns, 1.46, 2.58us, 19us, 1.33ms, 3.36ms, 22.2us, 1.79, 1.61, 1.26, 0.771, 64.3kB, 1.04, 0.224, 6.74us, 200ns, 3.26, 0.929]
    - [46.7kB, 0.771, 1.58, 0.137, 1.7, 0.0641ns, 22.4ns, 275ns, 0.0977, 21ns, 1.57, 2.39us, 14.5us, 192us, 3.85ms, 37.6us, 1.77, 1.55, 1.4, 0.364, 54.9kB, 0.893, 0.31, 641ns, 203ns, 3.43, 1.01]
    - [153kB, 0.724, 1.59, 0.107, 0.49, 0.0977ns, 16.8ns, 64.2ns, 0.47, 30.9ns, 1.39, 2.39us, 4.43us, 156us, 1.96ms, 43.1us, 1.57, 0.405, 1.23, 1.84, 125kB, 2.09, 0.23, 359ns, 200ns, 2.45, 0.924]
    - [4kB, 1.07, 1.5, 0.0917, 1.08, 0.215ns, 4.03ns, 166ns, 0.3, 19ns, 1.54, 2.67us, 5.18us, 504us, 1.69ms, 16us, 1.64, 0.803, 1.14, 1.23, 73.1kB, 1.45, 0.253, 8.63us, 200ns, 2.82, 1.04]
    - [28.4kB, 1.01, 1.52, 0.0957, 7.42, 0.11ns, 9.92ns, 143ns, 0.39, 24.4ns, 1.62, 2.53us, 30.1us, 121us, 7.21ms, 81.9us, 1.49, 1.18, 1.27, 0.711, 57.8kB, 1.12, 0.242, 2.85us, 200ns, 3.04, 1.02]
    - [4kB, 0.899, 1.56, 0.0916, 1.45, 0.162ns, 6.33ns, 58.4ns, 0.338, 18.3ns, 1.52, 2.05us, 15.9us, 790us, 6.04ms, 33.2us, 1.67, 0.596, 1.48, 1.64, 87.9kB, 1.11, 0.219, 5.73us, 200ns, 3.08, 1.04]
    - [4kB, 1.22, 1.54, 0.0909, 0.659, 0.149ns, 9.09ns, 203ns, 0.5, 50.3ns, 1.68, 2.63us, 10.7us, 87.4us, 807us, 19us, 1.6, 0.526, 1.06, 3.2, 75.9kB, 1.61, 0.267, 4.85us, 200ns, 2.75, 1.07]
    - [5.13kB, 0.898, 1.57, 0.111, 1.01, 0.0582ns, 8.38ns, 13.8ns, 0.423, 42.7ns, 1.7, 2.65us, 39us, 373us, 2.24ms, 121us, 1.91, 0.75, 1.3, 0.525, 60.9kB, 1.07, 0.298, 1.75us, 562ns, 3.17, 1.01]
    - [4kB, 0.795, 1.55, 0.0935, 0.291, 0.0484ns, 12.1ns, 41.3ns, 0.0692, 22.4ns, 1.74, 2.1us, 9us, 441us, 373us, 10.2us, 1.76, 0.505, 1.22, 1.13, 116kB, 1.2, 0.185, 1.52us, 202ns, 2.91, 1.03]
    - [81.1kB, 0.631, 1.68, 0.167, 1.43, 0.0332ns, 14.6ns, 125ns, 0.204, 19.9ns, 1.58, 2.14us, 13.5us, 3.84ms, 15.9ms, 25.5us, 1.71, 0.929, 1.19, 1.35, 76.1kB, 1.18, 0.288, 961ns, 207ns, 3.06, 1.04]
    - [4kB, 0.705, 1.6, 0.113, 5, 0.0717ns, 6.01ns, 52.9ns, 0.264, 16.1ns, 1.53, 2.28us, 6.26us, 232us, 601us, 50.2us, 1.63, 0.914, 1.13, 0.833, 81.9kB, 0.805, 0.258, 1.35us, 201ns, 3.62, 1.01]
    - [11.7kB, 0.848, 1.7, 0.103, 3.37, 0.0571ns, 7.06ns, 89.1ns, 0.228, 20.3ns, 1.63, 2.72us, 23.5us, 1.09ms, 1.01ms, 210us, 1.78, 0.576, 1.26, 0.589, 92.9kB, 1.24, 0.215, 2.08us, 633ns, 2.92, 1.08]
    - [337kB, 0.835, 1.59, 0.104, 3.81, 0.0514ns, 3.67ns, 72.2ns, 0.596, 37.9ns, 1.6, 2.11us, 7.8us, 2.3ms, 11.4ms, 98.6us, 1.7, 0.443, 1.4, 0.897, 104kB, 0.741, 0.232, 3.08us, 208ns, 3.62, 0.976]
    - [7.72kB, 0.962, 1.46, 0.0989, 0.712, 0.0367ns, 4.71ns, 36.3ns, 0.447, 26.3ns, 1.43, 2.26us, 9.43us, 51.3us, 2.94ms, 29.2us, 1.6, 1.29, 1.24, 1.04, 57.4kB, 1.24, 0.244, 501ns, 200ns, 3.02, 1.05]
    - [1008kB, 0.809, 1.64, 0.115, 2.73, 0.12ns, 11.5ns, 26.6ns, 0.714, 22.9ns, 1.5, 2.47us, 7.05us, 922us, 5.15ms, 6.98us, 1.75, 1.13, 1.32, 1.48, 67.9kB, 1.1, 0.307, 813ns, 200ns, 3.17, 1.15]
    - [4kB, 0.688, 1.61, 0.127, 0.922, 0.186ns, 5.65ns, 79.4ns, 0.38, 17.4ns, 1.48, 2.24us, 56.6us, 322us, 8.83ms, 69us, 1.83, 0.924, 1.05, 2.1, 130kB, 0.917, 0.264, 3.97us, 258ns, 3.21, 0.875]
    - [4kB, 0.892, 1.63, 0.107, 0.607, 0.0229ns, 7.27ns, 110ns, 0.544, 34.9ns, 1.59, 2.25us, 3.26us, 589us, 2.57ms, 333us, 1.69, 0.401, 1.53, 0.965, 81.1kB, 0.836, 0.247, 2.38us, 261ns, 3.59, 0.996]
