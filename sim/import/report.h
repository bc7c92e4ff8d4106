/* Divides a terminal session, a log or a mail into pgbench's reports, without judging them. */
#pragma once

#include "base/source.h"
#include "import/command_line.h"
#include "import/report_line.h"

typedef struct MixPart {
    const char *script;
    const char *weight; /* NULL if the report was cut before it */
} MixPart;

typedef struct Report {
    Origin origin;
    const char *writer;
    const char *fields[FIELD_COUNT]; /* as printed; NULL for a line that it lacks */
    VEC(MixPart) mix;
    bool aborted;
    PastedCommand command; /* all zero but its `setup`, unless one was pasted for this run */
    bool follows_reconnecting_command; /* which was an earlier run's */
} Report;

typedef struct Reports {
    VEC(Report *) all;
    VEC(Origin) stray_tps; /* tps lines that belong to no report */
} Reports;

/* Stops once it has found more than `most`. */
Reports reports_find(Arena *arena, const Source *source, size_t most);
