#!/bin/sh
# Checks the layout of the source, and prints each folder's share of it.
# The order of the folders is that of the table in its README.md. A module is a .c file with its
# header, and a ring is a set of modules that all reach each other through includes.
# Usage: layers.sh [FOLDER], by default sim
set -eu

cd "${1:-sim}"
status=0
for folder in */; do
    if [ ! -s "${folder}README.md" ]; then
        echo "error: $folder has no README.md" >&2
        status=1
    fi
done

awk -v max_percent=18 '
function fail(message) {
    print "error: " message > "/dev/stderr"
    failed = 1
}

function folder_of(path) {
    sub(/\/.*/, "", path)
    return path
}

function module_of(path) {
    sub(/\.[ch]$/, "", path)
    return path
}

function mark_reached(start, from,    i, to) {
    for (i = 1; i <= include_count[from]; i++) {
        to = includes[from, i]
        if (!((start, to) in reaches)) {
            reaches[start, to] = 1
            mark_reached(start, to)
        }
    }
}

FILENAME == "README.md" {
    if ($0 ~ /^\| \[[a-z_]+\]/) {
        split($0, parts, /[][]/)
        order[++folders] = parts[2]
        rank[parts[2]] = folders
    }
    next
}

FNR == 1 {
    folder = folder_of(FILENAME)
    module = module_of(FILENAME)
    if (!(folder in rank) && !(folder in lines))
        fail(folder " is not in the table of README.md")
    if (!(module in include_count)) {
        modules[++module_count] = module
        include_count[module] = 0
    }
}

{
    lines[folder]++
    total++
}

/^[ \t]*#[ \t]*include[ \t]*"/ {
    split($0, parts, "\"")
    other = folder_of(parts[2])
    if (!(other in rank))
        fail(FILENAME ":" FNR ": " parts[2] " does not begin with a folder of the table")
    else if ((folder in rank) && rank[other] > rank[folder])
        fail(FILENAME ":" FNR ": " folder " may not include " parts[2] ", which lies below it")
    includes[module, ++include_count[module]] = module_of(parts[2])
}

END {
    for (i = 1; i <= folders; i++) {
        percent = 100 * lines[order[i]] / total
        printf "%-10s %6d lines %5.1f%%\n", order[i], lines[order[i]], percent
        if (lines[order[i]] == 0)
            fail(order[i] " is in the table of README.md, but holds no source")
        if (percent > max_percent)
            fail(sprintf("%s holds %.1f%% of the lines; the limit is %d%%", order[i], percent, max_percent))
    }
    for (i = 1; i <= module_count; i++)
        mark_reached(modules[i], modules[i])
    for (i = 1; i <= module_count; i++) {
        if (i in placed)
            continue
        ring = modules[i]
        size = 1
        for (j = i + 1; j <= module_count; j++) {
            if (((modules[i], modules[j]) in reaches) && ((modules[j], modules[i]) in reaches)) {
                ring = ring ", " modules[j]
                size++
                placed[j] = 1
            }
        }
        if (size > 1)
            fail("these modules include each other in a ring: " ring)
    }
    exit failed
}' README.md */*.[ch] || status=1
exit $status
