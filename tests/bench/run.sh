#!/bin/bash
# Speed and memory, as medians of five interleaved rounds. Usage: run.sh BUILD
set -euo pipefail

build=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
events=4000000

# note NAME EXPRESSION
note() {
    awk "BEGIN { print $2 }" >> "$1"
}

# timed ARGUMENT...: sets cpu, wall, megabytes and, of the first point, transactions.
timed() {
    /usr/bin/time -o time.txt -f '%U %S %e %M' "$build/pgcontend" run "$@" --set ensemble=0 --db :memory: --no-plot --format csv > out.csv 2> /dev/null
    read -r cpu wall megabytes < <(awk '{ print $1 + $2, $3, $4 / 1024 }' time.txt)
    transactions=$(awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } NR == 2 { print $at["transactions"] }' out.csv)
}

# The difference between a long run and a short one leaves start-up and warm-up out. The short one must have
# events enough for as many starts as the long one.
# marginal EVENTS ARGUMENT...: sets each, in microseconds for a transaction, and grew, in megabytes.
marginal() {
    timed "${@:2}" --parallel 1 --set precision=0.01% --set max_events="$1"
    local short_cpu=$cpu short_transactions=$transactions short_megabytes=$megabytes
    timed "${@:2}" --parallel 1 --set precision=0.01% --set max_events=$((2 * $1))
    each="(1e6 * ($cpu - $short_cpu) / ($transactions - $short_transactions))"
    grew="($megabytes - $short_megabytes)"
}

# With a second group, a run cannot stop early on its latencies, and so uses its whole budget.
cat > reads.yaml << END
machine: 2020-rowley
designs: pg13
protocol: prepared
groups: [{workload: select-only}, {workload: select-only, clients: 1}]
END
cat > csn.yaml << END
machine: epyc-9654-2s
designs: [pg18, pg18+csn]
workload: tpcb-like
protocol: prepared
scale: 1000
synchronous_commit: off
clients: [16, 0.5x, 2x]
END
cat > series.yaml << END
machine: xeon-8275cl-2s
designs: pg16
protocol: prepared
scale: 100
duration: 10min
window: 10s
groups:
  - {workload: select-only, clients: 96}
  - {workload: simple-update, clients: 48}
  - {workload: long-transaction, clients: 1, from: 1min, until: 6min}
END
for round in 1 2 3 4 5; do
    echo "round $round of 5" >&2
    for pending in 64 5000; do
        read -r own own_end < <("$build/tests/hold" $pending $events)
        read -r ns3 ns3_end < <("$build/tests/hold-ns3" $pending $events)
        [ "$own_end" = "$ns3_end" ] || { echo "the engines ended at different times" >&2; exit 1; }
        note "engine-$pending" "$ns3 / $own"
    done

    timed 2020-rowley --parallel 1
    note rowley "$cpu / $ns3 * $events / 1e6"
    marginal 6000000 2022-vonng --set workload=tpcb-like --set clients=64
    note writes "$each / (1e6 * $ns3 / $events)"
    marginal 6000000 reads.yaml --set clients=5000
    note reads "$each / (1e6 * $ns3 / $events)"
    small=$each
    marginal 60000000 reads.yaml --set clients=50000
    note scaling "$each / $small"
    note memory "$megabytes"
    note growth "$grew"

    crowd=(reads.yaml --set workload=select-only --set machine=epyc-9654-2s --parallel 1)
    timed "${crowd[@]}" --set clients=5000
    small="($cpu / $transactions)"
    timed "${crowd[@]}" --set clients=50000
    note whole "$cpu / $transactions / $small"

    timed series.yaml --parallel 1
    note series "$cpu / $ns3 * $events / 1e6"
    ten_minutes=$megabytes
    timed series.yaml --parallel 1 --set duration=100min --set window=100s
    note series-growth "$megabytes - $ten_minutes"

    many=(2020-rowley --set clients=1000 --set precision=0.01% --set max_events=600000)
    timed "${many[@]}" --set seed=1,2,3,4,5,6,7,8 --parallel 2
    start=$(date +%s.%N)
    for seeds in 1,2,3,4 5,6,7,8; do
        "$build/pgcontend" run "${many[@]}" --set seed=$seeds --set ensemble=0 --db :memory: --no-plot --parallel 1 &> /dev/null &
    done
    wait
    note parallel "100 * ($(date +%s.%N) - $start) / $wall"
done

# answer NAME ARGUMENT...: notes the time of a whole command, beside ns-3's just before it.
answer() {
    read -r ns3 ns3_end < <("$build/tests/hold-ns3" 5000 $events)
    /usr/bin/time -o time.txt -f '%U + %S' "$build/pgcontend" "${@:2}" --db :memory: --no-plot --parallel 1 &> /dev/null
    note "$1" "($(cat time.txt)) / $ns3 * $events / 1e6"
}
answer rowley-answer compare 2020-rowley
answer csn-answer compare csn.yaml
answer calibration calibrate 2020-rowley --on pg13 --quick -o fitted.yaml
timed reads.yaml --set sockets=8 --set clients=2x

# row FILE DECIMALS LABEL
row() {
    printf "| %s | %.${2}f |\n" "$3" "$(sort -g "$1" | sed -n 3p)"
}
echo "| On $(nproc) CPUs of $(sed -n 's/^model name.*: //p' /proc/cpuinfo | head -n 1) | median of five |"
echo "|---|---:|"
row engine-64 1 "Speed of the event queue, in times ns-3's, with 64 events pending"
row engine-5000 1 "Speed of the event queue, in times ns-3's, with 5,000 pending"
row rowley 1 "Time to simulate Rowley's 36 points, in millions of ns-3 events"
row reads 0 "Time to simulate one select-only transaction at 5,000 clients, in ns-3 events"
row writes 0 "Time to simulate one TPC-B transaction at 64 clients, in ns-3 events"
row scaling 2 "Time for a transaction at 50,000 clients, in times that at 5,000"
row whole 2 "The same on 384 threads, counting the whole process"
row memory 0 "Peak memory at 50,000 clients (MB)"
row growth 1 "Growth of that memory when the run is twice as long (MB)"
row series 0 "Time to simulate ten minutes of a 96-thread server in 60 windows, in millions of ns-3 events"
row series-growth 1 "Growth of that run's memory when it lasts 100 minutes (MB)"
row parallel 0 "\`--parallel 2\`'s speed, in percent of two separate processes'"
printf '| `compare 2020-rowley` with its intervals, in millions of ns-3 events (one run) | %.0f |\n' "$(cat rowley-answer)"
printf '| The same for 18 against CSN, under TPC-B on 384 threads at three loads (one run) | %.0f |\n' "$(cat csn-answer)"
printf '| `calibrate 2020-rowley --on pg13 --quick`, in millions of ns-3 events (one run) | %.0f |\n' "$(cat calibration)"
printf '| Peak memory with 1,024 hardware threads and 2,048 clients (MB, one run) | %.0f |\n' "$megabytes"
