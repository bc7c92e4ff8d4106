/* Samples of pg_stat_activity: a row for each backend at each moment, or counts of such rows. */
#pragma once

#include "base/source.h"
#include "import/shares.h"

/* Of the clients' backends alone, and added up over all files. Zero-initialise it. */
typedef struct ActivitySamples {
    Shares waits; /* samples, by TYPE/EVENT; a name may come more than once */
    double samples;
    double idle_samples; /* which wait for their client */
    double moments;      /* at which the view was read; NAN if some file does not show that */
} ActivitySamples;

bool is_activity(const Source *source);
bool activity_add(Arena *arena, const Source *source, ActivitySamples *activity, Strings *warnings,
                  Error *error);
