/*
 * The chain of limits: what binds first, what binds once that is free, and so on up to the ceiling.
 * README.md has the method.
 */
#pragma once

#include "explain/trials.h"

/* The least gain, as a fraction, for which something is called a limit. */
#define LEAST_GAIN 0.04

/* One that is worth acting on. */
#define LARGE_GAIN 0.1

typedef struct Limit {
    Suspect suspect;
    uint32_t step;      /* from 1; limits that bind together have the same */
    const Trial *trial; /* with it and all before it free */
} Limit;

typedef struct Chain {
    VEC(Limit) limits;
    const Trial *ceiling; /* the fastest run on the same machine */
    const Suspect *rest;  /* what is still costly then; NULL if nothing is */
} Chain;

/* Whether a run's CPUs are saturated, on a machine that can be doubled. */
bool cpus_are_suspect(const Trials *trials, const Trial *trial);

/* Each suspect of the point itself must have been tried alone. */
Chain chain_of(Trials *trials);

/* The limits of one step; none if the chain is shorter. */
Suspects chain_step(Arena *arena, const Chain *chain, uint32_t step);

/* With that step and all before it free; NULL if the chain is shorter. */
const Trial *chain_trial(const Chain *chain, uint32_t step);
