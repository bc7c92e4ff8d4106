# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 14.3%
gain_factor: 59%
link_factor: 51.1%
gain_floor: 29.8%
loss_floor: 4.13%
misfit_gain: 106%
release_work: 3.3%
release_gain: 38.8%
reach: 377%
kinship: 79.1%
benchmark_noise: 2.09%
