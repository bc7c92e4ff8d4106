/* What a comparison says beyond its rows: where it matters most, to what it is due, how to check
 * it. */
#pragma once

#include "predict/prediction.h"

/* Adds to the study's notes. The prediction is of gains, and is no shard. */
bool advice_add(Prediction *prediction, Runner *runner, Error *error);

/* Only what concerns one of its points, for a study whose answer is that point. */
bool advice_add_for_point(Prediction *prediction, size_t index, Runner *runner, Error *error);
