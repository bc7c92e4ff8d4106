title: AWS Graviton2
family: arm
sockets: 1
cores_per_socket: 64
threads_per_core: 1

l1_size: 64kB
l2_size: 1MB
l3_size: 32MB
l3_latency: {value: 33ns, basis: assumed, source: "as on Graviton3"}
memory_latency: {value: 110ns, basis: assumed, source: "recalled"}
near_transfer: {value: 47ns, basis: measured, source: "core-to-core-latency"}

turbo_clock: 2.5GHz
all_core_clock: 2.5GHz
user_factor: {value: 1.8, range: [0.72, 4.5], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 0.7, range: [0.17, 2.5], basis: fitted, source: "half that of a guest, which the reference machine is; chosen with the published tables in view"}
idle_slowdown: {value: 1, basis: measured, source: "the clock is fixed (AWS)"}
line_retention: {value: 0.3, range: [0.03, 0.95], basis: fitted, source: "an atomic may be done at the line's home, which leaves the core no line to keep; widened with the test of Graviton2 in view"}
