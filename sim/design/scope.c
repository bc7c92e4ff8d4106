#include "design/scope.h"

#include <string.h>

#include "design/names.h"
#include "design/settings.h"

/* Of constants that are worked out from inputs, and from one another. */
enum { MAX_DERIVATION_DEPTH = 4 };

StepId emit(Scope *scope, Step step) {
    Program *program = scope->compiler->program;
    step.symbol = scope->symbol;
    step.origin = scope->origin;
    VEC_PUSH(scope->compiler->arena, program->steps, step);
    return (StepId)program->steps.count - 1;
}

bool new_register(Scope *scope, Register *id) {
    Compiler *compiler = scope->compiler;
    if (compiler->next_register >= MAX_REGISTERS)
        return BAD_INPUT(compiler->error, scope->origin, "use fewer variables",
                         "more than %d values are live at once", MAX_REGISTERS);
    *id = (Register)compiler->next_register++;
    if (compiler->next_register > compiler->program->registers)
        compiler->program->registers = compiler->next_register;
    return true;
}

static void collect_targets(const Compiler *compiler, const Block *block, Strings *targets) {
    VEC_EACH (const Node, node, *block) {
        if (node->target != NULL && targets->count <= MAX_REGISTERS)
            strings_intern(compiler->arena, targets, node->target);
        collect_targets(compiler, &node->body, targets);
        collect_targets(compiler, &node->otherwise, targets);
    }
}

bool reserve_locals(Scope *scope, const Block *body) {
    Strings targets = {0};
    collect_targets(scope->compiler, body, &targets);
    scope->next_local = (Register)scope->compiler->next_register;
    for (size_t i = 0; i < targets.count; i++) {
        Register unused = 0;
        if (!new_register(scope, &unused))
            return false;
    }
    return true;
}

/* Without an index, a field is one's own element, or the one that its `index` variable picks. */
static Binding field_binding(const Compiler *compiler, size_t id) {
    const Program *program = compiler->program;
    const Strings *privates = &compiler->draft->privates;
    const Yaml *variable = described_get(&compiler->draft->fields.items[id], "index");
    const size_t picker =
        variable != NULL ? strings_find(privates, variable->text) : privates->count;
    const uint32_t count = program->structs.items[program->fields.items[id].parent].count;
    if (picker < privates->count && count > 1)
        return (Binding){.is_place = true,
                         .indexed = true,
                         .place = {(FieldId)id, {0, (Register)(FIRST_PRIVATE + picker)}}};
    const Operand index = {0, count == PER_BACKEND ? INPUT_ME : INPUT_ZERO};
    return (Binding){.is_place = true, .indexed = count <= 1, .place = {(FieldId)id, index}};
}

/* Anything but a constant. */
static bool look_up(const Scope *scope, const char *name, Binding *found) {
    const Draft *draft = scope->compiler->draft;
    VEC_EACH (const Binding, binding, scope->bindings) {
        if (text_equal(binding->name, name)) {
            *found = *binding;
            return true;
        }
    }
    const size_t private_index = strings_find(&draft->privates, name);
    const size_t field = described_find(&draft->fields, name);
    size_t input = 0;
    while (input < INPUT_COUNT && !text_equal(INPUT_NAMES[input], name))
        input++;
    if (input < INPUT_COUNT)
        *found = (Binding){.value.base = (Register)input};
    else if (private_index < draft->privates.count)
        *found =
            (Binding){.assignable = true, .value.base = (Register)(FIRST_PRIVATE + private_index)};
    else if (field < draft->fields.count)
        *found = field_binding(scope->compiler, field);
    else
        return false;
    return true;
}

/* The step that gets the value of a fact or an inquiry. Its op is OP_END if the name is neither. */
static Step fact_step(const char *name) {
    for (size_t row = 0; row < SERVER_PARAMS.count && text_starts(name, SETTING_PREFIX); row++)
        if (text_equal(SERVER_PARAMS.items[row].name, name + strlen(SETTING_PREFIX)))
            return (Step){.op = OP_INQUIRE, .subject = INQUIRY_SETTING, .a.constant = (int64_t)row};
    for (uint32_t fact = 0; fact < FACT_COUNT; fact++)
        if (text_equal(FACT_NAMES[fact], name))
            return (Step){.op = OP_FACT, .subject = fact};
    for (uint32_t inquiry = 0; inquiry < INQUIRY_COUNT; inquiry++)
        if (inquiry > INQUIRY_SETTING && text_equal(INQUIRY_NAMES[inquiry], name))
            return (Step){.op = OP_INQUIRE, .subject = inquiry};
    return (Step){.op = OP_END};
}

