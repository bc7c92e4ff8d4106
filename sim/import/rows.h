/* From pgbench's runs to the rows of an observed table. */
#pragma once

#include "import/pgbench.h"
#include "scenario/repeats.h"

/* The runs that their reports do not show to differ. */
typedef struct ImportedRow {
    const PgbenchRun *first;
    size_t runs;
    Pooled tps;
    const char *design; /* empty if it is not known */
    const char *note;   /* how it differs from rows with the same settings; else empty */
} ImportedRow;

typedef VEC(ImportedRow) ImportedRows;

/* `design` is the user's word for what was measured, or NULL to go by the servers' versions. */
ImportedRows rows_from_runs(Arena *arena, const PgbenchRuns *runs, const char *design,
                            Strings *warnings);
