/* The smallest machine on which a real benchmark would show a design's effect. */
#pragma once

#include "search/finalists.h"

/* The margin stands for the benchmark's noise. Gives the study its answer. */
bool smallest_machine_find(Race *race, Finalists *finalists);
