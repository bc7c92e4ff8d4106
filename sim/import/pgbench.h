/* pgbench's reports, of 9.6 to 18, as runs whose TPS can be trusted. */
#pragma once

#include "base/setting.h"

enum { MAX_RUNS = 10000 };

typedef struct PgbenchRun {
    Origin origin;
    Settings settings; /* workload, protocol, scale, clients and pgbench_threads, as far as given */
    Settings details;  /* what else tells runs apart, though no setting stands for it */
    const char *server; /* its version, such as 16.4; NULL if the report has no banner */
    const char *tps;    /* as printed */
    uint32_t partitions;
    bool reconnects;
    double rate; /* offered under -R; else 0 */
} PgbenchRun;

typedef VEC(PgbenchRun) PgbenchRuns;

/*
 * The runs that finished, from one file or more. Those that are left out get a warning that says
 * which, and why; so do read the warnings if it fails.
 */
bool pgbench_read(Arena *arena, const Sources *files, PgbenchRuns *runs, Strings *warnings,
                  Error *error);
