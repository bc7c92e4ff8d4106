#include "scenario/config_params.h"

#include <string.h>
#include <strings.h>

#include "scenario/tables.h"

const Param STATEMENT_TIME = {
    .name = "a statement's time", .type = PARAM_TIME, .max = (double)HOUR, .role = ROLE_CONSTANT};

static const Param RELEASE_FACTOR = {.name = "release_factor",
                                     .offset = offsetof(Config, factors.release_factor),
                                     .type = PARAM_REAL,
                                     .min = 0.1,
                                     .max = 10,
                                     .help = "private work of one base, over the costs'",
                                     .role = ROLE_CONSTANT};

bool config_params_load(Arena *arena, ConfigParams *params, Error *error) {
    if (!costs_load(arena, &params->costs, error))
        return false;
    const struct {
        const ParamTable *table;
        size_t offset;
        bool holds_constants;
    } parts[] = {{&LOAD_PARAMS, offsetof(Config, load), false},
                 {&MACHINE_PARAMS, offsetof(Config, machine), true},
                 {&WORK_PARAMS, offsetof(Config, factors), true}};
    VEC(Param) all = {0};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        for (size_t i = 0; i < parts[part].table->count; i++) {
            VEC_PUSH(arena, all, parts[part].table->items[i]);
            VEC_LAST(all)->offset += parts[part].offset;
            if (parts[part].holds_constants)
                VEC_LAST(all)->role = ROLE_CONSTANT;
        }
    }
    for (size_t i = 0; i < params->costs.names.count; i++)
        VEC_PUSH(arena, all,
                 (Param){.name = arena_printf(arena, "cost.%s", params->costs.names.items[i]),
                         .offset = offsetof(Config, costs.times) + i * sizeof(Time),
                         .type = PARAM_TIME,
                         .max = (double)HOUR,
                         .role = ROLE_CONSTANT});
    params->table = (ParamTable){all.items, all.count};
    return true;
}

static bool is_release_factor(const char *key) {
    return strncasecmp(key, RELEASE_FACTOR_PREFIX, strlen(RELEASE_FACTOR_PREFIX)) == 0;
}

bool key_is_statement_time(const char *key) {
    const size_t length = strlen(STATEMENT_TIME_PREFIX);
    return strncasecmp(key, STATEMENT_TIME_PREFIX, length) == 0 &&
           strchr(key + length, '.') != NULL;
}

const Param *config_param_find(const ConfigParams *params, const char *key) {
    if (key_is_of_table(key))
        return table_param_find(key);
    if (key_is_statement_time(key))
        return &STATEMENT_TIME;
    return is_release_factor(key) ? &RELEASE_FACTOR : param_find(&params->table, key);
}

Config config_defaults(const ConfigParams *params) {
    Config config = {.costs = params->costs, .factors.release_factor = 1};
    params_preset(&LOAD_PARAMS, &config.load);
    return config;
}

bool config_param_applies(const char *key, const char *base) {
    return !is_release_factor(key) || same_word(key + strlen(RELEASE_FACTOR_PREFIX), base) ||
           same_word(key + strlen(RELEASE_FACTOR_PREFIX), ANY_RELEASE);
}
