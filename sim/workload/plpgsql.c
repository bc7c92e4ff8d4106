#include "workload/plpgsql.h"

#include <stdlib.h>

#include "workload/plpgsql_step.h"
#include "workload/sql_truth.h"
#include "workload/sql_value.h"

/* Kinds of statement. */
static const char WITH_SQL[] = "execsql perform call dynexecute return_query fors  dynfors";
static const char LEAVING[] = "return exit";

/* RAISE fails from this level on, whose number depends on the parser's release. */
enum { LEVEL_OF_ERROR = 21 };

typedef struct Branch {
    const char *condition; /* NULL for ELSE */
    const Yaml *body;
} Branch;

typedef VEC(Branch) Branches;

static void run_all(Interpreter *self, const Yaml *statements);

static bool ends_in_error(const Yaml *body) {
    const Yaml *last =
        body != NULL && body->children.count > 0 ? plpgsql_node(VEC_LAST(body->children)) : NULL;
    return last != NULL && text_equal(plpgsql_kind(last), "raise") &&
           strtol(yaml_text(last, "elog_level", "0"), NULL, 10) >= LEVEL_OF_ERROR;
}

static bool matters(const Branch *branch, const Branch *end) {
    for (; branch < end; branch++)
        if (plpgsql_holds(branch->body, WITH_SQL) || plpgsql_holds(branch->body, LEAVING))
            return true;
    return false;
}

/* A transaction that is measured does not fail, and a function is mostly called to do its work. */
static const Formula *assumed_truth(const Interpreter *self, const Yaml *statement,
                                    const Branch *branch, const Branch *end) {
    if (ends_in_error(branch->body))
        return sql_constant(self->arena, 0);
    if (branch + 2 == end && branch[1].condition == NULL && ends_in_error(branch[1].body))
        return sql_constant(self->arena, 1);
    if (!matters(branch, end))
        return NULL;
    Bindings *variables = &self->activation->sql.variables;
    bind_name(self->scratch, variables, "found", sql_text_value(&self->activation->sql, "true"));
    const Node *tree =
        sql_parse_more(&self->activation->sql,
                       arena_printf(self->scratch, "SELECT %s", branch->condition), &(Error){0});
    const Formula *if_found =
        NODE_IS(tree, SELECT_STMT) && tree->select_stmt->n_target_list > 0
            ? sql_truth(&self->activation->sql, tree->select_stmt->target_list[0]->res_target->val)
            : NULL;
    bind_name(self->scratch, variables, "found", NULL);
    const bool holds =
        count_is(if_found, 1) || (!count_is(if_found, 0) && plpgsql_holds(branch->body, WITH_SQL));
    step_assume(self, statement,
                arena_printf(self->scratch, "'%.60s' cannot be worked out, and is taken as %s",
                             branch->condition, holds ? "true" : "false"));
    return sql_constant(self->arena, holds);
}

/* The variables have their values after the ELSE; `then` has those after the THEN. */
static void join_variables(const Interpreter *self, const Formula *truth, const Bindings *then) {
    VEC_EACH (const Binding, variable, *then) {
        const Formula *otherwise = bound_value(&self->activation->sql.variables, variable->name);
        if (otherwise == variable->value)
            continue;
        Formula *choice = NEW(self->arena, Formula);
        choice->function = FUNCTION_CASE;
        VEC_PUSH(self->arena, choice->arguments, truth);
        VEC_PUSH(self->arena, choice->arguments, variable->value);
        VEC_PUSH(self->arena, choice->arguments, otherwise);
        step_assign(self, variable->name,
                    truth != NULL && variable->value != NULL && otherwise != NULL ? choice : NULL);
    }
}

static void run_branches(Interpreter *self, const Yaml *statement, const Branch *branch,
                         const Branch *end) {
    Activation *activation = self->activation;
    const Formula *before = activation->times;
    const Formula *truth = NULL;
    for (; branch < end; branch++) {
        truth = branch->condition == NULL
                    ? sql_constant(self->arena, 1)
                    : sql_truth(&activation->sql,
                                step_run_expression(self, statement, branch->condition));
        if (count_product(self->arena, before, truth_negated(self->arena, truth)) == NULL ||
            (ends_in_error(branch->body) && branch->condition != NULL))
            truth = assumed_truth(self, statement, branch, end);
        if (!count_is(truth, 0))
            break;
    }
    if (branch == end)
        return;
    if (count_is(truth, 1)) {
        run_all(self, branch->body);
        return;
    }
    Bindings at_start = {0};
    bind_all(self->scratch, &at_start, "", &activation->sql.variables);
    const Formula *shares[] = {truth, truth_negated(self->arena, truth)};
    const Formula *entering[2];
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        entering[i] = truth != NULL ? count_product(self->arena, before, shares[i]) : before;
    activation->times = entering[0];
    run_all(self, branch->body);
    const Formula *after_then = activation->times;
    const Bindings then = activation->sql.variables;
    activation->sql.variables = at_start;
    activation->times = entering[1];
    run_branches(self, statement, branch + 1, end);
    join_variables(self, truth, &then);
    const Formula *left = count_sum(self->arena, after_then, activation->times);
    const bool none_left = after_then == entering[0] && activation->times == entering[1];
    activation->times = none_left || truth == NULL || left == NULL ? before : left;
}

