/* pgbench's reports, of 9.6 to 18, from a terminal, a log or a mail. */
#pragma once

#include "base/setting.h"

enum { MAX_RUNS = 10000 };

typedef struct PgbenchRun {
    Origin origin;
    Settings settings; /* workload, protocol, scale, clients and pgbench_threads, as far as it gives
                          them */
    const char *tps;   /* as printed */
    bool throttled;
} PgbenchRun;

typedef VEC(PgbenchRun) PgbenchRuns;

/* Adds the runs that finished. Each that is left out gets a warning that says which, and why. */
bool pgbench_read(Arena *arena, const Source *source, PgbenchRuns *runs, Strings *warnings,
                  Error *error);

/* The runs with the same settings. */
typedef struct Repeats {
    const PgbenchRun *first;
    size_t count;
    double median;
    double spread; /* from the lowest to the highest, over the median */
} Repeats;

typedef VEC(Repeats) RepeatsList;

RepeatsList pgbench_group(Arena *arena, const PgbenchRuns *runs);
