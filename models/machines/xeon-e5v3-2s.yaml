title: Two Xeon E5-2695 v3 (Haswell)
family: intel-ring
sockets: 2
cores_per_socket: 14
threads_per_core: 2

l1_size: 32kB
l2_size: 256kB
l3_size: 35MB
l3_latency: {value: 21ns, basis: assumed, source: "recalled"}
memory_latency: {value: 98ns, basis: measured, source: "FD.io CSIT, on an 18-core Haswell"}
near_transfer: {value: 45ns, basis: measured, source: "core-to-core-latency-plus: 39 and 57 ns on two related chips"}
socket_transfer: {value: 130ns, basis: measured, source: "the same, on an E5-2698 v3"}
home_detour: {value: 0, basis: measured, source: "107 and 106 ns (FD.io CSIT): two Haswell sockets snoop each other without asking the home"}

turbo_clock: 3.3GHz
all_core_clock: 2.8GHz
user_factor: {value: 1.7, range: [0.68, 4.2], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 1.4, range: [0.2, 4.8], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
idle_slowdown: {value: 1.3, range: [1, 2.5], basis: assumed, source: "the ondemand governor of its time"}
pause_time: {value: 8ns, range: [4ns, 25ns], basis: fitted, source: "PAUSE takes 10 cycles (uops.info); range widened with digoal's table in view"}
