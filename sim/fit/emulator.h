/*
 * A stand-in for the simulator that answers in microseconds: Gaussian-process regression with a
 * linear trend, and one length scale for each input, shared by all outputs.
 */
#pragma once

#include "base/arena.h"

enum { MAX_INPUTS = 32 };

typedef struct Example {
    double inputs[MAX_INPUTS]; /* from 0 to 1 */
    const double *outputs;
    double doubt; /* multiplies its noise, so that far-off examples bend the fit less */
} Example;

/* Zero-initialise all but the counts. It keeps its length scales from one training to the next. */
typedef struct Surrogate {
    size_t inputs;
    size_t outputs;
    double log_tuning[MAX_INPUTS +
                      1]; /* over their starting values: each input's roughness, then the noise */
    const Example *examples;
    size_t count;
    double *means;
    double *weights; /* by example and output */
    double *scaled;  /* the examples' inputs, times their roughness */
    double roughness[MAX_INPUTS];
} Surrogate;

/* The examples must outlive its use. Each of `sweeps` tries every length scale once. */
void surrogate_train(Surrogate *surrogate, Arena *arena, const Example *examples, size_t count,
                     unsigned sweeps);
void surrogate_predict(const Surrogate *surrogate, const double *inputs, double *outputs);
