#include "predict/design_check.h"

#include <string.h>

#include "predict/runner.h"
#include "scenario/plan.h"

enum { SHOWN_PLACES = 4 };

const char DESIGN_CHECK_COVERS[] =
    "short runs under writes found no deadlock, backend without progress, lost update, XID or WAL "
    "position given out twice, commit before its flush, stale snapshot or failed assertion";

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

static bool try_point(Arena *arena, const Design *design, Point *point, Stream stream,
                      const Error **incorrect, Error *error) {
    Arena counters = {0};
    point->design = design;
    point->config.program = &design->program;
    point->config.audited = true;
    Job job = {.point = point, .config = &point->config, .stream = stream, .keep_in = &counters};
    const bool ok = job_run(&job, error);
    Error *finding = ok ? NULL : error;
    if (ok && job.counters->incorrect != NULL) {
        *incorrect = finding = NEW(arena, Error);
        *finding = *job.counters->incorrect;
    }
    if (finding != NULL) {
        const size_t used = strlen(finding->message);
        snprintf(finding->message + used, sizeof finding->message - used, "%s",
                 blame_for(arena, design, finding));
    }
    arena_free(&counters);
    return ok;
}

bool design_check(Arena *arena, const Design *design, const Error **incorrect, Error *error) {
    Arena scratch = {0};
    Plan plan;
    Scenario *scenario = scenario_from_source(
        &scratch, source_built_in("models/design-check/load.yaml"), &(Settings){0}, error);
    bool ok = scenario != NULL && plan_build(scenario, &plan, error);
    *incorrect = NULL;
    for (size_t i = 0; ok && i < plan.points.count && *incorrect == NULL; i++)
        ok = try_point(arena, design, &plan.points.items[i], i, incorrect, error);
    arena_free(&scratch);
    return ok;
}
