#include "fit/targets.h"

#include <math.h>

#include "predict/model_error.h"
#include "run/profile.h"

/*
 * Where the model is wrong about a load it is wrong alike for all designs, so a ratio of two rows
 * is held to more than either row.
 */
static const double TPS_TOLERANCE = 0.04;
static const double PART_LOAD_TOLERANCE = 0.1;
static const double RATIO_TOLERANCE = 0.015;

/*
 * Of a share's stretched logit. A profile counts samples of the very thing that is modelled; idle
 * time and waits also hold whatever else the machine was doing.
 */
static const double PROFILE_TOLERANCE = 0.06;
static const double WAITING_TOLERANCE = 0.2;

static const double LOGIT_MARGIN = 0.04;

/* Nearly linear in the logarithms of the constants, and finite at 0 and 1. */
static double stretched_logit(double share) {
    return log((share + LOGIT_MARGIN) / fmax(1 - share + LOGIT_MARGIN, LOGIT_MARGIN));
}

double target_share(double value) {
    const double share = (1 + 2 * LOGIT_MARGIN) / (1 + exp(-value)) - LOGIT_MARGIN;
    return share > 0 ? share : 0;
}

double target_miss(const Target *target, double value) {
    return value - fmin(fmax(value, target->low), target->high);
}

Misfit targets_misfit(const Targets *targets, TargetKind kind, const double *values) {
    double count = 0;
    double squares = 0;
    double sum = 0;
    VEC_EACH (const Target, target, targets->all) {
        if (target->kind != kind)
            continue;
        const double miss = target_miss(target, values[target - targets->all.items]);
        count++;
        squares += miss * miss;
        sum += fabs(expm1(miss));
    }
    return count > 0 ? (Misfit){sqrt(squares / count), sum / count} : (Misfit){NAN, NAN};
}

double targets_gain_misfit(const Targets *targets, const double *values) {
    const double ratios = targets_misfit(targets, TARGET_RATIO, values).rms;
    const double rows = targets_misfit(targets, TARGET_TPS, values).rms;
    return sqrt(fmax(isnan(ratios) ? pow(rows, 2) - pow(TPS_TOLERANCE, 2)
                                   : pow(ratios, 2) - pow(RATIO_TOLERANCE, 2),
                     0));
}

static void add_ratio(Arena *arena, Targets *targets, size_t point, size_t baseline, double low,
                      double high) {
    const double size = fmin(fabs(low), fabs(high));
    VEC_PUSH(arena, targets->all,
             (Target){TARGET_RATIO, point, baseline, NULL, low, high,
                      RATIO_TOLERANCE + EFFECT_TOLERANCE * size});
}

static double tps_tolerance(const Config *config) {
    return is_part_load(config) ? PART_LOAD_TOLERANCE : TPS_TOLERANCE;
}

static void add_own_targets(Arena *arena, Targets *targets, size_t index) {
    const Observation *row = targets->points.items[index].observed;
    if (!isnan(row->tps))
        VEC_PUSH(
            arena, targets->all,
            (Target){TARGET_TPS, index, 0, NULL, log(row->tps), log(row->tps),
                     hypot(tps_tolerance(&targets->points.items[index].config), row->spread / 2)});
    VEC_EACH (const Evidence, evidence, row->evidence) {
        const double value = stretched_logit(evidence->share);
        VEC_PUSH(arena, targets->all,
                 (Target){TARGET_EVIDENCE, index, 0, evidence, value, value,
                          evidence->kind == EVIDENCE_ROUTINE_CPU ? PROFILE_TOLERANCE
                                                                 : WAITING_TOLERANCE});
    }
}

static void add_observed_ratio(Arena *arena, Targets *targets, size_t index) {
    const Point *points = targets->points.items;
    for (size_t first = 0; first < index; first++) {
        const double ratio = log(points[index].observed->tps / points[first].observed->tps);
        if (same_case(&points[first], &points[index]) &&
            points[first].curve != points[index].curve && !isnan(ratio)) {
            add_ratio(arena, targets, index, first, ratio, ratio);
            Target *target = VEC_LAST(targets->all);
            target->tolerance =
                hypot(target->tolerance,
                      hypot(points[index].observed->spread, points[first].observed->spread) / 2);
            return;
        }
    }
}

static bool add_bounded_gain(const Plan *plan, Targets *targets, size_t index, Error *error) {
    Arena *arena = plan->scenario->arena;
    const Point point = targets->points.items[index];
    const Observation *row = point.observed;
    if (isnan(row->gain_low) && isnan(row->gain_high))
        return true;
    if (text_equal(point.stack, plan->points.items[0].stack))
        return BAD_INPUT(error, row->origin, "name the other design in a design column",
                         "this row bounds the baseline's gain over itself");
    VEC_PUSH(arena, targets->points, (Point){0});
    add_ratio(arena, targets, index, targets->points.count - 1,
              isnan(row->gain_low) ? -INFINITY : log1p(row->gain_low),
              isnan(row->gain_high) ? INFINITY : log1p(row->gain_high));
    return point_with_design(plan->scenario, &point,
                             settings_find(&plan->points.items[0].given, "design"),
                             VEC_LAST(targets->points), error);
}

