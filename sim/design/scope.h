/* The compiler's view inside one inlined call: what names mean, and code for expressions. */
#pragma once

#include "design/draft.h"

/* A field's element. */
typedef struct Place {
    FieldId field;
    Operand index;
} Place;

typedef struct Binding {
    const char *name;
    bool assignable;
    bool is_place;
    bool indexed; /* the place was given its index, or needs none */
    Operand value;
    Place place;
} Binding;

typedef VEC(Binding) Bindings;
typedef VEC(StepId) Jumps;

/* One copy of a long routine, which callers with the same fields and constants jump to. */
typedef struct Subroutine {
    const Version *version;
    SymbolId symbol;
    Bindings arguments; /* whatever is not a constant has a register here */
    StepId start;
    Register way_back; /* its lowest register */
    Register result;
} Subroutine;

typedef struct Compiler {
    Arena *arena;
    const Draft *draft;
    const Strings *costs;
    Program *program;
    Strings *assumptions;
    Error *error;
    VEC(Subroutine) subroutines;
    Strings queue_names; /* of the side fields that processes wait on */
    uint32_t next_register;
    uint32_t depth;
    uint32_t nodes;
    bool dead; /* in a branch that is checked, and then dropped */
} Compiler;

typedef struct Scope {
    Compiler *compiler;
    const Routine *routine;
    size_t version;
    Bindings bindings; /* the arguments come first */
    SymbolId symbol;
    Register result;
    Register next_local;
    Jumps returns;
    Jumps *breaks;
    uint32_t derivations; /* the constants that it lies within */
    bool has_left;        /* the block, for certain; the rest of it is dead */
    Origin origin;        /* of the line being compiled */
} Scope;

StepId emit(Scope *scope, Step step);
bool new_register(Scope *scope, Register *id);

/* Done before the body is compiled, so that no line's scratch values share a variable's register.
 */
bool reserve_locals(Scope *scope, const Block *body);

static inline bool is_known(Operand operand) {
    return operand.base == INPUT_ZERO;
}

bool compile_value(Scope *scope, const Term *term, Operand *value);

/* The term as an operation on two operands, not yet carried out. */
bool compile_operation(Scope *scope, const Term *term, Step *step);
bool compile_place(Scope *scope, const Term *term, bool needs_index, Place *place);

/* A field or a value, whichever the term is. */
bool compile_argument(Scope *scope, const Term *term, Binding *binding);

/* The register of a variable, which is created by its first assignment. NULL gives DISCARD. */
bool compile_target(Scope *scope, const char *name, Register *id);
