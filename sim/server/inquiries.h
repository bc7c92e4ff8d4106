/* The answers to what a routine asks about its row, its pages and their past; see design/facts.h.
 */
#pragma once

#include "server/worker.h"

/* Never negative, but for NOBODY. */
int64_t inquiry_answer(Worker *worker, Inquiry inquiry, int64_t a, int64_t b);
