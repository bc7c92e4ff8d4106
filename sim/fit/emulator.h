/*
 * An emulator is a regression that stands in for the simulator. This one is linear in the
 * constants' scores, so it holds only near its centre, which each round of a fit moves.
 */
#pragma once

#include "base/arena.h"

/* What the simulator gave for one set of constants. */
typedef struct Example {
    const double *scores; /* by input */
    const double *values; /* by output */
    double weight;
} Example;

typedef VEC(Example) Examples;

typedef struct Emulator {
    size_t inputs;
    size_t outputs;
    Example centre; /* through which it passes */
    double *slopes; /* by output and input */
} Emulator;

/*
 * Finds the slopes by weighted least squares. An input that never varied gets none, and neither
 * does one whose slope cannot be told from noise: a fit would take that noise for knowledge.
 */
void emulator_train(Emulator *emulator, Arena *arena, const Examples *examples);

double emulator_predict(const Emulator *emulator, const double *scores, size_t output);

/* A copy of the rows, with each column's mean taken off. */
const double *less_their_mean(Arena *arena, const double *rows, size_t count, size_t width);
