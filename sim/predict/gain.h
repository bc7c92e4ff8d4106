/* What `compare` says of one point: its gain, chances, verdict and summary. */
#pragma once

#include "predict/prediction.h"

/* `basis` is what the point's own interval covers. */
Gain gain_at(const Prediction *prediction, size_t index, const char *basis);
