#include "workload/script.h"

#include "base/text.h"
#include "workload/note.h"

enum { MAX_IF_DEPTH = 64, MAX_STATEMENT_TOKENS = 200000 };

#define NO_JUMP UINT32_MAX

typedef struct Conditional {
    Origin origin;
    uint32_t to_next_branch;
    VEC(uint32_t) to_end;
} Conditional;

typedef struct Parser {
    Arena *arena;
    Catalog *catalog;
    Script *script;
    Error *error;
    const Token *at;
    VEC(Conditional) open;
    VEC(const Token *) notes;
    const Token *open_pipeline;
    const Statement *savepoint;
} Parser;

static uint32_t add(Parser *parser, Command command) {
    parser->script->round_trips += command.kind == COMMAND_SEND;
    VEC_PUSH(parser->arena, parser->script->commands, command);
    return (uint32_t)parser->script->commands.count - 1;
}

static const Formula *read_formula(Parser *parser) {
    FormulaReader reader = {parser->arena, parser->at, &parser->catalog->variables,
                            parser->error, 0,          0};
    const Formula *formula = formula_read(&reader);
    parser->at = reader.at;
    return formula;
}

static bool read_assignment(Parser *parser, const Token *meta, const Formula *(*read)(Parser *)) {
    const Token *name = parser->at;
    if (name->kind != TOKEN_WORD)
        return BAD_INPUT(parser->error, meta->origin, "write \\set NAME EXPRESSION",
                         "a variable's name is missing");
    parser->at++;
    const Formula *formula = read(parser);
    const size_t variable = strings_intern(parser->arena, &parser->catalog->variables, name->text);
    add(parser, (Command){.kind = COMMAND_SET,
                          .origin = meta->origin,
                          .formula = formula,
                          .target = (uint32_t)variable});
    return formula != NULL &&
           (variable < MAX_VARIABLES || BAD_INPUT(parser->error, meta->origin, "use fewer",
                                                  "more than %d variables", MAX_VARIABLES));
}

/* A number or a variable. Not an expression, or "\setrandom d -5000 -1" would subtract. */
static const Formula *read_word_argument(Parser *parser) {
    const size_t length = token_is(parser->at, "-") ? 2 : parser->at->kind != TOKEN_META_END;
    Token *copy = NEW_ARRAY(parser->arena, Token, 3);
    copy[length] = (Token){TOKEN_END, "", parser->at->origin};
    for (size_t i = 0; i < length; i++)
        copy[i] = parser->at[i];
    const Token *after = parser->at + length;
    parser->at = copy;
    const Formula *formula = read_formula(parser);
    parser->at = after;
    return formula;
}

/* \setrandom's "LOW HIGH [gaussian|exponential THRESHOLD]", from before 9.6. */
static const Formula *read_old_random(Parser *parser) {
    Formula *formula = NEW(parser->arena, Formula);
    formula->function = FUNCTION_RANDOM;
    while (formula->arguments.count < (formula->function == FUNCTION_RANDOM ? 2U : 3U)) {
        VEC_PUSH(parser->arena, formula->arguments, read_word_argument(parser));
        if (*VEC_LAST(formula->arguments) == NULL)
            return NULL;
        if (token_among(parser->at, "gaussian exponential"))
            formula->function =
                token_is(parser->at++, "gaussian") ? FUNCTION_GAUSSIAN : FUNCTION_EXPONENTIAL;
    }
    parser->at += token_is(parser->at, "uniform");
    return formula;
}

static bool read_set(Parser *parser, const Token *meta) {
    return read_assignment(parser, meta, read_formula);
}

static bool read_setrandom(Parser *parser, const Token *meta) {
    return read_assignment(parser, meta, read_old_random);
}

static bool read_sleep(Parser *parser, const Token *meta) {
    const Formula *formula = read_word_argument(parser);
    const Time unit = token_is(parser->at, "us")   ? MICROSECOND
                      : token_is(parser->at, "ms") ? MILLISECOND
                                                   : SECOND;
    parser->at += token_among(parser->at, "us ms s");
    add(parser,
        (Command){.kind = COMMAND_SLEEP, .origin = meta->origin, .formula = formula, .unit = unit});
    return formula != NULL;
}

static bool read_condition(Parser *parser, const Token *meta) {
    const Formula *formula = read_formula(parser);
    VEC_LAST(parser->open)->to_next_branch = add(
        parser, (Command){.kind = COMMAND_JUMP_UNLESS, .origin = meta->origin, .formula = formula});
    return formula != NULL;
}

static bool read_if(Parser *parser, const Token *meta) {
    VEC_PUSH(parser->arena, parser->open, (Conditional){.origin = meta->origin});
    if (parser->open.count > MAX_IF_DEPTH)
        return BAD_INPUT(parser->error, meta->origin, "is an \\endif missing?",
                         "\\if is nested more than %d deep", MAX_IF_DEPTH);
    return read_condition(parser, meta);
}

