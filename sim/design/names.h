/* The names that mean the same in every routine: constants, inputs and entry routines. */
#pragma once

#include "design/draft.h"

extern const char *const INPUT_NAMES[INPUT_COUNT];
extern const char *const ENTRY_NAMES[ENTRY_COUNT];

typedef struct Number {
    int64_t value;
    bool is_time;
} Number;

/* A constant or parameter of the design, or one of the language's own. */
bool is_constant_name(const Draft *draft, const char *name);

/* That file cannot have a variable of the name. Another file's parameter does not hinder it. */
bool is_reserved_in(const Draft *draft, const char *name, const char *file);

/* Evaluates a term made of numbers and such names. */
bool constant_value(const Draft *draft, const Term *term, Origin origin, Number *number,
                    Error *error);
