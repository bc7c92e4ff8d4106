/* What is said in place of an answer, when too little of a server's load was seen. */
#pragma once

#include "predict/footing.h"
#include "results/study.h"

/* Why there is no answer, and what to capture next. NULL if the footing is firm. */
const char *refusal_in_words(Arena *arena, const Footing *footing);

/* Makes the refusal the study's answer, and takes back its verdicts and its advice. */
void refusal_apply(const Plan *plan, const Footing *footing, Study *study);

bool study_is_refused(const Study *study);
