/* The words of a study's rows. */
#pragma once

#include "predict/prediction.h"

/*
 * Gives each row its basis, and each gain a sentence that says what kind of doubt is left. That
 * holds no gain, so that points with the same answer have the same sentence.
 */
void summaries_add(Prediction *prediction);

/* For a patch that removes what the check cannot judge; see predict/unchecked.h. */
const char *summary_of_unchecked(Arena *arena, const Strings *unchecked);
