/* The candidate that gains most, or that loses most. */
#pragma once

#include "search/finalists.h"

typedef enum Aim { AIM_WORST = -1, AIM_BEST = 1 } Aim;

/* Compares the finalists, and gives their study its answer. */
bool optimum_find(Race *race, Aim aim, Finalists *finalists);
