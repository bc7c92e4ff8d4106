# Private PostgreSQL servers for the live tests. Source this; they are gone when the script ends.
live=$(mktemp -d /tmp/pgcontend-live-XXXXXX)
servers=()
poolers=()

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

# start_pooler NAME POOL_SIZE: PgBouncer before that server, only on a socket in $live/NAME-pooler.
start_pooler() {
    local folder=$live/$1-pooler
    as_owner mkdir "$folder"
    echo '"postgres" ""' > "$folder/users.txt"
    cat > "$folder/pgbouncer.ini" << END
[databases]
postgres = host=$live/$1 port=5432
[pgbouncer]
listen_addr =
listen_port = 5432
unix_socket_dir = $folder
pidfile = $folder/pid
logfile = $folder/log
auth_type = trust
auth_file = $folder/users.txt
pool_mode = transaction
default_pool_size = $2
max_client_conn = 5000
log_connections = 0
log_disconnections = 0
END
    as_owner env PATH="$PATH:/usr/sbin" pgbouncer -d -q "$folder/pgbouncer.ini"
    poolers+=("$folder")
    for _ in $(seq 50); do
        [ -s "$folder/pid" ] && [ -S "$folder/.s.PGSQL.5432" ] && return
        sleep 0.1
    done
    echo "PgBouncer did not start: $(cat "$folder/log")" >&2
    return 1
}

stop_servers() {
    local server pooler
    for pooler in "${poolers[@]}"; do
        [ ! -s "$pooler/pid" ] || kill "$(cat "$pooler/pid")" || true
    done
    poolers=()
    for server in "${servers[@]}"; do
        as_owner "${server% *}/pg_ctl" -D "$live/${server##* }" -m immediate -w stop > /dev/null || true
    done
    servers=()
}

trap 'stop_servers; rm -rf "$live"' EXIT
trap 'exit 130' INT TERM
