title: Two AMD EPYC 9654 (Genoa), as a guest
extends: epyc-9654-2s
wake_cost: {value: 3us, range: [0.7us, 12us], basis: fitted, source: "a guest's interrupts go through the hypervisor: 12 us on the reference guest; chosen with Freund's table in view"}
wake_latency: {value: 8us, range: [2us, 30us], basis: fitted, source: "the same: about 20 us there; chosen with Freund's table in view"}
kernel_factor: {value: 0.8, range: [0.2, 2.8], basis: assumed, source: "by clock and generation, as the reference machine is a guest too"}
