/* Sets of constants: those that a calibration kept, or draws from what is believed of a preset. */
#pragma once

#include "formats/yaml.h"
#include "scenario/belief.h"
#include "scenario/config_params.h"
#include "scenario/misses.h"

enum { MAX_MEMBERS = 1000 };

typedef struct Ensemble {
    Strings keys;
    VEC(const double *) members; /* a value for each key; the first member is the best guess */
} Ensemble;

typedef struct Calibration {
    Ensemble ensemble;
    Strings fitted; /* the other keys were drawn from their ranges */
    const char *machine;
    const char *on;    /* the one design whose rows it saw, or NULL */
    const char *model; /* the MODEL_REVISION that it was fitted with, or NULL if it does not say */
    const char *rows_digest;    /* of the observed table; the file calls it `evidence` */
    const char *machine_digest; /* of the machine's constants, or NULL if it does not say */
    Settings files;       /* the user's scripts and designs behind its rows: names, with digests */
    const Source *source; /* its own file, if it is not a section of the scenario */
    uint32_t rows;
    double misfit;        /* root mean square, of the logarithm of TPS */
    Misses misses;        /* none in a file from before they were recorded */
    VEC(Settings) domain; /* for each condition of a point, the values that the rows had */
} Calibration;

Ensemble ensemble_from_belief(Arena *arena, const Belief *belief, size_t draws);

/* `node` is a scenario's `calibration`: a map, or the name of a file that has one. */
const Calibration *calibration_read(Arena *arena, const ConfigParams *params, const Yaml *node,
                                    const Source *named_in, Error *error);
void calibration_write(Text *text, const ConfigParams *params, const Calibration *calibration);

/* Widens the domain to hold a point with those conditions. */
void domain_add(Arena *arena, Calibration *calibration, const Settings *conditions);

/* Whether some row had that value of the condition. The calibration may be NULL. */
bool calibration_saw(const Calibration *calibration, const char *key, const char *text);

/* The keys of the conditions that lie outside the domain. Numbers may lie between those seen. */
Strings domain_exceeded(Arena *arena, const Calibration *calibration, const Settings *conditions);
