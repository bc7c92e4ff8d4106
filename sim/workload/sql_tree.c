#include "workload/sql_tree.h"

#include <string.h>

#include "base/text.h"

/* In UTF-8, the first 4,096 characters of the private plane 15 begin with these two bytes. */
#define PLACEHOLDER_LEAD "\xF3\xB0"
enum { PLACEHOLDER_BYTES = 4, MAX_PLACEHOLDERS = 4096 };

/* A subquery adds several levels to the tree for one pair of brackets. */
enum { BRACKET_DEPTH = 8 };

/* What stands between a pair of brackets, or between CASE and END. */
typedef struct Level {
    bool is_case;
    size_t chain;   /* joins and set operations, each of which holds all before it */
    size_t run;     /* tokens in the present item of a list */
    size_t inner;   /* the depth of that item's deepest brackets */
    size_t deepest; /* of the items so far */
} Level;

typedef VEC(Level) Levels;

static size_t level_depth(Level *level) {
    if (level->run + level->inner > level->deepest)
        level->deepest = level->run + level->inner;
    return level->chain + level->deepest;
}

static void close_level(Levels *open) {
    const size_t depth = level_depth(VEC_LAST(*open)) + BRACKET_DEPTH;
    open->count--;
    if (depth > VEC_LAST(*open)->inner)
        VEC_LAST(*open)->inner = depth;
}

/* An upper bound on the depth of the tree, which the parser walks by recursion without a check. */
static size_t depth_bound(Arena *arena, const Token *first, const Token *end) {
    Levels open = {0};
    VEC_PUSH(arena, open, (Level){0});
    for (const Token *at = first; at < end; at++) {
        Level *level = VEC_LAST(open);
        if (at > first && token_is(at - 1, "."))
            continue;
        if (token_among(at, "( [ case")) {
            VEC_PUSH(arena, open, (Level){.is_case = token_is(at, "case")});
        } else if (open.count > 1 && token_among(at, level->is_case ? "end" : ") ]")) {
            close_level(&open);
        } else if (token_among(at, ", or when")) {
            *level = (Level){level->is_case, level->chain, 0, 0, level_depth(level) - level->chain};
        } else {
            level->chain += token_among(at, "join union intersect except");
            level->run++;
        }
    }
    while (open.count > 1)
        close_level(&open);
    return level_depth(open.items);
}

static void add_placeholder(Arena *arena, Catalog *catalog, Text *sql, const char *name) {
    const size_t number = catalog->placeholders.count <= MAX_PLACEHOLDERS
                              ? strings_intern(arena, &catalog->placeholders, name)
                              : 0;
    text_add(sql, PLACEHOLDER_LEAD "%c%c", (int)(0x80 | (number >> 6 & 0x3f)),
             (int)(0x80 | (number & 0x3f)));
}

/* As in pgbench, a colon inside quotes stays if no variable has the name that follows it. */
static void add_quoted(Arena *arena, Catalog *catalog, Text *sql, const Token *token) {
    for (const char *at = token->start; at < token->end;) {
        const char *name_end = *at == ':' && at[-1] != ':' ? variable_end(at + 1) : at + 1;
        const size_t variable =
            name_end > at + 1
                ? catalog_find_variable(catalog,
                                        arena_copy(sql->arena, at + 1, (size_t)(name_end - at - 1)))
                : SIZE_MAX;
        if (variable < catalog->variables.count)
            add_placeholder(arena, catalog, sql, catalog->variables.items[variable]);
        else
            text_add_bytes(sql, at, (size_t)(name_end - at));
        at = name_end;
    }
}

static bool touches(const Token *left, const Token *right) {
    return left->end == right->start;
}

/* In 0.:digits or :tens0 the number that pgbench makes varies just as the variable does. */
static bool is_part_of_variable(const Token *at, const Token *first, const Token *end) {
    return at->kind == TOKEN_NUMBER &&
           ((at > first && at[-1].kind == TOKEN_VARIABLE && touches(at - 1, at)) ||
            (at + 1 < end && at[1].kind == TOKEN_VARIABLE && touches(at, at + 1)));
}

/* In a[low:high] the colon is SQL's. */
static bool is_slice(const Catalog *catalog, const Token *at, const Token *end) {
    return at + 1 < end && token_is(at + 1, "]") && !token_is(at - 1, "[") &&
           catalog_find_variable(catalog, at->text) == catalog->variables.count;
}

/* `offsets` receives where each token begins. */
static const char *sql_text(Arena *arena, Arena *scratch, Catalog *catalog, const Token *first,
                            const Token *end, size_t *offsets) {
    Text sql = text_new(scratch);
    for (const Token *at = first; at < end; at++) {
        if (at > first && !touches(at - 1, at))
            text_add_bytes(&sql, at->origin.line > at[-1].origin.line ? "\n" : " ", 1);
        offsets[at - first] = sql.length;
        if (at->kind == TOKEN_VARIABLE && (at == first || !is_slice(catalog, at, end)))
            add_placeholder(arena, catalog, &sql, at->text);
        else if (at->kind == TOKEN_STRING || at->kind == TOKEN_QUOTED_NAME)
            add_quoted(arena, catalog, &sql, at);
        else if (!is_part_of_variable(at, first, end))
            text_add_bytes(&sql, at->start, (size_t)(at->end - at->start));
    }
    return sql.bytes;
}

