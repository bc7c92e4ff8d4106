/* The simple statements of PL/pgSQL: assignments, expressions and SQL. */
#pragma once

#include "workload/activation.h"
#include "workload/plpgsql_tree.h"

typedef struct Interpreter {
    Activation *activation;
    Arena *arena;
    Arena *scratch;
    const Yaml *datums;
    const Yaml *loop;         /* the innermost one, or NULL */
    const Formula *exited;    /* how often it was left by EXIT, */
    const Formula *continued; /* and its present pass by CONTINUE */
} Interpreter;

/* Names what could not be followed at that statement. */
void step_assume(const Interpreter *self, const Yaml *statement, const char *what);

void step_assign(const Interpreter *self, const char *name, const Formula *value);

/* Returns its tree, or NULL if it cannot be read. */
const Node *step_run_sql(const Interpreter *self, const Yaml *statement, const char *sql,
                         ResultColumns *result);

/* An expression may call functions and hold queries, which are run. NULL if there is none. */
const Node *step_run_expression(const Interpreter *self, const Yaml *statement, const char *text);

/* Runs the expression under that key, and gives its value if that is known. */
const Formula *step_value(const Interpreter *self, const Yaml *statement, const char *key);

const char *step_datum_name(const Interpreter *self, const char *number);

/* Fills the variables of an INTO or a FOR. */
void step_assign_results(const Interpreter *self, const Yaml *wrapper, const ResultColumns *result);

void step_run_assignment(const Interpreter *self, const Yaml *statement);

/* Only a constant text can be followed. */
void step_run_dynamic(const Interpreter *self, const Yaml *statement, const char *key,
                      ResultColumns *result);
