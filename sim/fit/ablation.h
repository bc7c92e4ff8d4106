/* What a mechanism is worth: the joint fit goes on for some rounds with its constant fixed. */
#pragma once

#include "fit/learn.h"

/* Mean errors in TPS, by table; NAN for one that has no TPS. */
typedef struct Ablation {
    const Setting *fixed; /* NULL for the whole model */
    double *fitted;
    double *unseen; /* with the table's machine left out */
} Ablation;

/* Whether the setting gives a constant a value that it can have. */
bool ablation_check(const Learning *learning, const Setting *fixed, Error *error);

/* The finished fit stays as it is. */
bool ablate(const Learning *learning, const Setting *fixed, Ablation *ablation, Error *error);
