#include "workload/sql_query.h"

#include "workload/sql_call.h"
#include "workload/sql_condition.h"
#include "workload/sql_row.h"
#include "workload/sql_value.h"
#include "workload/sql_view.h"

#define UNKNOWN_ROWS INT64_C(-1)

typedef struct Walker {
    SqlReader *reader;
    Strings ctes;        /* the names that are not tables here */
    int64_t series_rows; /* of the last generate_series() with constant bounds */
    bool inserts;        /* the rows of a series are priced as those of the INSERT */
    uint32_t open_views;
    const char *refused; /* what makes the statement one that the model does not have */
} Walker;

static void walk(Walker *walker, const Node *node);
static void read_from_item(Walker *walker, Scope *scope, const Node *item);
static void read_clauses(Walker *walker, const PgQuery__SelectStmt *select);
static int64_t read_select(Walker *walker, const PgQuery__SelectStmt *select);

static void walk_all(Walker *walker, Node *const *nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        walk(walker, nodes[i]);
}

static TableUse *use_at(const Walker *walker, size_t index) {
    return &walker->reader->statement->uses.items[index];
}

static size_t use_count(const Walker *walker) {
    return walker->reader->statement->uses.count;
}

static void set_rows(const Walker *walker, size_t use, int64_t rows) {
    use_at(walker, use)->rows = (uint32_t)(rows < MAX_ROWS ? rows : MAX_ROWS);
    if (rows > MAX_ROWS)
        sql_unpriced(walker->reader,
                     arena_printf(walker->reader->scratch, "the rows beyond %d", MAX_ROWS));
}

/* A change goes to the view's first table. Returns that use, or MAX_USES if there is none. */
static size_t add_view(Walker *walker, Scope *scope, const PgQuery__SelectStmt *select,
                       RowAction action) {
    const size_t first = use_count(walker);
    walker->open_views++;
    if (select->larg != NULL || select->with_clause != NULL || select->limit_count != NULL) {
        scope->items++;
        read_select(walker, select);
    } else {
        for (size_t i = 0; i < select->n_from_clause; i++)
            read_from_item(walker, scope, select->from_clause[i]);
        VEC_PUSH(walker->reader->scratch, scope->conditions, select->where_clause);
        read_clauses(walker, select);
    }
    walker->open_views--;
    if (use_count(walker) == first)
        return MAX_USES;
    use_at(walker, first)->action = action;
    return first;
}

static size_t add_table(Walker *walker, Scope *scope, const PgQuery__RangeVar *table,
                        RowAction action) {
    SqlReader *reader = walker->reader;
    const char *alias = table->alias != NULL ? table->alias->aliasname : table->relname;
    const SchemaTable *defined = sql_defined_table(reader, table);
    if (use_count(walker) >= MAX_USES)
        return MAX_USES;
    const PgQuery__SelectStmt *view = defined != NULL && view_stands_for_tables(defined, action) &&
                                              walker->open_views < MAX_VIEW_DEPTH
                                          ? sql_open_view(reader, scope, defined, alias)
                                          : NULL;
    if (view != NULL)
        return add_view(walker, scope, view, action);
    scope->items++;
    const TableUse use = sql_table_use(reader, table, action);
    VEC_PUSH(reader->scratch, scope->tables, (ScopeTable){alias, use_count(walker)});
    VEC_PUSH(reader->arena, reader->statement->uses, use);
    return use_count(walker) - 1;
}

static void read_from_item(Walker *walker, Scope *scope, const Node *item) {
    Arena *scratch = walker->reader->scratch;
    if (NODE_IS(item, JOIN_EXPR)) {
        const PgQuery__JoinExpr *join = item->join_expr;
        read_from_item(walker, scope, join->larg);
        read_from_item(walker, scope, join->rarg);
        VEC_PUSH(scratch, scope->conditions, join->quals);
        scope->joins_by_name |= join->is_natural || join->n_using_clause > 0;
        for (size_t i = 0; i < join->n_using_clause; i++)
            VEC_PUSH(scratch, scope->using_columns, last_name(&join->using_clause[i], 1));
    } else if (NODE_IS(item, RANGE_TABLE_SAMPLE)) {
        sql_unpriced(walker->reader, "TABLESAMPLE");
        read_from_item(walker, scope, item->range_table_sample->relation);
    } else if (NODE_IS(item, RANGE_VAR) &&
               (*item->range_var->schemaname != '\0' ||
                strings_find(&walker->ctes, item->range_var->relname) == walker->ctes.count)) {
        add_table(walker, scope, item->range_var, ROW_READ);
    } else {
        const PgQuery__Alias *alias =
            NODE_IS(item, RANGE_SUBSELECT) ? item->range_subselect->alias : NULL;
        if (alias != NULL)
            sql_bind_subquery(walker->reader, item->range_subselect->subquery, alias->aliasname,
                              alias->colnames, alias->n_colnames);
        scope->items++;
        walk(walker, item);
    }
}

