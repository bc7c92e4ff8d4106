#include "workload/script.h"

#include "base/text.h"
#include "workload/implied.h"
#include "workload/note.h"
#include "workload/variables.h"

enum { MAX_IF_DEPTH = 64 };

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
    size_t commands; /* as the user wrote them */
    VEC(Conditional) open;
    VEC(const Token *) notes;
    const Token *notes_taken_to;
    const Token *open_pipeline;
    const char *name;     /* of the script, as it stands in the keys of its statements' times */
    ResultColumns result; /* of the last statement */
} Parser;

static uint32_t add(Parser *parser, Command command) {
    parser->script->round_trips += command.kind == COMMAND_SEND;
    command.needs_query =
        command.formula != NULL && variables_need_query(parser->catalog, command.formula);
    VEC_PUSH(parser->arena, parser->script->commands, command);
    return (uint32_t)parser->script->commands.count - 1;
}

static const Formula *read_formula(Parser *parser) {
    FormulaReader reader = {parser->arena, parser->at, &parser->catalog->variables,
                            parser->error, 0,          0};
    const Formula *formula = formula_read(&reader);
    if (formula != NULL)
        variables_check(parser->arena, parser->catalog, parser->at, reader.at);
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
    if (formula == NULL)
        return false;
    const size_t variable = catalog_find_variable(parser->catalog, name->text);
    add(parser, (Command){.kind = COMMAND_SET,
                          .origin = meta->origin,
                          .formula = formula,
                          .target = (uint32_t)variable});
    parser->catalog->knowledge.items[variable] = VEC_LAST(parser->script->commands)->needs_query
                                                     ? VALUE_FROM_QUERY
                                                 : variables_are_drawn(formula) ? VALUE_DRAWN
                                                                                : VALUE_KNOWN;
    return true;
}

