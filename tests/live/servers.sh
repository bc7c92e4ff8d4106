# Private PostgreSQL servers for the live tests. Source this; they are gone when the script ends.
live=$(mktemp -d /tmp/pgcontend-live-XXXXXX)
servers=()

# postgres refuses to run as root.
as_owner() {
    if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}
[ "$(id -u)" != 0 ] || chown nobody "$live"

# start_server BIN NAME MAX_CONNECTIONS: it listens only on a socket in $live/NAME.
start_server() {
    as_owner "$1/initdb" -A trust -U postgres --no-sync "$live/$2" > /dev/null
    servers+=("$1 $2")
    as_owner "$1/pg_ctl" -D "$live/$2" -l "$live/$2.log" -w start -o "-c listen_addresses= -k $live/$2 -p 5432 \
        -c max_connections=$3 -c synchronous_commit=off -c autovacuum=off" > /dev/null
    "$1/pgbench" -q -i -h "$live/$2" -p 5432 -U postgres postgres 2> /dev/null
}

stop_servers() {
    local server
    for server in "${servers[@]}"; do
        as_owner "${server% *}/pg_ctl" -D "$live/${server##* }" -m immediate -w stop > /dev/null || true
    done
    servers=()
}

trap 'stop_servers; rm -rf "$live"' EXIT
trap 'exit 130' INT TERM
