#!/bin/bash
# Fits all published tables together, and puts the results where the program is built from.
# Usage: refit.sh PROGRAM WORK_FOLDER. With no PROGRAM, as "", it only moves what is in that folder.
set -euo pipefail

work=$2
if [ -n "$1" ]; then
    mkdir -p "$work"
    "$1" learn -o "$work/learned" --db "$work/learned.db" --format csv > "$work/learned.csv"
fi

cp "$work/learned/learned.yaml" models/
cp "$work/learned.csv" docs/learned.csv
for folder in scenarios/published/*/; do
    for given in fitted blind one-client unseen; do
        file=$work/learned/$(basename "$folder")-$given.yaml
        [ ! -e "$file" ] || install -D -m 644 -t "$folder/calibrations" "$file"
    done
done
