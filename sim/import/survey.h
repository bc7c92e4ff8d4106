/* What is known of a machine, gathered from its descriptions, and the machine file that says so. */
#pragma once

#include "base/source.h"
#include "base/text.h"

typedef enum HardwareParam {
    HW_SOCKETS,
    HW_CORES_PER_SOCKET,
    HW_THREADS_PER_CORE,
    HW_CORES_PER_L3,
    HW_LINE_SIZE,
    HW_L1_SIZE,
    HW_L2_SIZE,
    HW_L3_SIZE,
    HW_NEAR_TRANSFER,
    HW_FAR_TRANSFER,
    HW_SOCKET_TRANSFER,
    HW_TURBO_CLOCK,
    HW_ALL_CORE_CLOCK,
    HW_COUNT
} HardwareParam;

typedef struct SourcedValue {
    double value;       /* in the units of base/units.h */
    const char *source; /* NULL while nothing is known */
    bool assumed;
} SourcedValue;

typedef struct Survey {
    Arena *arena;
    const char *title;
    SourcedValue values[HW_COUNT];
} Survey;

/* A value that is not above zero was not given. What was assumed gives way to what was read. */
void survey_measured(Survey *survey, HardwareParam which, double value, const char *source);
void survey_assume(Survey *survey, HardwareParam which, double value, const char *reason);

/* Reads lscpu output, hwloc XML and latency matrices, in any order. With no file, this host. */
bool survey_read(Survey *survey, const Sources *files, Error *error);
void survey_write(const Survey *survey, Text *text);

bool lscpu_read(Survey *survey, const Source *source, Error *error);

/* `source` is hwloc XML, or NULL for this host. */
bool topology_read(Survey *survey, const Source *source, Error *error);
bool latency_matrix_read(Survey *survey, const Source *source, Error *error);
