/*
 * A statement as PostgreSQL's parser sees it.
 *
 * pgbench pastes a variable's value into the text, even inside a string or a name. So each variable
 * reaches the parser as a placeholder: one private-use character, which is a name when it stands
 * alone, and is valid inside a name or a string.
 */
#pragma once

#include <pg_query.h>
#if PG_VERSION_NUM >= 180000
#error                                                                                             \
    "pgcontend needs libpg_query 15, 16 or 17, because 18 no longer has the protobuf-c parse tree."
#endif
#include <pg_query/pg_query.pb-c.h>

#include "workload/catalog.h"

enum { MAX_SQL_DEPTH = 2000 };

typedef PgQuery__Node Node;
typedef VEC(const Node *) Nodes;

#define NODE_IS(node, KIND) ((node) != NULL && (node)->node_case == PG_QUERY__NODE__NODE_##KIND)

/* Parses the tokens from `first` up to `end`. Only the tree is put in `tree_arena`. */
const Node *sql_parse(Arena *arena, Arena *tree_arena, Catalog *catalog, const Token *first,
                      const Token *end, Error *error);

/* The same for the first statement in plain SQL. */
const Node *sql_parse_text(Arena *arena, const char *text, Origin origin, Error *error);

/* The nodes directly below one of any kind. */
Nodes node_children(Arena *arena, const Node *node);

/* The last part of a qualified name; empty if that is a star. */
const char *last_name(Node *const *parts, size_t count);

const Node *without_casts(const Node *node);

/* The text of a string constant, or NULL. */
const char *node_string(const Node *node);

/* A reference to a column, and not a variable. */
bool node_is_column(const Node *node);

/* The name that PostgreSQL gives to a column of a result; NULL for a star. */
const char *result_name(const PgQuery__ResTarget *target);

/* The variables in a name or a string, in order. */
Strings placeholders_in(Arena *arena, const Catalog *catalog, const char *text);

/* A copy of a name or a string, with its variables written as in the script. */
const char *as_written(Arena *arena, const Catalog *catalog, const char *text);
