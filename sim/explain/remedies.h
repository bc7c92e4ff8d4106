/* Simulates the remedies that bear on an explanation's limit, and ranks them. */
#pragma once

#include "explain/explain.h"

/* Fills in its remedies, the best first. Only one thread may call it, and it starts the others. */
bool remedies_find(Scenario *scenario, const char *newest_base, uint32_t threads,
                   Explanation *explanation, Error *error);
