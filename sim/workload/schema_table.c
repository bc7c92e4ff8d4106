#include "workload/schema_table.h"

#include <string.h>

#include "workload/sql_value.h"

/* As PostgreSQL's planner guesses the width of a value of variable length. */
enum { USUAL_VARIABLE_BYTES = 32, LONGEST_GUESSED = 1000 };

/* A bit of TableLikeOption. */
enum { LIKE_INDEXES = 1 << 6 };

static const char SERIAL_TYPES[] = "smallserial serial2 serial serial4 bigserial serial8";

SchemaTable *schema_mention(SchemaReader *reader, const PgQuery__RangeVar *name) {
    const bool is_qualified = *name->schemaname != '\0';
    SchemaTable *known =
        is_qualified ? NULL : schema_table(reader->schema, reader->space, name->relname);
    return reader->last = known != NULL
                              ? known
                              : schema_enter_table(reader->arena, reader->schema,
                                                   is_qualified ? name->schemaname : reader->space,
                                                   name->relname);
}

void table_drop(SchemaTable *table) {
    VEC_EACH (ForeignKey *const, key, table->references)
        (*key)->is_dropped = true;
    VEC_EACH (ForeignKey *const, key, table->referrers)
        (*key)->is_dropped = true;
    *table = (SchemaTable){.id = table->id};
}

SchemaTable *schema_define(SchemaReader *reader, const PgQuery__RangeVar *name) {
    SchemaTable *table = reader->last = schema_enter_table(
        reader->arena, reader->schema, *name->schemaname != '\0' ? name->schemaname : reader->space,
        name->relname);
    if (table->is_defined)
        table_drop(table);
    table->is_defined = true;
    table->is_unlogged = *name->relpersistence != 'p';
    return table;
}

void table_drop_index(SchemaTable *table, const char *name) {
    size_t kept = 0;
    VEC_EACH (const SchemaIndex, index, table->indexes)
        if (!text_equal(index->name, name))
            table->indexes.items[kept++] = *index;
    table->indexes.count = kept;
}

static uint32_t bytes_of(const SchemaReader *reader, const PgQuery__TypeName *type) {
    static const struct {
        const char *types;
        uint32_t bytes;
    } FIXED[] = {{"bool char", 1},
                 {"int2 smallserial serial2", 2},
                 {"int4 serial serial4 float4 date oid", 4},
                 {"int8 bigserial serial8 float8 money time timestamp timestamptz numeric inet", 8},
                 {"uuid interval timetz point", 16}};
    const char *name = last_name(type->names, type->n_names);
    for (size_t i = 0; i < COUNT_OF(FIXED) && type->n_array_bounds == 0; i++)
        if (word_among(name, FIXED[i].types))
            return FIXED[i].bytes;
    int64_t length = 0;
    if (!word_among(name, "bpchar varchar") || type->n_typmods != 1 ||
        !sql_integer(&reader->sql, type->typmods[0], &length) || length < 1)
        return USUAL_VARIABLE_BYTES;
    length = length < LONGEST_GUESSED ? length : LONGEST_GUESSED;
    return 1 + (uint32_t)(text_equal(name, "bpchar") || length <= USUAL_VARIABLE_BYTES
                              ? length
                              : (length + USUAL_VARIABLE_BYTES) / 2);
}

static Strings names_of(const SchemaReader *reader, Node *const *nodes, size_t count) {
    Strings names = {0};
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(reader->arena, names, lower_case(reader->arena, last_name(&nodes[i], 1)));
    return names;
}

/* Without a name of its own, it has the one that PostgreSQL would choose. */
static const char *name_or_default(const SchemaReader *reader, const char *given,
                                   const SchemaTable *table, const Strings *columns,
                                   const char *suffix) {
    if (*given != '\0')
        return arena_printf(reader->arena, "%s", given);
    return arena_printf(reader->arena, "%s_%s%s%s", table->id.name,
                        text_join(reader->sql.scratch, columns->items, columns->count, "_"),
                        columns->count > 0 ? "_" : "", suffix);
}

static void draw_from_own_sequence(const SchemaReader *reader, const SchemaTable *table,
                                   SchemaColumn *column) {
    column->preset = NULL;
    column->sequence = lower_case(reader->arena, arena_printf(reader->sql.scratch, "%s_%s_seq",
                                                              table->id.name, column->name));
}