/* A number or a variable. Not an expression, or "\setrandom d -5000 -1" would subtract. */
static const Formula *read_word_argument(Parser *parser) {
    const size_t length = token_is(parser->at, "-") ? 2 : parser->at->kind != TOKEN_META_END;
    Token *copy = NEW_ARRAY(parser->arena, Token, 3);
    copy[length] = (Token){.kind = TOKEN_END, .text = "", .origin = parser->at->origin};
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
    if (formula != NULL && formula->constant.is_real)
        return BAD_INPUT(parser->error, meta->origin, "use a smaller unit, as in \\sleep 500 us",
                         "pgbench takes only a whole number for \\sleep");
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

static bool read_gset(Parser *parser, const Token *meta) {
    const char *prefix = parser->at->kind == TOKEN_WORD ? parser->at++->text : "";
    if (parser->open_pipeline != NULL || parser->script->round_trips == 0)
        return BAD_INPUT(parser->error, meta->origin, "put it after a query that is in no pipeline",
                         "\\%s has no result to store", meta->text);
    return variables_store_result(parser->arena, parser->catalog, meta, prefix, &parser->result,
                                  parser->error);
}

static bool refuse(Parser *parser, const Token *meta) {
    return BAD_INPUT(parser->error, meta->origin,
                     "take it out; \\sleep can stand in for a command's time, and `reconnect: on` "
                     "for pgbench -C",
                     "\\%s is not modelled", meta->text);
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

/* Notes that end the line belong to the statement before them, even after its \gset. */
static void take_trailing_notes(Parser *parser, uint32_t line) {
    const Token *first = parser->at;
    if (first->kind == TOKEN_META && word_among(first->text, "gset aset"))
        while (first->kind != TOKEN_END && first++->kind != TOKEN_META_END)
            continue;
    const Token *end = first;
    while (end->kind == TOKEN_NOTE && end->origin.line == line)
        end++;
    if (end->origin.line == line && !ends_statement(end))
        return;
    for (const Token *note = first; note < end; note++)
        VEC_PUSH(parser->arena, parser->notes, note);
    parser->notes_taken_to = end > first ? end : parser->notes_taken_to;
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
    take_trailing_notes(parser, parser->at[-1].origin.line);
    return tokens;
}

/* It writes WAL. */
static bool writes(const Statement *statement) {
    return (statement->call != CALL_NONE && statement->call != CALL_LISTEN) ||
           statement->takes_xid || statement->sequences > 0 ||
           (statement->uses.count > 0 && statement->uses.items[0].action > ROW_READ);
}

/* cpu.SCRIPT.LINE, and cpu.SCRIPT.LINE.2 for a second query on that line. */
static const char *time_key(const Parser *parser, uint32_t line) {
    size_t place = 1;
    VEC_EACH (const Statement *const, earlier, parser->script->statements)
        place += (*earlier)->origin.line == line && (*earlier)->time_key != NULL;
    const char *key =
        arena_printf(parser->arena, STATEMENT_TIME_PREFIX "%s.%u", parser->name, line);
    return place == 1 ? key : arena_printf(parser->arena, "%s.%zu", key, place);
}

static void enrol(Parser *parser, Statement *statement) {
    if (statement_is_query(statement)) {
        statement->time_key = time_key(parser, statement->origin.line);
        statement->time_id = digest_text(DIGEST_START, statement->time_key);
    }
    statement->id = (uint32_t)parser->catalog->statements.count;
    VEC_PUSH(parser->arena, parser->catalog->statements, statement);
    VEC_PUSH(parser->arena, parser->script->statements, statement);
    parser->script->writes |= writes(statement);
    VEC_EACH (Statement, nested, statement->nested)
        enrol(parser, nested);
}

static bool too_long(const Parser *parser) {
    return BAD_INPUT(
        parser->error, parser->at->origin, "shorten it",
        "the script has more than %d commands and notes, with the statements that they set off",
        MAX_COMMANDS);
}

static bool read_statement(Parser *parser) {
    bool continued = false;
    const Token *first = parser->at;
    const Tokens tokens = gather_statement(parser, &continued);
    Statement *statement = NEW(parser->arena, Statement);
    variables_check(parser->arena, parser->catalog, first, parser->at);
    if (parser->notes.count > MAX_COMMANDS - parser->commands)
        return too_long(parser);
    parser->commands += parser->notes.count;
    VEC_EACH (const Token *const, note, parser->notes)
        if (!note_apply(parser->arena, parser->catalog, *note, statement, parser->error))
            return false;
    parser->notes.count = 0;
    if (!statement_read(parser->arena, parser->catalog, tokens.items, tokens.items + tokens.count,
                        statement, &parser->result, parser->error))
        return false;
    const size_t noted = statement->nested.count;
    if (!statement_add_implied(parser->arena, parser->catalog, statement, parser->error))
        return false;
    if ((parser->commands += statement->nested.count - noted) > MAX_COMMANDS)
        return too_long(parser);
    enrol(parser, statement);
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
    Tokens tokens = {0};
    if (!tokenize(arena, source->text, (Origin){source->path, 1}, &tokens, &catalog->warnings,
                  error) ||
        !variables_declare(arena, catalog, tokens.items, error))
        return NULL;
    Parser parser = {.arena = arena,
                     .catalog = catalog,
                     .script = NEW(arena, Script),
                     .error = error,
                     .at = tokens.items,
                     .notes_taken_to = tokens.items,
                     .name = catalog_script_name(arena, catalog, source)};
    parser.script->source = source;
    catalog->followed_bytes = 0;
    catalog->constraints_set = NOT_DEFERRABLE;
    bool ok = true;
    while (ok && parser.at->kind != TOKEN_END) {
        const bool is_meta = parser.at->kind == TOKEN_META;
        if (parser.at->kind == TOKEN_NOTE && parser.at >= parser.notes_taken_to)
            VEC_PUSH(arena, parser.notes, parser.at++);
        else if (parser.at->kind == TOKEN_NOTE || (!is_meta && ends_statement(parser.at)))
            parser.at++;
        else if (++parser.commands > MAX_COMMANDS)
            ok = too_long(&parser);
        else
            ok = is_meta ? read_meta(&parser) : read_statement(&parser);
    }
    return ok && check_ending(&parser) ? parser.script : NULL;
}
