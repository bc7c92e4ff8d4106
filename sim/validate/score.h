/*
 * How well a published table is predicted. A fitted score uses constants that saw all its rows.
 * The others leave its machine out of the joint fit, and score the rows that they were not given.
 * Each stands beside a yardstick, which is the score of a method with no model. All figures are
 * percentages, or NAN.
 */
#pragma once

#include "predict/predict.h"
#include "validate/accuracy.h"
#include "validate/yardsticks.h"

typedef struct Score {
    const char *table;
    const char *machine;
    bool is_of_hardware;                 /* its rows are of bare cache lines, with no PostgreSQL */
    Prediction predictions[GIVEN_COUNT]; /* without a plan if the table has no such calibration */
    Accuracy given[GIVEN_COUNT];
    Strings fitted_constants;
    Yardsticks yardsticks;
} Score;

/*
 * With `quick`, only the best sets of the fitted and blind constants are run. The intervals have
 * the model's error as it is shipped.
 */
bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error);

/* From all tables. Every table counts alike. */
ModelError scores_model_error(const Score *scores, size_t count);

/* Scores each table again, with an error that was estimated without its machine. */
void scores_leave_machines_out(Score *scores, size_t count);
