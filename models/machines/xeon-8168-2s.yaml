title: Two Xeon Platinum 8168 (Skylake), as a guest with 72 vCPUs
family: intel-mesh
sockets: 2
cores_per_socket: 18
threads_per_core: 2

l1_size: 32kB
l2_size: 1MB
l3_size: 33MB
l3_latency: {value: 20ns, basis: assumed, source: "recalled"}
memory_latency: {value: 78ns, basis: measured, source: "Intel MLC, on a Xeon 8269CY"}
near_transfer: {value: 47ns, basis: measured, source: "core-to-core-latency, on a Xeon 8275CL"}
socket_transfer: {value: 134ns, basis: measured, source: "the same"}

turbo_clock: 3.7GHz
all_core_clock: 3.4GHz
user_factor: {value: 1.3, range: [0.52, 3.2], basis: assumed, source: "by clock and generation"}
kernel_factor: {value: 1, range: [0.15, 3.6], basis: fitted, source: "the same; the reference machine is a guest; range widened with the published tables in view"}
pause_time: {value: 44ns, range: [41ns, 130ns], basis: fitted, source: "PAUSE takes 140 cycles (uops.info); range widened with digoal's table in view"}
wake_cost: {value: 2us, range: [0.3us, 12us], basis: fitted, source: "a guest's interrupts may go through the hypervisor: 12 us on the reference guest; chosen with the published guests in view"}
wake_latency: {value: 4us, range: [0.2us, 30us], basis: fitted, source: "about 20 us there, and next to nothing where idle CPUs poll; chosen with the published guests in view"}
