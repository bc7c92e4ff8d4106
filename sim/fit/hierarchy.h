/*
 * The posterior of all tables together. Its unknowns are the effects of scenario/learned.h, so a
 * table informs the machines of its family, and less strongly all others.
 */
#pragma once

#include "fit/posterior.h"

typedef struct Hierarchy {
    Posterior posterior;
    Effects effects; /* by unknown, as are the priors */
    Priors priors;
    Spreads spreads;
} Hierarchy;

/* Tables whose machines have one name share that machine's effects. */
Hierarchy hierarchy_new(Arena *arena, Experiment *experiments, size_t count);

/* Solves the posterior, and estimates from it how far families, machines and experiments differ. */
void hierarchy_solve(Hierarchy *hierarchy, double reach);

/* What carries over to other machines. */
Learned hierarchy_learned(const Hierarchy *hierarchy);

/* The same, solved again without the tables of that machine. It simulates nothing. */
Learned hierarchy_learned_without(const Hierarchy *hierarchy, const char *machine);
