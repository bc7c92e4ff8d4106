/* Names with values: the columns of a row, or the arguments and variables of a function. */
#pragma once

#include "base/text.h"
#include "workload/formula.h"

typedef struct Binding {
    const char *name;
    const Formula *value; /* NULL if it cannot be worked out */
} Binding;

typedef VEC(Binding) Bindings;

/* SQL's NULL, which is known by its address. */
extern const Formula SQL_NULL;

/* A value of more terms is taken as unknown, or a few assignments could make one of any size. */
enum { MAX_BOUND_TERMS = 200 };

void bind_name(Arena *arena, Bindings *bindings, const char *name, const Formula *value);

/* Binds each of `others` with the prefix before its name. */
void bind_all(Arena *arena, Bindings *bindings, const char *prefix, const Bindings *others);

/* NULL if the name is not bound. */
Binding *binding_of(const Bindings *bindings, const char *name);
const Formula *bound_value(const Bindings *bindings, const char *name);

bool formula_is_small(const Formula *formula);

static inline bool strings_have(const Strings *strings, const char *text) {
    return strings_find(strings, text) < strings->count;
}

/* Some text is in both lists. */
bool strings_meet(const Strings *a, const Strings *b);

/* They are written alike, and so always have the same value. */
bool formulas_agree(const Formula *a, const Formula *b);