static void read_scope(Walker *walker, Scope *scope, Node *const *from, size_t count,
                       const Node *where) {
    for (size_t i = 0; i < count; i++)
        read_from_item(walker, scope, from[i]);
    VEC_PUSH(walker->reader->scratch, scope->conditions, where);
    sql_read_conditions(walker->reader, scope);
    walker->reader->statement->joins += scope->items > 1 ? (uint32_t)scope->items - 1 : 0;
    VEC_EACH (const Node *const, condition, scope->conditions)
        walk(walker, *condition);
}

/* A CTE's name hides a table's only after its own query, unless it is recursive. */
static void read_ctes(Walker *walker, const PgQuery__WithClause *with) {
    for (size_t i = 0; with != NULL && i < with->n_ctes; i++) {
        const PgQuery__CommonTableExpr *cte = with->ctes[i]->common_table_expr;
        if (with->recursive) {
            sql_unpriced(walker->reader, "a recursive query");
            VEC_PUSH(walker->reader->scratch, walker->ctes, cte->ctename);
        }
        sql_bind_subquery(walker->reader, cte->ctequery, cte->ctename, cte->aliascolnames,
                          cte->n_aliascolnames);
        walk(walker, cte->ctequery);
        VEC_PUSH(walker->reader->scratch, walker->ctes, cte->ctename);
    }
}

static bool is_locked_by(const Scope *scope, size_t use, const PgQuery__LockingClause *clause) {
    VEC_EACH (const ScopeTable, table, scope->tables)
        for (size_t i = 0; table->use == use && i < clause->n_locked_rels; i++)
            if (text_equal(clause->locked_rels[i]->range_var->relname, table->alias))
                return true;
    return clause->n_locked_rels == 0;
}

/* The clause also covers the subqueries in FROM, whose uses lie from `first` up to `end`. */
static void read_locking(const Walker *walker, const Scope *scope, size_t first, size_t end,
                         const PgQuery__LockingClause *clause) {
    const RowAction action = (RowAction)(ROW_KEY_SHARE + clause->strength -
                                         PG_QUERY__LOCK_CLAUSE_STRENGTH__LCS_FORKEYSHARE);
    for (size_t i = first; i < end; i++) {
        TableUse *use = use_at(walker, i);
        if (!is_locked_by(scope, i, clause))
            continue;
        use->action = action > use->action ? action : use->action;
        use->nowait |= clause->wait_policy == PG_QUERY__LOCK_WAIT_POLICY__LockWaitError;
        use->skips_locked |= clause->wait_policy == PG_QUERY__LOCK_WAIT_POLICY__LockWaitSkip;
    }
}

static bool asks_only_for_extremes(const PgQuery__SelectStmt *select) {
    for (size_t i = 0; i < select->n_target_list; i++) {
        const Node *value = without_casts(select->target_list[i]->res_target->val);
        if (!NODE_IS(value, FUNC_CALL) ||
            !word_among(last_name(value->func_call->funcname, value->func_call->n_funcname),
                        "min max"))
            return false;
    }
    return select->n_target_list > 0 && select->n_group_clause == 0;
}

static void read_clauses(Walker *walker, const PgQuery__SelectStmt *select) {
    const bool has_one_row = use_count(walker) == 1 && use_at(walker, 0)->is_unique;
    const struct {
        Node *const *nodes;
        size_t count;
        const char *unpriced;
    } clauses[] = {{select->target_list, select->n_target_list, NULL},
                   {select->values_lists, select->n_values_lists, NULL},
                   {&select->having_clause, 1, NULL},
                   {&select->limit_count, 1, NULL},
                   {select->distinct_clause, select->n_distinct_clause, "DISTINCT"},
                   {select->group_clause, select->n_group_clause, "GROUP BY"},
                   {select->sort_clause, select->n_sort_clause, "a sort"},
                   {&select->limit_offset, select->limit_offset != NULL, "OFFSET"}};
    for (size_t i = 0; i < COUNT_OF(clauses); i++) {
        walk_all(walker, clauses[i].nodes, clauses[i].count);
        if (clauses[i].count > 0 && clauses[i].unpriced != NULL && !has_one_row)
            sql_unpriced(walker->reader, clauses[i].unpriced);
    }
}

