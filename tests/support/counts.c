#include "counts.h"

#include <stdlib.h>

Breakdown breakdown_of_point(const Point *point) {
    const Counters counters = run_point(point).counters;
    cr_expect_null(counters.incorrect, "%s", counters.incorrect->message);
    return breakdown_of(test_arena(), &point->config, &counters);
}

Breakdown breakdown_of_text(const char *scenario) {
    return breakdown_of_point(plan_of(scenario).points.items);
}

double breakdown_count(const Breakdown *breakdown, const char *name) {
    VEC_EACH (const Count, count, breakdown->counts)
        if (text_equal(count->name, name))
            return count->amount;
    return 0;
}
LockUse lock_named(const Breakdown *breakdown, const char *name) {
    VEC_EACH (const LockUse, lock, breakdown->locks)
        if (text_equal(lock->name, name))
            return *lock;
    return (LockUse){0};
}

const char *measured_table(const char *name) {
    return read_file(formatted("%s/tests/measured/%s", getenv("PGCONTEND_SOURCE"), name));
}
