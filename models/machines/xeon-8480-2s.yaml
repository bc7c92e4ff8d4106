title: Two Xeon Platinum 8480+ (Sapphire Rapids)
family: intel-mesh
sockets: 2
cores_per_socket: 56
threads_per_core: 2

l1_size: 48kB
l2_size: 2MB
l3_size: 105MB
l3_latency: {value: 33ns, basis: measured, source: "Chips and Cheese"}
memory_latency: {value: 107ns, basis: measured, source: "the same"}
misses_in_flight: {value: 16, basis: assumed, source: "recalled"}
near_transfer: {value: 59ns, basis: measured, source: "Chips and Cheese"}
socket_transfer: {value: 138ns, basis: measured, source: "the same"}

turbo_clock: 3.8GHz
all_core_clock: 3.0GHz
user_factor: {value: 1.1, range: [0.44, 2.8], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.44, range: [0.11, 1.6], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
pause_time: {value: 16ns, range: [11ns, 50ns], basis: assumed, source: "taken to be as on Cascade Lake"}
