#!/bin/bash
# Checks or rewrites the parts of the manual that are generated without refitting.
# Usage: pages.sh write|check|claims    The modes are those of transcripts.sh.
# It runs the pgcontend that is first on the PATH.
set -euo pipefail

mode=$1
copy=$(mktemp)
trap 'rm -f "$copy"' EXIT
status=0

scoreboard() {
    awk -F, -v part="$1" -f tools/scoreboard.awk docs/validation.csv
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

# Every link to a file of the project must lead to it, and to a heading in it if it names one.
check_links() {
    local page link file
    for page in $(find ./*.md docs models plots scenarios sim tools tests/*.md tests/bench -name '*.md'); do
        for link in $(grep -o ']([^):]*)' "$page" | tr -d ']()'); do
            file=$(dirname "$page")/${link%%#*}
            [[ $link != '#'* ]] || file=$page
            [ -e "$file" ] && [[ $link != *'#'* || $'\n'$(anchors "$file")$'\n' == *$'\n'"${link#*#}"$'\n'* ]] ||
                { echo "$page: the link to $link leads nowhere" >&2; status=1; }
        done
    done
}

anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

part docs/scenarios.md settings pgcontend list settings --format markdown
part docs/validation.md scores scoreboard table
part README.md scores scoreboard headline
check_links
# The pages that take longest come first, so that they do not run alone at the end.
bash tools/transcripts.sh "$mode" docs/*tutorial.md README.md $(grep -l '^```console' docs/*.md | grep -v tutorial) || status=1
exit $status
