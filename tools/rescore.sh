#!/bin/bash
# Estimates the model's error, scores the built-in calibrations with it, and rewrites
# docs/validation.csv, the manual's figures and the coarse scores that the tests compare with.
# `make docs` then copies the scores to the pages.
# Usage: rescore.sh BUILD WORK_FOLDER. Finished points are kept in the work folder.
set -euo pipefail

build=$1
work=$2
mkdir -p "$work" plots/validation

# Less than the default effort, since hundreds of rows are each predicted in up to four ways.
pgcontend() {
    "$build/pgcontend" "$@" --db "$work/scores.db" --set precision=2% --set max_events=2000000
}

pgcontend validate --no-plot -o models/model-error.yaml > /dev/null
make -s BUILD="$build" all

pgcontend validate --format csv --out "$work/figures" > "$work/validation.csv"
cp "$work/validation.csv" docs/validation.csv
for figure in plots/validation/*.svg; do
    cp "$work/figures/${figure##*/}" "$figure"
done

PATH=$(realpath "$build"):$PATH bash tests/scripts/scores.sh --record
