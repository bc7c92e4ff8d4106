/* A piece of a time series that is simulated event by event, and what was seen in it. */
#pragma once

#include "clients/skipping.h"
#include "run/account.h"
#include "run/cluster.h"
#include "run/mix_noise.h"
#include "server/wal_stream.h"

/* A group's TPS over skipped time should rest on at least this many transactions. */
enum { TELLING_TRANSACTIONS = 24 };

/* CPU time in one server. */
typedef struct Usage {
    double busy;
    double poolers;
    double postmaster;
} Usage;

/* A group's transactions that are under way or overdue, summed over time. */
typedef struct Queue {
    double sum; /* of the excess over its first length, which keeps the squares exact */
    double squares;
} Queue;

typedef struct GroupStretch {
    GroupAccount finished;
    Activities activities; /* clients times time */
    Census before;
    Census after;
    Queue queue;
    MixNoise *mix;
    uint64_t refusals;
    double tps;
    bool keeps_its_rate; /* with all its clients, so its TPS is known without counting */
    bool is_behind;      /* its rate, so it runs as fast as it can */
    bool is_in_doubt;    /* which of the two it is */
} GroupStretch;

typedef struct Stretch {
    Cluster *cluster;
    Random random;
    Time look_every;

    Time began; /* by the machine's clock */
    Time length;
    uint64_t events;
    uint64_t transactions;
    int64_t xids;
    GroupStretch *groups;
    Usage usage[MAX_NODES];
    WalProgress wal;
    double replay_backlog; /* in records; 0 unless replay was behind all the time */
    bool is_undisturbed;   /* no client started, left or woke from a long sleep */
    bool is_steady;        /* it can stand for the time that follows */
    bool is_pool;          /* it is the sum of several */
} Stretch;

/*
 * A stretch ends at `end`. Before that, and once it has outlasted the scheduler, it ends when it
 * has used its events or has seen enough.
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

/* It has drawn the rare scripts often enough, for that share of a full sample. */
bool stretch_knows_the_mix(const Stretch *stretch, double share);

/* An empty sum of stretches like this one. */
Stretch stretch_new_pool(const Stretch *like);

/* Adds the stretch that has just ended. A pool whose length was set to 0 begins afresh. */
void stretch_pool(Stretch *pool, const Stretch *last);
