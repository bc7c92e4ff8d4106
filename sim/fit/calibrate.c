#include "fit/calibrate.h"

#include <math.h>

#include "fit/members.h"
#include "run/version.h"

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
    Search search;
    unsigned round;
} Calibrator;

static bool scale_priors(const Calibrator *calibrator, Priors *priors, Error *error) {
    static const Param FACTOR = {.name = "the factor", .type = PARAM_REAL, .min = 1e-3, .max = 1e3};
    VEC_EACH (const Setting, scale, calibrator->request->prior_scales) {
        double factor = 1;
        const size_t which = strings_find(&calibrator->search.keys, scale->key);
        if (which == priors->count || priors->items == NULL)
            return UNKNOWN(error, scale->origin, "uncertain constant", scale->key,
                           calibrator->search.keys);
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

static void add_prior(Search *search, const Point *point, Prior prior) {
    if (!point_pins(point, prior.key) && search->keys.count < MAX_INPUTS &&
        strings_intern(search->arena, &search->keys, prior.key) == search->landscape.priors.count)
        VEC_PUSH(search->arena, search->landscape.priors, prior);
}

static bool gather_priors(Calibrator *calibrator, Error *error) {
    Search *search = &calibrator->search;
    const Point *first = calibrator->targets.points.items;
    VEC_EACH (const Prior, prior, first->machine->priors)
        add_prior(search, first, *prior);
    VEC_EACH (const Point, point, calibrator->targets.points) {
        Prior prior = RELEASE_PRIOR;
        prior.key = arena_printf(search->arena, RELEASE_FACTOR_PREFIX "%s",
                                 design_base(point->design)->name);
        prior.param = config_param_find(calibrator->targets.params, prior.key);
        if (!config_param_applies(prior.key, design_base(first->design)->name))
            add_prior(search, first, prior);
    }
    return scale_priors(calibrator, &search->landscape.priors, error);
}

/* A constant that changes no value at all, in the same random streams, is no input to the
 * surrogate. */
static bool screen(Search *search, Error *error) {
    Landscape *landscape = &search->landscape;
    const size_t count = landscape->priors.count;
    Guess *guesses = NEW_ARRAY(search->arena, Guess, count + 1);
    for (size_t i = 0; i < count; i++)
        guesses[i + 1].deviations[i] =
            landscape->priors.items[i].high > landscape->priors.items[i].value ? PRIOR_EDGE
                                                                               : -PRIOR_EDGE;
    if (!search_try(search, guesses, count + 1, true, error))
        return false;
    Tried *tried = search->tried.items;
    search->tried.count = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t target = 0; target < landscape->targets->all.count; target++)
            landscape->free[i] |= tried[i + 1].values[target] != tried[0].values[target];
        if (landscape->free[i]) {
            landscape->varied[landscape->surrogate.inputs++] = i;
            tried[search->tried.count++] = tried[i + 1];
        }
    }
    return true;
}

static bool counts_towards_limit(const Landscape *landscape, size_t i) {
    return landscape->free[i] &&
           !text_starts(landscape->priors.items[i].key, RELEASE_FACTOR_PREFIX);
}

/* What the fit would cost, on average, if that constant were drawn and the others had to make up
 * for it. */
static double cost_without(Landscape landscape, const Guess *best, size_t constant) {
    static const double DRAWS[] = {-1.2, 0, 0, 1.2};
    double sum = 0;
    landscape.free[constant] = false;
    landscape.temperature = 1;
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++) {
        Guess guess = *best;
        guess.deviations[constant] = DRAWS[i];
        sum += descend(&landscape, &(Guess){0}, NULL, &guess);
    }
    return sum;
}

