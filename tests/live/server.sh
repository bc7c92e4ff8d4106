#!/bin/bash
# Holds `import server`, `run` and `explain` to a real server, and prints a table in Markdown.
# Usage: server.sh BUILD [APPLICATION...]. With KEEP=FOLDER, the captures are copied there.
set -euo pipefail
PATH=$(realpath "$1"):$PATH
shift
. tests/live/servers.sh
. tests/live/applications.sh
seconds=${RUN_SECONDS:-8}
declare -A real_limit=([counter]=rows:counters [foreign-key]=rows:shows [upsert]=rows:views [flush]=disk [cpus]=cpus)
declare -A waits_for_flush=([counter]=on [flush]=on)
[ $# -gt 0 ] || set -- counter foreign-key upsert flush cpus

# use_cpus N: for the server's new backends. Without N, all of them.
use_cpus() {
    taskset -cp "$(IFS=,; echo "${allowed[*]:0:${1:-${#allowed[@]}}}")" "$(head -n 1 "$PGHOST/postmaster.pid")" > /dev/null
}
mapfile -t allowed < <(awk '/^Cpus_allowed_list/ { n = split($2, ranges, ",")
    for (i = 1; i <= n; i++) { ends = split(ranges[i], end, "-"); for (cpu = end[1]; cpu <= end[ends]; cpu++) print cpu } }' /proc/self/status)

# touch_last SCRIPT STATEMENT: the statement that begins with the same three words goes before the end of its branch.
touch_last() {
    awk -v moved="$2" 'BEGIN { split(moved, word) }
        $1 == word[1] && $2 == word[2] && $3 == word[3] { held = $0; next }
        held != "" && /^(COMMIT|\\else|\\endif)/ { print held; held = "" } { print }' "$1"
}

# remedied APPLICATION FOLDER: the real TPS under explain's first remedy, or nothing if that cannot be done here.
remedied() {
    local script=$applications/$1.sql csv=$2.csv amount set where
    amount=$(fact_of "$csv" remedies amount)
    set=$(fact_of "$csv" remedies set)
    where=$(fact_of "$csv" remedies where)
    case $(fact_of "$csv" remedies name) in
    split-row) tps_of "$script" "$seconds" -D rows="${amount%.*}" ;;
    shorter-pause) tps_of "$script" "$seconds" -D pause=2000 ;;
    touch-last)
        where=${where##*/}
        touch_last "$script" "$(sed -n "${where#*:}p" "$2/${where%:*}")" > "$live/changed.sql"
        tps_of "$live/changed.sql" "$seconds" ;;
    weaker-lock)
        sed 's/FOR UPDATE/FOR NO KEY UPDATE/' "$script" > "$live/changed.sql"
        tps_of "$live/changed.sql" "$seconds" ;;
    async-commit | commit-delay) PGOPTIONS="-c ${set// / -c }" tps_of "$script" "$seconds" ;;
    pool-size | more-connections) [[ $set != clients=* ]] || tps_of "$script" "$seconds" -c "${set#*=}" ;;
    prepared-statements) tps_of "$script" "$seconds" -M prepared ;;
    more-cores) [ "${#allowed[@]}" -lt 2 ] || { use_cpus 2; tps_of "$script" "$seconds"; } ;;
    esac
}

# marked TEXT COMMAND...: the text, with a mark if the command fails.
marked() {
    if "${@:2}"; then echo "$1"; else echo "$1 **missed**"; fi
}

# predicted FOLDER CEILING
predicted() {
    local tps off
    tps=$(ceiling_of "$1")
    off=$(awk -v tps="$tps" -v real="$2" 'BEGIN { printf "%+.0f", 100 * (tps / real - 1) }')
    marked "$(printf '%.0f' "$tps") ($off%)" [ "${off#[+-]}" -le 30 ]
}

start_shop on
cd "$live"
echo '| Application | real TPS | from a third of it | from the ceiling | limit named | first remedy | predicted gain | real gain |'
echo '|---|---:|---:|---:|---|---|---:|---:|'
for application; do
    script=$applications/$application.sql
    "$bin/psql" -qc "ALTER DATABASE shop SET synchronous_commit = ${waits_for_flush[$application]:-off}"
    if [ "$application" = cpus ]; then use_cpus 1; else use_cpus; fi
    ceiling=$(tps_of "$script" "$seconds")
    capture "$script" "$application-calm" "$seconds" -R "$(awk -v tps="$ceiling" 'BEGIN { print tps / 3 }')" > /dev/null
    # A host's speed drifts, so the ceiling is the mean of a run before the calm capture and one after.
    ceiling=$(capture "$script" "$application-sick" "$seconds" | awk -v first="$ceiling" '{ print ($1 + first) / 2 }')
    limits=()
    for folder in "$application"-{calm,sick}; do
        pgcontend explain "$folder/server.yaml" --format csv --no-plot --db "$folder.db" > "$folder.csv" 2> "$folder.err"
        limits+=("$(fact_of "$folder.csv" limit id)")
    done
    [ "${limits[0]}" != "${limits[1]}" ] || unset 'limits[1]'
    gain=$(fact_of "$folder.csv" remedies gain_pct)
    real_gain=$(remedied "$application" "$folder" | awk -v before="$ceiling" '{ print 100 * ($1 / before - 1) }')
    printf '| %s | %.0f | %s | %s | %s | %s | %+.0f%% | %s |\n' "$application" "$ceiling" \
        "$(predicted "$application-calm" "$ceiling")" "$(predicted "$folder" "$ceiling")" \
        "$(marked "${limits[*]}" [ "${limits[*]}" = "${real_limit[$application]}" ])" \
        "$(fact_of "$folder.csv" remedies name)" "${gain:-0}" \
        "$(marked "$([ -n "$real_gain" ] && printf '%+.0f%%' "$real_gain" || echo 'not tried')" within "$real_gain" "$gain" 1.5)"
    [ -z "${KEEP:-}" ] || cp -r "$application"-* "$KEEP"
done
