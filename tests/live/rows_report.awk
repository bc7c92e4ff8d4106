# Compares each load's pgbench log with the model's row. Writes all of them to loads.md, and prints a summary.
# Usage: awk -v design=pg15 -v seeds="1 2 3" -f rows_report.awk

function size(x) {
    return x < 0 ? -x : x
}

function is_far(a, b) {
    return a > 1.5 * b || b > 1.5 * a
}

# Sorts the values.
function median(values, count,    i, j, value) {
    for (i = 2; i <= count; i++) {
        value = values[i]
        for (j = i; j > 1 && values[j - 1] > value; j--)
            values[j] = values[j - 1]
        values[j] = value
    }
    return (values[int((count + 1) / 2)] + values[int(count / 2) + 1]) / 2
}

function read_load(seed,    i) {
    real_tps = real_failed = warned = 0
    while ((getline < (seed ".log")) > 0) {
        if ($1 == "tps")
            real_tps = $3
        if (/^number of failed transactions/)
            real_failed = substr($6, 2) + 0
    }
    while ((getline < (seed ".err")) > 0)
        warned += $1 == "warning:"
    getline < (seed ".flags")
    described = $0
    sub(/^[^ ]+ [^ ]+ [^ ]+/, $1 " clients,", described)
    getline < (seed ".csv")
    split($0, headings, ",")
    getline < (seed ".csv")
    split($0, cells, ",")
    for (i in headings)
        model[headings[i]] = cells[i] + 0
}

BEGIN {
    count = split(seeds, all, " ")
    print "| seed | load | TPS | model | error | failed_pct | model | |\n|---:|---|---:|---:|---:|---:|---:|---|" > "loads.md"
    for (n = 1; n <= count; n++) {
        read_load(all[n])
        error = 100 * (model["tps"] / real_tps - 1)
        tps_errors[n] = size(error)
        points = size(model["failed_pct"] - real_failed)
        if (real_failed > 0 || model["failed_pct"] > 0)
            failure_errors[++failing] = points
        # A few hundred transactions cannot tell 1% of failures from 2%.
        far = is_far(model["tps"], real_tps) || (points > 3 && is_far(model["failed_pct"], real_failed))
        silently_far += far && !warned
        with_warning += warned > 0
        printf "| %d | %s | %.1f | %.1f | %+.0f%% | %.1f | %.1f | %s |\n", all[n], described, real_tps, model["tps"], error, real_failed,
               model["failed_pct"], (warned ? "warned" : far ? "missed" : "") > "loads.md"
    }
    middle = median(tps_errors, count)
    printf "| %d generated loads on %s | median error | worst |\n|---|---:|---:|\n", count, design
    printf "| TPS | %.1f%%%s | %.1f%% |\n", middle, (middle >= 10 ? ", missed" : ""), tps_errors[count]
    middle = median(failure_errors, failing)
    printf "| `failed_pct`, of the %d with failures | %.1f points | %.1f points |\n\n", failing, middle, failure_errors[failing]
    printf "Loads with a warning: %d. Loads that are off by a factor of 1.5 without one: %d%s.\n", with_warning, silently_far,
           (silently_far > 0 ? ", missed" : "")
    while ((getline < "control.log") > 0)
        if (/^latency average/ && $4 - 50 > lateness)
            lateness = $4 - 50
    printf "Meanwhile a query and a sleep of 50 ms took up to %.1f ms longer than the sleep.\n", lateness
}
