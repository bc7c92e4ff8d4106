/* What a statement sets off inside the server: functions, triggers and foreign keys. */
#pragma once

#include "workload/statement.h"

/* Of calls, triggers and cascades within each other. */
enum { MAX_IMPLIED_DEPTH = 32 };

/* Adds them to the statement's nested ones, in the order in which they run, unless a note has. */
bool statement_add_implied(Arena *arena, Catalog *catalog, Statement *statement, Error *error);
