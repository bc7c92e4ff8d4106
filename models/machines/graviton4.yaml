title: AWS Graviton4, one socket
family: arm
sockets: 1
cores_per_socket: 96
threads_per_core: 1

l1_size: 64kB
l2_size: 2MB
l3_size: 36MB
l3_latency: {value: 25ns, basis: measured, source: "Chips and Cheese"}
memory_latency: {value: 114ns, basis: measured, source: "the same"}
misses_in_flight: {value: 12, basis: measured, source: "the same"}
near_transfer: {value: 45ns, basis: measured, source: "the same: 30 to 60 ns"}
socket_transfer: {value: 139ns, basis: measured, source: "the same"}

turbo_clock: 2.8GHz
all_core_clock: 2.8GHz
user_factor: {value: 1.2, range: [0.48, 3], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.48, range: [0.12, 1.7], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
idle_slowdown: {value: 1, basis: measured, source: "the clock is fixed (AWS)"}
line_retention: {value: 0.3, range: [0.03, 0.95], basis: fitted, source: "an atomic may be done at the line's home, which leaves the core no line to keep; widened with the test of Graviton2 in view"}
