#include "workload/sql_row.h"

#include "workload/row_key.h"
#include "workload/sql_value.h"

static const char *target_column(const SqlReader *reader, const Scope *scope, const Node *target) {
    const ColumnName name = scope_resolve(scope, (ColumnName){NULL, target->res_target->name});
    return lower_case(reader->arena, as_written(reader->scratch, reader->catalog, name.column));
}

static const Formula *written_value(const SqlReader *reader, const TableUse *use,
                                    const char *column, const Node *value) {
    const SchemaColumn *defined = table_column(use->defined, column);
    if (!NODE_IS(value, SET_TO_DEFAULT))
        return sql_value(reader, NODE_IS(value, RES_TARGET) ? value->res_target->val : value);
    return defined != NULL ? defined->preset : NULL;
}

/* Programs often set a column to the value that it has, which PostgreSQL does not count as a
 * change. */
void sql_read_set(const SqlReader *reader, const Scope *scope, TableUse *use, Node *const *targets,
                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *column = target_column(reader, scope, targets[i]);
        const Node *source = targets[i]->res_target->val;
        const bool is_itself = sql_is_column(reader, source) && source->column_ref->n_fields == 1 &&
                               same_word(last_name(source->column_ref->fields, 1), column);
        const Formula *old = bound_value(&use->old_values, column);
        const Formula *value = is_itself ? old : written_value(reader, use, column, source);
        bind_name(reader->arena, &use->set_values, column, value);
        if (!is_itself && !formulas_agree(old, value))
            VEC_PUSH(reader->arena, use->changed_columns, column);
    }
    use_meet_indexes(use);
}

static void draw_default(const SqlReader *reader, TableUse *use, const SchemaColumn *column) {
    Statement *statement = reader->statement;
    const SchemaIndex *primary = table_primary_key(use->defined);
    if (column->sequence == NULL || use->new_rows.count > 0)
        return;
    if (statement->sequences++ == 0)
        statement->sequence =
            (uint32_t)strings_intern(reader->arena, &reader->catalog->sequences, column->sequence);
    use->calls_nextval |= primary != NULL && text_equal(primary->key.items[0], column->name);
}

void sql_add_row(const SqlReader *reader, const Scope *scope, TableUse *use, Node *const *columns,
                 size_t column_count, Node *const *values, size_t count) {
    const SchemaTable *table = use->defined;
    const size_t defined = table != NULL ? table->columns.count : 0;
    const size_t given = column_count > 0 ? column_count : count < defined ? count : defined;
    Bindings row = {0};
    for (size_t i = 0; i < given; i++) {
        const char *column = column_count > 0 ? target_column(reader, scope, columns[i])
                                              : table->columns.items[i].name;
        if (i >= count || !NODE_IS(values[i], SET_TO_DEFAULT))
            bind_name(reader->arena, &row, column,
                      i < count && values[i] != NULL ? written_value(reader, use, column, values[i])
                                                     : NULL);
    }
    for (size_t i = 0; i < defined; i++) {
        const SchemaColumn *column = &table->columns.items[i];
        if (binding_of(&row, column->name) == NULL) {
            VEC_PUSH(reader->arena, row, (Binding){column->name, column->preset});
            draw_default(reader, use, column);
        }
    }
    VEC_PUSH(reader->arena, use->new_rows, row);
}

static bool has_star(const PgQuery__SelectStmt *select) {
    for (size_t i = 0; i < select->n_target_list; i++)
        if (result_name(select->target_list[i]->res_target) == NULL)
            return true;
    return select->n_target_list == 0;
}

