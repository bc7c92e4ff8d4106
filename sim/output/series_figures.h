/* A time series' figures: its curves over time, and its wait events, stacked. */
#pragma once

#include "output/gnuplot.h"
#include "results/study.h"

/* Adds none if the study has no windows. */
void series_figures_add(Arena *arena, const Study *study, Figures *figures);
