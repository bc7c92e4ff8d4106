/* One plain sentence beside a verdict, which says what kind of doubt is left. */
#pragma once

#include "predict/comparison.h"

/* It holds no gain, so that points with the same answer have the same sentence. */
const char *summary_of(const Scenario *scenario, const Comparison *comparison, Verdict verdict);
