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
    bool in_meta;
} Lexer;

bool token_is(const Token *token, const char *text) {
    return (token->kind == TOKEN_WORD || token->kind == TOKEN_MARK) &&
           text_equal(token->text, text);
}

bool token_among(const Token *token, const char *list) {
    const size_t length = strlen(token->text);
    if ((token->kind != TOKEN_WORD && token->kind != TOKEN_MARK) || length == 0)
        return false;
    for (const char *at = strstr(list, token->text); at != NULL; at = strstr(at + 1, token->text))
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

static void move_to(Lexer *lexer, const char *end) {
    for (; lexer->at < end; lexer->at++)
        lexer->origin.line += *lexer->at == '\n';
}

static char *add(Lexer *lexer, TokenKind kind, const char *start, const char *end) {
    char *text = arena_copy(lexer->arena, start, (size_t)(end - start));
    VEC_PUSH(lexer->arena, *lexer->tokens, (Token){kind, text, lexer->origin});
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

static void lower(char *text) {
    for (; *text != '\0'; text++)
        *text = (char)tolower((unsigned char)*text);
}

static const char *number_end(const char *at) {
    at += strspn(at, "0123456789.");
    const bool has_exponent = *at == 'e' || *at == 'E';
    const char *digits = has_exponent ? at + 1 + (at[1] == '-' || at[1] == '+') : at;
    return has_exponent && isdigit((unsigned char)*digits) ? digits + strspn(digits, "0123456789")
                                                           : at;
}

static void read_line_comment(Lexer *lexer) {
    const char *end = lexer->at + strcspn(lexer->at, "\n");
    const char *body = lexer->at + strspn(lexer->at, "- \t");
    if (strncasecmp(body, NOTE_PREFIX, strlen(NOTE_PREFIX)) == 0)
        add(lexer, TOKEN_NOTE, body + strlen(NOTE_PREFIX), end);
    lexer->at = end;
}

/* A comment, string or quoted name: returns where its closer is, or NULL. */
static const char *find_closer(const Lexer *lexer, const char *body, const char *closer) {
    const Tokens *tokens = lexer->tokens;
    const bool escapes = *closer == '\'' && tokens->count > 0 && token_is(VEC_LAST(*tokens), "e");
    if (!escapes)
        return strstr(body, closer);
    for (; *body != '\0' && *body != '\''; body++)
        body += *body == '\\' && body[1] != '\0';
    return *body != '\0' ? body : NULL;
}

static bool read_enclosed(Lexer *lexer, size_t opener_length, const char *closer, Error *error) {
    const char opener = *lexer->at;
    const char *body = lexer->at + opener_length;
    const char *end = find_closer(lexer, body, closer);
    if (end == NULL)
        return BAD_INPUT(error, lexer->origin, "close it", "the closing %.30s is missing", closer);
    if (opener != '/')
        add(lexer, opener == '"' ? TOKEN_WORD : TOKEN_STRING, body, end);
    move_to(lexer, end + strlen(closer));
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
        lower(add(lexer, TOKEN_WORD, at, word_end(at)));
    } else if (*at == ':' && in_word(at[1]) && !isdigit((unsigned char)at[1])) {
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
        return read_enclosed(lexer, 2, "*/", error);
    if (*at == '\'' || *at == '"')
        return read_enclosed(lexer, 1, *at == '"' ? "\"" : "'", error);
    if (*at == '$' && !isdigit((unsigned char)at[1]) && *word_end(at + 1) == '$') {
        const size_t length = (size_t)(word_end(at + 1) + 1 - at);
        return read_enclosed(lexer, length, arena_copy(lexer->arena, at, length), error);
    }
    if (text_starts(at, "--"))
        read_line_comment(lexer);
    else if (*at == '\\')
        read_backslash(lexer);
    else if (isspace((unsigned char)*at))
        move_to(lexer, at + 1);
    else
        read_plain(lexer);
    return true;
}

bool tokenize(Arena *arena, const char *text, Origin start, Tokens *tokens, Error *error) {
    Lexer lexer = {.arena = arena, .at = text, .origin = start, .tokens = tokens};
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
