#include "design/names.h"

/* Constants that each name another twice would otherwise take exponential time. */
enum { MAX_EVALUATED_TERMS = 1000 };

const char *const INPUT_NAMES[INPUT_COUNT] = {
    [INPUT_ZERO] = "",
    [INPUT_ME] = "me",
    [INPUT_PROTOCOL] = "protocol",
    [INPUT_SYNCHRONOUS_COMMIT] = "synchronous_commit",
    [INPUT_KIND] = "kind",
    [INPUT_ROWS] = "rows",
    [INPUT_TABLE] = "table",
    [INPUT_REPEATABLE] = "repeatable",
    [INPUT_DYNAMIC] = "dynamic",
    [INPUT_STATED] = "stated",
};

const char *const ENTRY_NAMES[ENTRY_COUNT] = {
    "Statement",           "NestedStatement", "EndStatement", "Commit",           "Abort",
    "GetTopTransactionId", "InitPostgres",    "proc_exit",    "ProcessInterrupts"};

typedef struct BuiltIn {
    const char *name;
    int64_t value;
} BuiltIn;

static const BuiltIn BUILT_IN_CONSTANTS[] = {
    {"SIMPLE", PROTOCOL_SIMPLE},
    {"EXTENDED", PROTOCOL_EXTENDED},
    {"PREPARED", PROTOCOL_PREPARED},
    {"UTILITY", STATEMENT_UTILITY},
    {"SELECT", STATEMENT_SELECT},
    {"INSERT", STATEMENT_INSERT},
    {"UPDATE", STATEMENT_UPDATE},
    {"CALL_COPY", CALL_COPY},
    {"CALL_NOTIFY", CALL_NOTIFY},
    {"CALL_LISTEN", CALL_LISTEN},
    {"CALL_MESSAGE", CALL_MESSAGE},
    {"CALL_FLUSHED_MESSAGE", CALL_FLUSHED_MESSAGE},
    {"CALL_TRANSACTIONAL_MESSAGE", CALL_TRANSACTIONAL_MESSAGE},
    {"SHARED", LOCK_SHARED},
    {"EXCLUSIVE", LOCK_EXCLUSIVE},
    {"UNTIL_FREE", LOCK_UNTIL_FREE},
    {"NOBODY", NOBODY},
    {"false", 0},
    {"true", 1},
};

static const BuiltIn *built_in(const char *name) {
    for (size_t i = 0; i < COUNT_OF(BUILT_IN_CONSTANTS); i++)
        if (text_equal(BUILT_IN_CONSTANTS[i].name, name))
            return &BUILT_IN_CONSTANTS[i];
    return NULL;
}

bool is_constant_name(const Draft *draft, const char *name) {
    return built_in(name) != NULL || draft_constant(draft, name, NULL) != NULL;
}

bool is_reserved_in(const Draft *draft, const char *name, const char *file) {
    const Constant *constant = draft_constant(draft, name, file);
    return built_in(name) != NULL ||
           (constant != NULL && (constant->key == NULL || text_equal(constant->file, file)));
}

typedef struct Evaluation {
    const Draft *draft;
    Error *error;
    uint32_t terms;
} Evaluation;

static bool unknown_constant(const Evaluation *evaluation, const char *name, Origin origin) {
    Arena arena = {0};
    Strings known = {0};
    VEC_EACH (const Constant, constant, evaluation->draft->constants)
        strings_intern(&arena, &known, constant->name);
    error_unknown(evaluation->error, origin, "constant", name, known.items, known.count);
    arena_free(&arena);
    return false;
}

static bool evaluate(Evaluation *evaluation, const Term *term, Origin origin, Number *number) {
    if (++evaluation->terms > MAX_EVALUATED_TERMS)
        return BAD_INPUT(evaluation->error, origin, "is a constant defined by itself?",
                         "this value takes more than %d terms", MAX_EVALUATED_TERMS);
    if (term->kind == TERM_NUMBER) {
        *number = (Number){term->number, term->is_time};
        return true;
    }
    if (term->kind == TERM_BINARY) {
        Number left = {0};
        Number right = {0};
        if (!evaluate(evaluation, term->left, origin, &left) ||
            !evaluate(evaluation, term->right, origin, &right))
            return false;
        *number = (Number){operate(term->operation, left.value, right.value),
                           left.is_time || right.is_time};
        return true;
    }
    if (term->left != NULL)
        return BAD_INPUT(evaluation->error, origin, "only a field takes an index",
                         "'%.100s' cannot be indexed", term->name);
    const BuiltIn *own = built_in(term->name);
    if (own != NULL) {
        *number = (Number){own->value, false};
        return true;
    }
    const Constant *constant = draft_constant(evaluation->draft, term->name, origin.file);
    return constant != NULL ? evaluate(evaluation, constant->value, constant->origin, number)
                            : unknown_constant(evaluation, term->name, origin);
}

bool constant_value(const Draft *draft, const Term *term, Origin origin, Number *number,
                    Error *error) {
    return evaluate(&(Evaluation){draft, error, 0}, term, origin, number);
}
