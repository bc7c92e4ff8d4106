title: AMD Threadripper 3990X
family: amd-zen2
sockets: 1
cores_per_socket: 64
threads_per_core: 2
cores_per_l3: 4

l1_size: 32kB
l2_size: 512kB
l3_size: 16MB
l3_latency: {value: 10ns, basis: measured, source: "AnandTech, on an EPYC 7742"}
memory_latency: {value: 100ns, basis: assumed, source: "85 to 122 ns on Zen 2"}
misses_in_flight: {value: 22, basis: assumed, source: "recalled"}
near_transfer: {value: 20ns, basis: measured, source: "core-to-core-latency-plus"}
far_transfer: {value: 103ns, basis: measured, source: "core-to-core-latency-plus"}

turbo_clock: 4.3GHz
all_core_clock: 3.4GHz
user_factor: {value: 1.1, range: [0.44, 2.8], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.44, range: [0.11, 1.6], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
