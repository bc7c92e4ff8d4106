/* A sheet's figures: its curves, and for a comparison the gains and their map. */
#pragma once

#include "output/gnuplot.h"
#include "store/sheet.h"

Figures sheet_figures(Arena *arena, const Sheet *sheet);
