#!/bin/bash
# Measures what an idle connection costs on two releases, calibrates on the older, predicts the newer.
# Usage: idle_cost.sh BUILD [OLD_BIN NEW_BIN]; without the two, it takes 13 and 14 from conda-forge.
set -euo pipefail
build=$(realpath "$1")
. tests/live/servers.sh

bins=("${@:2}")
if [ ${#bins[@]} -eq 0 ]; then
    command -v micromamba > /dev/null || {
        echo "install micromamba, or name two servers: make live OLD_BIN=.../13/bin NEW_BIN=.../14/bin" >&2
        exit 1
    }
    for version in 13 14; do
        echo "installing PostgreSQL $version from conda-forge" >&2
        micromamba create -y -q -p "$live/conda-$version" -c conda-forge "postgresql=$version" >&2
        bins+=("$live/conda-$version/bin")
    done
fi

# An idle connection takes a descriptor and about 1.3 MB; use half the memory at most.
ulimit -n "$(ulimit -Hn)"
most=$(awk -v files="$(ulimit -n)" '/MemAvailable/ {
    n = $2 / 2 / 1400; if (n > files - 100) n = files - 100; if (n > 5000) n = 5000; print int(n / 10) * 10 }' /proc/meminfo)

designs=()
for bin in "${bins[@]}"; do
    design=pg$("$bin/postgres" --version | sed 's/^[^0-9]*\(9\.\)\{0,1\}\([0-9]*\).*/\1\2/; s/\.//')
    designs+=("$design")
    echo "measuring $design with up to $most idle connections" >&2
    start_server "$bin" "$design-plain" $((most + 20))
    start_server "$bin" "$design-loaded" $((most + 20))
    "$build/tests/paired" "$live/$design-plain" "$live/$design-loaded" 0 $((most / 5)) $((most / 2)) "$most" > "$live/$design.txt"
    stop_servers
done
cd "$live"

# The host's speed drifts, so each row is the mean plain time plus its own paired difference.
awk -v design="${designs[0]}" 'NR == FNR { sum[$1] += $3; count[$1]++; if ($2 == 0) bias[$1] = $4; next }
    FNR == 1 { print "design,workload,idle,clients,tps" }
    { printf "%s,%s,%d,1,%.1f\n", design, $1, $2, 1e6 / (sum[$1] / count[$1] + $4 - bias[$1]) }' \
    "${designs[0]}.txt" "${designs[0]}.txt" > observed.csv
"$build/pgcontend" import machine > host.yaml
cat > live.yaml << END
machine: {extends: host.yaml, sockets: 1, cores_per_socket: 1, threads_per_core: 1}
designs: [${designs[0]}, ${designs[1]}]
protocol: prepared
synchronous_commit: off
observed: observed.csv
END
"$build/pgcontend" calibrate live.yaml -o fitted.yaml >&2
"$build/pgcontend" run fitted.yaml --set ensemble=0 --set precision=0.05% --no-plot --format csv 2> /dev/null > predicted.csv

# slope: reads "idle microseconds", and prints nanoseconds for each connection.
slope() {
    awk '{ n++; x += $1; y += $2; xx += $1 * $1; xy += $1 * $2 } END { printf "%.2f", 1000 * (n * xy - x * y) / (n * xx - x * x) }'
}

echo "| ns per transaction for each idle connection, of up to $most | measured | simulated |"
echo "|---|---:|---:|"
for workload in select-only simple-update; do
    for design in "${designs[@]}"; do
        measured=$(awk -v w=$workload '$1 == w { print $2, $4 }' "$design.txt" | slope)
        simulated=$(awk -F, -v w=$workload -v d="$design" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
            $at["workload"] == w && $at["design"] == d { print $at["idle"], 1e6 / $at["tps"] }' predicted.csv | slope)
        echo "| $workload on $design ($([ "$design" = "${designs[0]}" ] && echo fitted || echo predicted)) | $measured | $simulated |"
    done
done
