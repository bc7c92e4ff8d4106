#!/bin/bash
# tools/layers.sh must pass a sound tree, and name each fault that is put into it.
set -euo pipefail

layers=$PWD/tools/layers.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/sound"
cd "$work/sound"
for folder in a b c d e f g h; do
    mkdir $folder
    echo "| [$folder]($folder/README.md) | text |" >> README.md
    echo "# $folder" > $folder/README.md
    seq 50 > $folder/one.h
done
echo '#include "a/one.h"' > b/one.c
echo '#include "c/one.h"' > c/one.c
echo '#include "c/two.h"' >> c/one.c
echo '#include "c/three.h"' > c/two.c
sh "$layers" .

# refused MESSAGE COMMAND
refused() {
    rm -rf "$work/faulty"
    cp -r "$work/sound" "$work/faulty"
    (cd "$work/faulty" && eval "$2")
    if sh "$layers" "$work/faulty" > "$work/output" 2>&1; then
        echo "not refused: $2"
        exit 1
    fi
    grep "$1" "$work/output"
}

refused 'a/one.c:1: a may not include b/one.h' "echo '#include \"b/one.h\"' > a/one.c"
refused 'does not begin with a folder' "echo '#include \"../b/one.h\"' > a/one.c"
refused 'd/ has no README.md' 'rm d/README.md'
refused 'z is not in the table' 'cp -r d z'
refused 'e holds .* the limit is 18%' 'seq 50 > e/two.h'
refused 'in a ring: c/one, c/two$' "echo '#include \"c/one.h\"' > c/two.h"
refused 'in a ring: c/one, c/three, c/two$' "echo '#include \"c/one.h\"' > c/three.c"
