/* Transactions, gathered into kinds: those of one kind have the same shapes in the same order. */
#pragma once

#include "capture/shape.h"
#include "engine/random.h"

/* One statement of one transaction. The times are in seconds, and NAN if the log lacks them. */
typedef struct Execution {
    Shape *shape;
    float duration;
    float gap;      /* since the end of the statement before */
    bool is_joined; /* it came in one message with that statement */
    bool commits;   /* its duration includes a commit */
} Execution;

typedef struct LoggedTransaction {
    VEC(Execution) executions;
    KeyValues keys;
    Digest session;
    double weight;  /* below 1 for one that was logged only for being slow */
    bool is_unsure; /* a lone statement that may be a piece of a longer transaction */
} LoggedTransaction;

/* What is kept of one transaction. */
typedef struct Specimen {
    Digest session;
    float *durations;
    float *gaps;
    KeyValue *keys;
} Specimen;

typedef struct Kind {
    Execution *steps; /* as in its first transaction */
    size_t step_count;
    size_t key_count;
    double count;
    double sure_count;
    double weight;
    double *duration_sums; /* for each step, weighted */
    double *gap_sums;
    VEC(Specimen) specimens; /* a fair sample */
    Digest last_session;
    KeyValue *last_keys;
    double handovers; /* transactions that followed one of another session */
    double *repeats;  /* for each key: in how many of those it stayed the same */
} Kind;

/* Zero-initialise it, but for the arena. Its memory is bounded, whatever is added. */
typedef struct Kinds {
    Arena *arena;
    DigestMap by_digest;
    VEC(Kind *) all;
    size_t bytes;
    Random random;
} Kinds;

/* False if it is of a new kind for which there is no room. */
bool kinds_add(Kinds *kinds, const LoggedTransaction *transaction);
