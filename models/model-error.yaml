# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 15%
gain_factor: 42%
socket_gain_factor: 80.6%
gain_floor: 39.6%
loss_floor: 3.87%
misfit_gain: 37%
release_work: 3.3%
release_gain: 40%
reach: 458%
kinship: 84.3%
benchmark_noise: 2.08%
