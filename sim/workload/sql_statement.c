#include "workload/sql_statement.h"

#include <string.h>

#include "workload/sql_call.h"
#include "workload/sql_query.h"
#include "workload/sql_value.h"

/* Each EXECUTE reads its statement again, so their sum needs a limit of its own. */
enum { MAX_EXECUTED_TOKENS = 10 * MAX_STATEMENT_TOKENS };

static void read_isolation_level(const SqlReader *reader, const Node *value) {
    const char *level = node_string(value) != NULL ? node_string(value) : "";
    const bool serializable = same_word(level, "serializable");
    if (serializable || same_word(level, "repeatable read"))
        reader->statement->isolation = ISOLATION_REPEATABLE_READ;
    else if (same_word(level, "read committed") || same_word(level, "read uncommitted"))
        reader->statement->isolation = ISOLATION_READ_COMMITTED;
    if (serializable)
        sql_warn(reader, "SERIALIZABLE runs as REPEATABLE READ: predicate locks are not modelled");
}

static void read_transaction_modes(const SqlReader *reader, Node *const *modes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (NODE_IS(modes[i], DEF_ELEM) &&
            text_equal(modes[i]->def_elem->defname, "transaction_isolation"))
            read_isolation_level(reader, modes[i]->def_elem->arg);
}

static bool read_savepoint(const SqlReader *reader, SavepointAction action, const char *name) {
    reader->statement->savepoint = action;
    reader->statement->savepoint_name = as_written(reader->arena, reader->catalog, name);
    return true;
}

/* False if it is not modelled. */
static bool read_transaction(const SqlReader *reader, const PgQuery__TransactionStmt *control) {
    switch (control->kind) {
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_BEGIN:
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_START:
        reader->statement->kind = STATEMENT_BEGIN;
        read_transaction_modes(reader, control->options, control->n_options);
        return true;
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_COMMIT:
        reader->statement->kind = STATEMENT_COMMIT;
        return !control->chain;
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_ROLLBACK:
        reader->statement->kind = STATEMENT_ROLLBACK;
        return !control->chain;
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_SAVEPOINT:
        return read_savepoint(reader, SAVEPOINT_DEFINE, control->savepoint_name);
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_RELEASE:
        return read_savepoint(reader, SAVEPOINT_RELEASE, control->savepoint_name);
    case PG_QUERY__TRANSACTION_STMT_KIND__TRANS_STMT_ROLLBACK_TO:
        return read_savepoint(reader, SAVEPOINT_ROLLBACK, control->savepoint_name);
    default:
        return false;
    }
}

static void read_set(const SqlReader *reader, const PgQuery__VariableSetStmt *set) {
    const char *name = lower_case(reader->scratch, set->name);
    reader->statement->for_session = text_equal(name, "session characteristics") ||
                                     text_equal(name, "default_transaction_isolation");
    read_transaction_modes(reader, set->args, set->n_args);
    if (text_ends(name, "transaction_isolation") && set->n_args == 1)
        read_isolation_level(reader, set->args[0]);
    if (word_among(name, "synchronous_commit plan_cache_mode"))
        sql_warn(reader,
                 arena_printf(reader->scratch,
                              "SET %s is not modelled; the scenario's setting holds", name));
}

static PreparedSql *find_prepared(const Catalog *catalog, const char *name) {
    VEC_EACH (PreparedSql, prepared, catalog->prepared)
        if (text_equal(prepared->name, name))
            return prepared;
    return NULL;
}

static void read_prepare(const SqlReader *reader, const PgQuery__PrepareStmt *prepare,
                         size_t tokens) {
    const PreparedSql prepared = {prepare->name, prepare->query, tokens};
    PreparedSql *earlier = find_prepared(reader->catalog, prepare->name);
    if (earlier != NULL)
        *earlier = prepared;
    else
        VEC_PUSH(reader->arena, reader->catalog->prepared, prepared);
}

