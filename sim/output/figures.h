/* A sheet's figures: its curves, and for a comparison the gains and their map. */
#pragma once

#include "output/gnuplot.h"
#include "results/study.h"

Figures sheet_figures(Arena *arena, const Sheet *sheet);
