#!/bin/bash
# Runs the tests that ask Debian's PostgreSQL which statements wait for which. Usage: pairs.sh BUILD
set -euo pipefail
. tests/live/servers.sh

start_server "$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)" server 10
PGCONTEND_BUILD=$1 PGHOST=$live/server PGPORT=5432 PGUSER=postgres PGDATABASE=postgres "$1/tests/suite" --filter 'live_*/*'
