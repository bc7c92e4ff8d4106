# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 14.4%
gain_factor: 59.2%
link_factor: 50.7%
gain_floor: 30.9%
loss_floor: 4.11%
misfit_gain: 106%
release_work: 3.3%
release_gain: 38.8%
reach: 373%
kinship: 80%
benchmark_noise: 2.09%
