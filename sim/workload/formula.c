#include "workload/formula.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_DEPTH = 64, MAX_TERMS = 2000 };
enum { NOT_PRECEDENCE = 3, IS_PRECEDENCE = 4, BIT_PRECEDENCE = 6, SIGN_PRECEDENCE = 9 };

static const struct {
    const char *mark;
    Function function;
    uint32_t precedence;
} INFIXES[] = {
    {"or", FUNCTION_OR, 1},         {"and", FUNCTION_AND, 2},        {"=", FUNCTION_EQUAL, 5},
    {"<>", FUNCTION_UNEQUAL, 5},    {"!=", FUNCTION_UNEQUAL, 5},     {"<", FUNCTION_LESS, 5},
    {"<=", FUNCTION_AT_MOST, 5},    {">", FUNCTION_GREATER, 5},      {">=", FUNCTION_AT_LEAST, 5},
    {"|", FUNCTION_BIT_OR, 6},      {"#", FUNCTION_BIT_XOR, 6},      {"&", FUNCTION_BIT_AND, 6},
    {"<<", FUNCTION_SHIFT_LEFT, 6}, {">>", FUNCTION_SHIFT_RIGHT, 6}, {"+", FUNCTION_ADD, 7},
    {"-", FUNCTION_SUBTRACT, 7},    {"*", FUNCTION_MULTIPLY, 8},     {"/", FUNCTION_DIVIDE, 8},
    {"%", FUNCTION_MOD, 8},
};

static const struct {
    const char *name;
    Function function;
    uint32_t fewest;
    uint32_t most;
} FUNCTIONS[] = {
    {"abs", FUNCTION_ABS, 1, 1},
    {"debug", FUNCTION_DEBUG, 1, 1},
    {"double", FUNCTION_DOUBLE, 1, 1},
    {"exp", FUNCTION_EXP, 1, 1},
    {"greatest", FUNCTION_GREATEST, 1, MAX_FORMULA_ARGUMENTS},
    {"hash", FUNCTION_HASH, 1, 2},
    {"hash_fnv1a", FUNCTION_HASH, 1, 2},
    {"hash_murmur2", FUNCTION_HASH, 1, 2},
    {"int", FUNCTION_INT, 1, 1},
    {"least", FUNCTION_LEAST, 1, MAX_FORMULA_ARGUMENTS},
    {"ln", FUNCTION_LN, 1, 1},
    {"mod", FUNCTION_MOD, 2, 2},
    {"permute", FUNCTION_PERMUTE, 2, 3},
    {"pi", FUNCTION_PI, 0, 0},
    {"pow", FUNCTION_POW, 2, 2},
    {"power", FUNCTION_POW, 2, 2},
    {"random", FUNCTION_RANDOM, 2, 2},
    {"random_exponential", FUNCTION_EXPONENTIAL, 3, 3},
    {"random_gaussian", FUNCTION_GAUSSIAN, 3, 3},
    {"random_zipfian", FUNCTION_ZIPFIAN, 3, 3},
    {"sqrt", FUNCTION_SQRT, 1, 1},
};

static const Formula *read_from(FormulaReader *reader, uint32_t precedence);

static bool take(FormulaReader *reader, const char *text) {
    const bool found = token_is(reader->at, text);
    reader->at += found;
    return found;
}

static bool expected(const FormulaReader *reader, const char *what) {
    const Token *token = reader->at;
    return BAD_INPUT(reader->error, token->origin,
                     "the syntax is pgbench's: \\set aid random(1, 100000 * :scale)",
                     "expected %s before %.40s", what,
                     *token->text != '\0' ? token->text : "the end of the line");
}

static Formula *new_formula(FormulaReader *reader, Function function) {
    Formula *formula = NEW(reader->arena, Formula);
    formula->function = function;
    return formula;
}

static const Formula *integer(FormulaReader *reader, int64_t value) {
    Formula *formula = new_formula(reader, FUNCTION_CONSTANT);
    formula->constant.integer = value;
    return formula;
}

static const Formula *pair(FormulaReader *reader, Function function, const Formula *left,
                           const Formula *right) {
    if (left == NULL || right == NULL)
        return NULL;
    Formula *formula = new_formula(reader, function);
    VEC_PUSH(reader->arena, formula->arguments, left);
    VEC_PUSH(reader->arena, formula->arguments, right);
    return formula;
}

static bool add_argument(FormulaReader *reader, Formula *formula) {
    const Formula *argument = formula_read(reader);
    VEC_PUSH(reader->arena, formula->arguments, argument);
    return argument != NULL;
}

static const Formula *read_number(FormulaReader *reader) {
    const Token *token = reader->at++;
    Formula *formula = new_formula(reader, FUNCTION_CONSTANT);
    char *end = NULL;
    errno = 0;
    if (strpbrk(token->text, ".eE") != NULL)
        formula->constant = (Value){.is_real = true, .real = strtod(token->text, &end)};
    else
        formula->constant.integer = strtoll(token->text, &end, 10);
    if (errno == 0 && *end == '\0')
        return formula;
    error_set(reader->error, ERROR_BAD_INPUT, token->origin, "integers have 64 bits",
              "cannot read the number %.40s", token->text);
    return NULL;
}

static const Formula *read_variable(FormulaReader *reader) {
    const Token *token = reader->at++;
    Formula *formula = new_formula(reader, FUNCTION_VARIABLE);
    formula->variable = (uint32_t)strings_find(reader->variables, token->text);
    if (formula->variable < reader->variables->count)
        return formula;
    error_unknown(reader->error, token->origin, "variable", token->text, reader->variables->items,
                  reader->variables->count);
    error_hint(reader->error,
               "\\set it first; for pgbench's -D, write variables: {NAME: VALUE} in the scenario");
    return NULL;
}

