# For each wait, the backends that were seen in it, and below them those that the model has there.
set border 1
set tmargin at screen from_top(above + 44)
set bmargin at screen (below + 66) / height
set rmargin at screen 1 - 40 / width
set key at screen 1 - 40 / width, screen from_top(above + 18) right top horizontal Left reverse \
    samplen 2 width 2
set xlabel 'backends, on average'
set xrange [0:most]
set yrange [|wait| + 0.5:0.5]
set grid xtics linecolor rgb '#dddddd' linetype 1
set ytics () scale 0
set for [i = 1:|wait|] ytics add (wait[i] i)
set style fill solid 1 noborder
plot $waits using 2:1:(0):2:($1 - 0.36):($1 - 0.02) with boxxyerror \
        linecolor rgb colour(1) title 'seen', \
    $waits using 3:1:(0):3:($1 + 0.02):($1 + 0.36) with boxxyerror \
        linecolor rgb colour(5) title 'simulated', \
    for [c = 2:3] $waits using c:($1 + 0.38 * (c - 2.5)):(sprintf('%.2f', column(c))) \
        with labels left offset 0.6, 0 font caption_font notitle
