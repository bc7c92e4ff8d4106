#include "workload/sql_value.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "workload/row_key.h"

/* Stand-ins have 31 bits, as hashtext() has, so that arithmetic on them does not overflow. */
static const int64_t STAND_IN_MASK = INT32_MAX;

enum { SPREAD_VALUES = 1000000 };

/* Their results differ from call to call. */
static const char VOLATILE[] =
    "random random_normal nextval currval lastval now clock_timestamp statement_timestamp "
    "transaction_timestamp timeofday gen_random_uuid uuid_generate_v1 uuid_generate_v4 uuidv4 "
    "uuidv7 txid_current pg_current_xact_id current_setting";

static const Formula *constant(Arena *arena, Value value) {
    Formula *formula = NEW(arena, Formula);
    formula->constant = value;
    return formula;
}

const Formula *sql_constant(Arena *arena, int64_t value) {
    return constant(arena, (Value){.integer = value});
}

const Formula *sql_applied(Arena *arena, Function function, const Formula *left,
                           const Formula *right) {
    const bool takes_one = function == FUNCTION_ABS || function == FUNCTION_INT;
    if (left == NULL || (right == NULL && !takes_one))
        return NULL;
    Formula *formula = NEW(arena, Formula);
    formula->function = function;
    VEC_PUSH(arena, formula->arguments, left);
    if (!takes_one)
        VEC_PUSH(arena, formula->arguments, right);
    return formula;
}

const Formula *sql_spread_value(Arena *arena) {
    return sql_applied(arena, FUNCTION_RANDOM, sql_constant(arena, 1),
                       sql_constant(arena, SPREAD_VALUES));
}

const Formula *sql_stand_in(Arena *arena, const char *label, const Formulas *parts) {
    if (parts->count > MAX_FORMULA_ARGUMENTS)
        return NULL;
    const Formula *hash = sql_constant(arena, (int64_t)digest_text(DIGEST_START, label));
    VEC_EACH (const Formula *const, part, *parts)
        hash = sql_applied(arena, FUNCTION_HASH, *part, hash);
    return sql_applied(arena, FUNCTION_BIT_AND, hash, sql_constant(arena, STAND_IN_MASK));
}

bool formula_is_number(const Formula *formula) {
    return formula->function != FUNCTION_BIT_AND;
}

bool formula_varies(const Formula *formula) {
    VEC_EACH (const Formula *const, argument, formula->arguments)
        if (formula_varies(*argument))
            return true;
    return formula->function == FUNCTION_VARIABLE;
}

const Formula *sql_variable(const SqlReader *reader, const char *name) {
    const size_t number = catalog_find_variable(reader->catalog, name);
    if (number == reader->catalog->variables.count ||
        reader->catalog->knowledge.items[number] == VALUE_FROM_QUERY)
        return NULL;
    Formula *formula = NEW(reader->arena, Formula);
    *formula = (Formula){.function = FUNCTION_VARIABLE, .variable = (uint32_t)number};
    return formula;
}

/* Quotes around a number or a variable change nothing. */
const Formula *sql_text_value(const SqlReader *reader, const char *text) {
    const Strings names = placeholders_in(reader->scratch, reader->catalog, text);
    const char *written = as_written(reader->scratch, reader->catalog, text);
    if (names.count == 1 && *written == ':' && text_equal(written + 1, names.items[0]))
        return sql_variable(reader, names.items[0]);
    if (is_plain_number(text) && strchr(text, '.') == NULL)
        return sql_constant(reader->arena, strtoll(text, NULL, 10));
    /* The label leaves the names out, so that 'user:a' and 'user:b' can be one row. */
    Text label = text_new(reader->scratch);
    for (const char *at = written; *at != '\0';
         at = *at == ':' && names.count > 0 ? variable_end(at + 1) : at + 1)
        text_add_bytes(&label, at, 1);
    Formulas parts = {0};
    VEC_EACH (const char *const, name, names)
        VEC_PUSH(reader->scratch, parts, sql_variable(reader, *name));
    return sql_stand_in(reader->arena, label.bytes, &parts);
}

static const Formula *constant_value(const SqlReader *reader, const PgQuery__AConst *value) {
    switch (value->val_case) {
    case PG_QUERY__A__CONST__VAL_IVAL:
        return sql_constant(reader->arena, value->ival->ival);
    case PG_QUERY__A__CONST__VAL_FVAL: /* also an integer of more than 32 bits */
        return strpbrk(value->fval->fval, ".eE") == NULL
                   ? sql_text_value(reader, value->fval->fval)
                   : constant(reader->arena,
                              (Value){.is_real = true, .real = strtod(value->fval->fval, NULL)});
    case PG_QUERY__A__CONST__VAL_SVAL:
        return sql_text_value(reader, value->sval->sval);
    case PG_QUERY__A__CONST__VAL_BSVAL:
        return sql_text_value(reader, value->bsval->bsval);
    case PG_QUERY__A__CONST__VAL_BOOLVAL:
        return sql_text_value(reader, value->boolval->boolval ? "true" : "false");
    default:
        return &SQL_NULL;
    }
}

