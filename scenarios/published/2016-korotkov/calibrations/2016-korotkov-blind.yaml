# Written by pgcontend learn.
calibration:
  machine: xeon-e7-8890-4s
  model: 4
  on: pg95
  evidence: "4ae908cafd5080f7"
  rows: 14
  misfit: 10.5%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg95, clients: 20, simulated: 240427.3, observed: 247000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 40, simulated: 434455.3, observed: 437000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 60, simulated: 549137.5, observed: 540000, spread: 3.00%, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 70, simulated: 572317.3, observed: 472000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 90, simulated: 366581.7, observed: 266000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 110, simulated: 249205.9, observed: 251000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 120, simulated: 232774, observed: 237000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 140, simulated: 214463.3, observed: 216000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 160, simulated: 204764.8, observed: 198000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 180, simulated: 202217.8, observed: 186000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 190, simulated: 197567, observed: 210000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 210, simulated: 196896.1, observed: 199000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 230, simulated: 191363.6, observed: 191000, load: {workload: select-only, protocol: prepared, scale: 1000}}
    - {design: pg95, clients: 240, simulated: 191537.2, observed: 196000, load: {workload: select-only, protocol: prepared, scale: 1000}}
  domain:
    cpus: [144]
    base: [pg95]
    workload: [select-only]
    protocol: [prepared]
    clients: [20, 240]
    idle: [0]
    client_location: [local]
  fitted: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, scan_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, smt_slowdown, before_sleep, wake_cost, wake_latency, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.pg95, release_factor.pg96]
  ensemble:  # the best set first
    - [4kB, 0.969, 1.75, 0.811, 0.489, 3.68, 0.0554ns, 9.07ns, 96.6ns, 0.324, 1.58, 2.77us, 2.1us, 16.2us, 15us, 333us, 2.64ms, 40us, 1.65, 1.35, 1.32, 1, 104kB, 1.69, 3.52, 1.34, 12.7ns, 0.0488, 1.15, 1.15]
    - [4kB, 0.906, 1.79, 0.707, 0.306, 2.39, 0.02ns, 5.64ns, 103ns, 0.404, 1.68, 2.24us, 6.02us, 13.3us, 9.84us, 653us, 12.3ms, 13.1us, 1.58, 0.427, 1.06, 0.771, 117kB, 1.57, 4.65, 1.37, 13.6ns, 0.0483, 1.15, 1.15]
    - [4kB, 0.802, 1.68, 0.937, 0.441, 1.98, 0.0371ns, 4.27ns, 92.8ns, 0.566, 1.65, 2.81us, 3.92us, 23.9us, 14us, 3.11ms, 2.46ms, 25.5us, 1.67, 5.9, 1.24, 1.64, 146kB, 1.62, 3.97, 1.07, 8.82ns, 0.178, 1.15, 1.15]
    - [21.7kB, 0.973, 1.7, 0.619, 0.367, 1.24, 0.14ns, 11.7ns, 82.5ns, 0.466, 1.47, 2.99us, 4.36us, 24.4us, 14.6us, 96.7us, 6.29ms, 333us, 1.66, 0.806, 1.49, 1.23, 137kB, 1.83, 1.85, 1.34, 9.61ns, 0.0938, 1.15, 1.15]
    - [82.3kB, 0.95, 1.74, 1.29, 0.71, 9.33, 0.284ns, 25.5ns, 21.8ns, 0.359, 1.57, 2.88us, 2.85us, 12.7us, 21.2us, 288us, 5.28ms, 210us, 1.78, 0.402, 1.22, 0.65, 123kB, 1.56, 4.24, 1.62, 12.2ns, 0.0563, 1.15, 1.15]
    - [395kB, 0.87, 1.76, 0.737, 0.299, 2.59, 0.101ns, 8.32ns, 45.9ns, 0.133, 1.4, 2.81us, 498ns, 10.1us, 11.1us, 378us, 508us, 6.98us, 1.64, 4.79, 1.47, 3.2, 115kB, 1.16, 4.75, 1.94, 10.1ns, 0.109, 1.15, 1.15]
    - [4kB, 1.19, 1.64, 0.614, 0.419, 12.1, 0.0293ns, 15.7ns, 163ns, 0.363, 1.54, 3.02us, 622ns, 17.5us, 10.5us, 51.2us, 1.31ms, 69us, 1.56, 2.19, 1.56, 2.49, 84.1kB, 2.39, 1.91, 1.44, 16.4ns, 0.0679, 1.15, 1.15]
    - [4kB, 0.914, 1.83, 1.04, 0.512, 3.05, 0.02ns, 7.78ns, 63.2ns, 0.369, 1.56, 2.77us, 1.97us, 19.9us, 10.5us, 37.4us, 3.3ms, 81.9us, 1.57, 0.636, 1.37, 0.364, 63.6kB, 2.82, 2.56, 1.21, 9.78ns, 0.0148, 1.15, 1.15]
    - [41.4kB, 1.12, 1.69, 0.721, 0.581, 5.88, 0.381ns, 15.4ns, 203ns, 0.367, 1.61, 2.93us, 7.5us, 10.2us, 32us, 1.1ms, 314us, 121us, 1.69, 0.719, 1.25, 1.13, 66.2kB, 2.3, 3.87, 1.35, 12.9ns, 0.0353, 1.15, 1.15]
    - [4kB, 1.02, 1.73, 0.532, 0.275, 3.84, 0.0708ns, 7.7ns, 131ns, 0.244, 1.52, 2.39us, 3.03us, 19.7us, 20us, 224us, 1.55ms, 33.2us, 1.83, 4.02, 1.34, 1.48, 85.1kB, 2.1, 3.07, 1.17, 19ns, 0.018, 1.15, 1.15]
    - [4kB, 1.28, 1.71, 0.646, 0.425, 13.5, 0.0506ns, 20.6ns, 108ns, 0.335, 1.68, 3.05us, 1.52us, 7.95us, 9.23us, 71us, 887us, 29.2us, 1.5, 6, 1.42, 2.1, 85.9kB, 2.42, 3.53, 1.97, 17.9ns, 0.0244, 1.15, 1.15]
    - [4kB, 1.03, 1.74, 1.02, 0.542, 8.36, 0.062ns, 3.95ns, 101ns, 0.376, 1.7, 3.15us, 9.08us, 19.2us, 16.4us, 2.11ms, 17ms, 37.6us, 1.71, 0.49, 1.15, 0.711, 149kB, 1.59, 4.03, 1.34, 9.69ns, 0.0435, 1.15, 1.15]
    - [4kB, 0.927, 1.72, 0.525, 0.211, 0.661, 0.0449ns, 6.64ns, 15.2ns, 0.427, 1.75, 2.52us, 1.14us, 16.2us, 4.34us, 26.9us, 4.48ms, 16us, 1.66, 1.79, 1.35, 1.35, 76kB, 1.68, 4.28, 1.21, 12.4ns, 0.0431, 1.15, 1.15]
    - [174kB, 0.756, 1.85, 1.43, 0.671, 2.78, 0.0877ns, 14.2ns, 38.6ns, 0.22, 1.59, 2.64us, 2.51us, 27.3us, 40.4us, 130us, 2.85ms, 58.7us, 1.58, 2.76, 1.11, 0.897, 117kB, 1.08, 3.07, 1.05, 11.5ns, 0.0722, 1.15, 1.15]
    - [4kB, 0.844, 1.77, 0.863, 0.505, 1.83, 0.192ns, 7.24ns, 168ns, 0.268, 1.54, 2.68us, 770ns, 10.5us, 5.86us, 496us, 1.09ms, 50.2us, 1.53, 0.894, 1.19, 0.453, 162kB, 1.94, 3.27, 1.82, 13.6ns, 0.0256, 1.15, 1.15]
    - [11.8kB, 0.978, 1.88, 0.771, 0.469, 3.15, 0.108ns, 12.2ns, 136ns, 0.389, 1.64, 3.32us, 4.85us, 23.2us, 8.28us, 4.91ms, 7.63ms, 22.2us, 1.65, 0.559, 1.55, 0.965, 53.1kB, 1.5, 3.09, 1.23, 17.4ns, 0.0306, 1.15, 1.15]
    - [930kB, 1.04, 1.75, 0.724, 0.688, 1.84, 0.0827ns, 9.2ns, 302ns, 0.392, 1.62, 2.44us, 992ns, 22.3us, 34.5us, 1.51ms, 2.12ms, 19us, 1.76, 0.998, 1.41, 0.525, 88.8kB, 1.12, 2.06, 1.45, 10.1ns, 0.0853, 1.15, 1.15]
    - [6.5kB, 1.11, 1.62, 0.727, 0.429, 2.16, 0.0231ns, 6.41ns, 133ns, 0.282, 1.43, 2.56us, 1.44us, 4.38us, 25.2us, 171us, 695us, 155us, 1.65, 1.48, 1.29, 1.84, 118kB, 1.59, 4.74, 1.89, 14.8ns, 0.0601, 1.15, 1.15]
    - [1.81MB, 0.979, 1.81, 0.902, 0.665, 7.52, 0.152ns, 5.13ns, 188ns, 0.0834, 1.51, 2.86us, 862ns, 17.2us, 20.3us, 20.8us, 3.83ms, 98.6us, 1.7, 3.36, 1.32, 1.04, 192kB, 1.12, 2.12, 1.73, 20.3ns, 0.135, 1.15, 1.15]
    - [4kB, 0.826, 1.79, 1.05, 0.414, 11, 0.0223ns, 8.99ns, 136ns, 0.159, 1.49, 2.65us, 11.3us, 15.8us, 23.4us, 830us, 9.48ms, 43.1us, 1.44, 5.49, 1.7, 0.833, 75.4kB, 2.35, 4.36, 1.14, 9.68ns, 0.0266, 1.15, 1.15]
    - [4kB, 1.08, 1.8, 0.798, 0.521, 1.71, 0.0314ns, 15.3ns, 97.8ns, 0.186, 1.6, 2.69us, 330ns, 16.8us, 20.8us, 8.43ms, 1.82ms, 10.2us, 1.87, 1.23, 1.24, 0.589, 123kB, 1.4, 2.77, 1.9, 9.79ns, 0.0727, 1.15, 1.15]
