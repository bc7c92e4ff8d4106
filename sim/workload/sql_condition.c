#include "workload/sql_condition.h"

#include <string.h>

#include "workload/row_key.h"
#include "workload/sql_value.h"

/* PostgreSQL's own limit for a table. */
enum { MAX_COLUMNS = 1600 };

/* What the conditions say of one table, besides the equalities that are in its key. */
typedef struct Restriction {
    TableUse *use;
    bool key_varies;
    bool key_has_number;
    bool equals_unknown; /* a column equals what cannot be worked out */
    bool is_joined;      /* a column equals one of another table */
    bool is_filtered;    /* there is a condition of any other kind */
    bool is_listed;  /* and it is BETWEEN, IN or LIKE, which pick rows and do not just test them */
    Formulas bounds; /* the variables in those conditions */
} Restriction;

/* Two columns are equal, so the first has any value that the second is known to have. */
typedef struct Link {
    TableUse *uses[2];
    const char *columns[2];
} Link;

typedef struct Conditions {
    SqlReader *reader;
    const Scope *scope;
    Restriction *of_table;
    VEC(Link) links;
    bool is_ambiguous; /* some column does not say which of several tables it is from */
} Conditions;

ColumnName column_name_of(const Node *column) {
    const PgQuery__ColumnRef *reference = column->column_ref;
    return (ColumnName){
        reference->n_fields > 1 ? last_name(reference->fields, reference->n_fields - 1) : NULL,
        last_name(reference->fields, reference->n_fields)};
}

/* A column with no name is the view's star. */
ColumnName scope_resolve(const Scope *scope, ColumnName name) {
    VEC_EACH (const ScopeView, view, scope->views) {
        if (name.table != NULL && !text_equal(name.table, view->alias))
            continue;
        name.table = NULL;
        VEC_EACH (const ViewColumn, column, view->columns) {
            if (text_equal(column->name, name.column)) {
                name = column->source;
                break;
            }
        }
    }
    return name;
}

/* NULL if it is no table's in this scope. Without the schema, a bare name is the first table's. */
static Restriction *owner_of(Conditions *conditions, const Node *column) {
    const Scope *scope = conditions->scope;
    const ColumnName name = scope_resolve(scope, column_name_of(column));
    const char *lower = lower_case(conditions->reader->scratch, name.column);
    for (size_t i = 0; i < scope->tables.count; i++)
        if (name.table != NULL ? text_equal(scope->tables.items[i].alias, name.table)
                               : table_column(conditions->of_table[i].use->defined, lower) != NULL)
            return &conditions->of_table[i];
    conditions->is_ambiguous |= name.table == NULL && scope->items > 1;
    return name.table == NULL ? conditions->of_table : NULL;
}

static const char *add_column_name(const SqlReader *reader, TableUse *use, const char *name,
                                   bool by_equality) {
    name = lower_case(reader->arena, as_written(reader->scratch, reader->catalog, name));
    if (use->columns.count < MAX_COLUMNS) {
        strings_intern(reader->arena, &use->columns, name);
        if (by_equality)
            strings_intern(reader->arena, &use->equal_columns, name);
    }
    return name;
}

static const char *add_column(const Conditions *conditions, TableUse *use, const Node *column,
                              bool by_equality) {
    return add_column_name(conditions->reader, use,
                           scope_resolve(conditions->scope, column_name_of(column)).column,
                           by_equality);
}

void sql_find_columns(const SqlReader *reader, const Node *node, Nodes *columns) {
    if (sql_is_column(reader, node)) {
        VEC_PUSH(reader->scratch, *columns, node);
    } else if (NODE_IS(node, SUB_LINK)) {
        sql_find_columns(reader, node->sub_link->testexpr, columns);
    } else {
        const Nodes children = node_children(reader->scratch, node);
        VEC_EACH (const Node *const, child, children)
            sql_find_columns(reader, *child, columns);
    }
}

static Nodes columns_in(const Conditions *conditions, const Node *node) {
    Nodes columns = {0};
    sql_find_columns(conditions->reader, node, &columns);
    return columns;
}

/* Keeps the key in the order of its columns, so that the order of the conditions does not matter.
 */
static void add_to_key(Arena *arena, Restriction *owner, const char *column, const Formula *value) {
    TableUse *use = owner->use;
    if (use->key.count == MAX_FORMULA_ARGUMENTS)
        return;
    VEC_PUSH(arena, use->key, value);
    VEC_PUSH(arena, use->key_columns, column);
    size_t i = use->key.count - 1;
    for (; i > 0 && strcmp(use->key_columns.items[i - 1], column) > 0; i--) {
        use->key.items[i] = use->key.items[i - 1];
        use->key_columns.items[i] = use->key_columns.items[i - 1];
    }
    use->key.items[i] = value;
    use->key_columns.items[i] = column;
    owner->key_varies |= formula_varies(value);
    owner->key_has_number |= formula_is_number(value);
}

