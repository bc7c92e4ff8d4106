#include "fit/calibrate.h"

#include <math.h>

#include "fit/evidence.h"
#include "fit/members.h"
#include "run/version.h"
#include "scenario/statement_times.h"

typedef struct Schedule {
    size_t first_draws;
    size_t explorers; /* sets in each free round */
    size_t near_best; /* and in every round */
    unsigned free_rounds;
    unsigned member_rounds;
    unsigned best_rounds;
    Effort effort;
} Schedule;

static const Schedule FULL = {40, 9, 4, 6, 4, 3, {0.02, 1000000}};
static const Schedule QUICK = {22, 6, 3, 3, 2, 1, {0.04, 300000}};

enum { DEFAULT_MEMBERS = 20, MEMBERS_PER_SPARE = 5 };

static const double NEAR_BEST = 0.3;

/* Neighbouring rows err together, so no more than this many count as independent. */
static const double INDEPENDENT_TARGETS = 18;

static const Prior RELEASE_PRIOR = {.value = 1, .low = 0.7, .high = 1.4};

typedef struct Calibrator {
    const Plan *plan;
    const FitRequest *request;
    const Schedule *schedule;
    Targets targets;
    History history;
    unsigned round;
} Calibrator;

static bool scale_priors(const Calibrator *calibrator, Priors *priors, Error *error) {
    static const Param FACTOR = {.name = "the factor", .type = PARAM_REAL, .min = 1e-3, .max = 1e3};
    VEC_EACH (const Setting, scale, calibrator->request->prior_scales) {
        double factor = 1;
        const size_t which = strings_find(&calibrator->history.keys, scale->key);
        if (which == priors->count || priors->items == NULL)
            return UNKNOWN(error, scale->origin, "uncertain constant", scale->key,
                           calibrator->history.keys);
        if (!param_parse(&FACTOR, scale->text, scale->origin, &factor, error))
            return false;
        Prior *prior = &priors->items[which];
        *prior = (Prior){prior->key, prior->param, prior->value * factor, prior->low * factor,
                         prior->high * factor};
        if (prior->low < prior->param->min || prior->high > prior->param->max)
            return BAD_INPUT(error, scale->origin, "take a factor nearer to 1",
                             "that moves %s out of what it can be", prior->key);
    }
    return true;
}

static void add_prior(History *history, const Point *point, Prior prior) {
    if (!point_pins(point, prior.key) &&
        strings_intern(history->arena, &history->keys, prior.key) ==
            history->posterior.priors.count)
        VEC_PUSH(history->arena, history->posterior.priors, prior);
}

static bool gather_priors(Calibrator *calibrator, Error *error) {
    History *history = &calibrator->history;
    const Point *first = calibrator->targets.points.items;
    VEC_EACH (const Prior, prior, first->machine->priors)
        add_prior(history, first, *prior);
    VEC_EACH (const Point, point, calibrator->targets.points) {
        Prior prior = RELEASE_PRIOR;
        prior.key = arena_printf(history->arena, RELEASE_FACTOR_PREFIX "%s",
                                 design_base(point->design)->name);
        prior.param = config_param_find(calibrator->targets.params, prior.key);
        if (!config_param_applies(prior.key, design_base(first->design)->name))
            add_prior(history, first, prior);
    }
    VEC_EACH (const Point, point, calibrator->targets.points) {
        Priors times = {0};
        statement_priors_add(history->arena, point->workload, &times);
        VEC_EACH (const Prior, prior, times)
            add_prior(history, point, *prior);
    }
    if (history->keys.count > MAX_INPUTS)
        return BAD_INPUT(error, NOWHERE,
                         "set some of them, or give statements their times in notes such as '-- "
                         "pgcontend: cpu 50us'",
                         "the fit has %zu uncertain constants, up to %.100s; the limit is %d",
                         history->keys.count, *VEC_LAST(history->keys), MAX_INPUTS);
    return scale_priors(calibrator, &history->posterior.priors, error);
}

/* A constant that changes no value at all, in the same random streams, is no input to the
 * emulator. */
static bool screen(History *history, Error *error) {
    Posterior *posterior = &history->posterior;
    const size_t count = posterior->priors.count;
    ParameterVector *vectors = NEW_ARRAY(history->arena, ParameterVector, count + 1);
    for (size_t i = 0; i < count; i++)
        vectors[i + 1].deviations[i] =
            posterior->priors.items[i].high > posterior->priors.items[i].value ? PRIOR_EDGE
                                                                               : -PRIOR_EDGE;
    if (!history_evaluate(history, vectors, count + 1, true, error))
        return false;
    Evaluation *evaluated = history->evaluations.items;
    history->evaluations.count = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t target = 0; target < posterior->targets->all.count; target++)
            posterior->free[i] |= evaluated[i + 1].values[target] != evaluated[0].values[target];
        if (posterior->free[i]) {
            posterior->varied[posterior->emulator.inputs++] = i;
            evaluated[history->evaluations.count++] = evaluated[i + 1];
        }
    }
    return true;
}

