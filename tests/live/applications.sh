# The small applications of applications/, on a private server that logs every statement.
# Source this after servers.sh.
applications=$PWD/tests/live/applications
bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
log=$live/server.log
export PGHOST=$live/server PGPORT=5432 PGUSER=postgres PGDATABASE=shop
unset PGHOSTADDR PGSERVICE PGOPTIONS

start_shop() {
    PGDATABASE=postgres start_server "$bin" server 100
    "$bin/psql" -q -d postgres -c 'CREATE DATABASE shop' -c 'CREATE ROLE monitor LOGIN IN ROLE pg_monitor' \
        -c "ALTER DATABASE shop SET synchronous_commit = $1" \
        -c 'ALTER SYSTEM SET log_min_duration_statement = 0' -c 'SELECT pg_reload_conf()' > /dev/null
    "$bin/psql" -q -v ON_ERROR_STOP=1 -f "$applications/schema.sql"
}

# tps_of SCRIPT SECONDS [PGBENCH'S FLAGS]: a later flag wins over these.
tps_of() {
    "$bin/pgbench" -n -f "$1" -T "$2" -c 8 -j 8 -D rows=1 -D pause=4000 "${@:3}" | awk '/^tps/ { print $3 }'
}

# capture SCRIPT FOLDER SECONDS [PGBENCH'S FLAGS]: it prints the TPS meanwhile.
capture() {
    tps_of "$1" $(($3 + 1)) "${@:4}" &
    sleep 0.5
    pgcontend import server 'user=monitor' -o "$2" --log "$log" --duration "$3s" > "$2.txt" 2>&1 ||
        { cat "$2.txt" >&2; return 1; }
    wait $!
}

# ceiling_of FOLDER
ceiling_of() {
    pgcontend run "$1/server.yaml" --set rate=0 --set ensemble=0 --set precision=3% --no-plot --db "$1.db" --format json 2> "$1.err" |
        grep -o -m 1 '"tps": *[0-9.]*' | grep -o '[0-9.]*$'
}

# fact_of CSV SECTION METRIC: its first value in explain's CSV; with `name` for METRIC, the row's name.
fact_of() {
    sqlite3 :memory: ".import --csv '$1' facts" \
        "SELECT iif('$3' = 'name', name, value) FROM facts WHERE section = '$2' AND '$3' IN (metric, 'name') LIMIT 1"
}

# within A B FACTOR: A is within that factor of B.
within() {
    awk -v a="$1" -v b="$2" -v factor="$3" 'BEGIN { exit !(a > 0 && a <= b * factor && b <= a * factor) }'
}
