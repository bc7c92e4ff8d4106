# The README's scoreboard, worst blind score first.
# Usage: awk -F, -f scoreboard.awk tests/scores.csv docs/validation.csv
# The first file, of quick runs, supplies only the columns that the second lacks.
FNR == 1 { split($0, heading); files++; next }
{ for (i = 1; i <= NF; i++) { cell[$1, heading[i]] = $i; from[heading[i]] = files } }
files == 2 && cell[$1, "blind_error_pct"] != "" {
    for (i = ++count; i > 1 && blind(tables[i - 1]) < blind($1); i--)
        tables[i] = tables[i - 1]
    tables[i] = $1
}

function blind(table) { return cell[table, "blind_error_pct"] + 0 }

END {
    print "| Benchmark | Blind error | \"No change\" error | Blind false wins | Fitted error |"
    print "|---|---:|---:|---:|---:|"
    for (i = 1; i <= count; i++) {
        t = tables[i]
        rival = cell[t, "no_change_error_pct"] + 0
        printf "| %s | %.1f%% | %.1f%% | %d of %d | %.1f%% |\n", t, blind(t), rival,
            cell[t, "blind_false_wins"], cell[t, "null_results"], cell[t, "fitted_error_pct"]
        if (blind(t) >= rival)
            beaten = beaten (beaten == "" ? "" : " and ") t
    }
    printf "\nThe worst blind prediction is off by %.1f%% on average (%s), and the best by %.1f%% (%s).\n",
        blind(tables[1]), tables[1], blind(tables[count]), tables[count]
    if (beaten != "")
        print "On " beaten " the simulator does no better than \"no change\"."
    if (from["blind_false_wins"] == 1)
        print "False wins are counted in quick runs, whose intervals cover sampling noise alone."
}
