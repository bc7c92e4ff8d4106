/*
 * How well a published table is predicted. A fitted score uses constants that saw all its rows; a
 * blind one, constants that saw only the baseline's. Each stands beside a yardstick, which is the
 * score of a method with no model. All figures are percentages, or NAN.
 */
#pragma once

#include "predict/predict.h"

/* The verdicts that the published figures contradict. */
typedef struct WrongVerdicts {
    uint32_t compared;      /* points with a published gain, or with a bound that makes it null */
    uint32_t null_results;  /* those where under 3% was published */
    uint32_t false_wins;    /* null results that are called faster, by over 10% */
    uint32_t wrong_signs;   /* faster where over 3% was lost, or slower where over 3% was gained */
    double worst_false_win; /* its simulated gain, */
    double worst_published; /* and what was published there */
} WrongVerdicts;

/* Both gains are in percent. */
void wrong_verdicts_add(WrongVerdicts *wrong, const Gain *gain, double published);

typedef struct Accuracy {
    double error; /* mean, absolute */
    double worst; /* signed, of the points that are not at part load */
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
    WrongVerdicts wrong;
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
