/*
 * With one design, a higher rate is neither a gain nor a loss: it is another load. What one wants
 * to know is up to which rate the server keeps up.
 */
#pragma once

#include "search/finalists.h"

bool highest_rate_find(Race *race, Finalists *finalists);
