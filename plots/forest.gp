# One line for each case: its gain or TPS as a dot, and its 95% interval as a bar and in figures.
unset key
set border 1
set tmargin at screen from_top(above + 30)
set bmargin at screen (below + 66) / height
set rmargin at screen 1 - 300 / width
set xlabel y_label
set xrange [* < (gains ? -1 : 0):1 < *]
if (!gains) { set format x '%.1s%c' }
set yrange [|line| + 0.5:0.5]
set y2range [|line| + 0.5:0.5]
set grid xtics linecolor rgb '#dddddd' linetype 1
set yzeroaxis linecolor rgb '#555555' linetype 1
set ytics () scale 0
set y2tics () scale 0
set for [i = 1:|line|] ytics add (line[i] i)
set for [i = 1:|line|] y2tics add (result[i] i)
plot $values using 2:1:3:4:(colour(int($5))) \
    with xerrorbars pointtype 7 pointsize 0.6 linewidth 2 linecolor rgb variable
