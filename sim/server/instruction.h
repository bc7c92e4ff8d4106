/* What `specialise` makes of a design's steps, and `interpret` runs. */
#pragma once

#include "design/program.h"

typedef struct Continuation Continuation;
typedef struct Instruction Instruction;
typedef struct SharedField SharedField;

typedef enum Code {
    /* These set `result`, and go on with the next instruction in memory. */
    CODE_COPY,
    CODE_ADD,
    CODE_SUBTRACT,
    CODE_COMPUTE,
    CODE_PRIVATE, /* a step that takes no time, and that nothing counts */

    /* So do these, which are counted. The first ones are for an ordinary field, in a run that is
     * neither audited nor recorded. */
    CODE_READ,
    CODE_WRITE,
    CODE_CAS,
    CODE_ATOMIC,
    CODE_ACQUIRED,
    CODE_RELEASED,
    CODE_WORK, /* `b`, `a` times */
    CODE_SPIN_ON,
    CODE_ANY,  /* any of those in any case, or a step on a wait queue */
    CODE_STEP, /* any other, which finds its operands in the step's own registers */

    /* These go to the first target if their condition holds, and else to the second. */
    CODE_IF_EQUAL, /* the bits of `a` that are in the mask, to `b` */
    CODE_IF_LESS,

    CODE_GOTO,
    CODE_LOOP,    /* a jump back, where a worker may be paused */
    CODE_PENDING, /* stands for instructions that nobody has needed yet */
    CODE_OBSERVE, /* goes on by the worker's plan and inputs, at the step that `a` gives */
    CODE_END
} Code;

enum { STEP_BITS = 24, STEP_MASK = (1 << STEP_BITS) - 1 };

/* It is kept small, since a run's speed depends on how many of them the host's cache holds. */
struct Instruction {
    Code code : 8;
    StepId step : STEP_BITS; /* the one that it stands for */
    Operand a;
    Operand b;
    union {
        struct {
            Operand index;
            Register result;
            Op op : 8;
            Operator operation : 8;
            union {
                uint32_t subject;
                SharedField *field; /* in its place, if the step names one */
            };
        };
        struct {
            const Instruction *targets[2];
            int64_t mask;
        };
        Continuation *continuation;
    };
};
