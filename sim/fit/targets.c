#include "fit/targets.h"

#include <math.h>

/*
 * Where the model is wrong about a load it is wrong alike for all designs, so a ratio of two rows
 * is held to more than either row.
 */
static const double TPS_TOLERANCE = 0.04;
static const double PART_LOAD_TOLERANCE = 0.06;
static const double RATIO_TOLERANCE = 0.02;
static const double EFFECT_TOLERANCE =
    0.1; /* on top of that, as a share of the ratio's logarithm */

/* A bare loop depends on details of a core that a server's accesses, far apart, never meet. */
static const double HARDWARE_TOLERANCE = 0.12;

/* Neighbouring rows err together, so no more targets of a table than this count as independent. */
static const double INDEPENDENT_TARGETS = 18;

static const double STUDENT_FREEDOM = 4;

/*
 * Of a share's stretched logit, or of a count's logarithm. A profile counts samples of the very
 * thing that is modelled; the others also hold whatever else the machine was doing.
 */
static const double EVIDENCE_TOLERANCES[] = {
    [EVIDENCE_ROUTINE_CPU] = 0.06, [EVIDENCE_IDLE_CPU] = 0.2,  [EVIDENCE_WAIT] = 0.2,
    [EVIDENCE_BLOCKS] = 0.2,       [EVIDENCE_SWITCHES] = 0.15, [EVIDENCE_CPU_MICROSECONDS] = 0.08};

static const double LOGIT_MARGIN = 0.04;
static const double LEAST_COUNT = 1e-3;

/* Nearly linear in the logarithms of the constants, and finite at a share of 0 and of 1. */
static double stretched(const Evidence *evidence, double value) {
    return evidence_is_share(evidence)
               ? log((value + LOGIT_MARGIN) / fmax(1 - value + LOGIT_MARGIN, LOGIT_MARGIN))
               : log(fmax(value, LEAST_COUNT));
}

