#!/bin/bash
# Calibrates on a real server's direct runs, and predicts one through PgBouncer and one that reconnects.
# Usage: connections.sh BUILD    A row that is off by more than a quarter is marked as missed.
set -euo pipefail
build=$(realpath "$1")
. tests/live/servers.sh

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
design=pg$(basename "$(dirname "$bin")")
clients=$((4 * $(nproc)))
start_server "$bin" server $((4 * clients + 20))
start_pooler server $clients
cd "$live"

# bench SOCKET_FOLDER CLIENTS [FLAG...]
bench() {
    "$bin/pgbench" -n -S -T 2 -h "$live/$1" -p 5432 -U postgres -c "$2" -j "$2" "${@:3}" postgres
}

# The host's speed drifts, so the runs take turns, and each figure is the median of three.
for round in 1 2 3; do
    echo "round $round of 3" >&2
    for direct in 1 $((clients / 2)) $clients; do
        bench server "$direct"
    done >> direct.log
    bench server $clients -M prepared >> direct.log
    bench server-pooler $clients >> pooled.log
    bench server $clients -C >> reconnecting.log
done
stop_servers

for runs in direct pooled reconnecting; do
    "$build/pgcontend" import pgbench --design "$design" $runs.log > $runs.csv
done
"$build/pgcontend" import machine > host.yaml
printf 'machine: host.yaml\nobserved: direct.csv\n' > direct.yaml
"$build/pgcontend" calibrate direct.yaml -o fitted.yaml >&2
printf 'machine: fitted.yaml\nobserved: pooled.csv\npool_size: %d\n' $clients > pooled.yaml
printf 'machine: fitted.yaml\nobserved: reconnecting.csv\n' > reconnecting.yaml

echo "| select-only on $design, $clients clients on $(nproc) CPUs | measured TPS | predicted | error |"
echo "|---|---:|---:|---:|"
for runs in pooled reconnecting; do
    "$build/pgcontend" run $runs.yaml --set ensemble=0 --no-plot --format csv 2> /dev/null |
        sed 's/"[^"]*"//g' |
        awk -F, -v runs=$runs 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
            { miss = $at["error_pct"]; mark = miss < -25 || miss > 25 ? ", missed" : ""
              printf "| %s | %.0f | %.0f | %+.0f%%%s |\n", runs, $at["observed_tps"], $at["tps"], miss, mark }
            END { exit NR != 2 }'
done
