/*
 * The ensemble in the making: the sets of constants whose spread becomes a prediction's interval.
 * A member starts as a sample of the posterior. It is then simulated and refitted several times,
 * while the emulator improves, so that it ends up fitting the simulator and not merely the
 * emulator.
 */
#pragma once

#include "fit/history.h"

typedef struct Member {
    RandomisedFit fit;
    Evaluation kept; /* the last of its runs that fit, or else its best */
} Member;

typedef VEC(Member) Members;

/* Samples the emulator's posterior, and moves the history's centre to its mean. */
Members members_choose(History *history, size_t count);

/* Refits each on the present emulator, and writes the sets to simulate. */
void members_propose(const History *history, Members *members, ParameterVector *vectors);

/* `runs` are those of the proposed sets. */
void members_review(const History *history, Members *members, const Evaluation *runs);

/*
 * Keeps at most `count`. Those that do not fit go, down to half of it; among the others the order
 * of drawing decides, so that the choice does not narrow the ensemble.
 */
void members_thin(const History *history, Members *members, size_t count);
