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
    if (result->waiting < CONVOY_WAITING || config->load.duration > 0)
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
    if (!ok)
        return false;
    *result = restarts_merge(runs);
    /* The groups keep their shares in the first start, which was the longest. */
    result->slices = runs[0].slices;
    for (size_t i = 0; i < result->slices.count && runs[0].tps > 0; i++) {
        Slice *slice = &result->slices.items[i];
        slice->gauges[GAUGE_TPS] *= result->tps / runs[0].tps;
        slice->gauges[GAUGE_TPS_LOW] *= result->tps_low / runs[0].tps_low;
        slice->gauges[GAUGE_TPS_HIGH] *= result->tps_high / runs[0].tps_high;
        slice->status = result->status != runs[0].status ? result->status : slice->status;
    }
    return true;
}
