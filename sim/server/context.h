/* What is known at one point of a routine, to every worker that gets there by the same way. */
#pragma once

#include "server/planner.h"

/*
 * A register that equals a constant, or another register plus a constant. That other one holds its
 * own value. Unless the register is an input, the value may not have been stored in it.
 */
typedef struct Known {
    Register id;
    Operand value;
} Known;

typedef struct Context {
    const AccessPlan *plan; /* NULL if it may be any */
    Known *registers;       /* by rising id */
    uint32_t count;
} Context;

Context context_copy(Arena *arena, const Context *context);

/* The same value, in terms of a register that holds its own. */
Operand context_resolve(const Context *context, Operand operand);

/* There must be room for one more, and the register must not be known yet. */
void context_add(Context *context, Register id, Operand value);
void context_remove(Context *context, Register id);

/* It knows some register that is not an input. */
static inline bool context_knows_variables(const Context *context) {
    return context->count > 0 && context->registers[context->count - 1].id >= INPUT_COUNT;
}

/* Some register is known in terms of that one. */
bool context_has_copy(const Context *context, Register id);

/* Forgets the registers that nothing reads from that step on. */
void context_prune(Context *context, const Program *program, StepId step);

uint64_t context_hash(const Context *context, uint64_t hash);
