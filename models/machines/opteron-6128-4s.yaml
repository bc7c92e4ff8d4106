title: Four Opteron 6128 (Magny-Cours)
family: amd-k10
sockets: 4
cores_per_socket: 8
threads_per_core: 1
cores_per_l3: 4

l1_size: 64kB
l2_size: 512kB
l3_size: 5MB
l2_latency: {value: 7.5ns, basis: assumed, source: "recalled"}
l3_latency: {value: 20ns, basis: assumed, source: "recalled"}
memory_latency: {value: 100ns, basis: assumed, source: "recalled: 65 ns local, 118 remote"}
misses_in_flight: {value: 8, basis: assumed, source: "recalled"}
near_transfer: {value: 52ns, basis: measured, source: "David, Guerraoui and Trigonakis, SOSP 2013, on an Opteron 6172"}
far_transfer: {value: 94ns, basis: assumed, source: "recalled"}
socket_transfer: {value: 103ns, basis: measured, source: "David et al."}
two_hop_transfer: {value: 141ns, basis: measured, source: "David et al."}

turbo_clock: 2.0GHz
all_core_clock: 2.0GHz
user_factor: {value: 4.5, range: [1.8, 11], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 3.6, range: [0.5, 13], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
idle_slowdown: {value: 1.3, range: [1, 2.5], basis: assumed, source: "the ondemand governor of its time"}
pause_time: {value: 9ns, range: [5ns, 25ns], basis: fitted, source: "as on Intel cores of its time; range widened with digoal's table in view"}
atomic_time: {value: 10ns, basis: assumed, source: "about 20 cycles"}
scan_window: {value: 2ns, range: [0.9ns, 8ns], basis: assumed, source: "a reorder buffer of 72, and 2011's longer loop"}
governor: step
