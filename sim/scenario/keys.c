#include "scenario/keys.h"

#include <string.h>

#include "scenario/tables.h"

static const char *const NAMED_THINGS[] = {"design", "machine", "workload", "clients"};

static const char *statement_time_key(Arena *arena, const char *written) {
    char *key = lower_case(arena, written);
    for (char *c = strpbrk(key, "- "); c != NULL; c = strpbrk(c, "- "))
        *c = '_';
    return key;
}

const char *key_canonical(Arena *arena, const ConfigParams *params, const char *key) {
    if (same_word(key, "designs") || same_word(key, "machines") || same_word(key, "workloads"))
        key = arena_copy(arena, key, strlen(key) - 1);
    for (size_t i = 0; i < COUNT_OF(NAMED_THINGS); i++)
        if (same_word(NAMED_THINGS[i], key))
            return NAMED_THINGS[i];
    if (key_is_of_table(key))
        return table_key_canonical(arena, key);
    if (key_is_statement_time(key))
        return statement_time_key(arena, key);
    const Param *param = param_find(&params->table, key);
    if (param != NULL)
        return param->name;
    return strchr(key, '.') != NULL && !text_starts(key, "cost.") && strchr(key, ' ') == NULL
               ? key
               : NULL;
}

bool key_is_retired(const char *key) {
    return same_word(key, "broadcast_time") || same_word(key, "chase_factor") ||
           same_word(key, "refetch_share");
}

bool key_is_design_parameter(const ConfigParams *params, const char *key) {
    return strchr(key, '.') != NULL && !key_is_of_table(key) &&
           config_param_find(params, key) == NULL;
}

bool key_unknown(const ConfigParams *params, const char *what, const char *key,
                 const char *const *others, Origin origin, Error *error) {
    if (key_is_of_table(key))
        return table_key_unknown(key, origin, error);
    Arena arena = {0};
    Strings known = {0};
    for (; *others != NULL; others++)
        VEC_PUSH(&arena, known, *others);
    for (size_t i = 0; i < COUNT_OF(NAMED_THINGS); i++)
        VEC_PUSH(&arena, known, NAMED_THINGS[i]);
    for (size_t i = 0; i < params->table.count; i++)
        VEC_PUSH(&arena, known, params->table.items[i].name);
    error_unknown(error, origin, what, key, known.items, known.count);
    error_hint(error, "`pgcontend list settings` names the settings");
    arena_free(&arena);
    return false;
}