static void set_default(const SchemaReader *reader, SchemaColumn *column, const Node *value) {
    value = without_casts(value);
    column->preset = value != NULL ? sql_value(&reader->sql, value) : &SQL_NULL;
    column->sequence = NULL;
    if (NODE_IS(value, FUNC_CALL) && value->func_call->n_args == 1 &&
        text_equal(last_name(value->func_call->funcname, value->func_call->n_funcname),
                   "nextval") &&
        node_string(value->func_call->args[0]) != NULL) {
        const char *name = node_string(value->func_call->args[0]);
        const char *dot = strrchr(name, '.');
        column->sequence = lower_case(reader->arena, dot != NULL ? dot + 1 : name);
    }
}

static void add_foreign_key(SchemaReader *reader, SchemaTable *table,
                            const PgQuery__Constraint *constraint, Strings columns) {
    SchemaTable *parent = schema_mention(reader, constraint->pktable);
    ForeignKey *key = NEW(reader->arena, ForeignKey);
    *key =
        (ForeignKey){.name = name_or_default(reader, constraint->conname, table, &columns, "fkey"),
                     .child = table,
                     .parent = parent,
                     .columns = columns,
                     .referenced = names_of(reader, constraint->pk_attrs, constraint->n_pk_attrs),
                     .on_update = (ReferentialAction)*constraint->fk_upd_action,
                     .on_delete = (ReferentialAction)*constraint->fk_del_action,
                     .deferral = constraint->initdeferred ? INITIALLY_DEFERRED
                                 : constraint->deferrable ? INITIALLY_IMMEDIATE
                                                          : NOT_DEFERRABLE};
    VEC_PUSH(reader->arena, table->references, key);
    VEC_PUSH(reader->arena, parent->referrers, key);
    reader->last = table;
}

static void add_unique_key(const SchemaReader *reader, SchemaTable *table,
                           const PgQuery__Constraint *constraint, Strings columns) {
    SchemaIndex index = {
        .key = columns,
        .columns = names_of(reader, constraint->including, constraint->n_including),
        .is_unique = true,
        .is_primary = constraint->contype == PG_QUERY__CONSTR_TYPE__CONSTR_PRIMARY};
    VEC_EACH (const SchemaIndex, earlier, table->indexes)
        if (text_equal(earlier->name, constraint->indexname))
            index.key = earlier->key;
    table_drop_index(table, constraint->indexname);
    VEC_EACH (const char *const, column, index.key)
        VEC_PUSH(reader->arena, index.columns, *column);
    index.name = name_or_default(
        reader, *constraint->conname != '\0' ? constraint->conname : constraint->indexname, table,
        index.is_primary ? &(Strings){0} : &index.key, index.is_primary ? "pkey" : "key");
    if (index.key.count > 0)
        VEC_PUSH(reader->arena, table->indexes, index);
}

static void add_columns_in(const SchemaReader *reader, const Node *node, Strings *columns) {
    if (NODE_IS(node, COLUMN_REF))
        VEC_PUSH(reader->arena, *columns,
                 lower_case(reader->arena,
                            last_name(node->column_ref->fields, node->column_ref->n_fields)));
    else if (NODE_IS(node, INDEX_ELEM) && node->index_elem->expr == NULL)
        VEC_PUSH(reader->arena, *columns, lower_case(reader->arena, node->index_elem->name));
    else if (NODE_IS(node, PARTITION_ELEM) && node->partition_elem->expr == NULL)
        VEC_PUSH(reader->arena, *columns, lower_case(reader->arena, node->partition_elem->name));
    const Nodes children = node_children(reader->sql.scratch, node);
    VEC_EACH (const Node *const, child, children)
        add_columns_in(reader, *child, columns);
}

static SchemaIndex index_on(const SchemaReader *reader, Node *const *elements, size_t count) {
    SchemaIndex index = {.name = "an exclusion constraint"};
    for (size_t i = 0; i < count; i++) {
        const size_t first = index.columns.count;
        add_columns_in(reader, elements[i], &index.columns);
        if (index.columns.count > first)
            VEC_PUSH(reader->arena, index.key, index.columns.items[first]);
        index.has_expression |=
            NODE_IS(elements[i], INDEX_ELEM) && elements[i]->index_elem->expr != NULL;
    }
    return index;
}

