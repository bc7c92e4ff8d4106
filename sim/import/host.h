/* The tests of run/hardware_test.h, on the real machine on which the program runs. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "server/config.h"

/* The CPUs that this process may use, in the order in which a test's threads take them. */
typedef VEC(uint32_t) HostCpus;

/* One thread for each core, and only then their siblings, as in the simulated test. */
bool host_cpus(Arena *arena, HostCpus *cpus, Error *error);

typedef struct HostTest {
    HardwareTest test;
    uint32_t threads;
    uint32_t lines;
    Time hold_time;
    double seconds;
} HostTest;

/* The operations of all threads in a second. */
bool host_test_run(const HostCpus *cpus, const HostTest *test, double *rate, Error *error);