static void add_rows(const SqlReader *reader, const Scope *scope, TableUse *use,
                     Node *const *columns, size_t count, const PgQuery__SelectStmt *source) {
    if (source == NULL) {
        sql_add_row(reader, scope, use, NULL, 0, NULL, 0);
        return;
    }
    for (size_t i = 0; i < source->n_values_lists && i < MAX_KNOWN_ROWS; i++) {
        const PgQuery__List *values = source->values_lists[i]->list;
        sql_add_row(reader, scope, use, columns, count, values->items, values->n_items);
    }
    if (source->n_values_lists == 0 && !has_star(source)) {
        sql_add_row(reader, scope, use, columns, count, source->target_list, source->n_target_list);
    } else if (source->n_values_lists == 0 || source->n_values_lists > MAX_KNOWN_ROWS) {
        const size_t width = use->defined != NULL ? use->defined->columns.count : 0;
        sql_add_row(reader, scope, use, columns, count, NEW_ARRAY(reader->scratch, Node *, width),
                    width);
    }
}

/* The columns of the unique key on which it expects a conflict. None if it does not say. */
static Strings conflict_target(const SqlReader *reader, const TableUse *use,
                               const PgQuery__InferClause *infer) {
    Strings columns = {0};
    for (size_t i = 0; infer != NULL && i < infer->n_index_elems; i++) {
        const PgQuery__IndexElem *element = infer->index_elems[i]->index_elem;
        Nodes inside = {0};
        sql_find_columns(reader, element->expr, &inside);
        const PgQuery__ColumnRef *first = inside.count > 0 ? inside.items[0]->column_ref : NULL;
        VEC_PUSH(reader->arena, columns,
                 lower_case(reader->arena, first != NULL ? last_name(first->fields, first->n_fields)
                                                         : element->name));
    }
    if (use->defined != NULL) {
        VEC_EACH (const SchemaIndex, index, use->defined->indexes)
            if (infer != NULL && text_equal(index->name, infer->conname))
                columns = index->key;
    } else if (columns.count == 0) {
        const char *key = schema_declared_key(&reader->catalog->schema,
                                              reader->catalog->tables.items[use->table]);
        if (key != NULL)
            VEC_PUSH(reader->arena, columns, key);
    }
    return columns;
}

static Node *column_named(Arena *arena, const char *name) {
    Node *column = NEW(arena, Node);
    column->res_target = NEW(arena, PgQuery__ResTarget);
    column->res_target->name = arena_printf(arena, "%s", name);
    return column;
}

void sql_read_copied_rows(const SqlReader *reader, const Scope *scope, TableUse *use,
                          const PgQuery__CopyStmt *copy) {
    enum { ASSUMED_ROWS = 1000 };
    reader->statement->call = CALL_COPY;
    use->rows = ASSUMED_ROWS;
    if (!reader->statement->rows_stated)
        sql_warn(reader,
                 "this is priced as copying 1000 rows; '-- pgcontend: rows N' gives another count");
    if (use->defined == NULL)
        return;
    Node **columns = NEW_ARRAY(reader->scratch, Node *, copy->n_attlist);
    for (size_t i = 0; i < copy->n_attlist; i++)
        columns[i] = column_named(reader->scratch, last_name(&copy->attlist[i], 1));
    const size_t width = use->defined->columns.count;
    sql_add_row(reader, scope, use, columns, copy->n_attlist,
                NEW_ARRAY(reader->scratch, Node *, width), width);
}

/* Without the schema or a list of columns, the key is taken to come first. */
static void name_leading_values(SqlReader *reader, const Scope *scope, TableUse *use,
                                const Strings *target, const PgQuery__SelectStmt *source) {
    Node **columns = NEW_ARRAY(reader->scratch, Node *, target->count);
    for (size_t i = 0; i < target->count; i++)
        columns[i] = column_named(reader->scratch, target->items[i]);
    add_rows(reader, scope, use, columns, target->count, source);
    sql_warn(reader, "the key of this ON CONFLICT is taken to be its first values; a list of "
                     "columns, or the scenario's `schema`, would tell");
}

/* A key from a sequence, a random UUID or a NULL meets no other. */
static bool is_always_new(const TableUse *use, const Strings *target, const Bindings *row) {
    VEC_EACH (const char *const, name, *target) {
        const SchemaColumn *column = table_column(use->defined, *name);
        const Binding *value = binding_of(row, *name);
        if (value != NULL &&
            (value->value == &SQL_NULL || (value->value == NULL && use->calls_nextval &&
                                           column != NULL && column->sequence != NULL)))
            return true;
    }
    return false;
}

