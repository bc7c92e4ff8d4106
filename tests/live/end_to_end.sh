#!/bin/bash
# From a real server to a prediction: Debian's PostgreSQL, pgbench, import, calibrate, run.
set -euo pipefail
. tests/live/servers.sh

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
start_server "$bin" server 20
cd "$live"
for clients in 2 4 8; do
    "$bin/pgbench" -n -S -M prepared -c $clients -j $clients -T 1 -h "$live/server" -p 5432 -U postgres postgres
done > runs.log
stop_servers

pgcontend import pgbench --design "pg$(basename "$(dirname "$bin")")" runs.log > runs.csv
pgcontend import machine > host.yaml
printf 'machine: host.yaml\nobserved: runs.csv\n' > live.yaml
pgcontend calibrate live.yaml --quick -o fitted.yaml
pgcontend run fitted.yaml --no-plot --format csv | tee fitted.csv
# One-second runs on a shared host are noisy, so this asks only that each is met within a factor of two.
awk -F, 'NR > 1 && $(NF - 1) > -50 && $(NF - 1) < 100 { near++ } END { exit near != 3 }' fitted.csv
