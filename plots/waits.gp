# A time series' wait events, stacked: a panel for each point of the scenario, all on one scale.
array state_colours[10] = [0x009e73, 0xa6dbc9, 0xd55e00, 0x0072b2, 0xe69f00, 0xcc79a7, \
                           0x56b4e9, 0xf0e442, 0x882255, 0x999999]
stats $boxes using 6 nooutput
set xrange [0:duration]
set yrange [0:STATS_max > 0 ? 1.05 * STATS_max : 1]
set grid ytics linecolor rgb '#dddddd' linetype 1
set style fill solid 1 noborder
set datafile missing NaN

set multiplot layout panel_rows, panel_columns \
    margins screen 85 / width, screen 1 - 25 / width, screen (legend + 52) / height, \
            screen from_top(above + 52) \
    spacing screen 70 / width, screen 68 / height
do for [p = 1:|panel|] {
    set title panel[p] offset 0, -0.5
    set xlabel (p > |panel| - panel_columns ? 'seconds' : '')
    set ylabel ((p - 1) % panel_columns == 0 ? 'clients' : '')
    if (p == 1) {
        set key at screen 14 / width, screen legend / height left top Left reverse samplen 2 \
            vertical maxrows (|state| + 2) / 3
    } else {
        unset key
    }
    plot for [s = 1:|state|] $boxes using 3:($1 == p && $2 == s ? $5 : NaN):3:4:5:6 \
        with boxxyerror linecolor rgb state_colours[s] title state[s]
    unset label
}
unset multiplot
