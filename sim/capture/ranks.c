#include "capture/ranks.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_POOLED = 4000, MAX_VARIABLES = 200, SPECIMENS_COMPARED = 200, LEAST_REPEATS = 10 };
enum { LEAST_HOT_COUNT = 4, WHOLE = 1000, NEVER_TWICE = 1000000000 };
static const double LEAST_HOT_SHARE = 0.005;

typedef struct Sighting {
    KeyValue value;
    Digest session;
} Sighting;

typedef struct HotValue {
    KeyValue value;
    uint32_t rank;
    double count;
} HotValue;

/* How one key of one shape is spread over its values. */
typedef struct Spread {
    VEC(Sighting) sightings;
    VEC(HotValue) hot; /* by rank */
    double distinct;
    double cold_count;
    double cold_values; /* so many equally likely ones would meet as often as the others do */
    double collision;   /* the chance that two sightings have one value */
    bool is_of_session; /* each session keeps to a value of its own */
    uint32_t moving_rank;
} Spread;

typedef VEC(Spread *) Spreads;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int by_value(const void *a, const void *b) {
    return ORDER(((const Sighting *)a)->value, ((const Sighting *)b)->value);
}

static int by_session(const void *a, const void *b) {
    return ORDER(((const Sighting *)a)->session, ((const Sighting *)b)->session);
}

static int by_falling_count(const void *a, const void *b) {
    return ORDER(((const HotValue *)b)->count, ((const HotValue *)a)->count);
}

static int by_rank(const void *a, const void *b) {
    return ORDER(((const HotValue *)a)->rank, ((const HotValue *)b)->rank);
}

static int by_distinct(const void *a, const void *b) {
    return ORDER((*(Spread *const *)a)->distinct, (*(Spread *const *)b)->distinct);
}

uint32_t rank_of(Ranks *ranks, KeyValue value) {
    uint32_t *rank = digest_map_find(&ranks->of_values, value);
    if (rank == NULL) {
        rank = NEW(ranks->arena, uint32_t);
        *rank = ++ranks->count;
        digest_map_add(ranks->arena, &ranks->of_values, value, rank);
    }
    return *rank;
}

/* The spread of each of the kind's keys. A new one is added to `fresh`. */
static Spread **spreads_of(Ranks *ranks, const Kind *kind, Spreads *fresh) {
    Spread **spreads = NEW_ARRAY(ranks->arena, Spread *, kind->key_count + 1);
    Spread **next = spreads;
    for (const Execution *step = kind->steps; step < kind->steps + kind->step_count; step++) {
        for (uint32_t key = 0; key < step->shape->keys; key++, next++) {
            const Digest digest = digest_number(step->shape->digest, key);
            *next = digest_map_find(&ranks->spreads, digest);
            if (*next == NULL) {
                *next = NEW(ranks->arena, Spread);
                digest_map_add(ranks->arena, &ranks->spreads, digest, *next);
                VEC_PUSH(ranks->arena, *fresh, *next);
            }
        }
    }
    return spreads;
}

static void pool_sightings(Ranks *ranks, const Kind *kind, Spreads *all) {
    Spread *const *spreads = spreads_of(ranks, kind, all);
    VEC_EACH (const Specimen, specimen, kind->specimens) {
        for (size_t i = 0; i < kind->key_count; i++) {
            bool is_again = false; /* A transaction that returns to its row meets nobody. */
            for (size_t j = i > MAX_SHAPE_KEYS ? i - MAX_SHAPE_KEYS : 0; j < i; j++)
                is_again |= spreads[j] == spreads[i] && specimen->keys[j] == specimen->keys[i];
            if (!is_again && specimen->keys[i] != 0 && spreads[i]->sightings.count < MAX_POOLED)
                VEC_PUSH(ranks->arena, spreads[i]->sightings,
                         (Sighting){specimen->keys[i], specimen->session});
        }
    }
}

static void measure_spread(Arena *arena, Spread *spread) {
    Sighting *seen = spread->sightings.items;
    const size_t count = spread->sightings.count;
    spread->cold_values = NEVER_TWICE;
    if (count == 0)
        return;
    double sessions = 1;
    double changes = 0;
    qsort(seen, count, sizeof *seen, by_session);
    for (size_t i = 1; i < count; i++) {
        sessions += seen[i].session != seen[i - 1].session;
        changes += seen[i].session == seen[i - 1].session && seen[i].value != seen[i - 1].value;
    }
    double cold_pairs = 0;
    qsort(seen, count, sizeof *seen, by_value);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && seen[end].value == seen[first].value)
            end++;
        const double times = (double)(end - first);
        spread->distinct++;
        spread->collision += times * (times - 1) / fmax((double)(count * (count - 1)), 1);
        if (times >= fmax(LEAST_HOT_COUNT, LEAST_HOT_SHARE * (double)count) ||
            (end - first == count && count > 1)) {
            VEC_PUSH(arena, spread->hot, (HotValue){.value = seen[first].value, .count = times});
        } else {
            spread->cold_count += times;
            cold_pairs += times * (times - 1);
        }
    }
    if (cold_pairs > 0)
        spread->cold_values =
            fmin(spread->cold_count * (spread->cold_count - 1) / cold_pairs, NEVER_TWICE);
    spread->is_of_session = sessions > 1 && changes == 0 && spread->distinct == sessions &&
                            (double)count >= LEAST_HOT_COUNT * sessions;
}

