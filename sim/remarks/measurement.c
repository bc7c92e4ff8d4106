#include "remarks/measurement.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stddef.h>

/* A measurement that accounts for less of the variance narrows the interval by under a sixth. */
static const double WORTH_MEASURING = 0.3;

/* What can be measured on the baseline alone. */
typedef struct Measurable {
    size_t offset;     /* in a Result */
    double resolution; /* how well one can measure it; 0 for 3% of its value */
    const char *name;
} Measurable;

static const Measurable MEASURABLES[] = {
    {offsetof(Result, snapshot_cpu), 0.02,
     "share of CPU in GetSnapshotData (perf; the column getsnapshotdata_pct)"},
    {offsetof(Result, idle_cpu), 0.02, "idle CPU (vmstat; the column idle_cpu_pct)"},
    {offsetof(Result, waiting), 0.02, "wait events (pg_stat_activity; the columns wait_pct.EVENT)"},
    {offsetof(Result, tps), 0, "TPS (pgbench; the column tps)"}};

/* Of the variance between the members' gains. */
static double share_explained(const Comparison *comparison, const Measurable *measurable) {
    const size_t count = comparison->forecast.members.count;
    double values[MAX_MEMBERS];
    for (size_t member = 0; member < count; member++)
        values[member] =
            *(const double *)(const void *)((const char *)&comparison->baseline->members
                                                .items[member]
                                                ->result +
                                            measurable->offset);
    const double correlation = comparison_correlation(comparison, values, COUNT_OF(MEASURABLES));
    if (correlation == 0)
        return 0;
    const double resolution = measurable->resolution > 0 ? measurable->resolution
                                                         : 0.03 * gsl_stats_mean(values, 1, count);
    const double variance = gsl_stats_variance(values, 1, count);
    return pow(correlation, 2) * variance / (variance + resolution * resolution);
}

static const char *remedy_for_constants(Arena *arena, const Comparison *comparison) {
    const Point *baseline = comparison->baseline_point;
    const bool tps_is_fitted = baseline->machine->calibration != NULL &&
                               baseline->observed != NULL && !isnan(baseline->observed->tps);
    const Measurable *best = NULL;
    double best_share = WORTH_MEASURING;
    for (const Measurable *at = MEASURABLES; at < MEASURABLES + COUNT_OF(MEASURABLES); at++) {
        const double share = share_explained(comparison, at);
        if (share > best_share && !(tps_is_fitted && at->offset == offsetof(Result, tps))) {
            best = at;
            best_share = share;
        }
    }
    if (best == NULL)
        return "No single measurement of the baseline is known to narrow it, so measure both "
               "builds.";
    return arena_printf(arena,
                        "To narrow it most, measure the baseline's %s there, and calibrate: that "
                        "accounts for %.0f%% of the variance.",
                        best->name, 100 * best_share);
}

const char *measurement_advice(Arena *arena, const Comparison *comparison, Doubt doubt,
                               const char *where) {
    static const char *const REMEDIES[DOUBT_COUNT] = {
        [DOUBT_NOISE] =
            "Most of that is the simulation's own noise, which no measurement narrows: raise "
            "`max_events`, or ask for a finer `precision`.",
        [DOUBT_MODEL] =
            "Most of that is the error of the model itself, which more rows of the baseline "
            "would not narrow, so measure both builds."};
    const char *remedy =
        comparison_hangs_on_link(comparison)
            ? "Much of that is the speed of the link between sockets, which this load "
              "comes close to filling. Measure the baseline's TPS there, and calibrate."
            : REMEDIES[doubt];
    return arena_printf(arena, "The interval is wide%s. %s", where,
                        remedy != NULL ? remedy : remedy_for_constants(arena, comparison));
}
