#include "fit/calibrate.h"

#include <math.h>

#include "fit/descent.h"
#include "fit/evidence.h"
#include "fit/members.h"
#include "fit/record.h"
#include "scenario/statement_times.h"

enum { DEFAULT_MEMBERS = 20, QUICK_MEMBERS = 12, FULL_ROUNDS = 24, QUICK_ROUNDS = 12 };

Round calibration_round(bool quick) {
    static const Round FULL = {.effort = {0.04, 300000, true},
                               .centre_effort = {0.015, 2000000, false},
                               .gaps = {10, 5},
                               .centre_gaps = {1, 3},
                               .slopes_hold = 0.6,
                               .least_slopings = 2};
    static const Round QUICK = {.effort = {0.04, 300000, true},
                                .centre_effort = {0.03, 600000, false},
                                .gaps = {30, 30},
                                .centre_gaps = {1, 8},
                                .slopes_hold = 1.5,
                                .good_miss = 1,
                                .least_slopings = 1,
                                .surprises_borne = 2};
    return quick ? QUICK : FULL;
}

Prior release_prior(const Plan *plan, const Point *point, const Learned *learned) {
    const char *key = arena_printf(plan->scenario->arena, RELEASE_FACTOR_PREFIX "%s",
                                   design_base(point->design)->name);
    Prior prior = {.key = key,
                   .param = config_param_find(&plan->scenario->params, key),
                   .value = 1,
                   .low = 0.7,
                   .high = 1.4,
                   .scope = SCOPE_ALL};
    prior_scale(&prior, learned_release_factor(learned, point->design));
    return prior;
}

void add_known_releases(const Plan *plan, const Learned *learned, Priors *priors) {
    VEC_EACH (const Point, point, plan->measured) {
        Prior known = release_prior(plan, point, learned);
        known.low = known.high = known.value;
        bool is_new = true;
        VEC_EACH (const Prior, prior, *priors)
            is_new &= !text_equal(prior->key, known.key);
        if (is_new)
            VEC_PUSH(plan->scenario->arena, *priors, known);
    }
}

static bool scale_priors(Experiment *experiment, const Settings *scales, Error *error) {
    static const Param FACTOR = {.name = "the factor", .type = PARAM_REAL, .min = 1e-3, .max = 1e3};
    VEC_EACH (const Setting, scale, *scales) {
        double factor = 1;
        const size_t which = strings_find(&experiment->keys, scale->key);
        if (which == experiment->keys.count)
            return UNKNOWN(error, scale->origin, "uncertain constant", scale->key,
                           experiment->keys);
        if (!param_parse(&FACTOR, scale->text, scale->origin, &factor, error))
            return false;
        Prior *prior = &experiment->belief.priors.items[which];
        prior_scale(prior, factor);
        if (prior->low < prior->param->min || prior->high > prior->param->max)
            return BAD_INPUT(error, scale->origin, "take a factor nearer to 1",
                             "that moves %s out of what it can be", prior->key);
    }
    return true;
}

static void add_priors(Experiment *experiment, const Priors *more, Priors *priors) {
    VEC_EACH (const Prior, prior, *more)
        if (!point_pins(experiment->plan->points.items, prior->key) &&
            strings_intern(experiment->arena, &experiment->keys, prior->key) == priors->count)
            VEC_PUSH(experiment->arena, *priors, *prior);
}

static const Learned *learned_of(const FitRequest *request) {
    return request->learned != NULL ? request->learned : learned_built_in();
}

static void sketch_rows(Experiment *experiment, const Round *round) {
    const Points *points = &experiment->targets.points;
    experiment->sketch = sketch_new(experiment->arena, points, round->gaps);
    experiment->centre_sketch = sketch_new(experiment->arena, points, round->centre_gaps);
}

bool calibration_begin(const Plan *plan, const FitRequest *request, const Priors *releases,
                       Experiment *experiment, Error *error) {
    Arena *arena = plan->scenario->arena;
    *experiment = (Experiment){.arena = arena, .plan = plan};
    if (!targets_build(plan, &request->rows, &experiment->targets, error) ||
        !evidence_check_names(arena, &experiment->targets, error))
        return false;
    const Round round = calibration_round(request->quick);
    sketch_rows(experiment, &round);
    const MachineModel *machine = experiment->targets.points.items[0].machine;
    Priors times = {0};
    VEC_EACH (const Point, point, experiment->targets.points)
        statement_priors_add(arena, point->workload, &times);
    Priors priors = {0};
    add_priors(experiment, &machine->priors, &priors);
    add_priors(experiment, releases, &priors);
    add_priors(experiment, &times, &priors);
    if (priors.count > MAX_FIT_CONSTANTS)
        return BAD_INPUT(error, NOWHERE,
                         "set some of them, or give statements their times in notes such as '-- "
                         "pgcontend: cpu 50us'",
                         "the fit has %zu uncertain constants, up to %.100s; the limit is %d",
                         priors.count, *VEC_LAST(experiment->keys), MAX_FIT_CONSTANTS);
    experiment->belief = learned_belief(arena, learned_of(request), &priors, machine->family);
    return scale_priors(experiment, &request->prior_scales, error);
}

