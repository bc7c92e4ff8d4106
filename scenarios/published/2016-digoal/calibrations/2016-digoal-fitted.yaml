# Written by make validate.
calibration:
  machine: "xeon-e5v3-2s cores_per_socket=16"
  evidence: "ebd2e299412dc970"
  rows: 18
  misfit: 5.8%
  gain_misfit: 4.0%
  domain:
    cpus: [64]
    base: [pg95, pg96]
    workload: [insert-one]
    protocol: [prepared]
    clients: [16, 256]
    idle: [0]
    synchronous_commit: [off]
    client_location: [local]
  fitted: [load_slowdown, wake_latency, write_factor, scan_factor, chase_factor, user_factor, kernel_factor, pause_time, release_factor.pg96]
  constants: [transfer_factor, load_slowdown, line_occupancy, line_retention, scan_window, link_time, broadcast_time, smt_slowdown, wake_cost, wake_latency, flush_time, network_latency, plan_factor, write_factor, scan_factor, chase_factor, working_set, user_factor, kernel_factor, idle_slowdown, pause_time, refetch_share, release_factor.pg96]
  ensemble:  # the best set first
    - [1, 2, 0.3, 0.7, 10ns, 16ns, 30ns, 1.55, 1us, 1.55us, 500us, 40us, 1, 1.92, 0.5, 1.15, 48kB, 0.796, 3.07, 1.3, 25ns, 0.05, 0.765]
    - [1.38, 1.28, 0.458, 0.847, 10.7ns, 18.5ns, 38.9ns, 1.59, 357ns, 3.93us, 1.03ms, 186us, 0.867, 1.11, 0.613, 0.87, 54.2kB, 1.15, 1.96, 1.47, 25ns, 0.0157, 1.01]
    - [0.949, 2, 0.3, 0.828, 6.83ns, 9.61ns, 30.8ns, 1.49, 306ns, 4.1us, 1.19ms, 29.4us, 1.01, 2.96, 1.48, 1.3, 23.4kB, 0.728, 2.54, 1.18, 20.1ns, 0.0417, 0.794]
    - [0.979, 2.2, 0.317, 0.802, 3.66ns, 23.6ns, 58.4ns, 1.45, 578ns, 2.09us, 326us, 20us, 0.798, 1.34, 0.527, 1.45, 14kB, 1.28, 2.85, 1.18, 25ns, 0.0146, 0.865]
    - [0.992, 2.71, 0.32, 0.765, 4.65ns, 22.6ns, 5.36ns, 1.46, 335ns, 4.19us, 720us, 144us, 1.21, 0.863, 0.669, 0.941, 36.5kB, 0.85, 2.68, 1.25, 24.3ns, 0.0166, 1.16]
    - [1.05, 1.89, 0.411, 0.816, 24.5ns, 15.1ns, 78ns, 1.56, 808ns, 2.01us, 1.13ms, 38.2us, 1.71, 1.42, 0.5, 1.19, 52.4kB, 1.3, 3.06, 1.22, 20.9ns, 0.0614, 0.737]
    - [0.726, 2.76, 0.407, 0.782, 32.8ns, 7.42ns, 18.3ns, 1.53, 1.02us, 2.9us, 278us, 67.5us, 1.34, 1.63, 0.878, 1.24, 11.9kB, 1.31, 2.45, 1.42, 16.2ns, 0.0383, 0.756]
    - [1.55, 1.23, 0.152, 0.764, 5.36ns, 12.3ns, 8.56ns, 1.55, 3.72us, 5.56us, 341us, 32.6us, 0.919, 2.23, 0.566, 0.896, 21.2kB, 0.68, 1.92, 1.58, 24ns, 0.0143, 0.765]
    - [1.27, 1.93, 0.265, 0.588, 19.7ns, 4.92ns, 67.1ns, 1.59, 555ns, 2.61us, 97.4us, 101us, 0.633, 1.35, 0.5, 0.914, 42.4kB, 0.827, 2.67, 1.28, 25ns, 0.0128, 1.02]
    - [1.41, 1.85, 0.195, 0.65, 14ns, 54.8ns, 4.54ns, 1.73, 3.15us, 3.2us, 299us, 37us, 1.05, 1.36, 0.5, 0.991, 32kB, 0.68, 2.94, 1.11, 25ns, 0.0206, 1.08]
    - [0.94, 1.82, 0.468, 0.851, 5.09ns, 24.2ns, 27.5ns, 1.58, 1.32us, 1.33us, 317us, 100us, 0.766, 2.03, 0.699, 1.22, 26.1kB, 0.831, 2.69, 1.4, 14.9ns, 0.089, 0.906]
    - [0.752, 3.19, 0.377, 0.753, 8.47ns, 59.2ns, 18.6ns, 1.69, 203ns, 2.12us, 4.02ms, 19.1us, 0.586, 0.624, 0.636, 0.715, 39.9kB, 0.896, 2.38, 1.63, 15.3ns, 0.0232, 0.931]
    - [1.03, 1.94, 0.327, 0.73, 4.52ns, 21.3ns, 20.2ns, 1.54, 1.34us, 4.11us, 430us, 30.1us, 1.43, 1.22, 0.509, 1.37, 35.1kB, 1.01, 2.95, 1.13, 21ns, 0.0268, 1.14]
    - [1.07, 1.77, 0.344, 0.823, 10.2ns, 17.2ns, 108ns, 1.49, 982ns, 1.89us, 676us, 322us, 0.954, 1.05, 0.529, 1.16, 33.6kB, 1.21, 2.91, 1.31, 25ns, 0.0606, 0.958]
    - [1.13, 1.25, 0.575, 0.684, 13.1ns, 62.2ns, 8.82ns, 1.6, 656ns, 3.27us, 175us, 63.1us, 2.44, 0.975, 0.7, 0.734, 103kB, 0.972, 2.25, 1.53, 15.9ns, 0.0338, 0.928]
    - [0.858, 2.78, 0.247, 0.916, 16ns, 4.55ns, 17ns, 1.58, 1.19us, 2.15us, 261us, 76.7us, 0.623, 1.89, 0.5, 1.24, 58.1kB, 0.872, 2.96, 1.2, 25ns, 0.0344, 0.7]