static bool gather_points(const Plan *plan, const char *design, Targets *targets, Error *error) {
    Arena *arena = plan->scenario->arena;
    const Origin origin = {plan->scenario->source->path, 1};
    Strings designs = {0};
    VEC_EACH (const Point, point, plan->measured) {
        strings_intern(arena, &designs, point->design->name);
        if (design != NULL &&
            (!point_has_design(point, design) ||
             (isnan(point->observed->tps) && point->observed->evidence.count == 0)))
            continue;
        if (targets->points.count > 0 && point->machine != targets->points.items[0].machine)
            return BAD_INPUT(error, point->observed->origin, "calibrate each machine on its own",
                             "the rows come from more than one machine");
        VEC_PUSH(arena, targets->points, *point);
    }
    targets->rows = (uint32_t)targets->points.count;
    if (plan->measured.count == 0)
        return BAD_INPUT(error, origin,
                         "add 'observed: FILE'; `pgcontend import pgbench` writes such a file",
                         "the scenario has no observed table");
    if (targets->rows == 0)
        return UNKNOWN(error, ((Origin){"--on", 0}), "observed design", design, designs);
    return targets->rows <= MAX_TARGET_POINTS ||
           BAD_INPUT(error, origin, "give one row, the median, for each setting",
                     "%u rows are more than the %d that can be fitted", targets->rows,
                     MAX_TARGET_POINTS);
}

bool targets_build(const Plan *plan, const char *design, Targets *targets, Error *error) {
    Arena *arena = plan->scenario->arena;
    *targets = (Targets){.params = &plan->scenario->params};
    if (!gather_points(plan, design, targets, error))
        return false;
    for (size_t i = 0; i < targets->rows; i++) {
        add_own_targets(arena, targets, i);
        add_observed_ratio(arena, targets, i);
        if (design == NULL && !add_bounded_gain(plan, targets, i, error))
            return false;
    }
    return true;
}

/* Where one job puts the values of its point's profile targets. */
typedef struct Destination {
    const Targets *targets;
    size_t point;
    double *values;
} Destination;

static double evidence_share(const Evidence *evidence, const Config *config, const Result *result,
                             const Counters *counters) {
    return evidence->kind == EVIDENCE_IDLE_CPU ? result->idle_cpu
           : evidence->kind == EVIDENCE_WAIT ? profile_wait_share(config, counters, evidence->name)
                                             : profile_cpu_share(config, counters, evidence->name);
}

static void read_evidence(const Job *job) {
    const Destination *destination = job->context;
    const Targets *targets = destination->targets;
    VEC_EACH (const Target, target, targets->all)
        if (target->kind == TARGET_EVIDENCE && target->point == destination->point)
            destination->values[target - targets->all.items] = stretched_logit(
                evidence_share(target->evidence, job->config, &job->result, job->counters));
}

static Job job_for_fit(Arena *arena, const Targets *targets, const Strings *keys, Effort effort,
                       const TargetRun *run, size_t index) {
    const Point *point = &targets->points.items[index];
    Config *config = NEW(arena, Config);
    *config = point_config_with(point, targets->params, keys, run->constants);
    *config = config_with_effort(config, effort_of_fit(config, effort));
    Destination *destination = NEW(arena, Destination);
    *destination = (Destination){targets, index, run->values};
    return (Job){.point = point,
                 .config = config,
                 .stream = stream_of_fit(point_stream(point), run->stream),
                 .inspect = read_evidence,
                 .context = destination};
}

/* A run in which nothing finished has only an upper bound. */
static double log_tps_or_bound(const Job *job) {
    return log(job->result.tps > 0 ? job->result.tps : job->result.tps_high);
}

bool targets_simulate(Runner *runner, const Targets *targets, const Strings *keys, Effort effort,
                      TargetRun *runs, size_t count, Error *error) {
    Arena arena = {0};
    const size_t points = targets->points.count;
    const size_t total = count * points;
    Job *jobs = NEW_ARRAY(&arena, Job, total);
    for (size_t i = 0; i < count; i++)
        for (size_t point = 0; point < points; point++)
            jobs[i * points + point] = job_for_fit(&arena, targets, keys, effort, &runs[i], point);
    const bool ok = jobs_run(runner, targets->params, jobs, total, error);
    for (size_t i = 0; ok && i < count; i++) {
        const Job *own = &jobs[i * points];
        VEC_EACH (const Target, target, targets->all)
            if (target->kind != TARGET_EVIDENCE)
                runs[i].values[target - targets->all.items] =
                    log_tps_or_bound(&own[target->point]) -
                    (target->kind == TARGET_RATIO ? log_tps_or_bound(&own[target->baseline]) : 0);
    }
    arena_free(&arena);
    return ok;
}
