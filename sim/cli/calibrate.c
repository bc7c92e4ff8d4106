#include "fit/calibrate.h"

#include <math.h>

#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "scenario/calibrated_file.h"

/* A fitted constant whose members still spread over this much of its range is not pinned down. */
static const double LOOSE_SHARE = 0.55;
static const double EDGE_SHARE = 0.02;
static const double POOR_FIT = 0.1;

static void add_constant(OutputTable *table, const Fit *fit, size_t index, Strings *loose) {
    static const char *const ROLES[] = {"fitted", "not fitted; drawn from its range",
                                        "no effect on these rows"};
    Arena *arena = table->arena;
    const Prior *prior = &fit->priors.items[index];
    const double best = fit->calibration.ensemble.members.items[0][index];
    double low = best;
    double high = best;
    VEC_EACH (const double *const, member, fit->calibration.ensemble.members) {
        low = fmin(low, (*member)[index]);
        high = fmax(high, (*member)[index]);
    }
    const char *status = ROLES[fit->roles[index]];
    const bool is_loose = prior_position(prior, high) - prior_position(prior, low) > LOOSE_SHARE;
    if (fit->roles[index] == CONSTANT_FITTED && is_loose)
        status = "fitted, but not pinned down";
    else if (fit->roles[index] == CONSTANT_FITTED &&
             fabs(prior_position(prior, best) - 0.5) > 0.5 - EDGE_SHARE)
        status = "fitted, at the edge of its range";
    if (is_loose || fit->roles[index] != CONSTANT_FITTED)
        VEC_PUSH(arena, *loose, prior->key);
    output_row(table);
    output_cell(table, "constant", "%s", prior->key);
    const char *const headings[] = {"value", "low", "high", "prior_low", "prior_high"};
    const double values[] = {best, low, high, prior->low, prior->high};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        output_cell(table, headings[i], "%s", param_format_rounded(arena, prior->param, values[i]));
    output_cell(table, "status", "%s", status);
}

static void print_fit(const Options *options, const Fit *fit) {
    Arena *arena = options->arena;
    OutputTable table = {.arena = arena};
    Strings loose = {0};
    Strings notes = {0};
    for (ConstantRole role = CONSTANT_FITTED; role <= CONSTANT_WITHOUT_EFFECT; role++)
        for (size_t i = 0; i < fit->priors.count; i++)
            if (fit->roles[i] == role)
                add_constant(&table, fit, i, &loose);
    print_table(&table, options->format);
    VEC_EACH (const char *const, share, fit->unexplained)
        VEC_PUSH(arena, notes, *share);
    if (fit->unexplained.count > 0)
        VEC_PUSH(
            arena, notes,
            "The model gets there by other means than this server does, so do not trust its gains, "
            "however well the TPS fits. Check the workload and the settings.");
    if (!isnan(fit->mean_error))
        VEC_PUSH(arena, notes,
                 arena_printf(arena, "Mean error on %u rows, in a coarse run: %.1f%%%s.%s",
                              fit->calibration.rows, 100 * fit->mean_error,
                              fit->unexplained.count > 0 ? " in TPS alone" : "",
                              fit->mean_error > POOR_FIT
                                  ? " That is a poor fit: check the machine and the settings. "
                                    "Something that is not modelled may limit these rows."
                                  : ""));
    if (loose.count > 0)
        VEC_PUSH(arena, notes,
                 arena_printf(arena,
                              "The data cannot pin down: %s. Their spread goes into the intervals.",
                              text_join(arena, loose.items, loose.count, ", ")));
    VEC_PUSH(arena, notes,
             arena_printf(arena, "Wrote %s, with %zu sets of constants.", options->output,
                          fit->calibration.ensemble.members.count));
    Text text = text_new(arena);
    text_add(&text, "\n");
    text_add_notes(&text, &notes);
    if (format_is_for_people(options->format))
        print_text(&text, options->format);
    else
        fputs(text.bytes, stderr);
}

static bool run_calibration(const Options *options, Error *error) {
    Arena *arena = options->arena;
    if (options->output == NULL)
        return BAD_INPUT(error, NOWHERE, "write: pgcontend calibrate SCENARIO -o FILE",
                         "calibrate needs a file to write");
    /* Every fit starts from the priors. */
    Options from_priors = *options;
    from_priors.overrides = settings_copy(arena, &options->overrides);
    settings_put_text(arena, &from_priors.overrides, "calibration", "none");
    Plan plan;
    Fit fit;
    if (!load_plan(&from_priors, options->arguments.items[0], &plan, error))
        return false;
    const Axis *machines = scenario_axis(plan.scenario, "machine");
    if (machines != NULL && machines->count > 1)
        return BAD_INPUT(error, machines->items[0].origin, "choose one with --set machine=NAME",
                         "the observed rows can only be of one machine");
    const Strings inputs = inputs_of(options, plan.scenario);
    if (!output_check(options->output, &inputs, error) ||
        !calibrate(&plan,
                   &(FitRequest){options->design, options->quick, options->prior_scales,
                                 options->parallel, stderr},
                   &fit, error))
        return false;
    calibration_record_inputs(&plan, &fit.calibration);
    if (!file_write(
            options->output,
            calibrated_file(plan.scenario, &options->overrides, &fit.calibration, options->output),
            error))
        return false;
    print_fit(options, &fit);
    return true;
}

const Subcommand CALIBRATE_COMMAND = {
    "calibrate",
    "SCENARIO -o FILE",
    1,
    1,
    COMMON_FLAGS "on quick scale-prior output ",
    "fit the machine's uncertain constants to the scenario's observed table\n"
    "FILE is the scenario again, with an ensemble of the sets of constants that explain the rows.\n"
    "It also serves as another scenario's machine.",
    "  pgcontend calibrate my.yaml --quick -o mine.yaml && pgcontend compare mine.yaml\n"
    "  pgcontend calibrate 2020-rowley --on pg13 -o blind.yaml    # never sees the patch's rows\n",
    run_calibration};
