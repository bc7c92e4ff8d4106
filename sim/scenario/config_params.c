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
    VEC(Param) all = {0};
    const ConfigPart constants[] = {{&MACHINE_PARAMS, offsetof(Config, machine)},
                                    {&WORK_PARAMS, offsetof(Config, factors)}};
    for (size_t p = 0; p < CONFIG_PART_COUNT + COUNT_OF(constants); p++) {
        const bool is_constant = p >= CONFIG_PART_COUNT;
        const ConfigPart *part = is_constant ? &constants[p - CONFIG_PART_COUNT] : &CONFIG_PARTS[p];
        for (size_t i = 0; i < part->table->count; i++) {
            VEC_PUSH(arena, all, part->table->items[i]);
            VEC_LAST(all)->offset += part->offset;
            if (is_constant)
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
    for (const ConfigPart *part = CONFIG_PARTS; part < CONFIG_PARTS + CONFIG_PART_COUNT; part++)
        params_preset(part->table, (char *)&config + part->offset);
    return config;
}

bool config_param_applies(const char *key, const char *base) {
    return !is_release_factor(key) || same_word(key + strlen(RELEASE_FACTOR_PREFIX), base) ||
           same_word(key + strlen(RELEASE_FACTOR_PREFIX), ANY_RELEASE);
}
