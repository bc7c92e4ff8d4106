#!/bin/bash
# Checks that sampling intervals hold, and that a patch which does nothing is found to do nothing.
# Usage: run.sh DATABASE [quick]    It runs the pgcontend that is first on the PATH, prints tables for
# the manual, and fails if a target is missed. Finished runs are kept in the database.
set -euo pipefail

database=$(realpath -m "$1")
quick=${2:-}
machines=$(find models/machines -name '*.yaml' -printf '%f\n' | sed 's/\.yaml$//' | sort)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Heavy writes would take hours to reach 1%, and the interval of a capped run must hold as well.
cap=4000000
seeds=1,2,3
kinds_each=2
if [ -n "$quick" ]; then
    cap=250000
    machines="small small small small"
    seeds=1,2,3,4
fi

kinds=(
    "reads, part load|workload=select-only clients=0.5x"
    "writes, part load|workload=tpcb-like clients=0.25x synchronous_commit=off"
    "reads, 1x|workload=select-only clients=1x"
    "pool|workload=select-only clients=2x pool_size=8"
    "reads, 4x|workload=select-only clients=4x"
    "writes, 1x, durable|workload=simple-update clients=1x"
    "reconnecting|workload=select-only clients=1x reconnect=on"
    "writes, 4x|workload=tpcb-like clients=4x synchronous_commit=off"
)

echo '{extends: generic, sockets: 2, cores_per_socket: 2}' > small.yaml
printf 'machine: generic\ndesigns: pg18\nprotocol: prepared\nscale: 1000\n' > load.yaml
printf 'wrap:\n  Commit: |\n    inner\n    work 1ns\n' > work.yaml
# No bound on private work applies to this one, so only the runs can tell that it does nothing.
printf 'structs: {Idle: {}}\nfields: {unused: {in: Idle, constant: true}}\nwrap:\n  Commit: |\n    inner\n    read unused\n' > read.yaml

# ask COMMAND COLUMNS KEY=VALUE...: prints those columns of each row, with | between them.
ask() {
    local settings=() setting
    for setting in "${@:3}"; do settings+=(--set "$setting"); done
    pgcontend "$1" load.yaml "${settings[@]}" --db "$database" --no-plot --format csv 2> messages > out.csv ||
        { cat messages >&2; return 1; }
    sqlite3 :memory: '.import --csv out.csv rows' "SELECT $2 FROM rows"
}

number=0
for machine in $machines; do
    [ "$machine" != small ] || machine=./small.yaml
    for _ in $(seq $kinds_each); do
        # The shift by one in each round gives a kind both large and small machines.
        kind=${kinds[(number + number / ${#kinds[@]}) % ${#kinds[@]}]}
        number=$((number + 1))
        name=${kind%%|*}
        read -ra load <<< "machine=$machine ensemble=0 ${kind#*|}"
        echo "$number: $machine, $name" >&2
        short=("${load[@]}" max_events=$cap precision=1%,4% seed=$seeds)
        ask run "tps_low, tps_high, status" "${short[@]}" > runs
        events=$(sqlite3 "$database" "SELECT max(events) FROM results JOIN points ON key = result
            WHERE study = (SELECT id FROM studies ORDER BY stored_at DESC LIMIT 1)")
        long=("${load[@]}" precision=0.01% max_events=$((30 * events)))
        IFS='|' read -r truth width < <(ask run "tps, tps_high - tps_low" "${long[@]}" seed=1000)
        # A long run whose starts fell into different states may be less certain than every short one.
        if awk -F'|' -v width="$width" '$2 - $1 >= width { exit 1 }' runs; then
            truth=$(ask run "avg(tps)" "${long[@]}" seed="$(seq -s, 1000 1007)")
        fi
        sed "s/^/run|$name|$truth|/" runs >> results
        [ -n "$quick" ] && [ $((number % 4)) != 0 ] && continue
        ask compare "precision, gain_pct, verdict" "${short[@]}" seed=1 designs=pg18,pg18+./work.yaml,pg18+./read.yaml |
            sed "s/^/null|$name|/" >> results
    done
    [ -z "$quick" ] || continue
    for load in "workload=select-only clients=1x" "workload=tpcb-like clients=0.25x synchronous_commit=off"; do
        # shellcheck disable=SC2086
        ask compare verdict "machine=$machine" $load designs=pg18,pg18+./work.yaml | sed 's/^/default|/' >> results
    done
done

awk -F'|' '
    function count(kind) {
        if (!runs[kind]++) order[++kinds] = kind
        held[kind] += holds
        converged[kind] += $6 == "converged"
        both[kind] += holds && $6 == "converged"
    }
    function row(kind, least) {
        printf "| %s | %d | %.0f%% | %d | %s |\n", kind, runs[kind], 100 * held[kind] / runs[kind], converged[kind],
            converged[kind] ? sprintf("%.0f%%", 100 * both[kind] / converged[kind]) : ""
        missed += held[kind] < least * runs[kind]
    }
    $1 == "run" { holds = $4 <= $3 && $3 <= $5; count($2); count("all") }
    $1 == "null" {
        nulls++
        same += $5 == "no difference"
        if ($5 == "faster" || $5 == "slower") { changes++; missed += ($4 < 0 ? -$4 : $4) > 3 * $3 }
    }
    $1 == "default" { defaults++; nothing += $2 == "no difference"; wrong += $2 == "faster" || $2 == "slower" }
    END {
        print "| Load | runs | hold the long run | converged | of those, hold it |\n|---|---:|---:|---:|---:|"
        for (i = 1; i <= kinds; i++)
            if (order[i] != "all") row(order[i], quick ? 0.6 : 0.8)
        row("all", quick ? 0.85 : 0.9)
        print "\n| A patch that does nothing | comparisons | `no difference` | `faster` or `slower` |\n|---|---:|---:|---:|"
        printf "| those loads, with `ensemble: 0` | %d | %d | %d |\n", nulls, same, changes
        if (defaults) printf "| reads and writes on every preset, at the defaults | %d | %d | %d |\n", defaults, nothing, wrong
        exit missed || changes >= 0.03 * nulls || nothing < 0.9 * defaults || wrong
    }' quick="$quick" results
