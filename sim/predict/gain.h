/* What `compare` says of one point: its gain, chances and verdict, without their words. */
#pragma once

#include "predict/prediction.h"

Gain gain_at(const Prediction *prediction, size_t index);
