#!/bin/bash
# Fails if a score is worse than in tests/scores.csv. With --record it writes that file instead.
# Both use the same small effort, so an unchanged model gives the very same figures. They are too
# coarse to quote: docs/validation.csv has the real ones.
set -euo pipefail

recorded=tests/scores.csv
scores() {
    pgcontend validate --quick --no-plot --db :memory: --format csv \
        --set max_events=300000 --set precision=4% "$@"
}

if [ "${1:-}" = --record ]; then
    scores > $recorded.part
    mv $recorded.part $recorded
else
    scores --check $recorded
fi
