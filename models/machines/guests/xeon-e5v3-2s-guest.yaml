title: Two Xeon E5-2695 v3 (Haswell), as a guest
extends: xeon-e5v3-2s
wake_cost: {value: 2us, range: [0.3us, 12us], basis: fitted, source: "a guest's interrupts may go through the hypervisor: 12 us on the reference guest; chosen with the published guests in view"}
wake_latency: {value: 4us, range: [0.2us, 30us], basis: fitted, source: "about 20 us there, and next to nothing where idle CPUs poll; chosen with the published guests in view"}
kernel_factor: {value: 1.7, range: [0.4, 6], basis: assumed, source: "by clock and generation, as the reference machine is a guest too"}
