/* The kinds of transaction that stand for the load, and where the time of each statement went. */
#pragma once

#include "capture/ranks.h"

/* In seconds, for one execution. */
typedef struct StepTime {
    double elapsed; /* the mean, with all its waits */
    double least;   /* bounds on its work */
    double most;
    double gap;      /* before it: the mean, */
    double calm_gap; /* and the same without the longest */

    double work;  /* for a `cpu` note */
    double waits; /* for a `waits` note */
    double pause; /* for a \sleep before it */
} StepTime;

typedef struct MixedKind {
    const Kind *kind;
    double share; /* of all transactions, with those of rare kinds that it stands for */
    StepTime *times;
} MixedKind;

typedef struct Mix {
    VEC(MixedKind) kinds; /* the most frequent first */
    double transactions;  /* that were logged */
} Mix;

/* Keeps kinds by their time as well as by their number. */
Mix mix_choose(const Kinds *kinds, Strings *warnings);