static Formulas values_of(const SqlReader *reader, Node *const *nodes, size_t count) {
    Formulas values = {0};
    for (size_t i = 0; i < count; i++)
        VEC_PUSH(reader->scratch, values, sql_value(reader, nodes[i]));
    return values;
}

static const Formula *operator_value(const SqlReader *reader, const PgQuery__AExpr *expression) {
    static const struct {
        const char *mark;
        Function function;
    } ARITHMETIC[] = {{"+", FUNCTION_ADD},         {"-", FUNCTION_SUBTRACT},
                      {"*", FUNCTION_MULTIPLY},    {"/", FUNCTION_DIVIDE},
                      {"%", FUNCTION_MOD},         {"&", FUNCTION_BIT_AND},
                      {">>", FUNCTION_SHIFT_RIGHT}};
    if (expression->kind != PG_QUERY__A__EXPR__KIND__AEXPR_OP)
        return NULL;
    const char *mark = last_name(expression->name, expression->n_name);
    const Formula *sides[] = {expression->lexpr != NULL ? sql_value(reader, expression->lexpr)
                                                        : sql_constant(reader->arena, 0),
                              sql_value(reader, expression->rexpr)};
    for (size_t i = 0; i < COUNT_OF(ARITHMETIC); i++)
        if (text_equal(ARITHMETIC[i].mark, mark))
            return sql_applied(reader->arena, ARITHMETIC[i].function, sides[0], sides[1]);
    return sql_stand_in(reader->arena, mark, &(Formulas){sides, 2, 2});
}

static const Formula *call_value(const SqlReader *reader, const PgQuery__FuncCall *call) {
    Arena *arena = reader->arena;
    const char *name = last_name(call->funcname, call->n_funcname);
    const Formulas arguments = values_of(reader, call->args, call->n_args);
    if (text_equal(name, "pg_backend_pid"))
        return sql_variable(reader, reader->catalog->variables.items[VARIABLE_CLIENT_ID]);
    if (word_among(name, VOLATILE) || arguments.count == 0)
        return NULL;
    if (text_equal(name, "mod") && arguments.count == 2)
        return sql_applied(arena, FUNCTION_MOD, arguments.items[0], arguments.items[1]);
    if (word_among(name, "abs round floor ceil ceiling trunc") && arguments.count == 1)
        return sql_applied(arena, text_equal(name, "abs") ? FUNCTION_ABS : FUNCTION_INT,
                           arguments.items[0], NULL);
    const Formula *result = sql_stand_in(arena, name, &arguments);
    /* A function of the user's may return another value each time for the same arguments. */
    const bool is_pure = word_among(name, "md5 lower upper concat format lpad rpad hashtext "
                                          "hashtextextended to_date to_timestamp decode");
    return result != NULL && (is_pure || formula_varies(result)) ? result : NULL;
}

static const Formula *extreme_value(const SqlReader *reader, const PgQuery__MinMaxExpr *extreme) {
    const Formulas values = values_of(reader, extreme->args, extreme->n_args);
    const Function function =
        extreme->op == PG_QUERY__MIN_MAX_OP__IS_LEAST ? FUNCTION_LEAST : FUNCTION_GREATEST;
    return values.count == 2
               ? sql_applied(reader->arena, function, values.items[0], values.items[1])
               : NULL;
}

/* NULL if it names no variable. A record's field that nothing has set is not known. */
static const Binding *variable_named(const SqlReader *reader, const Node *node) {
    static const Binding UNKNOWN_FIELD = {"", NULL};
    const size_t count = NODE_IS(node, COLUMN_REF) ? node->column_ref->n_fields : 0;
    if (count == 0 || reader->variables.count == 0)
        return NULL;
    const char *name = last_name(node->column_ref->fields, count);
    if (count == 1) {
        VEC_EACH (const TableUse, use, reader->statement->uses)
            if (reader->columns_hide_variables && table_column(use->defined, name) != NULL)
                return NULL;
        return binding_of(&reader->variables, name);
    }
    const char *owner = last_name(node->column_ref->fields, count - 1);
    const Binding *field =
        binding_of(&reader->variables, arena_printf(reader->scratch, "%s.%s", owner, name));
    const Binding *record = binding_of(&reader->variables, owner);
    return record != NULL && record->value == &SQL_NULL ? record
           : field != NULL                              ? field
           : record != NULL                             ? &UNKNOWN_FIELD
                                                        : NULL;
}

bool sql_is_column(const SqlReader *reader, const Node *node) {
    return node_is_column(node) && variable_named(reader, node) == NULL;
}

