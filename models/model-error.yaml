# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 14.7%
gain_factor: 58.5%
link_factor: 50%
gain_floor: 39.5%
loss_floor: 4.21%
misfit_gain: 96.4%
release_work: 3.3%
release_gain: 38.8%
reach: 392%
kinship: 82.1%
benchmark_noise: 2.09%
