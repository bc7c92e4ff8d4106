#include "workload/sql_statement.h"

#include <string.h>

#include "workload/row_key.h"
#include "workload/sql_call.h"
#include "workload/sql_query.h"
#include "workload/sql_utility.h"
#include "workload/sql_value.h"

/* Each EXECUTE reads its statement again, so their sum needs a limit of its own. */
enum { MAX_EXECUTED_TOKENS = 10 * MAX_STATEMENT_TOKENS };

/* What a statement with one table is known to leave in its row. */
static Bindings known_row(const SqlReader *reader) {
    const TableUse *use = reader->statement->uses.items;
    Bindings row = {0};
    if (reader->statement->uses.count == 1) {
        bind_all(reader->scratch, &row, "",
                 use->new_rows.count == 1 && !use_updates(use) ? use->new_rows.items
                                                               : &use->old_values);
        bind_all(reader->scratch, &row, "", &use->set_values);
    }
    return row;
}

static void name_results(const SqlReader *reader, const Node *query, ResultColumns *result) {
    Node *const *targets = NULL;
    size_t count = 0;
    if (NODE_IS(query, SELECT_STMT)) {
        const PgQuery__SelectStmt *select = query->select_stmt;
        while (select->larg != NULL)
            select = select->larg;
        targets = select->target_list;
        count = select->n_target_list;
    } else if (NODE_IS(query, INSERT_STMT)) {
        targets = query->insert_stmt->returning_list;
        count = query->insert_stmt->n_returning_list;
    } else if (NODE_IS(query, UPDATE_STMT)) {
        targets = query->update_stmt->returning_list;
        count = query->update_stmt->n_returning_list;
    } else if (NODE_IS(query, DELETE_STMT)) {
        targets = query->delete_stmt->returning_list;
        count = query->delete_stmt->n_returning_list;
    }
    result->has_others = count == 0;
    const Bindings row = known_row(reader);
    for (size_t i = 0; i < count; i++) {
        const char *name = result_name(targets[i]->res_target);
        result->has_others |= name == NULL;
        if (name == NULL) {
            bind_all(reader->arena, &result->values, "", &row);
            continue;
        }
        const Node *value = without_casts(targets[i]->res_target->val);
        VEC_PUSH(reader->arena, result->names, arena_printf(reader->arena, "%s", name));
        VEC_PUSH(reader->arena, result->values,
                 (Binding){*VEC_LAST(result->names),
                           sql_is_column(reader, value)
                               ? bound_value(&row, last_name(value->column_ref->fields,
                                                             value->column_ref->n_fields))
                               : sql_value(reader, value)});
    }
}

static bool changes(const TableUse *use) {
    return use->action >= ROW_UPDATE;
}

static void put_main_use_first(const Statement *statement) {
    TableUse *uses = statement->uses.items;
    size_t main = 0;
    for (size_t i = 1; i < statement->uses.count; i++)
        if (!changes(&uses[main]) && uses[i].action > uses[main].action)
            main = i;
    const TableUse use = uses[main];
    memmove(uses + 1, uses, main * sizeof use);
    uses[0] = use;
}

/* A queue changes the very rows that its subquery has picked and locked. */
static void follow_picked_rows(const SqlReader *reader, TableUse *use) {
    VEC_EACH (const TableUse, picker, reader->statement->uses) {
        if (picker->table == use->table && picker->action >= ROW_NO_KEY_LOCK && !changes(picker) &&
            changes(use) && use->selection == SELECT_SPREAD) {
            use->skips_locked = picker->skips_locked;
            use->rows = picker->rows;
            bind_all(reader->arena, &use->old_values, "", &picker->old_values);
            if (picker->is_unique)
                use_take_unique_key(reader->arena, use, &use->old_values);
        }
    }
    if (use->skips_locked && !use->is_unique) {
        use->selection = SELECT_SPREAD;
        use->key.count = use->key_columns.count = 0;
    }
}