/* `side` equals `other`, which is NULL if it is a subquery's result. */
static void read_side(Conditions *conditions, const Node *side, const Node *other) {
    const Nodes columns = columns_in(conditions, side);
    const Nodes others = columns_in(conditions, other);
    Restriction *owner = columns.count > 0 ? owner_of(conditions, columns.items[0]) : NULL;
    if (owner == NULL)
        return;
    const char *column = add_column(conditions, owner->use, columns.items[0], true);
    const Formula *value = sql_value(conditions->reader, other);
    /* An index may be on lower(name), but id % 10 tells nothing of id. */
    const bool names_column =
        !NODE_IS(without_casts(side), A_EXPR) && owner->use->old_values.count < MAX_COLUMNS;
    Restriction *partner = sql_is_column(conditions->reader, without_casts(other))
                               ? owner_of(conditions, others.items[0])
                               : NULL;
    if (names_column && value != NULL)
        bind_name(conditions->reader->arena, &owner->use->old_values, column, value);
    if (names_column && partner != NULL)
        VEC_PUSH(conditions->reader->scratch, conditions->links,
                 (Link){{owner->use, partner->use},
                        {column, add_column(conditions, partner->use, others.items[0], true)}});
    if (value != NULL)
        add_to_key(conditions->reader->arena, owner, column, value);
    else if (others.count > 0)
        owner->is_joined = true;
    else
        owner->equals_unknown = true;
}

static void read_equality(Conditions *conditions, const Node *left, const Node *right) {
    if (!NODE_IS(left, ROW_EXPR)) {
        read_side(conditions, left, right);
        read_side(conditions, right, left);
        return;
    }
    const bool pairs_up =
        NODE_IS(right, ROW_EXPR) && right->row_expr->n_args == left->row_expr->n_args;
    for (size_t i = 0; i < left->row_expr->n_args; i++)
        read_equality(conditions, left->row_expr->args[i],
                      pairs_up ? right->row_expr->args[i] : NULL);
}

/* The value with which the expression asks for equality, or NULL if it is no equality. */
static const Node *equal_to(const PgQuery__AExpr *expression) {
    if (!text_equal(last_name(expression->name, expression->n_name), "="))
        return NULL;
    if (expression->kind == PG_QUERY__A__EXPR__KIND__AEXPR_IN)
        return expression->rexpr->list->n_items == 1 ? expression->rexpr->list->items[0] : NULL;
    return expression->kind == PG_QUERY__A__EXPR__KIND__AEXPR_OP ||
                   expression->kind == PG_QUERY__A__EXPR__KIND__AEXPR_NOT_DISTINCT
               ? expression->rexpr
               : NULL;
}

static bool is_in_subquery(const Node *node) {
    return NODE_IS(node, SUB_LINK) &&
           node->sub_link->sub_link_type == PG_QUERY__SUB_LINK_TYPE__ANY_SUBLINK &&
           (node->sub_link->n_oper_name == 0 ||
            text_equal(last_name(node->sub_link->oper_name, node->sub_link->n_oper_name), "="));
}

/* COLUMN IN (VALUE, ...) or COLUMN = ANY (ARRAY[VALUE, ...]), if all the values are known. */
static void read_list(Conditions *conditions, const PgQuery__AExpr *test) {
    const Node *list = without_casts(test->rexpr);
    const bool is_array =
        test->kind == PG_QUERY__A__EXPR__KIND__AEXPR_OP_ANY && NODE_IS(list, A_ARRAY_EXPR);
    if ((!is_array && test->kind != PG_QUERY__A__EXPR__KIND__AEXPR_IN) ||
        !text_equal(last_name(test->name, test->n_name), "=") ||
        !sql_is_column(conditions->reader, test->lexpr))
        return;
    Node *const *items = is_array ? list->a_array_expr->elements : list->list->items;
    const size_t count = is_array ? list->a_array_expr->n_elements : list->list->n_items;
    const Restriction *owner = owner_of(conditions, test->lexpr);
    Formulas values = {0};
    for (size_t i = 0; i < count && count < MAX_FORMULA_ARGUMENTS; i++) {
        VEC_PUSH(conditions->reader->arena, values, sql_value(conditions->reader, items[i]));
        if (*VEC_LAST(values) == NULL)
            return;
    }
    if (owner != NULL && values.count > 0 && owner->use->listed_column == NULL) {
        owner->use->listed_column = add_column(conditions, owner->use, test->lexpr, false);
        owner->use->listed_values = values;
    }
}