static bool add_side_field(const Scope *scope, FieldId host, const char *name) {
    Program *program = scope->compiler->program;
    const Field *of = &program->fields.items[host];
    if (program->fields.count >= MAX_DEFINITIONS)
        return BAD_INPUT(scope->compiler->error, scope->origin, "use fewer side fields",
                         "the design has more than %d fields", MAX_DEFINITIONS);
    const Field side = {.name = name,
                        .wait_event = of->wait_event,
                        .shared_wait_event = of->shared_wait_event,
                        .origin = scope->origin,
                        .parent = of->parent,
                        .host = of->host,
                        .offset = of->offset,
                        .size = 4,
                        .is_beside = true,
                        .is_side = true};
    VEC_PUSH(scope->compiler->arena, program->fields, side);
    return true;
}

/* A field, or FIELD.NAME: a side field, which is made when it is first named. */
static bool look_up_place(const Scope *scope, const Term *term, Binding *found) {
    const Compiler *compiler = scope->compiler;
    if (term->kind != TERM_NAME)
        return false;
    if (look_up(scope, term->name, found))
        return found->is_place;
    const char *dot = strrchr(term->name, '.');
    if (dot == NULL || is_constant_name(compiler->draft, term->name) ||
        fact_step(term->name).op != OP_END ||
        !look_up(scope, arena_copy(compiler->arena, term->name, (size_t)(dot - term->name)),
                 found) ||
        !found->is_place)
        return false;
    const Program *program = compiler->program;
    const FieldId host = found->place.field;
    const char *name = arena_printf(compiler->arena, "%s%s", program->fields.items[host].name, dot);
    FieldId id = 0;
    while (id < program->fields.count && !text_equal(program->fields.items[id].name, name))
        id++;
    found->place.field = id;
    return id < program->fields.count || add_side_field(scope, host, name);
}

/* Emits a step whose result goes to a new register. */
static bool emit_value(Scope *scope, Step step, Operand *value) {
    if (!new_register(scope, &step.result))
        return false;
    emit(scope, step);
    *value = (Operand){0, step.result};
    return true;
}

static bool unknown_name(const Scope *scope, const char *name, bool field_wanted) {
    const Compiler *compiler = scope->compiler;
    Strings known = {0};
    VEC_EACH (const Described, field, compiler->draft->fields)
        VEC_PUSH(compiler->arena, known, field->name);
    if (field_wanted)
        return UNKNOWN(compiler->error, scope->origin, "field", name, known);
    VEC_EACH (const Binding, binding, scope->bindings)
        VEC_PUSH(compiler->arena, known, binding->name);
    VEC_EACH (const char *const, variable, compiler->draft->privates)
        VEC_PUSH(compiler->arena, known, *variable);
    VEC_EACH (const Constant, constant, compiler->draft->constants)
        VEC_PUSH(compiler->arena, known, constant->name);
    for (size_t fact = 0; fact < FACT_COUNT; fact++)
        VEC_PUSH(compiler->arena, known, FACT_NAMES[fact]);
    for (size_t row = 0; row < SERVER_PARAMS.count; row++)
        VEC_PUSH(compiler->arena, known,
                 arena_printf(compiler->arena, SETTING_PREFIX "%s", SERVER_PARAMS.items[row].name));
    error_unknown(compiler->error, scope->origin, "name", name, known.items, known.count);
    error_hint(compiler->error,
               "a variable is assigned before it is read, or listed under `private`");
    return false;
}

static bool names_an_input(const Term *term) {
    return term != NULL && ((term->kind == TERM_NAME && fact_step(term->name).op != OP_END) ||
                            names_an_input(term->left) || names_an_input(term->right));
}

/* It is worked out wherever it is read, and sees none of the reader's variables. */
static bool compile_derived(const Scope *scope, const Constant *constant, Operand *value) {
    Scope own = {.compiler = scope->compiler,
                 .symbol = scope->symbol,
                 .origin = constant->origin,
                 .derivations = scope->derivations + 1};
    if (own.derivations > MAX_DERIVATION_DEPTH)
        return BAD_INPUT(scope->compiler->error, constant->origin, "is it defined by itself?",
                         "%.100s is worked out through more than %d others", constant->name,
                         MAX_DERIVATION_DEPTH);
    return compile_value(&own, constant->value, value);
}

static bool compile_name(Scope *scope, const Term *term, Operand *value) {
    const Compiler *compiler = scope->compiler;
    Binding binding;
    if (!look_up(scope, term->name, &binding) && !look_up_place(scope, term, &binding)) {
        Number number;
        if (!is_constant_name(compiler->draft, term->name)) {
            const Step step = fact_step(term->name);
            return step.op != OP_END && term->left == NULL ? emit_value(scope, step, value)
                                                           : unknown_name(scope, term->name, false);
        }
        const Constant *constant = draft_constant(compiler->draft, term->name, scope->origin.file);
        if (constant != NULL && term->left == NULL && names_an_input(constant->value))
            return compile_derived(scope, constant, value);
        if (!constant_value(compiler->draft, term, scope->origin, &number, compiler->error))
            return false;
        *value = (Operand){number.value, INPUT_ZERO};
        return true;
    }
    if (binding.is_place)
        return BAD_INPUT(compiler->error, scope->origin,
                         arena_printf(compiler->arena, "get it first: value = read %s", term->name),
                         "%s is in shared memory, and cannot be part of an expression", term->name);
    *value = binding.value;
    return term->left == NULL ||
           BAD_INPUT(compiler->error, scope->origin, "only a field takes an index",
                     "'%.100s' cannot be indexed", term->name);
}