static const Formula *first_value(const SqlReader *reader, const PgQuery__CoalesceExpr *list) {
    const Formula *value = &SQL_NULL;
    for (size_t i = 0; i < list->n_args && value == &SQL_NULL; i++)
        value = sql_value(reader, list->args[i]);
    return value;
}

const Formula *sql_value(const SqlReader *reader, const Node *node) {
    node = without_casts(node);
    if (NODE_IS(node, A_CONST))
        return constant_value(reader, node->a_const);
    if (NODE_IS(node, COLUMN_REF) && !node_is_column(node))
        return sql_text_value(reader, last_name(node->column_ref->fields, 1));
    if (variable_named(reader, node) != NULL)
        return variable_named(reader, node)->value;
    if (NODE_IS(node, A_EXPR))
        return operator_value(reader, node->a_expr);
    if (NODE_IS(node, FUNC_CALL))
        return call_value(reader, node->func_call);
    if (NODE_IS(node, MIN_MAX_EXPR))
        return extreme_value(reader, node->min_max_expr);
    if (NODE_IS(node, COALESCE_EXPR))
        return first_value(reader, node->coalesce_expr);
    if (NODE_IS(node, PARAM_REF))
        return bound_value(&reader->variables,
                           arena_printf(reader->scratch, "$%d", node->param_ref->number));
    return NULL;
}

static void add_known(const SqlReader *reader, const Formula *value, Formulas *variables) {
    if (value != NULL && formula_varies(value) && variables->count < MAX_FORMULA_ARGUMENTS)
        VEC_PUSH(reader->arena, *variables, value);
}

void sql_add_variables_of_text(const SqlReader *reader, const char *text, Formulas *variables) {
    const Strings names = placeholders_in(reader->scratch, reader->catalog, text);
    VEC_EACH (const char *const, name, names)
        add_known(reader, sql_variable(reader, *name), variables);
}

void sql_add_variables(const SqlReader *reader, const Node *node, Formulas *variables) {
    if (NODE_IS(node, A_CONST) && node_string(node) != NULL)
        sql_add_variables_of_text(reader, node_string(node), variables);
    else if (NODE_IS(node, COLUMN_REF) || NODE_IS(node, PARAM_REF))
        add_known(reader, sql_value(reader, node), variables);
    const Nodes children = node_children(reader->scratch, node);
    VEC_EACH (const Node *const, child, children)
        sql_add_variables(reader, *child, variables);
}

bool sql_integer(const SqlReader *reader, const Node *node, int64_t *value) {
    const Formula *formula = sql_value(reader, node);
    if (formula == NULL || formula_varies(formula) || !formula_is_number(formula))
        return false;
    Evaluator evaluator = {0};
    *value = value_integer(formula_evaluate(&evaluator, formula));
    return evaluator.problem == NULL;
}

/* Tables whose names differ by a variable are taken to be like the first of them. */
const SchemaTable *sql_defined_table(const SqlReader *reader, const PgQuery__RangeVar *table) {
    const Schema *schema = &reader->catalog->schema;
    const char *name = as_written(reader->scratch, reader->catalog, table->relname);
    const char *colon = strchr(name, ':');
    if (colon != NULL && colon > name)
        VEC_EACH (SchemaTable *const, like, schema->tables)
            if ((*like)->is_defined &&
                strncmp((*like)->id.name, name, (size_t)(colon - name)) == 0 &&
                isdigit((unsigned char)(*like)->id.name[colon - name]) &&
                text_ends((*like)->id.name, variable_end(colon + 1)))
                return *like;
    return schema_table(schema, *table->schemaname != '\0' ? table->schemaname : reader->space,
                        name);
}

TableUse sql_table_use(const SqlReader *reader, const PgQuery__RangeVar *table, RowAction action) {
    const char *name = as_written(reader->arena, reader->catalog, table->relname);
    const SchemaTable *defined = sql_defined_table(reader, table);
    TableUse use = {.defined = defined, .action = action, .rows = 1};
    if (defined != NULL && text_equal(name, table->relname))
        use = use_of_table(reader->arena, reader->catalog, defined, action);
    else
        use.table = (TableId)strings_intern(reader->arena, &reader->catalog->tables, name);
    if (defined == NULL && reader->catalog->schema.source != NULL && !text_starts(name, "pg_"))
        sql_warn(
            reader,
            arena_printf(reader->scratch,
                         "the schema has no table %.100s, so its keys and triggers are not known",
                         name));
    else if (defined != NULL && use.defined->unfollowed != NULL)
        sql_warn(reader,
                 arena_printf(reader->scratch, "%.100s has %s", name, use.defined->unfollowed));
    sql_add_variables_of_text(reader, table->schemaname, &use.name_parts);
    sql_add_variables_of_text(reader, table->relname, &use.name_parts);
    return use;
}
