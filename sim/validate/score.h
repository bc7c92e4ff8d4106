/* How well a published scenario is predicted, beside two yardsticks. All figures are percentages,
 * or NAN. */
#pragma once

#include "predict/predict.h"

typedef struct Accuracy {
    double error; /* mean, absolute */
    double worst; /* signed, where the clients are at least as many as the CPUs */
    double worst_at_part_load;
    double coverage;         /* of the observed TPS by the intervals */
    double width;            /* median, of those intervals over the TPS */
    double gain_error;       /* mean, in points */
    double large_gain_error; /* mean, relative, where the published gain exceeds 15% */
    double gain_coverage;
    double gain_width;      /* median, in points */
    uint32_t clear_gains;   /* published gains above 5%, */
    uint32_t called_faster; /* and the verdicts on them */
    uint32_t called_slower;
} Accuracy;

typedef struct Score {
    const char *table;
    Study study;
    Study blind_study; /* without rows if the table has no blind fit */
    Strings fitted_constants;
    Accuracy fitted;
    Accuracy blind; /* of the designs that the fit did not see */
    double link_tripled_error;
    double link_third_error;
    double usl_error;
    double no_change_error;
    double no_change_gain_error;
} Score;

/* With `quick`, only the best sets of constants are run: no intervals, and no moved priors. */
bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error);
