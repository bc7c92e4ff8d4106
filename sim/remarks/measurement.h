/* What would narrow a wide interval, if anything would. */
#pragma once

#include "predict/comparison.h"

/* One or two sentences. `where` is empty, or says " at clients 100". */
const char *measurement_advice(Arena *arena, const Comparison *comparison, Doubt doubt,
                               const char *where);
