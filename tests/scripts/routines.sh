#!/bin/bash
# Fails if the index of routines lacks one, or the manual a step or an input of the design language.
set -euo pipefail

status=0
missing() {
    echo "$1 does not mention $2" >&2
    status=1
}

for routine in $(awk '/^[a-z]/ { defines = $1 == "routines:" } defines && /^  [A-Za-z_]/ { sub(/[(:].*/, ""); print $1 }' \
    models/designs/{parts,patches}/*.yaml); do
    grep -q "\`$routine\`" models/designs/README.md || missing models/designs/README.md "$routine"
done
for name in $(sed -n 's/^    {"\([a-z_]*\)".*/\1/p' sim/design/primitive.c) \
    $(sed -n 's/.* = "[a-z]*\.\([a-z_]*\)",$/\1/p' sim/design/facts.c); do
    grep -Eq "[\` .]$name[\` ]" docs/design-language.md || missing docs/design-language.md "$name"
done
exit $status
