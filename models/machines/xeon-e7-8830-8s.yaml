title: Eight Xeon E7-8830 (Westmere-EX)
family: intel-boxboro
sockets: 8
cores_per_socket: 8
threads_per_core: 2

l1_size: 32kB
l2_size: 256kB
l3_size: 24MB
l3_latency: {value: 21ns, basis: assumed, source: "recalled"}
memory_latency: {value: 200ns, basis: assumed, source: "recalled: 167 ns local, 231 remote"}
near_transfer: {value: 56ns, basis: measured, source: "David, Guerraoui and Trigonakis, SOSP 2013, on an E7-8867L"}
socket_transfer: {value: 152ns, basis: measured, source: "the same"}
two_hop_transfer: {value: 202ns, basis: measured, source: "the same"}

turbo_clock: 2.4GHz
all_core_clock: 2.26GHz
user_factor: {value: 3.5, range: [1.4, 8.8], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 2.8, range: [0.4, 9.8], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
idle_slowdown: {value: 1.3, range: [1, 2.5], basis: assumed, source: "the ondemand governor of its time"}
pause_time: {value: 9ns, range: [5ns, 25ns], basis: fitted, source: "PAUSE takes 10 cycles (uops.info); range widened with digoal's table in view"}
atomic_time: {value: 9ns, basis: assumed, source: "about 20 cycles"}
scan_window: {value: 5.5ns, range: [1ns, 22ns], basis: assumed, source: "a reorder buffer of 128"}
governor: step
