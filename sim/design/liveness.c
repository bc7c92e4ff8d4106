#include "design/liveness.h"

static uint64_t bit_of(Register id) {
    return UINT64_C(1) << id % 64;
}

static uint64_t bits_below(uint32_t word, uint32_t end) {
    return end / 64 > word ? UINT64_MAX : end / 64 == word ? (UINT64_C(1) << end % 64) - 1 : 0;
}

/*
 * A subroutine's registers begin with its way back and its result. It takes all below them to be
 * live, since it does not know its caller; each call then picks those that are.
 */
static uint64_t live_after(const Program *program, const Step *step, uint32_t word) {
    const uint64_t *live = &program->live[word];
    const size_t stride = program->live_words;
    switch (step->op) {
    case OP_ERROR:
    case OP_END:
        return bits_below(word, program->first_local);
    case OP_RETURN:
        return bits_below(word, step->a.base + 2U);
    case OP_JUMP:
        return live[step->subject * stride];
    case OP_JUMP_UNLESS:
        return live[step->subject * stride] | live[step->next * stride];
    case OP_CALL: {
        const uint64_t callers =
            bits_below(word, step->result) & ~bits_below(word, program->first_local);
        return (live[step->next * stride] & callers) | (live[step->subject * stride] & ~callers);
    }
    default:
        return live[step->next * stride];
    }
}

/* False if nothing changed. */
static bool update(Program *program, StepId at) {
    const Step *step = &program->steps.items[at];
    uint64_t *live = &program->live[(size_t)at * program->live_words];
    uint64_t words[MAX_REGISTERS / 64 + 1] = {0};
    for (uint32_t word = 0; word < program->live_words; word++)
        words[word] = live_after(program, step, word);
    words[step->result / 64] &= ~bit_of(step->result);
    words[step->a.base / 64] |= bit_of(step->a.base);
    words[step->b.base / 64] |= bit_of(step->b.base);
    words[step->index.base / 64] |= bit_of(step->index.base);
    bool changed = false;
    for (uint32_t word = 0; word < program->live_words; word++) {
        changed |= live[word] != words[word];
        live[word] = words[word];
    }
    return changed;
}

/* The steps of one routine. Only a change at the top of a loop calls for another sweep. */
static void solve(Program *program, const StepId *steps, size_t count, const bool *is_loop_top) {
    for (bool again = true; again;) {
        again = false;
        for (size_t i = count; i-- > 0;)
            again |= update(program, steps[i]) && is_loop_top[steps[i]];
    }
}

static const Step *next_call(const Step *step) {
    while (step->op != OP_CALL)
        step++;
    return step;
}

/* A subroutine lies within its first caller, just before that call, and so is solved before it. */
void find_live_registers(Arena *arena, Program *program) {
    const Step *steps = program->steps.items;
    program->live_words = (program->registers + 63) / 64;
    program->live = NEW_ARRAY(arena, uint64_t, program->steps.count * program->live_words);
    Arena scratch = {0};
    StepId *unsolved = NEW_ARRAY(&scratch, StepId, program->steps.count);
    bool *is_loop_top = NEW_ARRAY(&scratch, bool, program->steps.count);
    size_t count = 0;
    for (StepId at = 0; at < program->steps.count; at++) {
        unsolved[count++] = at;
        if (steps[at].op == OP_JUMP && steps[at].subject <= at)
            is_loop_top[steps[at].subject] = true;
        if (steps[at].op != OP_RETURN && steps[at].op != OP_END)
            continue;
        const StepId start = steps[at].op == OP_RETURN ? next_call(&steps[at])->subject : 0;
        const size_t end = count;
        while (count > 0 && unsolved[count - 1] >= start)
            count--;
        solve(program, &unsolved[count], end - count, is_loop_top);
    }
    arena_free(&scratch);
}
