/* One observed table in a fit: its targets, its constants, and the runs made of it so far. */
#pragma once

#include "fit/emulator.h"
#include "fit/targets.h"

enum { MAX_FIT_CONSTANTS = 64 };

typedef struct Experiment {
    Arena *arena;
    const Plan *plan;
    Targets targets;
    Belief belief; /* of its constants: at first the prior, and after each round the posterior */
    Strings keys;  /* under which a point takes them */
    bool *matters; /* by constant: it changes some target */
    Examples examples;
    Emulator emulator;
    uint32_t runs; /* each has a random stream of its own */
} Experiment;

/* Finds the constants that change no target, even at the end of their range. */
bool experiment_screen(Experiment *experiment, Runner *runner, Effort effort, Error *error);

size_t experiment_constants_that_matter(const Experiment *experiment);

/* Simulates rows of scores. The result has a row of the targets' values for each; NULL on failure.
 */
const double *experiment_simulate(Experiment *experiment, Runner *runner, const double *scores,
                                  size_t count, Effort effort, Error *error);

typedef struct Round {
    size_t perturbed; /* sets of constants around the centre */
    Effort effort;
    Effort centre_effort;
} Round;

/* Simulates the belief's mean and sets around it, and trains the emulator there. */
bool experiment_linearise(Experiment *experiment, Runner *runner, const Round *round, Error *error);
