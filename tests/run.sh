#!/bin/bash
# Runs every test on the builds in the given folder, and ends with "N passed, N failed".
set -u

build=$(realpath "$1")
export PGCONTEND_SOURCE=$PWD
passed=0
failed=0

# suite BUILD [FLAG...]
suite() {
    local tap=$1/tests/results.tap
    rm -f "$tap"
    PGCONTEND_BUILD=$1 timeout 600 "$1/tests/suite" --tap="$tap" "${@:2}"
    local status=$? good bad
    good=$(grep '^ok' "$tap" | grep -vc '# SKIP')
    bad=$(grep -c '^not ok' "$tap")
    passed=$((passed + good))
    failed=$((failed + (bad == 0 && (status != 0 || good == 0) ? 1 : bad)))
}

# check NAME COMMAND...
check() {
    if PATH=$build:$PATH "${@:2}" > "$build/tests/$1.log" 2>&1; then
        echo "ok: $1"
        passed=$((passed + 1))
    else
        tail -n 40 "$build/tests/$1.log"
        echo "FAILED: $1"
        failed=$((failed + 1))
    fi
}

suite "$build"
echo "Under ASan and UBSan, without the slow tests:"
# The default quarantine of 256 MB spends much of the time on fresh pages.
ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=5 suite "$build/sanitized" --filter '!(slow_*)/*'

rm -f "$build/tests/sweep.db"
check scores bash tests/scripts/scores.sh
check layers bash tests/scripts/layers.sh
check routines bash tests/scripts/routines.sh
check transcripts bash tests/scripts/transcripts.sh
check sweep bash tests/sweep/run.sh "$build/tests/sweep.db" quick
check manual bash tools/pages.sh check README.md docs/importing.md docs/search.md
check install bash tests/scripts/install.sh
check live-server bash tests/live/end_to_end.sh

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
