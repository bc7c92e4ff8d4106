/* What is known of a machine, gathered from its descriptions, and the machine file that says so. */
#pragma once

#include "base/source.h"
#include "base/text.h"

typedef enum Trait {
    TRAIT_SOCKETS,
    TRAIT_CORES_PER_SOCKET,
    TRAIT_THREADS_PER_CORE,
    TRAIT_CORES_PER_L3,
    TRAIT_LINE_SIZE,
    TRAIT_L1_SIZE,
    TRAIT_L2_SIZE,
    TRAIT_L3_SIZE,
    TRAIT_NEAR_TRANSFER,
    TRAIT_FAR_TRANSFER,
    TRAIT_SOCKET_TRANSFER,
    TRAIT_TURBO_CLOCK,
    TRAIT_ALL_CORE_CLOCK,
    TRAIT_COUNT
} Trait;

typedef struct Finding {
    double value;       /* in the units of base/units.h */
    const char *source; /* NULL while nothing is known */
    bool assumed;
} Finding;

typedef struct Survey {
    Arena *arena;
    const char *title;
    Finding findings[TRAIT_COUNT];
} Survey;

/* A value that is not above zero is no finding. What was assumed gives way to what was read. */
void survey_found(Survey *survey, Trait trait, double value, const char *source);
void survey_assume(Survey *survey, Trait trait, double value, const char *reason);

/* Reads lscpu output, hwloc XML and latency matrices, in any order. With no file, this host. */
bool survey_read(Survey *survey, const Sources *files, Error *error);
void survey_write(const Survey *survey, Text *text);

bool lscpu_read(Survey *survey, const Source *source, Error *error);

/* `source` is hwloc XML, or NULL for this host. */
bool topology_read(Survey *survey, const Source *source, Error *error);
bool latency_matrix_read(Survey *survey, const Source *source, Error *error);
