#include "windows.h"

#include <math.h>

const Slice *slice_at(const Result *result, double second, const char *group) {
    VEC_EACH (const Slice, slice, result->slices)
        if (fabs(slice->time_s - second) < 1e-9 &&
            text_equal(slice->group != NULL ? slice->group : "", group != NULL ? group : ""))
            return slice;
    cr_assert_fail("no window ends at second %g", second);
    return NULL;
}

double gauge_at(const Result *result, double second, const char *group, Gauge gauge) {
    return slice_at(result, second, group)->gauges[gauge];
}

double clients_in(const Slice *slice, const char *state) {
    double clients = 0;
    VEC_EACH (const Activity, activity, slice->activities)
        clients += state == NULL || text_equal(activity->state, state) ? activity->clients : 0;
    return clients;
}