/* True if the operation's result can be had without a step. */
static bool fold(const Step *step, Operand *value) {
    const bool sum = step->operation == OPERATOR_ADD || step->operation == OPERATOR_SUBTRACT;
    if (!is_known(step->b) || (!is_known(step->a) && !sum))
        return false;
    *value = (Operand){operate(step->operation, step->a.constant, step->b.constant), step->a.base};
    return true;
}

/* Which field an argument stands for is known here, so the test costs nothing in a run. */
static bool compares_fields(const Scope *scope, const Term *term, Step *step) {
    Binding left;
    Binding right;
    if ((term->operation != OPERATOR_EQUAL && term->operation != OPERATOR_UNEQUAL) ||
        !look_up_place(scope, term->left, &left) || !look_up_place(scope, term->right, &right) ||
        term->left->left != NULL || term->right->left != NULL)
        return false;
    step->a = (Operand){left.place.field, INPUT_ZERO};
    step->b = (Operand){right.place.field, INPUT_ZERO};
    return true;
}

bool compile_operation(Scope *scope, const Term *term, Step *step) {
    if (term->kind != TERM_BINARY) {
        step->operation = OPERATOR_ADD;
        return compile_value(scope, term, &step->a);
    }
    step->operation = term->operation;
    return compares_fields(scope, term, step) || (compile_value(scope, term->left, &step->a) &&
                                                  compile_value(scope, term->right, &step->b));
}

bool compile_value(Scope *scope, const Term *term, Operand *value) {
    if (term->kind == TERM_NUMBER) {
        *value = (Operand){term->number, INPUT_ZERO};
        return true;
    }
    if (term->kind == TERM_NAME)
        return compile_name(scope, term, value);
    Step step = {.op = OP_COMPUTE};
    if (!compile_operation(scope, term, &step))
        return false;
    return fold(&step, value) || emit_value(scope, step, value);
}

/* A callee may assign a private variable, so it gets a copy of the value that one has now. */
static bool freeze(Scope *scope, Operand *value) {
    if (value->base < FIRST_PRIVATE ||
        value->base >= FIRST_PRIVATE + scope->compiler->draft->privates.count)
        return true;
    return emit_value(scope, (Step){.op = OP_COMPUTE, .operation = OPERATOR_ADD, .a = *value},
                      value);
}

bool compile_argument(Scope *scope, const Term *term, Binding *binding) {
    if (!look_up_place(scope, term, binding)) {
        *binding = (Binding){0};
        return compile_value(scope, term, &binding->value) && freeze(scope, &binding->value);
    }
    if (term->left == NULL)
        return freeze(scope, &binding->place.index);
    binding->indexed = true;
    return compile_value(scope, term->left, &binding->place.index) &&
           freeze(scope, &binding->place.index);
}

bool compile_place(Scope *scope, const Term *term, bool needs_index, Place *place) {
    Error *error = scope->compiler->error;
    Binding binding;
    if (term->kind == TERM_NAME && !look_up(scope, term->name, &binding) &&
        !look_up_place(scope, term, &binding))
        return unknown_name(scope, term->name, true);
    if (!compile_argument(scope, term, &binding))
        return false;
    if (!binding.is_place)
        return BAD_INPUT(error, scope->origin, "the first argument names a field in shared memory",
                         "expected a field, but this is a value");
    *place = binding.place;
    return binding.indexed || !needs_index ||
           BAD_INPUT(error, scope->origin, "write NAME[INDEX]",
                     "%s is an array, and needs an index", term->name);
}

bool compile_target(Scope *scope, const char *name, Register *id) {
    const Compiler *compiler = scope->compiler;
    Binding binding = {.name = name, .assignable = true};
    if (name == NULL) {
        binding.value.base = DISCARD;
    } else if (!look_up(scope, name, &binding)) {
        binding.assignable = !is_reserved_in(compiler->draft, name, scope->origin.file) &&
                             fact_step(name).op == OP_END;
        binding.value.base = scope->next_local++;
        VEC_PUSH(compiler->arena, scope->bindings, binding);
    }
    *id = binding.value.base;
    if (binding.is_place)
        return BAD_INPUT(
            compiler->error, scope->origin,
            arena_printf(compiler->arena,
                         "`write %s, VALUE` stores to it; if you meant a variable, rename it",
                         name),
            "%s is in shared memory, and cannot be assigned", name);
    return binding.assignable ||
           BAD_INPUT(compiler->error, scope->origin, "assign to a variable of another name",
                     "%s is an input, an argument or a constant, and cannot be assigned", name);
}
