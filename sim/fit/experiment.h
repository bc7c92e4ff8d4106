/* One observed table in a fit: its targets, its constants, and the runs made of it so far. */
#pragma once

#include "fit/emulator.h"
#include "fit/targets.h"

enum { MAX_FIT_CONSTANTS = 64 };

typedef enum Extent { EXTENT_SKETCH, EXTENT_ALL } Extent;

typedef struct Experiment {
    Arena *arena;
    const Plan *plan;
    Targets targets;
    Belief belief; /* of its constants: at first the prior, and after each round the posterior */
    Strings keys;  /* under which a point takes them */
    bool *matters; /* by constant: it changes some target */
    const Blend *sketch; /* for the sets around a centre */
    const Blend *centre_sketch;
    Examples examples; /* each less the mean of those that were made with it */
    Emulator emulator;
    Extent extent;   /* of the run at the emulator's centre */
    uint32_t stream; /* the runs around one centre have the same luck */
} Experiment;

/* Finds the constants that change no target, even at the end of their range. */
bool experiment_screen(Experiment *experiment, Runner *runner, Error *error);

size_t experiment_constants_that_matter(const Experiment *experiment);

/* Sketches rows of scores. The result has a row of the targets' values for each; NULL on failure.
 */
const double *experiment_simulate(const Experiment *experiment, Runner *runner,
                                  const double *scores, size_t count, Effort effort, Error *error);

/* Simulates the belief's mean, unless that has been done, and moves the emulator's centre there. */
bool experiment_centre(Experiment *experiment, Runner *runner, Extent extent, Effort effort,
                       Error *error);

/* Sketches sets of constants around the centre, and trains the emulator's slopes. */
bool experiment_measure_slopes(Experiment *experiment, Runner *runner, Effort effort, Error *error);

/* Trains the slopes on the way from that centre to the present one, too. It costs no run. */
void experiment_learn_from_step(Experiment *experiment, const Example *from);

/* How thorough a fit's rounds are. */
typedef struct Round {
    Effort effort;
    Effort centre_effort;
    Gaps gaps;
    Gaps centre_gaps;
    double slopes_hold;       /* so far from where they were measured, in scores */
    double good_miss;         /* in tolerances; so close a fit is not worth another step */
    unsigned least_slopings;  /* times that they are measured */
    unsigned surprises_borne; /* steps that may miss their aim before they are measured again */
} Round;
