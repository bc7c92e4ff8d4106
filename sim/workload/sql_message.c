#include "workload/sql_message.h"

#include <stdlib.h>
#include <string.h>

#include "workload/sql_value.h"
#include "workload/token.h"

enum { MD5_BYTES = 32, ASSUMED_MESSAGE_BYTES = 100 };

void sql_set_call(const SqlReader *reader, ServerCall call, const Formula *argument) {
    if (reader->statement->call != CALL_NONE) {
        sql_warn(reader,
                 "only the first notification or logical message of a statement is modelled");
        return;
    }
    reader->statement->call = call;
    reader->statement->argument = argument;
}

static bool is_concatenation(const Node *node) {
    return NODE_IS(node, A_EXPR) &&
           text_equal(last_name(node->a_expr->name, node->a_expr->n_name), "||");
}

/* A channel's name: its letters, and the numbers and variables among them. */
typedef struct Channel {
    Text letters;
    Formulas numbers;
} Channel;

static void add_text(const SqlReader *reader, Channel *channel, const char *text) {
    const bool has_variables = placeholders_in(reader->scratch, reader->catalog, text).count > 0;
    for (const char *at = as_written(reader->scratch, reader->catalog, text); *at != '\0';) {
        const char *end = at + strspn(at, "0123456789");
        if (end > at) {
            VEC_PUSH(reader->scratch, channel->numbers,
                     sql_constant(reader->arena, strtoll(at, NULL, 10)));
        } else if (*at == ':' && has_variables && (end = variable_end(at + 1)) > at + 1) {
            VEC_PUSH(
                reader->scratch, channel->numbers,
                sql_variable(reader, arena_copy(reader->scratch, at + 1, (size_t)(end - at - 1))));
        } else {
            text_add_bytes(&channel->letters, at, 1);
            end = at + 1;
        }
        at = end;
    }
}

static void add_expression(const SqlReader *reader, Channel *channel, const Node *node) {
    node = without_casts(node);
    if (is_concatenation(node)) {
        add_expression(reader, channel, node->a_expr->lexpr);
        add_expression(reader, channel, node->a_expr->rexpr);
    } else if (NODE_IS(node, A_CONST) && node_string(node) != NULL) {
        add_text(reader, channel, node_string(node));
    } else {
        VEC_PUSH(reader->scratch, channel->numbers, sql_value(reader, node));
    }
}

static const Formula *number_of(const SqlReader *reader, const Channel *channel) {
    const Formula *number = sql_stand_in(reader->arena, channel->letters.bytes, &channel->numbers);
    if (number != NULL)
        return sql_applied(reader->arena, FUNCTION_ADD, number, sql_constant(reader->arena, 1));
    sql_warn(reader, "the name of this channel cannot be worked out, so it is taken as one that "
                     "nobody else uses");
    return sql_spread_value(reader->arena);
}

const Formula *sql_channel(const SqlReader *reader, const Node *name) {
    Channel channel = {.letters = text_new(reader->scratch)};
    add_expression(reader, &channel, name);
    return number_of(reader, &channel);
}

const Formula *sql_channel_named(const SqlReader *reader, const char *name) {
    Channel channel = {.letters = text_new(reader->scratch)};
    add_text(reader, &channel, name);
    return number_of(reader, &channel);
}

static const Formula *number_in(const SqlReader *reader, const Node *node) {
    const Formula *value = sql_value(reader, node);
    return value != NULL && formula_is_number(value) ? value : NULL;
}

/* The length of a text in bytes, or NULL if it cannot be worked out. */
static const Formula *length_of(const SqlReader *reader, const Node *node) {
    Arena *arena = reader->arena;
    node = without_casts(node);
    if (NODE_IS(node, A_CONST) && node_string(node) != NULL)
        return sql_constant(arena, (int64_t)strlen(node_string(node)));
    if (is_concatenation(node))
        return sql_applied(arena, FUNCTION_ADD, length_of(reader, node->a_expr->lexpr),
                           length_of(reader, node->a_expr->rexpr));
    if (!NODE_IS(node, FUNC_CALL))
        return NULL;
    const PgQuery__FuncCall *call = node->func_call;
    const char *name = last_name(call->funcname, call->n_funcname);
    if (text_equal(name, "repeat") && call->n_args == 2)
        return sql_applied(arena, FUNCTION_MULTIPLY, length_of(reader, call->args[0]),
                           number_in(reader, call->args[1]));
    if (word_among(name, "lpad rpad") && call->n_args >= 2)
        return number_in(reader, call->args[1]);
    return text_equal(name, "md5") ? sql_constant(arena, MD5_BYTES) : NULL;
}

/* A boolean may also be written as a string. */
static bool is_true(const SqlReader *reader, const Node *node) {
    node = without_casts(NODE_IS(node, NAMED_ARG_EXPR) ? node->named_arg_expr->arg : node);
    if (NODE_IS(node, A_CONST) && node->a_const->val_case == PG_QUERY__A__CONST__VAL_BOOLVAL)
        return node->a_const->boolval->boolval;
    const char *text = node_string(node);
    if (text != NULL && word_among(text, "f false n no off 0"))
        return false;
    if (text == NULL || !word_among(text, "t true y yes on 1"))
        sql_warn(reader, "a flag of pg_logical_emit_message is no constant, and is taken as true");
    return true;
}

void sql_read_message(const SqlReader *reader, const PgQuery__FuncCall *call) {
    Arena *arena = reader->arena;
    const Formula *bytes = sql_applied(arena, FUNCTION_ADD, length_of(reader, call->args[1]),
                                       length_of(reader, call->args[2]));
    if (bytes == NULL) {
        sql_warn(reader, arena_printf(reader->scratch,
                                      "the size of this message cannot be worked out, and is taken "
                                      "as %d bytes; repeat('x', N) would tell",
                                      ASSUMED_MESSAGE_BYTES));
        bytes = sql_constant(arena, ASSUMED_MESSAGE_BYTES);
    }
    sql_set_call(reader,
                 is_true(reader, call->args[0])                       ? CALL_TRANSACTIONAL_MESSAGE
                 : call->n_args > 3 && is_true(reader, call->args[3]) ? CALL_FLUSHED_MESSAGE
                                                                      : CALL_MESSAGE,
                 bytes);
}
