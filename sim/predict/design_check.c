#include "predict/design_check.h"

#include <string.h>

#include "predict/runner.h"
#include "scenario/plan.h"

enum { SHOWN_PLACES = 4 };

const char DESIGN_CHECK_COVERS[] =
    "short runs under writes found no deadlock, backend without progress, lost update, XID or WAL "
    "position given out twice, commit before its flush, stale snapshot or failed assertion";

const char *design_check_hint(const char *incorrect) {
    static const struct {
        const char *finding;
        const char *hint;
    } HINTS[] = {
        {"was lost", "hold a lock from the read to the write, or use fetch_add or cas; if the loss "
                     "is harmless, give the field 'racy: true'"},
        {"given out twice", "is the counter read and advanced under one lock, or by one atomic?"},
        {"WAL was flushed", "does every path through XLogFlush wait for a flush that began after "
                            "the commit record was inserted?"},
        {"missed a commit", "does every end of an XID invalidate what is cached?"},
        {"took it to be running", "does every path through a commit clear the backend's XID?"},
        {"assertion failed", "can another backend change what it tests, between the read and the "
                             "assertion?"}};
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        if (strstr(incorrect, HINTS[i].finding) != NULL)
            return HINTS[i].hint;
    return "`pgcontend show BASE+PATCH` lists what a design has";
}

/* Where the user's files may have caused a finding. */
typedef struct Blame {
    Arena *arena;
    const char *field; /* that the finding names, or NULL */
    Strings uses;      /* of that field */
    Strings changes;   /* routines */
} Blame;

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word))
        if (at > text && at[-1] == ' ' && !in_name(at[strlen(word)]))
            return true;
    return false;
}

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
static const char *blame_for(Arena *arena, const Design *design, const char *finding) {
    VEC_EACH (const Layer, layer, design->layers)
        if (is_suspected(design, layer) &&
            text_starts(finding, arena_printf(arena, "%s:", layer->source->path)))
            return "";
    Blame blame = {.arena = arena};
    VEC_EACH (const Field, field, design->program.fields)
        if (has_word(finding, arena_printf(arena, "of %s", field->name)) ||
            has_word(finding, arena_printf(arena, "at %s", field->name)) ||
            has_word(finding, arena_printf(arena, "on %s", field->name)) ||
            has_word(finding, arena_printf(arena, "for %s", field->name)))
            blame.field = field->name;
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
                      const char **incorrect, Error *error) {
    Arena counters = {0};
    point->design = design;
    point->config.program = &design->program;
    point->config.audited = true;
    Job job = {.point = point, .config = &point->config, .stream = stream, .keep_in = &counters};
    const bool ok = job_run(&job, error);
    if (!ok) {
        const char *blame = blame_for(arena, design, error->message);
        const size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, "%s", blame);
    } else if (job.counters->incorrect != NULL) {
        *incorrect = arena_printf(arena, "%s%s", job.counters->incorrect,
                                  blame_for(arena, design, job.counters->incorrect));
    }
    arena_free(&counters);
    return ok;
}

bool design_check(Arena *arena, const Design *design, const char **incorrect, Error *error) {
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
