/* The steps that read or change one element of a field. They are the commonest, so they are inline.
 */
#pragma once

#include "server/audit.h"
#include "server/shmem.h"
#include "server/visibility.h"

/* How a step ended. */
typedef enum Outcome {
    DONE,
    NOT_YET,    /* nothing happened; it needs the turn */
    UNFINISHED, /* it took time, and goes on at the next event */
} Outcome;

static inline int64_t operand(const Worker *worker, Operand value) {
    return wrapping_add(worker->execution.registers[value.base], value.constant);
}

static inline uint32_t wrapped_index(const SharedField *field, uint64_t index) {
    if (index < field->count)
        return (uint32_t)index;
    return (uint32_t)((field->count & (field->count - 1)) == 0 ? index & (field->count - 1)
                                                               : index % field->count);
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
    Server *server = worker->server;
    const Cpu *cpu = worker->process.cpu;
    const Time before = access == ACCESS_READ ? cpu->clock : later(cpu->clock, cpu->drained_at);
    const bool disturbed =
        line->last_write != name && line->last_write != 0 && line->writer != cpu->core->id;
    if (memory_access(&server->memory, &worker->process, line, access)) {
        counts->misses++;
        counts->false_misses += disturbed;
        counts->stall += later((access == ACCESS_READ ? cpu->clock : cpu->drained_at) - before, 0);
    }
    if (access != ACCESS_READ)
        line->last_write = name;
    if (server->audit != NULL && !line_is_coherent(&server->memory, line))
        (void)STOP(server, NOWHERE, "this is a bug in the simulator",
                   "a cache line's holders are not coherent");
}

static inline int64_t stored_value(const Worker *worker, const Step *step, int64_t old,
                                   StepCounts *counts) {
    const int64_t a = operand(worker, step->a);
    if (step->op == OP_CAS) {
        counts->failures += old != a;
        return old == a ? operand(worker, step->b) : old;
    }
    if (step->op != OP_FETCH)
        return a;
    counts->failures += step->operation == OPERATOR_BIT_OR && (old & a) == a;
    return step->operation == OPERATOR_ADD      ? wrapping_add(old, a)
           : step->operation == OPERATOR_BIT_OR ? old | a
                                                : old & a;
}

/* An access needs an event of its own only if another process might have come first. */
static inline bool may_access(const Worker *worker, const Line *line, Access access) {
    const Server *server = worker->server;
    const Process *process = &worker->process;
    const Cpu *cpu = process->cpu;
    if (worker_has_turn(worker))
        return true;
    /* An event would give a kept line away, which a hit on another line is too short to do. */
    if (cpu_keeps_line(cpu) &&
        (line == cpu->kept || (server->audit == NULL && line_hits(line, cpu->core, access))))
        return true;
    return server->takes_shortcuts &&
           (line_is_private(line, process) ||
            (!worker->execution.has_spun && line_is_quiet(&server->machine, line, cpu, access)));
}

__attribute__((always_inline)) static inline Outcome
access_field(Worker *worker, const Step *step, Access access, StepCounts *counts) {
    Server *server = worker->server;
    SharedField *field = &server->fields[step->subject];
    const uint32_t index = element(worker, step, field);
    Line *line = shmem_line(server, field, index);
    if (!may_access(worker, line, access))
        return NOT_YET;
    if (field->free_of_charge)
        memory_access_for_free(&server->machine, &worker->process, line);
    else
        touch(worker, line, access, field->first_cell + index, counts);
    int64_t *value = &field->values[cell(worker, field, index)];
    const int64_t old = *value;
    if (access != ACCESS_READ)
        *value = stored_value(worker, step, old, counts);
    worker->execution.registers[step->result] = old;
    if (server->audit != NULL)
        audit_access(worker, step, old);
    if (field->is_observed && access == ACCESS_READ) {
        visibility_on_read(worker, (FieldId)step->subject);
    } else if (field->is_observed) {
        shmem_on_write(field, index, old, *value);
        visibility_on_write(worker, (FieldId)step->subject, index, old, *value);
    }
    return DONE;
}
