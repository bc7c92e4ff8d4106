#include "explain/misfit.h"

#include <math.h>

#include "predict/interval.h"
#include "predict/runner.h"
#include "run/profile.h"

/* Beyond the run's noise and the spread of the repeats. */
static const double TPS_FACTOR = 1.25;

/* A share must be missed by both this much of the whole, and this factor. */
static const double SHARE_DIFFERENCE = 0.05;
static const double SHARE_FACTOR = 1.5;

static bool is_row_of(const Point *measured, const Point *point) {
    return measured->curve == point->curve && same_case(measured, point);
}

/* By the ratio of their clients. Any row under the same load is nearer than one under another. */
static double distance(const Point *measured, const Point *point) {
    const double clients = fabs(
        log((double)config_clients(&measured->config) / (double)config_clients(&point->config)));
    return is_row_of(measured, point)        ? -1
           : measured->curve == point->curve ? clients
                                             : clients + log(MAX_CONNECTIONS);
}

static const Point *nearest_row(const Plan *plan, const Point *point) {
    const Point *nearest = NULL;
    VEC_EACH (const Point, measured, plan->measured)
        if (measured->machine == point->machine && text_equal(measured->stack, point->stack) &&
            (!isnan(measured->observed->tps) || measured->observed->evidence.count > 0) &&
            (nearest == NULL || distance(measured, point) < distance(nearest, point)))
            nearest = measured;
    return nearest;
}

static void judge_row(Arena *arena, const Point *measured, const Result *result,
                      const Counters *counters, Strings *misfits) {
    static const char *const WORDS[] = {[EVIDENCE_ROUTINE_CPU] = "of the CPU time in ",
                                        [EVIDENCE_IDLE_CPU] = "idle CPU",
                                        [EVIDENCE_WAIT] = "of the backends waiting for "};
    const Observation *row = measured->observed;
    const char *place =
        arena_printf(arena, "At %u clients, %s:%u has", config_clients(&measured->config),
                     row->origin.file, row->origin.line);
    const Sample tps = log_tps(result);
    if (fabs(tps.value - log(row->tps)) > log(TPS_FACTOR) + tps.noise + row->spread / 2)
        VEC_PUSH(arena, *misfits,
                 arena_printf(arena, "%s %.0f TPS, and the model gives %.0f.", place, row->tps,
                              result->tps));
    VEC_EACH (const Evidence, evidence, row->evidence) {
        const double share = evidence->kind == EVIDENCE_IDLE_CPU ? result->idle_cpu
                             : evidence->kind == EVIDENCE_WAIT
                                 ? profile_wait_share(&measured->config, counters, evidence->name)
                                 : profile_cpu_share(&measured->config, counters, evidence->name);
        if (fabs(share - evidence->share) > SHARE_DIFFERENCE &&
            fmax(share, evidence->share) > SHARE_FACTOR * fmin(share, evidence->share))
            VEC_PUSH(arena, *misfits,
                     arena_printf(arena, "%s %.0f%% %s%s, and the model gives %.0f%%.", place,
                                  100 * evidence->share, WORDS[evidence->kind],
                                  evidence->kind == EVIDENCE_IDLE_CPU ? "" : evidence->name,
                                  100 * share));
    }
}

bool misfits_of(Arena *arena, const Plan *plan, const Point *point, const Result *result,
                const Counters *counters, Strings *misfits, Error *error) {
    const Point *nearest = nearest_row(plan, point);
    if (nearest == NULL)
        return true;
    if (!is_row_of(nearest, point)) {
        const Config config =
            config_with_effort(&nearest->config, effort_of_what_if(&nearest->config));
        Job *job = NEW(arena, Job);
        *job = job_for_point(nearest);
        job->config = &config;
        job->keep_in = arena;
        if (!job_run(job, error))
            return false;
        result = &job->result;
        counters = job->counters;
    }
    /* Its TPS and its shares may come from different tables. */
    VEC_EACH (const Point, measured, plan->measured)
        if (is_row_of(measured, nearest))
            judge_row(arena, measured, result, counters, misfits);
    return true;
}
