#include "capture/kinds.h"

#include <string.h>

/* Past the first limit the samples stop growing, and past the second no kind is added. */
enum { MAX_SPECIMENS = 2000, BYTES_FOR_SPECIMENS = 48 << 20, BYTES_FOR_KINDS = 96 << 20 };

static void *counted(Kinds *kinds, size_t count, size_t size) {
    kinds->bytes += count * size + sizeof(max_align_t);
    return arena_alloc(kinds->arena, count + 1, size);
}

static Kind *kind_of(Kinds *kinds, const LoggedTransaction *transaction) {
    Digest digest = DIGEST_START;
    VEC_EACH (const Execution, execution, transaction->executions)
        digest = digest_number(digest, (int64_t)(execution->shape->digest + execution->is_joined));
    Kind *kind = digest_map_find(&kinds->by_digest, digest);
    if (kind != NULL || kinds->bytes > BYTES_FOR_KINDS)
        return kind;
    const size_t steps = transaction->executions.count;
    const size_t keys = transaction->keys.count;
    kind = counted(kinds, 1, sizeof *kind);
    *kind = (Kind){.steps = counted(kinds, steps, sizeof(Execution)),
                   .step_count = steps,
                   .key_count = keys,
                   .duration_sums = counted(kinds, steps, sizeof(double)),
                   .gap_sums = counted(kinds, steps, sizeof(double)),
                   .last_keys = counted(kinds, keys, sizeof(KeyValue)),
                   .repeats = counted(kinds, keys, sizeof(double))};
    memcpy(kind->steps, transaction->executions.items, steps * sizeof(Execution));
    digest_map_add(kinds->arena, &kinds->by_digest, digest, kind);
    VEC_PUSH(kinds->arena, kinds->all, kind);
    return kind;
}

/* Reservoir sampling: each transaction so far has the same chance to be among the specimens. */
static Specimen *place_for_specimen(Kinds *kinds, Kind *kind) {
    const size_t held = kind->specimens.count;
    if (held == 0 || (held < MAX_SPECIMENS && kinds->bytes < BYTES_FOR_SPECIMENS)) {
        kinds->bytes += 2 * sizeof(Specimen);
        VEC_PUSH(kinds->arena, kind->specimens,
                 (Specimen){.durations = counted(kinds, kind->step_count, sizeof(float)),
                            .gaps = counted(kinds, kind->step_count, sizeof(float)),
                            .keys = counted(kinds, kind->key_count, sizeof(KeyValue))});
        return VEC_LAST(kind->specimens);
    }
    const uint64_t place = random_below(&kinds->random, (uint64_t)kind->count);
    return place < held ? &kind->specimens.items[place] : NULL;
}

bool kinds_add(Kinds *kinds, const LoggedTransaction *transaction) {
    Kind *kind = kind_of(kinds, transaction);
    if (kind == NULL)
        return false;
    kind->count++;
    kind->sure_count += !transaction->is_unsure;
    kind->weight += transaction->weight;
    const bool is_drawn = kind->count == 1 || random_unit(&kinds->random) < transaction->weight;
    Specimen *specimen = is_drawn ? place_for_specimen(kinds, kind) : NULL;
    for (size_t i = 0; i < kind->step_count; i++) {
        const Execution *execution = &transaction->executions.items[i];
        kind->duration_sums[i] += transaction->weight * execution->duration;
        kind->gap_sums[i] += transaction->weight * execution->gap;
        if (specimen != NULL) {
            specimen->session = transaction->session;
            specimen->durations[i] = execution->duration;
            specimen->gaps[i] = execution->gap;
        }
    }
    const bool hands_over = kind->count > 1 && transaction->session != kind->last_session;
    kind->handovers += hands_over;
    kind->last_session = transaction->session;
    for (size_t i = 0; i < kind->key_count; i++) {
        const KeyValue key = transaction->keys.items[i];
        kind->repeats[i] += hands_over && key != 0 && key == kind->last_keys[i];
        kind->last_keys[i] = key;
        if (specimen != NULL)
            specimen->keys[i] = key;
    }
    return true;
}
