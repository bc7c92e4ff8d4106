/* The steps that take a worker off its CPU, or that wake another. */
#pragma once

#include "server/access.h"

Outcome blocking_step(Worker *worker, const Step *step);
