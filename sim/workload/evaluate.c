#include <gsl/gsl_randist.h>
#include <math.h>

#include "design/operator.h"
#include "workload/formula.h"

static Value integer(int64_t value) {
    return (Value){.integer = value};
}

static Value real(double value) {
    return (Value){.is_real = true, .real = value};
}

static Value refuse(Evaluator *evaluator, const char *problem) {
    evaluator->problem = problem;
    return integer(0);
}

int64_t value_integer(Value value) {
    if (!value.is_real)
        return value.integer;
    return fabs(value.real) < 0x1p63 ? (int64_t)rint(value.real) : 0;
}

static int compare(Value a, Value b) {
    if (a.is_real || b.is_real)
        return (value_real(a) > value_real(b)) - (value_real(a) < value_real(b));
    return (a.integer > b.integer) - (a.integer < b.integer);
}

static bool overflows(Function function, int64_t a, int64_t b) {
    int64_t result = 0;
    return function == FUNCTION_ADD        ? __builtin_add_overflow(a, b, &result)
           : function == FUNCTION_SUBTRACT ? __builtin_sub_overflow(a, b, &result)
           : function == FUNCTION_MULTIPLY
               ? __builtin_mul_overflow(a, b, &result)
               : function == FUNCTION_DIVIDE && a == INT64_MIN && b == -1;
}

static Value arithmetic(Evaluator *evaluator, Function function, Value a, Value b) {
    static const Operator ON_INTEGERS[] = {
        [FUNCTION_ADD] = OPERATOR_ADD,           [FUNCTION_SUBTRACT] = OPERATOR_SUBTRACT,
        [FUNCTION_MULTIPLY] = OPERATOR_MULTIPLY, [FUNCTION_DIVIDE] = OPERATOR_DIVIDE,
        [FUNCTION_MOD] = OPERATOR_REMAINDER,     [FUNCTION_BIT_OR] = OPERATOR_BIT_OR,
        [FUNCTION_BIT_XOR] = OPERATOR_BIT_XOR,   [FUNCTION_BIT_AND] = OPERATOR_BIT_AND,
        [FUNCTION_SHIFT_LEFT] = OPERATOR_SHIFT};
    const double x = value_real(a);
    const double y = value_real(b);
    if ((function == FUNCTION_DIVIDE || function == FUNCTION_MOD) && y == 0)
        return refuse(evaluator, "division by zero");
    if (!a.is_real && !b.is_real && overflows(function, a.integer, b.integer))
        return refuse(evaluator, "bigint out of range");
    if (function > FUNCTION_DIVIDE || (!a.is_real && !b.is_real))
        return integer(operate(ON_INTEGERS[function], value_integer(a), value_integer(b)));
    return real(function == FUNCTION_ADD        ? x + y
                : function == FUNCTION_SUBTRACT ? x - y
                : function == FUNCTION_MULTIPLY ? x * y
                                                : x / y);
}

/* Multiplying by a prime larger than any size in use shuffles the residues. */
static Value permuted(Evaluator *evaluator, int64_t value, int64_t size, int64_t seed) {
    __extension__ typedef unsigned __int128 Wide;
    const Wide prime = (UINT64_C(1) << 61) - 1;
    if (size <= 0)
        return refuse(evaluator, "permute needs a size above zero");
    return integer(
        (int64_t)(((Wide)(uint64_t)value * prime + scrambled((uint64_t)seed)) % (uint64_t)size));
}

/* From 0. Draws from a continuous envelope x^-s, and rejects what the steps leave over. */
static double zipfian_rank(Random *random, double count, double s) {
    const double tail = (1 - pow(count, 1 - s)) / (s - 1);
    for (;;) {
        const double area = random_unit(random) * (1 + tail);
        if (area < 1)
            return 0;
        const double x = pow(1 - (area - 1) * (s - 1), 1 / (1 - s));
        const double rank = floor(x) + 1;
        if (rank <= count && random_unit(random) < pow(x / rank, s))
            return rank - 1;
    }
}

/* In [0, 1), cut off at the threshold as pgbench does. */
static double skewed_unit(Random *random, Function function, double threshold) {
    if (function == FUNCTION_EXPONENTIAL)
        return -log1p(random_unit(random) * expm1(-threshold)) / threshold;
    const gsl_rng generator = random_as_gsl(random);
    for (;;) {
        const double deviate = gsl_ran_gaussian_ziggurat(&generator, 1);
        if (fabs(deviate) < threshold)
            return (deviate + threshold) / (2 * threshold);
    }
}