static bool counts_towards_limit(const Posterior *posterior, size_t i) {
    return posterior->free[i] &&
           !text_starts(posterior->priors.items[i].key, RELEASE_FACTOR_PREFIX);
}

/* What the fit would cost, on average, if that constant were drawn and the others had to make up
 * for it. */
static double cost_without(Posterior posterior, const ParameterVector *best, size_t constant) {
    static const double DRAWS[] = {-1.2, 0, 0, 1.2};
    double sum = 0;
    posterior.free[constant] = false;
    posterior.temperature = 1;
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++) {
        ParameterVector vector = *best;
        vector.deviations[constant] = DRAWS[i];
        sum += least_squares_fit(&posterior, &(ParameterVector){0}, NULL, &vector);
    }
    return sum;
}

static void keep_the_most_needed(History *history) {
    Posterior *posterior = &history->posterior;
    for (;;) {
        size_t count = 0;
        for (size_t i = 0; i < posterior->priors.count; i++)
            count += counts_towards_limit(posterior, i);
        if (count <= MAX_FITTED)
            return;
        const ParameterVector best = history_posterior_mode(history);
        size_t least_needed = 0;
        double lowest = INFINITY;
        for (size_t i = 0; i < posterior->priors.count; i++) {
            const double cost = counts_towards_limit(posterior, i)
                                    ? fmin(cost_without(*posterior, &best, i), 1e300)
                                    : INFINITY;
            if (cost < lowest) {
                lowest = cost;
                least_needed = i;
            }
        }
        posterior->free[least_needed] = false;
    }
}

/* A model that fits worse than the tolerances allow must also be less sure of its constants. */
static double temperature_of(const History *history) {
    const double targets = (double)history->posterior.targets->all.count;
    return history_reduced_chi_square(history) * fmax(targets / INDEPENDENT_TARGETS, 1);
}

static void report(Calibrator *calibrator) {
    const History *history = &calibrator->history;
    const Schedule *schedule = calibrator->schedule;
    calibrator->round++;
    if (calibrator->request->progress != NULL)
        fprintf(calibrator->request->progress,
                "round %u of %u: %zu sets of constants tried; the best misses by %.2f tolerances\n",
                calibrator->round,
                schedule->free_rounds + schedule->member_rounds + schedule->best_rounds + 1,
                history->evaluations.count,
                sqrt(history_lowest_cost(history) / (double)calibrator->targets.all.count));
}

/* The emulator's best, and sets a little way from it towards others that also fit. */
static void propose_near_best(History *history, size_t count, ParameterVector *vectors) {
    const RandomisedFit *others = history_randomised_fits(history, count);
    const ParameterVector best = history_posterior_mode(history);
    for (size_t i = 0; i < count; i++) {
        vectors[i] = best;
        for (size_t constant = 0; i > 0 && constant < history->keys.count; constant++)
            if (history->posterior.free[constant])
                vectors[i].deviations[constant] +=
                    NEAR_BEST * (others[i].vector.deviations[constant] - best.deviations[constant]);
    }
}

static void begin_round(Calibrator *calibrator) {
    History *history = &calibrator->history;
    report(calibrator);
    history_train_emulator(history, calibrator->round == 1 ? 3 : 1);
    history->posterior.temperature = temperature_of(history);
}

/* With every constant free, to learn where the rows are fitted and which constants that takes. */
static bool explore(Calibrator *calibrator, Error *error) {
    History *history = &calibrator->history;
    const Schedule *schedule = calibrator->schedule;
    for (unsigned round = 0; round < schedule->free_rounds; round++) {
        begin_round(calibrator);
        ParameterVector *vectors =
            NEW_ARRAY(history->arena, ParameterVector, schedule->near_best + schedule->explorers);
        propose_near_best(history, schedule->near_best, vectors);
        const RandomisedFit *fits = history_randomised_fits(history, schedule->explorers);
        for (size_t i = 0; i < schedule->explorers; i++)
            vectors[schedule->near_best + i] = fits[i].vector;
        if (!history_evaluate(history, vectors, schedule->near_best + schedule->explorers, false,
                              error))
            return false;
    }
    return true;
}

static size_t members_wanted(const Plan *plan) {
    const uint32_t asked = plan->scenario->verdict_options.ensemble;
    return asked == 0 ? DEFAULT_MEMBERS : asked < MAX_MEMBERS ? asked : MAX_MEMBERS - 1;
}

/* Chooses the constants to fit, samples the ensemble, and corrects it against the simulator. */
static bool refine(Calibrator *calibrator, Members *members, Error *error) {
    History *history = &calibrator->history;
    const Schedule *schedule = calibrator->schedule;
    const size_t wanted = members_wanted(calibrator->plan);
    for (unsigned round = 0; round < schedule->member_rounds; round++) {
        begin_round(calibrator);
        if (round == 0) {
            keep_the_most_needed(history);
            *members = members_choose(history, wanted + wanted / MEMBERS_PER_SPARE);
        }
        const size_t count = members->count + schedule->near_best;
        ParameterVector *vectors = NEW_ARRAY(history->arena, ParameterVector, count);
        members_propose(history, members, vectors);
        propose_near_best(history, schedule->near_best, vectors + members->count);
        if (!history_evaluate(history, vectors, count, false, error))
            return false;
        members_review(history, members,
                       history->evaluations.items + history->evaluations.count - count);
    }
    members_thin(history, members, wanted);
    return true;
}

