/* Follows a function of the schema or a DO block, in SQL or PL/pgSQL. */
#pragma once

#include "workload/activation.h"

/* The arguments are bound by their names, or else as $1, $2 and so on. */
void function_follow(Activation *activation, const SchemaFunction *function,
                     const Bindings *arguments, bool is_trigger);

const char *function_language(const PgQuery__CreateFunctionStmt *create);

/* A call gives it a value. */
bool parameter_is_passed(const PgQuery__CreateFunctionStmt *create,
                         const PgQuery__FunctionParameter *parameter);
