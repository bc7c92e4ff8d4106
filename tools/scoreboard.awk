# The manual's table of scores, or the README's few lines of them. Each table of results weighs the same.
# Usage: awk -F, -v part=table|headline -f scoreboard.awk docs/validation.csv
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
    return n ? sum / n : ""
}

function percent(value) { return sprintf("%.0f%%", value) }
function best(column) { mean(column); return percent(cell[lowest, column]) " (" lowest ")" }
function worst(column) { mean(column); return percent(cell[highest, column]) " (" highest ")" }
function total(column) { return mean(column) == "" ? "" : sum }

function held(column,    average) {
    average = mean(column)
    return percent(average) ", at worst " percent(cell[lowest, column])
}

# The mean share of a table's gains of one kind that get the right verdict.
function found(all, right,    i, n, shares) {
    for (i = 1; i <= count; i++)
        if (cell[tables[i], all] > 0) { shares += cell[tables[i], right] / cell[tables[i], all]; n++ }
    return n ? percent(100 * shares / n) : ""
}

function figure(kind, column, prefix,    error) {
    error = prefix "error_pct"
    if (kind == "mean") return percent(mean(error))
    if (kind == "best") return best(error)
    if (kind == "worst") return worst(error)
    if (kind == "total") return total(prefix column)
    if (kind == "found") return found(prefix column "_gains", prefix column "_found")
    if (kind == "nulls") return found(prefix "nulls", prefix "nulls_found")
    if (prefix == "fitted_") prefix = ""
    if (kind == "held") return held(prefix column)
    if (kind == "points") return sprintf("%.0f points", mean(prefix column))
    return percent(mean(prefix column))
}

function row(label, kind, column,    i) {
    printf "| %s |", label
    for (i = 1; i <= 4; i++) printf " %s |", figure(kind, column, prefixes[i])
    print ""
}

function table(    i, blind, beaten) {
    print "| | Unseen | One client | Blind | Fitted |\n|---|---|---|---|---|"
    row("Mean error in TPS", "mean")
    row("In the best table", "best")
    row("In the worst table", "worst")
    row("Intervals that hold the TPS", "held", "coverage_pct")
    row("Their width, as a share of the TPS", "percent", "width_pct")
    row("Intervals that hold the gain", "held", "gain_coverage_pct")
    row("Their width", "points", "gain_width_points")
    row("Gains above 15% called `faster`", "found", "large")
    row("Gains of 5 to 15% called `faster`", "found", "small")
    row("Nulls called `no difference`", "nulls")
    row("Nulls called `faster` or `slower`", "total", "false_changes")
    row("Nulls called `faster` by over 10%", "total", "false_wins")
    row("Changes above 5% called `no difference`", "total", "false_nulls")
    row("Gains called `slower`, or losses `faster`", "total", "wrong_signs")
    row("Comparisons", "total", "compared")
    printf "\nThe guess that a patch changes nothing is off by %s on the blind rows.\n", percent(mean("no_change_error_pct"))
    for (i = 1; i <= count; i++)
        if ((blind = cell[tables[i], "blind_error_pct"]) != "" && blind + 0 >= cell[tables[i], "no_change_error_pct"] + 0)
            beaten = beaten (beaten == "" ? "" : " and ") tables[i]
    if (beaten != "")
        print "On " beaten " the simulator does no better than that guess."
}

function headline_row(label, prefix) {
    printf "| %s | %s | %s | %s |", label, figure("mean", "", prefix), figure("worst", "", prefix), held(prefix "gain_coverage_pct")
    printf " %s | %s |", figure("points", "gain_width_points", prefix), figure("found", "large", prefix)
    printf " %d of %d |\n", total(prefix "wrong_signs") + total(prefix "false_changes") + total(prefix "false_nulls"), total(prefix "compared")
}

function headline() {
    print "| The simulator was given | Mean error in TPS | In the worst benchmark | Intervals that hold the gain | Their width | Gains above 15% called `faster` | Wrong verdicts |"
    print "|---|---|---|---|---|---|---|"
    headline_row("no measurement of the machine", "unseen_")
    headline_row("its unpatched results", "blind_")
}

END {
    split("unseen_ one_client_ blind_ fitted_", prefixes, " ")
    # These two columns of the CSV are named differently from their blind counterparts.
    for (i = 1; i <= count; i++) {
        cell[tables[i], "unseen_large_gains"] = cell[tables[i], "large_gains"]
        cell[tables[i], "unseen_large_found"] = cell[tables[i], "unseen_faster"]
    }
    if (part == "table") table(); else headline()
}
