#include "predict/added_work.h"

/* Jumps, their targets and registers are left out of the comparison, since any added step renumbers
 * them. */
static const Step *skip_jumps(const Step *step, const Step *end) {
    while (step < end && step->op == OP_JUMP)
        step++;
    return step;
}

static bool same_place(const Program *program, const Step *step, const Program *other_program,
                       const Step *other) {
    const Field *a = &program->fields.items[step->subject];
    const Field *b = &other_program->fields.items[other->subject];
    const Struct *in_a = &program->structs.items[a->parent];
    const Struct *in_b = &other_program->structs.items[b->parent];
    return text_equal(in_a->name, in_b->name) && a->offset == b->offset &&
           in_a->size == in_b->size && in_a->count == in_b->count &&
           in_a->line_aligned == in_b->line_aligned;
}

static bool same_step(const Program *program, const Step *step, const Program *other_program,
                      const Step *other) {
    if (step->op != other->op || step->operation != other->operation ||
        step->index.constant != other->index.constant || step->a.constant != other->a.constant ||
        step->b.constant != other->b.constant)
        return false;
    return step_names_field(step) ? same_place(program, step, other_program, other)
                                  : step->op == OP_JUMP_UNLESS || step->op == OP_CALL ||
                                        step->subject == other->subject;
}

bool only_adds_work(const Program *program, const Program *baseline) {
    const Step *end = program->steps.items + program->steps.count;
    const Step *old_end = baseline->steps.items + baseline->steps.count;
    const Step *old = skip_jumps(baseline->steps.items, old_end);
    bool adds = false;
    for (const Step *step = skip_jumps(program->steps.items, end); step < end;
         step = skip_jumps(step + 1, end)) {
        if (old < old_end && same_step(program, step, baseline, old)) {
            old = skip_jumps(old + 1, old_end);
            continue;
        }
        if (step->op != OP_WORK_LITERAL)
            return false;
        adds = true;
        /* The same work may have been made longer. */
        if (old < old_end && old->op == OP_WORK_LITERAL && old->a.constant <= step->a.constant &&
            old->b.constant <= step->b.constant)
            old = skip_jumps(old + 1, old_end);
    }
    return adds && old == old_end;
}
