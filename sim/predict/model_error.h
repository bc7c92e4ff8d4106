/*
 * How wrong the model is even with the right constants, as `validate` measures it on machines that
 * were left out of the fit. README.md explains it.
 */
#pragma once

#include "predict/interval.h"
#include "predict/neighbours.h"

#define MODEL_ERROR_FILE "models/model-error.yaml"

/* Errors are standard deviations of logarithms. */
typedef struct ModelError {
    double tps;
    double gain_factor;
    double link_factor;  /* of the time that the link between sockets takes for a line */
    double gain_floor;   /* the scale of a gain's error, over the share of time that is touched */
    double loss_floor;   /* up to which a loss in touched memory may as well be a gain */
    double misfit_gain;  /* a gain's error, over that of its baseline's TPS in the rows nearby */
    double release_work; /* by which one release's private work differs from the next one's */
    double release_gain; /* what a later one may gain unmodelled, over the share in shared memory */
    double reach;        /* these two are a Kinship's */
    double kinship;
    double benchmark_noise; /* of one measured row */
} ModelError;

/* It is read once, so the first call must not be made by two threads at a time. */
ModelError model_error_built_in(void);
void model_error_write(Text *text, ModelError error);

/* The share of its time that the busiest link between sockets serves, in two runs. */
typedef struct LinkUse {
    double baseline;
    double own;
} LinkUse;

/* What decides how much of that error a figure has. */
typedef struct Exposure {
    double touched; /* the share of a transaction's time in places that the patch changes */
    double shared;  /* and in any shared place */

    /* By how many releases the design is the later one; 0 if a calibration has seen both. */
    int32_t unseen_releases;
    LinkUse link;  /* 0 where a row has shown what the link can take */
    double misfit; /* of the baseline, by a calibration's rows nearby */
} Exposure;

typedef enum Subject { SUBJECT_NOISE_ALONE, SUBJECT_TPS, SUBJECT_GAIN } Subject;

/* All that the runs and the calibration say of one figure. */
typedef struct Forecast {
    Subject subject;
    Sample best;
    Members members;
    Sides guessed;
    Neighbours neighbours;
    bool is_calibrated; /* on rows of its own machine */
    Exposure exposure;  /* of a TPS, it is to the release that the calibration saw */
    Slack slack;        /* of a TPS */
} Forecast;

/* It is of the true figure, without the noise of a benchmark that would measure it. */
Distribution distribution_of(const Forecast *forecast, const ModelError *error);

/* A calibration has measured this very figure, so an ensemble would hardly change its interval. */
bool rows_pin_down(const Forecast *forecast, const ModelError *error);
