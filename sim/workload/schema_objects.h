/*
 * What a scenario's `schema` defines. PostgreSQL's own schemas are called spaces here. The names of
 * columns are in lower case, as a statement's are.
 */
#pragma once

#include "base/text.h"
#include "workload/formula.h"

/* A statement of the file that is parsed again when a script needs it. */
typedef struct SqlText {
    const char *text;
    Origin origin;
} SqlText;

/* The first member of a table or a function. */
typedef struct SchemaName {
    const char *space;
    const char *name;
    struct SchemaName *next; /* in its bucket, which has the newest first */
} SchemaName;

typedef struct SchemaColumn {
    const char *name;
    uint32_t bytes;
    const Formula *preset; /* its default; NULL if that cannot be worked out */
    const char *sequence;  /* that its default draws from, or NULL */
} SchemaColumn;

typedef struct SchemaIndex {
    const char *name;
    Strings key;     /* an expression is represented by its first column */
    Strings columns; /* all that it mentions */
    bool is_unique;
    bool is_primary;
    bool is_partial;
    bool has_expression;
} SchemaIndex;

typedef enum Deferral { NOT_DEFERRABLE, INITIALLY_IMMEDIATE, INITIALLY_DEFERRED } Deferral;

/* With the letters of pg_constraint. */
typedef enum ReferentialAction {
    NO_ACTION = 'a',
    RESTRICT = 'r',
    CASCADE = 'c',
    SET_NULL = 'n',
    SET_DEFAULT = 'd'
} ReferentialAction;

typedef struct SchemaTable SchemaTable;

typedef struct ForeignKey {
    const char *name;
    const SchemaTable *child;
    const SchemaTable *parent;
    Strings columns;
    Strings referenced; /* none for the parent's primary key */
    ReferentialAction on_update;
    ReferentialAction on_delete;
    Deferral deferral;
    bool is_dropped;
} ForeignKey;

/* With the bits of pg_trigger's tgtype. */
typedef enum TriggerTiming { FIRES_AFTER = 0, FIRES_BEFORE = 2, FIRES_INSTEAD = 64 } TriggerTiming;
typedef enum TriggerEvent { ON_INSERT = 4, ON_DELETE = 8, ON_UPDATE = 16 } TriggerEvent;

typedef struct Trigger {
    const char *name;
    SqlText definition;
    TriggerTiming timing;
    uint32_t events;
    bool for_each_row;
    bool is_disabled;
} Trigger;

/* Or a view. */
struct SchemaTable {
    SchemaName id;
    bool is_defined; /* and not just mentioned */
    bool is_unlogged;
    VEC(SchemaColumn) columns;
    VEC(SchemaIndex) indexes;
    VEC(ForeignKey *) references;
    VEC(ForeignKey *) referrers;
    VEC(Trigger) triggers; /* in the order of their names, in which they fire */
    SchemaTable *partition_of;
    const char *partition_key; /* its first column, if it is partitioned */
    uint32_t partitions;       /* those at the lowest level */
    uint64_t rows;             /* that the file inserts */
    bool has_uncounted_rows;
    SqlText view;           /* without a text, if it is a table */
    const char *unfollowed; /* what it has that the model has not, in words, or NULL */
};

typedef struct SchemaFunction {
    SchemaName id;
    SqlText definition;
    const char *signature; /* the types of its arguments */
    uint32_t least_arguments;
    uint32_t most_arguments;
    bool is_readable; /* it is in SQL or PL/pgSQL */
} SchemaFunction;

/* The `key` of a table in the scenario's `tables`: the first column of its primary key. */
typedef struct DeclaredKey {
    const char *table;
    const char *column;
} DeclaredKey;

enum { SCHEMA_BUCKETS = 4096 };

typedef struct Schema {
    const Source *source; /* NULL if there is no file */
    Digest digest;        /* of its text and the declared keys; 0 if it has neither */
    VEC(SchemaTable *) tables;
    size_t functions;
    SchemaName **table_names;
    SchemaName **function_names;
    VEC(DeclaredKey) declared_keys;
} Schema;

/* Finds the table in just that space, or adds it as mentioned. */
SchemaTable *schema_enter_table(Arena *arena, Schema *schema, const char *space, const char *name);
void schema_add_function(Arena *arena, Schema *schema, SchemaFunction function);

/* Looks in `space`, then in public, and then anywhere. NULL if it is nowhere. */
SchemaTable *schema_table(const Schema *schema, const char *space, const char *name);
const SchemaFunction *schema_function(const Schema *schema, const char *space, const char *name,
                                      size_t arguments, bool *is_ambiguous);

/* With its space, if the name alone would mean another table. */
const char *schema_table_name(Arena *arena, const Schema *schema, const SchemaTable *table);

/* These give NULL if there is none. */
const char *schema_declared_key(const Schema *schema, const char *table);
SchemaColumn *table_column(const SchemaTable *table, const char *name);
const SchemaIndex *table_primary_key(const SchemaTable *table);

bool table_has_trigger(const SchemaTable *table, TriggerTiming timing, TriggerEvent event);
