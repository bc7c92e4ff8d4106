/*
 * An emulator is a regression that stands in for the simulator, and answers in microseconds. This
 * one is a Gaussian process with a linear trend: it predicts the outputs at a new input from those
 * of the examples nearby. What counts as near is set by one length scale for each input, which all
 * outputs share. It gives no variance, so its users treat it as exact.
 */
#pragma once

#include "base/arena.h"

enum { MAX_INPUTS = 32 };

/* What the simulator gave for one set of inputs. */
typedef struct Example {
    double inputs[MAX_INPUTS]; /* from 0 to 1 */
    const double *outputs;
    double noise_weight; /* multiplies its noise variance, so a larger one makes it count less */
} Example;

/* Zero-initialise all but the counts. It keeps its length scales from one training to the next. */
typedef struct Emulator {
    size_t inputs;
    size_t outputs;
    /* Each input's inverse length scale, then the noise, relative to their starting values. */
    double log_hyperparameters[MAX_INPUTS + 1];
    const Example *examples;
    size_t count;
    double *means;
    double *weights; /* by example and output */
    double *scaled;  /* the examples' inputs, in length scales */
    double inverse_length_scale[MAX_INPUTS];
} Emulator;

/* The examples must outlive its use. Each of `sweeps` tries to improve every hyperparameter once.
 */
void emulator_train(Emulator *emulator, Arena *arena, const Example *examples, size_t count,
                    unsigned sweeps);
void emulator_predict(const Emulator *emulator, const double *inputs, double *outputs);
