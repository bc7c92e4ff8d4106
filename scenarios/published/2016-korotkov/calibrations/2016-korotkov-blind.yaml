# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8890-4s
  model: 4
  on: pg95
  evidence: "4ae908cafd5080f7"
  rows: 14
  misfit: 39.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 20, simulated: 236010, observed: 247000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 40, simulated: 439980.8, observed: 437000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 60, simulated: 601745.9, observed: 540000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 70, simulated: 671090.4, observed: 472000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 90, simulated: 665072.9, observed: 266000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 110, simulated: 752484.2, observed: 251000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 120, simulated: 228680, observed: 237000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 140, simulated: 203327.8, observed: 216000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 160, simulated: 192356.4, observed: 198000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 180, simulated: 190051.8, observed: 186000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 190, simulated: 189267.2, observed: 210000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 210, simulated: 188466.9, observed: 199000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 230, simulated: 190043.3, observed: 191000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 240, simulated: 188928.6, observed: 196000, load: {workload: select-only, protocol: prepared, scale: 1000}}
  domain:
    cpus: [144]
    base: [pg95]
    workload: [select-only]
    protocol: [prepared]
    clients: [20, 240]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 1.02, 1.6, 0.514, 0.153, 2.42, 0.101ns, 9.45ns, 52.7ns, 0.36, 1.61, 2.77us, 3.79us, 5.79us, 7.51us, 465us, 2.67ms, 40us, 1.67, 1.17, 1.37, 1, 99.9kB, 2.05, 5.44, 1.53, 22.2ns, 1.13, 1.13]
    - [4kB, 0.977, 1.63, 0.482, 0.103, 1.6, 0.02ns, 6.02ns, 76.1ns, 0.475, 1.69, 2.22us, 14.7us, 5.71us, 5.92us, 673us, 11.2ms, 13.1us, 1.61, 0.427, 1.14, 0.771, 130kB, 2.33, 5.04, 2.02, 24.5ns, 1.13, 1.13]
    - [4kB, 0.935, 1.53, 0.512, 0.145, 1.25, 0.0472ns, 3.45ns, 51.5ns, 0.436, 1.59, 2.87us, 7.8us, 6.55us, 9.14us, 1.66ms, 2.5ms, 25.5us, 1.69, 5.72, 1.32, 1.64, 139kB, 1.96, 4.97, 2.1, 16.2ns, 1.13, 1.13]
    - [4kB, 1.06, 1.55, 0.423, 0.173, 0.647, 0.117ns, 12.7ns, 63.3ns, 0.414, 1.49, 3.05us, 8.65us, 11.8us, 8.24us, 226us, 5.92ms, 333us, 1.68, 0.766, 1.54, 1.23, 124kB, 2.27, 4.35, 1.45, 16.2ns, 1.13, 1.13]
    - [1.02MB, 0.938, 1.61, 0.457, 0.116, 1.62, 0.38ns, 8.8ns, 102ns, 0.456, 1.5, 2.98us, 953ns, 12.1us, 6.5us, 498us, 585us, 6.98us, 1.65, 4.17, 1.54, 3.2, 95.7kB, 1.47, 6.51, 1.27, 24.8ns, 1.13, 1.13]
    - [4kB, 0.998, 1.67, 0.524, 0.125, 2.5, 0.0291ns, 7.29ns, 13.6ns, 0.19, 1.6, 2.78us, 2.86us, 15.6us, 5.56us, 120us, 3.27ms, 81.9us, 1.6, 0.61, 1.39, 0.364, 62.1kB, 2.75, 3.91, 1.3, 19.4ns, 1.13, 1.13]
    - [4kB, 1.12, 1.53, 0.559, 0.332, 3.03, 0.21ns, 16.6ns, 95.6ns, 0.366, 1.62, 2.79us, 13us, 543ns, 11.9us, 912us, 362us, 121us, 1.7, 0.687, 1.31, 1.13, 70.8kB, 3.88, 6.1, 1.7, 18.2ns, 1.13, 1.13]
    - [4kB, 1.24, 1.55, 0.441, 0.15, 8.81, 0.165ns, 27.5ns, 112ns, 0.723, 1.71, 2.87us, 1.55us, 228ns, 3.74us, 189us, 977us, 29.2us, 1.54, 5.99, 1.42, 2.1, 88.3kB, 3.92, 5.93, 1.46, 24.6ns, 1.13, 1.13]
    - [4kB, 1.07, 1.56, 0.299, 0.105, 0.352, 0.235ns, 7.09ns, 35.9ns, 0.341, 1.65, 2.68us, 2.19us, 6.95us, 2.88us, 86.8us, 4.35ms, 16us, 1.69, 1.55, 1.47, 1.35, 77.7kB, 1.63, 3.94, 2.36, 20.5ns, 1.13, 1.13]
    - [4kB, 0.926, 1.63, 0.535, 0.212, 0.958, 0.07ns, 6.03ns, 76.6ns, 0.0673, 1.52, 2.53us, 1.11us, 2.51us, 3.57us, 582us, 1.19ms, 50.2us, 1.55, 0.847, 1.25, 0.453, 168kB, 2.96, 4.49, 1.61, 23ns, 1.13, 1.13]
    - [4kB, 1.03, 1.71, 0.529, 0.219, 1.92, 0.0903ns, 12.5ns, 40ns, 0.248, 1.64, 3.19us, 8.46us, 4.98us, 4.3us, 2.26ms, 7.07ms, 22.2us, 1.7, 0.539, 1.55, 0.965, 50kB, 1.76, 6.35, 1.73, 20.8ns, 1.13, 1.13]
    - [218kB, 1.06, 1.6, 0.54, 0.237, 1.22, 0.0212ns, 12.7ns, 108ns, 0.553, 1.73, 2.42us, 2.04us, 12.9us, 16.7us, 1.09ms, 2.18ms, 19us, 1.78, 0.938, 1.4, 0.525, 83kB, 1.61, 4.43, 1.43, 19.3ns, 1.13, 1.13]
    - [5.01kB, 1.11, 1.47, 0.506, 0.14, 1.47, 0.0337ns, 8.18ns, 34.5ns, 0.389, 1.59, 2.63us, 3.26us, 6.58us, 8.82us, 316us, 782us, 155us, 1.65, 1.3, 1.32, 1.84, 117kB, 2.47, 5.53, 1.27, 24.8ns, 1.13, 1.13]
    - [1.82MB, 1, 1.65, 0.581, 0.23, 6.82, 0.271ns, 5.99ns, 103ns, 0.346, 1.7, 3us, 1.8us, 17.1us, 9.65us, 50.5us, 3.76ms, 98.6us, 1.71, 2.77, 1.33, 1.04, 162kB, 1.28, 5.19, 1.17, 24.6ns, 1.13, 1.13]
    - [4kB, 0.902, 1.64, 0.616, 0.134, 7.9, 0.0655ns, 6.87ns, 105ns, 0.101, 1.52, 2.68us, 19.9us, 5.29us, 14.8us, 775us, 8.72ms, 43.1us, 1.45, 4.97, 1.72, 0.833, 68.5kB, 2.75, 6.13, 1.35, 20.2ns, 1.13, 1.13]
    - [4kB, 1.08, 1.64, 0.503, 0.133, 1.35, 0.0928ns, 18.7ns, 25.7ns, 0.511, 1.71, 2.58us, 456ns, 8.08us, 8.21us, 3.8ms, 1.89ms, 10.2us, 1.9, 1.06, 1.28, 0.589, 111kB, 1.63, 7.11, 1.27, 23.4ns, 1.13, 1.13]
