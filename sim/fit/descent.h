/* The rounds of one table's fit: which runs each needs, how far it may move, and when to stop. */
#pragma once

#include <stdio.h>

#include "fit/posterior.h"

/*
 * Moves the experiment's belief from the prior to the posterior. `is_unfinished` tells that the
 * schedule's rounds ran out while the fit was still getting better. `progress` may be NULL.
 */
bool descend(Experiment *experiment, Runner *runner, const Schedule *schedule, FILE *progress,
             bool *is_unfinished, Error *error);