static void read_conflict(SqlReader *reader, const Scope *scope, TableUse *use,
                          const Strings *target, const PgQuery__OnConflictClause *clause) {
    const Bindings *row = use->new_rows.items;
    use->on_conflict = clause->action == PG_QUERY__ON_CONFLICT_ACTION__ONCONFLICT_UPDATE
                           ? CONFLICT_UPDATES
                           : CONFLICT_DOES_NOTHING;
    use->is_unique = target->count > 0 ? use_take_key(reader->arena, use, target, row)
                                       : use_take_unique_key(reader->arena, use, row);
    if (!use->is_unique) {
        const SchemaIndex *primary = use->defined != NULL ? table_primary_key(use->defined) : NULL;
        if (is_always_new(use, target->count == 0 && primary != NULL ? &primary->key : target, row))
            return;
        sql_warn(reader, "which key this ON CONFLICT inserts cannot be worked out, so it is taken "
                         "as one that seldom meets another");
        use->selection = SELECT_KEY;
        VEC_PUSH(reader->arena, use->key, sql_spread_value(reader->arena));
    }
    use->calls_nextval &= use->on_conflict != CONFLICT_UPDATES;
    for (size_t i = 0; i < use->key_columns.count; i++)
        bind_name(reader->arena, &use->old_values, use->key_columns.items[i], use->key.items[i]);
    SqlReader with_excluded = *reader;
    with_excluded.variables = (Bindings){0};
    bind_all(reader->scratch, &with_excluded.variables, "", &reader->variables);
    bind_all(reader->scratch, &with_excluded.variables, "excluded.", row);
    sql_read_set(&with_excluded, scope, use, clause->target_list, clause->n_target_list);
}

void sql_read_new_rows(SqlReader *reader, const Scope *scope, size_t number,
                       const PgQuery__InsertStmt *insert) {
    Statement *statement = reader->statement;
    const PgQuery__OnConflictClause *clause = insert->on_conflict_clause;
    const PgQuery__SelectStmt *source =
        insert->select_stmt != NULL ? insert->select_stmt->select_stmt : NULL;
    TableUse all = statement->uses.items[number];
    if (all.defined == NULL && clause == NULL)
        return;
    const Strings target = conflict_target(reader, &all, clause != NULL ? clause->infer : NULL);
    if (insert->n_cols == 0 && all.defined == NULL && target.count > 0)
        name_leading_values(reader, scope, &all, &target, source);
    else
        add_rows(reader, scope, &all, insert->cols, insert->n_cols, source);
    const size_t parts = clause != NULL && all.new_rows.count == all.rows ? all.rows : 1;
    if (clause != NULL && parts < all.rows)
        sql_warn(reader, "only the first row of this ON CONFLICT is known by its key");
    /* The executor takes the uses from the last to the first. */
    for (size_t i = 0; i < parts; i++) {
        TableUse use = all;
        if (parts > 1) {
            use.new_rows.items += parts - 1 - i;
            use.rows = 1;
            use.new_rows.count = 1;
        }
        if (clause != NULL)
            read_conflict(reader, scope, &use, &target, clause);
        else if (use.rows == 1 && !statement->rows_stated)
            use_take_unique_key(reader->arena, &use, use.new_rows.items);
        if (i == 0)
            statement->uses.items[number] = use;
        else
            VEC_PUSH(reader->arena, statement->uses, use);
    }
    statement->sequences *= (uint32_t)parts;
}

const PgQuery__MergeWhenClause *merge_clause_taken(const PgQuery__MergeStmt *merge) {
    const PgQuery__MergeWhenClause *taken = NULL;
    for (size_t i = 0; i < merge->n_merge_when_clauses; i++) {
        const PgQuery__MergeWhenClause *clause = merge->merge_when_clauses[i]->merge_when_clause;
        if (clause->command_type != PG_QUERY__CMD_TYPE__CMD_NOTHING &&
            (taken == NULL || taken->command_type == PG_QUERY__CMD_TYPE__CMD_INSERT))
            taken = clause;
    }
    return taken;
}
