#include "design/expression.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "base/units.h"

typedef struct Infix {
    const char *symbol;
    Operator operation;
    uint32_t precedence;
} Infix;

enum { NOT_PRECEDENCE = 3, PREFIX_PRECEDENCE = 11 };

/* As in Python: comparisons bind less tightly than bit operations. Longer symbols come first. */
static const Infix INFIXES[] = {
    {"or", OPERATOR_OR, 1},      {"and", OPERATOR_AND, 2},      {"==", OPERATOR_EQUAL, 4},
    {"!=", OPERATOR_UNEQUAL, 4}, {"<=", OPERATOR_AT_MOST, 4},   {">=", OPERATOR_AT_LEAST, 4},
    {"<<", OPERATOR_SHIFT, 8},   {"<", OPERATOR_LESS, 4},       {">", OPERATOR_GREATER, 4},
    {"|", OPERATOR_BIT_OR, 5},   {"^", OPERATOR_BIT_XOR, 6},    {"&", OPERATOR_BIT_AND, 7},
    {"+", OPERATOR_ADD, 9},      {"-", OPERATOR_SUBTRACT, 9},   {"*", OPERATOR_MULTIPLY, 10},
    {"/", OPERATOR_DIVIDE, 10},  {"%", OPERATOR_REMAINDER, 10},
};

static bool in_name(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

bool take_symbol(LineReader *reader, const char *symbol) {
    const char *at = skip_spaces(reader->at);
    const size_t length = strlen(symbol);
    if (!text_starts(at, symbol) ||
        (in_name(symbol[0]) && (in_name(at[length]) || at[length] == '.')))
        return false;
    reader->at = at + length;
    return true;
}

const char *take_name(LineReader *reader) {
    const char *start = skip_spaces(reader->at);
    if (!in_name(*start) || isdigit((unsigned char)*start))
        return NULL;
    reader->at = start;
    while (in_name(*reader->at) || (*reader->at == '.' && in_name(reader->at[1])))
        reader->at++;
    return arena_copy(reader->arena, start, (size_t)(reader->at - start));
}

bool at_line_end(LineReader *reader) {
    reader->at = skip_spaces(reader->at);
    return *reader->at == '\0' || *reader->at == '#';
}

static bool expected(LineReader *reader, const char *what) {
    const char *hint = "a line holds one step; docs/design-language.md has the grammar";
    if (at_line_end(reader))
        return BAD_INPUT(reader->error, reader->origin, hint, "expected %s, but the line ends",
                         what);
    return BAD_INPUT(reader->error, reader->origin, hint, "expected %s before '%.30s'", what,
                     reader->at);
}

bool expect_symbol(LineReader *reader, const char *symbol) {
    return take_symbol(reader, symbol) ||
           expected(reader, arena_printf(reader->arena, "'%s'", symbol));
}

bool expect_line_end(LineReader *reader) {
    return at_line_end(reader) || expected(reader, "the end of the line");
}

static const Term *new_term(LineReader *reader, Term value) {
    Term *term = NEW(reader->arena, Term);
    *term = value;
    return term;
}

static const Term *binary(LineReader *reader, Operator operation, const Term *left,
                          const Term *right) {
    if (left == NULL || right == NULL)
        return NULL;
    return new_term(
        reader, (Term){.kind = TERM_BINARY, .operation = operation, .left = left, .right = right});
}

static const Term *whole_number(LineReader *reader, int64_t number) {
    return new_term(reader, (Term){.number = number});
}

static const Term *read_number(LineReader *reader) {
    const char *start = reader->at;
    while (in_name(*reader->at) || *reader->at == '.')
        reader->at++;
    const char *text = arena_copy(reader->arena, start, (size_t)(reader->at - start));
    double value = 0;
    const bool is_size = quantity_parse(text, DIMENSION_SIZE, &value);
    const bool valid =
        is_size ? value == floor(value) : quantity_parse(text, DIMENSION_TIME, &value);
    if (valid && value < 0x1p62)
        return new_term(reader, (Term){.number = llround(value), .is_time = !is_size});
    error_set(reader->error, ERROR_BAD_INPUT, reader->origin,
              "write a whole number, or a time such as 1.5us", "cannot read the number '%.50s'",
              text);
    return NULL;
}

static const Term *read_closed(LineReader *reader, const char *closer) {
    const Term *term = read_expression(reader);
    return term != NULL && expect_symbol(reader, closer) ? term : NULL;
}

static const Term *read_named(LineReader *reader, const char *name) {
    const bool is_min = text_equal(name, "min");
    if (is_min || text_equal(name, "max")) {
        const Term *first = expect_symbol(reader, "(") ? read_closed(reader, ",") : NULL;
        return first == NULL ? NULL
                             : binary(reader, is_min ? OPERATOR_MIN : OPERATOR_MAX, first,
                                      read_closed(reader, ")"));
    }
    Term term = {.kind = TERM_NAME, .name = name};
    if (take_symbol(reader, "[") && (term.left = read_closed(reader, "]")) == NULL)
        return NULL;
    return new_term(reader, term);
}

static const Term *read_from(LineReader *reader, uint32_t precedence);

static const Term *read_operand(LineReader *reader) {
    if (take_symbol(reader, "not"))
        return binary(reader, OPERATOR_EQUAL, read_from(reader, NOT_PRECEDENCE),
                      whole_number(reader, 0));
    if (take_symbol(reader, "-"))
        return binary(reader, OPERATOR_SUBTRACT, whole_number(reader, 0),
                      read_from(reader, PREFIX_PRECEDENCE));
    if (take_symbol(reader, "~"))
        return binary(reader, OPERATOR_BIT_XOR, read_from(reader, PREFIX_PRECEDENCE),
                      whole_number(reader, -1));
    if (take_symbol(reader, "("))
        return read_closed(reader, ")");
    if (!at_line_end(reader) && isdigit((unsigned char)*reader->at))
        return read_number(reader);
    const char *name = take_name(reader);
    if (name != NULL)
        return read_named(reader, name);
    expected(reader, "a number or a name");
    return NULL;
}

static const Infix *take_infix(LineReader *reader, uint32_t precedence) {
    for (const Infix *infix = INFIXES; infix < INFIXES + COUNT_OF(INFIXES); infix++) {
        LineReader ahead = *reader;
        if (!take_symbol(&ahead, infix->symbol))
            continue;
        if (infix->precedence < precedence)
            return NULL;
        *reader = ahead;
        return infix;
    }
    return NULL;
}

bool at_infix(LineReader reader) {
    return take_infix(&reader, 0) != NULL;
}

static const Term *read_from(LineReader *reader, uint32_t precedence) {
    if (++reader->depth > MAX_NESTING || ++reader->terms > MAX_LINE_TERMS) {
        error_set(reader->error, ERROR_BAD_INPUT, reader->origin, "name its parts on lines before",
                  "the expression has more than %d levels or %d terms", MAX_NESTING,
                  MAX_LINE_TERMS);
        return NULL;
    }
    const Term *term = read_operand(reader);
    for (const Infix *infix = NULL;
         term != NULL && (infix = take_infix(reader, precedence)) != NULL;)
        term = binary(reader, infix->operation, term, read_from(reader, infix->precedence + 1));
    reader->depth--;
    return term;
}

const Term *read_expression(LineReader *reader) {
    return read_from(reader, 0);
}

const Term *expression_parse(Arena *arena, const char *text, Origin origin, Error *error) {
    LineReader reader = {.arena = arena, .at = text, .origin = origin, .error = error};
    const Term *term = read_expression(&reader);
    return term != NULL && expect_line_end(&reader) ? term : NULL;
}