/* Keys with few values come first, so that the ranks of each tend to lie together. */
void ranks_learn(Ranks *ranks, const KindList *kinds) {
    Spreads all = {0};
    VEC_EACH (const Kind *const, kind, *kinds)
        pool_sightings(ranks, *kind, &all);
    VEC_EACH (Spread *const, spread, all)
        measure_spread(ranks->arena, *spread);
    if (all.count > 1)
        qsort(all.items, all.count, sizeof(Spread *), by_distinct);
    VEC_EACH (Spread *const, each, all) {
        Spread *spread = *each;
        if (spread->hot.count == 0 || spread->is_of_session)
            continue;
        qsort(spread->hot.items, spread->hot.count, sizeof(HotValue), by_falling_count);
        VEC_EACH (HotValue, hot, spread->hot)
            hot->rank = rank_of(ranks, hot->value);
        qsort(spread->hot.items, spread->hot.count, sizeof(HotValue), by_rank);
    }
}

/* Neighbouring ranks whose counts differ by no more than chance and a little. */
static const HotValue *end_of_tier(const Spread *spread, const HotValue *first, double *count) {
    const HotValue *last = first;
    *count = first->count;
    while (last < VEC_LAST(spread->hot) && last[1].rank == last->rank + 1) {
        const double mean = *count / (double)(last + 1 - first);
        if (fabs(last[1].count - mean) > 4 * sqrt(mean) + 0.1 * mean)
            break;
        *count += (++last)->count;
    }
    return last;
}

static const char *between(Arena *arena, double low, double high) {
    return high > low ? arena_printf(arena, "random(%.0f, %.0f)", low, high)
                      : arena_printf(arena, "%.0f", low);
}

/* An expression of pgbench's. Each WHEN draws again, among the values that are still left. */
static const char *drawn_from(Arena *arena, const Spread *spread) {
    Text cases = text_new(arena);
    double left = (double)spread->sightings.count;
    const char *last_resort = NULL;
    double base = 0;
    for (const HotValue *first = spread->hot.items;
         first != NULL && first <= VEC_LAST(spread->hot) && last_resort == NULL; first++) {
        double count = 0;
        const HotValue *last = end_of_tier(spread, first, &count);
        const char *tier = between(arena, first->rank, last->rank);
        if (count < left)
            text_add(&cases, " WHEN random(1, %d) <= %.0f THEN %s", WHOLE, WHOLE * count / left,
                     tier);
        else
            last_resort = tier;
        left -= count;
        base = last->rank;
        first = last;
    }
    if (last_resort == NULL) {
        last_resort = between(arena, base + 1, base + round(spread->cold_values));
    }
    return cases.length > 0 ? arena_printf(arena, "CASE%s ELSE %s END", cases.bytes, last_resort)
                            : last_resort;
}

/* A row can be hot for a while only, as that of the present minute is. */
static const char *formula_of(Ranks *ranks, const Kind *kind, size_t key, Spread *spread) {
    const double meeting = kind->repeats[key] / fmax(kind->handovers, 1);
    if (kind->repeats[key] >= LEAST_REPEATS && meeting > 3 * spread->collision + 0.05) {
        const double rows = round(1 / meeting);
        if (spread->moving_rank == 0) {
            spread->moving_rank = ranks->count + 1;
            ranks->count += (uint32_t)rows;
        }
        return between(ranks->arena, spread->moving_rank, spread->moving_rank + rows - 1);
    }
    return spread->is_of_session ? ":client_id + 1" : drawn_from(ranks->arena, spread);
}

/* Two keys are one if they are equal far more often than chance would make them. */
static bool go_together(const Kind *kind, size_t a, size_t b, double by_chance) {
    const size_t count =
        kind->specimens.count < SPECIMENS_COMPARED ? kind->specimens.count : SPECIMENS_COMPARED;
    double equal = 0;
    for (size_t i = 0; i < count; i++) {
        const KeyValue *keys = kind->specimens.items[i].keys;
        equal += keys[a] != 0 && keys[a] == keys[b];
    }
    return equal >= (double)count * (1 + by_chance) / 2;
}

const char **ranks_write_variables(Ranks *ranks, const Kind *kind, Text *script) {
    Spread *const *spreads = spreads_of(ranks, kind, &(Spreads){0});
    const char **texts = NEW_ARRAY(ranks->arena, const char *, kind->key_count + 1);
    size_t variables[MAX_VARIABLES]; /* the first key of each */
    size_t count = 0;
    for (size_t key = 0; key < kind->key_count; key++) {
        for (size_t i = 0; i < count && texts[key] == NULL; i++)
            if (go_together(kind, variables[i], key, spreads[key]->collision))
                texts[key] = texts[variables[i]];
        if (texts[key] != NULL)
            continue;
        const char *formula = formula_of(ranks, kind, key, spreads[key]);
        if (is_plain_number(formula)) {
            texts[key] = formula;
        } else if (count == MAX_VARIABLES) {
            texts[key] = "random()";
        } else {
            variables[count++] = key;
            texts[key] = arena_printf(ranks->arena, ":key%zu", count);
            text_add(script, "\\set key%zu %s\n", count, formula);
        }
    }
    return texts;
}