static Value drawn(Evaluator *evaluator, Function function, const Value *arguments) {
    const int64_t low = value_integer(arguments[0]);
    const int64_t high = value_integer(arguments[1]);
    const uint64_t span = (uint64_t)high - (uint64_t)low;
    if (high < low || span >= INT64_MAX)
        return refuse(evaluator, "the range given to random is empty or too large");
    if (function == FUNCTION_RANDOM)
        return integer(low + (int64_t)random_below(evaluator->random, span + 1));
    const double parameter = value_real(arguments[2]);
    if (function == FUNCTION_GAUSSIAN && !(parameter >= 2 && isfinite(parameter)))
        return refuse(evaluator, "random_gaussian needs a parameter of at least 2");
    if (function == FUNCTION_EXPONENTIAL && !(parameter > 0 && isfinite(parameter)))
        return refuse(evaluator, "random_exponential needs a parameter above 0");
    if (function == FUNCTION_ZIPFIAN && !(parameter >= 1.001 && parameter <= 1000))
        return refuse(evaluator, "random_zipfian needs a parameter from 1.001 to 1000");
    const double count = (double)span + 1;
    const uint64_t offset =
        (uint64_t)(function == FUNCTION_ZIPFIAN
                       ? zipfian_rank(evaluator->random, count, parameter)
                       : count * skewed_unit(evaluator->random, function, parameter));
    return integer(low + (int64_t)(offset < span ? offset : span));
}

static Value extreme(const Value *values, size_t count, int direction) {
    Value best = values[0];
    for (size_t i = 1; i < count; i++)
        if (compare(values[i], best) == direction)
            best = values[i];
    return best;
}

/* The least of the values that more than `rank` of them do not exceed. */
static Value ranked(const Value *values, size_t count, int64_t rank) {
    Value found = extreme(values, count, 1);
    for (size_t i = 0; i < count; i++) {
        int64_t not_above = 0;
        for (size_t j = 0; j < count; j++)
            not_above += compare(values[j], values[i]) <= 0;
        if (not_above > rank && compare(values[i], found) < 0)
            found = values[i];
    }
    return found;
}

static Value apply(Evaluator *evaluator, Function function, const Value *values, size_t count) {
    const Value a = values[0];
    const Value b = values[1];
    switch (function) {
    case FUNCTION_EQUAL:
    case FUNCTION_UNEQUAL:
        return integer((compare(a, b) == 0) == (function == FUNCTION_EQUAL));
    case FUNCTION_LESS:
    case FUNCTION_AT_LEAST:
        return integer((compare(a, b) < 0) == (function == FUNCTION_LESS));
    case FUNCTION_GREATER:
    case FUNCTION_AT_MOST:
        return integer((compare(a, b) > 0) == (function == FUNCTION_GREATER));
    case FUNCTION_SHIFT_RIGHT:
        return integer(value_integer(a) >> (value_integer(b) & 63));
    case FUNCTION_LEAST:
    case FUNCTION_GREATEST:
        return extreme(values, count, function == FUNCTION_LEAST ? -1 : 1);
    case FUNCTION_RANKED:
        return ranked(values + 1, count - 1, value_integer(a));
    case FUNCTION_ABS:
        return value_real(a) < 0 ? arithmetic(evaluator, FUNCTION_SUBTRACT, integer(0), a) : a;
    case FUNCTION_DEBUG:
        return a;
    case FUNCTION_INT:
        return a.is_real && !(fabs(a.real) < 0x1p63) ? refuse(evaluator, "bigint out of range")
                                                     : integer(value_integer(a));
    case FUNCTION_DOUBLE:
        return real(value_real(a));
    case FUNCTION_PI:
        return real(M_PI);
    case FUNCTION_SQRT:
        return real(sqrt(value_real(a)));
    case FUNCTION_LN:
        return real(log(value_real(a)));
    case FUNCTION_EXP:
        return real(exp(value_real(a)));
    case FUNCTION_POW:
        return real(pow(value_real(a), value_real(b)));
    case FUNCTION_HASH:
        return integer(
            (int64_t)scrambled((uint64_t)value_integer(a) + scrambled((uint64_t)value_integer(b))));
    case FUNCTION_PERMUTE:
        return permuted(evaluator, value_integer(a), value_integer(b), value_integer(values[2]));
    default:
        return function >= FUNCTION_RANDOM ? drawn(evaluator, function, values)
                                           : arithmetic(evaluator, function, a, b);
    }
}

static bool holds(Evaluator *evaluator, const Formula *formula) {
    return value_real(formula_evaluate(evaluator, formula)) != 0;
}

Value formula_evaluate(Evaluator *evaluator, const Formula *formula) {
    const Formula *const *arguments = formula->arguments.items;
    const size_t count = formula->arguments.count;
    switch (formula->function) {
    case FUNCTION_CONSTANT:
        return formula->constant;
    case FUNCTION_VARIABLE:
        return evaluator->variables[formula->variable];
    case FUNCTION_OR:
        return integer(holds(evaluator, arguments[0]) || holds(evaluator, arguments[1]));
    case FUNCTION_AND:
        return integer(holds(evaluator, arguments[0]) && holds(evaluator, arguments[1]));
    case FUNCTION_CASE:
        for (size_t i = 0; i + 1 < count; i += 2)
            if (holds(evaluator, arguments[i]))
                return formula_evaluate(evaluator, arguments[i + 1]);
        return formula_evaluate(evaluator, arguments[count - 1]);
    default: {
        Value values[MAX_FORMULA_ARGUMENTS];
        values[0] = values[1] = values[2] = integer(0);
        for (size_t i = 0; i < count; i++)
            values[i] = formula_evaluate(evaluator, arguments[i]);
        return apply(evaluator, formula->function, values, count);
    }
    }
}
