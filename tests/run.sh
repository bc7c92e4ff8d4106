#!/bin/bash
# Runs the tests on the builds in the given folder, and ends with "N passed, N failed".
# Usage: run.sh BUILD [all]. With `all` it also runs those that are too long for CI.
set -u

build=$(realpath "$1")
export PGCONTEND_SOURCE=$PWD
passed=0
failed=0

# suite BUILD FILTER
suite() {
    local tap=$1/tests/results.tap
    rm -f "$tap"
    PGCONTEND_BUILD=$1 timeout 1200 "$1/tests/suite" --tap="$tap" --filter "$2"
    local status=$? good bad
    good=$(grep '^ok' "$tap" | grep -vc '# SKIP')
    bad=$(grep -c '^not ok' "$tap")
    passed=$((passed + good))
    failed=$((failed + (bad == 0 && (status != 0 || good == 0) ? 1 : bad)))
}

# check NAME COMMAND...: runs in the background, one for each CPU.
checks=()
check() {
    checks+=("$1")
    rm -f "$build/tests/$1.ok"
    while [ "$(jobs -rp | wc -l)" -ge "$(nproc)" ]; do wait -n; done
    { PATH=$build:$PATH "${@:2}" > "$build/tests/$1.log" 2>&1 && touch "$build/tests/$1.ok"; } &
}

report_checks() {
    wait
    for name in "${checks[@]}"; do
        if [ -e "$build/tests/$name.ok" ]; then
            echo "ok: $name"
            passed=$((passed + 1))
        else
            tail -n 40 "$build/tests/$name.log"
            echo "FAILED: $name"
            failed=$((failed + 1))
        fi
    done
}

echo "Under ASan and UBSan:"
# The default quarantine of 256 MB spends much of the time on fresh pages.
ASAN_OPTIONS=quarantine_size_mb=16:malloc_context_size=5 suite "$build/sanitized" '!(slow_*|long_*|live_*)/*'
echo "The slow tests, without sanitizers:"
if [ "${2:-}" = all ]; then
    suite "$build" '@(slow_*|long_*)/*'
    check live-calibration bash tests/live/end_to_end.sh
else
    suite "$build" 'slow_*/*'
fi

rm -f "$build/tests/sweep.db"
check sweep bash tests/sweep/run.sh "$build/tests/sweep.db" quick
check scores bash tests/scripts/scores.sh
check install bash tests/scripts/install.sh
check manual bash tools/pages.sh claims
check pairs bash tests/live/pairs.sh "$build"
check live-capture bash tests/live/capture.sh
check layers bash tests/scripts/layers.sh
check routines bash tests/scripts/routines.sh
check transcripts bash tests/scripts/transcripts.sh
report_checks

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
