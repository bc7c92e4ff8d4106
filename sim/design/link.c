#include "design/link.h"

/* The operand's value just after `setter` has run, if that step alone decides it. */
static bool value_after(const Step *setter, Operand operand, int64_t *value) {
    *value = operand.constant;
    if (operand.base == INPUT_ZERO)
        return true;
    if (setter->op != OP_COMPUTE || setter->result != operand.base ||
        setter->a.base != INPUT_ZERO || setter->b.base != INPUT_ZERO)
        return false;
    *value =
        wrapping_add(*value, operate(setter->operation, setter->a.constant, setter->b.constant));
    return true;
}

/* Where control really arrives. A loop's jump back stays, since that is where a loop is paused. */
static StepId destination(const Step *steps, const Step *from, StepId target) {
    for (;;) {
        const Step *step = &steps[target];
        int64_t a = 0;
        int64_t b = 0;
        if (step->op == OP_JUMP && step->subject > target)
            target = step->subject;
        else if (step->op == OP_JUMP_UNLESS && value_after(from, step->a, &a) &&
                 value_after(from, step->b, &b))
            target = operate(step->operation, a, b) != 0 ? step->next : step->subject;
        else
            return target;
    }
}

static bool uses(const Step *step, Register id) {
    return id != INPUT_ZERO && (step->a.base == id || step->b.base == id);
}

static bool is_same_element(const Step *a, const Step *b) {
    return a->subject == b->subject && a->index.base == b->index.base &&
           a->index.constant == b->index.constant;
}

/* Follows the value that was read through the next steps, to a plain write of it to the same place.
 */
static void mark_update(Program *program, StepId read_at) {
    Step *steps = program->steps.items;
    Register derived[MAX_UPDATE_STEPS + 1] = {steps[read_at].result};
    size_t count = 1;
    for (StepId at = read_at + 1; at <= read_at + MAX_UPDATE_STEPS && at < program->steps.count;
         at++) {
        Step *step = &steps[at];
        bool depends = false;
        for (size_t i = 0; i < count; i++)
            depends |= uses(step, derived[i]);
        if (step_names_field(step) && is_same_element(step, &steps[read_at])) {
            if (step->op == OP_WRITE && depends)
                step->b.constant = at - read_at;
            return;
        }
        /* A register that is set from elsewhere no longer holds anything that was read. */
        for (size_t i = 0; i < count && !depends; i++)
            derived[i] = derived[i] == step->result ? INPUT_ZERO : derived[i];
        if (step->op == OP_COMPUTE && depends)
            derived[count++] = step->result;
    }
}

/* Backwards, so that whatever lies ahead has been linked already. */
void link_steps(Program *program) {
    Step *steps = program->steps.items;
    for (StepId at = (StepId)program->steps.count - 1; at-- > 0;) {
        steps[at].next = destination(steps, &steps[at], at + 1);
        if (steps[at].op == OP_READ && !program->fields.items[steps[at].subject].is_racy)
            mark_update(program, at);
        if (steps[at].op == OP_JUMP_UNLESS)
            steps[at].subject = destination(steps, &steps[at], steps[at].subject);
    }
}
