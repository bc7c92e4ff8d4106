#include "base/param.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"

static Dimension dimension_of(const Param *param) {
    switch (param->type) {
    case PARAM_TIME:
        return DIMENSION_TIME;
    case PARAM_SIZE:
        return DIMENSION_SIZE;
    case PARAM_FREQUENCY:
        return DIMENSION_FREQUENCY;
    case PARAM_PERCENT:
        return DIMENSION_PERCENT;
    default:
        return DIMENSION_NONE;
    }
}

static size_t choice_count(const Param *param) {
    size_t count = 0;
    while (param->choices[count] != NULL)
        count++;
    return count;
}

const Param *param_find(const ParamTable *table, const char *name) {
    for (size_t i = 0; i < table->count; i++)
        if (same_word(table->items[i].name, name))
            return &table->items[i];
    return NULL;
}

static bool parse_switch(const Param *param, const char *text, Origin origin, double *value,
                         Error *error) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (same_word(WORDS[i], text)) {
            *value = (double)(i % 2);
            return true;
        }
    }
    return BAD_INPUT(error, origin, "write on or off", "%s cannot be '%.100s'", param->name, text);
}

static bool parse_choice(const Param *param, const char *text, Origin origin, double *value,
                         Error *error) {
    /* As in postgresql.conf, true and yes stand for on. */
    const char *word = !parse_switch(param, text, origin, value, &(Error){0}) ? text
                       : *value != 0                                          ? "on"
                                                                              : "off";
    for (size_t i = 0; param->choices[i] != NULL; i++) {
        if (same_word(param->choices[i], word)) {
            *value = (double)i;
            return true;
        }
    }
    error_unknown(error, origin, param->name, text, param->choices, choice_count(param));
    return false;
}

bool param_parse(const Param *param, const char *text, Origin origin, double *value, Error *error) {
    if (param->type == PARAM_SWITCH)
        return parse_switch(param, text, origin, value, error);
    if (param->type == PARAM_CHOICE)
        return parse_choice(param, text, origin, value, error);
    if (param->unit > 0 && quantity_parse(text, DIMENSION_NONE, value))
        *value *= param->unit;
    else if (!quantity_parse(text, dimension_of(param), value))
        return BAD_INPUT(error, origin, quantity_advice(dimension_of(param)),
                         "%s cannot be '%.100s'", param->name, text);
    const bool whole = param->type == PARAM_COUNT || param->type == PARAM_BIG_COUNT;
    if (whole && *value != floor(*value))
        return BAD_INPUT(error, origin, "write a whole number", "%s cannot be %.100s", param->name,
                         text);
    if (*value >= param->min && *value <= param->max)
        return true;
    Arena arena = {0};
    error_set(error, ERROR_BAD_INPUT, origin, NULL, "%s cannot be %.100s", param->name, text);
    error_hint(error, "its range is %s", param_domain(&arena, param));
    arena_free(&arena);
    return false;
}

const char *param_format(Arena *arena, const Param *param, double value) {
    switch (param->type) {
    case PARAM_SWITCH:
        return value != 0 ? "on" : "off";
    case PARAM_CHOICE:
        return param->choices[(size_t)value];
    case PARAM_BIG_COUNT:
        return arena_printf(arena, "%.0f", value);
    default: /* as in postgresql.conf, -1 leaves the choice to the server */
        return param->unit > 0 && value < 0 ? "-1"
                                            : quantity_format(arena, value, dimension_of(param));
    }
}

const char *param_format_rounded(Arena *arena, const Param *param, double value) {
    char *unit = NULL;
    const double number = strtod(param_format(arena, param, value), &unit);
    return arena_printf(arena, number < 100 ? "%.3g%s" : "%.0f%s", number, unit);
}

void param_put(const Param *param, void *values, double value) {
    void *member = (char *)values + param->offset;
    switch (param->type) {
    case PARAM_COUNT:
    case PARAM_CHOICE:
        *(uint32_t *)member = (uint32_t)llround(value);
        break;
    case PARAM_BIG_COUNT:
    case PARAM_SIZE:
    case PARAM_TIME:
        *(int64_t *)member = llround(value);
        break;
    case PARAM_SWITCH:
        *(bool *)member = value != 0;
        break;
    default:
        *(double *)member = value;
    }
}

double param_get(const Param *param, const void *values) {
    const void *member = (const char *)values + param->offset;
    switch (param->type) {
    case PARAM_COUNT:
    case PARAM_CHOICE:
        return *(const uint32_t *)member;
    case PARAM_BIG_COUNT:
    case PARAM_SIZE:
    case PARAM_TIME:
        return (double)*(const int64_t *)member;
    case PARAM_SWITCH:
        return *(const bool *)member;
    default:
        return *(const double *)member;
    }
}

bool param_set(const Param *param, void *values, const char *text, Origin origin, Error *error) {
    double value = 0;
    if (!param_parse(param, text, origin, &value, error))
        return false;
    param_put(param, values, value);
    return true;
}

void params_preset(const ParamTable *table, void *values) {
    for (const Param *param = table->items; param < table->items + table->count; param++) {
        Error error;
        const bool valid =
            param->preset == NULL || param_set(param, values, param->preset, NOWHERE, &error);
        assert(valid);
        (void)valid;
    }
}

const char *param_domain(Arena *arena, const Param *param) {
    if (param->type == PARAM_SWITCH)
        return "on, off";
    if (param->type == PARAM_CHOICE)
        return text_join(arena, param->choices, choice_count(param), ", ");
    return arena_printf(arena, "%s to %s", param_format(arena, param, param->min),
                        param_format(arena, param, param->max));
}
