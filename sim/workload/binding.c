#include "workload/binding.h"

#include <strings.h>

const Formula SQL_NULL = {.function = FUNCTION_CONSTANT};

static void spend_terms(const Formula *formula, int *left) {
    --*left;
    for (size_t i = 0; i < formula->arguments.count && *left >= 0; i++)
        spend_terms(formula->arguments.items[i], left);
}

bool formula_is_small(const Formula *formula) {
    int left = MAX_BOUND_TERMS;
    spend_terms(formula, &left);
    return left >= 0;
}

Binding *binding_of(const Bindings *bindings, const char *name) {
    VEC_EACH (Binding, binding, *bindings)
        if (strcasecmp(binding->name, name) == 0)
            return binding;
    return NULL;
}

const Formula *bound_value(const Bindings *bindings, const char *name) {
    const Binding *binding = binding_of(bindings, name);
    return binding != NULL ? binding->value : NULL;
}

void bind_name(Arena *arena, Bindings *bindings, const char *name, const Formula *value) {
    value = value != NULL && formula_is_small(value) ? value : NULL;
    Binding *earlier = binding_of(bindings, name);
    if (earlier != NULL)
        earlier->value = value;
    else
        VEC_PUSH(arena, *bindings, (Binding){name, value});
}

void bind_all(Arena *arena, Bindings *bindings, const char *prefix, const Bindings *others) {
    VEC_EACH (const Binding, other, *others)
        bind_name(arena, bindings,
                  *prefix != '\0' ? arena_printf(arena, "%s%s", prefix, other->name) : other->name,
                  other->value);
}

bool formulas_agree(const Formula *a, const Formula *b) {
    if (a == NULL || b == NULL || (a == &SQL_NULL) != (b == &SQL_NULL) ||
        a->function != b->function || a->variable != b->variable ||
        a->constant.integer != b->constant.integer || a->arguments.count != b->arguments.count)
        return false;
    for (size_t i = 0; i < a->arguments.count; i++)
        if (!formulas_agree(a->arguments.items[i], b->arguments.items[i]))
            return false;
    return true;
}

bool strings_meet(const Strings *a, const Strings *b) {
    VEC_EACH (const char *const, text, *a)
        if (strings_have(b, *text))
            return true;
    return false;
}
