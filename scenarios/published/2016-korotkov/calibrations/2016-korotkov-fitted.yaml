# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8890-4s
  model: 4
  evidence: "9a911021a000042e"
  rows: 28
  misfit: 22.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 20, simulated: 245543.1, observed: 247000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 40, simulated: 456158.8, observed: 437000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 60, simulated: 605407.7, observed: 540000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 70, simulated: 660181.6, observed: 472000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 90, simulated: 759701.7, observed: 266000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 110, simulated: 261597, observed: 251000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 120, simulated: 237085.4, observed: 237000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 140, simulated: 211076.8, observed: 216000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 160, simulated: 204016.6, observed: 198000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 180, simulated: 198622.5, observed: 186000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 190, simulated: 195297.3, observed: 210000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 210, simulated: 193821.5, observed: 199000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 230, simulated: 190593.7, observed: 191000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 240, simulated: 188830.6, observed: 196000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 20, simulated: 242179.9, observed: 253000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 20, simulated: 0.986303, observed: 1.024291, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 40, simulated: 450407.2, observed: 427000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 40, simulated: 0.9873911, observed: 0.9771167, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 60, simulated: 598271.9, observed: 558000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 60, simulated: 0.9882131, observed: 1.033333, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 70, simulated: 646161.3, observed: 715000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 70, simulated: 0.9787629, observed: 1.514831, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 90, simulated: 752818, observed: 1023000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 90, simulated: 0.990939, observed: 3.845865, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 110, simulated: 847501.6, observed: 1063000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 110, simulated: 3.239722, observed: 4.23506, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 120, simulated: 920396.7, observed: 982000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 120, simulated: 3.882131, observed: 4.14346, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 140, simulated: 895510.2, observed: 973000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 140, simulated: 4.24258, observed: 4.50463, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 160, simulated: 965471.4, observed: 943000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 160, simulated: 4.732317, observed: 4.762626, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 180, simulated: 901669.4, observed: 945000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 180, simulated: 4.539613, observed: 5.080645, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 190, simulated: 901032.2, observed: 981000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 190, simulated: 4.613645, observed: 4.671429, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 210, simulated: 890757.2, observed: 859000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 210, simulated: 4.59576, observed: 4.316583, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 230, simulated: 877616.1, observed: 815000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 230, simulated: 4.604643, observed: 4.267016, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 240, simulated: 872968.2, observed: 836000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 240, simulated: 4.623022, observed: 4.265306, load: {workload: select-only, protocol: prepared, scale: 1000}}
  domain:
    cpus: [144]
    base: [pg95, pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [20, 240]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any, release_factor.pg96]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.any, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 1.08, 1.58, 0.491, 0.244, 1.98, 0.111ns, 8.02ns, 60.4ns, 0.344, 1.6, 2.34us, 1.77us, 19us, 8.18us, 472us, 2.74ms, 40us, 1.71, 1.17, 1.24, 1, 79.2kB, 1.89, 1.7, 1.5, 17.5ns, 1.01, 1.12]
    - [4kB, 0.994, 1.63, 0.472, 0.144, 2.62, 0.0202ns, 5.04ns, 60ns, 0.407, 1.67, 1.78us, 5.85us, 16.9us, 6.23us, 681us, 11.3ms, 13.1us, 1.64, 0.45, 1.05, 0.771, 96kB, 1.56, 3.03, 1.47, 23.4ns, 0.99, 1.06]
    - [4kB, 0.93, 1.52, 0.523, 0.244, 1.06, 0.17ns, 3.74ns, 52.7ns, 0.595, 1.65, 2.41us, 3.38us, 21.4us, 10.7us, 1.67ms, 2.56ms, 25.5us, 1.73, 5.46, 1.19, 1.64, 101kB, 2.11, 2.48, 1.13, 18ns, 1.15, 1.28]
    - [26.8kB, 1.09, 1.53, 0.375, 0.192, 0.574, 0.15ns, 10.6ns, 52.3ns, 0.502, 1.49, 2.59us, 4.02us, 23.5us, 9.67us, 229us, 6.04ms, 333us, 1.72, 0.798, 1.38, 1.23, 94.7kB, 2.37, 0.637, 1.45, 14.7ns, 1.07, 1.23]
    - [58.8kB, 1.07, 1.58, 0.76, 0.475, 5.4, 0.34ns, 23.4ns, 53.5ns, 0.501, 1.59, 2.42us, 2.36us, 8.7us, 8.73us, 441us, 5.14ms, 210us, 1.85, 0.406, 1.15, 0.65, 94.6kB, 1.76, 3.45, 1.8, 11.2ns, 1.01, 1.17]
    - [116kB, 0.981, 1.6, 0.452, 0.154, 1.92, 0.165ns, 7.05ns, 62.7ns, 0.238, 1.42, 2.42us, 385ns, 10.7us, 6.84us, 508us, 605us, 6.98us, 1.7, 3.75, 1.42, 3.2, 75.6kB, 0.93, 4, 2, 14.5ns, 1.08, 1.08]
    - [4kB, 1.26, 1.48, 0.372, 0.193, 5.63, 0.165ns, 16.6ns, 61.4ns, 0.298, 1.56, 2.64us, 508ns, 13.3us, 6.12us, 155us, 1.45ms, 69us, 1.61, 1.78, 1.4, 2.49, 69.3kB, 3.23, 0.785, 1.53, 22.1ns, 1.07, 1.11]
    - [4kB, 1.04, 1.66, 0.586, 0.298, 2.41, 0.0206ns, 6.42ns, 56.4ns, 0.429, 1.58, 2.3us, 1.62us, 17.7us, 5.28us, 122us, 3.35ms, 81.9us, 1.64, 0.648, 1.24, 0.364, 49.3kB, 3.71, 1.24, 1.28, 15.2ns, 0.854, 1.06]
    - [31.4kB, 1.24, 1.52, 0.391, 0.335, 1.39, 0.396ns, 15ns, 55ns, 0.314, 1.64, 2.5us, 7.62us, 13.9us, 14.4us, 921us, 373us, 121us, 1.74, 0.721, 1.22, 1.13, 55.5kB, 2.1, 1.83, 1.69, 14.8ns, 0.999, 1.3]
    - [4kB, 1.12, 1.56, 0.324, 0.15, 1.62, 0.236ns, 7.35ns, 60.9ns, 0.231, 1.53, 2.06us, 2.64us, 16.1us, 15.7us, 377us, 1.69ms, 33.2us, 1.88, 3.12, 1.29, 1.48, 65kB, 2.85, 2.1, 1.25, 22.6ns, 0.892, 0.986]
    - [4kB, 1.35, 1.53, 0.416, 0.229, 8.37, 0.155ns, 20.2ns, 68.4ns, 0.412, 1.69, 2.63us, 1.39us, 18.9us, 3.63us, 192us, 1.01ms, 29.2us, 1.56, 5.94, 1.3, 2.1, 72.4kB, 1.53, 1.05, 2.19, 18.8ns, 0.94, 0.946]
    - [4.72kB, 1.16, 1.57, 0.555, 0.311, 3.64, 0.102ns, 3.39ns, 66.5ns, 0.425, 1.72, 2.7us, 9.54us, 21.9us, 6.44us, 1.32ms, 15.8ms, 37.6us, 1.78, 0.514, 1.1, 0.711, 116kB, 1.27, 1.97, 1.52, 13.9ns, 0.991, 1.11]
    - [4.02kB, 0.978, 1.56, 0.439, 0.108, 0.661, 0.0566ns, 5.72ns, 50.9ns, 0.623, 1.73, 2.14us, 965ns, 9.91us, 2.93us, 87.9us, 4.43ms, 16us, 1.73, 1.52, 1.28, 1.35, 53.6kB, 1.93, 4.28, 1.28, 16.8ns, 0.999, 1.17]
    - [72.2kB, 0.885, 1.69, 0.816, 0.423, 1.78, 0.138ns, 11.5ns, 57.7ns, 0.363, 1.61, 2.17us, 1.96us, 20.6us, 28.9us, 277us, 2.93ms, 58.7us, 1.64, 2.12, 1.07, 0.897, 78.9kB, 1.62, 2.44, 1.08, 13.7ns, 1.04, 1.25]
    - [4kB, 0.994, 1.61, 0.413, 0.274, 0.561, 0.256ns, 6.62ns, 58.4ns, 0.186, 1.55, 2.26us, 611ns, 9us, 3.77us, 587us, 1.22ms, 50.2us, 1.58, 0.869, 1.14, 0.453, 132kB, 2.89, 2.1, 1.88, 20.7ns, 0.929, 1.08]
    - [9.84kB, 1.12, 1.7, 0.397, 0.267, 0.989, 0.162ns, 11.1ns, 58.5ns, 0.378, 1.65, 2.77us, 5.08us, 20.6us, 4.74us, 2.28ms, 7.2ms, 22.2us, 1.74, 0.576, 1.39, 0.965, 37.6kB, 1.99, 1.81, 1.27, 20.4ns, 0.994, 1.09]
    - [269kB, 1.12, 1.59, 0.436, 0.27, 0.745, 0.0851ns, 9.13ns, 66.5ns, 0.227, 1.64, 2.06us, 834ns, 29.6us, 23us, 1.1ms, 2.24ms, 19us, 1.81, 0.959, 1.31, 0.525, 69kB, 1.33, 0.417, 1.45, 19.5ns, 1.07, 1.12]
    - [5.63kB, 1.19, 1.46, 0.468, 0.199, 1.21, 0.0286ns, 5.57ns, 60.1ns, 0.248, 1.47, 2.22us, 1.06us, 7.98us, 9.06us, 322us, 809us, 155us, 1.69, 1.29, 1.26, 1.84, 98.8kB, 1.3, 3.62, 2.1, 18.2ns, 1.04, 1.1]
    - [758kB, 1.09, 1.65, 0.525, 0.372, 3.77, 0.343ns, 4.74ns, 72.1ns, 0.0711, 1.54, 2.42us, 715ns, 24.5us, 11.8us, 51.4us, 3.86ms, 98.6us, 1.75, 2.56, 1.26, 1.04, 147kB, 1.1, 0.704, 1.75, 21.4ns, 1.17, 1.2]
    - [4kB, 0.97, 1.62, 0.55, 0.29, 6.5, 0.179ns, 8.15ns, 62.9ns, 0.156, 1.5, 2.25us, 11.4us, 12us, 17.5us, 786us, 8.86ms, 43.1us, 1.48, 4.52, 1.54, 0.833, 51.7kB, 3.08, 2.84, 1.23, 17.6ns, 0.961, 1.1]
    - [4kB, 1.18, 1.62, 0.491, 0.239, 1.14, 0.0217ns, 12.7ns, 66ns, 0.267, 1.62, 2.24us, 270ns, 24.4us, 8.01us, 3.83ms, 1.95ms, 10.2us, 1.94, 1.09, 1.17, 0.589, 93.5kB, 1.32, 0.983, 1.96, 12.5ns, 1.01, 1.03]
