# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 16.8%
gain_factor: 62.7%
socket_gain_factor: 116%
gain_floor: 55.5%
loss_floor: 1.79%
misfit_gain: 113%
release_work: 3.3%
release_gain: 40%
reach: 577%
kinship: 86.8%
benchmark_noise: 2.09%
