/* The candidates of a search, and what their runs have shown so far. */
#pragma once

#include "predict/interval.h"
#include "predict/runner.h"
#include "scenario/plan.h"
#include "search/range.h"

enum { MAX_FIRST_CANDIDATES = 1000 };

/* A point's runs, pooled. Candidates that have the same baseline share its entrant. */
typedef struct Entrant {
    Point point;
    const char *identity;
    bool by_latency;
    bool falls_behind; /* its rate, in most runs of its last trial */
    uint32_t trials;
    uint32_t trials_wanted;
    double weight;       /* the sum of one over the squared noise */
    double weighted_sum; /* of the logarithms */
    const char *fault;   /* why it cannot be an answer, or NULL */
} Entrant;

/* One of the plan's points, with a value from each range. */
typedef struct Candidate {
    size_t base; /* that point's index */
    double values[MAX_RANGES];
    Point point;
    Point baseline_point;
    Entrant *own; /* both are NULL if the values make no valid point */
    Entrant *baseline;
    const char *fault; /* then why not */
} Candidate;

typedef VEC(Candidate *) Candidates;

typedef struct CheckedDesign {
    Digest digest;
    const char *fault;
} CheckedDesign;

typedef struct Race {
    Arena *arena;
    const Plan *plan;
    Ranges ranges;
    bool one_design; /* then a baseline has each range's low end, and not the candidate's values */
    Runner *runner;
    Error *error;
    Candidates candidates;
    VEC(Entrant *) entrants;
    VEC(CheckedDesign) checked;
} Race;

/* Adds and runs an even grid on each of the plan's points, with so many values of each range. */
bool race_start(Race *race, const uint32_t counts[MAX_RANGES]);

/* Adds `a` with its value of that range moved halfway to that of `b`; NULL if none lies between. */
Candidate *race_between(Race *race, const Candidate *a, const Candidate *b, size_t range);

/* Asks for that many trials in all. The first is short, and the later have the user's precision. */
void race_want(Candidate *candidate, uint32_t trials);

/* Runs all trials that have been asked for. */
bool race_run(Race *race);

/* Whether it may be named in an answer. That runs the design check, once for each program. */
bool race_admits(Race *race, const Candidate *candidate);

/* Why it has been left out so far, or NULL. */
const char *candidate_fault(const Candidate *candidate);

/* The logarithm of its gain over its baseline. */
Sample candidate_gain(const Candidate *candidate);

/* By how much `a` gains more than `b`. The noise of a baseline that they share cancels. */
Sample candidates_difference(const Candidate *a, const Candidate *b);

/* Those that differ from it in that range alone, and itself, rising. */
Candidates race_line(const Race *race, const Candidate *through, size_t range);

/* "pad.stride 256, clients 64": the design and the settings in which the candidates differ. */
const char *race_describe(const Race *race, const Candidate *candidate);

/* The index of the range of that key, or the number of ranges. */
size_t race_range_of(const Race *race, const char *key);

/* Its value of that range, as a user would write it. */
const char *race_value_text(const Race *race, const Candidate *candidate, size_t range);
