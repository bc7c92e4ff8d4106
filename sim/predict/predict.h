/* `run` and `compare`: from a plan to a study of predictions. */
#pragma once

#include "predict/prediction.h"

#define WHOLE_STUDY ((Shard){0, 1})

typedef enum Question {
    QUESTION_TPS,
    QUESTION_GAIN,
    QUESTION_GAIN_OF_CHECKED /* the same, of designs that have passed the design check */
} Question;

bool predict(const Plan *plan, Question question, Shard shard, Runner *runner,
             Prediction *prediction, Error *error);
