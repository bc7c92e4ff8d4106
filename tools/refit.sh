#!/bin/bash
# Refits the published tables from the priors, into scenarios/published/calibrations.
# Usage: refit.sh PROGRAM STAMP_FOLDER [TABLE...]
# A fit that has its stamp is not done again, so an interrupted run goes on where it stopped.
set -euo pipefail

program=$1
stamps=$2
shift 2
published=scenarios/published
mkdir -p "$stamps" $published/calibrations

# fit TABLE VARIANT [FLAG...]
fit() {
    local name=$1-$2
    [ ! -e "$stamps/$name.log" ] || return 0
    echo "fitting $name"
    "$program" calibrate "$1" -o "$stamps/$name.yaml" "${@:3}" > "$stamps/$name.part"
    {
        echo "# Written by make validate."
        sed -n '/^calibration:/,$p' "$stamps/$name.yaml"
    } > "$published/calibrations/$name.yaml"
    mv "$stamps/$name.part" "$stamps/$name.log"
}

tables=("$@")
[ $# -gt 0 ] || mapfile -t tables < <(grep -l '^calibration:' $published/*.yaml | xargs -n1 basename -s .yaml)

for table in "${tables[@]}"; do
    fit "$table" fitted
    # A blind fit needs a second design to predict, and TPS of the first to learn from.
    baseline=$(sed -n 's/^designs: \[\([^],]*\),.*/\1/p' "$published/$table.yaml")
    if [ -z "$baseline" ] || ! grep -q "^$baseline," "$published/$table.csv"; then
        continue
    fi
    fit "$table" blind --on "$baseline"
    if ! grep -q '^link_time .*no effect' "$stamps/$table-blind.log"; then
        fit "$table" blind-link-tripled --on "$baseline" --quick --scale-prior link_time=3 --set ensemble=1
        fit "$table" blind-link-third --on "$baseline" --quick --scale-prior link_time=0.333 --set ensemble=1
    fi
done
