/* Turns steps into instructions, up to the first branch that a context does not decide. */
#pragma once

#include "server/context.h"
#include "server/instruction.h"
#include "server/keyed_table.h"
#include "server/server.h"

struct Continuation {
    Context context;
    const Instruction **source; /* the target that leads here, if it is pending */
};

typedef struct Translator {
    Server *server;
    const Program *program;
    Context context; /* the caller sets it, and it changes with each step */
    StepId at;
    KeyedTable loops;
    Instruction *next; /* in a chunk that ends with `last` */
    Instruction *last;
    Instruction *previous;
    uint32_t emitted;
} Translator;

Translator translator_new(Server *server);
const Instruction *translate(Translator *self, StepId step);

/* Stores the variables that the context knows, and leads to that step with only the inputs known.
 */
const Instruction *translate_forgetting(Translator *self, StepId step);
