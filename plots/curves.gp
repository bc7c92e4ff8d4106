# TPS or gain along one setting: a line and its band for each design, and observations as circles.
small = GPVAL_TERM eq 'svg' ? ',10' : ',7.5'
legend = 26 + 18 * (|design| - gains)
set label 3 fitting('Lines: simulated, with 95% bands.' . (has_observed ? ' Circles: observed' \
    . (credit eq '' ? '.' : ' by ' . credit . '.') : ''), 5.6) \
    at screen 14 / width, screen 12 / height font small textcolor rgb '#555555'

set grid xtics ytics linecolor rgb '#dddddd' linetype 1
set xlabel x_label
set xrange [x_min:x_max]
if (x_is_log) { set logscale x; unset mxtics }
if (ticks > 0) { set xtics (); set for [i = 1:ticks] xtics add (tick_label[i] tick_at[i]) }
if (gains) { set yrange [* < -1:1 < *]; set xzeroaxis linecolor rgb '#555555' linetype 1 } \
else { set yrange [0:*]; set format y '%.3g' }
set datafile missing NaN
chosen(p, d, value) = $1 == p && $2 == d ? value : NaN

set multiplot layout panel_rows, panel_columns \
    margins screen 90 / width, screen 1 - 25 / width, screen (legend + 58) / height, \
            screen from_top(|panel| > 1 ? 84 : 62) \
    spacing screen 80 / width, screen 88 / height
do for [p = 1:|panel|] {
    set title panel[p] offset 0, -0.5
    set ylabel ((p - 1) % panel_columns == 0 ? y_label : '')
    if (!gains) {
        stats [*:*][*:*] $simulated using ($1 == p ? $6 : 0) nooutput
        if (STATS_max >= 10) { set format y (STATS_max >= 6e6 ? '%.0s%c' : '%.1s%c') }
        if (STATS_max >= 1e4 && STATS_max < 9e5) { set format y '%.0s%c' }
    }
    if (p == 1) {
        set key at screen 14 / width, screen (legend + 2) / height left top Left reverse samplen 2
    } else {
        unset key
    }
    if (x_is_numeric) {
        plot for [d = 1 + gains:|design|] $simulated using 3:(chosen(p, d, $5)):(chosen(p, d, $6)) \
                 with filledcurves fillcolor rgb colour(d) fillstyle transparent solid 0.16 noborder notitle, \
             for [d = 1 + gains:|design|] $simulated using 3:(chosen(p, d, $4)) \
                 with linespoints pointtype 7 pointsize 0.3 linewidth 2 linecolor rgb colour(d) title design[d], \
             for [d = 1 + gains:|design|] $observed using 3:(chosen(p, d, $4)) \
                 with points pointtype 6 pointsize 1 linewidth 1.5 linecolor rgb colour(d) notitle
    } else {
        beside(d) = (d - (|design| + 1 + gains) / 2.0) * 0.4 / |design|
        plot for [d = 1 + gains:|design|] $simulated using ($3 + beside(d)):(chosen(p, d, $4)):5:6 \
                 with yerrorbars pointtype 7 pointsize 0.6 linewidth 2 linecolor rgb colour(d) title design[d], \
             for [d = 1 + gains:|design|] $observed using ($3 + beside(d)):(chosen(p, d, $4)) \
                 with points pointtype 6 pointsize 1.3 linewidth 1.5 linecolor rgb colour(d) notitle
    }
    unset for [i = 1:3] label i
}
unset multiplot
