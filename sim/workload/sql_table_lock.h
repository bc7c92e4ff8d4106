/* LOCK, and the DDL that matters to other sessions by the lock that it takes on a table. */
#pragma once

#include "workload/sql_reader.h"

/* False if the statement is none of those. */
bool sql_read_table_locks(const SqlReader *reader, const Node *tree);
