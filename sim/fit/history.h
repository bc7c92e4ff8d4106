/* The state of a calibration: the sets of constants tried so far, and ways to pick more. */
#pragma once

#include "fit/least_squares.h"

typedef struct Tried {
    Guess guess;
    const double *values;
    double cost;
} Tried;

typedef struct Search {
    Arena *arena;
    Landscape landscape;
    Strings keys;
    Runner runner;
    Effort effort;
    Random random;
    VEC(Tried) tried;
    Guess centre; /* what the best set is drawn towards: at first the presets */
} Search;

double *guess_constants(Arena *arena, const Priors *priors, const Guess *guess);

/* Simulates each and records it. With `same_stream`, equal constants give equal values. */
bool search_try(Search *search, const Guess *guesses, size_t count, bool same_stream, Error *error);

/* Trains the surrogate on the best of what has been tried. */
void search_learn(Search *search, unsigned sweeps);

/* Spread over the priors. */
Guess *search_draws(Search *search, size_t count);

/* By how much the best set tried exceeds the variance that the tolerances allow; at least 1. */
double search_looseness(const Search *search);

/* The surrogate's best, from several starts, with the unfitted constants at their presets. */
Guess search_best(const Search *search);

/* Of the tried sets whose unfitted constants are at their presets, the one that both its run and
 * the surrogate like. */
const Tried *search_best_tried(const Search *search);

/*
 * Randomised maximum likelihood: the best fit to targets and priors that were shifted at random,
 * from its own start. The constants that are not free stay as they were drawn.
 */
typedef struct Quest {
    Guess anchor;
    const double *jitter;
    Guess guess;
} Quest;

Quest *search_quests(Search *search, size_t count);

/* Of the best set tried. */
double search_lowest_cost(const Search *search);