static void add_constraint(SchemaReader *reader, SchemaTable *table,
                           const PgQuery__Constraint *constraint, const SchemaColumn *column) {
    const bool refers = constraint->contype == PG_QUERY__CONSTR_TYPE__CONSTR_FOREIGN;
    Strings columns = refers ? names_of(reader, constraint->fk_attrs, constraint->n_fk_attrs)
                             : names_of(reader, constraint->keys, constraint->n_keys);
    if (column != NULL)
        VEC_PUSH(reader->arena, columns, column->name);
    if (refers) {
        add_foreign_key(reader, table, constraint, columns);
    } else if (constraint->contype == PG_QUERY__CONSTR_TYPE__CONSTR_PRIMARY ||
               constraint->contype == PG_QUERY__CONSTR_TYPE__CONSTR_UNIQUE) {
        add_unique_key(reader, table, constraint, columns);
    } else if (constraint->contype == PG_QUERY__CONSTR_TYPE__CONSTR_EXCLUSION) {
        VEC_PUSH(reader->arena, table->indexes,
                 index_on(reader, constraint->exclusions, constraint->n_exclusions));
        table->unfollowed = "an exclusion constraint, for which nobody waits here";
    }
}

static void add_column(SchemaReader *reader, SchemaTable *table,
                       const PgQuery__ColumnDef *definition) {
    const char *name = lower_case(reader->arena, definition->colname);
    if (table_column(table, name) == NULL && table->columns.count <= MAX_TABLE_PARTS)
        VEC_PUSH(reader->arena, table->columns, (SchemaColumn){.name = name, .preset = &SQL_NULL});
    SchemaColumn *column = table_column(table, name);
    const PgQuery__TypeName *type = definition->type_name;
    if (column == NULL)
        return;
    if (type != NULL)
        column->bytes = bytes_of(reader, type);
    if (type != NULL && word_among(last_name(type->names, type->n_names), SERIAL_TYPES))
        draw_from_own_sequence(reader, table, column);
    /* In a column's definition, DEFERRABLE follows its constraint as if it were another. */
    ForeignKey *last = NULL;
    for (size_t i = 0; i < definition->n_constraints; i++) {
        const PgQuery__Constraint *constraint = definition->constraints[i]->constraint;
        const PgQuery__ConstrType kind = constraint->contype;
        add_constraint(reader, table, constraint, column);
        if (kind == PG_QUERY__CONSTR_TYPE__CONSTR_DEFAULT)
            set_default(reader, column, constraint->raw_expr);
        else if (kind == PG_QUERY__CONSTR_TYPE__CONSTR_IDENTITY)
            draw_from_own_sequence(reader, table, column);
        else if (kind == PG_QUERY__CONSTR_TYPE__CONSTR_GENERATED)
            column->preset = NULL;
        else if (last != NULL && kind == PG_QUERY__CONSTR_TYPE__CONSTR_ATTR_DEFERRED)
            last->deferral = INITIALLY_DEFERRED;
        else if (last != NULL && kind == PG_QUERY__CONSTR_TYPE__CONSTR_ATTR_DEFERRABLE)
            last->deferral =
                last->deferral == NOT_DEFERRABLE ? INITIALLY_IMMEDIATE : last->deferral;
        else
            last =
                kind == PG_QUERY__CONSTR_TYPE__CONSTR_FOREIGN ? *VEC_LAST(table->references) : NULL;
    }
}

static void copy_from(const SchemaReader *reader, SchemaTable *table, const SchemaTable *model,
                      bool with_indexes) {
    if (model == table || table->columns.count > MAX_TABLE_PARTS)
        return;
    VEC_EACH (const SchemaColumn, column, model->columns)
        VEC_PUSH(reader->arena, table->columns, *column);
    for (size_t i = 0; with_indexes && i < model->indexes.count; i++)
        VEC_PUSH(reader->arena, table->indexes, model->indexes.items[i]);
}

void schema_create_table(SchemaReader *reader, const PgQuery__CreateStmt *create) {
    if (create->if_not_exists && schema_mention(reader, create->relation)->is_defined)
        return;
    SchemaTable *table = schema_define(reader, create->relation);
    for (size_t i = 0; i < create->n_inh_relations; i++) {
        SchemaTable *parent = schema_mention(reader, create->inh_relations[i]->range_var);
        if (create->partbound != NULL) {
            table->partition_of = parent;
        } else {
            copy_from(reader, table, parent, false);
            parent->unfollowed = "tables that inherit from it, which are not searched here";
        }
    }
    for (size_t i = 0; i < create->n_table_elts; i++) {
        const Node *element = create->table_elts[i];
        if (NODE_IS(element, COLUMN_DEF))
            add_column(reader, table, element->column_def);
        else if (NODE_IS(element, CONSTRAINT))
            add_constraint(reader, table, element->constraint, NULL);
        else if (NODE_IS(element, TABLE_LIKE_CLAUSE))
            copy_from(reader, table, schema_mention(reader, element->table_like_clause->relation),
                      (element->table_like_clause->options & LIKE_INDEXES) != 0);
    }
    if (create->partspec != NULL) {
        const Strings key = index_on(reader, create->partspec->part_params, 1).key;
        table->partition_key = key.count > 0 ? key.items[0] : "";
    }
    reader->last = table;
}

