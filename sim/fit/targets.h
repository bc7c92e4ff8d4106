/*
 * A target is one figure that a calibration tries to match: a row's TPS, the ratio of two designs'
 * TPS, or a piece of evidence. Its tolerance says how far a good fit may miss it.
 */
#pragma once

#include "fit/sketch.h"
#include "predict/runner.h"
#include "run/effort.h"
#include "scenario/plan.h"

enum { MAX_TARGET_POINTS = 400 };

typedef enum TargetKind { TARGET_TPS, TARGET_RATIO, TARGET_EVIDENCE } TargetKind;

/* A logarithm: of TPS, of a ratio between two points' TPS, of a count or of a share's odds. */
typedef struct Target {
    TargetKind kind;
    size_t point;
    size_t baseline; /* of a ratio */
    const Evidence *evidence;
    double low; /* equal unless only one bound was observed */
    double high;
    double tolerance; /* one standard deviation, of measurement and model together */
} Target;

typedef struct Targets {
    const ConfigParams *params;
    Points points;
    VEC(Target) all;
    uint32_t rows;
} Targets;

/* The rows that a fit may see. Zero-initialised, it chooses all. */
typedef struct RowChoice {
    const char *design; /* only that design's rows */
    bool one_client;    /* only the rows with one client */

    /*
     * Of a table with more cases than this, only so many, evenly spaced, and those with one client.
     * A case is a row together with those that differ from it only in the design.
     */
    size_t most_cases;
} RowChoice;

/* Whether it is of the chosen design and client count. */
bool row_is_chosen(const RowChoice *choice, const Point *point);

bool targets_build(const Plan *plan, const RowChoice *choice, Targets *targets, Error *error);

/* The TPS of one row for each design and workload: the first that fills the CPUs, or the last. */
Targets targets_of_busy_rows(Arena *arena, const Targets *targets);

/* The negative logarithm of how likely the rows are, if the simulator gives those values. */
double targets_cost(const Targets *targets, const double *values);

/* How much a target counts in least squares, when the simulator gives that value for it. */
double targets_weight(const Targets *targets, const Target *target, double value);

/* The root mean square of the misses, each over its tolerance. */
double targets_tolerances_missed(const Targets *targets, const double *values);

/* The share or count for which a value of an evidence target stands. */
double target_evidence(const Target *target, double value);

/* How far a simulated value lies outside the target. */
double target_miss(const Target *target, double value);

/* Of the values for one kind of target; both are NAN if there is none. */
typedef struct Misfit {
    double rms;  /* of the logarithm */
    double mean; /* relative */
} Misfit;

Misfit targets_misfit(const Targets *targets, TargetKind kind, const double *values);

/* One set of constants, and what the simulations gave for each target. */
typedef struct TargetRun {
    const double *constants;
    uint32_t number; /* runs with the same number have the same luck */
    double *values;  /* by target */
    double *log_tps; /* by point */
} TargetRun;

/* Fills in each run's results. It simulates the sketch's anchors, or without one every point. */
bool targets_simulate(Runner *runner, const Targets *targets, const Blend *sketch,
                      const Strings *keys, Effort effort, TargetRun *runs, size_t count,
                      Error *error);
