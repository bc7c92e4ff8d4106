/*
 * The winner of a race has had luck on its side, so its result there is too good. Those that are
 * named in an answer are therefore compared anew, as `compare` would.
 */
#pragma once

#include "predict/predict.h"
#include "search/race.h"

typedef struct Finalists {
    Candidates list; /* the answer first */
    Prediction prediction;
} Finalists;

/* Does nothing if the candidate is NULL, is there already, or fails the design check. */
void finalists_add(Race *race, Finalists *finalists, Candidate *candidate);

/* Puts one of them first. They must then be compared again, which finds every run stored. */
void finalists_promote(Finalists *finalists, Candidate *candidate);

/* Fails if there is none, and says why the candidates were left out. */
bool finalists_compare(Race *race, Finalists *finalists);

const Gain *finalist_gain(const Finalists *finalists, const Candidate *candidate);

bool finalists_have(const Finalists *finalists, const Candidate *candidate);

/* What its row shows: with the best constants. */
const Result *finalist_run(const Finalists *finalists, const Candidate *candidate);

/* As candidates_difference, from the comparison's own runs with the best constants. */
Sample finalists_difference(const Finalists *finalists, const Candidate *a, const Candidate *b);

/* "+12.0% in TPS (+8.1 to +15.9), faster" */
const char *finalist_result(const Finalists *finalists, const Candidate *candidate);
