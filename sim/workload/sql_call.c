#include "workload/sql_call.h"

#include <math.h>
#include <string.h>

#include "workload/sql_message.h"
#include "workload/sql_utility.h"
#include "workload/sql_value.h"

static const char AGGREGATES[] =
    "count sum avg min max array_agg string_agg json_agg jsonb_agg json_object_agg "
    "jsonb_object_agg bool_and bool_or every bit_and bit_or stddev variance";

/* Built-in functions whose time is lost in that of the statement around them. */
static const char CHEAP[] =
    "abs btrim ceil ceiling char_length chr clock_timestamp concat concat_ws current_setting "
    "currval date_part date_trunc extract floor format gen_random_uuid hashtext hashtextextended "
    "lastval left length like_escape ln lower lpad ltrim make_interval md5 mod now pg_backend_pid "
    "position pow power random repeat replace right round rpad rtrim sqrt statement_timestamp "
    "substr "
    "substring timezone to_char to_date to_timestamp transaction_timestamp trunc upper uuidv4 "
    "uuidv7 age array_append array_length array_upper cardinality json_build_object "
    "jsonb_build_object "
    "quote_ident quote_literal row_to_json sign split_part strpos to_json to_jsonb";

static const char NOT_MODELLED[] = "pg_sleep_for pg_sleep_until setval pg_advisory_unlock_all";

static bool take(const char **name, const char *part) {
    const bool found = text_starts(*name, part);
    *name += found ? strlen(part) : 0;
    return found;
}

/* pg_[try_]advisory_[xact_]lock[_shared] or pg_advisory_unlock[_shared] */
static bool read_advisory_name(const char *name, Advisory *advisory) {
    const bool tries = take(&name, "pg_try_advisory_");
    if (!tries && !take(&name, "pg_advisory_"))
        return false;
    advisory->for_session = !take(&name, "xact_");
    advisory->action = take(&name, "un") ? ADVISORY_UNLOCK : tries ? ADVISORY_TRY : ADVISORY_LOCK;
    advisory->shared = text_equal(name, "lock_shared");
    return advisory->shared || text_equal(name, "lock");
}

static void read_advisory(SqlReader *reader, const PgQuery__FuncCall *call, Advisory advisory) {
    if (reader->statement->advisory.action != ADVISORY_NONE) {
        sql_warn(reader, "only the first advisory lock function in a statement is modelled");
        return;
    }
    for (size_t i = 0; i < call->n_args && i < MAX_FORMULA_ARGUMENTS; i++) {
        const Formula *part = sql_value(reader, call->args[i]);
        if (part == NULL)
            sql_warn(reader,
                     "the key of this advisory lock cannot be worked out, so it is taken as "
                     "spread over many locks");
        VEC_PUSH(reader->arena, advisory.key,
                 part != NULL ? part : sql_spread_value(reader->arena));
    }
    reader->statement->advisory = advisory;
}

static void read_nextval(SqlReader *reader, const PgQuery__FuncCall *call) {
    if (reader->statement->sequences++ > 0)
        return;
    const char *text = call->n_args > 0 ? node_string(call->args[0]) : NULL;
    const char *name = as_written(reader->scratch, reader->catalog, text != NULL ? text : "?");
    if (strchr(name, ':') != NULL || text == NULL)
        sql_warn(reader,
                 "the name of this sequence is not fixed; all clients are taken to use one");
    const char *dot = strrchr(name, '.');
    reader->statement->sequence =
        (uint32_t)strings_intern(reader->arena, &reader->catalog->sequences,
                                 lower_case(reader->arena, dot != NULL ? dot + 1 : name));
}

static void read_sleep(const SqlReader *reader, const PgQuery__FuncCall *call) {
    const Formula *seconds = call->n_args == 1 ? sql_value(reader, call->args[0]) : NULL;
    if (seconds != NULL && formula_is_number(seconds))
        reader->statement->sleep = seconds;
    else if (reader->statement->wait == 0)
        sql_warn(reader, "how long pg_sleep sleeps cannot be worked out, so it does not; a comment "
                         "such as '-- pgcontend: waits 5ms' gives the time");
}