static void warn_of_selection(const SqlReader *reader, const TableUse *use) {
    if (use->action == ROW_READ || use->action == ROW_INSERT || use->skips_locked)
        return;
    if (use->selection == SELECT_SPREAD)
        sql_warn(reader, "which row this locks cannot be worked out, so it is taken as spread over "
                         "the table; 'WHERE column = :variable' would tell");
    else if (use->key.count == 0)
        sql_warn(reader, "no 'WHERE column = :variable' tells which row this locks, so all clients "
                         "lock the same one");
    else if (!reader->statement->rows_stated &&
             (use->selection == SELECT_RANGE ||
              (use->defined != NULL && use->defined->indexes.count > 0 && !use->is_unique &&
               !use->is_limited)))
        sql_warn(reader, "how many rows this locks is not known, so it locks one; a comment such "
                         "as '-- pgcontend: rows 20' would tell");
}

static void summarise_uses(const SqlReader *reader) {
    Statement *statement = reader->statement;
    statement_split_lists(reader->arena, statement);
    put_main_use_first(statement);
    VEC_EACH (TableUse, use, statement->uses) {
        follow_picked_rows(reader, use);
        use_meet_indexes(use);
        warn_of_selection(reader, use);
    }
    TableUse *main = statement->uses.items;
    if (statement->rows_stated && !(main->listed_values.count > 0 && main->is_unique))
        main->rows = statement->rows;
    statement->table = main->table;
    statement->rows = main->rows;
    statement->kind = main->action == ROW_INSERT        ? STATEMENT_INSERT
                      : main->action >= ROW_NO_KEY_LOCK ? STATEMENT_UPDATE
                                                        : STATEMENT_SELECT;
}

/* Replaces an EXECUTE by the statement that it names, if a script has prepared that. */
static bool follow_execute(SqlReader *reader, const Node **tree, Error *error) {
    const PgQuery__ExecuteStmt *execute = (*tree)->execute_stmt;
    const PreparedSql *prepared = catalog_find_prepared(reader->catalog, execute->name);
    if (prepared == NULL)
        return true;
    Bindings parameters = {0};
    for (size_t i = 0; i < execute->n_params; i++) {
        VEC_PUSH(reader->scratch, parameters,
                 (Binding){arena_printf(reader->scratch, "$%zu", i + 1),
                           sql_value(reader, execute->params[i])});
        if (!sql_read_query(reader, execute->params[i], error))
            return false;
    }
    reader->variables = parameters;
    reader->statement->executes_prepared = true;
    *tree = prepared->tree;
    reader->catalog->executed_tokens += prepared->tokens;
    return reader->catalog->executed_tokens <= MAX_EXECUTED_TOKENS ||
           BAD_INPUT(error, reader->statement->origin, "use fewer, or shorter ones",
                     "the statements that EXECUTE runs have more than %d words and marks in all",
                     MAX_EXECUTED_TOKENS);
}

static void name_unpriced(const SqlReader *reader) {
    Statement *statement = reader->statement;
    const Strings *parts = &reader->unpriced;
    statement->unpriced =
        parts->count == 1
            ? arena_printf(reader->arena, "%s", parts->items[0])
            : arena_printf(reader->arena, "%s and %s",
                           text_join(reader->scratch, parts->items, parts->count - 1, ", "),
                           *VEC_LAST(*parts));
    if (!statement->stated)
        sql_warn(
            reader,
            arena_printf(reader->scratch,
                         "the time of %s is not known, and is taken as %s; a comment such as "
                         "'-- pgcontend: cpu 50us' gives it, or `calibrate` fits it",
                         statement->unpriced,
                         quantity_format(reader->scratch, (double)UNPRICED_TIME, DIMENSION_TIME)));
}

static void read_do(SqlReader *reader, const PgQuery__DoStmt *block) {
    SchemaFunction *function = NEW(reader->arena, SchemaFunction);
    for (size_t i = 0; i < block->n_args; i++) {
        const char *text = last_name(&block->args[i]->def_elem->arg, 1);
        if (text_equal(block->args[i]->def_elem->defname, "as")) {
            function->definition.text = arena_printf(reader->arena, "%s", text);
        } else if (!same_word(text, "plpgsql")) {
            sql_unpriced(reader, "a DO block");
            return;
        }
    }
    if (function->definition.text != NULL)
        VEC_PUSH(reader->arena, reader->statement->calls, (FunctionCall){.function = function});
}

