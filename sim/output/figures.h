/* A study's figures: its curves, and for a comparison the gains and their map. */
#pragma once

#include "output/gnuplot.h"
#include "results/study.h"

Figures study_figures(Arena *arena, const Study *study);
