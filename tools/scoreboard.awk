# The README's scoreboard: for each kind of score, the mean over the tables, the best and the worst.
# Usage: awk -F, -f scoreboard.awk docs/validation.csv
NR == 1 { split($0, heading); next }
$1 !~ /^hardware-/ { tables[++count] = $1; for (i = 1; i <= NF; i++) cell[$1, heading[i]] = $i }

# Sets best and worst, to tables, and sum.
function mean(column,    i, n, value) {
    sum = 0
    for (i = 1; i <= count; i++) {
        if ((value = cell[tables[i], column]) == "")
            continue
        if (!n || value + 0 < cell[best, column] + 0) best = tables[i]
        if (!n || value + 0 > cell[worst, column] + 0) worst = tables[i]
        sum += value
        n++
    }
    return sum / n
}

function total(column) { mean(column); return sum }

function row(label, prefix, held,    error) {
    error = prefix "_error_pct"
    printf "| %s | %.0f%% |", label, mean(error)
    printf " %.0f%% (%s) | %.0f%% (%s) |", cell[best, error], best, cell[worst, error], worst
    printf " %.0f%% | %d | %d |\n", mean(held), total(prefix "_false_wins"), total(prefix "_wrong_signs")
}

END {
    print "| The simulator was given | Mean error in TPS | Best table | Worst table | Gains inside their intervals | False wins | Wrong signs |"
    print "|---|---:|---|---|---:|---:|---:|"
    row("nothing of the machine", "unseen", "unseen_gain_coverage_pct")
    row("its rows with one client", "one_client", "one_client_gain_coverage_pct")
    row("its unpatched rows (blind)", "blind", "blind_gain_coverage_pct")
    row("all its rows, which is no test", "fitted", "gain_coverage_pct")
    printf "\nGiven nothing, it calls %d of the %d published gains above 15%% `faster`.\n", total("unseen_faster"), total("large_gains")
    printf "Guessing that a patch changes nothing is off by %.0f%% on the blind rows.\n", mean("no_change_error_pct")
    for (i = 1; i <= count; i++)
        if ((blind = cell[tables[i], "blind_error_pct"]) != "" && blind + 0 >= cell[tables[i], "no_change_error_pct"] + 0)
            beaten = beaten (beaten == "" ? "" : " and ") tables[i]
    if (beaten != "")
        print "On " beaten " the simulator does no better than that."
}
