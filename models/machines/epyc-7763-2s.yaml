title: Two AMD EPYC 7763 (Milan)
family: amd-zen
sockets: 2
cores_per_socket: 64
threads_per_core: 2
cores_per_l3: 8

l1_size: 32kB
l2_size: 512kB
l3_size: 32MB
l3_latency: {value: 14ns, basis: assumed, source: "recalled"}
memory_latency: {value: 110ns, basis: assumed, source: "recalled"}
misses_in_flight: {value: 24, basis: assumed, source: "recalled"}
near_transfer: {value: 25ns, basis: assumed, source: "between Zen 2's and Genoa's"}
far_transfer: {value: 101ns, basis: assumed, source: "the same"}
socket_transfer: {value: 200ns, basis: assumed, source: "between Genoa's and that of two EPYC 7702"}
atomic_time: {value: 2.5ns, basis: measured, source: "8 cycles (uops.info)"}

turbo_clock: 3.5GHz
all_core_clock: 3.0GHz
user_factor: {value: 1.2, range: [0.48, 3], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.48, range: [0.12, 1.7], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
