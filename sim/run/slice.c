#include "run/slice.h"

#include <math.h>

#include "base/text.h"

const char *const STATUS_NAMES[STATUS_COUNT] = {"converged", "capped", "overloaded", "starved"};

const char *const GAUGE_NAMES[GAUGE_COUNT] = {
    [GAUGE_TPS] = "tps",
    [GAUGE_TPS_LOW] = "tps_low",
    [GAUGE_TPS_HIGH] = "tps_high",
    [GAUGE_LATENCY] = "latency_ms",
    [GAUGE_MEDIAN] = "p50_ms",
    [GAUGE_P99] = "p99_ms",
    [GAUGE_TRANSACTIONS] = "transactions",
    [GAUGE_CPU] = "busy_pct",
    [GAUGE_CONNECTIONS] = "backends",
    [GAUGE_XID_AGE] = "xid_age",
    [GAUGE_BACKLOG] = "backlog",
    [GAUGE_REFUSED] = "refused_per_s",
    [GAUGE_POOL_WAIT] = "pool_wait_ms",
    [GAUGE_POOLER_CPU] = "pooler_pct",
    [GAUGE_POSTMASTER_CPU] = "postmaster_pct",
    [GAUGE_REPLAY_LAG] = "replay_lag_ms",
    [GAUGE_FAILED] = "failed_pct",
};

Slice slice_new(double time_s, const char *group) {
    Slice slice = {.time_s = time_s, .group = group};
    for (size_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
        slice.gauges[gauge] = NAN;
    return slice;
}

Slices slices_copy(Arena *arena, const Slices *slices) {
    Slices copy = {0};
    VEC_EACH (const Slice, slice, *slices) {
        Slice own = *slice;
        own.group = slice->group != NULL ? arena_printf(arena, "%s", slice->group) : NULL;
        own.activities = (Activities){0};
        VEC_EACH (const Activity, activity, slice->activities)
            VEC_PUSH(arena, own.activities,
                     (Activity){arena_printf(arena, "%s", activity->state), activity->clients});
        VEC_PUSH(arena, copy, own);
    }
    return copy;
}

void activities_add(Arena *arena, Activities *activities, const char *state, double clients) {
    VEC_EACH (Activity, known, *activities) {
        if (known->state == state || text_equal(known->state, state)) {
            known->clients += clients;
            return;
        }
    }
    VEC_PUSH(arena, *activities, (Activity){state, clients});
}
