title: Two AMD EPYC 9575F (Turin)
family: amd-zen
sockets: 2
cores_per_socket: 64
threads_per_core: 2
cores_per_l3: 8

l1_size: 48kB
l2_size: 1MB
l3_size: 32MB
l3_latency: {value: 11ns, basis: assumed, source: "recalled"}
memory_latency: {value: 135ns, basis: assumed, source: "recalled"}
misses_in_flight: {value: 24, basis: assumed, source: "as on Genoa"}
near_transfer: {value: 45ns, basis: measured, source: "Chips and Cheese"}
far_transfer: {value: 150ns, basis: measured, source: "the same"}
socket_transfer: {value: 260ns, basis: measured, source: "the same"}
atomic_time: {value: 3.5ns, basis: measured, source: "15 cycles (uops.info)"}

turbo_clock: 5.0GHz
all_core_clock: 4.3GHz
user_factor: {value: 0.75, range: [0.3, 1.9], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.3, range: [0.075, 1.1], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
