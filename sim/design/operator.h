/* The language's arithmetic, the same when folded at load and when run. */
#pragma once

#include <stdint.h>

typedef enum Operator {
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_BIT_AND,
    OPERATOR_BIT_OR,
    OPERATOR_BIT_XOR,
    OPERATOR_SHIFT,
    OPERATOR_MIN,
    OPERATOR_MAX,
    OPERATOR_EQUAL,
    OPERATOR_UNEQUAL,
    OPERATOR_LESS,
    OPERATOR_AT_MOST,
    OPERATOR_GREATER,
    OPERATOR_AT_LEAST,
    OPERATOR_AND,
    OPERATOR_OR
} Operator;

static inline int64_t wrapping_add(int64_t a, int64_t b) {
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

/* Total: sums and products wrap, and division by zero gives zero. */
static inline int64_t operate(Operator which, int64_t a, int64_t b) {
    /* The commonest ones come first, since a test is faster than the switch. */
    if (which == OPERATOR_ADD)
        return wrapping_add(a, b);
    if (which == OPERATOR_BIT_AND)
        return a & b;
    if (which == OPERATOR_EQUAL)
        return a == b;
    switch (which) {
    case OPERATOR_SUBTRACT:
        return (int64_t)((uint64_t)a - (uint64_t)b);
    case OPERATOR_MULTIPLY:
        return (int64_t)((uint64_t)a * (uint64_t)b);
    case OPERATOR_DIVIDE:
        return b == 0 ? 0 : b == -1 ? (int64_t)(0 - (uint64_t)a) : a / b;
    case OPERATOR_REMAINDER:
        return b == 0 || b == -1 ? 0 : a % b;
    case OPERATOR_BIT_OR:
        return a | b;
    case OPERATOR_BIT_XOR:
        return a ^ b;
    case OPERATOR_SHIFT:
        return (int64_t)((uint64_t)a << (b & 63));
    case OPERATOR_MIN:
        return a < b ? a : b;
    case OPERATOR_MAX:
        return a > b ? a : b;
    case OPERATOR_UNEQUAL:
        return a != b;
    case OPERATOR_LESS:
        return a < b;
    case OPERATOR_AT_MOST:
        return a <= b;
    case OPERATOR_GREATER:
        return a > b;
    case OPERATOR_AT_LEAST:
        return a >= b;
    case OPERATOR_AND:
        return a != 0 && b != 0;
    default:
        return a != 0 || b != 0;
    }
}
