/*
 * The one place from which simulations are started: for predictions, fits, explanations and the
 * check of a design. It runs them in parallel, and looks up and stores those that have a key.
 */
#pragma once

#include <stdio.h>

#include "results/database.h"
#include "run/effort.h"
#include "scenario/point.h"

typedef struct Job Job;

struct Job {
    const Point *point;
    const Config *config; /* the point's, or that with other constants, effort or a what-if */
    Stream stream;

    /* Of a prediction's jobs only. */
    const char *key; /* under which the result is stored; NULL if it is not */
    uint32_t member; /* 0 for the point's own constants */
    Arena *parts_in; /* where jobs_run puts the result's slices and places; NULL to drop them */

    /*
     * Counters are large and are not stored, so they are freed at once. A job without a key may
     * have them kept in an arena that no other thread uses, or look at them on the job's thread.
     */
    Arena *keep_in;
    void (*inspect)(const Job *job);
    void *context;

    bool may_fail; /* then a failure sets `failed`, and stops no other job */

    bool failed;
    Result result;
    Counters *counters;
    Arena parcel; /* holds those parts until jobs_run is back on one thread */
};

/* The cases whose number, counted from 0, leaves `index` when divided by `count`. */
typedef struct Shard {
    uint32_t index;
    uint32_t count;
} Shard;

typedef struct Runner {
    Database *database; /* NULL to store nothing */
    uint32_t threads;
    FILE *progress;   /* where a comparison says that it goes on; or NULL */
    bool fresh;       /* simulate even what is stored */
    size_t simulated; /* counts of what jobs_run has done */
    size_t reused;

    /* A fit that is shared out simulates only its share of what is not stored yet. */
    Shard share;
    size_t left_to_others;
} Runner;

/* The point as it stands, in its own random stream, and not stored. */
Job job_for_point(const Point *point);

/*
 * The point with its own constants, in the stream of that trial, from 0. The key is a digest of the
 * configuration, the files, the seed and the model's version. The first trial is stored as member
 * 0, and the others from FIRST_REPEAT on.
 */
enum { FIRST_REPEAT = MAX_MEMBERS + 1, MAX_TRIALS = 64 };
Job job_for_trial(Arena *arena, const ConfigParams *params, const Point *point, uint32_t trial);

/* The point with the constants of one member of the ensemble, from 1. */
Job job_for_member(Arena *arena, const ConfigParams *params, const Point *point,
                   const Ensemble *ensemble, uint32_t member);

/* The point with its own constants at that effort, in a stream that no trial or member has. */
Job job_for_repeat(Arena *arena, const ConfigParams *params, const Point *point, Effort effort,
                   uint32_t repeat);

/*
 * The point with another configuration, for a fit. Runs of one number have the same luck.
 * They are stored as the members from FIRST_FIT_RUN on.
 */
enum { FIRST_FIT_RUN = 2 * MAX_MEMBERS };
Job job_for_fit(Arena *arena, const ConfigParams *params, const Point *point, const Config *config,
                uint32_t number);

/* One job, on the calling thread and without the database. An error names the point. */
bool job_run(Job *job, Error *error);

/* `params` name the settings of what is stored. They may be NULL if no job has a key. */
bool jobs_run(Runner *runner, const ConfigParams *params, Job *jobs, size_t count, Error *error);

/* The same for jobs that do not lie together. It reorders the list. */
bool jobs_run_each(Runner *runner, const ConfigParams *params, Job **sorted, size_t count,
                   Error *error);
