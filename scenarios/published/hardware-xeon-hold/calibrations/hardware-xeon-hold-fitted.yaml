# Written by pgcontend learn.
calibration:
  machine: xeon-8176-8s
  model: 4
  evidence: "00dc931058e9dd30"
  rows: 23
  misfit: 49.7%
  misses:  # a row with `over` is a ratio of two designs' TPS
    - {design: pg18, clients: 1, simulated: 8.333333e+07, observed: 9.692892e+07, spread: 8.86%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 4, simulated: 2.462822e+07, observed: 1.616352e+08, spread: 64.07%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 7, simulated: 2.449755e+07, observed: 4.677034e+07, spread: 9.36%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 12, simulated: 2.44039e+07, observed: 3.919452e+07, spread: 17.18%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 20, simulated: 2.380944e+07, observed: 2.767637e+07, spread: 3.97%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 32, simulated: 2.2739e+07, observed: 2.577711e+07, spread: 8.31%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 56, simulated: 2.174681e+07, observed: 3.068945e+07, spread: 6.73%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 96, simulated: 2.034407e+07, observed: 2.361919e+07, spread: 3.29%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 160, simulated: 1.849638e+07, observed: 2.854494e+07, spread: 4.75%, load: {workload: tpcb-like, hardware_test: up-down}}
    - {design: pg18, clients: 1, simulated: 8906277, observed: 6184366, spread: 0.99%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 100ns}}
    - {design: pg18, clients: 1, simulated: 4704527, observed: 3558610, spread: 0.29%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 1, simulated: 1947785, observed: 1607078, spread: 0.07%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 1, simulated: 985408, observed: 948996.5, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 1us}}
    - {design: pg18, clients: 1, simulated: 495634.3, observed: 485401, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 1, simulated: 198963.7, observed: 196766, spread: 0.06%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 1, simulated: 99600.75, observed: 99039.5, spread: 0.03%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 10us}}
    - {design: pg18, clients: 1, simulated: 49830.15, observed: 49748, spread: 0.04%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 10, simulated: 1.941205e+07, observed: 8281251, spread: 17.15%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 200ns}}
    - {design: pg18, clients: 10, simulated: 4801360, observed: 3922736, spread: 0.61%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 2us}}
    - {design: pg18, clients: 10, simulated: 497939.9, observed: 483452, spread: 0.05%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
    - {design: pg18, clients: 100, simulated: 1.480875e+07, observed: 1.967647e+07, spread: 27.89%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 500ns}}
    - {design: pg18, clients: 100, simulated: 1.345644e+07, observed: 1.176795e+07, spread: 3.02%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 5us}}
    - {design: pg18, clients: 100, simulated: 4924911, observed: 4822647, spread: 0.01%, load: {workload: tpcb-like, hardware_test: up-down, hold_time: 20us}}
  domain:
    cpus: [448]
    base: [pg18]
    workload: [tpcb-like]
    protocol: [simple]
    clients: [1, 160]
    idle: [0]
    synchronous_commit: [on]
    client_location: [local]
  fitted: [transfer_factor, line_occupancy, line_retention, line_batching, line_crowding]
  constants: [page_size, transfer_factor, load_slowdown, line_occupancy, line_retention, line_batching, line_crowding, scan_window, link_time, migration_share, refetch_share, smt_slowdown, idle_slowdown, before_sleep, deep_wake_latency, flush_time, disk_write_time, network_latency, plan_factor, write_factor, scan_factor, login_factor, working_set, user_factor, kernel_factor, pause_time, wake_cost, wake_latency, release_factor.any]
  ensemble:  # the best set first
    - [4kB, 1.12, 1.7, 0.468, 0.428, 0.676, 0.0586ns, 7.69ns, 71.4ns, 0.327, 0.139, 1.46, 1.14, 2.6us, 17.5us, 334us, 2.64ms, 40us, 1.68, 1.34, 1.23, 1, 41kB, 1.33, 1.4, 58.5ns, 2.29us, 3.74us, 0.954]
    - [4kB, 1.09, 1.75, 0.452, 0.372, 0.672, 0.0383ns, 5.23ns, 71.1ns, 0.351, 0.164, 1.36, 1.36, 2.43us, 10.7us, 595us, 12.2ms, 13.1us, 1.63, 0.456, 0.998, 0.771, 44.8kB, 1.14, 2.43, 84.5ns, 5.26us, 2.91us, 1.02]
    - [4kB, 1.04, 1.64, 0.499, 0.412, 0.537, 0.0529ns, 4.4ns, 53.4ns, 0.412, 0.195, 1.46, 1.2, 2.85us, 24us, 2.37ms, 2.45ms, 25.5us, 1.69, 5.73, 1.16, 1.64, 49.2kB, 1.53, 2.93, 50.2ns, 618ns, 29.4us, 1.05]
    - [18.8kB, 1.13, 1.65, 0.428, 0.394, 0.304, 0.0603ns, 9.85ns, 55.6ns, 0.399, 0.134, 1.5, 1.26, 3.01us, 20.2us, 113us, 6.25ms, 333us, 1.66, 0.845, 1.34, 1.23, 48.5kB, 1.87, 0.821, 62.1ns, 837ns, 16.5us, 1.03]
    - [63.6kB, 1.11, 1.69, 0.559, 0.51, 1.77, 0.0795ns, 21.4ns, 41.4ns, 0.465, 0.142, 1.47, 1.15, 2.45us, 19.5us, 297us, 5.25ms, 210us, 1.78, 0.406, 1.11, 0.65, 40.6kB, 0.913, 1.3, 53.4ns, 1.07us, 4.6us, 0.95]
    - [279kB, 1.08, 1.71, 0.454, 0.381, 0.584, 0.0614ns, 8.38ns, 114ns, 0.176, 0.119, 1.46, 1.04, 2.57us, 16.4us, 374us, 510us, 6.98us, 1.58, 4.31, 1.33, 3.2, 42.6kB, 0.665, 1.54, 73.7ns, 890ns, 20us, 0.859]
    - [4kB, 1.22, 1.59, 0.423, 0.4, 0.622, 0.0496ns, 13.7ns, 54.4ns, 0.388, 0.171, 1.5, 1.05, 2.65us, 13.6us, 64.6us, 1.31ms, 69us, 1.6, 2.03, 1.45, 2.49, 39.1kB, 2.04, 0.651, 66ns, 3.69us, 8.44us, 0.898]
    - [4kB, 1.1, 1.78, 0.512, 0.449, 1.11, 0.0488ns, 5.96ns, 46.7ns, 0.428, 0.105, 1.48, 1.14, 2.66us, 10.7us, 47us, 3.29ms, 81.9us, 1.6, 0.678, 1.25, 0.364, 32.7kB, 2.62, 1.56, 64.4ns, 1.69us, 205ns, 1.02]
    - [33.9kB, 1.2, 1.62, 0.444, 0.461, 0.482, 0.0767ns, 12.4ns, 75.3ns, 0.304, 0.159, 1.49, 1.41, 2.32us, 29.8us, 956us, 315us, 121us, 1.75, 0.754, 1.21, 1.13, 36.1kB, 1.44, 1.28, 53.2ns, 1.47us, 1.16us, 1.09]
    - [4kB, 1.15, 1.68, 0.406, 0.381, 0.388, 0.0571ns, 7.5ns, 72.8ns, 0.289, 0.161, 1.36, 1.19, 2.85us, 26.8us, 234us, 1.55ms, 33.2us, 1.83, 3.65, 1.22, 1.48, 43.1kB, 1.82, 1.76, 73.9ns, 4.34us, 260ns, 0.906]
    - [4kB, 1.25, 1.64, 0.433, 0.423, 0.887, 0.0597ns, 15.5ns, 82.5ns, 0.311, 0.181, 1.54, 1.12, 2.16us, 8.7us, 87.5us, 888us, 29.2us, 1.58, 5.98, 1.4, 2.1, 35.4kB, 1.64, 1.02, 91.6ns, 10.5us, 345ns, 0.823]
    - [4kB, 1.16, 1.68, 0.497, 0.463, 1.06, 0.0612ns, 3.29ns, 80.2ns, 0.311, 0.146, 1.57, 1.48, 2.4us, 17.8us, 1.69ms, 16.9ms, 37.6us, 1.79, 0.529, 1.1, 0.711, 43.1kB, 1.23, 1.73, 54.5ns, 2.43us, 2.16us, 0.923]
    - [4kB, 1.11, 1.67, 0.409, 0.338, 0.272, 0.0525ns, 6ns, 39ns, 0.483, 0.262, 1.41, 1.1, 2.51us, 5.06us, 32.8us, 4.46ms, 16us, 1.69, 1.74, 1.32, 1.35, 39.4kB, 1.12, 2.01, 48.8ns, 2.38us, 2.01us, 1]
    - [127kB, 1.01, 1.81, 0.587, 0.502, 1.6, 0.071ns, 12.7ns, 67.5ns, 0.339, 0.119, 1.44, 1.14, 3.07us, 60.2us, 145us, 2.84ms, 58.7us, 1.58, 2.52, 0.994, 0.897, 41.6kB, 1.11, 2.07, 42.6ns, 902ns, 8.74us, 1.04]
    - [4kB, 1.07, 1.73, 0.471, 0.441, 0.465, 0.0648ns, 7.11ns, 72.5ns, 0.274, 0.132, 1.44, 1.07, 2.5us, 6.39us, 474us, 1.09ms, 50.2us, 1.54, 0.918, 1.1, 0.453, 50.5kB, 1.2, 0.684, 49.2ns, 1.86us, 559ns, 1.01]
    - [10.8kB, 1.14, 1.83, 0.451, 0.465, 0.643, 0.0697ns, 9.78ns, 61.7ns, 0.365, 0.132, 1.61, 1.31, 2.73us, 11us, 3.69ms, 7.58ms, 22.2us, 1.72, 0.602, 1.46, 0.965, 29.9kB, 1.24, 1.33, 43.8ns, 6.6us, 786ns, 0.879]
    - [676kB, 1.14, 1.71, 0.451, 0.446, 0.462, 0.0562ns, 7.6ns, 111ns, 0.192, 0.119, 1.4, 1.09, 2.87us, 40.2us, 1.24ms, 2.11ms, 19us, 1.81, 1.05, 1.28, 0.525, 40.6kB, 1.5, 1.18, 80.1ns, 2.49us, 11.5us, 0.917]
    - [6.28kB, 1.18, 1.56, 0.457, 0.405, 0.454, 0.0478ns, 4.72ns, 73.4ns, 0.321, 0.0959, 1.4, 1.11, 2.25us, 16us, 187us, 696us, 155us, 1.66, 1.46, 1.21, 1.84, 45.3kB, 0.823, 1.4, 63.2ns, 4.95us, 4.01us, 0.926]
    - [1.61MB, 1.12, 1.76, 0.496, 0.482, 1.2, 0.074ns, 5.06ns, 158ns, 0.103, 0.104, 1.49, 1.08, 2.76us, 29.7us, 22.5us, 3.82ms, 98.6us, 1.72, 3.01, 1.21, 1.04, 48.9kB, 0.947, 0.461, 43.4ns, 8.18us, 25us, 0.949]
    - [4kB, 1.06, 1.74, 0.513, 0.438, 1.4, 0.0547ns, 10ns, 84.9ns, 0.229, 0.139, 1.42, 1.63, 2.64us, 35.7us, 744us, 9.42ms, 43.1us, 1.44, 5.03, 1.55, 0.833, 34.4kB, 1.6, 2.45, 55.2ns, 395ns, 892ns, 0.964]
    - [4kB, 1.17, 1.75, 0.465, 0.44, 0.651, 0.0568ns, 9.16ns, 93.9ns, 0.239, 0.0977, 1.48, 1.02, 2.54us, 17.1us, 6.85ms, 1.81ms, 10.2us, 1.91, 1.25, 1.16, 0.589, 42.6kB, 1.37, 1.05, 89.4ns, 2.98us, 6.19us, 0.861]
