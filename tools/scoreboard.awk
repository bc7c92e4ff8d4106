# The README's scoreboard: for each kind of score, the mean over the tables, and the worst.
# Usage: awk -F, -f scoreboard.awk docs/validation.csv
NR == 1 { split($0, heading); next }
$1 !~ /^hardware-/ { tables[++count] = $1; for (i = 1; i <= NF; i++) cell[$1, heading[i]] = $i }

# Sets lowest and highest, to tables, and sum.
function mean(column,    i, n, value) {
    sum = 0
    for (i = 1; i <= count; i++) {
        if ((value = cell[tables[i], column]) == "")
            continue
        if (!n || value + 0 < cell[lowest, column] + 0) lowest = tables[i]
        if (!n || value + 0 > cell[highest, column] + 0) highest = tables[i]
        sum += value
        n++
    }
    return sum / n
}

function total(column) { mean(column); return sum }

function row(label, error, prefix) {
    printf "| %s | %.0f%% |", label, mean(error)
    printf " %.0f%% (%s) | %.0f%% (%s) |", cell[lowest, error], lowest, cell[highest, error], highest
    printf " %.0f%% | %.0f%% |", mean(prefix "coverage_pct"), mean(prefix "width_pct")
    printf " %.0f%%", mean(prefix "gain_coverage_pct")
    printf ", at worst %d%% |", cell[lowest, prefix "gain_coverage_pct"]
    printf " %.0f points |\n", mean(prefix "gain_width_points")
}

# The mean share of a table's gains of one kind that get the right verdict.
function found(all, right,    i, n, shares) {
    for (i = 1; i <= count; i++)
        if (cell[tables[i], all] > 0) { shares += cell[tables[i], right] / cell[tables[i], all]; n++ }
    return 100 * shares / n
}

function verdicts(label, prefix, large, large_found) {
    printf "| %s | %.0f%% |", label, found(large, large_found)
    printf " %.0f%% | %.0f%% |", found(prefix "small_gains", prefix "small_found"), found(prefix "nulls", prefix "nulls_found")
    printf " %d | %d | %d | %d |", total(prefix "false_wins"), total(prefix "wrong_signs"), total(prefix "false_changes"), total(prefix "false_nulls")
    printf " %d |\n", total(prefix "compared")
}

END {
    print "| The simulator was given | Mean error in TPS | Best table | Worst table | TPS inside its interval | Width | Gain inside its interval | Width |"
    print "|---|---:|---|---|---:|---:|---:|---:|"
    row("nothing of the machine", "unseen_error_pct", "unseen_")
    row("its rows with one client", "one_client_error_pct", "one_client_")
    row("its unpatched rows (blind)", "blind_error_pct", "blind_")
    row("all its rows, which is no test", "fitted_error_pct", "")
    print "\n| Verdicts, given | Gains above 15% found | Gains of 5 to 15% found | Nulls found | False wins | Wrong signs | False changes | False nulls | Of |"
    print "|---|---:|---:|---:|---:|---:|---:|---:|---:|"
    verdicts("nothing", "unseen_", "large_gains", "unseen_faster")
    verdicts("the unpatched rows", "blind_", "blind_large_gains", "blind_large_found")
    printf "\nGuessing that a patch changes nothing is off by %.0f%% on the blind rows.\n", mean("no_change_error_pct")
    for (i = 1; i <= count; i++)
        if ((blind = cell[tables[i], "blind_error_pct"]) != "" && blind + 0 >= cell[tables[i], "no_change_error_pct"] + 0)
            beaten = beaten (beaten == "" ? "" : " and ") tables[i]
    if (beaten != "")
        print "On " beaten " the simulator does no better than that."
}
