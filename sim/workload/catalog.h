/* What the scripts of one scenario share. */
#pragma once

#include "workload/schema_objects.h"

enum { MAX_VARIABLES = 256, MAX_TABLES = 1000 };

/* Of the triggers, functions and views that one script sets off, counted each time. */
enum { MAX_FOLLOWED_BYTES = 8 << 20 };

/* The first variables of every client. They do not count towards MAX_VARIABLES. */
typedef enum BuiltInVariable {
    VARIABLE_SCALE,
    VARIABLE_CLIENT_ID,
    VARIABLE_DEFAULT_SEED,
    VARIABLE_RANDOM_SEED,
    BUILT_IN_VARIABLES
} BuiltInVariable;

/* What is known of a variable at the line that is being read. */
typedef enum Knowledge {
    VALUE_UNSET,
    VALUE_KNOWN,
    VALUE_DRAWN,     /* at random, so it can stand in for a result that \aset stores */
    VALUE_FROM_QUERY /* it comes from \gset, directly or not */
} Knowledge;

typedef struct Statement Statement;

/* A statement that SQL's PREPARE has named. */
typedef struct PreparedSql {
    const char *name;
    const struct PgQuery__Node *tree;
    size_t tokens;
} PreparedSql;

typedef struct Catalog {
    Strings variables;         /* in lower case */
    Strings spellings;         /* of each, as a script writes it; pgbench minds letter case */
    VEC(Knowledge) knowledge;  /* of each */
    VEC(Value) initial_values; /* of the first variables */
    Schema schema;
    Strings tables;
    Strings sequences;
    VEC(const Statement *) statements; /* by id */
    Strings warnings;

    Sources scripts;      /* the distinct ones, */
    Strings script_names; /* and a different name for each */
    Strings placeholders; /* the variables that SQL has named, whether or not they exist */
    VEC(PreparedSql) prepared;
    size_t executed_tokens; /* read again for an EXECUTE */
    size_t followed_bytes;
    Deferral constraints_set; /* by SET CONSTRAINTS ALL; NOT_DEFERRABLE if they are as defined */
} Catalog;

Catalog catalog_new(Arena *arena);

/* The number of the variable of that name, in any letter case; the count if there is none. */
size_t catalog_find_variable(const Catalog *catalog, const char *name);

/* Finds the variable, or adds it as unset. */
bool catalog_add_variable(Arena *arena, Catalog *catalog, const char *name, Origin origin,
                          uint32_t *variable, Error *error);

/* The file's name as one word, with a number after it if another script has that name. */
const char *catalog_script_name(Arena *arena, Catalog *catalog, const Source *source);

/* NULL if no script has prepared it. */
PreparedSql *catalog_find_prepared(const Catalog *catalog, const char *name);

/* Counts a step through the schema, and the SQL that it reads. False once there has been too much.
 */
bool catalog_follow(Catalog *catalog, size_t bytes);
