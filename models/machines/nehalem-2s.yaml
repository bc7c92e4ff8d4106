title: Two Nehalem at 2.26 GHz, taken to be Xeon E5520
family: intel-ring
sockets: 2
cores_per_socket: 4
threads_per_core: 2

l1_size: 32kB
l2_size: 256kB
l3_size: 8MB
l3_latency: {value: 18ns, basis: measured, source: "Intel's performance analysis guide"}
memory_latency: {value: 60ns, basis: measured, source: "the same"}
near_transfer: {value: 37ns, basis: measured, source: "core-to-core-latency, on a Xeon X5650"}
socket_transfer: {value: 74ns, basis: measured, source: "the same"}

turbo_clock: 2.53GHz
all_core_clock: 2.4GHz
user_factor: {value: 3, range: [1.2, 7.5], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 2.4, range: [0.34, 8.4], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
idle_slowdown: {value: 1.3, range: [1, 2.5], basis: assumed, source: "the ondemand governor of its time"}
pause_time: {value: 8ns, range: [4ns, 25ns], basis: fitted, source: "PAUSE takes 10 cycles (uops.info); range widened with digoal's table in view"}
atomic_time: {value: 9ns, basis: assumed, source: "about 20 cycles"}
scan_window: {value: 5.5ns, range: [1ns, 22ns], basis: assumed, source: "a reorder buffer of 128"}
governor: step