/* Returns its LIMIT, or UNKNOWN_ROWS. */
static int64_t read_limit(const Walker *walker, const PgQuery__SelectStmt *select,
                          const Scope *scope) {
    int64_t limit = UNKNOWN_ROWS;
    const Node *count = select->limit_count;
    const bool limits = count != NULL && !(NODE_IS(count, A_CONST) && count->a_const->isnull);
    if (limits && (!sql_integer(walker->reader, count, &limit) || limit < 0)) {
        limit = UNKNOWN_ROWS;
        if (!walker->reader->statement->rows_stated)
            sql_unpriced(walker->reader, "the rows of a LIMIT that varies");
    }
    if (scope->tables.count == 0)
        return limit;
    const size_t first = scope->tables.items[0].use;
    use_at(walker, first)->is_limited = limits;
    if (limit != UNKNOWN_ROWS && (limit == 0 || !use_at(walker, first)->is_unique ||
                                  use_at(walker, first)->listed_column != NULL))
        set_rows(walker, first, limit);
    if (use_at(walker, first)->selection == SELECT_ALL &&
        (limits || asks_only_for_extremes(select)))
        use_at(walker, first)->selection = SELECT_RANGE;
    return limit;
}

/* Returns how many rows it gives, if its text says so. */
static int64_t read_select(Walker *walker, const PgQuery__SelectStmt *select) {
    const size_t outer_ctes = walker->ctes.count;
    Scope scope = {0};
    read_ctes(walker, select->with_clause);
    if (select->into_clause != NULL)
        walker->refused = "SELECT INTO";
    if (select->larg != NULL) {
        sql_unpriced(walker->reader, "a set operation");
        read_select(walker, select->larg);
        read_select(walker, select->rarg);
    }
    walker->series_rows = UNKNOWN_ROWS;
    const size_t first = use_count(walker);
    for (size_t i = 0; i < select->n_from_clause; i++)
        read_from_item(walker, &scope, select->from_clause[i]);
    const size_t end = use_count(walker);
    read_scope(walker, &scope, NULL, 0, select->where_clause);
    for (size_t i = 0; i < select->n_locking_clause; i++)
        read_locking(walker, &scope, first, end, select->locking_clause[i]->locking_clause);
    const int64_t series_in_from = walker->series_rows;
    read_clauses(walker, select);
    const int64_t series = series_in_from != UNKNOWN_ROWS ? series_in_from : walker->series_rows;
    const int64_t limit = read_limit(walker, select, &scope);
    walker->ctes.count = outer_ctes;
    if (select->n_values_lists > 0)
        return (int64_t)select->n_values_lists;
    if (limit != UNKNOWN_ROWS)
        return series != UNKNOWN_ROWS && series < limit ? series : limit;
    if (series != UNKNOWN_ROWS)
        return scope.items <= 1 ? series : UNKNOWN_ROWS;
    return scope.items == 0 && select->larg == NULL ? 1 : UNKNOWN_ROWS;
}

static void read_insert(Walker *walker, const PgQuery__InsertStmt *insert) {
    SqlReader *reader = walker->reader;
    Statement *statement = reader->statement;
    Scope scope = {0};
    const size_t use = add_table(walker, &scope, insert->relation, ROW_INSERT);
    read_ctes(walker, insert->with_clause);
    const uint32_t earlier_calls = statement->sequences;
    const PgQuery__SelectStmt *source =
        insert->select_stmt != NULL ? insert->select_stmt->select_stmt : NULL;
    walker->inserts = true;
    const int64_t rows = source != NULL ? read_select(walker, source) : 1;
    walker->inserts = false;
    const uint32_t calls = statement->sequences - earlier_calls;
    if (source != NULL && source->n_values_lists > 0)
        statement->sequences = earlier_calls + (uint32_t)((calls + rows - 1) / rows);
    walk_all(walker, insert->returning_list, insert->n_returning_list);
    if (use == MAX_USES)
        return;
    use_at(walker, use)->calls_nextval = calls > 0;
    if (rows != UNKNOWN_ROWS)
        set_rows(walker, use, rows);
    else if (!statement->rows_stated)
        sql_warn(reader,
                 "this is priced as inserting one row; '-- pgcontend: rows N' gives another count");
    sql_read_new_rows(reader, &scope, use, insert);
}

static void read_set(Walker *walker, const Scope *scope, size_t use, Node *const *targets,
                     size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Node *value = targets[i]->res_target->val;
        /* In SET (a, b) = (SELECT ...), each column has a copy of the one subquery. */
        if (!NODE_IS(value, MULTI_ASSIGN_REF) || value->multi_assign_ref->colno == 1)
            walk(walker, value);
    }
    if (use < MAX_USES)
        sql_read_set(walker->reader, scope, use_at(walker, use), targets, count);
}

static void read_update(Walker *walker, const PgQuery__UpdateStmt *update) {
    Scope scope = {0};
    const size_t use = add_table(walker, &scope, update->relation, ROW_UPDATE);
    read_ctes(walker, update->with_clause);
    read_scope(walker, &scope, update->from_clause, update->n_from_clause, update->where_clause);
    read_set(walker, &scope, use, update->target_list, update->n_target_list);
    walk_all(walker, update->returning_list, update->n_returning_list);
}

