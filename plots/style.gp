# What all figures share. The colours are Okabe and Ito's, which colour-blind readers can tell apart.
array palette_colours[7] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x555555]
colour(i) = palette_colours[(i - 1) % 7 + 1]
from_top(pixels) = 1 - pixels / height
caption_font = GPVAL_TERM eq 'svg' ? ',10' : ',7.5'

set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.5
set for [i = 1:|heading|] label heading[i] font 'DejaVu Sans Bold' \
    at screen 14 / width, screen from_top(2 + heading_line * i)
set for [i = 1:|settings|] label settings[i] font caption_font textcolor rgb '#555555' \
    at screen 14 / width, screen from_top(8 + heading_line * |heading| + small_line * i)
set for [i = 1:|footer|] label footer[i] font caption_font textcolor rgb '#555555' \
    at screen 14 / width, screen (12 + small_line * (|footer| - i)) / height
