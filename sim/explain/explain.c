#include "explain/explain.h"

#include <math.h>
#include <stdlib.h>

#include "predict/runner.h"
#include "run/effort.h"

enum { SUSPECTS_OF_A_KIND = 3, TIMELINE_TRANSACTIONS = 4 };

static const double SUSPECT_SHARE = 0.01; /* of the latency */
static const double LIMITING_GAIN = 1.1;
static const double SHARED_LIMIT_GAIN = 1.04;
static const double SATURATED = 0.85;

static Suspect *suspect(Arena *arena, Explanation *explanation, const char *name,
                        double microseconds, WhatIf what_if) {
    VEC_EACH (const Suspect, known, explanation->suspects)
        if (known->freed.what_ifs[0].kind == what_if.kind &&
            known->freed.what_ifs[0].subject == what_if.subject)
            return NULL;
    if (what_if.kind != WHAT_IF_NONE &&
        microseconds < SUSPECT_SHARE * explanation->breakdown.total_microseconds)
        return NULL;
    const Config *config = &explanation->point->config;
    VEC_PUSH(
        arena, explanation->suspects,
        (Suspect){name, microseconds, config_with_effort(config, effort_of_what_if(config)), NAN});
    VEC_LAST(explanation->suspects)->freed.what_ifs[0] = what_if;
    return VEC_LAST(explanation->suspects);
}

/* A lock that is held over a flush only passes on the wait for the disk. */
static bool guards_flush(const Explanation *explanation, const LockUse *lock) {
    return explanation->breakdown.disk_use > 0 &&
           lock->hold_microseconds * MICROSECOND >
               (double)explanation->point->config.machine.flush_time / 4;
}

static double row_waits_on(const Counters *counters, TableId table) {
    double time = 0;
    VEC_EACH (const RowWait, wait, counters->row_waits)
        time += wait->table == table ? wait->time : 0;
    return time;
}

static void find_suspects(Arena *arena, Explanation *explanation) {
    const Config *config = &explanation->point->config;
    const Breakdown *breakdown = &explanation->breakdown;
    const Counters *counters = &explanation->counters;
    const double to_microseconds =
        1 / (double)MICROSECOND / fmax((double)counters->transactions, 1);
    for (size_t i = 0; i < SUSPECTS_OF_A_KIND && i < breakdown->lines.count; i++) {
        const LineUse *line = &breakdown->lines.items[i];
        suspect(arena, explanation,
                arena_printf(arena, "the %s lines (%s)",
                             config->program->structs.items[line->parent].name,
                             text_join(arena, line->fields.items, line->fields.count, ", ")),
                line->stall_microseconds, (WhatIf){WHAT_IF_LINES, line->parent});
    }
    for (size_t i = 0; i < SUSPECTS_OF_A_KIND && i < breakdown->locks.count; i++) {
        const LockUse *lock = &breakdown->locks.items[i];
        /* A lock on which nobody sleeps costs only its line. */
        if (lock->blocks > 0 && !guards_flush(explanation, lock))
            suspect(arena, explanation, lock->name, lock->cost_microseconds,
                    (WhatIf){WHAT_IF_LOCK, lock->field});
    }
    for (uint32_t table = 0; table < config->catalog->tables.count; table++)
        suspect(arena, explanation,
                arena_printf(arena, "row locks on %s", config->catalog->tables.items[table]),
                row_waits_on(counters, (TableId)table) * to_microseconds,
                (WhatIf){WHAT_IF_ROWS, table});
    double flushing = 0;
    for (size_t i = 0; i < config->program->backend_steps; i++)
        flushing += config->program->steps.items[i].op == OP_FLUSH ? counters->steps[i].waited : 0;
    VEC_EACH (const LockUse, lock, breakdown->locks)
        if (guards_flush(explanation, lock))
            flushing += lock->cost_microseconds / to_microseconds;
    suspect(arena, explanation, "the disk (WAL flushes)", flushing * to_microseconds,
            (WhatIf){WHAT_IF_DISK, 0});
    if (breakdown->pgbench_use > SATURATED)
        suspect(arena, explanation, "pgbench itself",
                (counters->stages[STAGE_PGBENCH_QUEUE] + counters->stages[STAGE_PGBENCH_CPU]) *
                    to_microseconds,
                (WhatIf){WHAT_IF_PGBENCH, 0});
    if (breakdown->cpu_use > SATURATED && 2 * spec_cpus(&config->machine) <= MAX_CPUS)
        suspect(arena, explanation, "the CPUs (freed by doubling the cores)", 0,
                (WhatIf){WHAT_IF_NONE, 0})
            ->freed.machine.cores_per_socket *= 2;
}

static bool test_suspects(Arena *arena, Explanation *explanation, uint32_t threads, Error *error) {
    const size_t count = explanation->suspects.count;
    Job *jobs = NEW_ARRAY(arena, Job, count);
    for (size_t i = 0; i < count; i++) {
        jobs[i] = job_for_point(explanation->point);
        jobs[i].config = &explanation->suspects.items[i].freed;
        /* Without its lock a design may break. Then there is no figure for that suspect. */
        jobs[i].may_fail = true;
    }
    if (!jobs_run(&(Runner){.threads = threads}, NULL, jobs, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!jobs[i].failed)
            explanation->suspects.items[i].tps = jobs[i].result.tps;
    return true;
}

static int compare_suspects(const void *left, const void *right) {
    const double a = ((const Suspect *)left)->microseconds;
    const double b = ((const Suspect *)right)->microseconds;
    return (a < b) - (a > b);
}

/* The same run again, cut short, and recorded for a few transactions' time. */
static bool record_timeline(Arena *arena, Explanation *explanation, Error *error) {
    const Config *whole = &explanation->point->config;
    Config config = config_with_effort(whole, effort_of_timeline(whole));
    config.timeline_length =
        (Time)fmin(TIMELINE_TRANSACTIONS * explanation->result.latency_ms * MILLISECOND,
                   (double)HOUR) +
        1;
    Job job = job_for_point(explanation->point);
    job.config = &config;
    job.keep_in = arena;
    if (!job_run(&job, error))
        return false;
    explanation->counters.timeline = job.counters->timeline;
    return true;
}

static const Suspect *first_worth(const Explanation *explanation, double gain) {
    VEC_EACH (const Suspect, tested, explanation->suspects)
        if (tested->tps >= gain * explanation->result.tps ||
            tested->freed.what_ifs[0].kind == WHAT_IF_NONE)
            return tested;
    return NULL;
}

bool explain(Arena *arena, const Point *point, uint32_t threads, Explanation *explanation,
             Error *error) {
    Job job = job_for_point(point);
    job.keep_in = arena;
    if (!job_run(&job, error))
        return false;
    *explanation = (Explanation){.point = point, .result = job.result, .counters = *job.counters};
    if (!record_timeline(arena, explanation, error))
        return false;
    explanation->breakdown = breakdown_of(arena, &point->config, &explanation->counters);
    find_suspects(arena, explanation);
    if (explanation->suspects.count > 1)
        qsort(explanation->suspects.items, explanation->suspects.count, sizeof(Suspect),
              compare_suspects);
    if (!test_suspects(arena, explanation, threads, error))
        return false;
    explanation->limit = first_worth(explanation, LIMITING_GAIN);
    /* Where several lines share the limit, freeing one of them gains little. */
    if (explanation->limit == NULL)
        explanation->limit = first_worth(explanation, SHARED_LIMIT_GAIN);
    return true;
}
