/*
 * Markov chains on the surrogate. Where the rows only bound a constant, as "this lock is not the
 * limit" does, fits pile up at the bound; a walk spreads them over all that the bound allows.
 */
#pragma once

#include "engine/random.h"
#include "fit/least_squares.h"

/* Moves the free constants of each guess so that together they sample the posterior. */
void walk_together(const Landscape *landscape, Random *random, Guess *guesses, size_t count);
