# A time series: a panel for each quantity, and in it a line for each point of the scenario.
set grid xtics ytics linecolor rgb '#dddddd' linetype 1
set xrange [0:duration]
set datafile missing NaN

set multiplot layout panel_rows, panel_columns \
    margins screen 75 / width, screen 1 - 25 / width, screen (legend + 52) / height, \
            screen from_top(above + 52) \
    spacing screen 80 / width, screen 68 / height
do for [p = 1:|panel|] {
    set title panel[p] offset 0, -0.5
    set xlabel (p > |panel| - panel_columns ? 'seconds' : '')
    stats [*:*][*:*] $values using ($1 == p ? $6 : 0) nooutput
    set yrange [0:STATS_max > 0 ? 1.08 * STATS_max : 1]
    set format y (STATS_max >= 1e4 ? '%.1s%c' : '%g')
    if (p == 1) {
        set key at screen 14 / width, screen legend / height left top Left reverse samplen 2
    } else {
        unset key
    }
    plot for [l = 1:|line|] $values using 3:($1 == p && $2 == l ? $5 : NaN):6 \
        with filledcurves fillcolor rgb colour(l) fillstyle transparent solid 0.16 noborder notitle, \
        for [l = 1:|line|] $values using 3:($1 == p && $2 == l ? $4 : NaN) \
        with linespoints pointtype 7 pointsize 0.25 linewidth 1.8 linecolor rgb colour(l) title line[l]
    unset label
}
unset multiplot
