#include "scenario/config_params.h"

#include <string.h>
#include <strings.h>

static const Param RELEASE_FACTOR = {.name = "release_factor",
                                     .offset = offsetof(Config, factors.release_factor),
                                     .type = PARAM_REAL,
                                     .min = 0.1,
                                     .max = 10,
                                     .help = "private work of one base, over the costs'"};

bool knobs_load(Arena *arena, Knobs *knobs, Error *error) {
    if (!costs_load(arena, &knobs->costs, error))
        return false;
    const struct {
        const ParamTable *table;
        size_t offset;
    } parts[] = {{&LOAD_PARAMS, offsetof(Config, load)},
                 {&MACHINE_PARAMS, offsetof(Config, machine)},
                 {&WORK_PARAMS, offsetof(Config, factors)}};
    VEC(Param) all = {0};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        for (size_t i = 0; i < parts[part].table->count; i++) {
            VEC_PUSH(arena, all, parts[part].table->items[i]);
            VEC_LAST(all)->offset += parts[part].offset;
        }
    }
    for (size_t i = 0; i < knobs->costs.names.count; i++)
        VEC_PUSH(arena, all,
                 (Param){.name = arena_printf(arena, "cost.%s", knobs->costs.names.items[i]),
                         .offset = offsetof(Config, costs.times) + i * sizeof(Time),
                         .type = PARAM_TIME,
                         .max = (double)HOUR});
    knobs->table = (ParamTable){all.items, all.count};
    return true;
}

static bool is_release_factor(const char *key) {
    return strncasecmp(key, RELEASE_FACTOR_PREFIX, strlen(RELEASE_FACTOR_PREFIX)) == 0;
}

const Param *knob_find(const Knobs *knobs, const char *key) {
    return is_release_factor(key) ? &RELEASE_FACTOR : param_find(&knobs->table, key);
}

bool knob_is_constant(const Knobs *knobs, const Param *knob) {
    return knob == &RELEASE_FACTOR || knob >= knobs->table.items + LOAD_PARAMS.count;
}

Config knobs_default_config(const Knobs *knobs) {
    Config config = {.costs = knobs->costs, .factors.release_factor = 1};
    params_preset(&LOAD_PARAMS, &config.load);
    return config;
}

bool knob_applies(const char *key, const char *base) {
    return !is_release_factor(key) || same_word(key + strlen(RELEASE_FACTOR_PREFIX), base);
}
