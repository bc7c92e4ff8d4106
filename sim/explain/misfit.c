#include "explain/misfit.h"

#include <math.h>

#include "predict/interval.h"
#include "predict/runner.h"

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

/* One script may be given by several paths. */
static Digest scripts_digest(const Point *point) {
    Digest digest = DIGEST_START;
    VEC_EACH (const ClientGroup, group, point->config.groups)
        VEC_EACH (const WeightedScript, part, group->mix)
            digest = digest_text(digest, part->script->source->text);
    return digest;
}

static const Point *nearest_row(const Plan *plan, const Point *point) {
    const Point *nearest = NULL;
    VEC_EACH (const Point, measured, plan->measured)
        if (measured->machine == point->machine && text_equal(measured->stack, point->stack) &&
            scripts_digest(measured) == scripts_digest(point) &&
            (!isnan(measured->observed->tps) || measured->observed->evidence.count > 0) &&
            (nearest == NULL || distance(measured, point) < distance(nearest, point)))
            nearest = measured;
    return nearest;
}

/* "At 40 clients with protocol prepared": the settings are those that the point has otherwise. */
static const char *conditions_of(Arena *arena, const Point *measured, const Point *point) {
    Text text = text_new(arena);
    text_add(&text, "At %u clients", config_clients(&measured->config));
    const char *joint = " with";
    VEC_EACH (const Setting, setting, measured->shown) {
        if (text_equal(setting->key, "clients") ||
            text_equal(setting->text, settings_text(&point->shown, setting->key)))
            continue;
        text_add(&text, "%s %s %s", joint, setting->key, setting->text);
        joint = " and";
    }
    return text.bytes;
}

static void judge_row(Arena *arena, const Point *measured, const char *conditions,
                      const Result *result, const Counters *counters, Strings *misfits) {
    const Observation *row = measured->observed;
    const char *place =
        arena_printf(arena, "%s, %s:%u has", conditions, row->origin.file, row->origin.line);
    const Sample tps = log_tps(result);
    if (fabs(tps.value - log(row->tps)) > log(TPS_FACTOR) + tps.noise + row->spread / 2)
        VEC_PUSH(arena, *misfits,
                 arena_printf(arena, "%s %.0f TPS, and the model gives %.0f.", place, row->tps,
                              result->tps));
    VEC_EACH (const Evidence, evidence, row->evidence) {
        const double value = evidence_simulated(evidence, &measured->config, result, counters);
        if (fabs(value - evidence->value) > SHARE_DIFFERENCE &&
            fmax(value, evidence->value) > SHARE_FACTOR * fmin(value, evidence->value))
            VEC_PUSH(arena, *misfits,
                     arena_printf(arena, "%s %s.", place,
                                  evidence_against(arena, evidence, "the model", value)));
    }
}

bool misfits_of(Arena *arena, const Plan *plan, const Point *point, const Result *result,
                const Counters *counters, Strings *misfits, Error *error) {
    const Point *nearest = nearest_row(plan, point);
    if (nearest == NULL)
        return true;
    if (result == NULL || !is_row_of(nearest, point)) {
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
            judge_row(arena, measured, conditions_of(arena, measured, point), result, counters,
                      misfits);
    return true;
}
