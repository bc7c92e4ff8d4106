#!/bin/bash
# Checks or rewrites the parts of the manual that are generated without refitting.
# Usage: pages.sh check|write [PAGE...]    With pages, only their examples are run.
# It runs the pgcontend that is first on the PATH.
set -euo pipefail

mode=$1
copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
status=0

# learned_constants SCOPE: a row for each of its owners, or for each constant if all share them.
learned_constants() {
    awk -F, -v scope="$1" '$1 == scope && $3 !~ /^cpu\./ {
            if (!owned[$2]++) owners[++rows] = $2
            if (!named[$3]++) names[++columns] = $3
            value[$2, $3] = $4 ($9 == "yes" ? "*" : "")
            range[$3] = $5 " to " $6
        }
        END {
            if (scope == "all") {
                print "| Shared by all | value | 95% interval |\n|---|---:|---:|"
                for (i = 1; i <= columns; i++)
                    printf "| `%s` | %s | %s |\n", names[i], value["all", names[i]], range[names[i]]
                exit
            }
            printf "| By %s |", scope
            for (i = 1; i <= columns; i++) { printf " `%s` |", names[i]; rule = rule "---:|" }
            print "\n|---|" rule
            for (row = 1; row <= rows; row++) {
                printf "| %s |", owners[row]
                for (i = 1; i <= columns; i++) printf " %s |", value[owners[row], names[i]]
                print ""
            }
        }' docs/learned.csv
}

model_error() {
    echo '```yaml'
    grep -v '^#' models/model-error.yaml
    echo '```'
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
for scope in all family machine; do
    part docs/machines.md "learned-$scope" learned_constants $scope
done
part docs/calibration.md model-error model_error
part README.md scoreboard awk -F, -f tools/scoreboard.awk docs/validation.csv
pages=("${@:2}")
[ $# -gt 1 ] || pages=(docs/examples.md docs/answers.md docs/dba-tutorial.md docs/tutorial.md docs/explain.md docs/search.md docs/importing.md README.md)
printf '%s\n' "${pages[@]}" | xargs -n 1 -P "$(nproc)" bash tools/transcripts.sh "$mode" || status=1
exit $status
