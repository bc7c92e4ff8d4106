/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for the CPU sets */
#define _GNU_SOURCE

#include "base/parallel.h"

#include <sched.h>

#include "../support/support.h"

Test(parallel, threads_follow_the_affinity_mask) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    cr_assert_eq(sched_setaffinity(0, sizeof one, &one), 0);
    cr_expect_eq(available_threads(), 1);
}
