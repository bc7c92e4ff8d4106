/* Parts of a whole, by name. */
#pragma once

#include "base/arena.h"

typedef struct Share {
    const char *name;
    double amount;
} Share;

typedef VEC(Share) Shares;

/* One for each name, with the sum of its amounts; the largest first. */
Shares shares_added_up(Arena *arena, const Shares *shares);
