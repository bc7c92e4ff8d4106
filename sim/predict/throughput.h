/* A point's TPS, and that of its groups and windows, with intervals that are meant to hold the
 * truth. */
#pragma once

#include "predict/prediction.h"

Forecast tps_forecast(const Prediction *prediction, size_t index, Skip skip);

/* The first trial's result, with that TPS and with all its intervals widened. */
Result result_with_doubt(const Prediction *prediction, size_t index, double tps);
