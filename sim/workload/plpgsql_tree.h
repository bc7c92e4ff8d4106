/* A body in PL/pgSQL, as libpg_query's parser for that language sees it. */
#pragma once

#include "formats/yaml.h"

enum { MAX_PLPGSQL_DEPTH = 50 };

/* The parser's PLpgSQL_function, read from its JSON. `parameters` are the names that it may use. */
const Yaml *plpgsql_parse(Arena *arena, const char *body, const Strings *parameters,
                          bool is_trigger, Error *error);

/* A node is a map with one entry, whose key is its kind. This gives the entry, or NULL. */
const Yaml *plpgsql_node(const Yaml *wrapper);

/* The kind without its prefix: "if" for PLpgSQL_stmt_if. */
const char *plpgsql_kind(const Yaml *node);

/* The SQL of the expression or statement under that key, or NULL. */
const char *plpgsql_sql(const Yaml *node, const char *key);

/* Whether it holds a statement of one of the kinds, which spaces separate. It may be NULL. */
bool plpgsql_holds(const Yaml *tree, const char *kinds);
