/* The statements by which PostgreSQL keeps a foreign key true, as in ri_triggers.c. */
#pragma once

#include "workload/statement.h"

/* What becomes of one row. Both rows hold only the values that are known. */
typedef struct RowChange {
    const SchemaTable *table;
    TriggerEvent event;
    Bindings old_row;
    Bindings new_row;
    const Strings *changed; /* by an UPDATE */
    const Bindings *set;    /* its SET, with the columns that keep their values */
} RowChange;

/* The look for the parent of a changed child. False if there is none to make. */
bool foreign_key_check(Arena *arena, Catalog *catalog, const ForeignKey *key,
                       const RowChange *change, TableUse *use);

/* The look for the children of a changed parent, or the change to them. */
bool foreign_key_action(Arena *arena, Catalog *catalog, const ForeignKey *key,
                        const RowChange *change, TableUse *use);
