#!/bin/bash
# Fits all published tables together, and puts the results where the program is built from.
# Usage: refit.sh PROGRAM WORK_FOLDER. With no PROGRAM, as "", it only moves what is in that folder.
set -euo pipefail

work=$2
if [ -n "$1" ]; then
    mkdir -p "$work"
    # Each of these values switches one mechanism off.
    "$1" learn -o "$work/learned" --db "$work/learned.db" --format csv --ablate load_slowdown=1 --ablate before_sleep=0 \
        --ablate link_time=0 --ablate line_crowding=0 --ablate home_detour=0 --ablate idle_slowdown=1 --ablate line_batching=0 \
        --ablate migration_share=1 --ablate cost.follow_link=0 > "$work/learned.csv"
fi

cp "$work/learned/learned.yaml" models/
sh tools/splice.sh sim/machine/README.md ablation < "$work/learned/ablation.md"
cp "$work/learned.csv" docs/learned.csv
for folder in scenarios/published/*/; do
    for given in fitted blind one-client unseen; do
        file=$work/learned/$(basename "$folder")-$given.yaml
        [ ! -e "$file" ] || install -D -m 644 -t "$folder/calibrations" "$file"
    done
done
