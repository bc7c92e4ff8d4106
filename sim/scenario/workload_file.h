/* A scenario's `workload`, `mix` or `groups`: which clients run which scripts. */
#pragma once

#include "formats/yaml.h"
#include "server/config.h"

enum { MAX_MIX = 128, MAX_GROUPS = 64 };

typedef struct GroupPlan {
    ClientGroup group;
    const Yaml *clients; /* NULL if the scenario's `clients` decides */
    bool has_think_time;
    bool has_rate;
    bool has_reconnect;
    bool has_jitter;
} GroupPlan;

typedef struct Workload {
    const char *name;
    VEC(GroupPlan) groups;
    VEC(const Statement *) statements; /* of all its scripts */
    VEC(const Statement *) untimed;    /* those whose time is not known, once each */
} Workload;

typedef struct WorkloadReader {
    Arena *arena;
    Catalog *catalog;
    const Source *named_in;
    Error *error;
} WorkloadReader;

/* From the name of one script. */
bool workload_read_script(const WorkloadReader *reader, const Yaml *name, Workload *workload);

/* From {SCRIPT: WEIGHT, ...} or [SCRIPT@WEIGHT, ...]. */
bool workload_read_mix(const WorkloadReader *reader, const Yaml *mix, Workload *workload);
bool workload_read_groups(const WorkloadReader *reader, const Yaml *groups, Workload *workload);

/* Lists its statements, once its groups have been read. */
void workload_list_statements(const WorkloadReader *reader, Workload *workload);

/* "100", or "0.5x" for a multiple of the CPUs. */
bool clients_parse(const char *text, uint32_t cpus, Origin origin, uint32_t *clients, Error *error);

/* Fills the config's groups from its load, and `clients` for those groups that name no number. */
bool workload_apply(Arena *arena, const Workload *workload, uint32_t clients, Config *config,
                    Error *error);
bool workload_takes_clients(const Workload *workload);
