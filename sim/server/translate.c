#include "server/translate.h"

#include "design/liveness.h"
#include "server/shmem.h"

enum { CHUNK_INSTRUCTIONS = 512 };

typedef struct Loop {
    Keyed keyed;
    bool changes[MAX_REGISTERS];
} Loop;

static void start_chunk(Translator *self) {
    self->next = NEW_ARRAY(self->server->arena, Instruction, CHUNK_INSTRUCTIONS);
    self->last = self->next + CHUNK_INSTRUCTIONS - 1;
}

static Instruction *emit(Translator *self, Instruction instruction) {
    if (self->next == self->last) {
        Instruction *link = self->last;
        start_chunk(self);
        *link =
            (Instruction){.code = CODE_GOTO, .step = self->at & STEP_MASK, .targets = {self->next}};
    }
    self->emitted++;
    *self->next = instruction;
    self->next->step = self->at & STEP_MASK;
    return self->previous = self->next++;
}

static bool is_constant(Operand operand) {
    return operand.base == INPUT_ZERO;
}

/* Makes the register hold the value that it is known to have. */
static void store(Translator *self, Register id) {
    const Operand value = context_resolve(&self->context, (Operand){0, id});
    if (value.base != id && id >= INPUT_COUNT)
        emit(self, (Instruction){.code = CODE_COPY, .result = id, .a = value});
}

static void store_and_forget(Translator *self, Register id) {
    store(self, id);
    context_remove(&self->context, id);
}

static void store_all(Translator *self) {
    Context *context = &self->context;
    while (context_knows_variables(context))
        store_and_forget(self, context->registers[context->count - 1].id);
}

/* The step is about to change that register, so the copies of it must be made now. */
static void before_change(Translator *self, const Step *step, Register id) {
    Context *context = &self->context;
    context_remove(context, id);
    for (uint32_t at = context->count; at-- > 0;) {
        const Known known = context->registers[at];
        if (known.value.base != id)
            continue;
        if (register_is_live(self->program, step->next, known.id))
            store(self, known.id);
        context_remove(context, known.id);
    }
}

static void assign(Translator *self, const Step *step, Operand value) {
    before_change(self, step, step->result);
    if (value.base != step->result)
        context_add(&self->context, step->result, value);
    else if (value.constant != 0)
        emit(self, (Instruction){.code = CODE_COPY, .result = step->result, .a = value});
}

static Instruction resolved(const Translator *self, const Step *step, Code code) {
    return (Instruction){.code = code,
                         .op = step->op,
                         .operation = step->operation,
                         .result = step->result,
                         .a = context_resolve(&self->context, step->a),
                         .b = context_resolve(&self->context, step->b),
                         .index = context_resolve(&self->context, step->index),
                         .subject = step->subject};
}

static void emit_step(Translator *self, const Step *step, Instruction instruction) {
    before_change(self, step, step->result);
    emit(self, instruction);
}

/* True if the operation comes to a constant, or to a register plus a constant. */
static bool simplify(const Instruction *instruction, Operand *value) {
    const Operator operation = instruction->operation;
    const bool b_is_constant = is_constant(instruction->b);
    const Operand other = b_is_constant ? instruction->a : instruction->b;
    const int64_t constant = b_is_constant ? instruction->b.constant : instruction->a.constant;
    if (!b_is_constant && !is_constant(instruction->a))
        return false;
    *value =
        (Operand){operate(operation, instruction->a.constant, instruction->b.constant), other.base};
    if (is_constant(other) || operation == OPERATOR_ADD ||
        (operation == OPERATOR_SUBTRACT && b_is_constant))
        return true;
    value->base = INPUT_ZERO;
    if (operation == OPERATOR_OR)
        return constant != 0;
    return constant == 0 && (operation == OPERATOR_AND || operation == OPERATOR_BIT_AND ||
                             operation == OPERATOR_MULTIPLY);
}

static void translate_compute(Translator *self, const Step *step) {
    if (!register_is_live(self->program, step->next, step->result)) {
        context_remove(&self->context, step->result);
        return;
    }
    const Instruction instruction = resolved(self, step,
                                             step->operation == OPERATOR_ADD        ? CODE_ADD
                                             : step->operation == OPERATOR_SUBTRACT ? CODE_SUBTRACT
                                                                                    : CODE_COMPUTE);
    Operand value;
    if (simplify(&instruction, &value))
        assign(self, step, value);
    else
        emit_step(self, step, instruction);
}

