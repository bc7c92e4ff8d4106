#include "workload/plpgsql_step.h"

#include <stdlib.h>
#include <string.h>

#include "workload/sql_value.h"

void step_assume(const Interpreter *self, const Yaml *statement, const char *what) {
    activation_assume(self->activation, arena_printf(self->scratch, "at line %s of its body, %s",
                                                     yaml_text(statement, "lineno", "1"), what));
}

void step_assign(const Interpreter *self, const char *name, const Formula *value) {
    bind_name(self->scratch, &self->activation->sql.variables, name, value);
}

const Node *step_run_sql(const Interpreter *self, const Yaml *statement, const char *sql,
                         ResultColumns *result) {
    Activation *activation = self->activation;
    Error error;
    const Node *tree = sql_parse_more(&activation->sql, sql, &error);
    *result = (ResultColumns){0};
    if (tree != NULL)
        activation->follower->run(activation, tree, result);
    else
        step_assume(self, statement,
                    arena_printf(self->scratch,
                                 "a statement cannot be read, and is left out: %.100s",
                                 error.message));
    return tree;
}

const Node *step_run_expression(const Interpreter *self, const Yaml *statement, const char *text) {
    const Node *tree =
        text != NULL ? step_run_sql(self, statement, arena_printf(self->scratch, "SELECT %s", text),
                                    &(ResultColumns){0})
                     : NULL;
    return NODE_IS(tree, SELECT_STMT) && tree->select_stmt->n_target_list > 0
               ? tree->select_stmt->target_list[0]->res_target->val
               : NULL;
}

const Formula *step_value(const Interpreter *self, const Yaml *statement, const char *key) {
    return sql_value(&self->activation->sql,
                     step_run_expression(self, statement, plpgsql_sql(statement, key)));
}

const char *step_datum_name(const Interpreter *self, const char *number) {
    const size_t index = strtoul(number, NULL, 10);
    const Yaml *datum = index < self->datums->children.count
                            ? plpgsql_node(&self->datums->children.items[index])
                            : NULL;
    return datum != NULL ? yaml_text(datum, "refname", "") : "";
}

static void assign_record(const Interpreter *self, const char *name, const Bindings *fields) {
    const char *prefix = arena_printf(self->scratch, "%s.", name);
    VEC_EACH (Binding, old, self->activation->sql.variables)
        if (text_starts(old->name, prefix))
            old->value = NULL;
    bind_all(self->scratch, &self->activation->sql.variables, prefix, fields);
}

/* The parser cannot tell a record from a scalar, so a lone target is filled as both. */
void step_assign_results(const Interpreter *self, const Yaml *wrapper,
                         const ResultColumns *result) {
    const Yaml *target = plpgsql_node(wrapper);
    const Yaml *fields = target != NULL ? yaml_get(target, "fields") : NULL;
    if (target != NULL && fields == NULL)
        assign_record(self, yaml_text(target, "refname", ""), &result->values);
    for (size_t i = 0; fields != NULL && i < fields->children.count; i++) {
        const char *name = yaml_text(&fields->children.items[i], "name", "");
        step_assign(self, name,
                    !result->has_others && i < result->values.count ? result->values.items[i].value
                                                                    : NULL);
        if (fields->children.count == 1)
            assign_record(self, name, &result->values);
    }
}

void step_run_assignment(const Interpreter *self, const Yaml *statement) {
    const char *text = plpgsql_sql(statement, "expr");
    const char *equals = text != NULL ? strchr(text, '=') : NULL;
    if (equals == NULL)
        return;
    const Formula *value =
        sql_value(&self->activation->sql, step_run_expression(self, statement, equals + 1));
    const char *name = step_datum_name(self, yaml_text(statement, "varno", "0"));
    assign_record(self, name, &(Bindings){0});
    step_assign(self, name, memchr(text, '[', (size_t)(equals - text)) == NULL ? value : NULL);
}

void step_run_dynamic(const Interpreter *self, const Yaml *statement, const char *key,
                      ResultColumns *result) {
    Activation *activation = self->activation;
    const char *sql =
        node_string(step_run_expression(self, statement, plpgsql_sql(statement, key)));
    if (sql == NULL) {
        step_assume(
            self, statement,
            "EXECUTE runs SQL that is put together then; it is left out, and a `runs` note can "
            "give it");
        return;
    }
    const Bindings variables = activation->sql.variables;
    const bool was_dynamic = activation->dynamic;
    const Yaml *parameters = yaml_get(statement, "params");
    Bindings passed = {0};
    for (size_t i = 0; parameters != NULL && i < parameters->children.count; i++) {
        const char *text = yaml_text(plpgsql_node(&parameters->children.items[i]), "query", NULL);
        bind_name(self->scratch, &passed, arena_printf(self->scratch, "$%zu", i + 1),
                  sql_value(&activation->sql, step_run_expression(self, statement, text)));
    }
    activation->sql.variables = passed;
    activation->dynamic = true;
    step_run_sql(self, statement, sql, result);
    activation->sql.variables = variables;
    activation->dynamic = was_dynamic;
}
