title: Two AMD EPYC 7763 (Milan), as a guest
extends: epyc-7763-2s
wake_cost: {value: 3us, range: [0.7us, 12us], basis: fitted, source: "a guest's interrupts go through the hypervisor: 12 us on the reference guest; chosen with Freund's table in view"}
wake_latency: {value: 8us, range: [2us, 30us], basis: fitted, source: "the same: about 20 us there; chosen with Freund's table in view"}
kernel_factor: {value: 0.96, range: [0.24, 3.4], basis: assumed, source: "by clock and generation, as the reference machine is a guest too"}
