title: Two AMD EPYC 9654 (Genoa)
family: amd-zen
sockets: 2
cores_per_socket: 96
threads_per_core: 2
cores_per_l3: 8

l1_size: 32kB
l2_size: 1MB
l3_size: 32MB
l3_latency: {value: 14ns, basis: assumed, source: "recalled"}
memory_latency: {value: 118ns, basis: assumed, source: "recalled"}
misses_in_flight: {value: 24, basis: assumed, source: "recalled"}
near_transfer: {value: 27ns, basis: measured, source: "core-to-core-latency-plus"}
far_transfer: {value: 99ns, basis: measured, source: "the same"}
socket_transfer: {value: 192ns, basis: measured, source: "the same"}

turbo_clock: 3.7GHz
all_core_clock: 3.5GHz
user_factor: {value: 1, range: [0.4, 2.5], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.4, range: [0.1, 1.4], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
atomic_time: {value: 2.5ns, basis: measured, source: "8 cycles (uops.info)"}
