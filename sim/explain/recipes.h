/* What a good DBA would try for each kind of limit. */
#pragma once

#include "explain/explain.h"

/*
 * Those that bear on the limit, not yet simulated. Several of one name are doses of one remedy, and
 * the mildest comes first. It builds points in the scenario, so only one thread may call it.
 */
Remedies recipes_for(Scenario *scenario, const Explanation *explanation, const char *newest_base);
