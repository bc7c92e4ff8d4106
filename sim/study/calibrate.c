#include "study/calibrate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "study/search.h"

typedef struct Schedule {
    size_t first_draws;
    unsigned free_rounds; /* with every constant free, to learn which ones matter */
    unsigned rounds;
    size_t round_size;
    size_t spare_members;
    Effort effort;
} Schedule;

static const Schedule FULL = {40, 5, 11, 14, 12, {0.02, 1000000, 1}};
static const Schedule QUICK = {22, 2, 5, 9, 4, {0.04, 300000, 1}};

enum { DEFAULT_MEMBERS = 20 };

/* Neighbouring rows err together, so no more than this many count as independent. */
static const double INDEPENDENT_TARGETS = 18;

static const Prior RELEASE_PRIOR = {.value = 1, .low = 0.7, .high = 1.4};

typedef struct Calibrator {
    const Plan *plan;
    const FitRequest *request;
    const Schedule *schedule;
    Targets targets;
    Search search;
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
        *prior = (Prior){prior->key, prior->knob, prior->value * factor, prior->low * factor,
                         prior->high * factor};
        if (prior->low < prior->knob->min || prior->high > prior->knob->max)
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
        prior.knob = knob_find(calibrator->targets.knobs, prior.key);
        if (!knob_applies(prior.key, design_base(first->design)->name))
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
static double cost_without(Landscape *landscape, const Guess *best, size_t constant) {
    static const double DRAWS[] = {-1.2, 0, 0, 1.2};
    double sum = 0;
    landscape->free[constant] = false;
    for (size_t i = 0; i < COUNT_OF(DRAWS); i++) {
        Guess guess = *best;
        guess.deviations[constant] = DRAWS[i];
        sum += descend(landscape, &(Guess){0}, NULL, &guess);
    }
    landscape->free[constant] = true;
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
                                    ? fmin(cost_without(landscape, &best, i), 1e300)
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
    return fmax(search_lowest_cost(search) / targets, 1) * fmax(targets / INDEPENDENT_TARGETS, 1);
}

static void report(const Calibrator *calibrator, unsigned round) {
    const Search *search = &calibrator->search;
    if (calibrator->request->progress != NULL)
        fprintf(calibrator->request->progress,
                "round %u of %u: %zu sets of constants tried; the best misses by %.2f tolerances\n",
                round, calibrator->schedule->rounds + 2, search->tried.count,
                sqrt(search_lowest_cost(search) / (double)calibrator->targets.all.count));
}

/* A third of each round refines the best set, and the rest maps the sets that also fit. */
static bool run_round(Calibrator *calibrator, unsigned round, Error *error) {
    Search *search = &calibrator->search;
    const size_t size = calibrator->schedule->round_size;
    search_learn(search, round == 0 ? 3 : 1);
    search->landscape.temperature = 1;
    if (round == calibrator->schedule->free_rounds)
        keep_the_most_needed(search);
    const Guess best = search_best(search);
    search->landscape.temperature = honest_temperature(search);
    Guess *guesses = search_samples(search, size);
    for (size_t i = 0; i < size / 3; i++)
        for (size_t constant = 0; constant < search->keys.count; constant++)
            guesses[i].deviations[constant] =
                best.deviations[constant] +
                (i == 0 || !search->landscape.free[constant]
                     ? 0
                     : 0.3 * (guesses[i].deviations[constant] - best.deviations[constant]));
    return search_try(search, guesses, size, false, error);
}

/* Of the sets whose unfitted constants are at their presets, the one that run and surrogate both
 * like. */
static const Tried *best_tried(const Search *search) {
    const Landscape *landscape = &search->landscape;
    const Tried *best = search->tried.items;
    double lowest = INFINITY;
    VEC_EACH (const Tried, tried, search->tried) {
        double cost = (tried->cost + predicted_cost(landscape, &tried->guess)) / 2;
        for (size_t i = 0; i < search->keys.count; i++)
            cost += landscape->free[i] || tried->guess.deviations[i] == 0
                        ? pow(tried->guess.deviations[i], 2)
                        : INFINITY;
        if (cost < lowest) {
            lowest = cost;
            best = tried;
        }
    }
    return best;
}

static int compare_costs(const void *a, const void *b) {
    return (((const Tried *)a)->cost > ((const Tried *)b)->cost) -
           (((const Tried *)a)->cost < ((const Tried *)b)->cost);
}

/* More are drawn than are kept: those go that the simulator likes much less than the surrogate did.
 */
static bool draw_members(Calibrator *calibrator, Ensemble *ensemble, const Tried **best,
                         Error *error) {
    Search *search = &calibrator->search;
    Landscape *landscape = &search->landscape;
    const uint32_t asked = calibrator->plan->scenario->judging.ensemble;
    const size_t members = asked == 0            ? DEFAULT_MEMBERS
                           : asked < MAX_MEMBERS ? asked
                                                 : MAX_MEMBERS - 1;
    const size_t drawn = members + calibrator->schedule->spare_members;
    search_learn(search, 1);
    landscape->temperature = honest_temperature(search);
    Guess *guesses = search_samples(search, drawn + 1);
    const double temperature = landscape->temperature;
    landscape->temperature = 1;
    guesses[drawn] = search_best(search);
    if (!search_try(search, guesses, drawn + 1, false, error))
        return false;
    Tried *surprises = NEW_ARRAY(search->arena, Tried, drawn);
    for (size_t i = 0; i < drawn; i++) {
        const double excess = search->tried.items[search->tried.count - drawn - 1 + i].cost -
                              predicted_cost(landscape, &guesses[i]);
        /* Up to a point the order of drawing decides, so that the choice does not narrow the
         * ensemble. */
        surprises[i] = (Tried){.guess = guesses[i],
                               .cost = fmax(excess / temperature, MAX_FITTED) + (double)i * 1e-6};
    }
    qsort(surprises, drawn, sizeof *surprises, compare_costs);
    search_learn(search, 0);
    *best = best_tried(search);
    ensemble->keys = search->keys;
    for (size_t i = 0; i <= members; i++)
        VEC_PUSH(search->arena, ensemble->members,
                 guess_constants(search->arena, &landscape->priors,
                                 i == 0 ? &(*best)->guess : &surprises[i - 1].guess));
    return true;
}

static void describe(const Calibrator *calibrator, const Tried *best, Fit *fit) {
    Arena *arena = calibrator->search.arena;
    const Landscape *landscape = &calibrator->search.landscape;
    const Targets *targets = &calibrator->targets;
    Calibration *calibration = &fit->calibration;
    calibration->machine = targets->points.items[0].machine->name;
    calibration->on = calibrator->request->on;
    calibration->evidence = plan_evidence(calibrator->plan, calibration->on);
    calibration->rows = targets->rows;
    VEC_EACH (const Point, point, targets->points) {
        const Settings traits = point_traits(arena, point);
        domain_add(arena, calibration, &traits);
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
    double count = 0;
    double squares = 0;
    VEC_EACH (const Target, target, targets->all) {
        const double miss = target->kind == TARGET_TPS
                                ? target_miss(target, best->values[target - targets->all.items])
                                : 0;
        count += target->kind == TARGET_TPS;
        squares += miss * miss;
        fit->mean_error += fabs(expm1(miss));
    }
    calibration->misfit = sqrt(squares / fmax(count, 1));
    fit->mean_error = count > 0 ? fit->mean_error / count : NAN;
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
    search->effort.threads = request->threads;
    if (!gather_priors(&calibrator, error) || !screen(search, error))
        return false;
    if (search->landscape.surrogate.inputs == 0)
        return BAD_INPUT(error, ((Origin){plan->scenario->source->path, 1}),
                         "a constant that is given one value is not fitted; give it a range",
                         "no uncertain constant has any effect on these rows");
    if (!search_try(search, search_draws(search, calibrator.schedule->first_draws),
                    calibrator.schedule->first_draws, false, error))
        return false;
    for (unsigned round = 0; round < calibrator.schedule->rounds; round++) {
        report(&calibrator, round + 1);
        if (!run_round(&calibrator, round, error))
            return false;
    }
    report(&calibrator, calibrator.schedule->rounds + 1);
    const Tried *best = NULL;
    *fit = (Fit){0};
    if (!draw_members(&calibrator, &fit->calibration.ensemble, &best, error))
        return false;
    report(&calibrator, calibrator.schedule->rounds + 2);
    describe(&calibrator, best, fit);
    return true;
}
