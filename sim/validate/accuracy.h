/* How well one prediction matches its published table. All figures are percentages, or NAN. */
#pragma once

#include "fit/given.h"
#include "predict/prediction.h"
#include "validate/residuals.h"

/* So many of the published gains are of some kind, and so many of those get the right verdict. */
typedef struct Finds {
    uint32_t published;
    uint32_t found;
} Finds;

typedef struct Verdicts {
    uint32_t compared;      /* points with a published gain, or with bounds on it */
    Finds large;            /* gains above 15% */
    Finds small;            /* from 5 to 15% */
    Finds nulls;            /* within 3% of zero, which should be `no difference` */
    uint32_t null_results;  /* under 3%, losses included */
    uint32_t false_wins;    /* null results that are called faster, by over 10% */
    uint32_t wrong_signs;   /* faster where over 3% was lost, or slower where over 3% was gained */
    uint32_t called_slower; /* of the gains above 5% */
    uint32_t false_changes; /* nulls that are called faster or slower, by however little */
    uint32_t false_nulls;   /* `no difference` where over 5% was gained or lost */
    double worst_false_win; /* its simulated gain, */
    double worst_published; /* and what was published there */
} Verdicts;

/* Both gains are in percent. */
void verdicts_add(Verdicts *verdicts, const Gain *gain, double published);

/* How many intervals hold the published figure once its own noise is allowed for, and how wide they
 * are without that. */
typedef struct Cover {
    double held;
    double width; /* median: in percent of a TPS, or in points of a gain */
} Cover;

typedef struct Accuracy {
    double error; /* mean, absolute */
    double worst; /* signed, of the points that are not at part load */
    double worst_at_part_load;
    double gain_error;       /* mean, in points */
    double large_gain_error; /* mean, relative, where the published gain exceeds 15% */
    Cover tps;
    Cover gain;
    Cover left_out; /* of each fitted row's TPS, as if the calibration had not recorded its case */
    double tight;   /* of the rows that it recorded and missed by under 4%, those known within 8% */
    Verdicts verdicts;
} Accuracy;

/* An empty prediction scores NAN. */
Accuracy accuracy_of(const Prediction *prediction, Given given);

/* Adds those of the figures that the prediction was not given. Each kind weighs 1 in all. */
void residuals_add(Arena *arena, const Prediction *prediction, Given given, Residuals *residuals);
