/*
 * Parameters. Each layer lists its own in a table, which drives parsing, --set, sweeps, stored
 * configurations and the reference page.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/units.h"

typedef enum ParamType {
    PARAM_COUNT,     /* uint32_t */
    PARAM_BIG_COUNT, /* uint64_t */
    PARAM_REAL,      /* double */
    PARAM_PERCENT,   /* double, as a fraction of one */
    PARAM_FREQUENCY, /* double, in gigahertz */
    PARAM_SIZE,      /* uint64_t, in bytes */
    PARAM_TIME,      /* Time */
    PARAM_SWITCH,    /* bool */
    PARAM_CHOICE     /* an enum whose values index `choices` */
} ParamType;

/* What a parameter is to a simulated point. */
typedef enum ParamRole {
    ROLE_SETTING,     /* part of the experiment: the load, or how the server is set up */
    ROLE_RUN_CONTROL, /* changes how the point is simulated, and not what it is */
    ROLE_CONSTANT /* describes the machine or the work, so a machine file or a fit may give it */
} ParamRole;

typedef struct Param {
    const char *name;
    size_t offset; /* of its member in the layer's struct */
    double min;
    double max;
    const char *preset; /* the default, as a user would write it; NULL if a file must give it */
    const char *help;
    const char *const *choices; /* ends with NULL */
    ParamType type;
    ParamRole role;
    double unit;               /* of a bare number, as in postgresql.conf; 0 if it has none */
    const char *server_preset; /* the default of PostgreSQL or PgBouncer, where that is another */
} Param;

typedef struct ParamTable {
    const Param *items;
    size_t count;
} ParamTable;

#define PARAM_FIELDS(Struct, member, kind, low, high, text, meaning)                               \
    .name = (#member), .offset = offsetof(Struct, member), .type = (kind), .min = (double)(low),   \
    .max = (double)(high), .preset = (text), .help = (meaning)
#define PARAM_IN_ROLE(its_role, ...)                                                               \
    { PARAM_FIELDS(__VA_ARGS__), .role = (its_role) }
#define PARAM(...) PARAM_IN_ROLE(ROLE_SETTING, __VA_ARGS__)
#define RUN_CONTROL_PARAM(...) PARAM_IN_ROLE(ROLE_RUN_CONTROL, __VA_ARGS__)
#define CHOICE_FIELDS(Struct, member, names, text, meaning)                                        \
    PARAM_FIELDS(Struct, member, PARAM_CHOICE, 0, 0, text, meaning), .choices = (names)
#define CHOICE_PARAM(...)                                                                          \
    { CHOICE_FIELDS(__VA_ARGS__) }

const Param *param_find(const ParamTable *table, const char *name);

/* Reads a value and checks its range. Switches and choices come out as 0, 1, ... */
bool param_parse(const Param *param, const char *text, Origin origin, double *value, Error *error);
const char *param_format(Arena *arena, const Param *param, double value);

/* To three digits, for a value that is an estimate. */
const char *param_format_rounded(Arena *arena, const Param *param, double value);

/* Access to the parameter's member in `values`, the struct that its table describes. */
void param_put(const Param *param, void *values, double value);
double param_get(const Param *param, const void *values);
bool param_set(const Param *param, void *values, const char *text, Origin origin, Error *error);
void params_preset(const ParamTable *table, void *values);

/* What the parameter accepts, in words. */
const char *param_domain(Arena *arena, const Param *param);
