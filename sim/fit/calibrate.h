/* Fits a machine's uncertain constants to observed rows. docs/calibration.md has the method. */
#pragma once

#include <stdio.h>

#include "scenario/plan.h"

enum { MAX_FITTED = 8 };

typedef struct FitRequest {
    const char *on; /* the one design whose rows may be seen, or NULL */
    bool quick;
    Settings prior_scales; /* factors on constants' priors */
    uint32_t threads;
    FILE *progress; /* or NULL */
} FitRequest;

typedef enum ConstantRole { CONSTANT_FITTED, CONSTANT_DRAWN, CONSTANT_WITHOUT_EFFECT } ConstantRole;

typedef struct Fit {
    Calibration calibration;
    Priors priors; /* in the order of the ensemble's keys, as are the roles */
    ConstantRole *roles;
    double mean_error;   /* of TPS in a coarse run; NAN if no row has one */
    Strings unexplained; /* a sentence for each observed share that it misses */
} Fit;

bool calibrate(const Plan *plan, const FitRequest *request, Fit *fit, Error *error);