static Code code_of(const Step *step) {
    if (step->op < OP_READ)
        return CODE_PRIVATE;
    switch (step->op) {
    case OP_READ:
        return CODE_READ;
    case OP_WRITE:
        return CODE_WRITE;
    case OP_CAS:
        return CODE_CAS;
    case OP_FETCH:
    case OP_EXCHANGE:
        return CODE_ATOMIC;
    case OP_WORK:
    case OP_WORK_LITERAL:
        return CODE_WORK;
    case OP_ACQUIRED:
        return CODE_ACQUIRED;
    case OP_RELEASED:
        return CODE_RELEASED;
    case OP_SPIN_ON:
        return CODE_SPIN_ON;
    default:
        return step_uses_lock_state(step) ? CODE_ANY : CODE_STEP;
    }
}

static bool is_ordinary(const Server *server, const Step *step) {
    const SharedField *field = step_names_field(step) ? &server->fields[step->subject] : NULL;
    return !server->config->audited && server->config->timeline_length == 0 &&
           (field == NULL || !(field->is_observed || field->free_of_charge));
}

/* The setting that the step reads, unless some script may SET it. */
static const Param *fixed_setting(const Translator *self, const Step *step) {
    if (step->op != OP_INQUIRE || step->subject != INQUIRY_SETTING)
        return NULL;
    const Param *param = &SERVER_PARAMS.items[step->a.constant];
    VEC_EACH (const Statement *const, statement, self->server->config->catalog->statements)
        if ((*statement)->assignment.param == param)
            return NULL;
    return param;
}

/* Any step that always goes on to its next. */
static void translate_plain(Translator *self, const Step *step) {
    Instruction instruction = resolved(self, step, code_of(step));
    if (step->op == OP_FACT && self->context.plan != NULL) {
        assign(self, step, (Operand){self->context.plan->facts[step->subject], INPUT_ZERO});
        return;
    }
    const Param *setting = fixed_setting(self, step);
    if (setting != NULL) {
        assign(self, step,
               (Operand){setting_as_input(setting, &self->server->config->settings), INPUT_ZERO});
        return;
    }
    if (step->op == OP_WORK)
        instruction.b = (Operand){self->server->costs[step->subject], INPUT_ZERO};
    if (step_names_field(step)) {
        instruction.field = &self->server->fields[step->subject];
        if (instruction.index.base == INPUT_ME)
            shmem_note_own(self->server, instruction.field);
    }
    if (instruction.code >= CODE_READ && instruction.code < CODE_ANY &&
        !is_ordinary(self->server, step))
        instruction.code = CODE_ANY;
    if (step->op == OP_USE_RELATION) {
        before_change(self, step, INPUT_TABLE);
        before_change(self, step, INPUT_ROWS);
    }
    if (instruction.code == CODE_STEP) {
        store(self, step->a.base);
        store(self, step->b.base);
        store(self, step->index.base);
    }
    emit_step(self, step, instruction);
}

static Continuation *continuation_new(const Translator *self, const Instruction **source) {
    Continuation *continuation = NEW(self->server->arena, Continuation);
    *continuation = (Continuation){context_copy(self->server->arena, &self->context), source};
    return continuation;
}

static void lead_to(const Translator *self, const Instruction **target, StepId step) {
    Instruction *pending = NEW(self->server->arena, Instruction);
    *pending = (Instruction){.code = CODE_PENDING,
                             .step = step & STEP_MASK,
                             .continuation = continuation_new(self, target)};
    *target = pending;
}

/* Takes back the instruction that has just masked the test's operand, if nothing else needs that.
 */
static void absorb_mask(Translator *self, const Step *step, Instruction *test) {
    Instruction *last = self->previous;
    const Register id = test->a.base;
    if (last == NULL || last->code != CODE_COMPUTE || last->operation != OPERATOR_BIT_AND ||
        last->result != id || !is_constant(last->b) || test->a.constant != 0 ||
        test->b.base == id ||
        (id != DISCARD && (register_is_live(self->program, step->next, id) ||
                           register_is_live(self->program, step->subject, id))) ||
        context_has_copy(&self->context, id))
        return;
    test->a = last->a;
    test->mask = last->b.constant;
    self->next = last;
}

