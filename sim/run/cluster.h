/* The servers of a time series, on one clock: the scenario's. */
#pragma once

#include "run/node.h"

enum { MAX_NODES = 2 };

typedef struct Cluster {
    const Config *config;
    Node nodes[MAX_NODES]; /* by ServerRole */
    uint32_t count;
    uint64_t appointments; /* that have been kept */
} Cluster;

/* It must not move afterwards. */
bool cluster_start(Cluster *cluster, const Config *config, Server *primary, uint64_t stream);

/* The server that a group's clients use. */
Node *cluster_node_of(Cluster *cluster, uint32_t group);

/* The time that was simulated, which all machines' clocks show. */
static inline Time cluster_machine_time(const Cluster *cluster) {
    return cluster->nodes[0].server->machine.now;
}

static inline Time cluster_now(const Cluster *cluster) {
    return cluster_machine_time(cluster) + cluster->nodes[0].clients.skipped;
}

/* NULL without a standby. */
static inline WalStream *cluster_wal(const Cluster *cluster) {
    return cluster->nodes[0].server->wal_stream;
}

static inline bool cluster_has_failed(const Cluster *cluster) {
    return cluster->nodes[0].server->error->kind != ERROR_NONE;
}

uint64_t cluster_events(const Cluster *cluster);

/* NEVER if there is none. */
Time cluster_next_appointment(const Cluster *cluster);

/* Handles all that is due before that time, unless it takes more than that many events. */
void cluster_run(Cluster *cluster, Time until, uint64_t events);
