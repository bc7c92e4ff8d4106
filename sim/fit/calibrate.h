/* Fits a machine's uncertain constants to observed rows. README.md has the method. */
#pragma once

#include <stdio.h>

#include "fit/pace.h"
#include "fit/posterior.h"

typedef struct FitRequest {
    RowChoice rows;
    bool quick;
    unsigned most_rounds;   /* 0 for the default */
    Settings prior_scales;  /* factors on constants' priors */
    const Learned *learned; /* the prior; NULL for what the presets ship with */
    Runner *runner;
    FILE *progress; /* or NULL */
} FitRequest;

typedef struct Fit {
    Calibration calibration;
    Belief prior; /* these two in the order of the ensemble's keys */
    Belief posterior;
    const bool *matters; /* by constant: it changes some target */
    double mean_error;   /* of TPS in a coarse run; NAN if no row has one */
    Shifts shifts;       /* of the priors, for a host that is far from its preset */
    bool is_unfinished;  /* it was still getting better when its rounds ran out */
    Strings unexplained; /* a sentence for each observed share that it misses */
} Fit;

bool calibrate(const Plan *plan, const FitRequest *request, Fit *fit, Error *error);

/* The two ends of a calibration, which the fit of all tables shares. */
bool calibration_begin(const Plan *plan, const FitRequest *request, const Priors *releases,
                       Experiment *experiment, Error *error);
bool calibration_finish(const Experiment *experiment, const FitRequest *request, Fit *fit,
                        Error *error);

/* The effort of a fit's runs. */
Round calibration_round(bool quick);

/* A prior for the private work of that point's release. */
Prior release_prior(const Plan *plan, const Point *point, const Learned *learned);

/* Priors without a range, so that a calibration keeps what was learned in place of what ships. */
void add_known_releases(const Plan *plan, const Learned *learned, Priors *priors);
