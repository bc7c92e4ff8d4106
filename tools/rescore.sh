#!/bin/bash
# Scores the built-in calibrations, and rewrites the tables and figures of docs/validation.md,
# and the coarse scores that the tests compare with.
# Usage: rescore.sh BUILD WORK_FOLDER. Finished points are kept in the work folder.
# For a quicker look, SCORE_EVENTS caps each run, and SCORES_ONLY=1 leaves out the two slow tables.
set -euo pipefail

build=$(realpath "$1")
work=$2
page=docs/validation.md
mkdir -p "$work" plots/validation

PATH=$build:$PATH bash tests/scripts/scores.sh --record

# The intervals are far wider than sampling error, so a write load may stop at so many events.
events=${SCORE_EVENTS:-30000000}
pgcontend() {
    "$build/pgcontend" "$@" --db "$work/scores.db" --set max_events="$events"
}

{
    printf 'The figures are from `pgcontend validate --set max_events=%s`.\n\n' "$events"
    pgcontend validate --format markdown --out "$work/figures"
} | sh tools/splice.sh $page scores
pgcontend validate --format csv --no-plot > "$work/validation.csv"
cp "$work/validation.csv" docs/validation.csv
for table in $(sed '1d; s/,.*//' docs/validation.csv); do
    [ "$table" = 2017-pedersen ] || cp "$work/figures/$table.svg" plots/validation/
done
cp "$work/figures/2020-freund-blind.svg" "$work/figures/2020-rowley-blind.svg" plots/validation/

# cache_row LABEL PUBLISHED SCENARIO CLIENTS CALIBRATION
cache_row() {
    pgcontend compare "$3" --set workload=select-only --set clients="$4" --set calibration="$5" --no-plot --format csv 2> /dev/null |
        awk -F, -v label="$1" -v published="$2" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } NR == 2 {
            printf "| %s | %s | %+.1f | %+.1f to %+.1f |\n", label, published, $at["gain_pct"], $at["gain_low"], $at["gain_high"] }'
}
{
    echo "| Read-only gain of the shared cache at 256 clients (%) | published | simulated | interval |"
    echo "|---|---:|---:|---:|"
    cache_row "Cy, fitted, also to the 39%" "up to 39" 2017-cy 256 2017-cy-fitted
    cache_row "Cy, blind, from three write rows" "up to 39" 2017-cy 256 2017-cy-blind
    cache_row "Pedersen, fitted, also to the 1%" "within 1" 2017-pedersen 256 2017-pedersen-fitted
    cache_row "Pedersen, from the preset alone" "within 1" 2017-pedersen 256 none
} | sh tools/splice.sh $page cache

[ -z "${SCORES_ONLY:-}" ] || exit 0

events=2000000
tables=(2011-deolasee 2011-haas 2016-digoal 2017-cy 2017-sharma 2020-freund 2020-freund-idle 2020-rowley 2022-vonng)
# ablation_row LABEL [FLAG...]
ablation_row() {
    printf '| %s |' "$1"
    pgcontend validate "${tables[@]}" --quick --no-plot --format csv --set precision=3% "${@:2}" 2> /dev/null |
        awk -F, 'NR > 1 { printf " %s |", $2 } END { print "" }'
}
{
    echo "| Switched off |$(printf ' %s |' "${tables[@]}")"
    echo "|---|$(printf -- '---:|%.0s' "${tables[@]}")"
    ablation_row "nothing"
    ablation_row "broadcast invalidations" --set broadcast_time=0
    ablation_row "the link's limit" --set link_time=0
    ablation_row "an array's several homes" --set page_size=1GB
    ablation_row "slower transfers under load" --set load_slowdown=1
    ablation_row "queueing for a line" --set line_occupancy=0
    ablation_row "the cost of walking a wait queue" --set chase_factor=0
    ablation_row "the scan's short reach" --set scan_window=1ms
    ablation_row "refetching from the writer" --set refetch_share=0
    ablation_row "cache cooling" --set working_set=0
    ablation_row "waking an idle CPU" --set wake_latency=0 --set wake_cost=0 --set deep_wake_latency=0
    ablation_row "SMT slowdown" --set smt_slowdown=1
    ablation_row "the governor" --set idle_slowdown=1
} | sh tools/splice.sh $page ablation

if [ ! -s "$work/synthetic.md" ]; then
    (cd "$work" && "$build/tests/synthetic" > synthetic.part && mv synthetic.part synthetic.md)
fi
sh tools/splice.sh $page synthetic < "$work/synthetic.md"
