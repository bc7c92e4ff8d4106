#include "design/compile.h"

#include "design/compile_step.h"
#include "design/names.h"

/*
 * Only a short routine is inlined: a run's time to start grows with the program's size, and the
 * specialiser removes the calls anyway. A subroutine's registers begin at a round number, so that
 * callers with a few more of their own can share it too.
 */
enum { MAX_INLINED_STEPS = 45, REGISTER_GRAIN = 6 };

/* Each wrap counts as a call. */
enum { MAX_CALL_DEPTH = 100 };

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

static Version *version_of(const Scope *callee) {
    return &callee->routine->versions.items[callee->version];
}

/* The callee has its arguments, and the caller's symbol. */
static bool prepare_call(Scope *callee) {
    const Compiler *compiler = callee->compiler;
    const Strings *parameters = &version_of(callee)->text.parameters;
    if (callee->bindings.count != parameters->count)
        return BAD_INPUT(
            compiler->error, callee->origin,
            arena_printf(compiler->arena, "write %s(%s)", callee->routine->name,
                         text_join(compiler->arena, parameters->items, parameters->count, ", ")),
            "%s takes %zu arguments", callee->routine->name, parameters->count);
    if (compiler->depth >= MAX_CALL_DEPTH)
        return BAD_INPUT(compiler->error, callee->origin, "a routine cannot call itself; use while",
                         "calls are nested more than %d deep", MAX_CALL_DEPTH);
    for (size_t i = 0; i < parameters->count; i++)
        callee->bindings.items[i].name = parameters->items[i];
    const Strings *inlined = &compiler->draft->inlined;
    if (compiler->depth == 0 || strings_find(inlined, callee->routine->name) == inlined->count)
        callee->symbol = symbol_for(callee);
    return true;
}

static bool inline_call(Scope *callee) {
    Compiler *compiler = callee->compiler;
    Version *version = version_of(callee);
    const StepId start = next_step(callee);
    compiler->depth++;
    version->reached |= !compiler->dead;
    version->checked = true;
    if (!reserve_locals(callee, &version->text.body) || !compile_block(callee, &version->text.body))
        return false;
    land_jumps(callee, &callee->returns);
    compiler->depth--;
    if (!compiler->dead)
        version->steps = next_step(callee) - start;
    return true;
}

/* The value, or the field's index. */
static Operand *operand_of(Binding *binding) {
    return binding->is_place ? &binding->place.index : &binding->value;
}

static bool serves(const Subroutine *subroutine, const Scope *callee) {
    if (subroutine->version != version_of(callee) || subroutine->symbol != callee->symbol ||
        subroutine->way_back < callee->compiler->next_register)
        return false;
    for (size_t i = 0; i < callee->bindings.count; i++) {
        Binding *own = &subroutine->arguments.items[i];
        Binding *given = &callee->bindings.items[i];
        const Operand fixed = *operand_of(own);
        const Operand value = *operand_of(given);
        if (own->is_place != given->is_place || own->indexed != given->indexed ||
            own->place.field != given->place.field ||
            (is_known(fixed) && !(is_known(value) && value.constant == fixed.constant)))
            return false;
    }
    return true;
}

/* Its steps go where the compiler stands, with a jump around them. */
static bool add_subroutine(const Scope *call) {
    Compiler *compiler = call->compiler;
    Scope callee = *call;
    Subroutine subroutine = {.version = version_of(call), .symbol = call->symbol};
    const uint32_t first_free = compiler->next_register;
    compiler->next_register = (first_free / REGISTER_GRAIN + 1) * REGISTER_GRAIN;
    if (!new_register(&callee, &subroutine.way_back) || !new_register(&callee, &subroutine.result))
        return false;
    callee.result = subroutine.result;
    callee.bindings = (Bindings){0};
    VEC_EACH (const Binding, given, call->bindings) {
        Binding argument = *given;
        Operand *operand = operand_of(&argument);
        if (!is_known(*operand)) {
            operand->constant = 0;
            if (!new_register(&callee, &operand->base))
                return false;
        }
        VEC_PUSH(compiler->arena, subroutine.arguments, argument);
        VEC_PUSH(compiler->arena, callee.bindings, argument);
    }
    Jumps around = {0};
    emit_jump(&callee, (Step){.op = OP_JUMP}, &around);
    subroutine.start = next_step(&callee);
    const uint32_t steps = version_of(call)->steps;
    if (!inline_call(&callee))
        return false;
    version_of(call)->steps = steps;
    emit(&callee, (Step){.op = OP_RETURN, .a.base = subroutine.way_back});
    land_jumps(&callee, &around);
    compiler->next_register = first_free;
    VEC_PUSH(compiler->arena, compiler->subroutines, subroutine);
    return true;
}

