#include "server/context.h"

#include <string.h>

#include "design/liveness.h"
#include "engine/random.h"

Context context_copy(Arena *arena, const Context *context) {
    Context copy = *context;
    copy.registers =
        memcpy(NEW_ARRAY(arena, Known, copy.count), context->registers, copy.count * sizeof(Known));
    return copy;
}

static uint32_t position_of(const Context *context, Register id) {
    uint32_t at = context->count;
    while (at > 0 && context->registers[at - 1].id >= id)
        at--;
    return at;
}

Operand context_resolve(const Context *context, Operand operand) {
    if (operand.base == INPUT_ZERO)
        return operand;
    const uint32_t at = position_of(context, operand.base);
    if (at == context->count || context->registers[at].id != operand.base)
        return operand;
    const Operand value = context->registers[at].value;
    return (Operand){wrapping_add(value.constant, operand.constant), value.base};
}

void context_add(Context *context, Register id, Operand value) {
    const uint32_t at = position_of(context, id);
    Known *known = &context->registers[at];
    memmove(known + 1, known, (context->count++ - at) * sizeof(Known));
    *known = (Known){id, value};
}

void context_remove(Context *context, Register id) {
    const uint32_t at = position_of(context, id);
    Known *known = &context->registers[at];
    if (at < context->count && known->id == id)
        memmove(known, known + 1, (--context->count - at) * sizeof(Known));
}

bool context_has_copy(const Context *context, Register id) {
    for (uint32_t at = 0; at < context->count; at++)
        if (context->registers[at].value.base == id)
            return true;
    return false;
}

void context_prune(Context *context, const Program *program, StepId step) {
    uint32_t kept = 0;
    for (uint32_t at = 0; at < context->count; at++)
        if (register_is_live(program, step, context->registers[at].id))
            context->registers[kept++] = context->registers[at];
    context->count = kept;
}

uint64_t context_hash(const Context *context, uint64_t hash) {
    for (uint32_t at = 0; at < context->count; at++) {
        const Known *known = &context->registers[at];
        hash = scrambled(hash + ((uint64_t)known->id << 16 | known->value.base));
        hash = scrambled(hash + (uint64_t)known->value.constant);
    }
    return hash;
}
