/* From a posterior to the ensemble that a calibration keeps. */
#pragma once

#include "fit/experiment.h"

/*
 * The belief's mean and up to `count` draws from it. The emulator is straight and the simulator is
 * not, so each draw is simulated, and moved back by as much as that made it miss the rows. One that
 * has fallen over a cliff, which the rows rule out, does not come back that way and is dropped.
 */
bool members_draw(Experiment *experiment, Runner *runner, size_t count, Effort effort,
                  Ensemble *ensemble, Error *error);