/* Longer runs of the best set alone, which every estimate rests on. */
static bool polish(Calibrator *calibrator, Error *error) {
    History *history = &calibrator->history;
    const size_t count = calibrator->schedule->near_best;
    history->effort.precision /= 2;
    history->effort.max_events *= 3;
    for (unsigned round = 0; round < calibrator->schedule->best_rounds; round++) {
        begin_round(calibrator);
        ParameterVector *vectors = NEW_ARRAY(history->arena, ParameterVector, count);
        propose_near_best(history, count, vectors);
        if (!history_evaluate(history, vectors, count, false, error))
            return false;
    }
    history_train_emulator(history, 0);
    return true;
}

static Ensemble ensemble_of(const History *history, const Evaluation *best,
                            const Members *members) {
    Arena *arena = history->arena;
    const Priors *priors = &history->posterior.priors;
    Ensemble ensemble = {.keys = history->keys};
    VEC_PUSH(arena, ensemble.members, vector_constants(arena, priors, &best->vector));
    VEC_EACH (const Member, member, *members)
        VEC_PUSH(arena, ensemble.members, vector_constants(arena, priors, &member->kept.vector));
    return ensemble;
}

static void describe(const Calibrator *calibrator, const Evaluation *best, Fit *fit) {
    Arena *arena = calibrator->history.arena;
    const Posterior *posterior = &calibrator->history.posterior;
    const Targets *targets = &calibrator->targets;
    Calibration *calibration = &fit->calibration;
    calibration->machine = targets->points.items[0].machine->name;
    calibration->on = calibrator->request->on;
    calibration->model = MODEL_VERSION;
    calibration->rows_digest = plan_rows_digest(calibrator->plan, calibration->on);
    calibration->rows = targets->rows;
    VEC_EACH (const Point, point, targets->points) {
        const Settings conditions = point_conditions(arena, point);
        domain_add(arena, calibration, &conditions);
    }
    fit->priors = posterior->priors;
    fit->roles = NEW_ARRAY(arena, ConstantRole, fit->priors.count);
    for (size_t i = 0; i < fit->priors.count; i++)
        fit->roles[i] = CONSTANT_WITHOUT_EFFECT;
    for (const size_t *varied = posterior->varied;
         varied < posterior->varied + posterior->emulator.inputs; varied++) {
        fit->roles[*varied] = posterior->free[*varied] ? CONSTANT_FITTED : CONSTANT_DRAWN;
        if (posterior->free[*varied])
            VEC_PUSH(arena, calibration->fitted, fit->priors.items[*varied].key);
    }
    const Misfit misfit = targets_misfit(targets, TARGET_TPS, best->values);
    calibration->misfit = isnan(misfit.rms) ? 0 : misfit.rms;
    calibration->gain_misfit = targets_gain_misfit(targets, best->values);
    fit->mean_error = misfit.mean;
    fit->unexplained = evidence_unexplained(arena, targets, best->values);
}

bool calibrate(const Plan *plan, const FitRequest *request, Fit *fit, Error *error) {
    Calibrator calibrator = {
        .plan = plan, .request = request, .schedule = request->quick ? &QUICK : &FULL};
    History *history = &calibrator.history;
    if (!targets_build(plan, request->on, &calibrator.targets, error) ||
        !evidence_check_names(plan->scenario->arena, &calibrator.targets, error))
        return false;
    *history =
        (History){.arena = plan->scenario->arena,
                  .posterior = {.targets = &calibrator.targets,
                                .emulator.outputs = calibrator.targets.all.count},
                  .effort = calibrator.schedule->effort,
                  .random = random_stream(calibrator.targets.points.items[0].config.load.seed, 0)};
    history->runner.threads = request->threads;
    if (!gather_priors(&calibrator, error) || !screen(history, error))
        return false;
    if (history->posterior.emulator.inputs == 0)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "a constant that is given one value is not fitted; give it a range",
                         "no uncertain constant has any effect on these rows");
    const size_t draws = calibrator.schedule->first_draws;
    Members members = {0};
    if (!history_evaluate(history, history_prior_draws(history, draws), draws, false, error) ||
        !explore(&calibrator, error) || !refine(&calibrator, &members, error) ||
        !polish(&calibrator, error))
        return false;
    report(&calibrator);
    const Evaluation *best = history_best_evaluation(history);
    *fit = (Fit){.calibration.ensemble = ensemble_of(history, best, &members)};
    describe(&calibrator, best, fit);
    return true;
}
