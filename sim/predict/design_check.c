#include "predict/design_check.h"

#include <string.h>

#include "design/rules.h"
#include "predict/runner.h"

enum { SHOWN_PLACES = 4, MOST_OWN_LOADS = 3, OWN_LOAD_EVENTS = 60000, EVENTS_PER_CLIENT = 200 };

const char DESIGN_CHECK_COVERS[] =
    "short runs under writes found no deadlock, backend without progress, lost update, unguarded "
    "access, unpinned page, bad snapshot, early WAL write or commit, or failed assertion";

/* Where the user's files may have caused a finding. */
typedef struct Blame {
    Arena *arena;
    const char *field; /* that the finding names, or NULL */
    Strings uses;      /* of that field */
    Strings changes;   /* routines */
} Blame;

static bool mentions(const Term *term, const char *name) {
    return term != NULL && ((term->kind == TERM_NAME && text_equal(term->name, name)) ||
                            mentions(term->left, name) || mentions(term->right, name));
}

static void find_uses(Blame *blame, const Block *block) {
    VEC_EACH (const Node, node, *block) {
        VEC_EACH (const Term *const, argument, node->arguments)
            if (mentions(*argument, blame->field))
                strings_intern(
                    blame->arena, &blame->uses,
                    arena_printf(blame->arena, "%s:%u", node->origin.file, node->origin.line));
        find_uses(blame, &node->body);
        find_uses(blame, &node->otherwise);
    }
}

/* The user's own files or, in a design that has none, the patches in its name. */
static bool is_suspected(const Design *design, const Layer *layer) {
    VEC_EACH (const Layer, other, design->layers)
        if (!other->source->built_in)
            return !layer->source->built_in;
    return layer->named && layer->kind != LAYER_BASE;
}

static const char *some_of(Arena *arena, const Strings *places) {
    const size_t shown = places->count < SHOWN_PLACES ? places->count : SHOWN_PLACES;
    const char *list = text_join(arena, places->items, shown, ", ");
    return shown < places->count
               ? arena_printf(arena, "%s and %zu more", list, places->count - shown)
               : list;
}

/*
 * A finding often has no step, or has one of the base's, which is only the victim. This is what to
 * add to it then: the patch's steps that use the same field, or else the routines that it changes.
 */
static const char *blame_for(Arena *arena, const Design *design, const Error *finding) {
    VEC_EACH (const Layer, layer, design->layers)
        if (is_suspected(design, layer) && finding->origin.file != NULL &&
            text_equal(finding->origin.file, layer->source->path))
            return "";
    Blame blame = {.arena = arena, .field = finding->subject};
    VEC_EACH (const Routine, routine, design->draft.routines) {
        VEC_EACH (const Version, version, routine->versions) {
            if (!is_suspected(design, version->layer))
                continue;
            if (blame.field != NULL)
                find_uses(&blame, &version->text.body);
            if (version->changes)
                VEC_PUSH(arena, blame.changes,
                         arena_printf(arena, "%s (%s:%u)", routine->name, version->text.origin.file,
                                      version->text.origin.line));
        }
    }
    if (blame.uses.count > 0)
        return arena_printf(arena, "; the patch uses %s at %s", blame.field,
                            some_of(arena, &blame.uses));
    return blame.changes.count > 0
               ? arena_printf(arena, "; the patch changes %s", some_of(arena, &blame.changes))
               : "";
}

static bool try_point(Arena *arena, const Point *point, Stream stream, const Error **incorrect,
                      Error *error) {
    Arena counters = {0};
    Job job = {.point = point, .config = &point->config, .stream = stream, .keep_in = &counters};
    const bool ok = job_run(&job, error);
    Error *finding = ok ? NULL : error;
    /* A rule that was broken first is the likelier cause of a run that then cannot go on. */
    if (job.counters->incorrect != NULL) {
        *incorrect = finding = NEW(arena, Error);
        *finding = *job.counters->incorrect;
    }
    if (finding != NULL) {
        const size_t used = strlen(finding->message);
        snprintf(finding->message + used, sizeof finding->message - used, "%s",
                 blame_for(arena, point->design, finding));
    }
    arena_free(&counters);
    return ok || *incorrect != NULL;
}

