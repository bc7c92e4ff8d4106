#!/bin/bash
# Estimates the model's error, scores the built-in calibrations with it, and rewrites the tables and
# figures of docs/validation.md and the coarse scores that the tests compare with.
# Usage: rescore.sh BUILD WORK_FOLDER. Finished points are kept in the work folder.
set -euo pipefail

build=$1
work=$2
page=docs/validation.md
mkdir -p "$work" plots/validation

pgcontend() {
    "$build/pgcontend" "$@" --db "$work/scores.db"
}

pgcontend validate --no-plot -o models/model-error.yaml > /dev/null
make -s BUILD="$build" all

pgcontend validate --format markdown --out "$work/figures" | sh tools/splice.sh $page scores
pgcontend validate --format csv --no-plot > "$work/validation.csv"
cp "$work/validation.csv" docs/validation.csv
for figure in $(grep -o 'plots/validation/[^)]*' $page); do
    cp "$work/figures/${figure##*/}" "$figure"
done

# cache_row LABEL PUBLISHED SCENARIO GIVEN
cache_row() {
    pgcontend compare "$3" --set workload=select-only --set clients=256 --set calibration="$3-$4" --no-plot --format csv 2> /dev/null |
        awk -F, -v label="$1" -v published="$2" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } NR == 2 {
            printf "| %s | %s | %+.1f | %+.1f to %+.1f |\n", label, published, $at["gain_pct"], $at["gain_low"], $at["gain_high"] }'
}
{
    echo "| Read-only gain of the shared cache at 256 clients (%) | published | simulated | interval |"
    echo "|---|---:|---:|---:|"
    cache_row "Cy, fitted" "up to 39" 2017-cy fitted
    cache_row "Cy, unseen" "up to 39" 2017-cy unseen
    cache_row "Pedersen, fitted" "within 1" 2017-pedersen fitted
    cache_row "Pedersen, unseen" "within 1" 2017-pedersen unseen
} | sh tools/splice.sh $page cache

PATH=$(realpath "$build"):$PATH bash tests/scripts/scores.sh --record