static void emit_copy(Scope *scope, Register to, Operand from) {
    emit(scope, (Step){.op = OP_COMPUTE, .operation = OPERATOR_ADD, .result = to, .a = from});
}

static bool call_subroutine(Scope *callee) {
    const Compiler *compiler = callee->compiler;
    const Subroutine *subroutine = NULL;
    VEC_EACH (const Subroutine, known, compiler->subroutines)
        if (serves(known, callee) && (subroutine == NULL || known->way_back < subroutine->way_back))
            subroutine = known;
    if (subroutine == NULL) {
        if (!add_subroutine(callee))
            return false;
        subroutine = VEC_LAST(compiler->subroutines);
    }
    for (size_t i = 0; i < callee->bindings.count; i++) {
        const Operand own = *operand_of(&subroutine->arguments.items[i]);
        if (!is_known(own))
            emit_copy(callee, own.base, *operand_of(&callee->bindings.items[i]));
    }
    emit(callee,
         (Step){.op = OP_CALL, .result = subroutine->way_back, .subject = subroutine->start});
    if (callee->result != DISCARD)
        emit_copy(callee, callee->result, (Operand){0, subroutine->result});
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

static bool unknown_step(const Scope *scope, const char *name) {
    Strings known = {0};
    for (size_t i = 0; i < PRIMITIVE_COUNT; i++)
        VEC_PUSH(scope->compiler->arena, known, PRIMITIVES[i].name);
    return UNKNOWN(scope->compiler->error, scope->origin, "step", name, known);
}

static bool compile_call(Scope *scope, const Node *node, Register result) {
    Compiler *compiler = scope->compiler;
    Scope callee = {
        .compiler = compiler, .symbol = scope->symbol, .result = result, .origin = scope->origin};
    if (!text_equal(node->callee, "inner")) {
        if (node->is_bare && draft_routine(compiler->draft, node->callee) == NULL)
            return unknown_step(scope, node->callee);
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
    if (!prepare_call(&callee))
        return false;
    /* So a wrap may call its own routine for another lock, where that branch is then dead. */
    if (compiler->dead && version_of(&callee)->checked)
        return true;
    if (version_of(&callee)->steps <= MAX_INLINED_STEPS)
        return inline_call(&callee);
    return call_subroutine(&callee);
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
    const bool had_left = scope->has_left;
    compiler->dead |= dead;
    scope->has_left = false;
    const bool ok = compile_block(scope, block);
    compiler->dead = was_dead;
    if (dead) {
        compiler->program->steps.count = start;
        scope->has_left = had_left;
    }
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
    scope->has_left &= truth != SOMETIMES_TRUE;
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
    scope->has_left = false;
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
        scope->has_left = true;
        return true;
    default:
        return compile_simple(scope, node);
    }
}

static bool compile_block(Scope *scope, const Block *block) {
    Compiler *compiler = scope->compiler;
    VEC_EACH (const Node, node, *block) {
        if (scope->has_left && !compiler->dead) {
            Block rest = *block;
            rest.items += node - block->items;
            rest.count -= (size_t)(node - block->items);
            return compile_branch(scope, &rest, true);
        }
        scope->origin = node->origin;
        if (++compiler->nodes > MAX_STEPS || next_step(scope) > MAX_STEPS)
            return BAD_INPUT(compiler->error, node->origin,
                             "short routines are inlined; use while for repeats",
                             "the design has more than %d steps", MAX_STEPS);
        if (!compile_node(scope, node))
            return false;
    }
    return true;
}

bool compile_entry(Compiler *compiler, const char *routine, Origin origin) {
    Scope scope = {.compiler = compiler, .result = DISCARD};
    compiler->next_register = FIRST_PRIVATE + (uint32_t)compiler->draft->privates.count;
    if (!find_routine(compiler, routine, origin, &scope)) {
        if (origin.file == NULL)
            error_hint(compiler->error,
                       "the simulator calls it; stack the design on a built-in base");
        return false;
    }
    scope.origin = scope.routine->versions.items[0].text.origin;
    if (!prepare_call(&scope) || !inline_call(&scope))
        return false;
    emit(&scope, (Step){.op = OP_END});
    return true;
}