double target_evidence(const Target *target, double value) {
    return evidence_is_share(target->evidence)
               ? fmax((1 + 2 * LOGIT_MARGIN) / (1 + exp(-value)) - LOGIT_MARGIN, 0)
               : exp(value);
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

/* Misses follow Student's t, so that a row which the model cannot explain does not decide the fit.
 */
double targets_weight(const Targets *targets, const Target *target, double value) {
    const double miss = target_miss(target, value) / target->tolerance;
    if (miss == 0 && target->low < target->high)
        return 0;
    return fmin(INDEPENDENT_TARGETS / (double)targets->all.count, 1) * (STUDENT_FREEDOM + 1) /
           (STUDENT_FREEDOM + miss * miss) / pow(target->tolerance, 2);
}

double targets_cost(const Targets *targets, const double *values) {
    double sum = 0;
    VEC_EACH (const Target, target, targets->all) {
        const double miss =
            target_miss(target, values[target - targets->all.items]) / target->tolerance;
        sum += (STUDENT_FREEDOM + 1) / 2 * log1p(miss * miss / STUDENT_FREEDOM);
    }
    return fmin(INDEPENDENT_TARGETS / (double)targets->all.count, 1) * sum;
}

double targets_tolerances_missed(const Targets *targets, const double *values) {
    double squares = 0;
    VEC_EACH (const Target, target, targets->all)
        squares +=
            pow(target_miss(target, values[target - targets->all.items]) / target->tolerance, 2);
    return sqrt(squares / (double)targets->all.count);
}

/* Two bounds count as their middle, with the spread of a value anywhere between them. */
static void add_ratio(Arena *arena, Targets *targets, size_t point, size_t baseline, double low,
                      double high) {
    double tolerance = RATIO_TOLERANCE + EFFECT_TOLERANCE * fmin(fabs(low), fabs(high));
    if (isfinite(high - low)) {
        tolerance = hypot(tolerance, (high - low) / sqrt(12));
        low = high = (low + high) / 2;
    }
    VEC_PUSH(arena, targets->all,
             (Target){TARGET_RATIO, point, baseline, NULL, low, high, tolerance});
}

static double tps_tolerance(const Config *config) {
    if (config->test.hardware_test != HARDWARE_TEST_NONE)
        return HARDWARE_TOLERANCE;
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
        const double value = stretched(evidence, evidence->value);
        VEC_PUSH(arena, targets->all,
                 (Target){TARGET_EVIDENCE, index, 0, evidence, value, value,
                          EVIDENCE_TOLERANCES[evidence->kind]});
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

bool row_is_chosen(const RowChoice *choice, const Point *point) {
    return (choice->design == NULL || point_has_design(point, choice->design)) &&
           (!choice->one_client || config_clients(&point->config) == 1);
}

static Points thinned(Arena *arena, const Points *rows, size_t most_cases) {
    size_t *numbers = NEW_ARRAY(arena, size_t, rows->count);
    size_t cases = 0;
    for (size_t i = 0; i < rows->count; i++) {
        size_t first = 0;
        while (!same_case(&rows->items[first], &rows->items[i]))
            first++;
        if (config_clients(&rows->items[i].config) > 1)
            numbers[i] = first == i ? ++cases : numbers[first];
    }
    Points kept = {0};
    for (size_t i = 0; i < rows->count; i++)
        if (cases <= most_cases || numbers[i] == 0 ||
            numbers[i] * most_cases / cases > (numbers[i] - 1) * most_cases / cases)
            VEC_PUSH(arena, kept, rows->items[i]);
    return kept;
}

static bool gather_points(const Plan *plan, const RowChoice *choice, Targets *targets,
                          Error *error) {
    const char *design = choice->design;
    Arena *arena = plan->scenario->arena;
    const Origin origin = {plan->scenario->source->path, 1};
    Strings designs = {0};
    VEC_EACH (const Point, point, plan->measured) {
        strings_intern(arena, &designs, point->design->name);
        if (!row_is_chosen(choice, point) ||
            (design != NULL && isnan(point->observed->tps) && point->observed->evidence.count == 0))
            continue;
        if (targets->points.count > 0 && point->machine != targets->points.items[0].machine)
            return BAD_INPUT(error, point->observed->origin, "calibrate each machine on its own",
                             "the rows come from more than one machine");
        VEC_PUSH(arena, targets->points, *point);
    }
    if (choice->most_cases > 0)
        targets->points = thinned(arena, &targets->points, choice->most_cases);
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

bool targets_build(const Plan *plan, const RowChoice *choice, Targets *targets, Error *error) {
    Arena *arena = plan->scenario->arena;
    *targets = (Targets){.params = &plan->scenario->params};
    if (!gather_points(plan, choice, targets, error))
        return false;
    for (size_t i = 0; i < targets->rows; i++) {
        add_own_targets(arena, targets, i);
        add_observed_ratio(arena, targets, i);
        if (choice->design == NULL && !add_bounded_gain(plan, targets, i, error))
            return false;
    }
    return true;
}

/* They differ in nothing that decides which constants a run uses. */
static bool are_of_one_kind(const Point *a, const Point *b) {
    const Config *left = &a->config;
    const Config *right = &b->config;
    return text_equal(a->stack, b->stack) && a->workload == b->workload &&
           left->load.protocol == right->load.protocol &&
           left->settings.fsync == right->settings.fsync &&
           left->settings.synchronous_commit == right->settings.synchronous_commit &&
           left->load.client_location == right->load.client_location &&
           config_forks(left) == config_forks(right) &&
           left->test.hardware_test == right->test.hardware_test &&
           (left->pool.pool_size > 0) == (right->pool.pool_size > 0);
}

static bool is_better_probe(const Point *point, const Point *other) {
    const uint32_t cpus = spec_cpus(&point->config.machine);
    return other->clients < cpus ? point->clients >= other->clients
                                 : point->clients >= cpus && point->clients <= other->clients;
}

Targets targets_of_busy_rows(Arena *arena, const Targets *targets) {
    Targets busy = {.params = targets->params};
    VEC_EACH (const Point, point, targets->points) {
        size_t kind = 0;
        while (kind < busy.points.count && !are_of_one_kind(&busy.points.items[kind], point))
            kind++;
        if (kind == busy.points.count) {
            VEC_PUSH(arena, busy.points, *point);
            VEC_PUSH(arena, busy.all, (Target){.kind = TARGET_TPS, .point = kind});
        } else if (is_better_probe(point, &busy.points.items[kind])) {
            busy.points.items[kind] = *point;
        }
    }
    return busy;
}

/* Where one job puts the values of its point's profile targets. */
typedef struct Destination {
    const Targets *targets;
    size_t point;
    double *values;
} Destination;

static void read_evidence(const Job *job) {
    const Destination *destination = job->context;
    const Targets *targets = destination->targets;
    VEC_EACH (const Target, target, targets->all)
        if (target->kind == TARGET_EVIDENCE && target->point == destination->point)
            destination->values[target - targets->all.items] =
                stretched(target->evidence, evidence_simulated(target->evidence, job->config,
                                                               &job->result, job->counters));
}

static Job job_of_run(Arena *arena, const Targets *targets, const Strings *keys, Effort effort,
                      const TargetRun *run, size_t index) {
    const Point *point = &targets->points.items[index];
    Config *config = NEW(arena, Config);
    *config = point_config_with(point, targets->params, keys, run->constants);
    *config = config_with_effort(config, effort_of_fit(config, effort));
    Job job = job_for_fit(arena, targets->params, point, config, run->number);
    /* Evidence is read from the counters, which are not stored, so such a run is always made. */
    if (point->observed != NULL && point->observed->evidence.count > 0) {
        Destination *destination = NEW(arena, Destination);
        *destination = (Destination){targets, index, run->values};
        job.key = NULL;
        job.inspect = read_evidence;
        job.context = destination;
    }
    return job;
}

/* A run in which nothing finished has only an upper bound. */
static double log_tps_or_bound(const Job *job) {
    return log(job->result.tps > 0 ? job->result.tps : job->result.tps_high);
}

static void read_tps(const Targets *targets, const Blend *sketch, const Job *jobs, TargetRun *run) {
    for (size_t point = 0; point < targets->points.count; point++)
        if (sketch_is_anchor(sketch, point))
            run->log_tps[point] = log_tps_or_bound(&jobs[point]);
    sketch_fill_in(sketch, targets->points.count, run->log_tps);
    VEC_EACH (const Target, target, targets->all)
        if (target->kind != TARGET_EVIDENCE)
            run->values[target - targets->all.items] =
                run->log_tps[target->point] -
                (target->kind == TARGET_RATIO ? run->log_tps[target->baseline] : 0);
}

bool targets_simulate(Runner *runner, const Targets *targets, const Blend *sketch,
                      const Strings *keys, Effort effort, TargetRun *runs, size_t count,
                      Error *error) {
    Arena arena = {0};
    const size_t points = targets->points.count;
    Job *jobs = NEW_ARRAY(&arena, Job, count * points);
    VEC(Job *) due = {0};
    for (size_t i = 0; i < count * points; i++) {
        if (!sketch_is_anchor(sketch, i % points))
            continue;
        jobs[i] = job_of_run(&arena, targets, keys, effort, &runs[i / points], i % points);
        VEC_PUSH(&arena, due, &jobs[i]);
    }
    const bool ok = jobs_run_each(runner, targets->params, due.items, due.count, error);
    for (size_t i = 0; ok && runner->left_to_others == 0 && i < count; i++)
        read_tps(targets, sketch, &jobs[i * points], &runs[i]);
    arena_free(&arena);
    return ok;
}
