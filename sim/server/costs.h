/* The project-wide costs of private work, and the factors that carry them to a machine. */
#pragma once

#include "base/param.h"
#include "base/source.h"
#include "machine/spec.h"

enum { MAX_COSTS = 112 };

/* Which factors scale a cost. */
typedef enum CostKind {
    COST_KERNEL,
    COST_CLIENT,
    COST_BACKEND,
    COST_PLAN,
    COST_WRITE,
    COST_SCAN,
    COST_LOGIN
} CostKind;

/* The costs that the simulator itself charges. They come first in the file, in this order. */
typedef enum OwnCost {
    COST_CLIENT_STATEMENT,
    COST_CLIENT_ROUND_TRIP,
    COST_CLIENT_POLL,
    COST_CLIENT_POLL_ENTRY,
    COST_SOCKET_SEND,
    COST_SOCKET_RECEIVE,
    COST_TCP_EXTRA,
    COST_BACKEND_ROUND_TRIP,
    COST_SEMAPHORE_WAIT,
    COST_SEMAPHORE_POST,
    COST_LATCH_WAIT,
    COST_LATCH_SET,
    COST_SEARCH_ENTRY,
    COST_FLUSH_CALL,
    COST_CLIENT_CONNECT,
    COST_POSTMASTER_FORK,
    COST_POSTMASTER_REAP,
    COST_POSTMASTER_CHILD,
    COST_POOLER_FORWARD,
    COST_POOLER_POLL,
    COST_POOLER_TCP_EXTRA,
    COST_POOLER_PAUSE,
    COST_POOLER_LOGIN,
    COST_POOLER_COLD_SOCKET,
    OWN_COST_COUNT
} OwnCost;

typedef struct CostList {
    Strings names;
    CostKind kinds[MAX_COSTS];
    Time times[MAX_COSTS]; /* on the reference machine */
} CostList;

/* Reads models/costs.yaml. */
bool costs_load(Arena *arena, CostList *costs, Error *error);

/* What PostgreSQL's work is like on a machine, with its data and settings. */
typedef struct WorkFactors {
    double plan_factor;
    double write_factor;
    double scan_factor;
    double login_factor;
    uint64_t working_set;
    double release_factor; /* not a parameter: it belongs to the design's base */
} WorkFactors;

extern const ParamTable WORK_PARAMS;

/* The cost's time on this machine, for a thread alone on its core. */
Time cost_on_machine(const CostList *costs, size_t cost, const MachineSpec *machine,
                     const WorkFactors *factors);
