#include "output/learned_text.h"

#include <math.h>

#include "predict/interval.h"
#include "validate/numbers.h"

static const char *owner_of(const Experiment *experiment, Scope scope) {
    const MachineModel *machine = experiment->plan->points.items[0].machine;
    const char *const owners[SCOPE_COUNT] = {"all", machine->family, machine->name,
                                             experiment->plan->scenario->name};
    return owners[scope];
}

static void add_constant(OutputTable *table, const Experiment *experiment, size_t index) {
    Arena *arena = table->arena;
    const Belief *belief = &experiment->belief;
    const Prior *prior = &belief->priors.items[index];
    const double mean = belief->mean[index];
    const double reach =
        DEVIATIONS_95 * sqrt(belief->covariance[index * belief->priors.count + index]);
    output_row(table);
    output_cell(table, "scope", "%s", SCOPE_NAMES[prior->scope]);
    output_cell(table, "owner", "%s", owner_of(experiment, prior->scope));
    output_cell(table, "constant", "%s", prior->key);
    const char *const headings[] = {"value", "low", "high", "prior_low", "prior_high"};
    const double values[] = {prior_at(prior, mean), prior_at(prior, mean - reach),
                             prior_at(prior, mean + reach), prior->low, prior->high};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        output_cell(table, headings[i], "%s", param_format_rounded(arena, prior->param, values[i]));
    output_cell(table, "at_edge", "%s", score_is_at_edge(mean) ? "yes" : "");
}

void learned_constants_write(const Learning *learning, Format format, Text *text) {
    Arena *arena = learning->arena;
    OutputTable table = {.arena = arena};
    for (Scope scope = 0; scope < SCOPE_COUNT; scope++) {
        Strings shown = {0};
        for (size_t i = 0; i < learning->count; i++) {
            const Experiment *experiment = &learning->experiments[i];
            for (size_t constant = 0; constant < experiment->keys.count; constant++) {
                const Prior *prior = &experiment->belief.priors.items[constant];
                const size_t before = shown.count;
                if (prior->scope == scope && experiment->matters[constant] &&
                    strings_intern(arena, &shown,
                                   arena_printf(arena, "%s %s", owner_of(experiment, scope),
                                                prior->key)) == before)
                    add_constant(&table, experiment, constant);
            }
        }
    }
    output_write(&table, format, text);
}

static double mean_percent(const Learning *learning, const double *errors, bool of_hardware) {
    Numbers chosen = {0};
    for (size_t i = 0; i < learning->count; i++) {
        const HardwareTest test = learning->plans[i].points.items[0].config.test.hardware_test;
        if (!isnan(errors[i]) && (test != HARDWARE_TEST_NONE) == of_hardware)
            VEC_PUSH(learning->arena, chosen, errors[i]);
    }
    return 100 * mean_of(&chosen);
}

void ablations_write(const Learning *learning, const Ablation *ablations, size_t count,
                     Format format, Text *text) {
    OutputTable table = {.arena = learning->arena};
    for (const Ablation *ablation = ablations; ablation < ablations + count; ablation++) {
        const Setting *fixed = ablation->fixed;
        output_row(&table);
        output_cell(&table, "fixed", "%s",
                    fixed != NULL ? arena_printf(table.arena, "%s=%s", fixed->key, fixed->text)
                                  : "nothing");
        output_number(&table, "fitted", mean_percent(learning, ablation->fitted, false), 1);
        output_number(&table, "unseen", mean_percent(learning, ablation->unseen, false), 1);
        output_number(&table, "hardware", mean_percent(learning, ablation->fitted, true), 1);
        const char *loser = "";
        double loss = 0;
        for (size_t i = 0; i < learning->count; i++) {
            if (ablation->fitted[i] - ablations->fitted[i] > loss) {
                loss = ablation->fitted[i] - ablations->fitted[i];
                loser = arena_printf(table.arena, "%s, +%.0f", learning->plans[i].scenario->name,
                                     100 * loss);
            }
        }
        output_cell(&table, "loses_most", "%s", loser);
    }
    output_write(&table, format, text);
}