/* True if the schema has the function, in a language whose statements give its time. */
static bool read_own_function(const SqlReader *reader, const PgQuery__FuncCall *call,
                              const char *name) {
    const char *space =
        call->n_funcname > 1 ? last_name(call->funcname, call->n_funcname - 1) : reader->space;
    bool is_ambiguous = false;
    FunctionCall own = {.function = schema_function(&reader->catalog->schema, space, name,
                                                    call->n_args, &is_ambiguous)};
    if (own.function == NULL || (space != NULL && text_equal(space, "pg_catalog")))
        return false;
    if (is_ambiguous)
        sql_warn(
            reader,
            arena_printf(
                reader->scratch,
                "%.100s() is overloaded, and types are not known, so the last definition is taken",
                name));
    for (size_t i = 0; i < call->n_args; i++) {
        const Node *argument = call->args[i];
        const bool is_named = NODE_IS(argument, NAMED_ARG_EXPR);
        bind_name(reader->arena, &own.arguments,
                  is_named ? arena_printf(reader->arena, "%s", argument->named_arg_expr->name)
                           : arena_printf(reader->arena, "$%zu", i + 1),
                  sql_value(reader, is_named ? argument->named_arg_expr->arg : argument));
    }
    VEC_PUSH(reader->arena, reader->statement->calls, own);
    return own.function->is_readable;
}

void sql_read_call(SqlReader *reader, const PgQuery__FuncCall *call) {
    const char *name =
        as_written(reader->scratch, reader->catalog, last_name(call->funcname, call->n_funcname));
    Advisory advisory = {0};
    if (read_own_function(reader, call, name))
        return;
    if (read_advisory_name(name, &advisory))
        read_advisory(reader, call, advisory);
    else if (text_equal(name, "nextval"))
        read_nextval(reader, call);
    else if (text_equal(name, "pg_sleep"))
        read_sleep(reader, call);
    else if (text_equal(name, "set_config") && call->n_args == 3)
        sql_assign(reader, sql_setting_text(reader, call->args[0]),
                   sql_setting_text(reader, call->args[1]),
                   NODE_IS(call->args[2], A_CONST) &&
                       call->args[2]->a_const->val_case == PG_QUERY__A__CONST__VAL_BOOLVAL &&
                       call->args[2]->a_const->boolval->boolval);
    else if (text_equal(name, "pg_notify") && call->n_args == 2)
        sql_set_call(reader, CALL_NOTIFY, sql_channel(reader, call->args[0]));
    else if (text_equal(name, "pg_logical_emit_message") && call->n_args >= 3)
        sql_read_message(reader, call);
    else if (word_among(name, "txid_current pg_current_xact_id"))
        reader->statement->takes_xid = true;
    else if (word_among(name, NOT_MODELLED))
        sql_warn(reader, arena_printf(reader->scratch, "%s is not modelled", name));
    else if (call->over != NULL)
        sql_unpriced(reader, "a window function");
    else if (call->agg_star || call->agg_within_group || word_among(name, AGGREGATES))
        sql_unpriced(reader, arena_printf(reader->scratch, "the aggregate %s()", name));
    else if (!word_among(name, CHEAP) && reader->statement->nested.count == 0)
        sql_unpriced(reader, arena_printf(reader->scratch, "the function %s()", name));
}

bool sql_series_length(const SqlReader *reader, const Node *node, int64_t *length) {
    if (!NODE_IS(node, FUNC_CALL))
        return false;
    const PgQuery__FuncCall *call = node->func_call;
    int64_t first = 0;
    int64_t last = 0;
    int64_t step = 1;
    if (!text_equal(last_name(call->funcname, call->n_funcname), "generate_series") ||
        call->n_args < 2 || !sql_integer(reader, call->args[0], &first) ||
        !sql_integer(reader, call->args[1], &last) ||
        (call->n_args > 2 && !sql_integer(reader, call->args[2], &step)) || step == 0)
        return false;
    const double steps = floor(((double)last - (double)first) / (double)step);
    *length = (int64_t)fmin(fmax(steps + 1, 0), INT32_MAX);
    return true;
}
