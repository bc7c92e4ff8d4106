title: Two Xeon Platinum 8375C (Ice Lake)
family: intel-mesh
sockets: 2
cores_per_socket: 32
threads_per_core: 2

l1_size: 48kB
l2_size: 1.25MB
l3_size: 54MB
l3_latency: {value: 26ns, basis: assumed, source: "between Cascade Lake's and Sapphire Rapids'"}
memory_latency: {value: 92ns, basis: assumed, source: "the same"}
misses_in_flight: {value: 12, basis: assumed, source: "the same"}
near_transfer: {value: 52ns, basis: assumed, source: "the same"}
socket_transfer: {value: 136ns, basis: assumed, source: "the same"}

turbo_clock: 3.5GHz
all_core_clock: 3.5GHz
user_factor: {value: 1.1, range: [0.44, 2.8], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.44, range: [0.11, 1.6], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
pause_time: {value: 16ns, range: [11ns, 50ns], basis: assumed, source: "taken to be as on Cascade Lake"}
