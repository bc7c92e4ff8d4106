/* Runs a design's steps for one worker. */
#pragma once

#include "server/worker.h"

/* True at the end of the routine; false if the worker has blocked, lacks the turn, or the run has
 * stopped. */
bool interpret(Worker *worker);
