#!/bin/bash
# Checks or rewrites the parts of the manual that are generated without refitting.
# Usage: pages.sh check|write    It runs the pgcontend that is first on the PATH.
set -euo pipefail

mode=$1
copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
status=0

# The values in each table's best set, of the constants that its fit chose.
fitted_constants() {
    for table in $(sed '1d; s/,.*//' docs/validation.csv); do
        echo "table: $table"
        pgcontend show "$table-fitted"
    done | tr -d '[],' | awk '
        $1 == "table:" { tables[++count] = $2; head = head " " $2 " |"; rule = rule "---:|"; best = 1 }
        $1 == "fitted:" { for (i = 2; i <= NF; i++) { fitted[count, $i] = 1; if (!seen[$i]++) names[++rows] = $i } }
        $1 == "constants:" { split($0, key) }
        $1 == "-" && best { for (i = 2; i <= NF; i++) if ((count, key[i]) in fitted) value[count, key[i]] = $i; best = 0 }
        END {
            print "| Constant |" head "\n|---|" rule
            for (row = 1; row <= rows; row++) {
                printf "| `%s` |", names[row]
                for (i = 1; i <= count; i++) printf " %s |", value[i, names[row]]
                print ""
            }
        }'
}

# part PAGE NAME COMMAND...
part() {
    cp "$1" "$copy"
    "${@:3}" | sh tools/splice.sh "$copy" "$2"
    if [ "$mode" = write ]; then
        cp "$copy" "$1"
    elif ! diff -u "$1" "$copy"; then
        echo "$1: its $2 part is out of date; \`make docs\` rewrites it" >&2
        status=1
    fi
}

part docs/settings.md settings pgcontend list settings --format markdown
part docs/validation.md constants fitted_constants
part README.md scoreboard awk -F, -f tools/scoreboard.awk tests/scores.csv docs/validation.csv
bash tools/transcripts.sh "$mode" README.md docs/tutorial.md docs/examples.md docs/explain.md docs/search.md || status=1
exit $status
