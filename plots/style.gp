# What all figures share. The colours are Okabe and Ito's, which colour-blind readers can tell apart.
array palette_colours[7] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x555555]
colour(i) = palette_colours[(i - 1) % 7 + 1]
fitting(text, pixels_each) = strlen(text) * pixels_each < width - 30 ? text \
    : text[1:int((width - 30) / pixels_each) - 3] . '...'
from_top(pixels) = 1 - pixels / height

set border 3 linecolor rgb '#555555'
set tics nomirror out scale 0.5
set label 1 fitting(heading, 8.2) at screen 14 / width, screen from_top(20) font 'DejaVu Sans Bold'
set label 2 fitting(settings, 5.6) at screen 14 / width, screen from_top(40) \
    font (GPVAL_TERM eq 'svg' ? ',10' : ',7.5') textcolor rgb '#555555'