static void read_filter(Conditions *conditions, const Node *node) {
    const bool lists = NODE_IS(node, A_EXPR)
                           ? node->a_expr->kind != PG_QUERY__A__EXPR__KIND__AEXPR_OP
                           : NODE_IS(node, BOOL_EXPR) &&
                                 node->bool_expr->boolop == PG_QUERY__BOOL_EXPR_TYPE__OR_EXPR;
    if (NODE_IS(node, A_EXPR))
        read_list(conditions, node->a_expr);
    Formulas variables = {0};
    sql_add_variables(conditions->reader, node, &variables);
    const Nodes columns = columns_in(conditions, node);
    /* The variables go to the first table that the condition names. */
    VEC_EACH (const Node *const, column, columns) {
        Restriction *owner = owner_of(conditions, *column);
        if (owner == NULL)
            continue;
        add_column(conditions, owner->use, *column, false);
        owner->is_filtered = true;
        owner->is_listed |= lists && variables.count > 0;
        for (size_t i = 0; i < variables.count && owner->bounds.count < MAX_FORMULA_ARGUMENTS; i++)
            VEC_PUSH(conditions->reader->arena, owner->bounds, variables.items[i]);
        variables.count = 0;
    }
}

static void read_condition(Conditions *conditions, const Node *node) {
    if (NODE_IS(node, BOOL_EXPR) && node->bool_expr->boolop == PG_QUERY__BOOL_EXPR_TYPE__AND_EXPR) {
        for (size_t i = 0; i < node->bool_expr->n_args; i++)
            read_condition(conditions, node->bool_expr->args[i]);
    } else if (NODE_IS(node, A_EXPR) && equal_to(node->a_expr) != NULL) {
        read_equality(conditions, node->a_expr->lexpr, equal_to(node->a_expr));
    } else if (is_in_subquery(node)) {
        read_equality(conditions, node->sub_link->testexpr, NULL);
    } else if (NODE_IS(node, CURRENT_OF_EXPR)) {
        conditions->of_table->equals_unknown = true;
    } else {
        read_filter(conditions, node);
    }
}

/*
 * A constant may name a row, as in id = 1, or only test it, as in status = 'new'. It is taken to
 * name the row unless something that varies picks it. `is_led` says that another table does.
 */
static Selection selection_of(const Restriction *table, bool is_led) {
    const bool has_key = table->use->key.count > 0;
    if (table->equals_unknown)
        return SELECT_SPREAD;
    if (table->key_varies)
        return SELECT_KEY;
    if (table->is_joined && is_led)
        return SELECT_SPREAD;
    if (table->is_listed || (table->bounds.count > 0 && !table->key_has_number))
        return SELECT_RANGE;
    if (has_key)
        return SELECT_KEY;
    return table->is_filtered ? SELECT_RANGE : table->is_joined ? SELECT_SPREAD : SELECT_ALL;
}

/* Whether the rows of a join may come from elsewhere than the table with that number. */
static bool is_led(const Conditions *conditions, size_t table) {
    const Scope *scope = conditions->scope;
    bool led = scope->items == 1 || scope->items > scope->tables.count;
    for (size_t i = 0; i < scope->tables.count; i++) {
        const Restriction *other = &conditions->of_table[i];
        led |=
            i != table && (other->key_varies || other->equals_unknown || other->bounds.count > 0);
    }
    return led;
}

static void select_rows(const Conditions *conditions, size_t number) {
    const Restriction *table = &conditions->of_table[number];
    TableUse *use = table->use;
    if (use_find_by_unique_key(conditions->reader->arena, use))
        return;
    use->selection = selection_of(table, is_led(conditions, number));
    if (use->selection == SELECT_ALL && conditions->is_ambiguous)
        use->selection = SELECT_SPREAD;
    if (use->selection != SELECT_KEY) {
        use->key = use->selection == SELECT_RANGE ? table->bounds : (Formulas){0};
        use->key_columns.count = 0;
    }
    if (use->selection == SELECT_RANGE || table->is_listed)
        sql_unpriced(conditions->reader, "a range of rows");
}

/* Each round carries a value one join further. */
static void follow_links(const Conditions *conditions) {
    enum { ROUNDS = 4 };
    for (int round = 0; round < ROUNDS; round++) {
        VEC_EACH (const Link, link, conditions->links) {
            const Formula *value = bound_value(&link->uses[1]->old_values, link->columns[1]);
            if (value != NULL && bound_value(&link->uses[0]->old_values, link->columns[0]) == NULL)
                bind_name(conditions->reader->arena, &link->uses[0]->old_values, link->columns[0],
                          value);
        }
    }
}

void sql_read_conditions(SqlReader *reader, const Scope *scope) {
    const size_t count = scope->tables.count;
    if (count == 0)
        return;
    Conditions conditions = {.reader = reader,
                             .scope = scope,
                             .of_table = NEW_ARRAY(reader->scratch, Restriction, count)};
    for (size_t i = 0; i < count; i++) {
        Restriction *table = &conditions.of_table[i];
        table->use = &reader->statement->uses.items[scope->tables.items[i].use];
        table->is_joined = scope->joins_by_name;
        VEC_EACH (const char *const, column, scope->using_columns)
            add_column_name(reader, table->use, *column, true);
    }
    VEC_EACH (const Node *const, condition, scope->conditions)
        read_condition(&conditions, *condition);
    follow_links(&conditions);
    for (size_t i = 0; i < count; i++)
        select_rows(&conditions, i);
}
