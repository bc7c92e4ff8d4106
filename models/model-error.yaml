# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 10%
gain: 1%
gain_factor: 30%
