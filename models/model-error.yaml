# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 14.3%
gain_factor: 58.7%
link_factor: 51%
gain_floor: 30.1%
loss_floor: 4.11%
misfit_gain: 106%
release_work: 3.3%
release_gain: 37.6%
reach: 377%
kinship: 79.1%
benchmark_noise: 2.09%
