title: Two Xeon Platinum 8275CL (Cascade Lake), as in AWS c5d.metal
family: intel-mesh
sockets: 2
cores_per_socket: 24
threads_per_core: 2

l1_size: 32kB
l2_size: 1MB
l3_size: 35.75MB
l3_latency: {value: 20ns, basis: assumed, source: "recalled"}
memory_latency: {value: 78ns, basis: measured, source: "Intel MLC, on a Xeon 8269CY"}
near_transfer: {value: 47ns, basis: measured, source: "core-to-core-latency"}
socket_transfer: {value: 134ns, basis: measured, source: "core-to-core-latency"}

turbo_clock: 3.9GHz
all_core_clock: 3.6GHz
user_factor: {value: 1.2, range: [0.48, 3], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.48, range: [0.12, 1.7], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
pause_time: {value: 14ns, range: [11ns, 45ns], basis: fitted, source: "PAUSE takes 40 cycles (uops.info); range widened with digoal's table in view"}
