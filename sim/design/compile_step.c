#include "design/compile_step.h"

#include <string.h>

#include "design/names.h"

static bool misused(const Scope *scope, const Primitive *primitive) {
    return BAD_INPUT(scope->compiler->error, scope->origin,
                     arena_printf(scope->compiler->arena, "write: %s; or rename your own %s",
                                  primitive->usage, primitive->name),
                     "%s is not used like this", primitive->name);
}

static bool compile_scan(Scope *scope, const Node *node, Step *step) {
    const Compiler *compiler = scope->compiler;
    if (node->arguments.count != 1 || node->arguments.items[0]->kind != TERM_NAME)
        return misused(scope, node->primitive);
    const char *name = node->arguments.items[0]->name;
    Strings known = {0};
    VEC_EACH (const Scan, scan, compiler->program->scans)
        VEC_PUSH(compiler->arena, known, scan->name);
    step->subject = (uint32_t)strings_find(&known, name);
    return step->subject < known.count ||
           UNKNOWN(compiler->error, scope->origin, "scan", name, known);
}

static bool compile_work(Scope *scope, const Node *node, Step *step) {
    const Compiler *compiler = scope->compiler;
    if (node->arguments.count < 1 || node->arguments.count > 2)
        return misused(scope, node->primitive);
    step->a.constant = 1;
    if (node->arguments.count == 2 && !compile_value(scope, node->arguments.items[1], &step->a))
        return false;
    const Term *cost = node->arguments.items[0];
    if (cost->kind == TERM_NAME && !is_constant_name(compiler->draft, cost->name)) {
        step->subject = (uint32_t)strings_find(compiler->costs, cost->name);
        return step->subject < compiler->costs->count ||
               UNKNOWN(compiler->error, scope->origin, "cost", cost->name, *compiler->costs);
    }
    Number time;
    if (!constant_value(compiler->draft, cost, scope->origin, &time, compiler->error))
        return false;
    if (time.value < 0 || time.value > HOUR || (!time.is_time && time.value != 0))
        return BAD_INPUT(compiler->error, scope->origin, "name a cost, or write a time such as 2us",
                         "work needs a time between 0 and an hour, with its unit");
    step->op = OP_WORK_LITERAL;
    step->b.constant = time.value;
    if (!compiler->dead && time.value > 0)
        warn(compiler->arena, compiler->assumptions, scope->origin,
             arena_printf(compiler->arena, "%s of work is assumed, not measured",
                          quantity_format(compiler->arena, (double)time.value, DIMENSION_TIME)));
    return true;
}

static bool compile_count(Scope *scope, const Node *node, Step *step) {
    const Term *const *arguments = node->arguments.items;
    if (node->arguments.count > 2 || arguments[0]->kind != TERM_NAME)
        return misused(scope, node->primitive);
    step->subject = (uint32_t)strings_intern(
        scope->compiler->arena, &scope->compiler->program->counters, arguments[0]->name);
    step->a.constant = 1;
    return node->arguments.count == 1 || compile_value(scope, arguments[1], &step->a);
}

static bool compile_set(const Scope *scope, const Node *node, Step *step) {
    const Strings *sets = &scope->compiler->draft->sets;
    const Term *name = node->arguments.items[0];
    if (name->kind != TERM_NAME)
        return misused(scope, node->primitive);
    step->subject = (uint32_t)strings_find(sets, name->name);
    return step->subject < sets->count ||
           UNKNOWN(scope->compiler->error, scope->origin, "set", name->name, *sets);
}

/* It costs nothing, so it may tell only what a scan has just paid to see. */
static bool check_lowest(const Scope *scope, FieldId field) {
    Program *program = scope->compiler->program;
    program->fields.items[field].is_minimized = true;
    return (program->steps.count > 0 && step_scans(VEC_LAST(program->steps))) ||
           BAD_INPUT(scope->compiler->error, scope->origin,
                     "search_lowest reads an array by itself",
                     "lowest must come straight after a scan");
}

/* Side fields of one name share a link in each process, as all LWLocks share lwWaitLink. */
static bool choose_queue_kind(const Scope *scope, const Step *step) {
    Compiler *compiler = scope->compiler;
    Field *field = &compiler->program->fields.items[step->subject];
    if (!field->is_side || !(step_uses_lock_state(step) || step->op == OP_SLEEP))
        return true;
    const size_t kind =
        1 + strings_intern(compiler->arena, &compiler->queue_names, strrchr(field->name, '.'));
    field->queue_kind = (uint8_t)kind;
    return kind < MAX_QUEUE_KINDS ||
           BAD_INPUT(compiler->error, scope->origin,
                     "queues that no process is in at once can have the same name",
                     "processes wait on side fields of more than %d names", MAX_QUEUE_KINDS - 1);
}

static bool compile_operands(Scope *scope, const Node *node, Step *step) {
    const Term *const *argument = node->arguments.items;
    const bool names_set = step->op == OP_TALLY || step->op == OP_TAKE;
    const size_t values =
        node->primitive->values + (step->op == OP_SLEEP && node->arguments.count == 2);
    if (node->arguments.count != (step_names_field(step) || names_set) + values)
        return misused(scope, node->primitive);
    if (names_set) {
        if (!compile_set(scope, node, step))
            return false;
        argument++;
    } else if (step_names_field(step)) {
        Place place;
        if (!compile_place(scope, *argument++, step->op != OP_LENGTH, &place) ||
            (step->op == OP_LOWEST && !check_lowest(scope, place.field)))
            return false;
        step->subject = place.field;
        scope->compiler->program->fields.items[place.field].is_lock |= step_uses_lock_state(step);
        step->index = place.index;
        if (!choose_queue_kind(scope, step))
            return false;
    }
    return (values < 1 || compile_value(scope, argument[0], &step->a)) &&
           (values < 2 || compile_value(scope, argument[1], &step->b));
}

bool compile_primitive(Scope *scope, const Node *node, Register result) {
    Step step = {.op = node->primitive->op,
                 .operation = node->primitive->operation,
                 .result = result,
                 .subject = node->primitive->inquiry};
    if (node->target != NULL && !node->primitive->gives_result)
        return misused(scope, node->primitive);
    const bool ok = step_scans(&step) ? compile_scan(scope, node, &step)
                    : step.op == OP_COUNT || step.op == OP_UNIQUE
                        ? compile_count(scope, node, &step)
                    : step.op == OP_WORK ? compile_work(scope, node, &step)
                                         : compile_operands(scope, node, &step);
    emit(scope, step);
    return ok;
}
