/* What one simulated point comes to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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
    bool incorrect;
    uint64_t transactions;
    uint64_t events;
    Slices slices; /* they lie in an arena, so a copy that outlives it needs slices_copy */
} Result;
