#include "results/verdict.h"

#include "base/text.h"

const char *const VERDICT_NAMES[VERDICT_COUNT] = {
    [VERDICT_NONE] = "",
    [VERDICT_FASTER] = "faster",
    [VERDICT_SLOWER] = "slower",
    [VERDICT_NO_DIFFERENCE] = "no difference",
    [VERDICT_CANNOT_TELL] = "cannot tell",
    [VERDICT_INCORRECT] = "incorrect",
};

Verdict verdict_named(const char *name) {
    for (Verdict verdict = VERDICT_NONE; verdict < VERDICT_COUNT; verdict++)
        if (text_equal(VERDICT_NAMES[verdict], name))
            return verdict;
    return VERDICT_NONE;
}