static const Formula *read_case(FormulaReader *reader) {
    Formula *formula = new_formula(reader, FUNCTION_CASE);
    while (take(reader, "when"))
        if (!add_argument(reader, formula) || !(take(reader, "then") || expected(reader, "THEN")) ||
            !add_argument(reader, formula))
            return NULL;
    if (!take(reader, "else"))
        VEC_PUSH(reader->arena, formula->arguments, integer(reader, 0));
    else if (!add_argument(reader, formula))
        return NULL;
    return take(reader, "end") || expected(reader, "END") ? formula : NULL;
}

static const Formula *read_call(FormulaReader *reader) {
    const Token *name = reader->at++;
    Strings known = {0};
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        VEC_PUSH(reader->arena, known, FUNCTIONS[i].name);
    const size_t which = strings_find(&known, name->text);
    if (which == known.count) {
        error_unknown(reader->error, name->origin, "function", name->text, known.items,
                      known.count);
        error_hint(reader->error, "a variable is written with a colon, as :%.50s", name->text);
        return NULL;
    }
    Formula *formula = new_formula(reader, FUNCTIONS[which].function);
    bool ok = take(reader, "(") || expected(reader, "(");
    while (ok && !take(reader, ")"))
        ok = (formula->arguments.count == 0 || take(reader, ",") || expected(reader, ", or )")) &&
             add_argument(reader, formula);
    const size_t count = formula->arguments.count;
    if (ok && (count < FUNCTIONS[which].fewest || count > FUNCTIONS[which].most))
        ok = BAD_INPUT(reader->error, name->origin, "pgbench's manual lists its functions",
                       "%s cannot take %zu arguments", name->text, count);
    return ok ? formula : NULL;
}

static const Formula *read_operand(FormulaReader *reader) {
    if (reader->at->kind == TOKEN_NUMBER)
        return read_number(reader);
    if (reader->at->kind == TOKEN_VARIABLE)
        return read_variable(reader);
    if (take(reader, "+"))
        return read_from(reader, SIGN_PRECEDENCE);
    /* The smallest bigint has no positive counterpart to negate. */
    if (token_is(reader->at, "-") && text_equal(reader->at[1].text, "9223372036854775808")) {
        reader->at += 2;
        return integer(reader, INT64_MIN);
    }
    if (take(reader, "-"))
        return pair(reader, FUNCTION_SUBTRACT, integer(reader, 0),
                    read_from(reader, SIGN_PRECEDENCE));
    if (take(reader, "~"))
        return pair(reader, FUNCTION_BIT_XOR, integer(reader, -1),
                    read_from(reader, BIT_PRECEDENCE + 1));
    if (take(reader, "not"))
        return pair(reader, FUNCTION_EQUAL, integer(reader, 0), read_from(reader, NOT_PRECEDENCE));
    if (token_among(reader->at, "true false null"))
        return integer(reader, token_is(reader->at++, "true"));
    if (take(reader, "case"))
        return read_case(reader);
    if (take(reader, "(")) {
        const Formula *formula = formula_read(reader);
        return formula != NULL && (take(reader, ")") || expected(reader, ")")) ? formula : NULL;
    }
    if (reader->at->kind == TOKEN_WORD)
        return read_call(reader);
    expected(reader, "a value");
    return NULL;
}

/* After IS. No value is NULL here. */
static const Formula *read_test(FormulaReader *reader, const Formula *subject) {
    const bool negated = take(reader, "not");
    if (take(reader, "null"))
        return integer(reader, negated);
    if (!token_among(reader->at, "true false")) {
        expected(reader, "TRUE, FALSE or NULL");
        return NULL;
    }
    const bool wanted = token_is(reader->at++, "true") != negated;
    return pair(reader, wanted ? FUNCTION_UNEQUAL : FUNCTION_EQUAL, subject, integer(reader, 0));
}

static const Formula *read_from(FormulaReader *reader, uint32_t precedence) {
    const Formula *formula = ++reader->depth <= MAX_DEPTH ? read_operand(reader) : NULL;
    while (formula != NULL && ++reader->terms <= MAX_TERMS) {
        size_t i = 0;
        while (i < COUNT_OF(INFIXES) && !token_is(reader->at, INFIXES[i].mark))
            i++;
        if (precedence <= IS_PRECEDENCE && take(reader, "is")) {
            formula = read_test(reader, formula);
        } else if (precedence <= IS_PRECEDENCE && token_among(reader->at, "isnull notnull")) {
            formula = integer(reader, token_is(reader->at++, "notnull"));
        } else if (i < COUNT_OF(INFIXES) && INFIXES[i].precedence >= precedence) {
            reader->at++;
            formula = pair(reader, INFIXES[i].function, formula,
                           read_from(reader, INFIXES[i].precedence + 1));
        } else {
            break;
        }
    }
    if (reader->depth-- <= MAX_DEPTH && reader->terms <= MAX_TERMS)
        return formula;
    error_set(reader->error, ERROR_BAD_INPUT, reader->at->origin,
              "split it over several \\set lines",
              "the expression has more than %d levels or %d terms", MAX_DEPTH, MAX_TERMS);
    return NULL;
}

const Formula *formula_read(FormulaReader *reader) {
    return read_from(reader, 0);
}
