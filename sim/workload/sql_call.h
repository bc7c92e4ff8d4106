/* What a call of a function means to the model. */
#pragma once

#include "workload/sql_reader.h"

/* Records its locks, sequence or notification in the statement, or else what is not known of it. */
void sql_read_call(SqlReader *reader, const PgQuery__FuncCall *call);

/* The rows of generate_series(), if the node calls it with constants. */
bool sql_series_length(const SqlReader *reader, const Node *node, int64_t *length);