static void land(Parser *parser, uint32_t jump) {
    if (jump != NO_JUMP)
        parser->script->commands.items[jump].target = (uint32_t)parser->script->commands.count;
}

/* \elif, \else or \endif. */
static bool read_branch(Parser *parser, const Token *meta) {
    const bool ends = text_equal(meta->text, "endif");
    Conditional *open = parser->open.count > 0 ? VEC_LAST(parser->open) : NULL;
    if (open == NULL || (!ends && open->to_next_branch == NO_JUMP))
        return BAD_INPUT(parser->error, meta->origin, "the order is \\if, \\elif, \\else, \\endif",
                         "\\%s has no \\if to belong to", meta->text);
    if (!ends)
        VEC_PUSH(parser->arena, open->to_end, add(parser, (Command){.kind = COMMAND_JUMP}));
    land(parser, open->to_next_branch);
    open->to_next_branch = NO_JUMP;
    if (!ends)
        return text_equal(meta->text, "else") || read_condition(parser, meta);
    VEC_EACH (const uint32_t, jump, open->to_end)
        land(parser, *jump);
    parser->open.count--;
    return true;
}

static bool read_pipeline(Parser *parser, const Token *meta) {
    const bool starts = text_equal(meta->text, "startpipeline");
    if (starts == (parser->open_pipeline != NULL))
        return BAD_INPUT(parser->error, meta->origin,
                         "pipelines open and close once, and do not nest", "\\%s is %s a pipeline",
                         meta->text, starts ? "inside" : "outside");
    if (starts && parser->script->pipeline.file == NULL)
        parser->script->pipeline = meta->origin;
    if (text_equal(meta->text, "syncpipeline")) {
        add(parser, (Command){.kind = COMMAND_SYNC});
        return true;
    }
    if (!starts)
        add(parser, (Command){.kind = COMMAND_SEND, .origin = meta->origin});
    parser->open_pipeline = starts ? meta : NULL;
    return true;
}

/* The columns' names become variables, whose values the model cannot know. */
static bool read_gset(Parser *parser, const Token *meta) {
    const Token *query = meta;
    const char *prefix = parser->at->kind == TOKEN_WORD ? parser->at++->text : "";
    if (parser->open_pipeline != NULL || parser->script->round_trips == 0)
        return BAD_INPUT(parser->error, meta->origin, "put it after a query that is in no pipeline",
                         "\\%s has no result to store", meta->text);
    while (!token_among(query, "select returning") && query[-1].kind != TOKEN_END &&
           query[-1].kind != TOKEN_META)
        query--;
    for (const Token *at = query; at < meta && !token_is(at, "from"); at++)
        if (at->kind == TOKEN_WORD && (at + 1 == meta || token_among(at + 1, ", from ;")) &&
            parser->catalog->variables.count < MAX_VARIABLES)
            strings_intern(parser->arena, &parser->catalog->variables,
                           arena_printf(parser->arena, "%s%s", prefix, at->text));
    warn(parser->arena, &parser->catalog->warnings, meta->origin,
         arena_printf(parser->arena,
                      "query results are not modelled: what \\%s would set stays as it is, or 0",
                      meta->text));
    return true;
}

static bool refuse(Parser *parser, const Token *meta) {
    return BAD_INPUT(
        parser->error, meta->origin, "take it out; \\sleep can stand in for the time that it takes",
        "\\%s is not modelled: neither shell commands nor connection churn are", meta->text);
}

static bool read_meta(Parser *parser) {
    static const struct {
        const char *name;
        bool (*read)(Parser *parser, const Token *meta);
    } METAS[] = {{"set", read_set},
                 {"setrandom", read_setrandom},
                 {"sleep", read_sleep},
                 {"if", read_if},
                 {"elif", read_branch},
                 {"else", read_branch},
                 {"endif", read_branch},
                 {"startpipeline", read_pipeline},
                 {"syncpipeline", read_pipeline},
                 {"endpipeline", read_pipeline},
                 {"gset", read_gset},
                 {"aset", read_gset},
                 {"shell", refuse},
                 {"setshell", refuse},
                 {"connect", refuse},
                 {"c", refuse}};
    const Token *meta = parser->at++;
    Strings known = {0};
    for (size_t i = 0; i < COUNT_OF(METAS); i++)
        VEC_PUSH(parser->arena, known, METAS[i].name);
    const size_t which = strings_find(&known, meta->text);
    if (which == known.count)
        return UNKNOWN(parser->error, meta->origin, "backslash command", meta->text, known);
    if (!METAS[which].read(parser, meta))
        return false;
    return parser->at++->kind == TOKEN_META_END ||
           BAD_INPUT(parser->error, meta->origin,
                     "a backslash command ends with its line, and has no semicolon",
                     "unexpected '%.40s' after \\%s", parser->at[-1].text, meta->text);
}

