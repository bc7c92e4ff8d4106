/* `run` and `compare`: from a plan to a study of predictions. */
#pragma once

#include "predict/prediction.h"

#define WHOLE_STUDY ((Shard){0, 1})

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error);

/* `calibration` may be NULL. */
FittedTo fitted_to(const Plan *plan, const Calibration *calibration);

/* Makes the study's rows again from the same runs, with another error of the model. */
void prediction_judge(Prediction *prediction, ModelError error);

/* Fails with the first fault that any row has. */
bool designs_are_correct(const Prediction *prediction, Error *error);
