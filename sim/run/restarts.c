#include "run/restarts.h"

#include <gsl/gsl_sort_double.h>
#include <math.h>

#include "run/effort.h"

/* The share of the backends that must sleep for a run to count as a convoy. */
static const double CONVOY_WAITING = 0.5;

/* Short runs of a convoy differ by this much beyond their intervals, even in one state. */
static const double SAME_STATE = 1.1;

Result restarts_merge(const Result runs[STARTS_OF_A_CONVOY]) {
    double tps[STARTS_OF_A_CONVOY];
    for (size_t i = 0; i < STARTS_OF_A_CONVOY; i++)
        tps[i] = runs[i].tps;
    size_t order[STARTS_OF_A_CONVOY];
    gsl_sort_index(order, tps, 1, STARTS_OF_A_CONVOY);
    const Result *slowest = &runs[order[0]];
    const Result *fastest = &runs[order[STARTS_OF_A_CONVOY - 1]];
    if (fastest->tps_low <= SAME_STATE * slowest->tps_high)
        return runs[0];
    Result merged = runs[order[STARTS_OF_A_CONVOY / 2]];
    merged.tps_low = fmin(merged.tps_low, slowest->tps_low);
    merged.tps_high = fmax(merged.tps_high, fastest->tps_high);
    merged.incorrect |= slowest->incorrect || fastest->incorrect;
    if (merged.status == STATUS_CONVERGED)
        merged.status = STATUS_CAPPED;
    return merged;
}

bool restarts_check(const Config *config, Stream stream, Result *result, Error *error) {
    if (result->waiting < CONVOY_WAITING)
        return true;
    const Config coarse = config_with_effort(config, effort_of_restart(config));
    Result runs[STARTS_OF_A_CONVOY] = {*result};
    Arena arena = {0};
    bool ok = true;
    for (uint32_t i = 1; ok && i < STARTS_OF_A_CONVOY; i++) {
        Counters counters;
        ok = simulate(&coarse, stream_of_restart(stream, i), &arena, &runs[i], &counters, error);
    }
    arena_free(&arena);
    if (ok)
        *result = restarts_merge(runs);
    return ok;
}