bool design_check(Arena *arena, const Design *design, const Error **incorrect, Error *error) {
    Arena scratch = {0};
    Plan plan;
    Scenario *scenario = scenario_from_source(
        &scratch, source_built_in("models/design-check/load.yaml"), &(Settings){0}, error);
    const Rules *rules = scenario != NULL && plan_build(scenario, &plan, error)
                             ? rules_read(&scratch, design, &scenario->params.costs.names, error)
                             : NULL;
    bool ok = rules != NULL;
    *incorrect = NULL;
    for (size_t i = 0; ok && i < plan.points.count && *incorrect == NULL; i++) {
        Point *point = &plan.points.items[i];
        point->design = design;
        point->config.program = &design->program;
        point->config.rules = rules;
        point->config.audited = point->config.drains = true;
        ok = try_point(arena, point, i, incorrect, error);
    }
    arena_free(&scratch);
    return ok;
}

bool design_is_patched(const Design *design) {
    return !VEC_LAST(design->layers)->sealed;
}

/* A brief run cannot follow a series, so all its groups are there from the start. */
static Point briefly(Arena *arena, const Point *point, const Rules *rules) {
    Point brief = *point;
    Config *config = &brief.config;
    config->audited = true;
    config->rules = rules;
    config->series.duration = 0;
    config->control.max_events =
        OWN_LOAD_EVENTS + (uint64_t)config_clients(config) * EVENTS_PER_CLIENT;
    memset(&config->groups, 0, sizeof config->groups);
    VEC_EACH (const ClientGroup, group, point->config.groups) {
        VEC_PUSH(arena, config->groups, *group);
        ClientGroup *copy = VEC_LAST(config->groups);
        copy->from = copy->jitter = copy->until = 0;
    }
    return brief;
}

/* Of each load, the point with the most clients. */
static size_t choose_points(const Plan *plan, const Design *design, const Point **chosen) {
    size_t count = 0;
    VEC_EACH (const Point, point, plan->points) {
        size_t at = 0;
        while (at < count && chosen[at]->load != point->load)
            at++;
        if (point->design != design || at == MOST_OWN_LOADS ||
            config_clients(
                config_of_server(plan->scenario->arena, &point->config, SERVER_PRIMARY)) == 0)
            continue;
        if (at == count || point->clients > chosen[at]->clients)
            chosen[at] = point;
        count += at == count;
    }
    return count;
}

static bool is_in_design(const Design *design, Origin origin) {
    VEC_EACH (const Layer, layer, design->layers)
        if (origin.file != NULL && text_equal(origin.file, layer->source->path))
            return true;
    return false;
}

bool design_check_in_plan(const Plan *plan, const Design *design, const Error **incorrect,
                          Error *error) {
    Arena *arena = plan->scenario->arena;
    const Point *chosen[MOST_OWN_LOADS];
    const size_t count = design_is_patched(design) ? choose_points(plan, design, chosen) : 0;
    *incorrect = NULL;
    for (size_t i = 0; i < count && *incorrect == NULL; i++) {
        const Rules *rules = rules_read(arena, design, &plan->scenario->params.costs.names, error);
        if (rules == NULL)
            return false;
        const Point brief = briefly(arena, chosen[i], rules);
        Error failure;
        /* If the load is at fault and not the design, its real run will say so. */
        if (!try_point(arena, &brief, point_stream(&brief), incorrect, &failure) &&
            is_in_design(design, failure.origin)) {
            *error = failure;
            return false;
        }
    }
    return true;
}

bool design_is_incorrect(const Design *design, const Error *fault, Error *error) {
    return BAD_INPUT(error, ((Origin){VEC_LAST(design->layers)->source->path, 0}), fault->hint,
                     "%.200s is incorrect: %s", design->name, fault->message);
}
