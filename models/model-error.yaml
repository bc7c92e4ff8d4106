# Written by pgcontend validate -o; docs/validation.md has the method.
tps: 14.1%
gain: 2.83%
gain_under_load: 2.18%
gain_of_release: 8%
gain_factor: 30.8%
