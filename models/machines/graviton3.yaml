title: AWS Graviton3
family: arm
sockets: 1
cores_per_socket: 64
threads_per_core: 1

l1_size: 64kB
l2_size: 1MB
l3_size: 32MB
l3_latency: {value: 33ns, basis: measured, source: "Chips and Cheese"}
memory_latency: {value: 118ns, basis: measured, source: "the same"}
near_transfer: {value: 46ns, basis: measured, source: "core-to-core-latency"}

turbo_clock: 2.6GHz
all_core_clock: 2.6GHz
user_factor: {value: 1.4, range: [0.56, 3.5], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.55, range: [0.14, 1.9], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
idle_slowdown: {value: 1, basis: measured, source: "the clock is fixed (AWS)"}
line_retention: {value: 0.3, range: [0.03, 0.95], basis: fitted, source: "an atomic may be done at the line's home, which leaves the core no line to keep; widened with the test of Graviton2 in view"}