/* The parser counts characters, from 1. */
static size_t token_at(const char *sql, int position, const size_t *offsets, size_t count) {
    size_t byte = 0;
    for (; sql[byte] != '\0' && position > 1; byte++)
        position -= ((unsigned char)sql[byte + 1] & 0xC0) != 0x80;
    size_t token = 0;
    while (token + 1 < count && offsets[token + 1] <= byte)
        token++;
    return token;
}

/* Before 9.6 a newline ended a statement. The parser may take the next verb for an alias. */
static const Token *run_on_verb(const Token *first, const Token *fault) {
    for (const Token *at = fault; at > first && at + 2 > fault; at--)
        if (at->origin.line > at[-1].origin.line && !token_among(at - 1, "( ,") &&
            token_among(at, "begin commit end select insert update delete savepoint release") &&
            (at == fault || !token_is(first, "insert")))
            return at;
    return NULL;
}

static void report_syntax(const char *message, const Token *first, const Token *fault,
                          Error *error) {
    const Token *verb = run_on_verb(first, fault);
    if (verb != NULL)
        error_set(error, ERROR_BAD_INPUT, verb[-1].origin, "end each statement with a semicolon",
                  "the statement runs on into the '%s' below", verb->text);
    else
        error_set(error, ERROR_BAD_INPUT, fault->origin,
                  "SQL is read with the grammar of PostgreSQL " PG_MAJORVERSION
                  "; write newer syntax in an older way",
                  "%.200s", message);
}

static void *allocate(void *arena, size_t size) {
    return arena_alloc(arena, 1, size);
}

static void leave_to_arena(void *arena, void *memory) {
    (void)arena;
    (void)memory;
}

static const Node *unpack(Arena *arena, PgQueryProtobuf packed, Origin origin, Error *error) {
    ProtobufCAllocator allocator = {allocate, leave_to_arena, arena};
    const PgQuery__ParseResult *result =
        pg_query__parse_result__unpack(&allocator, packed.len, (const uint8_t *)packed.data);
    if (result != NULL && result->n_stmts == 1)
        return result->stmts[0]->stmt;
    error_set(error, ERROR_BAD_INPUT, origin, "end each statement with a semicolon",
              "expected one SQL statement");
    return NULL;
}

static bool check_size(Arena *scratch, const Token *first, const Token *end, Error *error) {
    if (end - first > MAX_STATEMENT_TOKENS)
        return BAD_INPUT(error, first->origin,
                         "'-- pgcontend: rows N' can stand in for a long VALUES list",
                         "the statement has more than %d words and marks", MAX_STATEMENT_TOKENS);
    return depth_bound(scratch, first, end) <= MAX_SQL_DEPTH ||
           BAD_INPUT(error, first->origin,
                     "simplify it; '-- pgcontend: cpu 50us' can give the time that it takes",
                     "an expression is longer than %d words and marks, or is nested too deeply",
                     MAX_SQL_DEPTH);
}

const Node *sql_parse(Arena *arena, Arena *tree_arena, Catalog *catalog, const Token *first,
                      const Token *end, Error *error) {
    Arena scratch = {0};
    const Node *tree = NULL;
    if (check_size(&scratch, first, end, error)) {
        const size_t count = (size_t)(end - first);
        size_t *offsets = NEW_ARRAY(&scratch, size_t, count);
        const char *sql = sql_text(arena, &scratch, catalog, first, end, offsets);
        /* The library frees its memory when the thread ends; it cannot parse after pg_query_exit.
         */
        const PgQueryProtobufParseResult parsed = pg_query_parse_protobuf(sql);
        if (catalog->placeholders.count > MAX_PLACEHOLDERS)
            error_set(error, ERROR_BAD_INPUT, first->origin, "use fewer", "more than %d variables",
                      MAX_VARIABLES);
        else if (parsed.error != NULL)
            report_syntax(as_written(&scratch, catalog, parsed.error->message), first,
                          first + token_at(sql, parsed.error->cursorpos, offsets, count), error);
        else
            tree = unpack(tree_arena, parsed.parse_tree, first->origin, error);
        pg_query_free_protobuf_parse_result(parsed);
    }
    arena_free(&scratch);
    return tree;
}

const Node *sql_parse_text(Arena *arena, const char *text, Origin origin, Error *error) {
    Tokens tokens = {0};
    return tokenize_statement(arena, &(SqlCursor){text, origin}, &tokens, error)
               ? sql_parse(arena, arena, &(Catalog){0}, tokens.items, VEC_LAST(tokens), error)
               : NULL;
}