static void keep_the_most_needed(Search *search) {
    Landscape *landscape = &search->landscape;
    for (;;) {
        size_t count = 0;
        for (size_t i = 0; i < landscape->priors.count; i++)
            count += counts_towards_limit(landscape, i);
        if (count <= MAX_FITTED)
            return;
        const Guess best = search_best(search);
        size_t least_needed = 0;
        double lowest = INFINITY;
        for (size_t i = 0; i < landscape->priors.count; i++) {
            const double cost = counts_towards_limit(landscape, i)
                                    ? fmin(cost_without(*landscape, &best, i), 1e300)
                                    : INFINITY;
            if (cost < lowest) {
                lowest = cost;
                least_needed = i;
            }
        }
        landscape->free[least_needed] = false;
    }
}

/* A model that fits worse than the tolerances allow must also be less sure of its constants. */
static double honest_temperature(const Search *search) {
    const double targets = (double)search->landscape.targets->all.count;
    return search_looseness(search) * fmax(targets / INDEPENDENT_TARGETS, 1);
}

static void report(Calibrator *calibrator) {
    const Search *search = &calibrator->search;
    const Schedule *schedule = calibrator->schedule;
    calibrator->round++;
    if (calibrator->request->progress != NULL)
        fprintf(calibrator->request->progress,
                "round %u of %u: %zu sets of constants tried; the best misses by %.2f tolerances\n",
                calibrator->round,
                schedule->free_rounds + schedule->member_rounds + schedule->best_rounds + 1,
                search->tried.count,
                sqrt(search_lowest_cost(search) / (double)calibrator->targets.all.count));
}

/* The surrogate's best, and sets a little way from it towards others that also fit. */
static void propose_near_best(Search *search, size_t count, Guess *guesses) {
    const Quest *others = search_quests(search, count);
    const Guess best = search_best(search);
    for (size_t i = 0; i < count; i++) {
        guesses[i] = best;
        for (size_t constant = 0; i > 0 && constant < search->keys.count; constant++)
            if (search->landscape.free[constant])
                guesses[i].deviations[constant] +=
                    NEAR_BEST * (others[i].guess.deviations[constant] - best.deviations[constant]);
    }
}

static void begin_round(Calibrator *calibrator) {
    Search *search = &calibrator->search;
    report(calibrator);
    search_learn(search, calibrator->round == 1 ? 3 : 1);
    search->landscape.temperature = honest_temperature(search);
}

/* With every constant free, to learn where the rows are fitted and which constants that takes. */
static bool explore(Calibrator *calibrator, Error *error) {
    Search *search = &calibrator->search;
    const Schedule *schedule = calibrator->schedule;
    for (unsigned round = 0; round < schedule->free_rounds; round++) {
        begin_round(calibrator);
        Guess *guesses = NEW_ARRAY(search->arena, Guess, schedule->near_best + schedule->explorers);
        propose_near_best(search, schedule->near_best, guesses);
        const Quest *quests = search_quests(search, schedule->explorers);
        for (size_t i = 0; i < schedule->explorers; i++)
            guesses[schedule->near_best + i] = quests[i].guess;
        if (!search_try(search, guesses, schedule->near_best + schedule->explorers, false, error))
            return false;
    }
    return true;
}

static size_t members_wanted(const Plan *plan) {
    const uint32_t asked = plan->scenario->verdict_options.ensemble;
    return asked == 0 ? DEFAULT_MEMBERS : asked < MAX_MEMBERS ? asked : MAX_MEMBERS - 1;
}

static bool refine(Calibrator *calibrator, Members *members, Error *error) {
    Search *search = &calibrator->search;
    const Schedule *schedule = calibrator->schedule;
    const size_t wanted = members_wanted(calibrator->plan);
    for (unsigned round = 0; round < schedule->member_rounds; round++) {
        begin_round(calibrator);
        if (round == 0) {
            keep_the_most_needed(search);
            *members = members_choose(search, wanted + wanted / MEMBERS_PER_SPARE);
        }
        const size_t count = members->count + schedule->near_best;
        Guess *guesses = NEW_ARRAY(search->arena, Guess, count);
        members_propose(search, members, guesses);
        propose_near_best(search, schedule->near_best, guesses + members->count);
        if (!search_try(search, guesses, count, false, error))
            return false;
        members_review(search, members, search->tried.items + search->tried.count - count);
    }
    members_thin(search, members, wanted);
    return true;
}

