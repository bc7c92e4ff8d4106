/* The language's built-in statements. */
#pragma once

#include "design/program.h"

typedef struct Primitive {
    const char *name;
    const char *usage;
    Op op;
    Operator operation;
    uint32_t values; /* arguments, after the field if it takes one */
    bool gives_result;
    Inquiry inquiry;
} Primitive;

extern const Primitive PRIMITIVES[];
extern const size_t PRIMITIVE_COUNT;

const Primitive *primitive_find(const char *name);
