/* What a comparison concludes about one design at one point. */
#pragma once

typedef enum Verdict {
    VERDICT_NONE, /* the row is not compared */
    VERDICT_FASTER,
    VERDICT_SLOWER,
    VERDICT_NO_DIFFERENCE, /* the whole interval lies within the margin */
    VERDICT_CANNOT_TELL,
    VERDICT_INCORRECT, /* the design broke a rule, so its speed means nothing */
    VERDICT_COUNT
} Verdict;

/* As they are printed and stored. */
extern const char *const VERDICT_NAMES[VERDICT_COUNT];

/* VERDICT_NONE if no verdict has that name. */
Verdict verdict_named(const char *name);
