/*
 * A target is one figure that a calibration tries to match: a row's TPS, the ratio of two designs'
 * TPS, or a share from a profile. Its tolerance says how far a good fit may miss it.
 */
#pragma once

#include "predict/runner.h"
#include "run/effort.h"
#include "scenario/plan.h"

enum { MAX_TARGET_POINTS = 400 };

typedef enum TargetKind { TARGET_TPS, TARGET_RATIO, TARGET_EVIDENCE } TargetKind;

/* A logarithm: of TPS, of a ratio between two points' TPS, or of a share's odds. */
typedef struct Target {
    TargetKind kind;
    size_t point;
    size_t baseline; /* of a ratio */
    const Evidence *evidence;
    double low; /* equal unless only bounds were observed */
    double high;
    double tolerance; /* one standard deviation, of measurement and model together */
} Target;

typedef struct Targets {
    const ConfigParams *params;
    Points points;
    VEC(Target) all;
    uint32_t rows;
} Targets;

/* From the rows of one design, or of all if `design` is NULL. */
bool targets_build(const Plan *plan, const char *design, Targets *targets, Error *error);

/* The share for which a value of an evidence target stands. */
double target_share(double value);

/* How far a simulated value lies outside the target. */
double target_miss(const Target *target, double value);

/* Of the values for one kind of target; both are NAN if there is none. */
typedef struct Misfit {
    double rms;  /* of the logarithm */
    double mean; /* relative */
} Misfit;

Misfit targets_misfit(const Targets *targets, TargetKind kind, const double *values);

/*
 * How far off a ratio between designs may be for what the model lacks: what the observed ratios
 * were missed by, or with none observed the rows, less what a good fit misses by anyway.
 */
double targets_gain_misfit(const Targets *targets, const double *values);

/* One set of constants, and what the simulations gave for each target. */
typedef struct TargetRun {
    const double *constants;
    uint64_t stream; /* runs with the same number have the same luck */
    double *values;  /* by target */
} TargetRun;

/* Simulates every observed point with each run's constants, and fills in its values. */
bool targets_simulate(Runner *runner, const Targets *targets, const Strings *keys, Effort effort,
                      TargetRun *runs, size_t count, Error *error);
