/* The fit of all published tables together, and the fits that leave one machine out of it. */
#pragma once

#include "fit/calibrate.h"
#include "fit/given.h"
#include "fit/hierarchy.h"

typedef struct Learning {
    Arena *arena;
    Plan *plans; /* without their calibrations */
    size_t count;
    bool quick;
    Runner *runner; /* if it leaves runs to other shards, a step ends early and has no result */
    FILE *progress;

    Experiment *experiments; /* by plan */
    Hierarchy hierarchy;
    const Learned **without; /* by plan; see learned_without_machine */
} Learning;

bool learn_together(Learning *learning, Error *error);

/* Afterwards, what the other machines than that table's teach. It is solved once for each. */
const Learned *learned_without_machine(const Learning *learning, size_t table);

/* Afterwards, one table's calibration. It has no members if the table lacks such rows. */
bool learn_calibration(Learning *learning, size_t table, Given given, Calibration *calibration,
                       Error *error);
