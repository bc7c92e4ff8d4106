#include "cli/check_sql.h"

#include "scenario/catalog_keys.h"
#include "workload/describe.h"
#include "workload/row_identity.h"
#include "workload/schema_file.h"

static void print_script(Arena *arena, const Catalog *catalog, const Script *script) {
    printf("%s: ok; %u round trip%s\n%s", script->source->path, script->round_trips,
           script->round_trips == 1 ? "" : "s", script_describe(arena, catalog, script));
}

/* No script may create a table, so a file that does is meant as a schema. */
static bool creates_a_table(const Source *source) {
    Arena scratch = {0};
    bool found = false;
    bool ok = true;
    for (SqlCursor rest = {source->text, NOWHERE}; ok && !found && *rest.at != '\0';) {
        Tokens tokens = {0};
        ok = tokenize_statement(&scratch, &rest, &tokens, &(Error){0});
        found = ok && token_is(tokens.items, "create") &&
                token_is(tokens.items + 1 + token_is(tokens.items + 1, "unlogged"), "table");
        arena_free(&scratch);
    }
    return found;
}

bool check_sql(const Options *options, const Source *source, Error *error) {
    Arena *arena = options->arena;
    Catalog catalog = catalog_new(arena);
    if (creates_a_table(source)) {
        const bool ok = schema_read(arena, &catalog, source, error);
        print_warnings(&catalog.warnings);
        if (ok)
            printf("%s: ok; a schema\n%s", source->path, schema_describe(arena, &catalog.schema));
        return ok;
    }
    const Script *script = schema_key_read(arena, &catalog, NULL, NULL, &options->overrides, error)
                               ? script_read(arena, &catalog, source, error)
                               : NULL;
    if (script != NULL)
        rows_identify(arena, &catalog, script->statements.items, script->statements.count);
    print_warnings(&catalog.warnings);
    if (script != NULL)
        print_script(arena, &catalog, script);
    return script != NULL;
}

void print_scripts(const Scenario *scenario) {
    if (scenario->catalog.schema.source == NULL)
        return;
    Sources printed = {0};
    VEC_EACH (Workload *const, workload, scenario->workloads) {
        VEC_EACH (const GroupPlan, plan, (*workload)->groups) {
            VEC_EACH (const WeightedScript, part, plan->group.mix) {
                const size_t earlier = printed.count;
                sources_add(scenario->arena, &printed, part->script->source);
                if (printed.count > earlier)
                    print_script(scenario->arena, &scenario->catalog, part->script);
            }
        }
    }
}
