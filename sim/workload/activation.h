/* One run of a trigger, a function or a foreign key's action, while it is being followed. */
#pragma once

#include "workload/sql_statement.h"

typedef struct Activation Activation;

/* What is shared by all that one statement of a script sets off. */
typedef struct Follower {
    Statement *outer;
    size_t notes;              /* the first of its nested statements come from notes, */
    uint32_t *matched;         /* and each has stood for so many of the schema's */
    bool opens_subtransaction; /* the next write is the first in a block with EXCEPTION */
    /* Adds a statement of a function's body to the outer one, with all that it sets off in turn. */
    void (*run)(Activation *activation, const Node *tree, ResultColumns *result);
} Follower;

struct Activation {
    Follower *follower;
    const Activation *caller;
    const void *subject;  /* the function or foreign key */
    const char *cause;    /* in words */
    SqlReader sql;        /* with its variables */
    const Formula *times; /* that the present statement runs; 0 after a RETURN */
    bool is_deferred;
    bool dynamic;
};

/* Names what could not be followed, and what was assumed in its place. */
static inline void activation_assume(const Activation *activation, const char *what) {
    const SqlReader *sql = &activation->sql;
    warn(sql->arena, &sql->catalog->warnings, activation->follower->outer->origin,
         arena_printf(sql->scratch, "in %.100s, %s", activation->cause, what));
}
