# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 15.4%
gain: 5.22%
gain_factor: 33.6%