/* On a row that is there, it locks as an UPDATE or a DELETE does. */
static void read_merge(Walker *walker, const PgQuery__MergeStmt *merge) {
    const PgQuery__MergeWhenClause *taken = merge_clause_taken(merge);
    const RowAction action = taken == NULL                                           ? ROW_READ
                             : taken->command_type == PG_QUERY__CMD_TYPE__CMD_UPDATE ? ROW_UPDATE
                             : taken->command_type == PG_QUERY__CMD_TYPE__CMD_DELETE ? ROW_DELETE
                                                                                     : ROW_INSERT;
    Scope scope = {0};
    const size_t use = add_table(walker, &scope, merge->relation, action);
    read_ctes(walker, merge->with_clause);
    read_scope(walker, &scope, &merge->source_relation, 1, merge->join_condition);
    if (action == ROW_UPDATE)
        read_set(walker, &scope, use, taken->target_list, taken->n_target_list);
    if (action == ROW_INSERT && use < MAX_USES) {
        use_at(walker, use)->selection = SELECT_ALL;
        sql_add_row(walker->reader, &scope, use_at(walker, use), taken->target_list,
                    taken->n_target_list, taken->values, taken->n_values);
    }
    if (action == ROW_INSERT || merge->n_merge_when_clauses > 1)
        sql_warn(walker->reader, action == ROW_INSERT
                                     ? "this MERGE is taken always to insert its row"
                                     : "this MERGE is taken always to find its row, and to do the "
                                       "first thing that it may do then");
}

static void read_delete(Walker *walker, const PgQuery__DeleteStmt *delete) {
    Scope scope = {0};
    add_table(walker, &scope, delete->relation, ROW_DELETE);
    read_ctes(walker, delete->with_clause);
    read_scope(walker, &scope, delete->using_clause, delete->n_using_clause, delete->where_clause);
    walk_all(walker, delete->returning_list, delete->n_returning_list);
}

static void read_copy(Walker *walker, const PgQuery__CopyStmt *copy) {
    Scope scope = {0};
    const size_t use = copy->relation != NULL ? add_table(walker, &scope, copy->relation,
                                                          copy->is_from ? ROW_INSERT : ROW_READ)
                                              : MAX_USES;
    walk(walker, copy->query);
    if (!copy->is_from)
        sql_unpriced(walker->reader, "the output of COPY");
    else if (use < use_count(walker))
        sql_read_copied_rows(walker->reader, &scope, use_at(walker, use), copy);
}

static void walk_expression(Walker *walker, const Node *node) {
    const size_t earlier_uses = use_count(walker);
    if (NODE_IS(node, FUNC_CALL) &&
        !(sql_series_length(walker->reader, node, &walker->series_rows) && walker->inserts))
        sql_read_call(walker->reader, node->func_call);
    const Nodes children = node_children(walker->reader->scratch, node);
    VEC_EACH (const Node *const, child, children)
        walk(walker, *child);
    /* The planner treats a subquery much as it does one more table in the join. */
    if (NODE_IS(node, SUB_LINK) && earlier_uses > 0 && use_count(walker) > earlier_uses)
        walker->reader->statement->joins++;
}

static void walk(Walker *walker, const Node *node) {
    const size_t outer_ctes = walker->ctes.count;
    if (NODE_IS(node, SELECT_STMT))
        read_select(walker, node->select_stmt);
    else if (NODE_IS(node, INSERT_STMT))
        read_insert(walker, node->insert_stmt);
    else if (NODE_IS(node, UPDATE_STMT))
        read_update(walker, node->update_stmt);
    else if (NODE_IS(node, DELETE_STMT))
        read_delete(walker, node->delete_stmt);
    else if (NODE_IS(node, COPY_STMT))
        read_copy(walker, node->copy_stmt);
    else if (NODE_IS(node, MERGE_STMT))
        read_merge(walker, node->merge_stmt);
    else
        walk_expression(walker, node);
    walker->ctes.count = outer_ctes;
}

bool sql_read_query(SqlReader *reader, const Node *node, Error *error) {
    const Origin origin = reader->statement->origin;
    Walker walker = {.reader = reader};
    walk(&walker, node);
    if (walker.refused != NULL)
        return BAD_INPUT(error, origin, "write it as SELECT, INSERT, UPDATE or DELETE",
                         "%s is not modelled", walker.refused);
    if (use_count(&walker) >= MAX_USES)
        return BAD_INPUT(error, origin, "simplify it", "the statement names %d tables or more",
                         MAX_USES);
    return reader->catalog->tables.count <= MAX_TABLES ||
           BAD_INPUT(error, origin, "use fewer", "the scripts name more than %d tables",
                     MAX_TABLES);
}
