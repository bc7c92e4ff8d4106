/* A YAML file as a tree whose nodes know their lines. Every scalar is text. */
#pragma once

#include "base/source.h"

enum { MAX_YAML_DEPTH = 16, MAX_YAML_ALIASES = 100, MAX_YAML_KEYS = 2000 };

typedef enum YamlKind { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct Yaml Yaml;
struct Yaml {
    YamlKind kind;
    const char *key;    /* set in the entries of a map */
    const char *text;   /* empty unless a scalar */
    Origin origin;      /* of the key, if there is one */
    uint32_t text_line; /* where a scalar's text begins */
    VEC(Yaml) children;
};

/* The file's one document, which must be a map. Duplicate keys are refused. */
const Yaml *yaml_read(Arena *arena, const Source *source, Error *error);

/* The same with another limit of depth, for JSON that a program has written. */
const Yaml *yaml_read_nested(Arena *arena, const Source *source, uint32_t most_levels,
                             Error *error);

/* The entry with that key, compared by same_word(), or NULL. */
const Yaml *yaml_get(const Yaml *map, const char *key);
const char *yaml_text(const Yaml *map, const char *key, const char *otherwise);

bool yaml_expect(const Yaml *node, YamlKind kind, Error *error);

/* Requires a map that has only the given keys. The list ends with NULL. */
bool yaml_expect_keys(const Yaml *node, const char *const *keys, Error *error);

/* A list of scalars as it is, or a scalar as a list of one. Anything else is an error. */
const Yaml *yaml_scalars(Arena *arena, const Yaml *node, Error *error);
