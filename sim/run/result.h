/* What one simulated point comes to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "run/places.h"
#include "run/slice.h"

typedef struct Result {
    Status status;
    double tps;
    double tps_low; /* 95%, of sampling alone */
    double tps_high;
    double latency_ms;
    double latency_spread; /* half of its 95% interval, as a share of it; 0 if that is not known */
    double p99_ms;
    double snapshots_per_txn;
    double scans_per_txn;
    double idle_cpu; /* these three are fractions; see profile.h */
    double snapshot_cpu;
    double waiting;
    double paused;   /* the share of a client's cycle that it pauses, or waits for one who does */
    double link_use; /* the share of its time that the busiest link between sockets serves */
    bool incorrect;
    uint64_t transactions;
    uint64_t events;

    /* These two lie in an arena, so a copy that outlives it needs result_keep. */
    Slices slices;
    PlaceTimes places;
} Result;

static inline void result_keep(Arena *arena, Result *result) {
    result->slices = slices_copy(arena, &result->slices);
    result->places = places_copy(arena, &result->places);
}
