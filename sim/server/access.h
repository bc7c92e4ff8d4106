/* The steps that read or change one element of a field. They are the commonest, so they are inline.
 */
#pragma once

#include "server/instruction.h"
#include "server/shmem.h"
#include "server/visibility.h"

/* How a step ended. */
typedef enum Outcome {
    DONE,
    NOT_YET,    /* nothing happened; it needs the turn */
    UNFINISHED, /* it took time, and goes on at the next event */
} Outcome;

static inline int64_t value_in(const int64_t *registers, Operand value) {
    return wrapping_add(registers[value.base], value.constant);
}

static inline int64_t operand(const Worker *worker, Operand value) {
    return value_in(worker->execution.registers, value);
}

static inline uint32_t wrapped_index(const SharedField *field, uint64_t index) {
    index &= field->index_mask;
    return (uint32_t)(index < field->count ? index : index % field->count);
}

static inline uint32_t element(const Worker *worker, const Step *step, const SharedField *field) {
    return wrapped_index(field, (uint64_t)operand(worker, step->index));
}

/* Where the element's value and its wait queue are kept. */
static inline size_t cell(const Worker *worker, const SharedField *field, uint32_t index) {
    return field->private_copies ? (size_t)worker_ordinal(worker) * field->count + index : index;
}

/* `name` tells the element from the others on its line, so that false sharing can be counted. */
__attribute__((always_inline)) static inline void touch(Worker *worker, Line *line, Access access,
                                                        uint32_t name, StepCounts *counts) {
    const Cpu *cpu = worker->process.cpu;
    const Time before = access == ACCESS_READ ? cpu->clock : later(cpu->clock, cpu->drained_at);
    const CoreId writer = line->writer;
    if (memory_access(&worker->server->memory, &worker->process, line, access)) {
        counts->misses++;
        counts->false_misses +=
            (line->last_write != name) & (line->last_write != 0) & (writer != cpu->core->id);
        counts->stall += later((access == ACCESS_READ ? cpu->clock : cpu->drained_at) - before, 0);
    }
    if (access != ACCESS_READ)
        line->last_write = name;
}

static inline int64_t stored_value(const Instruction *at, Code code, int64_t old,
                                   const int64_t *registers, StepCounts *counts) {
    const int64_t a = value_in(registers, at->a);
    if (code == CODE_CAS) {
        counts->failures += old != a;
        return old == a ? value_in(registers, at->b) : old;
    }
    if (code == CODE_WRITE || at->op == OP_EXCHANGE)
        return a;
    if (at->operation == OPERATOR_ADD)
        return wrapping_add(old, a);
    counts->failures += at->operation == OPERATOR_BIT_OR && (old & a) == a;
    return at->operation == OPERATOR_BIT_OR ? old | a : old & a;
}

/* An access needs an event of its own only if another process might have come first. */
__attribute__((always_inline)) static inline bool may_access(const Worker *worker, const Line *line,
                                                             Access access) {
    const Server *server = worker->server;
    const Process *process = &worker->process;
    const Cpu *cpu = process->cpu;
    if (worker_has_turn(worker) || line_is_kept(line, cpu))
        return true;
    /*
     * An event gives a kept line away. A hit on a line that nobody else wants is too short for
     * that, so the plain way spares that event too, or the two ways would be different models.
     */
    const bool may_run_ahead =
        server->takes_shortcuts ||
        (server->audit == NULL && cpu_keeps_line(cpu) && line_hits(line, cpu->core, access));
    return may_run_ahead &&
           (line_is_private(line, process) ||
            (!worker->execution.has_spun && line_is_quiet(&server->machine, line, cpu, access)));
}

/* Tells whatever observes the field of an access that has just been made. */
static inline void report_access(Worker *worker, const Step *step, uint32_t index, int64_t old,
                                 int64_t new) {
    Server *server = worker->server;
    SharedField *field = &server->fields[step->subject];
    if (field->is_observed && step->op == OP_READ) {
        visibility_on_read(worker, (FieldId)step->subject);
    } else if (field->is_observed) {
        shmem_on_write(field, index, old, new);
        visibility_on_write(worker, (FieldId)step->subject, index, old, new);
    }
}

/* Callers give constants for `code` and `is_ordinary`, and so get a copy without the other cases.
 */
__attribute__((always_inline)) static inline Outcome access_field(Worker *worker,
                                                                  const Instruction *at, Code code,
                                                                  bool is_ordinary,
                                                                  StepCounts *counts) {
    const Access access = code == CODE_READ    ? ACCESS_READ
                          : code == CODE_WRITE ? ACCESS_WRITE
                                               : ACCESS_ATOMIC;
    Server *server = worker->server;
    int64_t *registers = worker->execution.registers;
    const SharedField *field = at->field;
    const uint32_t index = wrapped_index(field, (uint64_t)value_in(registers, at->index));
    Line *line = shmem_line(server, field, index);
    int64_t *value = &field->values[is_ordinary ? index : cell(worker, field, index)];
    __builtin_prefetch(value);
    if (!may_access(worker, line, access))
        return NOT_YET;
    if (!is_ordinary && field->free_of_charge)
        memory_access_for_free(&server->machine, &worker->process, line);
    else
        touch(worker, line, access, field->first_cell + index, counts);
    const int64_t old = shmem_view(field, *value);
    const int64_t new =
        access == ACCESS_READ ? old : stored_value(at, code, old, registers, counts);
    if (access != ACCESS_READ)
        *value = shmem_view(field, new);
    registers[at->result] = old;
    if (!is_ordinary)
        report_access(worker, &server->program->steps.items[at->step], index, old, new);
    return DONE;
}
