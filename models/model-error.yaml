# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 15.4%
gain: 1.83%
gain_under_load: 3.83%
gain_of_release: 8%
gain_factor: 33.6%
