#include "fit/learn.h"

#include <math.h>

#include "run/version.h"

enum {
    FULL_ROUNDS = 10,
    QUICK_ROUNDS = 6,
    ROUNDS_PER_SLOPES = 3,
    EXACT_ROUNDS = 4,
    CASES_OF_A_TABLE = 14
};

/* In scores. The first rounds must travel, and the last ones must not chase the runs' noise. */
static const double FIRST_REACH = 1;
static const double LAST_REACH = 0.15;

static FitRequest request_for(const Learning *learning, const Learned *learned) {
    return (FitRequest){.rows.most_cases = CASES_OF_A_TABLE,
                        .quick = learning->quick,
                        .learned = learned,
                        .runner = learning->runner};
}

static bool begin(const Learning *learning, size_t table, Error *error) {
    static const Learned NOTHING;
    const Plan *plan = &learning->plans[table];
    Experiment *experiment = &learning->experiments[table];
    const FitRequest request = request_for(learning, &NOTHING);
    Priors releases = {0};
    VEC_EACH (const Point, point, plan->measured)
        VEC_PUSH(learning->arena, releases, release_prior(plan, point, &NOTHING));
    if (!calibration_begin(plan, &request, &releases, experiment, error))
        return false;
    /* Releases that the table does not have are taken to work like its first. */
    const size_t first =
        strings_find(&experiment->keys, release_prior(plan, plan->points.items, &NOTHING).key);
    if (first < experiment->keys.count)
        experiment->keys.items[first] = RELEASE_FACTOR_PREFIX ANY_RELEASE;
    return experiment_screen(experiment, learning->runner, error);
}

static void report(const Learning *learning, unsigned round, unsigned rounds) {
    fprintf(learning->progress, "round %u of %u; mean error in TPS:", round + 1, rounds);
    for (size_t i = 0; i < learning->count; i++) {
        const Experiment *experiment = &learning->experiments[i];
        const double error =
            targets_misfit(&experiment->targets, TARGET_TPS, experiment->emulator.centre.values)
                .mean;
        if (!isnan(error))
            fprintf(learning->progress, " %s %.0f%%", experiment->plan->scenario->name,
                    100 * error);
    }
    fputc('\n', learning->progress);
}

/*
 * Slopes cost many runs and change slowly, so most rounds keep them. Only the last rounds' steps
 * are small enough to need runs of full length.
 */
static bool run_round(Experiment *experiment, Runner *runner, const Schedule *schedule,
                      unsigned number, Error *error) {
    const Round *round = &schedule->round;
    const bool is_exact = number + EXACT_ROUNDS >= FULL_ROUNDS;
    return experiment_centre(experiment, runner, EXTENT_ALL,
                             is_exact ? round->centre_effort : round->effort, error) &&
           (number % ROUNDS_PER_SLOPES > 0 || number + 1 == schedule->rounds ||
            experiment_measure_slopes(experiment, runner, round->effort, error));
}

bool learn_together(Learning *learning, Error *error) {
    Runner *runner = learning->runner;
    const Schedule schedule = {learning->quick ? QUICK_ROUNDS : FULL_ROUNDS,
                               calibration_round(learning->quick)};
    learning->experiments = NEW_ARRAY(learning->arena, Experiment, learning->count);
    learning->without = NEW_ARRAY(learning->arena, const Learned *, learning->count);
    for (size_t i = 0; i < learning->count; i++)
        if (!begin(learning, i, error))
            return false;
    learning->hierarchy = hierarchy_new(learning->arena, learning->experiments, learning->count);
    for (unsigned round = 0; round < schedule.rounds && runner->left_to_others == 0; round++) {
        for (size_t i = 0; i < learning->count; i++)
            if (!run_round(&learning->experiments[i], runner, &schedule, round, error))
                return false;
        if (runner->left_to_others > 0)
            break;
        report(learning, round, schedule.rounds);
        hierarchy_solve(&learning->hierarchy,
                        FIRST_REACH + (LAST_REACH - FIRST_REACH) * round / (schedule.rounds - 1));
        posterior_share(&learning->hierarchy.posterior);
    }
    return true;
}

const Learned *learned_without_machine(const Learning *learning, size_t table) {
    if (learning->without[table] != NULL)
        return learning->without[table];
    const char *machine = learning->plans[table].points.items[0].machine->name;
    Learned *others = NEW(learning->arena, Learned);
    *others = hierarchy_learned_without(&learning->hierarchy, machine);
    for (size_t i = 0; i < learning->count; i++)
        if (text_equal(learning->plans[i].points.items[0].machine->name, machine))
            learning->without[i] = others;
    return others;
}

/* Some rows with a TPS must be given, and some others left to predict. */
static bool splits_rows(const Plan *plan, const RowChoice *rows) {
    size_t given = 0;
    size_t others = 0;
    VEC_EACH (const Point, point, plan->measured) {
        if (point->config.test.hardware_test != HARDWARE_TEST_NONE)
            return false;
        if (!isnan(point->observed->tps))
            ++*(row_is_chosen(rows, point) ? &given : &others);
    }
    return given > 0 && others > 0;
}

static bool has_writes(const Plan *plan) {
    bool writes = false;
    VEC_EACH (const Point, point, plan->measured)
        writes |= config_writes(&point->config);
    return writes;
}

static Calibration unseen_calibration(const Plan *plan, const Learned *learned) {
    Arena *arena = plan->scenario->arena;
    const MachineModel *machine = plan->points.items[0].machine;
    Priors releases = {0};
    add_known_releases(plan, learned, &releases);
    const Belief preset = learned_belief(arena, learned, &machine->priors, machine->family);
    const Belief belief = belief_extended(arena, &preset, &releases);
    return (Calibration){
        .ensemble = ensemble_from_belief(arena, &belief, plan->scenario->verdict_options.ensemble),
        .machine = machine->name,
        .model = MODEL_REVISION,
        .rows_digest = ""};
}

bool learn_calibration(Learning *learning, size_t table, Given given, Calibration *calibration,
                       Error *error) {
    const Plan *plan = &learning->plans[table];
    FitRequest request = request_for(learning, NULL);
    Fit fit = {0};
    *calibration = (Calibration){0};
    request.rows.design = given == GIVEN_BASELINE ? plan->points.items[0].design->name : NULL;
    request.rows.one_client = given == GIVEN_ONE_CLIENT;
    if (given == GIVEN_ALL) {
        if (!calibration_finish(&learning->experiments[table], &request, &fit, error))
            return false;
        *calibration = fit.calibration;
        return true;
    }
    if (given != GIVEN_NOTHING && !splits_rows(plan, &request.rows))
        return true;
    /* A full calibration of one such table would take as long as a round of all. */
    request.quick |= given == GIVEN_BASELINE && has_writes(plan);
    request.learned = learned_without_machine(learning, table);
    if (given != GIVEN_NOTHING && !calibrate(plan, &request, &fit, error))
        return false;
    *calibration =
        given == GIVEN_NOTHING ? unseen_calibration(plan, request.learned) : fit.calibration;
    return true;
}