/* Longer runs of the best set alone, which every estimate rests on. */
static bool polish(Calibrator *calibrator, Error *error) {
    Search *search = &calibrator->search;
    const size_t count = calibrator->schedule->near_best;
    search->effort.precision /= 2;
    search->effort.max_events *= 3;
    for (unsigned round = 0; round < calibrator->schedule->best_rounds; round++) {
        begin_round(calibrator);
        Guess *guesses = NEW_ARRAY(search->arena, Guess, count);
        propose_near_best(search, count, guesses);
        if (!search_try(search, guesses, count, false, error))
            return false;
    }
    search_learn(search, 0);
    return true;
}

static Ensemble ensemble_of(const Search *search, const Tried *best, const Members *members) {
    Arena *arena = search->arena;
    const Priors *priors = &search->landscape.priors;
    Ensemble ensemble = {.keys = search->keys};
    VEC_PUSH(arena, ensemble.members, guess_constants(arena, priors, &best->guess));
    VEC_EACH (const Member, member, *members)
        VEC_PUSH(arena, ensemble.members, guess_constants(arena, priors, &member->kept.guess));
    return ensemble;
}

static void describe(const Calibrator *calibrator, const Tried *best, Fit *fit) {
    Arena *arena = calibrator->search.arena;
    const Landscape *landscape = &calibrator->search.landscape;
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
    fit->priors = landscape->priors;
    fit->roles = NEW_ARRAY(arena, ConstantRole, fit->priors.count);
    for (size_t i = 0; i < fit->priors.count; i++)
        fit->roles[i] = CONSTANT_WITHOUT_EFFECT;
    for (const size_t *varied = landscape->varied;
         varied < landscape->varied + landscape->surrogate.inputs; varied++) {
        fit->roles[*varied] = landscape->free[*varied] ? CONSTANT_FITTED : CONSTANT_DRAWN;
        if (landscape->free[*varied])
            VEC_PUSH(arena, calibration->fitted, fit->priors.items[*varied].key);
    }
    const Misfit misfit = targets_misfit(targets, TARGET_TPS, best->values);
    calibration->misfit = isnan(misfit.rms) ? 0 : misfit.rms;
    calibration->gain_misfit = targets_gain_misfit(targets, best->values);
    fit->mean_error = misfit.mean;
}

bool calibrate(const Plan *plan, const FitRequest *request, Fit *fit, Error *error) {
    Calibrator calibrator = {
        .plan = plan, .request = request, .schedule = request->quick ? &QUICK : &FULL};
    Search *search = &calibrator.search;
    if (!targets_build(plan, request->on, &calibrator.targets, error))
        return false;
    *search =
        (Search){.arena = plan->scenario->arena,
                 .landscape = {.targets = &calibrator.targets,
                               .surrogate.outputs = calibrator.targets.all.count},
                 .effort = calibrator.schedule->effort,
                 .random = random_stream(calibrator.targets.points.items[0].config.load.seed, 0)};
    search->runner.threads = request->threads;
    if (!gather_priors(&calibrator, error) || !screen(search, error))
        return false;
    if (search->landscape.surrogate.inputs == 0)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "a constant that is given one value is not fitted; give it a range",
                         "no uncertain constant has any effect on these rows");
    const size_t draws = calibrator.schedule->first_draws;
    Members members = {0};
    if (!search_try(search, search_draws(search, draws), draws, false, error) ||
        !explore(&calibrator, error) || !refine(&calibrator, &members, error) ||
        !polish(&calibrator, error))
        return false;
    report(&calibrator);
    const Tried *best = search_best_tried(search);
    *fit = (Fit){.calibration.ensemble = ensemble_of(search, best, &members)};
    describe(&calibrator, best, fit);
    return true;
}
