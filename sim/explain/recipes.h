/* What a good DBA would try for each kind of limit. */
#pragma once

#include "explain/offer.h"

typedef struct Recipe {
    const char *name;
    uint32_t causes;               /* on which it bears */
    void (*offer)(Offers *offers); /* its doses, the mildest first; none if it does not apply */
    const char *brief;
    const char *price;
} Recipe;

/* Each list ends with one that has no name. */
extern const Recipe SCRIPT_RECIPES[], SERVER_RECIPES[], CONNECTION_RECIPES[];
