#include "workload/token.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

static const char NOTE_PREFIX[] = "pgcontend:";

typedef struct Lexer {
    Arena *arena;
    const char *at;
    Origin origin;
    Tokens *tokens;
    Strings *warnings; /* NULL in plain SQL */
    bool in_meta;
} Lexer;

bool token_is(const Token *token, const char *text) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_MARK) &&
           text_equal(token->text, text);
}

bool word_among(const char *word, const char *list) {
    const size_t length = strlen(word);
    if (length == 0)
        return false;
    for (const char *at = strstr(list, word); at != NULL; at = strstr(at + 1, word))
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

bool token_among(const Token *token, const char *list) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_MARK) &&
           word_among(token->text, list);
}

static void move_to(Lexer *lexer, const char *end) {
    for (; lexer->at < end; lexer->at++)
        lexer->origin.line += *lexer->at == '\n';
}

/* The token begins where the lexer is; its text leaves out a colon or backslash before `start`. */
static char *add(Lexer *lexer, TokenKind kind, const char *start, const char *end) {
    char *text = arena_copy(lexer->arena, start, (size_t)(end - start));
    VEC_PUSH(lexer->arena, *lexer->tokens, (Token){kind, text, lexer->origin, lexer->at, end});
    move_to(lexer, end);
    return text;
}

static bool in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

static const char *word_end(const char *at) {
    while (in_word(*at))
        at++;
    return at;
}

const char *variable_end(const char *name) {
    return isdigit((unsigned char)*name) ? name : word_end(name);
}

/* SQL's names may hold dollar signs. */
static const char *name_end(const char *at) {
    while (in_word(*at) || *at == '$')
        at++;
    return at;
}

