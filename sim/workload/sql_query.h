/* The tables of a query, with those of its joins, subqueries and CTEs. */
#pragma once

#include "workload/sql_reader.h"

enum { MAX_USES = 200 };

/* Adds the uses, joins and calls in a SELECT, INSERT, UPDATE, DELETE or expression. */
bool sql_read_query(SqlReader *reader, const Node *node, Error *error);
