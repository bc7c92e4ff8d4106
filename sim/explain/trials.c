#include "explain/trials.h"

#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "explain/budget.h"
#include "explain/rewrite.h"
#include "predict/runner.h"

static double paused_share(const Config *config, const Result *result, const Breakdown *breakdown) {
    const double cycle = 1e6 * config_clients(config) / result->tps;
    const double sleep = breakdown_stage(breakdown, STAGE_SCRIPT_SLEEP) +
                         breakdown_part(breakdown, WAIT_IN_PG_SLEEP);
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->think_time > 0 && cycle > breakdown->total_microseconds)
            return 1 - (breakdown->total_microseconds - sleep) / cycle;
    return sleep / breakdown->total_microseconds;
}

static void note_what_is_left(Arena *arena, const Config *config, const Counters *counters,
                              Trial *trial) {
    Breakdown breakdown = breakdown_of(arena, config, counters);
    breakdown_add_result(arena, config, &trial->result, &breakdown);
    trial->left = suspects_of(arena, config, counters, &breakdown);
    trial->microseconds = breakdown.total_microseconds;
    trial->disk_use = breakdown.disk_use;
    trial->cpu_use = breakdown.cpu_use;
    trial->busiest = *breakdown_busiest(&breakdown);
    trial->paused = paused_share(config, &trial->result, &breakdown);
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
    if (needs_larger_pool(&before))
        config->pool.pool_size *= 2;
    if (!needs_more_clients(&before))
        return;
    config->load.pgbench_threads *= 2;
    config->settings.max_connections *= 2;
    memset(&config->groups, 0, sizeof config->groups);
    VEC_EACH (const ClientGroup, group, before.groups) {
        VEC_PUSH(arena, config->groups, *group);
        VEC_LAST(config->groups)->clients *= 2;
    }
}

static void waive_costs(Config *config, OwnCost first, OwnCost last) {
    for (OwnCost cost = first; cost <= last; cost++)
        config->costs.times[cost] = 0;
}

/* A pooler that does no work must still be woken for each message, so there are more of them. */
static void free_the_pooler(Config *config) {
    enum { MOST_HALVINGS = 3, LEAST_POOL = 4 };
    waive_costs(config, COST_POOLER_FORWARD, COST_POOLER_COLD_SOCKET);
    for (int i = 0; i < MOST_HALVINGS && config->pool.pool_size >= 2 * LEAST_POOL &&
                    config_clients(config) >= 2 * LEAST_POOL * config->pool.poolers;
         i++) {
        config->pool.poolers *= 2;
        config->pool.pool_size = (config->pool.pool_size + 1) / 2;
    }
}

static void free_the_reads(Arena *arena, Config *config) {
    const Rewrite rewrite = rewrite_of(arena, config);
    VEC_EACH (Statement *const, statement, rewrite.statements)
        (*statement)->wait = 0;
    *config = *rewrite.config;
}

/* The simulator itself frees the other kinds. */
static void change_settings(Arena *arena, Config *config) {
    if (config_frees(config, WHAT_IF_POOL, 0))
        config->pool.pool_size = MAX_CONNECTIONS;
    if (config_frees(config, WHAT_IF_POOLER, 0))
        free_the_pooler(config);
    /* A pool is never refused, and must have room for what is added to it. */
    if (config->pool.pool_size > 0 || config_frees(config, WHAT_IF_MAX_CONNECTIONS, 0))
        config->settings.max_connections = 0;
    if (config_frees(config, WHAT_IF_POSTMASTER, 0))
        waive_costs(config, COST_POSTMASTER_FORK, COST_POSTMASTER_CHILD);
    if (config_frees(config, WHAT_IF_LINK, 0))
        config->machine.link_time = 0;
    if (config_frees(config, WHAT_IF_NETWORK, 0))
        config->machine.network_latency = 0;
    if (config_frees(config, WHAT_IF_STANDBY, 0))
        config->settings.standby_latency = 0;
    if (config_frees(config, WHAT_IF_READS, 0))
        free_the_reads(arena, config);
}

static Job job_freeing(const Trials *trials, const Suspects *freed, Errand errand,
                       Arena *counters) {
    Config *config = NEW(trials->arena, Config);
    *config = config_for_errand(trials->point, &trials->point->config, errand);
    size_t count = 0;
    VEC_EACH (const Suspect, suspect, *freed) {
        if (is_the_cpus(suspect))
            double_the_cores(trials->arena, config);
        else
            config->what_ifs[count++] = suspect->what_if;
    }
    change_settings(trials->arena, config);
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
        jobs[i] = job_freeing(trials, &(Suspects){&suspects->items[i], 1, 0}, ERRAND_SUSPECT,
                              &counters[i]);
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
    Arena counters = {0};
    Error ignored;
    Job job = job_freeing(trials, freed, ERRAND_TRIAL, &counters);
    (void)job_run(&job, &ignored);
    const Trial *trial = record(trials, freed, &job);
    trials->events += trial->result.events;
    arena_free(&counters);
    return trial;
}

Sample trial_gain(const Trial *trial, const Trial *over) {
    return trial->failed || over->failed
               ? (Sample){NAN, NAN}
               : log_ratio(log_tps(&trial->result), log_tps(&over->result));
}

bool trial_keeps_to_schedule(const Trial *trial, const Config *config) {
    VEC_EACH (const ClientGroup, group, config->groups)
        if (group->rate == 0)
            return false;
    return trial->result.status == STATUS_CONVERGED || trial->result.status == STATUS_CAPPED;
}

bool gain_reaches(Sample gain, double least) {
    return gain.value > gain.noise && gain.value >= log1p(least);
}
