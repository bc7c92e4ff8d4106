/* A piece of a time series that is simulated event by event, and what was seen in it. */
#pragma once

#include "clients/skipping.h"
#include "run/account.h"
#include "run/cluster.h"
#include "server/wal_stream.h"

/* A group's TPS over skipped time should rest on at least this many transactions. */
enum { TELLING_TRANSACTIONS = 24 };

/* CPU time in one server. */
typedef struct Usage {
    double busy;
    double poolers;
    double postmaster;
} Usage;

typedef struct GroupStretch {
    GroupAccount finished;
    Activities activities; /* clients times time */
    Census before;
    Census after;
    uint64_t refusals;
    bool keeps_its_rate; /* with all its clients, so its TPS is known without counting */
    bool is_behind;      /* its rate, all the time */
} GroupStretch;

typedef struct Stretch {
    Cluster *cluster;
    Random random;
    Time look_every;

    Time began; /* by the machine's clock */
    Time length;
    uint64_t transactions;
    int64_t xids;
    GroupStretch *groups;
    Usage usage[MAX_NODES];
    WalProgress wal;
    double replay_backlog; /* in records; 0 unless replay was behind all the time */
    bool is_steady;        /* it can stand for the time that follows */
} Stretch;

/* A stretch ends at `end`, or once it has used its events, or has the transactions that it needs.
 */
typedef struct Quota {
    Time end;
    uint64_t events;
    double share; /* of a full sample's transactions */
} Quota;

/* It becomes the observer of the cluster's clients, and must not move afterwards. */
void stretch_init(Stretch *stretch, Cluster *cluster, Random random);

/* A client that has waited since then may count as stuck. */
static inline Time stretch_middle(const Stretch *stretch) {
    return (stretch->began + cluster_machine_time(stretch->cluster)) / 2;
}

/* Forgets the last stretch, and simulates the next. */
void stretch_run(Stretch *stretch, Quota quota);
