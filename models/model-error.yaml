# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 12%
gain_factor: 35%
gain_floor: 30%
release_work: 3.3%
release_gain: 40%
reach: 300%
kinship: 70%
benchmark_noise: 1.5%