static void drop_constraint(SchemaTable *table, const char *name) {
    table_drop_index(table, name);
    VEC_EACH (ForeignKey *const, key, table->references)
        (*key)->is_dropped |= text_equal((*key)->name, name);
}

static void alter_column(const SchemaReader *reader, SchemaTable *table, SchemaColumn *column,
                         const PgQuery__AlterTableCmd *command) {
    if (command->subtype == PG_QUERY__ALTER_TABLE_TYPE__AT_ColumnDefault) {
        set_default(reader, column, command->def);
    } else if (command->subtype == PG_QUERY__ALTER_TABLE_TYPE__AT_AddIdentity) {
        draw_from_own_sequence(reader, table, column);
    } else if (command->subtype == PG_QUERY__ALTER_TABLE_TYPE__AT_DropColumn) {
        VEC_EACH (ForeignKey *const, key, table->references)
            (*key)->is_dropped |= strings_have(&(*key)->columns, column->name);
        memmove(column, column + 1, (size_t)(VEC_LAST(table->columns) - column) * sizeof *column);
        table->columns.count--;
    }
}

static void alter_table(SchemaReader *reader, SchemaTable *table,
                        const PgQuery__AlterTableCmd *command) {
    const PgQuery__AlterTableType kind = command->subtype;
    SchemaColumn *column = table_column(table, lower_case(reader->sql.scratch, command->name));
    if (column != NULL)
        alter_column(reader, table, column, command);
    if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_AddColumn)
        add_column(reader, table, command->def->column_def);
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_AddConstraint)
        add_constraint(reader, table, command->def->constraint, NULL);
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_DropConstraint)
        drop_constraint(table, command->name);
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_AttachPartition)
        schema_mention(reader, command->def->partition_cmd->name)->partition_of = table;
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_DetachPartition)
        schema_mention(reader, command->def->partition_cmd->name)->partition_of = NULL;
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_SetLogged ||
             kind == PG_QUERY__ALTER_TABLE_TYPE__AT_SetUnLogged)
        table->is_unlogged = kind == PG_QUERY__ALTER_TABLE_TYPE__AT_SetUnLogged;
    else if (kind == PG_QUERY__ALTER_TABLE_TYPE__AT_EnableRowSecurity)
        table->unfollowed = "row security, whose policies are not run here";
    if (kind < PG_QUERY__ALTER_TABLE_TYPE__AT_EnableTrig ||
        kind > PG_QUERY__ALTER_TABLE_TYPE__AT_DisableTrigUser)
        return;
    VEC_EACH (Trigger, trigger, table->triggers)
        if (*command->name == '\0' || text_equal(trigger->name, command->name))
            trigger->is_disabled = kind == PG_QUERY__ALTER_TABLE_TYPE__AT_EnableReplicaTrig ||
                                   kind == PG_QUERY__ALTER_TABLE_TYPE__AT_DisableTrig ||
                                   kind == PG_QUERY__ALTER_TABLE_TYPE__AT_DisableTrigAll ||
                                   kind == PG_QUERY__ALTER_TABLE_TYPE__AT_DisableTrigUser;
}

void schema_alter_table(SchemaReader *reader, const PgQuery__AlterTableStmt *alter) {
    SchemaTable *table = schema_mention(reader, alter->relation);
    for (size_t i = 0; i < alter->n_cmds; i++)
        alter_table(reader, table, alter->cmds[i]->alter_table_cmd);
    reader->last = table;
}

void schema_create_index(SchemaReader *reader, const PgQuery__IndexStmt *create) {
    SchemaTable *table = schema_mention(reader, create->relation);
    SchemaIndex index = index_on(reader, create->index_params, create->n_index_params);
    index.name = name_or_default(reader, create->idxname, table, &index.key, "idx");
    index.is_unique = create->unique && index.key.count > 0;
    index.is_partial = create->where_clause != NULL;
    for (size_t i = 0; i < create->n_index_including_params; i++)
        add_columns_in(reader, create->index_including_params[i], &index.columns);
    add_columns_in(reader, create->where_clause, &index.columns);
    table_drop_index(table, create->idxname);
    VEC_PUSH(reader->arena, table->indexes, index);
}
