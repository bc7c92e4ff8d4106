/* The statements that are no queries: transactions, savepoints, SET, PREPARE and the like. */
#pragma once

#include "workload/sql_reader.h"

/* False if it is not modelled. A PREPARE keeps its tree, and how many tokens that had. */
bool sql_read_utility(const SqlReader *reader, const Node *tree, size_t tokens);

/* The statement changes a setting. `value` is NULL for its default. */
void sql_assign(const SqlReader *reader, const char *name, const char *value, bool is_local);

/* A setting's value, as postgresql.conf would have it. */
const char *sql_setting_text(const SqlReader *reader, const Node *value);