static bool ends_statement(const Token *token) {
    return token->kind == TOKEN_END || token->kind == TOKEN_META || token_among(token, "; \\;");
}

/* Its notes stand before it, inside it, or after it on its last line. */
static Tokens gather_statement(Parser *parser, bool *continued) {
    Tokens tokens = {0};
    for (; !ends_statement(parser->at); parser->at++) {
        if (parser->at->kind == TOKEN_NOTE)
            VEC_PUSH(parser->arena, parser->notes, parser->at);
        else
            VEC_PUSH(parser->arena, tokens, *parser->at);
    }
    *continued = token_is(parser->at, "\\;");
    parser->at += parser->at->kind == TOKEN_MARK;
    if (parser->at->kind == TOKEN_NOTE && parser->at->origin.line == parser->at[-1].origin.line)
        VEC_PUSH(parser->arena, parser->notes, parser->at++);
    return tokens;
}

static bool changes_rows(const Statement *statement) {
    VEC_EACH (const Statement, nested, statement->nested)
        if (changes_rows(nested))
            return true;
    return statement->kind == STATEMENT_INSERT || statement->kind == STATEMENT_UPDATE;
}

static bool read_statement(Parser *parser) {
    bool continued = false;
    const Tokens tokens = gather_statement(parser, &continued);
    Statement *statement = NEW(parser->arena, Statement);
    if (tokens.count > MAX_STATEMENT_TOKENS)
        return BAD_INPUT(parser->error, tokens.items->origin,
                         "'-- pgcontend: rows N' can stand in for a long VALUES list",
                         "the statement has more than %d words and marks", MAX_STATEMENT_TOKENS);
    VEC_EACH (const Token *const, note, parser->notes)
        if (!note_apply(parser->arena, parser->catalog, *note, statement, parser->error))
            return false;
    parser->notes.count = 0;
    if (!statement_read(parser->arena, parser->catalog, tokens.items, tokens.items + tokens.count,
                        statement, parser->error))
        return false;
    parser->script->writes |= changes_rows(statement);
    if (statement->opens_savepoint)
        parser->savepoint = statement;
    if (parser->savepoint != NULL && changes_rows(statement))
        warn(parser->arena, &parser->catalog->warnings, parser->savepoint->origin,
             "subtransactions that write are not modelled: no XIDs of their own, and no "
             "subtransaction overflow");
    add(parser,
        (Command){.kind = COMMAND_STATEMENT, .origin = statement->origin, .statement = statement});
    if (continued && parser->script->compound.file == NULL)
        parser->script->compound = statement->origin;
    if (!continued && parser->open_pipeline == NULL)
        add(parser, (Command){.kind = COMMAND_SEND, .origin = statement->origin});
    return true;
}

static bool check_ending(const Parser *parser) {
    Error *error = parser->error;
    if (parser->open.count > 0)
        return BAD_INPUT(error, VEC_LAST(parser->open)->origin, "add \\endif",
                         "this \\if is never closed");
    if (parser->open_pipeline != NULL)
        return BAD_INPUT(error, parser->open_pipeline->origin, "add \\endpipeline",
                         "this pipeline is never closed");
    if (parser->notes.count > 0)
        return BAD_INPUT(error, parser->notes.items[0]->origin, "put it before its statement",
                         "no statement follows this note");
    VEC_EACH (const Command, command, parser->script->commands)
        if (command->kind == COMMAND_STATEMENT && parser->script->round_trips > 0)
            return true;
    return BAD_INPUT(error, parser->at->origin,
                     "add one, ended by a semicolon; for connections that only sit there, use idle",
                     "the script has no SQL statement");
}

const Script *script_read(Arena *arena, Catalog *catalog, const Source *source, Error *error) {
    /* The first token stops a walk backwards. */
    Tokens tokens = {0};
    VEC_PUSH(arena, tokens, (Token){TOKEN_END, "", NOWHERE});
    if (!tokenize(arena, source->text, (Origin){source->path, 1}, &tokens, error))
        return NULL;
    Parser parser = {.arena = arena,
                     .catalog = catalog,
                     .script = NEW(arena, Script),
                     .error = error,
                     .at = tokens.items + 1};
    parser.script->source = source;
    bool ok = true;
    while (ok && parser.at->kind != TOKEN_END) {
        if (parser.script->commands.count > MAX_COMMANDS)
            ok = BAD_INPUT(error, parser.at->origin, "shorten it",
                           "the script has more than %d commands", MAX_COMMANDS);
        else if (parser.at->kind == TOKEN_META)
            ok = read_meta(&parser);
        else if (parser.at->kind == TOKEN_NOTE)
            VEC_PUSH(arena, parser.notes, parser.at++);
        else if (ends_statement(parser.at))
            parser.at++;
        else
            ok = read_statement(&parser);
    }
    return ok && check_ending(&parser) ? parser.script : NULL;
}
