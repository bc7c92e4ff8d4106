/* From a posterior to the ensemble that a calibration keeps. */
#pragma once

#include "fit/experiment.h"

/*
 * The belief's mean and `count` draws from it. The emulator is straight and the simulator is not,
 * so each draw is simulated once, and moved back by as much as that made it miss the rows.
 */
bool members_draw(Experiment *experiment, Runner *runner, size_t count, Effort effort,
                  Ensemble *ensemble, Error *error);
