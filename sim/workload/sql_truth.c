#include "workload/sql_truth.h"

#include "workload/sql_value.h"

bool count_is(const Formula *count, int64_t value) {
    return count != NULL && count->function == FUNCTION_CONSTANT &&
           count->constant.integer == value;
}

static const Formula *folded(Arena *arena, const Formula *formula) {
    if (formula == NULL || !formula_is_small(formula))
        return NULL;
    if (formula_varies(formula))
        return formula;
    Evaluator evaluator = {0};
    const int64_t value = value_integer(formula_evaluate(&evaluator, formula));
    return evaluator.problem == NULL ? sql_constant(arena, value) : NULL;
}

const Formula *count_product(Arena *arena, const Formula *a, const Formula *b) {
    return count_is(a, 0) || count_is(b, 1) ? a
           : count_is(b, 0) || count_is(a, 1)
               ? b
               : folded(arena, sql_applied(arena, FUNCTION_MULTIPLY, a, b));
}

const Formula *count_sum(Arena *arena, const Formula *a, const Formula *b) {
    return count_is(a, 0)   ? b
           : count_is(b, 0) ? a
                            : folded(arena, sql_applied(arena, FUNCTION_ADD, a, b));
}

const Formula *truth_negated(Arena *arena, const Formula *truth) {
    return folded(arena, sql_applied(arena, FUNCTION_EQUAL, truth, sql_constant(arena, 0)));
}

static bool has_hash(const Formula *formula) {
    VEC_EACH (const Formula *const, argument, formula->arguments)
        if (has_hash(*argument))
            return true;
    return formula->function == FUNCTION_HASH;
}

const Formula *exact_number(Arena *arena, const Formula *formula) {
    return formula != NULL && formula != &SQL_NULL && formula_is_number(formula) &&
                   !has_hash(formula)
               ? folded(arena, formula)
               : NULL;
}

/* NEW.x and OLD.x of a column that the UPDATE does not set. */
static bool are_one_value(const SqlReader *reader, const Node *left, const Node *right) {
    const Node *sides[] = {without_casts(left), without_casts(right)};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (!NODE_IS(sides[i], COLUMN_REF) || sides[i]->column_ref->n_fields != 2 ||
            !word_among(last_name(sides[i]->column_ref->fields, 1), "new old"))
            return false;
    const char *column = lower_case(reader->scratch, last_name(sides[0]->column_ref->fields, 2));
    return reader->changed != NULL && *column != '\0' && !strings_have(reader->changed, column) &&
           same_word(column, last_name(sides[1]->column_ref->fields, 2));
}

static const Formula *compared(const SqlReader *reader, Function function, const Node *left,
                               const Node *right, bool nulls_are_values) {
    Arena *arena = reader->arena;
    const bool orders = function != FUNCTION_EQUAL && function != FUNCTION_UNEQUAL;
    const Formula *a = sql_value(reader, left);
    const Formula *b = sql_value(reader, right);
    if (are_one_value(reader, left, right))
        a = b = sql_constant(arena, 0);
    if ((a == &SQL_NULL || b == &SQL_NULL) && !nulls_are_values)
        return sql_constant(arena, 0);
    if (a == NULL || b == NULL)
        return NULL;
    if (a == &SQL_NULL || b == &SQL_NULL)
        return sql_constant(arena, (a == b) == (function == FUNCTION_EQUAL));
    /* A stand-in for text can tell only whether it is the same text. */
    if (has_hash(a) || has_hash(b) || formula_is_number(a) != formula_is_number(b) ||
        (orders && !formula_is_number(a)))
        return NULL;
    return folded(arena, sql_applied(arena, function, a, b));
}

static const Formula *either(Arena *arena, const Formula *a, const Formula *b) {
    return truth_negated(arena,
                         count_product(arena, truth_negated(arena, a), truth_negated(arena, b)));
}

static const Formula *operator_truth(const SqlReader *reader, const PgQuery__AExpr *expression) {
    static const struct {
        const char *mark;
        Function function;
    } COMPARISONS[] = {{"=", FUNCTION_EQUAL},   {"<>", FUNCTION_UNEQUAL},
                       {"<", FUNCTION_LESS},    {"<=", FUNCTION_AT_MOST},
                       {">", FUNCTION_GREATER}, {">=", FUNCTION_AT_LEAST}};
    const char *mark = last_name(expression->name, expression->n_name);
    const Formula *any = sql_constant(reader->arena, 0);
    switch (expression->kind) {
    case PG_QUERY__A__EXPR__KIND__AEXPR_DISTINCT:
        return compared(reader, FUNCTION_UNEQUAL, expression->lexpr, expression->rexpr, true);
    case PG_QUERY__A__EXPR__KIND__AEXPR_NOT_DISTINCT:
        return compared(reader, FUNCTION_EQUAL, expression->lexpr, expression->rexpr, true);
    case PG_QUERY__A__EXPR__KIND__AEXPR_IN:
        for (size_t i = 0; i < expression->rexpr->list->n_items; i++)
            any = either(reader->arena, any,
                         compared(reader, FUNCTION_EQUAL, expression->lexpr,
                                  expression->rexpr->list->items[i], false));
        return text_equal(mark, "=") ? any : truth_negated(reader->arena, any);
    case PG_QUERY__A__EXPR__KIND__AEXPR_OP:
        for (size_t i = 0; i < COUNT_OF(COMPARISONS); i++)
            if (text_equal(COMPARISONS[i].mark, mark))
                return compared(reader, COMPARISONS[i].function, expression->lexpr,
                                expression->rexpr, false);
        return NULL;
    default:
        return NULL;
    }
}

static const Formula *logical_truth(const SqlReader *reader, const PgQuery__BoolExpr *expression) {
    Arena *arena = reader->arena;
    const Formula *truth = sql_truth(reader, expression->args[0]);
    for (size_t i = 1; i < expression->n_args; i++) {
        const Formula *next = sql_truth(reader, expression->args[i]);
        truth = expression->boolop == PG_QUERY__BOOL_EXPR_TYPE__AND_EXPR
                    ? count_product(arena, truth, next)
                    : either(arena, truth, next);
    }
    return expression->boolop == PG_QUERY__BOOL_EXPR_TYPE__NOT_EXPR ? truth_negated(arena, truth)
                                                                    : truth;
}

const Formula *sql_truth(const SqlReader *reader, const Node *node) {
    node = without_casts(node);
    if (NODE_IS(node, BOOL_EXPR))
        return logical_truth(reader, node->bool_expr);
    if (NODE_IS(node, A_EXPR))
        return operator_truth(reader, node->a_expr);
    const bool tests_null = NODE_IS(node, NULL_TEST);
    const Formula *value = sql_value(reader, tests_null ? node->null_test->arg : node);
    if (value == NULL)
        return NULL;
    if (tests_null)
        return sql_constant(reader->arena,
                            (value == &SQL_NULL) == (node->null_test->nulltesttype ==
                                                     PG_QUERY__NULL_TEST_TYPE__IS_NULL));
    if (formulas_agree(value, sql_text_value(reader, "true")))
        return sql_constant(reader->arena, 1);
    return value == &SQL_NULL || formulas_agree(value, sql_text_value(reader, "false"))
               ? sql_constant(reader->arena, 0)
               : NULL;
}
