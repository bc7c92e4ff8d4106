#include "server/tally.h"

#include <string.h>

/* The entries of all sets are in one array, by set and then by falling key. */
static size_t position_of(const Tallies *tallies, uint32_t set, int64_t key) {
    size_t low = 0;
    for (size_t high = tallies->count; low < high;) {
        const size_t middle = (low + high) / 2;
        const Tally *entry = &tallies->items[middle];
        if (entry->set < set || (entry->set == set && entry->key > key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int64_t tally_add(Worker *worker, uint32_t set, int64_t key, int64_t amount) {
    Tallies *tallies = &worker->tallies;
    const size_t at = position_of(tallies, set, key);
    if (at < tallies->count && tallies->items[at].set == set && tallies->items[at].key == key) {
        const int32_t before = tallies->items[at].count;
        tallies->items[at].count = (int32_t)wrapping_add(before, amount);
        return before;
    }
    if (amount == 0)
        return 0;
    if (tallies->count == MAX_TALLIES)
        return STOP(worker->server,
                    worker->request != NULL ? worker->request->statement->origin : NOWHERE,
                    "lock fewer relations in one transaction",
                    "a transaction has tallied more than %d keys", MAX_TALLIES);
    VEC_PUSH(worker->server->arena, *tallies, (Tally){0});
    memmove(&tallies->items[at + 1], &tallies->items[at],
            (tallies->count - 1 - at) * sizeof(Tally));
    tallies->items[at] = (Tally){key, (int32_t)amount, set};
    return 0;
}

int64_t tally_take(Worker *worker, uint32_t set) {
    Tallies *tallies = &worker->tallies;
    const size_t end = position_of(tallies, set + 1, INT64_MAX);
    if (end == 0 || tallies->items[end - 1].set != set)
        return NOBODY;
    const int64_t key = tallies->items[end - 1].key;
    memmove(&tallies->items[end - 1], &tallies->items[end],
            (tallies->count-- - end) * sizeof(Tally));
    return key;
}
