#!/bin/bash
# Fits some tables again without one mechanism at a time, and writes their errors to
# sim/machine/ablation.md.
# Usage: ablate.sh PROGRAM WORK_FOLDER
set -euo pipefail

program=$1
work=$2
tables=(2011-haas 2017-sharma 2020-freund 2026-sparecores-select hardware-milan-add hardware-xeon-add)
mkdir -p "$work"

# row LABEL [FLAG...]
row() {
    printf '| %s |' "$1"
    "$program" learn "${tables[@]}" --quick -o "$work/ablated" --db "$work/ablated.db" --set ensemble=1 "${@:2}" 2>&1 > /dev/null |
        grep '^round' | tail -n 1 | grep -o '[0-9]*%' | tr -d % | xargs printf ' %s |'
    echo
}
{
    echo "# What each mechanism is worth"
    echo
    echo "The mean error in TPS (%) after \`learn --quick\`, as \`tools/ablate.sh\` measured it. Quick fits are noisy,"
    echo "so only a difference of several points counts."
    echo
    echo "| Fitted without |$(printf ' %s |' "${tables[@]}")"
    echo "|---|$(printf -- '---:|%.0s' "${tables[@]}")"
    row "nothing (the whole model)"
    row "the queue between sockets" --set link_time=0
    row "slower transfers under load" --set load_slowdown=1
    row "serving one L3 at a time" --set line_batching=0
    row "the governor" --set idle_slowdown=1
} > "$work/ablation.md"
cp "$work/ablation.md" sim/machine/ablation.md
