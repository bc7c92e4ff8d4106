#include "capture/kind_script.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "workload/script.h"

enum { EXCERPT_BYTES = 70, NAME_BYTES = 30 };

/* A shorter pause or wait is lost in the error of the log's clock. */
static const double LEAST_PAUSE = 20e-6;

const char *shape_excerpt(Arena *arena, const Shape *shape) {
    char *sql = arena_printf(arena, "%s", shape_sql(arena, shape, NULL));
    for (char *c = sql; *c != '\0'; c++)
        *c = iscntrl((unsigned char)*c) ? (char)' ' : *c;
    size_t length = strlen(sql);
    if (length <= EXCERPT_BYTES)
        return sql;
    for (length = EXCERPT_BYTES; length > 0 && sql[length] != ' ';)
        length--;
    return arena_printf(arena, "%.*s ...", (int)length, sql);
}

/* As the model reads it by itself; NULL if it does not. */
static const Statement *statement_of(Arena *scratch, Catalog *catalog, const Shape *shape) {
    const char *ones[MAX_SHAPE_KEYS];
    for (size_t i = 0; i < MAX_SHAPE_KEYS; i++)
        ones[i] = "1";
    Source *source = NEW(scratch, Source);
    *source = (Source){.path = "statement",
                       .text = arena_printf(scratch, "%s;\n", shape_sql(scratch, shape, ones))};
    Error unshown;
    const Script *script = script_read(scratch, catalog, source, &unshown);
    return script != NULL && script->statements.count > 0 ? script->statements.items[0] : NULL;
}

static void add_time(Text *script, const char *note, double seconds) {
    text_add(script, "-- pgcontend: %s %.0fus\n", note,
             ceil(fmin(1e6 * seconds, time_in(HOUR, MICROSECOND))));
}

static void add_notes(Text *script, const Shape *shape, const Statement *statement,
                      const StepTime *time) {
    if (shape->role == SHAPE_BEGIN || shape->role == SHAPE_COMMIT)
        return;
    if (time->elapsed > 2 * (time->work + time->waits) + 100e-6)
        text_add(script, "-- It took %.0f us, with the waits that the model adds.\n",
                 1e6 * time->elapsed);
    add_time(script, "cpu", time->work);
    if (time->waits >= LEAST_PAUSE)
        add_time(script, "waits", time->waits);
    const double rows = fmin(round(shape->view.rows / shape->view.calls), MAX_ROWS);
    if (statement != NULL && statement->uses.count > 0 && shape->view.calls > 0 && rows > 1)
        text_add(script, "-- pgcontend: rows %.0f\n", rows);
}

static const char *file_name(Arena *arena, size_t number, const char *subject) {
    Text name = text_new(arena);
    text_add(&name, "%zu-", number);
    for (const char *c = subject; *c != '\0' && name.length < NAME_BYTES; c++)
        text_add(&name, "%c", isalnum((unsigned char)*c) ? tolower(*c) : '-');
    text_add(&name, ".sql");
    return name.bytes;
}

/* Its first write, or else its first read, as in "update orders". */
static const char *subject_of(Arena *scratch, const Kind *kind) {
    const char *subject = NULL;
    for (const Execution *step = kind->steps; step < kind->steps + kind->step_count; step++) {
        Catalog catalog = catalog_new(scratch);
        const Statement *statement =
            step->shape->role == SHAPE_QUERY && (subject == NULL || step->shape->writes)
                ? statement_of(scratch, &catalog, step->shape)
                : NULL;
        if (statement == NULL || statement->uses.count == 0)
            continue;
        subject =
            arena_printf(scratch, "%.*s %s", (int)strcspn(step->shape->text, " "),
                         step->shape->text, catalog.tables.items[statement->uses.items[0].table]);
        if (step->shape->writes)
            break;
    }
    return subject != NULL ? subject : "transaction";
}

KindScript kind_script(Ranks *ranks, const MixedKind *mixed, size_t number, bool may_join,
                       Strings *warnings) {
    Arena *arena = ranks->arena;
    Arena scratch = {0};
    const Kind *kind = mixed->kind;
    Text script = text_new(arena);
    text_add(&script,
             "-- %.3g%% of the transactions; %.0f were logged. Keys are ranks, not values.\n",
             100 * mixed->share, kind->count);
    const char **keys = ranks_write_variables(ranks, kind, &script);
    int locks_kept = 0;
    for (size_t i = 0; i < kind->step_count; i++)
        locks_kept += kind->steps[i].shape->session_locks;
    for (size_t i = 0; i < kind->step_count; keys += kind->steps[i++].shape->keys) {
        const Shape *shape = kind->steps[i].shape;
        const StepTime *time = &mixed->times[i];
        Catalog catalog = catalog_new(&scratch);
        const bool is_control =
            shape->role != SHAPE_QUERY && shape->role != SHAPE_BEGIN && !shape->may_wait;
        const Statement *statement = is_control ? NULL : statement_of(&scratch, &catalog, shape);
        const bool is_unpaired = statement != NULL && statement->advisory.for_session &&
                                 (locks_kept != 0 || shape->session_locks == 0);
        const bool is_usable = is_control || (statement != NULL && !is_unpaired);
        if (time->pause >= LEAST_PAUSE && !kind->steps[i].is_joined)
            text_add(&script, "\\sleep %.0f us\n", 1e6 * time->pause);
        if (!is_usable) {
            const char *words =
                arena_printf(&scratch, "only the time of this is modelled, and not its locks: %s",
                             shape_excerpt(&scratch, shape));
            warn(arena, warnings, NOWHERE, words);
            text_add(&script, "-- Warning: %s\n", words);
        }
        add_notes(&script, shape, statement, time);
        const bool joins = may_join && i + 1 < kind->step_count && kind->steps[i + 1].is_joined;
        text_add(&script, "%s%s;\n",
                 is_usable                    ? shape_sql(&scratch, shape, keys)
                 : shape->role == SHAPE_BEGIN ? "BEGIN"
                                              : "SELECT 1",
                 joins ? " \\" : "");
    }
    const char *name = file_name(arena, number, subject_of(&scratch, kind));
    arena_free(&scratch);
    return (KindScript){name, script.bytes, mixed->share};
}