static void run_choice(Interpreter *self, const Yaml *statement) {
    const bool is_case = text_equal(plpgsql_kind(statement), "case");
    Branches branches = {0};
    if (!is_case)
        VEC_PUSH(self->scratch, branches,
                 (Branch){plpgsql_sql(statement, "cond"), yaml_get(statement, "then_body")});
    else if (yaml_get(statement, "t_expr") != NULL)
        step_assign(self, step_datum_name(self, yaml_text(statement, "t_varno", "0")),
                    step_value(self, statement, "t_expr"));
    const Yaml *others = yaml_get(statement, is_case ? "case_when_list" : "elsif_list");
    for (size_t i = 0; others != NULL && i < others->children.count; i++) {
        const Yaml *other = plpgsql_node(&others->children.items[i]);
        VEC_PUSH(self->scratch, branches,
                 (Branch){plpgsql_sql(other, is_case ? "expr" : "cond"), yaml_get(other, "stmts")});
    }
    VEC_PUSH(self->scratch, branches,
             (Branch){NULL, yaml_get(statement, is_case ? "else_stmts" : "else_body")});
    run_branches(self, statement, branches.items, branches.items + branches.count);
}

static void run_exit(Interpreter *self, const Yaml *statement) {
    Activation *activation = self->activation;
    const char *condition = plpgsql_sql(statement, "cond");
    const Formula *truth =
        condition != NULL
            ? sql_truth(&activation->sql, step_run_expression(self, statement, condition))
            : sql_constant(self->arena, 1);
    const Formula **sum = yaml_get(statement, "is_exit") != NULL ? &self->exited : &self->continued;
    const Formula *leaving =
        count_sum(self->arena, *sum, count_product(self->arena, activation->times, truth));
    const Formula *staying =
        count_product(self->arena, activation->times, truth_negated(self->arena, truth));
    if (leaving != NULL && staying != NULL) {
        *sum = leaving;
        activation->times = staying;
    } else if (plpgsql_holds(self->loop, WITH_SQL) &&
               text_equal(plpgsql_kind(self->loop), "fori")) {
        step_assume(self, statement,
                    arena_printf(self->scratch,
                                 "'%.60s' cannot be worked out, and is taken as false",
                                 condition != NULL ? condition : "EXIT"));
    }
}

/* How many passes a FOR over integers makes, and in `step` what each adds. */
static const Formula *passes_of(const Interpreter *self, const Yaml *loop, const Formula **first,
                                const Formula **step) {
    Arena *arena = self->arena;
    const Formula *one = sql_constant(arena, 1);
    *first = exact_number(arena, step_value(self, loop, "lower"));
    const Formula *last = exact_number(arena, step_value(self, loop, "upper"));
    *step = count_product(
        arena, sql_constant(arena, yaml_get(loop, "reverse") != NULL ? -1 : 1),
        yaml_get(loop, "step") != NULL ? exact_number(arena, step_value(self, loop, "step")) : one);
    const Formula *span =
        count_sum(arena, sql_applied(arena, FUNCTION_SUBTRACT, last, *first), *step);
    return exact_number(arena, sql_applied(arena, FUNCTION_GREATEST, sql_constant(arena, 0),
                                           sql_applied(arena, FUNCTION_DIVIDE, span, *step)));
}

