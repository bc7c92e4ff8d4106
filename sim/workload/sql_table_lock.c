#include "workload/sql_table_lock.h"

#include "workload/sql_value.h"

/* By PostgreSQL's numbers, which rise with the strength. */
static const LockMode MODES[] = {LOCK_NONE,
                                 LOCK_ACCESS_SHARE,
                                 LOCK_ROW_SHARE,
                                 LOCK_ROW_EXCLUSIVE,
                                 LOCK_SHARE_UPDATE_EXCLUSIVE,
                                 LOCK_SHARED,
                                 LOCK_SHARE_ROW_EXCLUSIVE,
                                 LOCK_EXCLUSIVE,
                                 LOCK_ACCESS_EXCLUSIVE};

static void add_lock(const SqlReader *reader, const PgQuery__RangeVar *table, LockMode mode) {
    Statement *statement = reader->statement;
    TableUse use = sql_table_use(reader, table, ROW_UNTOUCHED);
    use.table_lock = mode;
    use.rows = 0;
    VEC_PUSH(reader->arena, statement->uses, use);
    /* Standbys must learn of the strongest lock, and know its holder by an XID. */
    statement->takes_xid |= mode == LOCK_ACCESS_EXCLUSIVE;
}

static void add_locks(const SqlReader *reader, Node *const *tables, size_t count, LockMode mode) {
    for (size_t i = 0; i < count; i++)
        add_lock(reader,
                 NODE_IS(tables[i], VACUUM_RELATION) ? tables[i]->vacuum_relation->relation
                                                     : tables[i]->range_var,
                 mode);
}

/* The table that a new foreign key points to, or NULL. */
static const PgQuery__RangeVar *referenced_by(const PgQuery__AlterTableCmd *command) {
    return NODE_IS(command->def, CONSTRAINT) ? command->def->constraint->pktable : NULL;
}

static LockMode mode_of_command(const PgQuery__AlterTableCmd *command) {
    switch (command->subtype) {
    case PG_QUERY__ALTER_TABLE_TYPE__AT_ValidateConstraint:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_SetStatistics:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_SetOptions:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_ResetOptions:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_SetRelOptions:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_ResetRelOptions:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_ClusterOn:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_DropCluster:
    case PG_QUERY__ALTER_TABLE_TYPE__AT_AttachPartition:
        return LOCK_SHARE_UPDATE_EXCLUSIVE;
    case PG_QUERY__ALTER_TABLE_TYPE__AT_DetachPartition:
        return command->def->partition_cmd->concurrent ? LOCK_SHARE_UPDATE_EXCLUSIVE
                                                       : LOCK_ACCESS_EXCLUSIVE;
    default:
        return referenced_by(command) != NULL ||
                       (command->subtype >= PG_QUERY__ALTER_TABLE_TYPE__AT_EnableTrig &&
                        command->subtype <= PG_QUERY__ALTER_TABLE_TYPE__AT_DisableTrigUser)
                   ? LOCK_SHARE_ROW_EXCLUSIVE
                   : LOCK_ACCESS_EXCLUSIVE;
    }
}

static void read_alter_table(const SqlReader *reader, const PgQuery__AlterTableStmt *alter) {
    LockMode strongest = LOCK_NONE;
    for (size_t i = 0; i < alter->n_cmds; i++) {
        const LockMode mode = mode_of_command(alter->cmds[i]->alter_table_cmd);
        strongest = LOCK_CONFLICTS[mode] > LOCK_CONFLICTS[strongest] ? mode : strongest;
    }
    add_lock(reader, alter->relation, strongest);
    for (size_t i = 0; i < alter->n_cmds; i++)
        if (referenced_by(alter->cmds[i]->alter_table_cmd) != NULL)
            add_lock(reader, referenced_by(alter->cmds[i]->alter_table_cmd),
                     LOCK_SHARE_ROW_EXCLUSIVE);
}

static bool has_option(Node *const *options, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (text_equal(options[i]->def_elem->defname, name))
            return true;
    return false;
}

static void read_index(const SqlReader *reader, const PgQuery__IndexStmt *index) {
    add_lock(reader, index->relation,
             index->concurrent ? LOCK_SHARE_UPDATE_EXCLUSIVE : LOCK_SHARED);
    if (index->concurrent)
        sql_warn(reader, "the waits of CONCURRENTLY for older transactions are not modelled");
}

static void read_ddl(const SqlReader *reader, const Node *tree) {
    if (NODE_IS(tree, ALTER_TABLE_STMT))
        read_alter_table(reader, tree->alter_table_stmt);
    else if (NODE_IS(tree, INDEX_STMT))
        read_index(reader, tree->index_stmt);
    else if (NODE_IS(tree, RENAME_STMT) && tree->rename_stmt->relation != NULL)
        add_lock(reader, tree->rename_stmt->relation, LOCK_ACCESS_EXCLUSIVE);
    else if (NODE_IS(tree, CREATE_TRIG_STMT))
        add_lock(reader, tree->create_trig_stmt->relation, LOCK_SHARE_ROW_EXCLUSIVE);
    else if (NODE_IS(tree, TRUNCATE_STMT))
        add_locks(reader, tree->truncate_stmt->relations, tree->truncate_stmt->n_relations,
                  LOCK_ACCESS_EXCLUSIVE);
    else if (NODE_IS(tree, REFRESH_MAT_VIEW_STMT))
        add_lock(reader, tree->refresh_mat_view_stmt->relation,
                 tree->refresh_mat_view_stmt->concurrent ? LOCK_EXCLUSIVE : LOCK_ACCESS_EXCLUSIVE);
    else if (NODE_IS(tree, VACUUM_STMT))
        add_locks(reader, tree->vacuum_stmt->rels, tree->vacuum_stmt->n_rels,
                  has_option(tree->vacuum_stmt->options, tree->vacuum_stmt->n_options, "full")
                      ? LOCK_ACCESS_EXCLUSIVE
                      : LOCK_SHARE_UPDATE_EXCLUSIVE);
}

bool sql_read_table_locks(const SqlReader *reader, const Node *tree) {
    Statement *statement = reader->statement;
    if (NODE_IS(tree, LOCK_STMT)) {
        const PgQuery__LockStmt *lock = tree->lock_stmt;
        add_locks(reader, lock->relations, lock->n_relations, MODES[lock->mode]);
        VEC_EACH (TableUse, use, statement->uses)
            use->nowait = lock->nowait;
        return true;
    }
    read_ddl(reader, tree);
    if (statement->uses.count == 0)
        return false;
    statement->takes_xid = true;
    sql_warn(reader, statement->stated || statement->wait > 0
                         ? "only this statement's lock and its time are modelled: the table does "
                           "not change, and nobody plans again"
                         : "only this statement's lock is modelled, and it is held for no time; a "
                           "comment such as '-- pgcontend: cpu 2s' gives the time");
    return true;
}
