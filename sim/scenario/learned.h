/*
 * What all published tables together say about machines that are in none of them. A constant's
 * score is a sum of effects: one that all machines share, and down to its scope one for the family,
 * one for the machine and one for the experiment. Only the first two carry over to another machine.
 */
#pragma once

#include "design/design.h"
#include "scenario/ensemble.h"

#define LEARNED_FILE "models/learned.yaml"

typedef struct Effect {
    const char *key;
    Scope scope;
    const char *owner; /* the family, machine or experiment; empty if all share it */
} Effect;

typedef VEC(Effect) Effects;

/* How far the effects of one constant and scope lie from 0: their standard deviation. */
typedef struct Spread {
    const char *key;
    Scope scope;
    double deviation;
} Spread;

typedef VEC(Spread) Spreads;

/* A release's private work over that of the one before it. */
typedef struct ReleaseStep {
    const char *base;
    double factor;
} ReleaseStep;

/* Zero-initialised, it has learned nothing. */
typedef struct Learned {
    Effects effects;
    double *mean;       /* by effect */
    double *covariance; /* by two effects */
    Spreads spreads;
    VEC(ReleaseStep) releases; /* only those that the tables tell from 1 */
} Learned;

/* The index of that effect, or their count if there is none. */
size_t effects_find(const Effects *effects, Effect effect);

/* As learned, or else this scope's part of the prior's variance. It is 0 beyond the prior's scope.
 */
double effect_spread(const Spreads *spreads, const Prior *prior, Scope scope);

/* Of a machine of that family which no table has measured. */
Belief learned_belief(Arena *arena, const Learned *learned, const Priors *priors,
                      const char *family);

/* The private work of the design's release, over that of the newest. */
double learned_release_factor(const Learned *learned, const Design *design);

/* Whether a table was measured on that family of processors. */
bool learned_knows_family(const Learned *learned, const char *family);

/* It is read once, so the first call must not be made by two threads at a time. */
const Learned *learned_built_in(void);

/* NULL if the file is not one that `learned_write` wrote. */
const Learned *learned_read(Arena *arena, const Source *source, Error *error);
void learned_write(Text *text, const Learned *learned);