/* Every test is made an `equal` or a `less`, by exchanging its operands or its targets. */
static void emit_branch(Translator *self, const Step *step, Instruction given) {
    const Operator operation = given.operation;
    context_prune(&self->context, self->program, self->at);
    Instruction test = {.code = CODE_IF_EQUAL, .a = given.a, .b = given.b, .mask = -1};
    if (operation >= OPERATOR_LESS && operation <= OPERATOR_AT_LEAST) {
        test.code = CODE_IF_LESS;
        if (operation == OPERATOR_GREATER || operation == OPERATOR_AT_MOST)
            test = (Instruction){.code = CODE_IF_LESS, .a = given.b, .b = given.a};
    } else if (operation != OPERATOR_EQUAL && operation != OPERATOR_UNEQUAL) {
        test.b = (Operand){0};
        if (!simplify(&given, &test.a)) {
            given.result = DISCARD;
            emit(self, given);
            test.a = (Operand){0, DISCARD};
        }
    }
    if (test.code == CODE_IF_EQUAL)
        absorb_mask(self, step, &test);
    const bool is_negated =
        operation != OPERATOR_EQUAL && operation != OPERATOR_LESS && operation != OPERATOR_GREATER;
    Instruction *branch = emit(self, test);
    lead_to(self, &branch->targets[is_negated], step->next);
    lead_to(self, &branch->targets[!is_negated], step->subject);
}

static const Loop *loop_of(Translator *self, const Step *jump) {
    const uint64_t key = scrambled(self->at);
    Loop *loop = keyed_table_find(&self->loops, key);
    if (loop != NULL)
        return loop;
    loop = keyed_table_enter(&self->loops, key);
    for (const Step *step = &self->program->steps.items[jump->subject]; step < jump; step++)
        loop->changes[step->result] = step->result >= INPUT_COUNT;
    return loop;
}

/* What a loop changes is forgotten, or each of its turns would be a version. */
static void emit_loop(Translator *self, const Step *jump) {
    const Loop *loop = loop_of(self, jump);
    context_prune(&self->context, self->program, self->at);
    for (uint32_t at = self->context.count; at-- > 0;)
        if (loop->changes[self->context.registers[at].id])
            store_and_forget(self, self->context.registers[at].id);
    lead_to(self, emit(self, (Instruction){.code = CODE_LOOP})->targets, jump->subject);
}

static void emit_observation(Translator *self, Operand step) {
    for (Input input = 0; input < INPUT_COUNT; input++)
        context_remove(&self->context, (Register)input);
    emit(self, (Instruction){
                   .code = CODE_OBSERVE, .a = step, .continuation = continuation_new(self, NULL)});
}

/* Returns the step to go on with, or NO_ENTRY if only a run can tell. */
static StepId translate_step(Translator *self, const Step *step) {
    const Instruction test = resolved(self, step, CODE_COMPUTE);
    Operand value;
    if (step->op >= OP_CALL && step->op <= OP_END)
        context_prune(&self->context, self->program, self->at);
    switch (step->op) {
    case OP_COMPUTE:
        translate_compute(self, step);
        return step->next;
    case OP_JUMP_UNLESS:
        if (simplify(&test, &value) && is_constant(value))
            return value.constant != 0 ? step->next : step->subject;
        emit_branch(self, step, test);
        return NO_ENTRY;
    case OP_JUMP:
        if (step->subject > self->at)
            return step->subject;
        emit_loop(self, step);
        return NO_ENTRY;
    case OP_CALL:
        assign(self, step, (Operand){step->next, INPUT_ZERO});
        return step->subject;
    case OP_RETURN:
        if (is_constant(test.a))
            return (StepId)test.a.constant;
        emit_observation(self, test.a);
        return NO_ENTRY;
    case OP_ERROR:
    case OP_END:
        store_all(self);
        emit(self, (Instruction){.code = CODE_END});
        return NO_ENTRY;
    case OP_USE_RELATION:
        translate_plain(self, step);
        emit_observation(self, (Operand){step->next, INPUT_ZERO});
        return NO_ENTRY;
    default:
        translate_plain(self, step);
        return step->next;
    }
}

const Instruction *translate(Translator *self, StepId step) {
    const Instruction *start = self->next;
    for (self->at = step; self->at != NO_ENTRY;)
        self->at = translate_step(self, &self->program->steps.items[self->at]);
    return start;
}

const Instruction *translate_forgetting(Translator *self, StepId step) {
    const Instruction *start = self->next;
    self->at = step;
    store_all(self);
    lead_to(self, emit(self, (Instruction){.code = CODE_GOTO})->targets, step);
    return start;
}

Translator translator_new(Server *server) {
    Translator self = {.server = server,
                       .program = server->program,
                       .loops = keyed_table_new(server->arena, sizeof(Loop)),
                       .context.registers = NEW_ARRAY(server->arena, Known, MAX_REGISTERS)};
    start_chunk(&self);
    return self;
}
