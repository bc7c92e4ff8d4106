#include "validate/score.h"

#include <math.h>

typedef struct Scorer {
    Arena *arena;
    const Source *source;
    const Settings *overrides;
    bool quick;
    Runner *runner;
} Scorer;

/* Leaves the prediction empty if the table has no such calibration. */
static bool predict_given(const Scorer *scorer, Given given, Prediction *prediction, Error *error) {
    Arena *arena = scorer->arena;
    const char *calibration =
        arena_printf(arena, "%s-%s", source_name(arena, scorer->source), GIVEN_NAMES[given]);
    *prediction = (Prediction){0};
    const bool exists = source_find_built_in(&SCENARIO_FILES, calibration) != NULL;
    /* A table that is in no fit is unseen by its preset as it stands. */
    if ((!exists && given != GIVEN_NOTHING) || (scorer->quick && given > GIVEN_BASELINE))
        return true;
    Settings overrides = settings_copy(arena, scorer->overrides);
    settings_put_text(arena, &overrides, "calibration", exists ? calibration : "none");
    if (scorer->quick)
        settings_put_text(arena, &overrides, "ensemble", "0");
    Plan *plan = NEW(arena, Plan);
    Scenario *scenario = scenario_from_source(arena, scorer->source, &overrides, error);
    /* The tests check every built-in design. */
    return scenario != NULL && plan_build(scenario, plan, error) &&
           predict(plan, plan->designs > 1 ? QUESTION_GAIN_OF_CHECKED : QUESTION_TPS, WHOLE_STUDY,
                   scorer->runner, prediction, error);
}

static void score_predictions(Score *score) {
    for (Given given = 0; given < GIVEN_COUNT; given++)
        score->given[given] = accuracy_of(&score->predictions[given], given);
}

bool score_table(Arena *arena, const Source *source, const Settings *overrides, bool quick,
                 Runner *runner, Score *score, Error *error) {
    const Scorer scorer = {arena, source, overrides, quick, runner};
    *score = (Score){
        .table = source_name(arena, source), .machine = "", .yardsticks = {NAN, NAN, NAN, NAN}};
    for (Given given = GIVEN_COUNT; given-- > 0;) {
        const Prediction *prediction = &score->predictions[given];
        if (!predict_given(&scorer, given, &score->predictions[given], error))
            return false;
        if (prediction->plan == NULL)
            continue;
        const Point *first = prediction->plan->points.items;
        score->machine = first->machine->name;
        score->is_of_hardware = first->config.test.hardware_test != HARDWARE_TEST_NONE;
        score->yardsticks = yardsticks_of(prediction->plan, &prediction->study);
        if (given == GIVEN_ALL)
            score->fitted_constants = first->machine->calibration->fitted;
    }
    score_predictions(score);
    return true;
}

typedef VEC(Residuals) ResidualLists;

static ResidualLists residuals_by_table(Arena *arena, const Score *scores, size_t count) {
    ResidualLists lists = {0};
    for (const Score *score = scores; score < scores + count; score++) {
        VEC_PUSH(arena, lists, (Residuals){0});
        for (Given given = 0; !score->is_of_hardware && given < GIVEN_COUNT; given++)
            residuals_add(arena, &score->predictions[given], given, VEC_LAST(lists));
    }
    return lists;
}

static ModelError error_without(const Score *scores, const ResidualLists *lists,
                                const char *machine) {
    Arena arena = {0};
    Residuals kept = {0};
    for (size_t i = 0; i < lists->count; i++)
        if (machine == NULL || !text_equal(scores[i].machine, machine))
            VEC_EACH (const Residual, residual, lists->items[i])
                VEC_PUSH(&arena, kept, *residual);
    const ModelError error = residuals_model_error(&kept);
    arena_free(&arena);
    return error;
}

ModelError scores_model_error(const Score *scores, size_t count) {
    Arena arena = {0};
    const ResidualLists lists = residuals_by_table(&arena, scores, count);
    const ModelError error = error_without(scores, &lists, NULL);
    arena_free(&arena);
    return error;
}

void scores_leave_machines_out(Score *scores, size_t count) {
    Arena arena = {0};
    const ResidualLists lists = residuals_by_table(&arena, scores, count);
    for (Score *score = scores; score < scores + count; score++) {
        if (score->is_of_hardware)
            continue;
        const ModelError error = error_without(scores, &lists, score->machine);
        for (Given given = 0; given < GIVEN_COUNT; given++)
            if (score->predictions[given].plan != NULL)
                prediction_judge(&score->predictions[given], error);
        score_predictions(score);
    }
    arena_free(&arena);
}
