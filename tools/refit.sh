#!/bin/bash
# Refits the published tables from the priors, into scenarios/published/TABLE/calibrations.
# Usage: refit.sh PROGRAM STAMP_FOLDER [TABLE...]
# FIT_FLAGS holds further flags for every fit, such as --quick.
# A fit that has its stamp is not done again, so an interrupted run goes on where it stopped.
set -euo pipefail

program=$1
stamps=$2
shift 2
published=scenarios/published
read -ra fit_flags <<< "${FIT_FLAGS:-}"
mkdir -p "$stamps"

# fit TABLE VARIANT [FLAG...]
fit() {
    local name=$1-$2
    # A fit that was made with other flags does not count as done.
    if [ -e "$stamps/$name.log" ] && [ "$(cat "$stamps/$name.flags" 2> /dev/null)" = "${fit_flags[*]}" ]; then
        return 0
    fi
    echo "fitting $name"
    "$program" calibrate "$1" -o "$stamps/$name.yaml" "${@:3}" "${fit_flags[@]}" > "$stamps/$name.part"
    mkdir -p "$published/$1/calibrations"
    {
        echo "# Written by make validate${FIT_FLAGS:+, with $FIT_FLAGS}."
        sed -n '/^calibration:/,$p' "$stamps/$name.yaml"
    } > "$published/$1/calibrations/$name.yaml"
    echo "${fit_flags[*]}" > "$stamps/$name.flags"
    mv "$stamps/$name.part" "$stamps/$name.log"
}

tables=("$@")
[ $# -gt 0 ] || mapfile -t tables < <(grep -l '^calibration:' $published/*/*.yaml | xargs -n1 basename -s .yaml)

for table in "${tables[@]}"; do
    fit "$table" fitted
    # A blind fit needs a second design to predict, and TPS of the first to learn from.
    baseline=$(sed -n 's/^designs: \[\([^],]*\),.*/\1/p' "$published/$table/$table.yaml")
    if [ -z "$baseline" ] || ! grep -q "^$baseline," "$published/$table/$table.csv"; then
        continue
    fi
    fit "$table" blind --on "$baseline"
    if ! grep -q '^link_time .*no effect' "$stamps/$table-blind.log"; then
        fit "$table" blind-link-tripled --on "$baseline" --quick --scale-prior link_time=3 --set ensemble=1
        fit "$table" blind-link-third --on "$baseline" --quick --scale-prior link_time=0.333 --set ensemble=1
    fi
done
