/* What one simulated point comes to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Status {
    STATUS_CONVERGED,
    STATUS_CAPPED,
    STATUS_OVERLOADED,
    STATUS_STARVED,
    STATUS_COUNT
} Status;

extern const char *const STATUS_NAMES[STATUS_COUNT];

typedef struct Result {
    Status status;
    double tps;
    double tps_low; /* 95%, of sampling alone */
    double tps_high;
    double latency_ms;
    double p99_ms;
    double snapshots_per_txn;
    double scans_per_txn;
    double idle_cpu; /* these three are fractions; see profile.h */
    double snapshot_cpu;
    double waiting;
    bool incorrect;
    uint64_t transactions;
    uint64_t events;
} Result;