static void add_nodes_in(Arena *arena, const ProtobufCMessage *message, Nodes *nodes) {
    const ProtobufCMessageDescriptor *type = message->descriptor;
    if (type == &pg_query__node__descriptor) {
        VEC_PUSH(arena, *nodes, (const Node *)message);
        return;
    }
    for (size_t position = 0; position < type->n_fields; position++) {
        const ProtobufCFieldDescriptor *field = &type->fields[position];
        if (field->type != PROTOBUF_C_TYPE_MESSAGE || (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF))
            continue;
        const void *member = (const char *)message + field->offset;
        const bool is_list = field->label == PROTOBUF_C_LABEL_REPEATED;
        const ProtobufCMessage *const *items = is_list ? *(void *const *)member : member;
        const size_t count =
            is_list ? *(const size_t *)((const char *)message + field->quantifier_offset) : 1;
        for (size_t i = 0; i < count; i++)
            if (items[i] != NULL)
                add_nodes_in(arena, items[i], nodes);
    }
}

Nodes node_children(Arena *arena, const Node *node) {
    Nodes children = {0};
    /* Every member of a node's union points to a message, so any of them will do. */
    if (node != NULL && node->node_case != PG_QUERY__NODE__NODE__NOT_SET)
        add_nodes_in(arena, (const ProtobufCMessage *)node->alias, &children);
    return children;
}

const char *last_name(Node *const *parts, size_t count) {
    return count > 0 && NODE_IS(parts[count - 1], STRING) ? parts[count - 1]->string->sval : "";
}

const Node *without_casts(const Node *node) {
    while (NODE_IS(node, TYPE_CAST) || NODE_IS(node, COLLATE_CLAUSE))
        node = NODE_IS(node, TYPE_CAST) ? node->type_cast->arg : node->collate_clause->arg;
    return node;
}

const char *node_string(const Node *node) {
    node = without_casts(node);
    return NODE_IS(node, A_CONST) && node->a_const->val_case == PG_QUERY__A__CONST__VAL_SVAL
               ? node->a_const->sval->sval
               : NULL;
}

bool node_is_column(const Node *node) {
    return NODE_IS(node, COLUMN_REF) &&
           (node->column_ref->n_fields > 1 ||
            !text_starts(last_name(node->column_ref->fields, 1), PLACEHOLDER_LEAD));
}

/* NULL if the expression suggests none. */
static const char *implied_name(const Node *node) {
    node = without_casts(node);
    if (node_is_column(node))
        return last_name(node->column_ref->fields, node->column_ref->n_fields);
    if (NODE_IS(node, FUNC_CALL))
        return last_name(node->func_call->funcname, node->func_call->n_funcname);
    if (NODE_IS(node, COALESCE_EXPR))
        return "coalesce";
    if (NODE_IS(node, MIN_MAX_EXPR))
        return node->min_max_expr->op == PG_QUERY__MIN_MAX_OP__IS_LEAST ? "least" : "greatest";
    if (NODE_IS(node, A_EXPR) && node->a_expr->kind == PG_QUERY__A__EXPR__KIND__AEXPR_NULLIF)
        return "nullif";
    if (NODE_IS(node, CASE_EXPR))
        return implied_name(node->case_expr->defresult);
    if (!NODE_IS(node, SUB_LINK))
        return NULL;
    const PgQuery__SelectStmt *select = node->sub_link->subselect->select_stmt;
    if (node->sub_link->sub_link_type == PG_QUERY__SUB_LINK_TYPE__EXISTS_SUBLINK)
        return "exists";
    return select->n_target_list > 0 ? result_name(select->target_list[0]->res_target) : NULL;
}

const char *result_name(const PgQuery__ResTarget *target) {
    const char *name = *target->name != '\0' ? target->name : implied_name(target->val);
    if (name != NULL)
        return *name != '\0' ? name : NULL;
    if (!NODE_IS(target->val, TYPE_CAST))
        return NODE_IS(target->val, CASE_EXPR) ? "case" : "?column?";
    const PgQuery__TypeName *type = target->val->type_cast->type_name;
    return last_name(type->names, type->n_names);
}

/* The variable whose placeholder stands there, or NULL. */
static const char *placeholder_at(const Catalog *catalog, const char *at) {
    if (!text_starts(at, PLACEHOLDER_LEAD) || at[2] == '\0' || at[3] == '\0')
        return NULL;
    const size_t number = (size_t)(at[2] & 0x3f) << 6 | (size_t)(at[3] & 0x3f);
    return number < catalog->placeholders.count ? catalog->placeholders.items[number] : NULL;
}

Strings placeholders_in(Arena *arena, const Catalog *catalog, const char *text) {
    Strings names = {0};
    for (; *text != '\0'; text++)
        if (placeholder_at(catalog, text) != NULL)
            VEC_PUSH(arena, names, placeholder_at(catalog, text));
    return names;
}

const char *as_written(Arena *arena, const Catalog *catalog, const char *text) {
    Text written = text_new(arena);
    while (*text != '\0') {
        const char *name = placeholder_at(catalog, text);
        if (name != NULL)
            text_add(&written, ":%s", name);
        else
            text_add_bytes(&written, text, 1);
        text += name != NULL ? PLACEHOLDER_BYTES : 1;
    }
    return written.bytes;
}
