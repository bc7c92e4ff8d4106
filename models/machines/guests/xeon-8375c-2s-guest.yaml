title: Two Xeon Platinum 8375C (Ice Lake), as a guest
extends: xeon-8375c-2s
wake_cost: {value: 3us, range: [0.7us, 12us], basis: fitted, source: "a guest's interrupts go through the hypervisor: 12 us on the reference guest; chosen with Freund's table in view"}
wake_latency: {value: 8us, range: [2us, 30us], basis: fitted, source: "the same: about 20 us there; chosen with Freund's table in view"}
kernel_factor: {value: 0.88, range: [0.22, 3.1], basis: assumed, source: "by clock and generation, as the reference machine is a guest too"}
