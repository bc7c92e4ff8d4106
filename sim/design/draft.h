/* A stack's files merged into one set of definitions, not yet evaluated. */
#pragma once

#include "base/setting.h"
#include "design/stack.h"
#include "design/syntax.h"

enum { MAX_DEFINITIONS = 1500, MAX_PROCESSES = 32, MAX_GUESSES = 8 };

typedef struct Constant {
    const char *name;
    const char *key; /* if it is a parameter */
    const Term *value;
    Origin origin;        /* of its value */
    const char *file;     /* that defines it */
    const char *range[2]; /* of a parameter that is a guess, and that no scenario has set */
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
    Block replaced; /* the body that it has taken the place of, if any */
    const Layer *layer;
    bool changes; /* it replaces or wraps */
    bool reached;
    bool checked;   /* compiled at least once, if only in dead code */
    uint32_t steps; /* that it took when it was last inlined */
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
    Strings sets;
    VEC(const Yaml *) processes; /* each one's name, with its routine or a map */
    Settings defaults;           /* of the server's settings; the latest for each */
    Strings inlined;
    VEC(Routine) routines;
} Draft;

/* `overrides` give values to parameters, under keys such as "pad.stride". */
bool draft_merge(Arena *arena, const Layers *layers, const Settings *overrides, Draft *draft,
                 Error *error);

/* As that file sees it: its own parameter, or else the latest definition. The file may be NULL. */
const Constant *draft_constant(const Draft *draft, const char *name, const char *file);
Routine *draft_routine(const Draft *draft, const char *name);

/* Its index, or the list's count. */
size_t described_find(const Descriptions *all, const char *name);

/* The latest value given for the key, or NULL. */
const Yaml *described_get(const Described *described, const char *key);
