#include "explain/trials.h"

#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "predict/runner.h"

/* The runs of a chain follow one another, so each must be short. */
enum { CHAIN_EVENTS = 3000000 };

static void note_what_is_left(Arena *arena, const Config *config, const Counters *counters,
                              Trial *trial) {
    const Breakdown breakdown = breakdown_of(arena, config, counters);
    trial->left = suspects_of(arena, config, counters, &breakdown);
    trial->cpu_use = breakdown.cpu_use;
}

Trials trials_new(Arena *arena, const Point *point, const Result *result,
                  const Counters *counters) {
    Trials trials = {.arena = arena, .point = point};
    Trial *plain = NEW(arena, Trial);
    plain->result = *result;
    note_what_is_left(arena, &point->config, counters, plain);
    VEC_PUSH(arena, trials.done, plain);
    return trials;
}

static void double_the_cores(Arena *arena, Config *config) {
    const Config before = *config;
    config->machine.cores_per_socket *= 2;
    if (!needs_more_clients(&before))
        return;
    config->load.pgbench_threads *= 2;
    memset(&config->groups, 0, sizeof config->groups);
    VEC_EACH (const ClientGroup, group, before.groups) {
        VEC_PUSH(arena, config->groups, *group);
        VEC_LAST(config->groups)->clients *= 2;
    }
}

static Job job_freeing(const Trials *trials, const Suspects *freed, Effort effort,
                       Arena *counters) {
    Config *config = NEW(trials->arena, Config);
    *config = config_with_effort(&trials->point->config, effort);
    size_t count = 0;
    VEC_EACH (const Suspect, suspect, *freed) {
        if (is_the_cpus(suspect))
            double_the_cores(trials->arena, config);
        else
            config->what_ifs[count++] = suspect->what_if;
    }
    Job job = job_for_point(trials->point);
    job.config = config;
    job.keep_in = counters;
    job.may_fail = true;
    return job;
}

static const Trial *record(Trials *trials, const Suspects *freed, const Job *job) {
    Trial *trial = NEW(trials->arena, Trial);
    VEC_EACH (const Suspect, suspect, *freed)
        VEC_PUSH(trials->arena, trial->freed, *suspect);
    trial->failed = job->failed;
    trial->result = job->failed ? (Result){.tps = NAN} : job->result;
    if (!job->failed)
        note_what_is_left(trials->arena, job->config, job->counters, trial);
    VEC_PUSH(trials->arena, trials->done, trial);
    return trial;
}

static bool run_job(void *jobs, size_t index, Error *error) {
    return job_run((Job *)jobs + index, error);
}

bool trials_run_each(Trials *trials, const Suspects *suspects, uint32_t threads, Error *error) {
    Job *jobs = NEW_ARRAY(trials->arena, Job, suspects->count);
    Arena *counters = NEW_ARRAY(trials->arena, Arena, suspects->count);
    for (size_t i = 0; i < suspects->count; i++)
        jobs[i] = job_freeing(trials, &(Suspects){&suspects->items[i], 1, 0},
                              effort_of_what_if(&trials->point->config), &counters[i]);
    const bool ok = tasks_run(&(Tasks){suspects->count, jobs, run_job, NULL, NULL}, threads, error);
    for (size_t i = 0; i < suspects->count; i++) {
        if (ok)
            record(trials, &(Suspects){&suspects->items[i], 1, 0}, &jobs[i]);
        arena_free(&counters[i]);
    }
    return ok;
}

static bool are_the_same(const Suspects *a, const Suspects *b) {
    VEC_EACH (const Suspect, suspect, *a)
        if (suspects_find(b, suspect) == b->count)
            return false;
    return a->count == b->count;
}

const Trial *trials_run(Trials *trials, const Suspects *freed) {
    VEC_EACH (const Trial *const, known, trials->done)
        if (are_the_same(&(*known)->freed, freed))
            return *known;
    Effort effort = effort_of_what_if(&trials->point->config);
    effort.precision *= 2;
    effort.max_events = effort.max_events < CHAIN_EVENTS ? effort.max_events : CHAIN_EVENTS;
    Arena counters = {0};
    Error ignored;
    Job job = job_freeing(trials, freed, effort, &counters);
    (void)job_run(&job, &ignored);
    const Trial *trial = record(trials, freed, &job);
    arena_free(&counters);
    return trial;
}

Sample trial_gain(const Trial *trial, const Trial *over) {
    return trial->failed || over->failed
               ? (Sample){NAN, NAN}
               : log_ratio(log_tps(&trial->result), log_tps(&over->result));
}

bool gain_reaches(Sample gain, double least) {
    return gain.value > gain.noise && gain.value >= log1p(least);
}
