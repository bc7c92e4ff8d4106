#include "import/shares.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static int compare_shares(const void *left, const void *right) {
    const Share *a = left;
    const Share *b = right;
    return a->amount != b->amount ? (a->amount < b->amount) - (a->amount > b->amount)
                                  : strcmp(a->name, b->name);
}

Shares shares_added_up(Arena *arena, const Shares *shares) {
    if (shares->count == 0)
        return *shares;
    Strings names = {0};
    VEC_EACH (const Share, share, *shares)
        VEC_PUSH(arena, names, share->name);
    const OccurrenceLists groups = strings_group(arena, &names);
    Shares sums = {0};
    VEC_EACH (const Occurrences, same, groups) {
        Share sum = {shares->items[same->items[0]].name, 0};
        VEC_EACH (const size_t, index, *same)
            sum.amount += shares->items[*index].amount;
        VEC_PUSH(arena, sums, sum);
    }
    if (sums.count > 1)
        qsort(sums.items, sums.count, sizeof *sums.items, compare_shares);
    return sums;
}
