#!/bin/bash
# Counts the pages, WAL and locks of the loads in tests/measured/loads on a real server, and
# writes loads.csv and load-events.csv into the present folder.
# Usage: tests/live/load_counts.sh FOLDER_OF_THE_SERVERS_PROGRAMS
set -eu
bin=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/live/servers.sh"
start_server "$bin" counts 20
export PGHOST=$live/counts PGPORT=5432 PGUSER=postgres PGDATABASE=postgres
export PGOPTIONS="-c synchronous_commit=on -c client_min_messages=warning"

sql() { "$bin/psql" -XAtq -F, -v ON_ERROR_STOP=1 "$@"; }
bench() { "$bin/pgbench" -n -s 1 -M prepared --random-seed="$3" -t "$2" -f "$1" > /dev/null 2> "$live/errors" || { cat "$live/errors" >&2; false; }; }

# No image of a page is logged, as in the model without max_wal_size.
sql -c "ALTER SYSTEM SET full_page_writes = off" -c "ALTER SYSTEM SET max_wal_size = '8GB'" -c "SELECT pg_reload_conf()" > /dev/null
sql -v scale=1 -f "$root/models/schemas/tpcc-like-tables.sql"
sql -c "CREATE TABLE plain (v int, filler text)" -c "CREATE TABLE keyed (id serial PRIMARY KEY, filler text)" \
    -c "CREATE UNLOGGED TABLE scratch (id serial PRIMARY KEY, filler text)" -c "CREATE SEQUENCE ids" \
    -c "INSERT INTO keyed (filler) SELECT 'x' FROM generate_series(1, 200000)"

# A backend reports its counts as it exits, which may be after pgbench has.
totals() {
    until [ "$(sql -c "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'pgbench'")" = 0 ]; do sleep 0.1; done
    sql -c "SELECT (SELECT sum(heap_blks_hit + heap_blks_read + coalesce(idx_blks_hit + idx_blks_read, 0)) FROM pg_statio_user_tables),
        wal_records, pg_current_wal_insert_lsn() - '0/0', pg_snapshot_xmax(pg_current_snapshot()),
        (SELECT sum(fsyncs) FROM pg_stat_io WHERE object = 'wal' AND backend_type = 'client backend') FROM pg_stat_wal"
}

# The relation locks that a transaction holds at its end, as a mean over further runs of the script.
locks() {
    local count="SELECT count(*) AS held FROM pg_locks WHERE pid = pg_backend_pid() AND relation >= 16384"
    if grep -q '^BEGIN' "$1"; then grep -vE '^(COMMIT|ROLLBACK)' "$1"; else echo "BEGIN;" && cat "$1"; fi > "$live/held.sql"
    printf '%s \\gset\nCOMMIT;\nINSERT INTO held VALUES (:held);\n' "$count" >> "$live/held.sql"
    sql -c "DROP TABLE IF EXISTS held" -c "CREATE TABLE held (n int)"
    bench "$live/held.sql" "$2" 3
    sql -c "SELECT round(avg(n), 2) FROM held"
}

measure() {
    bench "$1" "$2" 1
    local before after
    before=$(totals)
    bench "$1" "$2" 2
    after=$(totals)
    echo "$before,$after" | awk -F, -v n="$2" -v name="$(basename "$1" .sql)" -v version="$(sql -c "SHOW server_version")" \
        -v locks="$(locks "$1" "$2")" \
        '{ printf "%s,%s,%d", version, name, n; for (i = 1; i <= 5; i++) printf ",%.2f", ($(i + 5) - $i) / n; print "," locks }'
}

{
    echo version,script,transactions,accesses,records,bytes,xids,syncs,locks
    measure "$root/models/workloads/tpcc-like.sql" 2000
    for script in "$root"/tests/measured/loads/*.sql; do
        measure "$script" "$(case $script in *copy* | *1MB*) echo 50 ;; *) echo 660 ;; esac)"
    done
} > loads.csv

event() { echo "$(sql -c "SHOW server_version"),$1,$(awk "BEGIN { printf \"%.4g\", $2 }")"; }

# A listener that sleeps again has been woken once. The notifier pauses, so no two signals merge.
listener_wakeups() {
    printf 'LISTEN room_:client_id;\n\\sleep 8 s\n' > "$live/listen.sql"
    printf 'NOTIFY room_0;\n\\sleep 20 ms\n' > "$live/notify.sql"
    "$bin/pgbench" -n -c 10 -t 1 -f "$live/listen.sql" > /dev/null &
    local pids="SELECT '/proc/' || pid || '/status' FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND state = 'idle'" before after
    until [ "$(sql -c "$pids" | wc -l)" = 10 ]; do sleep 0.1; done
    sleeps() { sql -c "$pids" | xargs awk '/^voluntary/ { sum += $2 } END { print sum }'; }
    before=$(sleeps)
    bench "$live/notify.sql" 100 1
    after=$(sleeps)
    wait $!
    event listener_wakeups "($after - $before) / 100"
}

tpcc_failures() {
    local counts="SELECT deadlocks, xact_rollback FROM pg_stat_database WHERE datname = 'postgres'" before
    before=$(sql -c "$counts")
    "$bin/pgbench" -n -s 1 -M prepared -c 8 -t 1000 -f "$root/models/workloads/tpcc-like.sql" > /dev/null
    totals > /dev/null
    IFS=, read -r deadlocks rollbacks < <(sql -c "$counts")
    event tpcc_deadlocks "($deadlocks - ${before%,*}) / 8000"
    event tpcc_rollbacks "($rollbacks - ${before#*,}) / 8000"
}

# Of the backends that are seen waiting for a row, the share that wait for the warehouse's.
tpcc_waits() {
    local waiting="SELECT query LIKE 'UPDATE tpcc_warehouse%' FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    for _ in $(seq 150); do echo "$waiting; SELECT pg_sleep(0.02);"; done | sql > "$live/waits" &
    "$bin/pgbench" -n -s 1 -M prepared -c 8 -T 4 -f "$root/models/workloads/tpcc-like.sql" > /dev/null
    wait $!
    event tpcc_warehouse_share "$(grep -c t "$live/waits") / $(grep -c . "$live/waits")"
}

full_buffers() {
    sql -c "ALTER SYSTEM SET wal_buffers = '64kB'"
    as_owner "$bin/pg_ctl" -D "$live/counts" -l "$live/counts.log" -w restart > /dev/null
    sql -c "SELECT pg_stat_reset_shared('wal')" > /dev/null
    bench "$root/tests/measured/loads/message-1MB.sql" 50 1
    totals > /dev/null
    event wal_buffers_full "$(sql -c "SELECT wal_buffers_full FROM pg_stat_wal") / 50"
}

{
    echo version,event,amount
    listener_wakeups
    tpcc_failures
    tpcc_waits
    full_buffers
} > load-events.csv
