# TPS or gain along one setting: a line and its band for each design, and observations as circles.
legend = below + 12 + 18 * (|design| + 1 - first_design)

# The TPS axis has about five round steps, written as 0, 500k, 1M, 1.5M.
decade(x) = 10.0 ** floor(log10(x))
round_step(x) = decade(x) * (x <= decade(x) ? 1 : x <= 2 * decade(x) ? 2 : x <= 5 * decade(x) ? 5 : 10)
short(x) = x >= 1e6 ? sprintf('%gM', x / 1e6) : x >= 1e3 ? sprintf('%gk', x / 1e3) : sprintf('%g', x)

set grid xtics ytics linecolor rgb '#dddddd' linetype 1
set xlabel x_label
set xrange [x_min:x_max]
if (x_is_log) { set logscale x; unset mxtics }
if (ticks > 0) { set xtics (); set for [i = 1:ticks] xtics add (tick_label[i] tick_at[i]) }
if (gains) { set yrange [* < -1:1 < *]; set xzeroaxis linecolor rgb '#555555' linetype 1 }
set datafile missing NaN
chosen(p, d, value) = $1 == p && $2 == d ? value : NaN

set multiplot layout panel_rows, panel_columns \
    margins screen 90 / width, screen 1 - 25 / width, screen (legend + 58) / height, \
            screen from_top(above + title_extra + (|panel| > 1 ? 52 : 30)) \
    spacing screen 80 / width, screen (88 + title_extra) / height
do for [p = 1:|panel|] {
    set title panel[p] offset 0, -0.5
    set ylabel ((p - 1) % panel_columns == 0 ? y_label : '')
    if (!gains) {
        stats [*:*][*:*] $simulated using ($1 == p ? $6 : 0) nooutput
        highest = STATS_max
        stats [*:*][*:*] $observed using ($1 == p ? $4 : 0) nooutput
        highest = STATS_max > highest ? STATS_max : highest > 0 ? highest : 1
        step = round_step(highest / 7.0)
        steps = ceil(1.02 * highest / step)
        set yrange [0:steps * step]
        set ytics ('0' 0)
        set for [i = 1:steps] ytics add (short(i * step) i * step)
    }
    if (p == 1) {
        set key at screen 14 / width, screen (legend + 2) / height left top Left reverse samplen 2
    } else {
        unset key
    }
    if (x_is_numeric) {
        plot for [d = first_design:|design|] $simulated using 3:(chosen(p, d, $5)):(chosen(p, d, $6)) \
                 with filledcurves fillcolor rgb colour(d) fillstyle transparent solid 0.16 noborder notitle, \
             for [d = first_design:|design| * with_bars] $simulated using 3:(chosen(p, d, $4)):5:6 \
                 with yerrorbars pointtype 7 pointsize 0.3 linecolor rgb colour(d) notitle, \
             for [d = first_design:|design|] $simulated using 3:(chosen(p, d, $4)) \
                 with linespoints pointtype 7 pointsize 0.3 linewidth 2 linecolor rgb colour(d) title design[d], \
             for [d = first_design:|design|] $observed using 3:(chosen(p, d, $4)) \
                 with points pointtype 6 pointsize 1 linewidth 1.5 linecolor rgb colour(d) notitle
    } else {
        beside(d) = (d - (|design| + first_design) / 2.0) * 0.4 / |design|
        plot for [d = first_design:|design|] $simulated using ($3 + beside(d)):(chosen(p, d, $4)):5:6 \
                 with yerrorbars pointtype 7 pointsize 0.6 linewidth 2 linecolor rgb colour(d) title design[d], \
             for [d = first_design:|design|] $observed using ($3 + beside(d)):(chosen(p, d, $4)) \
                 with points pointtype 6 pointsize 1.3 linewidth 1.5 linecolor rgb colour(d) notitle
    }
    unset label
}
unset multiplot
