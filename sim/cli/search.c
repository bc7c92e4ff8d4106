#include "search/search.h"

#include "cli/common.h"
#include "cli/outputs.h"
#include "explain/remedies.h"
#include "output/limits_text.h"
#include "output/remedies_text.h"
#include "remarks/refusal.h"

typedef struct SearchFlags {
    Goal find;
} SearchFlags;

/* It becomes part of the answer, so that it is stored, mailed and reported with it. */
static bool add_limits(const Options *options, const Plan *plan, const Point *point, Study *study,
                       Error *error) {
    Arena *arena = options->arena;
    Explanation explanation;
    if (!explain(arena, plan, point, options->parallel, &explanation, error) ||
        !remedies_find(plan->scenario, bases_newest_first(arena).items[0], options->parallel,
                       &explanation, error))
        return false;
    const Strings remedies = remedy_paragraphs(arena, &explanation);
    const char *const sentences[] = {
        misfits_paragraph(arena, &explanation, 1), headroom_sentence(arena, &explanation),
        limit_headline(arena, &explanation), next_limit_sentence(arena, &explanation),
        remedies.count > 0 ? remedies.items[0] : NULL};
    Text answer = text_new(arena);
    text_add(&answer, "%s The rest is about the first row.", study->answer);
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (sentences[i] != NULL)
            text_add(&answer, " %s", sentences[i]);
    study->answer = answer.bytes;
    return true;
}

/* A search's rows are its answer, so there are none. */
static bool refuse(const Options *options, const Footing *footing) {
    const char *refusal = refusal_in_words(options->arena, footing);
    if (format_is_for_people(options->format)) {
        Text text = text_new(options->arena);
        text_add_wrapped(&text, refusal);
        print_text(&text, options->format);
    } else {
        print_warnings(&(Strings){&refusal, 1, 0});
        print_table(&(OutputTable){.arena = options->arena}, options->format);
    }
    return true;
}

static bool run_search(const Options *options, Error *error) {
    static const Param FIND = CHOICE_PARAM(SearchFlags, find, GOAL_NAMES, NULL, NULL);
    SearchFlags flags = {GOAL_BEST};
    if (options->find != NULL &&
        !param_set(&FIND, &flags, options->find, (Origin){"--find", 0}, error))
        return false;
    Options widened = *options;
    widened.overrides = settings_copy(options->arena, &options->overrides);
    search_add_overrides(options->arena, &options->varied, &widened.overrides);
    Plan plan;
    Footing footing;
    bool draws = false;
    if (!load_plan(&widened, options->arguments.items[0], &plan, error) ||
        !figures_check(options, &draws, error) || !footing_of(&plan, &footing, error))
        return false;
    if (footing.kind != FOOTING_FIRM)
        return refuse(options, &footing);
    Study study;
    const Point *chosen = NULL;
    Runner runner = runner_open(options, error);
    const bool ok = runner.database != NULL &&
                    search(&plan, &options->varied, flags.find, &runner, &study, &chosen, error) &&
                    (!options->explains || add_limits(options, &plan, chosen, &study, error)) &&
                    store_study(options, &runner, &study, error);
    database_close(runner.database);
    if (ok)
        present_study(options, &runner, &study, draws ? plan.scenario : NULL);
    return ok;
}

const Subcommand SEARCH_COMMAND = {
    "search",
    "SCENARIO --vary KEY=LOW..HIGH",
    1,
    1,
    COMMON_FLAGS "vary find explain ",
    "the best value, the worst regression or the break-even\n"
    "It searches the ranges, and whatever else is swept. The rows are compare's, and the first is\n"
    "the answer. With one design, the baseline is the low end of each range.",
    "  pgcontend search my.yaml --vary partitions.partitions=1..256 --find best --explain\n"
    "  pgcontend search my.yaml --vary clients=1..2000 --vary machine=all --find worst\n"
    "  pgcontend search my.yaml --vary locked-work.amount=2us..1ms --find break-even\n"
    "  pgcontend search my.yaml --vary machine=all --find smallest-machine --set margin=5%\n",
    run_search};
