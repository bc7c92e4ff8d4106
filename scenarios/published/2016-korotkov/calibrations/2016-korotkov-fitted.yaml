# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8890-4s
  model: 4
  evidence: "9a911021a000042e"
  rows: 28
  misfit: 22.4%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 20, simulated: 247898.9, observed: 247000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 40, simulated: 459538.4, observed: 437000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 60, simulated: 608057.8, observed: 540000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 70, simulated: 679513.2, observed: 472000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 90, simulated: 739934.6, observed: 266000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 110, simulated: 244954.9, observed: 251000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 120, simulated: 232073.5, observed: 237000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 140, simulated: 216219.7, observed: 216000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 160, simulated: 207185.5, observed: 198000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 180, simulated: 200310.5, observed: 186000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 190, simulated: 197316.9, observed: 210000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 210, simulated: 196898, observed: 199000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 230, simulated: 192916, observed: 191000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 240, simulated: 189413.4, observed: 196000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 20, simulated: 239736.8, observed: 253000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 20, simulated: 0.9670751, observed: 1.024291, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 40, simulated: 444503.4, observed: 427000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 40, simulated: 0.9672825, observed: 0.9771167, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 60, simulated: 594520.9, observed: 558000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 60, simulated: 0.9777375, observed: 1.033333, spread: 4.24%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 70, simulated: 670273.7, observed: 715000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 70, simulated: 0.9864027, observed: 1.514831, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 90, simulated: 729821.4, observed: 1023000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 90, simulated: 0.9863323, observed: 3.845865, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 110, simulated: 859081.8, observed: 1063000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 110, simulated: 3.507101, observed: 4.23506, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 120, simulated: 944777.8, observed: 982000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 120, simulated: 4.071029, observed: 4.14346, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 140, simulated: 958583, observed: 973000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 140, simulated: 4.433376, observed: 4.50463, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 160, simulated: 937323.4, observed: 943000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 160, simulated: 4.524077, observed: 4.762626, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 180, simulated: 924804.9, observed: 945000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 180, simulated: 4.616858, observed: 5.080645, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 190, simulated: 917442, observed: 981000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 190, simulated: 4.649586, observed: 4.671429, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 210, simulated: 903088.5, observed: 859000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 210, simulated: 4.586579, observed: 4.316583, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 230, simulated: 891361.7, observed: 815000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 230, simulated: 4.620466, observed: 4.267016, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, clients: 240, simulated: 888390.8, observed: 836000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg96, over: pg95, clients: 240, simulated: 4.69022, observed: 4.265306, load: {workload: select-only, protocol: prepared, scale: 1000}}
  domain:
    cpus: [144]
    base: [pg95, pg96]
    workload: [select-only]
    protocol: [prepared]
    clients: [20, 240]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.any, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 0.901, 1.7, 0.706, 0.392, 1.81, 0.106ns, 8.13ns, 55.7ns, 0.367, 1.61, 2.6us, 1.54us, 14.6us, 12.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 77.8kB, 1.5, 3, 1.64, 15.6ns, 0.0457, 1.01, 1.23]
    - [4kB, 0.832, 1.74, 0.662, 0.221, 2.6, 0.02ns, 5.14ns, 55.6ns, 0.421, 1.69, 2.11us, 5.1us, 11.9us, 7.97us, 601us, 12.2ms, 13.1us, 1.6, 0.455, 1, 0.771, 82.6kB, 1.26, 4.31, 1.56, 22.6ns, 0.0453, 1.02, 1.16]
    - [4kB, 0.744, 1.62, 0.851, 0.409, 0.925, 0.117ns, 3.92ns, 44.9ns, 0.574, 1.68, 2.64us, 3.06us, 20.5us, 12.5us, 2.38ms, 2.45ms, 25.5us, 1.7, 5.72, 1.15, 1.64, 109kB, 1.83, 3.75, 1.1, 11.8ns, 0.137, 1.13, 1.29]
    - [11.5kB, 0.912, 1.65, 0.517, 0.305, 0.537, 0.122ns, 10.5ns, 52.6ns, 0.501, 1.5, 2.83us, 3.49us, 21.5us, 12.6us, 113us, 6.25ms, 333us, 1.69, 0.838, 1.36, 1.23, 100kB, 1.93, 1.51, 1.55, 11.9ns, 0.0782, 1.07, 1.28]
    - [24.1kB, 0.878, 1.7, 1.17, 0.648, 4.7, 0.316ns, 23.7ns, 48.7ns, 0.498, 1.6, 2.69us, 2.07us, 7.26us, 16.3us, 294us, 5.25ms, 210us, 1.81, 0.407, 1.13, 0.65, 91.5kB, 1.49, 3.94, 2.06, 10.6ns, 0.0508, 1.04, 1.09]
    - [152kB, 0.806, 1.71, 0.664, 0.222, 1.74, 0.0932ns, 7.16ns, 51.2ns, 0.349, 1.42, 2.64us, 378ns, 7.29us, 8.06us, 374us, 510us, 6.98us, 1.66, 4.29, 1.39, 3.2, 82.2kB, 0.826, 4.59, 2.26, 10.3ns, 0.0873, 0.885, 1.28]
    - [4kB, 1.11, 1.59, 0.502, 0.357, 5.21, 0.142ns, 14.8ns, 60.6ns, 0.259, 1.58, 2.87us, 478ns, 13.6us, 9.28us, 63.6us, 1.31ms, 69us, 1.58, 2.04, 1.42, 2.49, 65.2kB, 2.55, 1.54, 1.77, 21.1ns, 0.0609, 0.961, 1.22]
    - [4kB, 0.853, 1.78, 0.984, 0.513, 2.64, 0.0203ns, 6.66ns, 57.3ns, 0.391, 1.6, 2.59us, 1.42us, 12.6us, 7.99us, 47us, 3.29ms, 81.9us, 1.59, 0.679, 1.27, 0.364, 44kB, 3.13, 2.63, 1.35, 11.2ns, 0.0163, 1.04, 1.29]
    - [10.6kB, 1.05, 1.64, 0.587, 0.48, 1.33, 0.399ns, 14.6ns, 51.5ns, 0.339, 1.65, 2.76us, 6.5us, 9.2us, 28.6us, 949us, 315us, 121us, 1.72, 0.756, 1.18, 1.13, 56kB, 1.64, 3.35, 1.93, 13.6ns, 0.0362, 1.19, 1.36]
    - [4kB, 0.954, 1.68, 0.456, 0.234, 1.62, 0.176ns, 6.97ns, 56.6ns, 0.201, 1.55, 2.24us, 2.33us, 17.3us, 17.4us, 237us, 1.55ms, 33.2us, 1.86, 3.59, 1.24, 1.48, 63.7kB, 2.32, 2.83, 1.26, 22.1ns, 0.0204, 0.937, 1.03]
    - [4kB, 1.21, 1.65, 0.548, 0.354, 7.91, 0.144ns, 18.8ns, 59.9ns, 0.471, 1.7, 2.91us, 1.09us, 13.3us, 7.72us, 85.8us, 888us, 29.2us, 1.52, 5.98, 1.35, 2.1, 68.6kB, 1.29, 2.75, 2.42, 23.1ns, 0.0263, 0.86, 1.29]
    - [4kB, 0.973, 1.69, 0.867, 0.487, 3.82, 0.114ns, 3.61ns, 58.2ns, 0.473, 1.73, 3us, 8.28us, 18.3us, 14.1us, 1.68ms, 16.9ms, 37.6us, 1.75, 0.533, 1.08, 0.711, 117kB, 1.06, 3.41, 1.67, 13.2ns, 0.0409, 0.993, 1.14]
    - [4kB, 0.838, 1.67, 0.501, 0.148, 0.661, 0.0228ns, 5.91ns, 49.1ns, 0.611, 1.77, 2.35us, 863ns, 10.8us, 3.33us, 33us, 4.46ms, 16us, 1.68, 1.71, 1.26, 1.35, 51.1kB, 1.93, 4.21, 1.3, 13ns, 0.0398, 1.03, 1.33]
    - [59.9kB, 0.705, 1.8, 1.35, 0.63, 1.7, 0.12ns, 12.5ns, 51.4ns, 0.368, 1.63, 2.46us, 1.81us, 23.3us, 35.2us, 147us, 2.84ms, 58.7us, 1.6, 2.53, 1.02, 0.897, 82.7kB, 1.26, 2.84, 1.07, 11.3ns, 0.0617, 1.13, 1.22]
    - [4kB, 0.802, 1.73, 0.695, 0.46, 0.565, 0.255ns, 6.73ns, 54.5ns, 0.144, 1.58, 2.51us, 593ns, 8.7us, 4.75us, 474us, 1.09ms, 50.2us, 1.55, 0.915, 1.1, 0.453, 127kB, 2.01, 2.63, 2.27, 13.9ns, 0.0271, 1.06, 1.32]
    - [4kB, 0.917, 1.83, 0.648, 0.45, 1.08, 0.198ns, 11ns, 54.8ns, 0.363, 1.67, 3.17us, 3.93us, 22us, 7.19us, 3.67ms, 7.58ms, 22.2us, 1.69, 0.604, 1.42, 0.965, 39.9kB, 1.52, 2.59, 1.34, 19.6ns, 0.0303, 0.959, 1.2]
    - [381kB, 0.949, 1.72, 0.6, 0.456, 0.712, 0.149ns, 9.21ns, 62.4ns, 0.304, 1.64, 2.32us, 776ns, 28.8us, 36.6us, 1.25ms, 2.11ms, 19us, 1.79, 1.03, 1.29, 0.525, 69kB, 0.966, 1.36, 1.48, 19ns, 0.0757, 0.963, 1.17]
    - [4kB, 1.03, 1.56, 0.641, 0.34, 1.23, 0.0358ns, 5.87ns, 55.8ns, 0.295, 1.46, 2.41us, 1.03us, 4.62us, 18.9us, 187us, 696us, 155us, 1.68, 1.46, 1.23, 1.84, 87.7kB, 1.07, 4.57, 2.34, 18.6ns, 0.0531, 0.962, 1.22]
    - [1.1MB, 0.925, 1.77, 0.742, 0.643, 2.69, 0.356ns, 4.78ns, 68.9ns, 0.109, 1.54, 2.71us, 669ns, 20.7us, 18.2us, 22.5us, 3.82ms, 98.6us, 1.73, 3.02, 1.23, 1.04, 157kB, 0.82, 1.5, 2.09, 22.2ns, 0.106, 1.03, 1.29]
    - [4kB, 0.771, 1.73, 0.968, 0.443, 6.02, 0.154ns, 7.9ns, 62.8ns, 0.143, 1.53, 2.49us, 11.1us, 10.7us, 19.2us, 740us, 9.42ms, 43.1us, 1.46, 5.06, 1.58, 0.833, 56.9kB, 2.38, 4.25, 1.26, 10.6ns, 0.0284, 1.02, 1.19]
    - [4kB, 1.01, 1.75, 0.69, 0.427, 1.22, 0.0233ns, 13.4ns, 62ns, 0.337, 1.63, 2.55us, 261ns, 19.2us, 16.5us, 6.86ms, 1.81ms, 10.2us, 1.9, 1.24, 1.17, 0.589, 87.8kB, 1.06, 2.19, 2.13, 14.2ns, 0.0608, 0.884, 1.06]
