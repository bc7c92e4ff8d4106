/* What `perf report --stdio` prints, or the lines of it that people paste. */
#pragma once

#include "base/source.h"
#include "import/shares.h"

typedef struct PerfReport {
    Shares symbols; /* of user space: each one's own fraction of the busy time */
    double idle;    /* of all time; NAN unless the report shows it */
} PerfReport;

bool is_perf_report(Arena *arena, const Source *source);
bool perf_report_read(Arena *arena, const Source *source, PerfReport *report, Strings *warnings,
                      Error *error);
