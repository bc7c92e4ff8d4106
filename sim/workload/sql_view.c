#include "workload/sql_view.h"

#include "workload/sql_value.h"

bool view_stands_for_tables(const SchemaTable *table, RowAction action) {
    return table->view.text != NULL &&
           (action < ROW_UPDATE || !table_has_trigger(table, FIRES_INSTEAD,
                                                      action == ROW_INSERT   ? ON_INSERT
                                                      : action == ROW_UPDATE ? ON_UPDATE
                                                                             : ON_DELETE));
}

const PgQuery__SelectStmt *sql_open_view(SqlReader *reader, Scope *scope, const SchemaTable *view,
                                         const char *alias) {
    Error error;
    const Node *tree = sql_parse_more(reader, view->view.text, &error);
    if (!NODE_IS(tree, VIEW_STMT)) {
        sql_warn(reader, arena_printf(reader->scratch,
                                      "the view %.100s cannot be read, and is taken for a table",
                                      view->id.name));
        return NULL;
    }
    const PgQuery__ViewStmt *create = tree->view_stmt;
    const PgQuery__SelectStmt *select = create->query->select_stmt;
    ScopeView opened = {.alias = alias};
    for (size_t i = 0; i < select->n_target_list; i++) {
        const PgQuery__ResTarget *target = select->target_list[i]->res_target;
        const char *name =
            i < create->n_aliases ? last_name(&create->aliases[i], 1) : result_name(target);
        if (name != NULL && NODE_IS(without_casts(target->val), COLUMN_REF))
            VEC_PUSH(reader->scratch, opened.columns,
                     (ViewColumn){name, column_name_of(without_casts(target->val))});
    }
    VEC_PUSH(reader->scratch, scope->views, opened);
    return select;
}

void sql_bind_subquery(SqlReader *reader, const Node *query, const char *alias, Node *const *names,
                       size_t count) {
    const PgQuery__SelectStmt *select = NODE_IS(query, SELECT_STMT) ? query->select_stmt : NULL;
    if (select == NULL || select->n_from_clause > 0 || select->n_values_lists > 1)
        return;
    const PgQuery__List *row = select->n_values_lists == 1 ? select->values_lists[0]->list : NULL;
    Bindings variables = {0};
    bind_all(reader->scratch, &variables, "", &reader->variables);
    for (size_t i = 0; i < (row != NULL ? row->n_items : select->n_target_list); i++) {
        const Node *item = row != NULL ? row->items[i] : select->target_list[i];
        const char *name = i < count     ? last_name(&names[i], 1)
                           : row == NULL ? result_name(item->res_target)
                                         : arena_printf(reader->scratch, "column%zu", i + 1);
        if (name != NULL)
            bind_name(reader->scratch, &variables,
                      arena_printf(reader->scratch, "%s.%s", alias, name),
                      sql_value(reader, row != NULL ? item : item->res_target->val));
    }
    reader->variables = variables;
}
