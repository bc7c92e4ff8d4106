/* Where along the first range a gain turns into a loss, or a loss into a gain. */
#pragma once

#include "search/finalists.h"

/* There is one break-even for each value of whatever else varies. Gives the study its answer. */
bool break_even_find(Race *race, Finalists *finalists);
