#include "design/compile.h"

#include "design/names.h"
#include "design/scope.h"

static bool compile_block(Scope *scope, const Block *block);

static StepId next_step(const Scope *scope) {
    return (StepId)scope->compiler->program->steps.count;
}

static void land_jumps(const Scope *scope, const Jumps *jumps) {
    VEC_EACH (const StepId, jump, *jumps)
        scope->compiler->program->steps.items[*jump].subject = next_step(scope);
}

static void emit_jump(Scope *scope, Step jump, Jumps *jumps) {
    if (!scope->compiler->dead)
        VEC_PUSH(scope->compiler->arena, *jumps, emit(scope, jump));
}

static bool misused(const Scope *scope, const Primitive *primitive) {
    return BAD_INPUT(scope->compiler->error, scope->origin,
                     arena_printf(scope->compiler->arena, "write: %s", primitive->usage),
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

static bool compile_operands(Scope *scope, const Node *node, Step *step) {
    const Term *const *argument = node->arguments.items;
    if (node->arguments.count != step_names_field(step) + node->primitive->values)
        return misused(scope, node->primitive);
    if (step_names_field(step)) {
        Place place;
        if (!compile_place(scope, *argument++, &place))
            return false;
        step->subject = place.field;
        step->index = place.index;
    }
    return (node->primitive->values < 1 || compile_value(scope, argument[0], &step->a)) &&
           (node->primitive->values < 2 || compile_value(scope, argument[1], &step->b));
}

static bool compile_primitive(Scope *scope, const Node *node, Register result) {
    Step step = {
        .op = node->primitive->op, .operation = node->primitive->operation, .result = result};
    if (node->target != NULL && !node->primitive->gives_result)
        return misused(scope, node->primitive);
    const bool ok = step.op == OP_SCAN   ? compile_scan(scope, node, &step)
                    : step.op == OP_WORK ? compile_work(scope, node, &step)
                                         : compile_operands(scope, node, &step);
    emit(scope, step);
    return ok;
}

static SymbolId symbol_for(const Scope *callee) {
    const Compiler *compiler = callee->compiler;
    Program *program = compiler->program;
    Symbol symbol = {callee->routine->name, callee->routine->name};
    if (callee->bindings.count > 0 && callee->bindings.items[0].is_place)
        symbol.label =
            arena_printf(compiler->arena, "%s(%s)", symbol.routine,
                         program->fields.items[callee->bindings.items[0].place.field].name);
    VEC_EACH (const Symbol, known, program->symbols)
        if (text_equal(known->label, symbol.label))
            return (SymbolId)(known - program->symbols.items);
    VEC_PUSH(compiler->arena, program->symbols, symbol);
    return (SymbolId)(program->symbols.count - 1);
}

/* The callee has its arguments, and the caller's symbol. */
static bool inline_call(Scope *callee) {
    Compiler *compiler = callee->compiler;
    Version *version = &callee->routine->versions.items[callee->version];
    const Strings *parameters = &version->text.parameters;
    if (callee->bindings.count != parameters->count)
        return BAD_INPUT(
            compiler->error, callee->origin,
            arena_printf(compiler->arena, "write %s(%s)", callee->routine->name,
                         text_join(compiler->arena, parameters->items, parameters->count, ", ")),
            "%s takes %zu arguments", callee->routine->name, parameters->count);
    if (++compiler->depth > MAX_NESTING)
        return BAD_INPUT(compiler->error, callee->origin, "a routine cannot call itself; use while",
                         "calls are nested more than %d deep", MAX_NESTING);
    for (size_t i = 0; i < parameters->count; i++)
        callee->bindings.items[i].name = parameters->items[i];
    const Strings *inlined = &compiler->draft->inlined;
    if (compiler->depth == 1 || strings_find(inlined, callee->routine->name) == inlined->count)
        callee->symbol = symbol_for(callee);
    version->reached |= !compiler->dead;
    if (!reserve_locals(callee, &version->text.body) || !compile_block(callee, &version->text.body))
        return false;
    land_jumps(callee, &callee->returns);
    compiler->depth--;
    return true;
}

static bool find_routine(const Compiler *compiler, const char *name, Origin origin, Scope *callee) {
    callee->routine = draft_routine(compiler->draft, name);
    if (callee->routine != NULL) {
        callee->version = callee->routine->versions.count - 1;
        return true;
    }
    Strings known = {0};
    VEC_EACH (const Routine, routine, compiler->draft->routines)
        VEC_PUSH(compiler->arena, known, routine->name);
    return UNKNOWN(compiler->error, origin, "routine", name, known);
}

static bool compile_call(Scope *scope, const Node *node, Register result) {
    Compiler *compiler = scope->compiler;
    Scope callee = {
        .compiler = compiler, .symbol = scope->symbol, .result = result, .origin = scope->origin};
    if (!text_equal(node->callee, "inner")) {
        if (!find_routine(compiler, node->callee, scope->origin, &callee))
            return false;
    } else if (scope->version == 0) {
        return BAD_INPUT(compiler->error, scope->origin, "put the routine under `wrap`",
                         "only a wrap has an inner routine");
    } else {
        callee.routine = scope->routine;
        callee.version = scope->version - 1;
        const size_t count = scope->routine->versions.items[0].text.parameters.count;
        for (size_t i = 0; node->arguments.count == 0 && i < count; i++)
            VEC_PUSH(compiler->arena, callee.bindings, scope->bindings.items[i]);
    }
    VEC_EACH (const Term *const, argument, node->arguments) {
        Binding binding;
        if (!compile_argument(scope, *argument, &binding))
            return false;
        VEC_PUSH(compiler->arena, callee.bindings, binding);
    }
    return inline_call(&callee);
}

static bool compile_assignment(Scope *scope, const Term *value, Register result) {
    Step step = {.op = OP_COMPUTE, .result = result};
    if (!compile_operation(scope, value, &step))
        return false;
    if (result != DISCARD)
        emit(scope, step);
    return true;
}

/* Registers taken for a line's intermediate values and calls are free again after it. */
static bool compile_simple(Scope *scope, const Node *node) {
    Register result = DISCARD;
    if (!compile_target(scope, node->target, &result))
        return false;
    const uint32_t first_free = scope->compiler->next_register;
    const bool ok = node->kind == NODE_ASSIGN ? compile_assignment(scope, node->value, result)
                    : node->kind == NODE_CALL ? compile_call(scope, node, result)
                                              : compile_primitive(scope, node, result);
    scope->compiler->next_register = first_free;
    return ok;
}

typedef enum Truth { NEVER_TRUE, ALWAYS_TRUE, SOMETIMES_TRUE } Truth;

static bool compile_condition(Scope *scope, const Term *condition, Jumps *if_false, Truth *truth) {
    const uint32_t first_free = scope->compiler->next_register;
    Step step = {.op = OP_JUMP_UNLESS};
    if (!compile_operation(scope, condition, &step))
        return false;
    scope->compiler->next_register = first_free;
    *truth = SOMETIMES_TRUE;
    if (is_known(step.a) && is_known(step.b))
        *truth = operate(step.operation, step.a.constant, step.b.constant) != 0 ? ALWAYS_TRUE
                                                                                : NEVER_TRUE;
    else
        emit_jump(scope, step, if_false);
    return true;
}

static bool compile_branch(Scope *scope, const Block *block, bool dead) {
    Compiler *compiler = scope->compiler;
    const bool was_dead = compiler->dead;
    const StepId start = next_step(scope);
    compiler->dead |= dead;
    const bool ok = compile_block(scope, block);
    compiler->dead = was_dead;
    if (dead)
        compiler->program->steps.count = start;
    return ok;
}

static bool compile_if(Scope *scope, const Node *node) {
    Jumps to_else = {0};
    Jumps to_end = {0};
    Truth truth = SOMETIMES_TRUE;
    if (!compile_condition(scope, node->value, &to_else, &truth) ||
        !compile_branch(scope, &node->body, truth == NEVER_TRUE))
        return false;
    if (truth == SOMETIMES_TRUE && node->otherwise.count > 0)
        emit_jump(scope, (Step){.op = OP_JUMP}, &to_end);
    land_jumps(scope, &to_else);
    if (!compile_branch(scope, &node->otherwise, truth == ALWAYS_TRUE))
        return false;
    land_jumps(scope, &to_end);
    return true;
}

static bool compile_while(Scope *scope, const Node *node) {
    const StepId top = next_step(scope);
    Jumps *outer = scope->breaks;
    Jumps exits = {0};
    Truth truth = SOMETIMES_TRUE;
    scope->breaks = &exits;
    const bool ok = compile_condition(scope, node->value, &exits, &truth) &&
                    compile_branch(scope, &node->body, truth == NEVER_TRUE);
    scope->breaks = outer;
    scope->origin = node->origin;
    if (truth != NEVER_TRUE)
        emit(scope, (Step){.op = OP_JUMP, .subject = top});
    land_jumps(scope, &exits);
    return ok;
}

static bool compile_node(Scope *scope, const Node *node) {
    switch (node->kind) {
    case NODE_IF:
        return compile_if(scope, node);
    case NODE_WHILE:
        return compile_while(scope, node);
    case NODE_BREAK:
        if (scope->breaks == NULL)
            return BAD_INPUT(scope->compiler->error, node->origin, "return leaves a routine",
                             "break is not inside a while");
        emit_jump(scope, (Step){.op = OP_JUMP}, scope->breaks);
        return true;
    case NODE_RETURN:
        if (node->value != NULL && !compile_assignment(scope, node->value, scope->result))
            return false;
        emit_jump(scope, (Step){.op = OP_JUMP}, &scope->returns);
        return true;
    default:
        return compile_simple(scope, node);
    }
}

static bool compile_block(Scope *scope, const Block *block) {
    Compiler *compiler = scope->compiler;
    VEC_EACH (const Node, node, *block) {
        scope->origin = node->origin;
        if (++compiler->nodes > MAX_STEPS || next_step(scope) > MAX_STEPS)
            return BAD_INPUT(compiler->error, node->origin,
                             "every call is inlined; use while for repeats",
                             "the design has more than %d steps", MAX_STEPS);
        if (!compile_node(scope, node))
            return false;
    }
    return true;
}

bool compile_routines(Arena *arena, const Draft *draft, const Strings *costs, Program *program,
                      Strings *assumptions, Error *error) {
    program->registers = FIRST_PRIVATE + (uint32_t)draft->privates.count;
    const uint32_t first_local = program->registers;
    Compiler compiler = {.arena = arena,
                         .draft = draft,
                         .costs = costs,
                         .program = program,
                         .assumptions = assumptions,
                         .error = error};
    for (size_t entry = 0; entry < ENTRY_COUNT; entry++) {
        Scope scope = {.compiler = &compiler, .result = DISCARD};
        compiler.next_register = first_local;
        program->entries[entry] = next_step(&scope);
        if (!find_routine(&compiler, ENTRY_NAMES[entry], NOWHERE, &scope)) {
            error_hint(error, "the simulator calls it; stack the design on a built-in base");
            return false;
        }
        scope.origin = scope.routine->versions.items[0].text.origin;
        if (!inline_call(&scope))
            return false;
        emit(&scope, (Step){.op = OP_END});
    }
    return true;
}
