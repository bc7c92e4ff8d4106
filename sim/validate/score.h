/*
 * How well a published table is predicted. A fitted score uses constants that saw all its rows.
 * The others leave its machine out of the joint fit, and score the rows that they were not given.
 * Each stands beside a yardstick, which is the score of a method with no model. All figures are
 * percentages, or NAN.
 */
#pragma once

#include "fit/given.h"
#include "predict/predict.h"
#include "validate/residuals.h"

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
    uint32_t large_gains; /* the same for those above 15% */
    uint32_t large_called_faster;
    WrongVerdicts wrong;
    Residuals tps_residuals; /* both are empty without intervals; the weights of each sum to 1 */
    Residuals gain_residuals;
} Accuracy;

typedef struct Score {
    const char *table;
    bool is_of_hardware;        /* its rows are of bare cache lines, with no PostgreSQL */
    Study studies[GIVEN_COUNT]; /* without rows if the table has no such calibration */
    Accuracy given[GIVEN_COUNT];
    Strings fitted_constants;
    double linear_error; /* of one client's TPS times the clients, up to the number of CPUs */
    double usl_error;
    double no_change_error;
    double no_change_gain_error;
} Score;

/* With `quick`, only the best sets of the fitted and blind constants are run. */
bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error);

/* From the residuals of all but the fitted scores. Every table counts alike. */
ModelError scores_model_error(Arena *arena, const Score *scores, size_t count);
