#include "explain/explain.h"

#include <math.h>
#include <string.h>

#include "explain/budget.h"
#include "explain/misfit.h"
#include "predict/runner.h"

enum { TIMELINE_TRANSACTIONS = 4 };

bool explanation_record_timeline(Arena *arena, Explanation *explanation, Error *error) {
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

/* Groups that have a rate of their own keep it, as under --set rate=0. */
static const Point *without_rate(Arena *arena, const Point *point) {
    const Workload *workload = point->workload;
    Point *unpaced = NEW(arena, Point);
    *unpaced = *point;
    unpaced->given = settings_copy(arena, &point->given);
    settings_put_text(arena, &unpaced->given, "rate", "0");
    unpaced->shown = settings_copy(arena, &point->shown);
    settings_put_text(arena, &unpaced->shown, "rate", "0");
    unpaced->config.load.rate = 0;
    memset(&unpaced->config.groups, 0, sizeof unpaced->config.groups);
    bool differs = false;
    for (size_t i = 0; i < workload->groups.count; i++) {
        ClientGroup group = point->config.groups.items[i];
        differs |= group.rate > 0 && !workload->groups.items[i].has_rate;
        group.rate = workload->groups.items[i].has_rate ? group.rate : 0;
        VEC_PUSH(arena, unpaced->config.groups, group);
    }
    return differs ? unpaced : point;
}

static bool find_limits(Arena *arena, Explanation *explanation, uint32_t threads, Error *error) {
    const Point *point = explanation->unpaced = without_rate(arena, explanation->point);
    const Config config = config_for_errand(point, &point->config, ERRAND_PLAIN);
    Job job = job_for_point(point);
    job.config = &config;
    job.keep_in = arena;
    job.result = explanation->result;
    job.counters = &explanation->counters;
    if (point != explanation->point && !job_run(&job, error))
        return false;
    Trials trials = trials_new(arena, point, &job.result, job.counters);
    explanation->plain = trials.done.items[0];
    Suspects suspects = {0};
    VEC_EACH (const Suspect, suspect, explanation->plain->left)
        VEC_PUSH(arena, suspects, *suspect);
    if (cpus_are_suspect(&trials, explanation->plain))
        VEC_PUSH(arena, suspects, the_cpus(&point->config));
    if (!trials_run_each(&trials, &suspects, threads, error))
        return false;
    for (size_t i = 1; i < trials.done.count; i++)
        VEC_PUSH(arena, explanation->alone, trials.done.items[i]);
    explanation->chain = chain_of(&trials);
    return true;
}

bool explain(Arena *arena, const Plan *plan, const Point *point, uint32_t threads,
             Explanation *explanation, Error *error) {
    const Config config = config_for_errand(point, &point->config, ERRAND_PLAIN);
    Job job = job_for_point(point);
    job.config = &config;
    job.keep_in = arena;
    if (!job_run(&job, error))
        return false;
    *explanation = (Explanation){.point = point, .result = job.result, .counters = *job.counters};
    explanation->breakdown = breakdown_of(arena, &point->config, &explanation->counters);
    breakdown_add_result(arena, &point->config, &explanation->result, &explanation->breakdown);
    return misfits_of(arena, plan, point, &explanation->result, &explanation->counters,
                      &explanation->misfits, error) &&
           find_limits(arena, explanation, threads, error);
}