/* False if it is not modelled. */
static bool read_utility(const SqlReader *reader, const Node *tree, size_t tokens) {
    switch (tree->node_case) {
    case PG_QUERY__NODE__NODE_TRANSACTION_STMT:
        return read_transaction(reader, tree->transaction_stmt);
    case PG_QUERY__NODE__NODE_VARIABLE_SET_STMT:
        read_set(reader, tree->variable_set_stmt);
        return true;
    case PG_QUERY__NODE__NODE_PREPARE_STMT:
        read_prepare(reader, tree->prepare_stmt, tokens);
        return true;
    case PG_QUERY__NODE__NODE_DEALLOCATE_STMT:
        sql_warn(reader, "planning again after DEALLOCATE is not modelled: EXECUTE keeps its plan");
        return true;
    case PG_QUERY__NODE__NODE_NOTIFY_STMT:
        reader->statement->notifies = true;
        return true;
    case PG_QUERY__NODE__NODE_LOCK_STMT:
        sql_warn(reader, "table locks are not modelled: LOCK waits for nobody");
        return true;
    default:
        return NODE_IS(tree, VARIABLE_SHOW_STMT) || NODE_IS(tree, CONSTRAINTS_SET_STMT);
    }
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
    for (size_t i = 0; i < count; i++) {
        const char *name = result_name(targets[i]->res_target);
        result->has_others |= name == NULL;
        if (name != NULL)
            VEC_PUSH(reader->arena, result->names, arena_printf(reader->arena, "%s", name));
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
static void follow_picked_rows(const Statement *statement, TableUse *use) {
    VEC_EACH (const TableUse, picker, statement->uses) {
        if (picker->table == use->table && picker->action == ROW_LOCK && changes(use) &&
            use->selection == SELECT_SPREAD) {
            use->skips_locked = picker->skips_locked;
            use->rows = picker->rows;
        }
    }
    if (use->skips_locked) {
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
    else if (use->selection == SELECT_RANGE && !reader->statement->rows_stated)
        sql_warn(reader, "how many rows this locks is not known, so it locks one; a comment such "
                         "as '-- pgcontend: rows 20' would tell");
}

static void summarise_uses(const SqlReader *reader) {
    Statement *statement = reader->statement;
    put_main_use_first(statement);
    VEC_EACH (TableUse, use, statement->uses) {
        follow_picked_rows(statement, use);
        warn_of_selection(reader, use);
    }
    TableUse *main = statement->uses.items;
    if (statement->rows_stated)
        main->rows = statement->rows;
    statement->table = main->table;
    statement->rows = main->rows;
    statement->kind = main->action == ROW_INSERT ? STATEMENT_INSERT
                      : main->action >= ROW_LOCK ? STATEMENT_UPDATE
                                                 : STATEMENT_SELECT;
}

/* Replaces an EXECUTE by the statement that it names, if a script has prepared that. */
static bool follow_execute(SqlReader *reader, const Node **tree, Error *error) {
    const PgQuery__ExecuteStmt *execute = (*tree)->execute_stmt;
    const PreparedSql *prepared = find_prepared(reader->catalog, execute->name);
    if (prepared == NULL)
        return true;
    Formulas parameters = {0};
    for (size_t i = 0; i < execute->n_params; i++) {
        VEC_PUSH(reader->scratch, parameters, sql_value(reader, execute->params[i]));
        if (!sql_read_query(reader, execute->params[i], error))
            return false;
    }
    reader->parameters = parameters;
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

static bool read_query(SqlReader *reader, const Node *tree, ResultColumns *result, Error *error) {
    Statement *statement = reader->statement;
    statement->kind = STATEMENT_SELECT;
    if (NODE_IS(tree, EXECUTE_STMT) && !follow_execute(reader, &tree, error))
        return false;
    if (NODE_IS(tree, CALL_STMT))
        sql_read_call(reader, tree->call_stmt->funccall);
    else if (NODE_IS(tree, DO_STMT) && statement->nested.count == 0)
        sql_unpriced(reader, "a DO block");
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
           NODE_IS(tree, EXECUTE_STMT);
}

static bool refuse(const Token *first, const Token *end, Error *error) {
    return BAD_INPUT(error, first->origin,
                     "the model has SELECT, INSERT, UPDATE, DELETE, CALL, PREPARE, NOTIFY, SET, "
                     "savepoints and plain transactions",
                     "'%.40s%s%.40s' is not modelled", first->text, first + 1 < end ? " " : "",
                     first + 1 < end ? first[1].text : "");
}

bool statement_read(Arena *arena, Catalog *catalog, const Token *first, const Token *end,
                    Statement *statement, ResultColumns *result, Error *error) {
    Arena scratch = {0};
    SqlReader reader = {
        .arena = arena, .scratch = &scratch, .catalog = catalog, .statement = statement};
    statement->origin = first->origin;
    statement->table = NOBODY;
    statement->isolation = ISOLATION_UNSAID;
    statement->rows = statement->rows_stated ? statement->rows : 1;
    statement->text_digest = DIGEST_START;
    for (const Token *at = first; at < end; at++)
        statement->text_digest = digest_text(statement->text_digest, at->text);
    *result = (ResultColumns){.has_others = true};
    /* The tree of a PREPARE is kept for its EXECUTEs. */
    const Node *tree =
        sql_parse(arena, token_is(first, "prepare") ? arena : &scratch, catalog, first, end, error);
    const bool ok =
        tree != NULL && (is_query(tree) ? read_query(&reader, tree, result, error)
                                        : read_utility(&reader, tree, (size_t)(end - first)) ||
                                              refuse(first, end, error));
    arena_free(&scratch);
    return ok;
}
