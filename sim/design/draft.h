/* A stack's files merged into one set of definitions, not yet evaluated. */
#pragma once

#include "base/setting.h"
#include "design/stack.h"
#include "design/syntax.h"

enum { MAX_DEFINITIONS = 1000 };

typedef struct Constant {
    const char *name;
    const char *key; /* if it is a parameter */
    const Term *value;
    Origin origin;
} Constant;

/* A struct or a field: the maps that have described it, the latest last. */
typedef struct Described {
    const char *name;
    VEC(const Yaml *) maps;
    const Layer *last_layer;
} Described;

typedef VEC(Described) Descriptions;

typedef struct Version {
    RoutineText text;
    const Layer *layer;
    bool changes; /* it replaces or wraps */
    bool reached;
} Version;

typedef struct Routine {
    const char *name;
    VEC(Version) versions; /* the body, and then its wraps from the inside out */
} Routine;

typedef struct Draft {
    VEC(Constant) constants;
    Descriptions structs;
    Descriptions fields;
    Descriptions scans;
    Strings privates;
    Strings inlined;
    VEC(Routine) routines;
} Draft;

/* `overrides` give values to parameters, under keys such as "pad.stride". */
bool draft_merge(Arena *arena, const Layers *layers, const Settings *overrides, Draft *draft,
                 Error *error);

const Constant *draft_constant(const Draft *draft, const char *name);
Routine *draft_routine(const Draft *draft, const char *name);

/* Its index, or the list's count. */
size_t described_find(const Descriptions *all, const char *name);

/* The latest value given for the key, or NULL. */
const Yaml *described_get(const Described *described, const char *key);