static size_t members_wanted(const Plan *plan, bool quick) {
    const uint32_t asked = plan->scenario->verdict_options.ensemble;
    return (size_t)earlier(asked == 0 ? DEFAULT_MEMBERS : asked,
                           quick ? QUICK_MEMBERS : MAX_MEMBERS - 1);
}

/* Rows that the fit had no time for still show where its best set errs. */
static bool widen_to_every_row(Experiment *experiment, const FitRequest *request, Error *error) {
    RowChoice every = request->rows;
    every.most_cases = 0;
    Targets targets;
    if (!targets_build(experiment->plan, &every, &targets, error))
        return false;
    if (targets.rows == experiment->targets.rows)
        return true;
    const Round round = calibration_round(request->quick);
    experiment->targets = targets;
    sketch_rows(experiment, &round);
    experiment->emulator = (Emulator){0};
    return experiment_centre(experiment, request->runner, EXTENT_ALL, round.centre_effort, error);
}

bool calibration_finish(const Experiment *fitted, const FitRequest *request, Fit *fit,
                        Error *error) {
    /* Other fits go on from the emulator, whichever shard has come this far. */
    Experiment copy = *fitted;
    Experiment *experiment = &copy;
    const Round round = calibration_round(request->quick);
    *fit = (Fit){.calibration.on = request->rows.design,
                 .posterior = experiment->belief,
                 .matters = experiment->matters};
    if (!experiment_centre(experiment, request->runner, EXTENT_ALL, round.centre_effort, error) ||
        !members_draw(experiment, request->runner, members_wanted(experiment->plan, request->quick),
                      round.effort, &fit->calibration.ensemble, error))
        return false;
    const double *values = experiment->emulator.centre.values;
    record_fit(experiment, &fit->calibration);
    fit->mean_error = targets_misfit(&experiment->targets, TARGET_TPS, values).mean;
    fit->unexplained = evidence_unexplained(experiment->arena, &experiment->targets, values);
    if (request->rows.most_cases > 0 && !widen_to_every_row(experiment, request, error))
        return false;
    record_misses(experiment, &fit->calibration);
    return true;
}

/* The first base is the one whose work user_factor describes, so only the others get a factor. */
static Priors later_releases(const Plan *plan, const FitRequest *request) {
    const char *design = request->rows.design;
    const Learned *learned = learned_of(request);
    Priors releases = {0};
    const Point *first = NULL;
    VEC_EACH (const Point, point, plan->measured) {
        if (design != NULL && !point_has_design(point, design))
            continue;
        first = first != NULL ? first : point;
        if (!text_equal(design_base(point->design)->name, design_base(first->design)->name))
            VEC_PUSH(plan->scenario->arena, releases, release_prior(plan, point, learned));
    }
    if (request->learned != NULL)
        add_known_releases(plan, learned, &releases);
    return releases;
}

bool calibrate(const Plan *plan, const FitRequest *request, Fit *fit, Error *error) {
    Arena *arena = plan->scenario->arena;
    Runner *runner = request->runner;
    Experiment experiment;
    const Priors releases = later_releases(plan, request);
    if (!calibration_begin(plan, request, &releases, &experiment, error) ||
        !experiment_screen(&experiment, runner, error))
        return false;
    if (runner->left_to_others == 0 && experiment_constants_that_matter(&experiment) == 0)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "a constant that is given one value is not fitted; give it a range",
                         "no uncertain constant has any effect on these rows");
    Schedule schedule = {request->quick ? QUICK_ROUNDS : FULL_ROUNDS,
                         calibration_round(request->quick)};
    if (request->most_rounds > 0)
        schedule.rounds = request->most_rounds;
    Shifts shifts = {0};
    bool is_unfinished = false;
    if (runner->left_to_others == 0 &&
        !pace_priors(&experiment, runner, schedule.round.centre_effort, &shifts, error))
        return false;
    const Belief prior = belief_extended(arena, &experiment.belief, &(Priors){0});
    if ((runner->left_to_others == 0 &&
         !descend(&experiment, runner, &schedule, request->progress, &is_unfinished, error)) ||
        (runner->left_to_others == 0 && !calibration_finish(&experiment, request, fit, error)))
        return false;
    fit->prior = prior;
    fit->shifts = shifts;
    fit->is_unfinished = is_unfinished;
    return true;
}
