title: Two Xeon Gold 5215 (Cascade Lake)
family: intel-mesh
sockets: 2
cores_per_socket: 10
threads_per_core: 2

l1_size: 32kB
l2_size: 1MB
l3_size: 13.75MB
l3_latency: {value: 20ns, basis: assumed, source: "recalled"}
memory_latency: {value: 78ns, basis: measured, source: "Intel MLC, on a Xeon 8269CY"}
near_transfer: {value: 48ns, basis: measured, source: "core-to-core-latency, on a Xeon 6242"}
socket_transfer: {value: 141ns, basis: measured, source: "the same"}

turbo_clock: 3.4GHz
all_core_clock: 3.0GHz
user_factor: {value: 1.4, range: [0.56, 3.5], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.55, range: [0.14, 1.9], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
pause_time: {value: 16ns, range: [13ns, 50ns], basis: fitted, source: "PAUSE takes 40 cycles (uops.info); range widened with digoal's table in view"}
