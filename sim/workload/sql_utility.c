#include "workload/sql_utility.h"

#include "workload/sql_message.h"
#include "workload/sql_table_lock.h"

/* These are looked up in the session each time. Any other setting is fixed for the whole run. */
static const char OF_A_SESSION[] = "synchronous_commit plan_cache_mode lock_timeout "
                                   "statement_timeout deadlock_timeout";

static Isolation isolation_of(const SqlReader *reader, const char *level) {
    const bool serializable = same_word(level, "serializable");
    if (serializable)
        sql_warn(reader, "SERIALIZABLE runs as REPEATABLE READ: its predicate locks, and the "
                         "failures that they bring, are not modelled");
    if (serializable || same_word(level, "repeatable read"))
        return ISOLATION_REPEATABLE_READ;
    return same_word(level, "read committed") || same_word(level, "read uncommitted")
               ? ISOLATION_READ_COMMITTED
               : ISOLATION_UNSAID;
}

/* The level among the modes of BEGIN or SET TRANSACTION; empty if there is none. */
static const char *level_among(Node *const *modes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (NODE_IS(modes[i], DEF_ELEM) &&
            text_equal(modes[i]->def_elem->defname, "transaction_isolation"))
            return node_string(modes[i]->def_elem->arg);
    return "";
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
        reader->catalog->constraints_set = NOT_DEFERRABLE;
        reader->statement->isolation =
            isolation_of(reader, level_among(control->options, control->n_options));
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

void sql_assign(const SqlReader *reader, const char *name, const char *value, bool is_local) {
    Statement *statement = reader->statement;
    const Param *param = param_find(&SERVER_PARAMS, name);
    Assignment assignment = {param, 0, value == NULL, is_local};
    Error error;
    if (same_word(name, "transaction_isolation")) {
        statement->isolation = isolation_of(reader, value != NULL ? value : "");
    } else if (same_word(name, "default_transaction_isolation")) {
        assignment.param = param_find(&SERVER_PARAMS, "isolation");
        assignment.value = isolation_of(reader, value != NULL ? value : "");
        if (assignment.resets || assignment.value != ISOLATION_UNSAID)
            statement->assignment = assignment;
    } else if (param != NULL && word_among(param->name, OF_A_SESSION) &&
               statement->assignment.param == NULL &&
               (value == NULL || param_parse(param, value, NOWHERE, &assignment.value, &error))) {
        statement->assignment = assignment;
    } else if (param != NULL) {
        sql_warn(reader, arena_printf(
                             reader->scratch,
                             "setting %s to %.40s here is not modelled; the scenario's value holds",
                             param->name, value != NULL ? value : "its default"));
    }
}

const char *sql_setting_text(const SqlReader *reader, const Node *value) {
    value = without_casts(value);
    if (NODE_IS(value, A_CONST) && value->a_const->val_case == PG_QUERY__A__CONST__VAL_IVAL)
        return arena_printf(reader->scratch, "%d", value->a_const->ival->ival);
    const char *text = node_string(value);
    return text != NULL ? as_written(reader->scratch, reader->catalog, text) : "an expression";
}

static void read_set(const SqlReader *reader, const PgQuery__VariableSetStmt *set) {
    if (set->kind == PG_QUERY__VARIABLE_SET_KIND__VAR_RESET_ALL)
        sql_warn(reader, "RESET ALL is not modelled; reset each setting by its name");
    else if (set->kind != PG_QUERY__VARIABLE_SET_KIND__VAR_SET_MULTI)
        sql_assign(reader, set->name,
                   set->n_args > 0 ? sql_setting_text(reader, set->args[0]) : NULL, set->is_local);
    else
        sql_assign(reader,
                   same_word(set->name, "transaction") ? "transaction_isolation"
                                                       : "default_transaction_isolation",
                   level_among(set->args, set->n_args), false);
}

static void read_prepare(const SqlReader *reader, const PgQuery__PrepareStmt *prepare,
                         size_t tokens) {
    const PreparedSql prepared = {prepare->name, prepare->query, tokens};
    PreparedSql *earlier = catalog_find_prepared(reader->catalog, prepare->name);
    if (earlier != NULL)
        *earlier = prepared;
    else
        VEC_PUSH(reader->arena, reader->catalog->prepared, prepared);
}

bool sql_read_utility(const SqlReader *reader, const Node *tree, size_t tokens) {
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
        sql_set_call(reader, CALL_NOTIFY,
                     sql_channel_named(reader, tree->notify_stmt->conditionname));
        return true;
    case PG_QUERY__NODE__NODE_LISTEN_STMT:
        sql_set_call(reader, CALL_LISTEN,
                     sql_channel_named(reader, tree->listen_stmt->conditionname));
        return true;
    case PG_QUERY__NODE__NODE_UNLISTEN_STMT:
        sql_set_call(reader, CALL_LISTEN, NULL);
        return true;
    case PG_QUERY__NODE__NODE_CONSTRAINTS_SET_STMT:
        reader->catalog->constraints_set =
            tree->constraints_set_stmt->deferred ? INITIALLY_DEFERRED : INITIALLY_IMMEDIATE;
        if (tree->constraints_set_stmt->n_constraints > 0 && reader->catalog->schema.source != NULL)
            sql_warn(reader, "SET CONSTRAINTS is taken to apply to all that can be deferred");
        return true;
    default:
        return NODE_IS(tree, VARIABLE_SHOW_STMT) || sql_read_table_locks(reader, tree);
    }
}
