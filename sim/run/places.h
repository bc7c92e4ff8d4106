/* Where in shared memory a transaction spends its time. A comparison reads from it what a patch
 * touches. */
#pragma once

#include "server/counters.h"

/* No field or scan can have these names. */
#define PLACE_LITERAL_WORK "(literal work)"
#define PLACE_PRIVATE "(private)"

typedef struct PlaceTime {
    const char *place; /* a field's name, a scan's, or one of the two above */
    double seconds;    /* of CPU and waiting, for each transaction */
} PlaceTime;

typedef VEC(PlaceTime) PlaceTimes;

/* Those that took any time. The names are the program's. */
PlaceTimes places_of_run(Arena *arena, const Program *program, const Counters *counters);

PlaceTimes places_copy(Arena *arena, const PlaceTimes *places);
