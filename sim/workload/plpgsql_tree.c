#include "workload/plpgsql_tree.h"

#include <pg_query.h>

#include "workload/binding.h"
#include "workload/token.h"

/* A nested statement is a list, a wrapper and a map further down, and one in an ELSIF twice that.
 */
enum { JSON_LEVELS = 6 * MAX_PLPGSQL_DEPTH + 16 };

/*
 * Without a catalog the parser knows no types, and so refuses some valid code. That is written
 * another way first, on the same lines.
 */
typedef struct Rewriter {
    Text body;
    Strings parameters;
    Strings cursors;     /* that were declared with a query, */
    Strings queries;     /* and those queries */
    bool has_begun_loop; /* the last two tokens were a name and IN, after FOR */
    bool in_targets;     /* of an INTO */
} Rewriter;

static bool is_name(const Token *token) {
    return token->kind == TOKEN_WORD || token->kind == TOKEN_QUOTED_NAME;
}

static const char *unquoted(Arena *arena, const Token *name) {
    return name->kind == TOKEN_WORD
               ? name->text
               : arena_copy(arena, name->text + 1, (size_t)(name->end - name->start) - 2);
}

/* The first of the words from there on that is outside brackets, or else the statement's end. */
static const Token *next_among(const Token *at, const char *words) {
    for (int depth = 0; at->kind != TOKEN_END && (depth > 0 || !token_among(at, words)); at++)
        depth += token_is(at, "(") - token_is(at, ")");
    return at;
}

static const char *on_one_line(Arena *arena, const Token *first) {
    Text text = text_new(arena);
    for (const Token *at = first; at->kind != TOKEN_END; at++)
        text_add(&text, "%s%.*s", at > first && at[-1].end == at->start ? "" : " ",
                 (int)(at->end - at->start), at->start);
    return text.bytes;
}

/* A cursor's query is run where it is opened, and what is fetched from it is not known. */
static size_t rewrite_cursor(Rewriter *rewriter, const Token *at, const Token *before) {
    Text *body = &rewriter->body;
    const bool begins = token_among(before, "; begin then else loop declare");
    const Token *end = at;
    if (begins && is_name(at) && token_among(at + 1, "cursor scroll no")) {
        const Token *query = next_among(at, "for is");
        VEC_PUSH(body->arena, rewriter->cursors, at->text);
        VEC_PUSH(body->arena, rewriter->queries,
                 on_one_line(body->arena, query + (query->kind != TOKEN_END)));
        text_add(body, "%s int", at->text);
        end = next_among(at, "");
    } else if (begins && token_is(at, "open") && is_name(at + 1)) {
        const size_t known = strings_find(&rewriter->cursors, at[1].text);
        text_add(body, "%s", known < rewriter->cursors.count ? rewriter->queries.items[known] : "");
        end = next_among(at, known < rewriter->cursors.count ? "" : "for");
        end += end->kind != TOKEN_END;
    } else if (begins && token_among(at, "fetch move close") && !token_among(at + 1, ": =")) {
        text_add(body, "SELECT fetched ");
        end = next_among(at, "into");
    } else if (rewriter->has_begun_loop && strings_have(&rewriter->cursors, at->text)) {
        /* Such a loop declares its own variable. */
        strings_intern(body->arena, &rewriter->parameters, before[-1].text);
        text_add(body, "%s ", rewriter->queries.items[strings_find(&rewriter->cursors, at->text)]);
        end = next_among(at, "loop");
    }
    for (uint32_t line = at->origin.line; end > at && line < end[-1].origin.line; line++)
        text_add(body, "\n");
    return (size_t)(end - at);
}

/* Returns how many tokens it has replaced. */
static size_t rewrite(Rewriter *rewriter, const Token *at, const Token *before) {
    Text *body = &rewriter->body;
    const size_t of_cursor = rewrite_cursor(rewriter, at, before);
    if (of_cursor > 0)
        return of_cursor;
    if (token_is(at, "alias") && token_is(at + 1, "for")) {
        text_add(body, "int :=");
        return 2;
    }
    if (token_is(at, "return") && token_is(at + 1, "next") && at[2].kind == TOKEN_END) {
        text_add(body, "NULL");
        return 2;
    }
    if (token_is(at, "return") && at[1].kind == TOKEN_END) {
        text_add(body, "RETURN NULL");
        return 1;
    }
    if (!is_name(at) || !token_is(at + 1, ".") || !is_name(at + 2))
        return 0;
    /* A record's field that is assigned to becomes a variable with a dot in its name. */
    if (!rewriter->in_targets &&
        !(token_among(before, "; begin then else loop") && token_among(at + 3, ": =")))
        return 0;
    const char *name = arena_printf(body->arena, "%s.%s", unquoted(body->arena, at),
                                    unquoted(body->arena, at + 2));
    strings_intern(body->arena, &rewriter->parameters, name);
    text_add(body, "\"%s\"", name);
    return 3;
}

