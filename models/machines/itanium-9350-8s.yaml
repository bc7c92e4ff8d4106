title: Eight Itanium 9350 (Tukwila); no measurements of it were found
family: intel-boxboro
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
kernel_factor: {value: 5.6, range: [0.8, 20], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
line_size: 128B
pause_time: {value: 9ns, range: [5ns, 25ns], basis: fitted, source: "as on x86 cores of its time; range widened with digoal's table in view"}
atomic_time: {value: 12ns, basis: assumed, source: "about 20 cycles"}
scan_window: {value: 1ns, range: [0.3ns, 4ns], basis: fitted, source: "it executes in order; range widened with Deolasee's table in view"}
