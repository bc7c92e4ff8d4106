#include "design/syntax.h"

#include <string.h>

typedef struct Parser {
    Arena *arena;
    Error *error;
    char *rest; /* the text after the current line */
    LineReader line;
    size_t indent;
    bool ended;
} Parser;

/* Moves to the next line that holds something. */
static void next_line(Parser *parser) {
    while (parser->rest != NULL) {
        const char *text = strsep(&parser->rest, "\n");
        const Origin origin = {parser->line.origin.file, parser->line.origin.line + 1};
        parser->line = (LineReader){parser->arena, text, origin, parser->error, 0, 0};
        parser->indent = strspn(text, " \t");
        if (!at_line_end(&parser->line))
            return;
    }
    parser->ended = true;
}

static bool read_arguments(LineReader *line, Node *node) {
    do {
        const Term *argument = read_expression(line);
        if (argument == NULL)
            return false;
        VEC_PUSH(line->arena, node->arguments, argument);
    } while (take_symbol(line, ","));
    return true;
}

static bool is_no_step(const LineReader *line, const char *name) {
    return primitive_find(name) == NULL ||
           BAD_INPUT(line->error, line->origin, "rename it", "'%s' is the name of a step", name);
}

/* A primitive, a call, or else the value of an assignment. */
static bool read_action(LineReader *line, Node *node) {
    const LineReader start = *line;
    const char *name = take_name(line);
    if (name != NULL && text_equal(name, "lock_row"))
        return BAD_INPUT(line->error, line->origin,
                         "use claim_row, as `pgcontend show row-locks` does",
                         "lock_row is no longer a step");
    node->primitive = name != NULL ? primitive_find(name) : NULL;
    if (node->primitive != NULL) {
        if (at_infix(*line))
            return is_no_step(line, name);
        node->kind = NODE_PRIMITIVE;
        return at_line_end(line) || read_arguments(line, node);
    }
    if (name != NULL && !text_equal(name, "min") && !text_equal(name, "max") &&
        !text_equal(name, "not")) {
        node->kind = NODE_CALL;
        node->callee = name;
        if (take_symbol(line, "("))
            return take_symbol(line, ")") ||
                   (read_arguments(line, node) && expect_symbol(line, ")"));
        if (at_line_end(line) && (node->target == NULL || text_equal(name, "inner")))
            return true;
        LineReader ahead = *line;
        node->is_bare = node->target == NULL ||
                        !(at_line_end(line) || at_infix(*line) || take_symbol(&ahead, "["));
        if (node->is_bare)
            return read_arguments(line, node);
    }
    if (node->target == NULL)
        return BAD_INPUT(line->error, line->origin,
                         "begin the line with a step, a call or NAME =", "'%.30s' does nothing",
                         start.at);
    *line = start;
    node->kind = NODE_ASSIGN;
    return (node->value = read_expression(line)) != NULL;
}

static bool read_simple(LineReader *line, Node *node) {
    if (take_symbol(line, "break")) {
        node->kind = NODE_BREAK;
        return true;
    }
    if (take_symbol(line, "return")) {
        node->kind = NODE_RETURN;
        return at_line_end(line) || (node->value = read_expression(line)) != NULL;
    }
    LineReader ahead = *line;
    const char *name = take_name(&ahead);
    if (name != NULL && take_symbol(&ahead, "=")) {
        node->target = name;
        *line = ahead;
    }
    return read_action(line, node);
}

static bool read_block(Parser *parser, uint32_t depth, Block *block);

static bool read_body(Parser *parser, uint32_t depth, Block *body) {
    const size_t indent = parser->indent;
    const Origin origin = parser->line.origin;
    if (!expect_symbol(&parser->line, ":") || !expect_line_end(&parser->line))
        return false;
    next_line(parser);
    if (parser->ended || parser->indent <= indent)
        return BAD_INPUT(parser->error, origin, "indent the lines that belong to it",
                         "nothing follows the ':'");
    return read_block(parser, depth + 1, body);
}

static bool read_conditional(Parser *parser, uint32_t depth, NodeKind kind, Node *node) {
    const size_t indent = parser->indent;
    *node = (Node){.kind = kind, .origin = parser->line.origin};
    if (depth > MAX_NESTING)
        return BAD_INPUT(parser->error, node->origin, "move the inner part to a routine",
                         "blocks are nested more than %d deep", MAX_NESTING);
    if ((node->value = read_expression(&parser->line)) == NULL ||
        !read_body(parser, depth, &node->body))
        return false;
    if (kind != NODE_IF || parser->ended || parser->indent != indent)
        return true;
    if (take_symbol(&parser->line, "else"))
        return read_body(parser, depth, &node->otherwise);
    if (!take_symbol(&parser->line, "elif"))
        return true;
    VEC_PUSH(parser->arena, node->otherwise, (Node){0});
    return read_conditional(parser, depth + 1, NODE_IF, node->otherwise.items);
}

static bool read_node(Parser *parser, uint32_t depth, Node *node) {
    LineReader *line = &parser->line;
    if (take_symbol(line, "if"))
        return read_conditional(parser, depth, NODE_IF, node);
    if (take_symbol(line, "while"))
        return read_conditional(parser, depth, NODE_WHILE, node);
    if (take_symbol(line, "else") || take_symbol(line, "elif"))
        return BAD_INPUT(parser->error, line->origin, "indent it like its 'if'",
                         "this branch follows no 'if'");
    *node = (Node){.origin = line->origin};
    if (!read_simple(line, node) || !expect_line_end(line))
        return false;
    next_line(parser);
    return true;
}

static bool misindented(const Parser *parser) {
    return BAD_INPUT(parser->error, parser->line.origin, "indent the lines of a block alike",
                     "this line's indentation matches no block");
}

static bool read_block(Parser *parser, uint32_t depth, Block *block) {
    const size_t indent = parser->indent;
    while (!parser->ended && parser->indent >= indent) {
        Node node;
        if (parser->indent > indent)
            return misindented(parser);
        if (!read_node(parser, depth, &node))
            return false;
        VEC_PUSH(parser->arena, *block, node);
    }
    return true;
}

static bool read_heading(LineReader *line, RoutineText *routine) {
    routine->name = take_name(line);
    bool valid = routine->name != NULL;
    if (valid && take_symbol(line, "(") && !take_symbol(line, ")")) {
        do {
            const char *parameter = take_name(line);
            valid = parameter != NULL;
            VEC_PUSH(line->arena, routine->parameters, parameter);
        } while (valid && take_symbol(line, ","));
        valid = valid && take_symbol(line, ")");
    }
    return (valid && at_line_end(line)) ||
           BAD_INPUT(line->error, line->origin, "write Name, or Name(first, second)",
                     "cannot read the routine's heading");
}

bool routine_parse(Arena *arena, const Yaml *entry, RoutineText *routine, Error *error) {
    *routine = (RoutineText){.origin = entry->origin};
    LineReader heading = {arena, entry->key, entry->origin, error, 0, 0};
    if (!read_heading(&heading, routine) || !is_no_step(&heading, routine->name) ||
        !yaml_expect(entry, YAML_SCALAR, error))
        return false;
    Parser parser = {.arena = arena,
                     .error = error,
                     .rest = arena_printf(arena, "%s", entry->text),
                     .line.origin = {entry->origin.file, entry->text_line - 1}};
    next_line(&parser);
    return read_block(&parser, 0, &routine->body) && (parser.ended || misindented(&parser));
}