static int depth_after(int depth, const Token *at, const Token *before) {
    if (token_is(at, "end"))
        return depth - (depth > 0);
    return depth + (token_among(at, "begin if case loop") &&
                    !token_among(before, "end table index sequence view"));
}

/* The parser and its writer of JSON go down by recursion, without a check. */
static bool rewrite_all(Rewriter *rewriter, const char *body, Error *error) {
    SqlCursor rest = {body, NOWHERE};
    const char *copied_to = body;
    int depth = 0;
    while (*rest.at != '\0' && depth <= MAX_PLPGSQL_DEPTH &&
           rewriter->body.length < MAX_FILE_BYTES) {
        Tokens tokens = {0};
        if (!tokenize_statement(rewriter->body.arena, &rest, &tokens, error))
            return false;
        const Token *before = &(Token){.kind = TOKEN_MARK, .text = ";"};
        for (const Token *at = tokens.items; at->kind != TOKEN_END; before = at++) {
            depth = depth_after(depth, at, before);
            if (depth > MAX_PLPGSQL_DEPTH)
                break;
            text_add_bytes(&rewriter->body, copied_to, (size_t)(at->start - copied_to));
            rewriter->has_begun_loop =
                at >= tokens.items + 3 && token_is(at - 3, "for") && token_is(before, "in");
            const size_t replaced = rewrite(rewriter, at, before);
            at += replaced > 0 ? replaced - 1 : 0;
            copied_to = replaced > 0 ? at->end : at->start;
            rewriter->in_targets = token_is(at, "into")
                                       ? !token_among(before, "insert merge")
                                       : rewriter->in_targets &&
                                             (token_among(at, ", strict") || token_is(at + 1, ","));
        }
    }
    text_add(&rewriter->body, "%s", copied_to);
    return depth <= MAX_PLPGSQL_DEPTH ||
           BAD_INPUT(error, NOWHERE, NULL, "it is nested more than %d deep", MAX_PLPGSQL_DEPTH);
}

static void add_quoted(Text *text, const char *value, char quote) {
    text_add_bytes(text, &quote, 1);
    for (; *value != '\0'; value++) {
        text_add_bytes(text, value, 1);
        text_add_bytes(text, value, *value == quote);
    }
    text_add_bytes(text, &quote, 1);
}

const Yaml *plpgsql_parse(Arena *arena, const char *body, const Strings *parameters,
                          bool is_trigger, Error *error) {
    Rewriter rewriter = {.body = text_new(arena)};
    VEC_EACH (const char *const, name, *parameters)
        strings_intern(arena, &rewriter.parameters, *name);
    if (!rewrite_all(&rewriter, body, error))
        return NULL;
    Text sql = text_new(arena);
    text_add(&sql, "CREATE FUNCTION f(");
    VEC_EACH (const char *const, name, rewriter.parameters) {
        text_add(&sql, "%s", name > rewriter.parameters.items ? ", " : "");
        add_quoted(&sql, *name, '"');
        text_add(&sql, " int");
    }
    text_add(&sql, ") RETURNS %s LANGUAGE plpgsql AS ", is_trigger ? "trigger" : "SETOF int");
    add_quoted(&sql, rewriter.body.bytes, '\'');
    const PgQueryPlpgsqlParseResult parsed = pg_query_parse_plpgsql(sql.bytes);
    const Yaml *root = NULL;
    if (parsed.error != NULL)
        error_set(error, ERROR_BAD_INPUT, NOWHERE, NULL, "%.200s", parsed.error->message);
    else
        root = yaml_read_nested(
            arena,
            &(Source){.path = "",
                      .text = arena_printf(arena, "{\"all\": %s}", parsed.plpgsql_funcs)},
            JSON_LEVELS, error);
    pg_query_free_plpgsql_parse_result(parsed);
    return root != NULL ? plpgsql_node(root->children.items->children.items) : NULL;
}

const Yaml *plpgsql_node(const Yaml *wrapper) {
    return wrapper != NULL && wrapper->children.count > 0 ? wrapper->children.items : NULL;
}

const char *plpgsql_kind(const Yaml *node) {
    static const char PREFIX[] = "PLpgSQL_stmt_";
    return node->key != NULL && text_starts(node->key, PREFIX) ? node->key + sizeof PREFIX - 1 : "";
}

const char *plpgsql_sql(const Yaml *node, const char *key) {
    const Yaml *expression = plpgsql_node(yaml_get(node, key));
    return expression != NULL ? yaml_text(expression, "query", NULL) : NULL;
}

bool plpgsql_holds(const Yaml *tree, const char *kinds) {
    if (tree == NULL)
        return false;
    VEC_EACH (const Yaml, child, tree->children)
        if (plpgsql_holds(child, kinds))
            return true;
    return word_among(plpgsql_kind(tree), kinds);
}
