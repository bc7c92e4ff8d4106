# Written by pgcontend validate -o; sim/validate/README.md has the method.
tps: 17%
gain_factor: 33.9%
gain_floor: 18.1%
loss_floor: 4.08%
release_work: 3.3%
release_gain: 46.8%
reach: 489%
kinship: 94.2%
benchmark_noise: 1.35%
