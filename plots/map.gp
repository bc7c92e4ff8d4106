# The gain in each case, as a coloured cell with its interval. Brackets mark one that has no verdict.
small = GPVAL_TERM eq 'svg' ? ',9' : ',6.5'
unset border
unset key
unset xtics
unset colorbox
set tmargin at screen from_top(above + 30)
set bmargin at screen (below + 22) / height
set xrange [0.5:map_columns + 0.5]
set yrange [|line| + 0.5:0.5]
set ytics () scale 0
set for [i = 1:|line|] ytics add (line[i] i)

# A square root keeps small gains visible beside a large one.
shade(gain) = sgn(gain) * sqrt(abs(gain) / largest)
set palette defined (-1 '#e8894a', 0 '#ffffff', 1 '#5aa9dc')
set cbrange [-1:1]
plot $cells using 1:2:(0.49):(0.46):(shade($8 > 0 ? -$3 : $3)) with boxxyerror fillstyle solid noborder linecolor palette, \
     $cells using 1:($2 - 0.24):(sprintf($4 > 0 ? '%+.0f%%%s' : '(%+.0f%%%s)', $3, $8 > 0 ? ' latency' : '')) with labels, \
     $cells using 1:($2 + 0.04):(sprintf('%+.0f to %+.0f', $6, $7)) with labels font small, \
     $cells using 1:($2 + 0.3):(x_value[int($5)]) with labels font small textcolor rgb '#444444'
