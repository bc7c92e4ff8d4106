#include "workload/row_key.h"

#include <stdlib.h>
#include <string.h>

static int alphabetically(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool use_take_key(Arena *arena, TableUse *use, const Strings *columns, const Bindings *row) {
    VEC_EACH (const char *const, column, *columns)
        if (bound_value(row, *column) == NULL || bound_value(row, *column) == &SQL_NULL)
            return false;

    Strings sorted = {0};
    VEC_EACH (const char *const, column, *columns)
        VEC_PUSH(arena, sorted, *column);
    if (sorted.items == NULL)
        return false;
    qsort((void *)sorted.items, sorted.count, sizeof *sorted.items, alphabetically);
    use->selection = SELECT_KEY;
    use->key_columns = sorted;
    use->key = (Formulas){0};
    VEC_EACH (const char *const, column, sorted)
        VEC_PUSH(arena, use->key, bound_value(row, *column));
    return true;
}

bool use_take_unique_key(Arena *arena, TableUse *use, const Bindings *row) {
    if (use->defined == NULL)
        return false;
    const SchemaIndex *primary = table_primary_key(use->defined);
    use->is_unique = primary != NULL && use_take_key(arena, use, &primary->key, row);
    VEC_EACH (const SchemaIndex, index, use->defined->indexes)
        if (!use->is_unique && index->is_unique && !index->is_partial)
            use->is_unique = use_take_key(arena, use, &index->key, row);
    return use->is_unique;
}

bool use_find_by_unique_key(Arena *arena, TableUse *use) {
    if (!use_take_unique_key(arena, use, &use->old_values) && use->listed_column != NULL) {
        Bindings row = {0};
        bind_all(arena, &row, "", &use->old_values);
        bind_name(arena, &row, use->listed_column, use->listed_values.items[0]);
        if (use_take_unique_key(arena, use, &row))
            return true;
    }
    use->listed_column = NULL;
    return use->is_unique;
}

static TableUse with_listed_value(Arena *arena, const TableUse *whole, size_t rank) {
    Formula *value = NEW(arena, Formula);
    Formula *place = NEW(arena, Formula);
    value->function = FUNCTION_RANKED;
    place->constant.integer = (int64_t)rank;
    VEC_PUSH(arena, value->arguments, place);
    VEC_EACH (const Formula *const, listed, whole->listed_values)
        VEC_PUSH(arena, value->arguments, *listed);
    TableUse use = *whole;
    use.listed_column = NULL;
    use.old_values = (Bindings){0};
    bind_all(arena, &use.old_values, "", &whole->old_values);
    bind_name(arena, &use.old_values, whole->listed_column, value);
    if (!use_take_unique_key(arena, &use, &use.old_values))
        use.selection = SELECT_SPREAD;
    return use;
}

/* The executor takes the uses from the last to the first. A LIMIT keeps the lowest values. */
void statement_split_lists(Arena *arena, Statement *statement) {
    const size_t count = statement->uses.count;
    for (size_t i = 0; i < count; i++) {
        TableUse whole = statement->uses.items[i];
        if (whole.listed_column == NULL || whole.rows == 0)
            continue;
        size_t rank = whole.is_limited && whole.rows < whole.listed_values.count
                          ? whole.rows
                          : whole.listed_values.count;
        whole.rows = 1;
        statement->uses.items[i] = with_listed_value(arena, &whole, --rank);
        while (rank > 0)
            VEC_PUSH(arena, statement->uses, with_listed_value(arena, &whole, --rank));
    }
}

void use_meet_indexes(TableUse *use) {
    if (use->defined == NULL)
        return;
    /* Under a LIMIT the index may be that of the ORDER BY. */
    use->has_index = use->selection != SELECT_ALL && (use->is_limited || use->columns.count == 0);
    VEC_EACH (const SchemaIndex, index, use->defined->indexes) {
        use->has_index |= index->key.count > 0 && strings_have(&use->columns, index->key.items[0]);
        use->changes_index |= strings_meet(&use->changed_columns, &index->columns);
        /* Only a key that a foreign key could refer to makes the lock stronger. */
        use->changes_key |= index->is_unique && !index->is_partial && !index->has_expression &&
                            strings_meet(&use->changed_columns, &index->key);
    }
}

TableUse use_of_table(Arena *arena, Catalog *catalog, const SchemaTable *table, RowAction action) {
    table = table->partition_of != NULL ? table->partition_of : table;
    const char *name = schema_table_name(arena, &catalog->schema, table);
    return (TableUse){.table = (TableId)strings_intern(arena, &catalog->tables, name),
                      .defined = table->is_defined ? table : NULL,
                      .action = action,
                      .rows = 1};
}
