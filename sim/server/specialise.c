#include "server/specialise.h"

#include <string.h>

#include "server/translate.h"

/*
 * Limits on the host's memory, which change no result. A step has at most so many versions for one
 * plan, and beyond so many instructions all further statements share theirs.
 */
enum { MAX_VERSIONS = 32, MAX_INSTRUCTIONS = 300000 };

/* Keyed by a step, its plan and all that is known there; or, for `count`, by the first two. */
typedef struct Version {
    Keyed keyed;
    const Instruction *start;
    uint32_t count;
} Version;

struct Specialiser {
    Translator translator;
    KeyedTable versions;
    KeyedTable observed; /* the same, by a key that is quicker to work out */
};

static Specialiser *specialiser_new(Server *server) {
    Specialiser *self = NEW(server->arena, Specialiser);
    *self = (Specialiser){.translator = translator_new(server),
                          .versions = keyed_table_new(server->arena, sizeof(Version)),
                          .observed = keyed_table_new(server->arena, sizeof(Version))};
    return self;
}

/* The instructions from that step on, for what is now known. */
static const Instruction *version_of(Specialiser *self, StepId step) {
    Context *context = &self->translator.context;
    context_prune(context, self->translator.program, step);
    const uint64_t place = scrambled(scrambled((uintptr_t)context->plan) + step);
    Version *version = keyed_table_enter(&self->versions, context_hash(context, place));
    if (version->start != NULL)
        return version->start;
    Version *all = keyed_table_enter(&self->versions, ~place);
    version->start = ++all->count > MAX_VERSIONS && context_knows_variables(context)
                         ? translate_forgetting(&self->translator, step)
                         : translate(&self->translator, step);
    return version->start;
}

static void recall(Specialiser *self, const Continuation *continuation) {
    const Context *known = &continuation->context;
    self->translator.context.plan = known->plan;
    self->translator.context.count = known->count;
    if (known->count > 0)
        memcpy(self->translator.context.registers, known->registers, known->count * sizeof(Known));
}

const Instruction *specialise_pending(Server *server, const Instruction *pending) {
    recall(server->specialiser, pending->continuation);
    return *pending->continuation->source = version_of(server->specialiser, pending->step);
}

static const Instruction *observe(const Worker *worker, const Continuation *continuation,
                                  StepId step) {
    Specialiser *self = worker->server->specialiser;
    recall(self, continuation);
    self->translator.context.plan =
        self->translator.emitted < MAX_INSTRUCTIONS ? worker->cursor.plan : NULL;
    for (Input input = INPUT_ME + 1; input < INPUT_COUNT && self->translator.context.plan != NULL;
         input++)
        context_add(&self->translator.context, (Register)input,
                    (Operand){worker->execution.registers[input], INPUT_ZERO});
    return version_of(self, step);
}

const Instruction *specialise_observed(const Worker *worker, const Continuation *continuation,
                                       StepId step) {
    const int64_t *inputs = worker->execution.registers;
    uint64_t key = scrambled((uintptr_t)continuation + ((uint64_t)step << 44)) +
                   (uintptr_t)worker->cursor.plan;
    for (Input input = INPUT_SYNCHRONOUS_COMMIT; input < INPUT_COUNT; input++)
        key = key * UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)inputs[input];
    Version *version = keyed_table_enter(&worker->server->specialiser->observed, scrambled(key));
    if (version->start == NULL)
        version->start = observe(worker, continuation, step);
    return version->start;
}

const Instruction *specialise_entry(const Worker *worker, StepId step) {
    static const Continuation NOTHING_KNOWN = {0};
    if (worker->server->specialiser == NULL)
        worker->server->specialiser = specialiser_new(worker->server);
    return specialise_observed(worker, &NOTHING_KNOWN, step);
}
