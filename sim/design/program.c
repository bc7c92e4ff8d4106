#include "design/program.h"

bool step_writes(const Step *step) {
    return (step->op >= OP_WRITE && step->op <= OP_EXCHANGE) || step->op == OP_COPY_TO;
}

bool step_reads(const Step *step) {
    return step->op == OP_READ || step->op == OP_COPY_FROM || step->op == OP_SEARCH ||
           step->op == OP_SEARCH_LOWEST;
}

bool step_names_field(const Step *step) {
    switch (step->op) {
    case OP_LOWEST:
    case OP_LENGTH:
    case OP_SPIN_ON:
    case OP_NAP:
    case OP_SLEEP:
        return true;
    default:
        return step_reads(step) || step_writes(step) || step_uses_lock_state(step) ||
               step_uses_heavyweight_lock(step);
    }
}

const char *step_wait_event(const Program *program, const Step *step) {
    if (step->op == OP_SLEEP && step->a.base == INPUT_ZERO && step->a.constant == LOCK_SHARED)
        return program->fields.items[step->subject].shared_wait_event;
    if (step->op == OP_SLEEP || step->op == OP_NAP || step->op == OP_AWAIT_LOCK)
        return program->fields.items[step->subject].wait_event;
    return step->op == OP_FLUSH ? "IO/WALSync" : NULL;
}

uint64_t struct_stride(const Struct *layout, uint64_t line_size) {
    return layout->line_aligned ? (layout->size + line_size - 1) / line_size * line_size
                                : layout->size;
}

static Digest digest_numbers(Digest digest, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        digest = digest_number(digest, numbers[i]);
    return digest;
}

Digest field_digest(Digest digest, const Program *program, uint32_t id) {
    const Field *field = &program->fields.items[id];
    const Struct *parent = &program->structs.items[field->parent];
    const int64_t numbers[] = {field->offset,        field->size,
                               field->initial,       field->orders_commits,
                               parent->count,        parent->count == 1 ? 0 : parent->size,
                               parent->line_aligned, parent->home,
                               field->is_upper_half, field->queue_kind};
    return digest_numbers(digest_text(digest, parent->name), numbers, COUNT_OF(numbers));
}

static Digest digest_scan(Digest digest, const Program *program, const Scan *scan) {
    VEC_EACH (const FieldId, id, scan->reads)
        digest = field_digest(digest, program, *id);
    const int64_t numbers[] = {scan->builds_snapshot, scan->entry_cost, scan->running_cost};
    return digest_numbers(digest, numbers, COUNT_OF(numbers));
}

Digest program_digest(const Program *program) {
    Digest digest = digest_number(DIGEST_START, (int64_t)program->processes.count);
    VEC_EACH (const Step, step, program->steps) {
        const int64_t numbers[] = {step->op,         step->operation,      step->result,
                                   step->index.base, step->index.constant, step->a.base,
                                   step->a.constant, step->b.base,         step->b.constant};
        digest = digest_numbers(digest, numbers, COUNT_OF(numbers));
        if (step_names_field(step))
            digest = field_digest(digest, program, step->subject);
        else if (step_scans(step))
            digest = digest_scan(digest, program, &program->scans.items[step->subject]);
        else
            digest = digest_number(digest, step->subject);
    }
    return digest;
}
