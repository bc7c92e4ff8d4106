/* Runs a design's steps for one backend. */
#pragma once

#include "server/worker.h"

/* True at the end of the routine; false if the backend has blocked, lacks the turn, or the run has
 * stopped. */
bool interpret(Worker *worker);
