# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 14.3%
gain_factor: 33.9%
gain_floor: 17.3%
loss_floor: 3.89%
release_work: 3.3%
release_gain: 46.8%
reach: 669%
kinship: 94.5%
benchmark_noise: 1.35%
