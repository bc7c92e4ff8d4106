/* Everything that one simulated point depends on. */
#pragma once

#include "design/program.h"
#include "design/settings.h"
#include "server/costs.h"
#include "server/load.h"

enum { MAX_STATEMENT_TIMES = 64 };

typedef enum ServerRole { SERVER_PRIMARY, SERVER_STANDBY } ServerRole;

typedef struct WeightedScript {
    const Script *script;
    double weight;
} WeightedScript;

/* The clients of one pgbench. */
typedef struct ClientGroup {
    const char *name;
    uint32_t clients;
    VEC(WeightedScript) mix;
    Time think_time;
    double rate;
    bool reconnects;
    Time from;   /* when its clients connect */
    Time jitter; /* each does so at random, up to this much later */
    Time until;  /* when they leave; 0 for never */
    ServerRole server;
} ClientGroup;

static inline bool group_starts_connected(const ClientGroup *group) {
    return !group->reconnects && group->from == 0;
}

static inline bool group_comes_or_goes(const ClientGroup *group) {
    return !group_starts_connected(group) || group->until > 0;
}

bool group_writes(const ClientGroup *group);

/* One thing made free of charge, to learn what it costs. */
typedef enum WhatIfKind {
    WHAT_IF_NONE,
    WHAT_IF_LINES, /* of a struct */
    WHAT_IF_LOCK,  /* each backend gets its own copy of a field */
    WHAT_IF_ROWS,  /* of a table */
    WHAT_IF_DISK,
    WHAT_IF_PGBENCH,

    /* The simulator need not know these: whoever frees them changes a setting or a cost. */
    WHAT_IF_POOL,
    WHAT_IF_POOLER,
    WHAT_IF_POSTMASTER,
    WHAT_IF_MAX_CONNECTIONS,
    WHAT_IF_LINK, /* between sockets */
    WHAT_IF_NETWORK,
    WHAT_IF_STANDBY,
    WHAT_IF_READS /* the waits that notes give */
} WhatIfKind;

typedef struct WhatIf {
    WhatIfKind kind;
    uint32_t subject;
} WhatIf;

enum { MAX_WHAT_IFS = 12 };

/* A statement's private time, as a setting or a set of constants gives it. */
typedef struct StatementTime {
    const Statement *statement;
    Time time;
} StatementTime;

typedef struct Config {
    MachineSpec machine;
    WorkFactors factors;
    CostList costs;
    Load load;
    ServerSettings settings;
    PoolSettings pool;
    HardwareTestSpec test;
    SeriesSpec series;
    RunControl control;
    const Program *program;
    const Catalog *catalog;
    const TableSpec *tables; /* by TableId */
    StatementTime statement_times[MAX_STATEMENT_TIMES];
    uint32_t statement_time_count;
    VEC(ClientGroup) groups;
    WhatIf what_ifs[MAX_WHAT_IFS]; /* up to the first WHAT_IF_NONE */
    Time timeline_length;          /* how much of the run to record, span by span */
    bool audited; /* look for mistakes of the design and of the simulator; see audit.h */
    bool drains;  /* at the end, every open transaction must be able to finish */
    const struct Rules *rules; /* of an audited run */
    ServerRole role;           /* see config_of_server */
} Config;

/* A member of Config that a scenario's keys fill, and the table of those keys. */
typedef struct ConfigPart {
    const ParamTable *table;
    size_t offset;
} ConfigPart;

enum { CONFIG_PART_COUNT = 6 };
extern const ConfigPart CONFIG_PARTS[CONFIG_PART_COUNT];

static inline bool config_frees(const Config *config, WhatIfKind kind, uint32_t subject) {
    for (const WhatIf *what_if = config->what_ifs;
         what_if < config->what_ifs + MAX_WHAT_IFS && what_if->kind != WHAT_IF_NONE; what_if++)
        if (what_if->kind == kind && what_if->subject == subject)
            return true;
    return false;
}

/* The active ones. */
uint32_t config_clients(const Config *config);

/* The most that there can be, besides the idle ones. */
uint32_t config_backends(const Config *config);

/*
 * Part load is more clients than a quarter of the CPUs, but fewer than all of them. Some CPUs then
 * idle while others are shared, so TPS rests on details of the kernel's scheduler.
 */
bool is_part_load(const Config *config);

/* The design gives some struct a home, and the machine is one on which that cannot matter. */
bool config_ignores_homes(const Config *config);

bool config_has_standby(const Config *config);

/* The same, as one of its servers sees it: the other's groups have no clients. */
Config *config_of_server(Arena *arena, const Config *config, ServerRole role);

/* Backends start or exit during the run. */
bool config_forks(const Config *config);

bool config_writes(const Config *config);

/* The statement's private time on top of the usual costs; 0 if it has none. */
static inline Time config_statement_time(const Config *config, const Statement *statement) {
    for (uint32_t i = 0; i < config->statement_time_count; i++)
        if (config->statement_times[i].statement->time_id == statement->time_id)
            return config->statement_times[i].time;
    return statement_time_is_unknown(statement) ? UNPRICED_TIME : 0;
}

/* False if there is no room for another. */
bool config_set_statement_time(Config *config, const Statement *statement, Time time);