static void run_loop(Interpreter *self, const Yaml *loop) {
    Activation *activation = self->activation;
    const char *kind = plpgsql_kind(loop);
    const Formula *before = activation->times;
    const Formula *none = sql_constant(self->arena, 0);
    const Formula *value = NULL;
    const Formula *step = NULL;
    const Formula *passes = text_equal(kind, "fori") ? passes_of(self, loop, &value, &step) : NULL;
    ResultColumns row = {0};
    if (text_equal(kind, "fors"))
        step_run_sql(self, loop, plpgsql_sql(loop, "query"), &row);
    else if (text_equal(kind, "dynfors"))
        step_run_dynamic(self, loop, "query", &row);
    step_assign_results(self, yaml_get(loop, "var"), &row);
    const bool unrolls = passes != NULL && passes->function == FUNCTION_CONSTANT &&
                         passes->constant.integer <= MAX_UNROLLED_PASSES;
    const Formula *all = count_product(self->arena, before, passes);
    if (!unrolls && (all == NULL || !plpgsql_holds(loop, WITH_SQL)))
        step_assume(self, loop, "a loop is taken to run once");
    if (!unrolls && all != NULL)
        activation->times = all;
    Interpreter inner = *self;
    inner.loop = loop;
    inner.exited = none;
    for (int64_t pass = 0; pass < (unrolls ? passes->constant.integer : 1); pass++) {
        if (text_equal(kind, "fori"))
            step_assign(self, yaml_text(plpgsql_node(yaml_get(loop, "var")), "refname", ""),
                        unrolls ? value : NULL);
        value = count_sum(self->arena, value, step);
        inner.continued = none;
        run_all(&inner, yaml_get(loop, "body"));
        const Formula *going_on = count_sum(self->arena, activation->times, inner.continued);
        activation->times = going_on != NULL ? going_on : before;
    }
    /* Of a loop that is followed only once, it is known just whether it always returns. */
    const Formula *left = count_sum(self->arena, activation->times, inner.exited);
    activation->times = (unrolls && left != NULL) || count_is(left, 0) ? left : before;
}

static void run_block(Interpreter *self, const Yaml *block) {
    Follower *follower = self->activation->follower;
    const Yaml *handlers = yaml_get(block, "exceptions");
    const bool was_pending = follower->opens_subtransaction;
    follower->opens_subtransaction |= handlers != NULL;
    run_all(self, yaml_get(block, "body"));
    follower->opens_subtransaction &= was_pending;
    if (handlers != NULL && plpgsql_holds(block, WITH_SQL))
        step_assume(self, block, "a block's EXCEPTION clause is taken to catch nothing");
}

static void run_one(Interpreter *self, const Yaml *statement) {
    const char *kind = plpgsql_kind(statement);
    ResultColumns result = {0};
    if (text_equal(kind, "block")) {
        run_block(self, statement);
    } else if (word_among(kind, "if case")) {
        run_choice(self, statement);
    } else if (word_among(kind, "loop while fori fors dynfors foreach_a")) {
        run_loop(self, statement);
    } else if (text_equal(kind, "exit")) {
        run_exit(self, statement);
    } else if (text_equal(kind, "assign")) {
        step_run_assignment(self, statement);
    } else if (word_among(kind, "return return_next")) {
        step_value(self, statement, "expr");
    } else if (text_equal(kind, "dynexecute") || yaml_get(statement, "dynquery") != NULL) {
        step_run_dynamic(self, statement, text_equal(kind, "dynexecute") ? "query" : "dynquery",
                         &result);
    } else if (word_among(kind, "commit rollback")) {
        step_assume(self, statement, "the transaction is taken to go on, although it ends there");
    } else if (word_among(kind, WITH_SQL)) {
        const char *sql = plpgsql_sql(statement, text_equal(kind, "execsql")        ? "sqlstmt"
                                                 : word_among(kind, "perform call") ? "expr"
                                                                                    : "query");
        if (sql != NULL)
            step_run_sql(self, statement, sql, &result);
    }
    step_assign_results(self, yaml_get(statement, "target"), &result);
    if (text_equal(kind, "return"))
        self->activation->times = sql_constant(self->arena, 0);
}

static void run_all(Interpreter *self, const Yaml *statements) {
    const Activation *activation = self->activation;
    for (size_t i = 0; catalog_follow(activation->sql.catalog, 0) && statements != NULL &&
                       i < statements->children.count && !count_is(activation->times, 0);
         i++)
        if (plpgsql_node(&statements->children.items[i]) != NULL)
            run_one(self, plpgsql_node(&statements->children.items[i]));
}

void plpgsql_follow(Activation *activation, const char *body, const Strings *parameters,
                    bool is_trigger) {
    SqlReader *sql = &activation->sql;
    Error error = {0};
    const Yaml *function = plpgsql_parse(sql->scratch, body, parameters, is_trigger, &error);
    if (function == NULL) {
        activation_assume(activation,
                          arena_printf(sql->scratch,
                                       "the body cannot be read (%.100s), so it is taken to do "
                                       "nothing; `runs` notes can give its statements",
                                       error.message));
        return;
    }
    const Formula *none = sql_constant(sql->arena, 0);
    Interpreter self = {activation, sql->arena, sql->scratch, yaml_get(function, "datums"),
                        NULL,       none,       none};
    VEC_EACH (const Yaml, wrapper, self.datums->children) {
        const Yaml *datum = plpgsql_node(wrapper);
        const char *name = datum != NULL ? yaml_text(datum, "refname", "") : "";
        if (*name != '\0' && binding_of(&sql->variables, name) == NULL)
            step_assign(&self, name, step_value(&self, datum, "default_val"));
    }
    run_one(&self, plpgsql_node(yaml_get(function, "action")));
}
