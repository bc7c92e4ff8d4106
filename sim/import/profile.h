/* From perf's report and samples of pg_stat_activity to the columns of an observed table. */
#pragma once

#include "base/source.h"
#include "design/program.h"
#include "import/shares.h"

/* All amounts are fractions of one. */
typedef struct Profile {
    Shares columns;    /* by heading */
    Shares unmodelled; /* the waits that the program does not have */
} Profile;

/* As from 13 on, but for letter case: LWLockNamed/ProcArrayLock becomes LWLock/ProcArray. */
const char *wait_renamed(Arena *arena, const char *wait);

/* Only what the program has becomes a column. `clients` is 0 if it is not known. */
bool profile_read(Arena *arena, const Sources *files, const Program *program, uint32_t clients,
                  Profile *profile, Strings *warnings, Error *error);
