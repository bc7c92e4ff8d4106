/* pgbench's expressions, as in \set and \if. */
#pragma once

#include "engine/random.h"
#include "workload/token.h"

/* Booleans are the integers 0 and 1, and NULL is 0. */
typedef struct Value {
    bool is_real;
    union {
        int64_t integer;
        double real;
    };
} Value;

typedef enum Function {
    FUNCTION_CONSTANT,
    FUNCTION_VARIABLE,
    FUNCTION_CASE, /* condition, value, ..., otherwise */
    FUNCTION_OR,
    FUNCTION_AND,
    FUNCTION_EQUAL,
    FUNCTION_UNEQUAL,
    FUNCTION_LESS,
    FUNCTION_AT_MOST,
    FUNCTION_GREATER,
    FUNCTION_AT_LEAST,
    FUNCTION_ADD,
    FUNCTION_SUBTRACT,
    FUNCTION_MULTIPLY,
    FUNCTION_DIVIDE,
    FUNCTION_MOD,
    FUNCTION_BIT_OR,
    FUNCTION_BIT_XOR,
    FUNCTION_BIT_AND,
    FUNCTION_SHIFT_LEFT,
    FUNCTION_SHIFT_RIGHT,
    FUNCTION_LEAST,
    FUNCTION_GREATEST,
    FUNCTION_RANKED, /* rank from 0, value, ...; a script cannot call it */
    FUNCTION_ABS,
    FUNCTION_DEBUG,
    FUNCTION_INT,
    FUNCTION_DOUBLE,
    FUNCTION_PI,
    FUNCTION_SQRT,
    FUNCTION_LN,
    FUNCTION_EXP,
    FUNCTION_POW,
    FUNCTION_HASH,
    FUNCTION_PERMUTE,
    FUNCTION_RANDOM,
    FUNCTION_GAUSSIAN,
    FUNCTION_EXPONENTIAL,
    FUNCTION_ZIPFIAN
} Function;

enum { MAX_FORMULA_ARGUMENTS = 16 };

typedef struct Formula Formula;
struct Formula {
    Function function;
    Value constant;
    uint32_t variable;
    VEC(const Formula *) arguments;
};

typedef struct FormulaReader {
    Arena *arena;
    const Token *at;
    const Strings *variables;
    Error *error;
    uint32_t depth;
    uint32_t terms;
} FormulaReader;

const Formula *formula_read(FormulaReader *reader);

typedef struct Evaluator {
    const Value *variables;
    Random *random;
    const char *problem; /* set if pgbench would abort the client */
} Evaluator;

Value formula_evaluate(Evaluator *evaluator, const Formula *formula);

static inline double value_real(Value value) {
    return value.is_real ? value.real : (double)value.integer;
}

int64_t value_integer(Value value);
