#include "capture/mix.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_KINDS = 100 };

/* A kind is kept if it has this share of the transactions, or of their time. */
static const double LEAST_SHARE = 0.002;

/* Kinds that were seen once are no part of the load, unless they are this share of it together. */
static const double MANY_ONE_OFFS = 0.1;

typedef struct Candidate {
    MixedKind mixed;
    double time; /* of one transaction */
    double importance;
} Candidate;

static int by_importance(const void *a, const void *b) {
    const double difference =
        ((const Candidate *)b)->importance - ((const Candidate *)a)->importance;
    return (difference > 0) - (difference < 0);
}

static int by_share(const void *a, const void *b) {
    const double difference = ((const MixedKind *)b)->share - ((const MixedKind *)a)->share;
    return (difference > 0) - (difference < 0);
}

static double time_of(const Kind *kind) {
    double sum = 0;
    for (size_t i = 0; i < kind->step_count; i++)
        sum += fmax(kind->duration_sums[i], 0) + fmax(kind->gap_sums[i], 0);
    return fmax(sum / kind->weight, 1e-6);
}

static bool writes(const Kind *kind) {
    for (size_t i = 0; i < kind->step_count; i++)
        if (kind->steps[i].shape->writes)
            return true;
    return false;
}

static bool is_fragment(const Kind *kind) {
    return kind->sure_count == 0 && kind->steps[0].shape->in_block;
}

static Candidate *most_like(Candidate *kept, size_t count, const Candidate *other) {
    Candidate *best = kept;
    double least = INFINITY;
    for (Candidate *candidate = kept; candidate < kept + count; candidate++) {
        const double distance = fabs(log(candidate->time / other->time)) +
                                10 * (writes(candidate->mixed.kind) != writes(other->mixed.kind));
        best = distance < least ? candidate : best;
        least = fmin(least, distance);
    }
    return best;
}

Mix mix_choose(const Kinds *kinds, Strings *warnings) {
    Arena *arena = kinds->arena;
    double count = 0;
    double one_offs = 0;
    VEC_EACH (Kind *const, kind, kinds->all) {
        count += is_fragment(*kind) ? 0 : (*kind)->count;
        one_offs += !is_fragment(*kind) && (*kind)->count == 1;
    }
    VEC(Candidate) all = {0};
    Mix mix = {0};
    double time = 0;
    double time_left_out = 0;
    VEC_EACH (Kind *const, each, kinds->all) {
        const Kind *kind = *each;
        if (is_fragment(kind))
            continue;
        if (kind->count == 1 && one_offs < MANY_ONE_OFFS * count) {
            time_left_out += kind->weight * time_of(kind);
            continue;
        }
        VEC_PUSH(arena, all, (Candidate){{kind, kind->weight, NULL}, time_of(kind), 0});
        mix.transactions += kind->weight;
        time += kind->weight * time_of(kind);
    }
    if (all.count == 0)
        return mix;
    if (time_left_out > 0.05 * time)
        warn(arena, warnings, NOWHERE,
             arena_printf(arena,
                          "what ran only once is left out, since the log cannot tell how often it "
                          "runs; it took %.0f%% of the time",
                          100 * time_left_out / (time + time_left_out)));
    VEC_EACH (Candidate, candidate, all) {
        candidate->importance =
            candidate->mixed.share * fmax(1 / mix.transactions, candidate->time / time);
        candidate->mixed.share /= mix.transactions;
    }
    qsort(all.items, all.count, sizeof(Candidate), by_importance);
    size_t kept = 1;
    while (kept < all.count && kept < MAX_KINDS &&
           (all.items[kept].importance >= LEAST_SHARE || all.count > MAX_KINDS))
        kept++;
    double stood_for = 0;
    for (const Candidate *rare = all.items + kept; rare < all.items + all.count; rare++) {
        most_like(all.items, kept, rare)->mixed.share += rare->mixed.share;
        stood_for += rare->mixed.share;
    }
    if (stood_for > 0.01)
        warn(arena, warnings, NOWHERE,
             arena_printf(arena,
                          "%zu rare kinds, with %.0f%% of the transactions, give their share to "
                          "kinds that take about as long",
                          all.count - kept, 100 * stood_for));
    for (size_t i = 0; i < kept; i++) {
        all.items[i].mixed.times = NEW_ARRAY(arena, StepTime, all.items[i].mixed.kind->step_count);
        VEC_PUSH(arena, mix.kinds, all.items[i].mixed);
    }
    qsort(mix.kinds.items, mix.kinds.count, sizeof(MixedKind), by_share);
    return mix;
}
