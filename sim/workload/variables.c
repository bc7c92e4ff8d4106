#include "workload/variables.h"

static const char *spelling_of(Arena *arena, const Token *token) {
    const char *start = token->start + (token->kind == TOKEN_VARIABLE);
    return arena_copy(arena, start, (size_t)(token->end - start));
}

bool variables_declare(Arena *arena, Catalog *catalog, const Token *tokens, Error *error) {
    uint32_t variable = 0;
    for (const Token *at = tokens; at->kind != TOKEN_END; at++)
        if (at->kind == TOKEN_META && word_among(at->text, "set setrandom") &&
            at[1].kind == TOKEN_WORD &&
            !catalog_add_variable(arena, catalog, spelling_of(arena, at + 1), at->origin, &variable,
                                  error))
            return false;
    return true;
}

void variables_check(Arena *arena, Catalog *catalog, const Token *first, const Token *end) {
    for (const Token *at = first; at < end; at++) {
        if (at->kind != TOKEN_VARIABLE)
            continue;
        const size_t variable = catalog_find_variable(catalog, at->text);
        const char *problem = NULL;
        if (variable == catalog->variables.count)
            problem = token_is(at + 1, "]") ? NULL : "is never set, so its value is not known";
        else if (catalog->knowledge.items[variable] == VALUE_UNSET)
            problem = "is used above its \\set, and starts as 0";
        else
            catalog->spellings.items[variable] = spelling_of(arena, at);
        if (problem != NULL)
            warn(arena, &catalog->warnings, at->origin,
                 arena_printf(arena, ":%.60s %s; `variables` can give it one, as pgbench's -D does",
                              at->text, problem));
    }
}

bool variables_are_drawn(const Formula *formula) {
    VEC_EACH (const Formula *const, argument, formula->arguments)
        if (variables_are_drawn(*argument))
            return true;
    return formula->function >= FUNCTION_RANDOM;
}

bool variables_need_query(const Catalog *catalog, const Formula *formula) {
    VEC_EACH (const Formula *const, argument, formula->arguments)
        if (variables_need_query(catalog, *argument))
            return true;
    return formula->function == FUNCTION_VARIABLE &&
           catalog->knowledge.items[formula->variable] == VALUE_FROM_QUERY;
}

/* The variables that the rest of the script uses and nothing sets can only be the star's columns.
 */
static void add_unnamed(Arena *arena, const Catalog *catalog, const Token *meta, const char *prefix,
                        Strings *names) {
    for (const Token *at = meta; at->kind != TOKEN_END && names->count <= MAX_VARIABLES; at++)
        if (at->kind == TOKEN_VARIABLE && text_starts(at->text, prefix) &&
            catalog_find_variable(catalog, at->text) == catalog->variables.count)
            strings_intern(arena, names, at->text);
}

bool variables_store_result(Arena *arena, Catalog *catalog, const Token *meta, const char *prefix,
                            const ResultColumns *result, Error *error) {
    Strings names = {0};
    VEC_EACH (const char *const, column, result->names)
        if (*variable_end(*column) == '\0')
            VEC_PUSH(arena, names, arena_printf(arena, "%s%s", prefix, *column));
    if (result->has_others)
        add_unnamed(arena, catalog, meta, prefix, &names);
    Strings missing = {0};
    VEC_EACH (const char *const, name, names) {
        uint32_t variable = 0;
        if (!catalog_add_variable(arena, catalog, *name, meta->origin, &variable, error))
            return false;
        if (variable < catalog->initial_values.count ||
            (same_word(meta->text, "aset") && catalog->knowledge.items[variable] == VALUE_DRAWN))
            continue;
        catalog->knowledge.items[variable] = VALUE_FROM_QUERY;
        strings_intern(arena, &missing, *name);
    }
    if (missing.count > 0)
        warn(arena, &catalog->warnings, meta->origin,
             arena_printf(arena,
                          "query results are not modelled: the value of :%.200s must come from "
                          "`variables` in the scenario; until then it stays as it is, or 0",
                          text_join(arena, missing.items, missing.count, ", :")));
    return true;
}
