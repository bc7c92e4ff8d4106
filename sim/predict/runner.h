/* Simulations to be done: looked up in the store, run in parallel, and stored as they finish. */
#pragma once

#include "results/database.h"
#include "scenario/point.h"

typedef struct Job {
    const Point *point;
    const Ensemble *ensemble;
    uint32_t member; /* 0 for the point's own constants */
    const char *key;
    Result result;
} Job;

typedef struct Runner {
    Database *database; /* NULL to store nothing */
    uint32_t threads;
    bool fresh;
    size_t simulated; /* counts of what jobs_run has done */
    size_t reused;
} Runner;

/* Sets the job's key: a digest of its configuration, its files, its seed and the model's version.
 */
void job_name(Arena *arena, const ConfigParams *params, Job *job);

/* The jobs have their keys. */
bool jobs_run(Runner *runner, const ConfigParams *params, Job *jobs, size_t count, Error *error);

/* Adds to a simulation's error which point it came from. False. */
bool point_failed(const Point *point, Error *error);
