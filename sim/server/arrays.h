/* The steps that read many elements: scans of the connections, searches, and copies of a snapshot.
 */
#pragma once

#include "server/access.h"

/* `scan` and `walk`. */
Outcome scan_step(Worker *worker, const Step *step, StepCounts *counts);

/* `copy_from` and `copy_to`: a snapshot goes to or from the start of the field's array. */
Outcome copy_step(Worker *worker, const Step *step, StepCounts *counts);

/* `search` and `search_lowest`. */
Outcome search_step(Worker *worker, const Step *step, StepCounts *counts);

/* As many as a scan would list now. */
uint32_t running_xids(const Server *server);
