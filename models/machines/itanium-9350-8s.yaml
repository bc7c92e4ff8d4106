title: Eight Itanium 9350 (Tukwila); no measurements of it were found
sockets: 8
cores_per_socket: 4
threads_per_core: 1
cores_per_l3: 1

l1_size: 16kB
l2_size: 256kB
l3_size: 6MB
l3_latency: {value: 10ns, basis: assumed, source: "each core has its own L3"}
memory_latency: {value: 250ns, basis: assumed, source: "as on other eight-socket QPI machines"}
near_transfer: {value: 100ns, basis: assumed, source: "the same"}
far_transfer: {value: 150ns, basis: assumed, source: "the same"}
socket_transfer: {value: 250ns, basis: assumed, source: "the same"}
two_hop_transfer: {value: 350ns, basis: assumed, source: "the same"}

turbo_clock: 1.87GHz
all_core_clock: 1.73GHz
user_factor: {value: 7, range: [2.8, 18], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 5.6, range: [1.6, 20], basis: assumed, source: "the same; the reference machine is a guest"}
line_size: 128B
pause_time: {value: 9ns, range: [5ns, 25ns], basis: fitted, source: "as on x86 cores of its time; range widened with digoal's table in view"}
atomic_time: {value: 12ns, basis: assumed, source: "about 20 cycles"}
scan_window: {value: 1ns, range: [0.9ns, 4ns], basis: assumed, source: "it executes in order"}
broadcast_time: {value: 120ns, range: [6ns, 2400ns], basis: fitted, source: "as for two sockets, but passed on over two hops; chosen with the published tables in view"}
load_slowdown: {value: 1.8, range: [1, 3.4], basis: fitted, source: "its links are narrow, and carry most of each core's misses; chosen with the published tables in view"}