static bool read_query(SqlReader *reader, const Node *tree, ResultColumns *result, Error *error) {
    Statement *statement = reader->statement;
    statement->kind = STATEMENT_SELECT;
    if (NODE_IS(tree, EXECUTE_STMT) && !follow_execute(reader, &tree, error))
        return false;
    if (NODE_IS(tree, CALL_STMT))
        sql_read_call(reader, tree->call_stmt->funccall);
    else if (NODE_IS(tree, DO_STMT) && statement->nested.count == 0)
        read_do(reader, tree->do_stmt);
    else if (NODE_IS(tree, EXECUTE_STMT) && statement->nested.count == 0)
        sql_unpriced(reader, "an EXECUTE without its PREPARE");
    if (!sql_read_query(reader, tree, error))
        return false;
    name_results(reader, tree, result);
    if (statement->uses.count > 0)
        summarise_uses(reader);
    if (reader->unpriced.count > 0)
        name_unpriced(reader);
    return true;
}

static bool is_query(const Node *tree) {
    return NODE_IS(tree, SELECT_STMT) || NODE_IS(tree, INSERT_STMT) || NODE_IS(tree, UPDATE_STMT) ||
           NODE_IS(tree, DELETE_STMT) || NODE_IS(tree, CALL_STMT) || NODE_IS(tree, DO_STMT) ||
           NODE_IS(tree, EXECUTE_STMT) || NODE_IS(tree, COPY_STMT) || NODE_IS(tree, MERGE_STMT) ||
           NODE_IS(tree, RETURN_STMT);
}

static bool refuse(const Token *first, const Token *end, Error *error) {
    return BAD_INPUT(error, first->origin,
                     "the model has SELECT, INSERT, UPDATE, DELETE, COPY, CALL, PREPARE, LISTEN, "
                     "NOTIFY, SET, LOCK, "
                     "DDL on a table, savepoints and plain transactions",
                     "'%.40s%s%.40s' is not modelled", first->text, first + 1 < end ? " " : "",
                     first + 1 < end ? first[1].text : "");
}

static void begin_reading(Statement *statement, ResultColumns *result) {
    statement->table = NOBODY;
    statement->isolation = ISOLATION_UNSAID;
    statement->rows = statement->rows_stated ? statement->rows : 1;
    *result = (ResultColumns){.has_others = true};
}

bool statement_read_tree(SqlReader *reader, const Node *tree, ResultColumns *result, Error *error) {
    begin_reading(reader->statement, result);
    if (is_query(tree))
        return read_query(reader, tree, result, error);
    /* The tree does not last, and a function cannot use the others. */
    return (!NODE_IS(tree, PREPARE_STMT) && !NODE_IS(tree, TRANSACTION_STMT) &&
            sql_read_utility(reader, tree, 0)) ||
           BAD_INPUT(error, NOWHERE, NULL, "a statement is of a kind that is not modelled");
}

bool statement_read(Arena *arena, Catalog *catalog, const Token *first, const Token *end,
                    Statement *statement, ResultColumns *result, Error *error) {
    Arena scratch = {0};
    SqlReader reader = {
        .arena = arena, .scratch = &scratch, .catalog = catalog, .statement = statement};
    statement->origin = first->origin;
    begin_reading(statement, result);
    statement->text_digest = DIGEST_START;
    for (const Token *at = first; at < end; at++)
        statement->text_digest = digest_text(statement->text_digest, at->text);
    /* The tree of a PREPARE is kept for its EXECUTEs. */
    const Node *tree =
        sql_parse(arena, token_is(first, "prepare") ? arena : &scratch, catalog, first, end, error);
    const bool ok =
        tree != NULL && (is_query(tree) ? read_query(&reader, tree, result, error)
                                        : sql_read_utility(&reader, tree, (size_t)(end - first)) ||
                                              refuse(first, end, error));
    arena_free(&scratch);
    return ok;
}
