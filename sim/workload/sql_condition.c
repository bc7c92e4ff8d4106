#include "workload/sql_condition.h"

#include <string.h>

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

typedef struct Conditions {
    SqlReader *reader;
    const Scope *scope;
    Restriction *of_table;
    bool is_ambiguous; /* some column does not say which of several tables it is from */
} Conditions;

/* NULL if it is no table's in this scope. Without the schema, a bare name is the first table's. */
static Restriction *owner_of(Conditions *conditions, const Node *column) {
    const Scope *scope = conditions->scope;
    const PgQuery__ColumnRef *reference = column->column_ref;
    if (reference->n_fields == 1) {
        conditions->is_ambiguous |= scope->items > 1;
        return conditions->of_table;
    }
    for (size_t i = 0; i < scope->tables.count; i++)
        if (text_equal(scope->tables.items[i].alias,
                       last_name(reference->fields, reference->n_fields - 1)))
            return &conditions->of_table[i];
    return NULL;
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

static const char *add_column(const SqlReader *reader, TableUse *use, const Node *column,
                              bool by_equality) {
    return add_column_name(reader, use,
                           last_name(column->column_ref->fields, column->column_ref->n_fields),
                           by_equality);
}

/* The columns in an expression, but not those of its subqueries. */
static void find_columns(Arena *arena, const Node *node, Nodes *columns) {
    if (node_is_column(node)) {
        VEC_PUSH(arena, *columns, node);
    } else if (NODE_IS(node, SUB_LINK)) {
        find_columns(arena, node->sub_link->testexpr, columns);
    } else {
        const Nodes children = node_children(arena, node);
        VEC_EACH (const Node *const, child, children)
            find_columns(arena, *child, columns);
    }
}

static Nodes columns_in(const Conditions *conditions, const Node *node) {
    Nodes columns = {0};
    find_columns(conditions->reader->scratch, node, &columns);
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
    const char *column = add_column(conditions->reader, owner->use, columns.items[0], true);
    const Formula *value = sql_value(conditions->reader, other);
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

static void read_filter(Conditions *conditions, const Node *node) {
    const bool lists = NODE_IS(node, A_EXPR)
                           ? node->a_expr->kind != PG_QUERY__A__EXPR__KIND__AEXPR_OP
                           : NODE_IS(node, BOOL_EXPR) &&
                                 node->bool_expr->boolop == PG_QUERY__BOOL_EXPR_TYPE__OR_EXPR;
    Formulas variables = {0};
    sql_add_variables(conditions->reader, node, &variables);
    const Nodes columns = columns_in(conditions, node);
    /* The variables go to the first table that the condition names. */
    VEC_EACH (const Node *const, column, columns) {
        Restriction *owner = owner_of(conditions, *column);
        if (owner == NULL)
            continue;
        add_column(conditions->reader, owner->use, *column, false);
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

void sql_read_conditions(SqlReader *reader, const Scope *scope) {
    const size_t count = scope->tables.count;
    if (count == 0)
        return;
    Conditions conditions = {reader, scope, NEW_ARRAY(reader->scratch, Restriction, count), false};
    for (size_t i = 0; i < count; i++) {
        Restriction *table = &conditions.of_table[i];
        table->use = &reader->statement->uses.items[scope->tables.items[i].use];
        table->is_joined = scope->joins_by_name;
        VEC_EACH (const char *const, column, scope->using_columns)
            add_column_name(reader, table->use, *column, true);
    }
    VEC_EACH (const Node *const, condition, scope->conditions)
        read_condition(&conditions, *condition);
    for (size_t i = 0; i < count; i++)
        select_rows(&conditions, i);
}
