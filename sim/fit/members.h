/*
 * The ensemble in the making. Each member keeps its own shifted targets and priors, and is
 * simulated and corrected again and again, so it ends up fitting the simulator and not merely the
 * surrogate.
 */
#pragma once

#include "fit/history.h"

typedef struct Member {
    Quest quest;
    Tried kept; /* the last of its runs that fit, or else its best */
} Member;

typedef VEC(Member) Members;

/* Samples the surrogate's posterior, and moves the search's centre to its mean. */
Members members_choose(Search *search, size_t count);

/* Refits each on the present surrogate, and writes the sets to simulate. */
void members_propose(const Search *search, Members *members, Guess *guesses);

/* `runs` are those of the proposed sets. */
void members_review(const Search *search, Members *members, const Tried *runs);

/*
 * Keeps at most `count`. Those that do not fit go, down to half of it; among the others the order
 * of drawing decides, so that the choice does not narrow the ensemble.
 */
void members_thin(const Search *search, Members *members, size_t count);