static char *lower(char *text) {
    for (char *c = text; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return text;
}

char *lower_case(Arena *arena, const char *text) {
    return lower(arena_copy(arena, text, strlen(text)));
}

static const char *number_end(const char *at) {
    at += strspn(at, "0123456789.");
    const bool has_exponent = *at == 'e' || *at == 'E';
    const char *digits = has_exponent ? at + 1 + (at[1] == '-' || at[1] == '+') : at;
    return has_exponent && isdigit((unsigned char)*digits) ? digits + strspn(digits, "0123456789")
                                                           : at;
}

/* A misspelt or misplaced prefix before a note's word, or a note with no prefix at all. */
static bool resembles_note(Arena *arena, const char *comment) {
    char *text = lower_case(arena, comment);
    for (char *c = text; *c != '\0'; c++)
        if (strchr(":=\t", *c) != NULL)
            *c = ' ';
    const Strings words = text_split(arena, text, ' ');
    const char *previous = NULL;
    VEC_EACH (const char *const, word, words) {
        if (**word == '\0')
            continue;
        const bool after_prefix =
            previous != NULL && strlen(previous) <= strlen(NOTE_PREFIX) + 1 &&
            (text_starts(previous, "pgcon") || strstr(previous, "contend") != NULL);
        if (after_prefix && word_among(*word, "cpu rows runs executes"))
            return true;
        if (previous == words.items[0] && word_among(previous, "cpu rows") &&
            isdigit((unsigned char)**word) && word + 2 >= words.items + words.count)
            return true;
        previous = *word;
    }
    return strstr(comment, NOTE_PREFIX) != NULL;
}

/* A note runs from its prefix to the next one, or to the end of the comment. */
static void read_comment(Lexer *lexer, const char *body, const char *end) {
    Text note = {0};
    for (move_to(lexer, lexer->warnings != NULL ? body : end); lexer->at < end;) {
        const char *newline = memchr(lexer->at, '\n', (size_t)(end - lexer->at));
        const char *line_end = newline != NULL ? newline : end;
        const char *line = text_trim(lexer->arena, lexer->at, (size_t)(line_end - lexer->at));
        line += strspn(line, "-* \t");
        if (strncasecmp(line, NOTE_PREFIX, strlen(NOTE_PREFIX)) == 0) {
            add(lexer, TOKEN_NOTE, line_end, line_end);
            note = text_new(lexer->arena);
            line += strlen(NOTE_PREFIX);
        } else if (note.arena == NULL && resembles_note(lexer->arena, line)) {
            warn(lexer->arena, lexer->warnings, lexer->origin,
                 "this comment looks like a note, but is none; a note begins with 'pgcontend:', as "
                 "in '-- pgcontend: cpu 50us'");
        }
        if (note.arena != NULL) {
            text_add(&note, " %s", line);
            VEC_LAST(*lexer->tokens)->text = note.bytes;
        }
        move_to(lexer, newline != NULL ? newline + 1 : end);
    }
}

static bool unclosed(const Lexer *lexer, const char *closer, Error *error) {
    return BAD_INPUT(error, lexer->origin, "close it", "the closing %.30s is missing", closer);
}

/* Unlike C's, these comments nest. */
static bool read_block_comment(Lexer *lexer, Error *error) {
    const char *at = lexer->at + 2;
    for (size_t depth = 1; depth > 0;) {
        if (*at == '\0')
            return unclosed(lexer, "*/", error);
        const bool opens = text_starts(at, "/*");
        const bool closes = text_starts(at, "*/");
        depth = depth + opens - closes;
        at += opens || closes ? 2 : 1;
    }
    read_comment(lexer, lexer->at + 2, at - 2);
    move_to(lexer, at);
    return true;
}

/* A quote is written twice to stand for itself; in E'...' a backslash also escapes it. */
static bool read_quoted(Lexer *lexer, Error *error) {
    const char quote[] = {*lexer->at, '\0'};
    const Token *previous = lexer->tokens->count > 0 ? VEC_LAST(*lexer->tokens) : NULL;
    const bool escapes =
        *quote == '\'' && previous != NULL && token_is(previous, "e") && previous->end == lexer->at;
    const char *at = lexer->at + 1;
    for (; *at != *quote || at[1] == *quote; at++) {
        if (*at == '\0')
            return unclosed(lexer, quote, error);
        at += *at == *quote || (escapes && *at == '\\' && at[1] != '\0');
    }
    add(lexer, *quote == '"' ? TOKEN_QUOTED_NAME : TOKEN_STRING, lexer->at, at + 1);
    return true;
}

static bool read_dollar_quoted(Lexer *lexer, const char *body, Error *error) {
    const char *tag = arena_copy(lexer->arena, lexer->at, (size_t)(body - lexer->at));
    const char *end = strstr(body, tag);
    if (end == NULL)
        return unclosed(lexer, tag, error);
    add(lexer, TOKEN_STRING, lexer->at, end + strlen(tag));
    return true;
}

static void read_backslash(Lexer *lexer) {
    const char *at = lexer->at;
    const char *after_blanks = at + 1 + strspn(at + 1, " \t");
    if (*after_blanks == '\n') {
        move_to(lexer, after_blanks + 1);
    } else if (at[1] == ';') {
        add(lexer, TOKEN_MARK, at, at + 2);
    } else {
        lower(add(lexer, TOKEN_META, at + 1, word_end(at + 1)));
        lexer->in_meta = true;
    }
}

static void read_plain(Lexer *lexer) {
    static const char *const PAIRS[] = {"::", "<=", ">=", "<>", "!=", "<<", ">>"};
    const char *at = lexer->at;
    if (isdigit((unsigned char)at[*at == '.'])) {
        add(lexer, TOKEN_NUMBER, at, number_end(at));
    } else if (in_word(*at)) {
        lower(add(lexer, TOKEN_WORD, at, name_end(at)));
    } else if (*at == ':' && lexer->warnings != NULL && variable_end(at + 1) > at + 1) {
        lower(add(lexer, TOKEN_VARIABLE, at + 1, word_end(at + 1)));
    } else {
        size_t length = 1;
        for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
            length += text_starts(at, PAIRS[i]);
        add(lexer, TOKEN_MARK, at, at + length);
    }
}

static bool read_token(Lexer *lexer, Error *error) {
    const char *at = lexer->at;
    if (text_starts(at, "/*"))
        return read_block_comment(lexer, error);
    if (*at == '\'' || *at == '"')
        return read_quoted(lexer, error);
    if (*at == '$' && *variable_end(at + 1) == '$')
        return read_dollar_quoted(lexer, variable_end(at + 1) + 1, error);
    if (text_starts(at, "--"))
        read_comment(lexer, at, at + strcspn(at, "\n"));
    else if (*at == '\\')
        read_backslash(lexer);
    else if (isspace((unsigned char)*at))
        move_to(lexer, at + 1);
    else
        read_plain(lexer);
    return true;
}

bool tokenize(Arena *arena, const char *text, Origin start, Tokens *tokens, Strings *warnings,
              Error *error) {
    Lexer lexer = {
        .arena = arena, .at = text, .origin = start, .tokens = tokens, .warnings = warnings};
    for (;;) {
        if (lexer.in_meta &&
            (*lexer.at == '\n' || *lexer.at == '\0' || text_starts(lexer.at, "--"))) {
            add(&lexer, TOKEN_META_END, lexer.at, lexer.at);
            lexer.in_meta = false;
        }
        if (*lexer.at == '\0')
            break;
        if (!read_token(&lexer, error))
            return false;
    }
    add(&lexer, TOKEN_END, lexer.at, lexer.at);
    return true;
}

/* A semicolon ends no statement inside a rule's brackets, or between BEGIN ATOMIC and its END. */
static size_t depth_after(size_t depth, const Tokens *tokens) {
    const Token *last = VEC_LAST(*tokens);
    if (token_is(last, "(") || (depth > 0 && token_is(last, "case")) ||
        (token_is(last, "atomic") && tokens->count > 1 && token_is(last - 1, "begin")))
        return depth + 1;
    return depth - (depth > 0 && token_among(last, ") end"));
}

bool tokenize_statement(Arena *arena, SqlCursor *cursor, Tokens *tokens, Error *error) {
    Lexer lexer = {.arena = arena, .at = cursor->at, .origin = cursor->origin, .tokens = tokens};
    size_t depth = 0;
    while (*lexer.at != '\0' && *lexer.at != '\\' && (*lexer.at != ';' || depth > 0)) {
        /* Of a statement that is too long to be parsed, the start is enough. */
        tokens->count -= tokens->count > MAX_STATEMENT_TOKENS + 1;
        const size_t earlier = tokens->count;
        if (!read_token(&lexer, error))
            return false;
        depth = tokens->count > earlier ? depth_after(depth, tokens) : depth;
    }
    if (*lexer.at == '\\' && tokens->count == 0) {
        lower(add(&lexer, TOKEN_META, lexer.at + 1, word_end(lexer.at + 1)));
        move_to(&lexer, lexer.at + strcspn(lexer.at, "\n"));
    }
    add(&lexer, TOKEN_END, lexer.at, lexer.at);
    *cursor = (SqlCursor){lexer.at + (*lexer.at == ';'), lexer.origin};
    return true;
}
