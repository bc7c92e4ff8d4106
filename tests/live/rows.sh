#!/bin/bash
# Runs generated loads, whose speed is set by locks and sleeps, on a real server and in the model. Nothing is calibrated.
# Usage: rows.sh BUILD [FIRST_SEED [LOADS [SECONDS]]]
# It prints a summary, and leaves the loads and a table of them all in BUILD/live-rows.
set -euo pipefail
build=$(realpath "$1")
seeds=$(seq "${2:-1}" $((${2:-1} + ${3:-36} - 1)))
seconds=${4:-40}
at_once=18
here=$PWD/tests/live
. tests/live/servers.sh

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
design=pg$(basename "$(dirname "$bin")")
start_server "$bin" server $((12 * at_once + 20))
export PGHOST=$live/server PGPORT=5432 PGUSER=postgres
mkdir -p "$build/live-rows"
cd "$build/live-rows"
"$bin/psql" -qX -v ON_ERROR_STOP=1 -c 'ALTER SYSTEM SET fsync = off' -c 'ALTER SYSTEM SET log_min_messages = fatal' \
    -c 'SELECT pg_reload_conf()' -c 'CREATE DATABASE loads' -c '\connect loads' -f "$here/rows.sql" postgres > /dev/null
rm -f control.log
"$bin/pg_dump" --schema-only loads > schema.sql
for seed in $seeds; do
    awk -v seed="$seed" -v design="$design" -f "$here/rows.awk"
    "$bin/createdb" -T loads "load$seed"
done

# A statement_timeout that strikes just as a statement ends is not caught, and spoils the run.
bench() {
    local clients tries deadlock_timeout
    read -r clients tries deadlock_timeout _ < "$1.flags"
    for _ in 1 2 3 4; do
        PGOPTIONS="-c deadlock_timeout=$deadlock_timeout" "$bin/pgbench" -n -T "$seconds" -c "$clients" --max-tries "$tries" \
            -f "$1.pgbench" "load$1" > "$1.log" 2>&1 && return
    done
    return 1
}

# The loads mostly sleep, so many can run at once, each in its own database.
running=()
for seed in $seeds; do
    bench "$seed" &
    running+=($!)
    if [ ${#running[@]} = $at_once ] || [ "$seed" = "${seeds##*$'\n'}" ]; then
        # A client that takes no lock shows how late the host wakes its processes.
        "$bin/pgbench" -n -T "$seconds" -f - postgres <<< $'SELECT 1;\n\\sleep 50 ms' >> control.log
        for pid in "${running[@]}"; do
            wait "$pid" || { echo "pgbench failed; see the logs in $PWD" >&2 && exit 1; }
        done
        running=()
    fi
done
stop_servers

for seed in $seeds; do
    "$build/pgcontend" run "$seed.yaml" --no-plot --format csv > "$seed.csv" 2> "$seed.err"
done
awk -v design="$design" -v seeds="${seeds//$'\n'/ }" -f "$here/rows_report.awk"
