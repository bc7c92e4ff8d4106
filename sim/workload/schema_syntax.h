/* A definition from a release whose grammar is older or newer than the parser's. */
#pragma once

#include "workload/sql_tree.h"

/* Parses the statement without the clauses that the model does not need. NULL if even that fails.
 */
const Node *parse_simplified(Arena *scratch, const Token *first);
