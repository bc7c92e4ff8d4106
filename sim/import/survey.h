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
    const char *family; /* of processors; NULL if it is not known */
    SourcedValue values[HW_COUNT];
    Strings warnings;
} Survey;

/* The counts that a description shows. Zero stands for one that it does not give. */
typedef struct ShownTopology {
    const char *tool;
    Origin origin;
    uint32_t sockets;
    uint32_t cores; /* in all sockets together */
    uint32_t threads_per_core;
    uint32_t numa_nodes; /* that have CPUs */
    uint32_t l3s;
    bool sockets_in_doubt; /* in a guest, or where firmware shows clusters of cores as sockets */
    const char *partial;   /* why these may not be all of the machine's CPUs, or NULL */
} ShownTopology;

/*
 * Records sockets, cores, threads and cores to an L3. Sockets that the NUMA nodes belie give way to
 * those. Fails if an earlier description was of another machine.
 */
bool survey_topology(Survey *survey, const ShownTopology *shown, Error *error);

/* A value that is not above zero was not given. What was assumed gives way to what was read. */
void survey_measured(Survey *survey, HardwareParam which, double value, const char *source);
void survey_assume(Survey *survey, HardwareParam which, double value, const char *reason);

/* Reads lscpu output, hwloc XML and latency matrices, in any order. With no file, this host. */
bool survey_read(Survey *survey, const Sources *files, Error *error);
void survey_write(const Survey *survey, Text *text);

bool lscpu_read(Survey *survey, const Source *source, Error *error);

/* `source` is hwloc XML, or NULL for this host. */
bool topology_read(Survey *survey, const Source *source, Error *error);

/* Whether most of its lines with numbers hold nothing else. */
bool is_latency_matrix(Arena *arena, const Source *source);
bool latency_matrix_read(Survey *survey, const Source *source, Error *error);
