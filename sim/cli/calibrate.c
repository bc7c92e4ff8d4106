#include "fit/calibrate.h"

#include <math.h>

#include "base/file.h"
#include "cli/common.h"
#include "cli/outputs.h"
#include "scenario/calibrated_file.h"

/* A constant that keeps this much of its prior's standard deviation has hardly been narrowed. */
static const double LOOSE_SHARE = 0.8;
static const double POOR_FIT = 0.1;

static double deviation_of(const Belief *belief, size_t index) {
    return sqrt(belief->covariance[index * belief->priors.count + index]);
}

static void add_constant(OutputTable *table, const Fit *fit, size_t index, Strings *loose) {
    Arena *arena = table->arena;
    const Prior *prior = &fit->prior.priors.items[index];
    const double best = fit->calibration.ensemble.members.items[0][index];
    double low = best;
    double high = best;
    VEC_EACH (const double *const, member, fit->calibration.ensemble.members) {
        low = fmin(low, (*member)[index]);
        high = fmax(high, (*member)[index]);
    }
    const bool is_loose =
        deviation_of(&fit->posterior, index) > LOOSE_SHARE * deviation_of(&fit->prior, index);
    const char *status = is_loose ? "fitted, but not pinned down" : "fitted";
    if (!fit->matters[index])
        status = "no effect on these rows";
    else if (score_is_at_edge(fit->posterior.mean[index]))
        status = "fitted, at the edge of its range";
    if (is_loose)
        VEC_PUSH(arena, *loose, prior->key);
    output_row(table);
    output_cell(table, "constant", "%s", prior->key);
    const char *const headings[] = {"value", "low", "high", "prior_low", "prior_high"};
    const double values[] = {best, low, high, prior->low, prior->high};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        output_cell(table, headings[i], "%s", param_format_rounded(arena, prior->param, values[i]));
    output_cell(table, "status", "%s", status);
}

static void add_shifts(Arena *arena, const Shifts *shifts, Strings *notes) {
    Strings moved = {0};
    VEC_EACH (const Shift, shift, *shifts)
        VEC_PUSH(arena, moved, arena_printf(arena, "%s by %.3g", shift->key, shift->factor));
    if (moved.count > 0)
        VEC_PUSH(arena, *notes,
                 arena_printf(arena,
                              "These rows are far from what the preset gives, so ranges were "
                              "multiplied before the fit: %s. If the host is not that much slower "
                              "or faster, check the machine, the workload and the settings.",
                              text_join(arena, moved.items, moved.count, ", ")));
}

static void print_fit(const Options *options, const Fit *fit) {
    Arena *arena = options->arena;
    OutputTable table = {.arena = arena};
    Strings loose = {0};
    Strings notes = {0};
    for (int matters = 1; matters >= 0; matters--)
        for (size_t i = 0; i < fit->prior.priors.count; i++)
            if (fit->matters[i] == matters)
                add_constant(&table, fit, i, &loose);
    print_table(&table, options->format);
    add_shifts(arena, &fit->shifts, &notes);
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
                              fit->mean_error > POOR_FIT && !fit->is_unfinished
                                  ? " That is a poor fit: check the machine and the settings. "
                                    "Something that is not modelled may limit these rows."
                                  : ""));
    if (fit->is_unfinished)
        VEC_PUSH(arena, notes,
                 options->quick ? "The fit was still improving when its rounds ran out. Calibrate "
                                  "without --quick, which has more."
                                : "The fit was still improving when its rounds ran out. Give the "
                                  "constants that moved furthest a range around their new values, "
                                  "and calibrate again.");
    if (loose.count > 0)
        VEC_PUSH(arena, notes,
                 arena_printf(arena,
                              "The data cannot pin down: %s. They stay as the published tables "
                              "left them, and their spread goes into the intervals.",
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
    if (!output_check(options->output, &inputs, error))
        return false;
    Runner runner = runner_open(options, error);
    const FitRequest request = {.rows.design = options->design,
                                .quick = options->quick,
                                .prior_scales = options->prior_scales,
                                .runner = &runner,
                                .progress = stderr};
    const bool fitted = runner.database != NULL && calibrate(&plan, &request, &fit, error);
    database_close(runner.database);
    if (!fitted)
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
