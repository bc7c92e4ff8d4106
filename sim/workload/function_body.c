#include "workload/function_body.h"

#include "workload/plpgsql.h"
#include "workload/sql_value.h"

static const char *option_text(Node *const *options, size_t count, const char *name,
                               const char *otherwise) {
    for (size_t i = 0; i < count; i++) {
        const Node *value = options[i]->def_elem->arg;
        if (text_equal(options[i]->def_elem->defname, name))
            return NODE_IS(value, LIST) ? last_name(value->list->items, 1)
                                        : last_name(&options[i]->def_elem->arg, 1);
    }
    return otherwise;
}

const char *function_language(const PgQuery__CreateFunctionStmt *create) {
    return option_text(create->options, create->n_options, "language", "sql");
}

bool parameter_is_passed(const PgQuery__CreateFunctionStmt *create,
                         const PgQuery__FunctionParameter *parameter) {
    return parameter->mode != PG_QUERY__FUNCTION_PARAMETER_MODE__FUNC_PARAM_TABLE &&
           (parameter->mode != PG_QUERY__FUNCTION_PARAMETER_MODE__FUNC_PARAM_OUT ||
            create->is_procedure);
}

/* A parameter is known by its number, its name, and that name after the function's. */
static Strings bind_parameters(SqlReader *sql, const PgQuery__CreateFunctionStmt *create,
                               const Bindings *arguments) {
    Strings names = {0};
    size_t passed = 0;
    for (size_t i = 0; i < create->n_parameters; i++) {
        const PgQuery__FunctionParameter *parameter = create->parameters[i]->function_parameter;
        const Formula *value = NULL;
        if (parameter_is_passed(create, parameter)) {
            const char *number = arena_printf(sql->scratch, "$%zu", ++passed);
            const Binding *given = binding_of(arguments, number);
            given = given != NULL ? given : binding_of(arguments, parameter->name);
            value = given != NULL ? given->value : sql_value(sql, parameter->defexpr);
            bind_name(sql->scratch, &sql->variables, number, value);
            VEC_PUSH(sql->scratch, names, number);
        }
        if (*parameter->name == '\0')
            continue;
        VEC_PUSH(sql->scratch, names, parameter->name);
        bind_name(sql->scratch, &sql->variables, parameter->name, value);
        bind_name(sql->scratch, &sql->variables,
                  arena_printf(sql->scratch, "%s.%s",
                               last_name(create->funcname, create->n_funcname), parameter->name),
                  value);
    }
    return names;
}

static void leave_out(const Activation *activation, const char *why) {
    activation_assume(activation, arena_printf(activation->sql.scratch,
                                               "%s, so it is taken to lock nothing; `runs` notes "
                                               "can give its statements",
                                               why));
}

static void cannot_read(const Activation *activation, const Error *error) {
    leave_out(activation, arena_printf(activation->sql.scratch, "the body cannot be read (%.100s)",
                                       error->message));
}

static void run_atomic(Activation *activation, const Node *node) {
    for (size_t i = 0; NODE_IS(node, LIST) && i < node->list->n_items; i++)
        run_atomic(activation, node->list->items[i]);
    if (!NODE_IS(node, LIST) && node->node_case != PG_QUERY__NODE__NODE__NOT_SET)
        activation->follower->run(activation, node, &(ResultColumns){0});
}

static void run_sql_body(Activation *activation, const char *body) {
    SqlReader *sql = &activation->sql;
    Error error;
    for (SqlCursor rest = {body, NOWHERE}; *rest.at != '\0' && catalog_follow(sql->catalog, 0);) {
        Tokens tokens = {0};
        const bool ok = tokenize_statement(sql->scratch, &rest, &tokens, &error);
        if (ok && tokens.count == 1)
            continue;
        const Node *tree = ok ? sql_parse(sql->scratch, sql->scratch, &(Catalog){0}, tokens.items,
                                          VEC_LAST(tokens), &error)
                              : NULL;
        if (tree == NULL) {
            cannot_read(activation, &error);
            return;
        }
        activation->follower->run(activation, tree, &(ResultColumns){0});
    }
}

void function_follow(Activation *activation, const SchemaFunction *function,
                     const Bindings *arguments, bool is_trigger) {
    SqlReader *sql = &activation->sql;
    Error error;
    if (function->id.name == NULL) {
        activation->dynamic = true;
        plpgsql_follow(activation, function->definition.text, &(Strings){0}, false);
        return;
    }
    const Node *tree = sql_parse_more(sql, function->definition.text, &error);
    if (tree == NULL) {
        cannot_read(activation, &error);
        return;
    }
    const PgQuery__CreateFunctionStmt *create = tree->create_function_stmt;
    const char *language = function_language(create);
    const char *body = option_text(create->options, create->n_options, "as", "");
    const Strings parameters = bind_parameters(sql, create, arguments);
    sql->space = function->id.space;
    sql->columns_hide_variables = same_word(language, "sql");
    if (same_word(language, "plpgsql"))
        plpgsql_follow(activation, body, &parameters, is_trigger);
    else if (!same_word(language, "sql"))
        leave_out(activation,
                  arena_printf(sql->scratch, "the language %.40s cannot be followed", language));
    else if (create->sql_body != NULL)
        run_atomic(activation, create->sql_body);
    else
        run_sql_body(activation, body);
}
