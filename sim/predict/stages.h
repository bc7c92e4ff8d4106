/*
 * Which runs a prediction makes. Each point gets one trial and a few members. A comparison then
 * gets more trials while noise decides its verdict, and more members while the constants do. What a
 * case gets depends on that case alone, so shards and sweeps agree.
 */
#pragma once

#include "predict/prediction.h"

/* Runs the cases of that shard, and gives the study its id. */
bool stages_run(Prediction *prediction, Shard shard, Runner *runner, Error *error);

/* Runs further members of that point and its baseline, up to that many. */
bool stages_add_members(Prediction *prediction, size_t index, size_t count, Runner *runner,
                        Error *error);
