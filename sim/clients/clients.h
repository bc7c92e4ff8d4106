/* What all clients of one run share. */
#pragma once

#include "server/server.h"

/* A transaction that has finished. */
typedef struct Completion {
    uint32_t group; /* its place among the configuration's */
    Time latency;
    Time engaged; /* the latency without the script's sleeps and the lag behind a schedule */
    Time pool_wait;
    bool has_failed; /* in each of its tries */
} Completion;

typedef void CompletionHandler(void *observer, const Completion *completion);

typedef struct Session Session;

/* pgbench's -R: one series of start times, shared by the clients of a thread. */
typedef struct Schedule {
    Random random;
    double mean_gap; /* 0 if there is no rate */
    Time last_start;
    bool has_begun;
} Schedule;

/* The clients of one group. The counts run on until an observer resets them. */
typedef struct Roster {
    VEC(Session *) sessions;
    VEC(Schedule *) schedules;
    uint64_t refusals;        /* connections that the server had no room for */
    uint64_t punctual_starts; /* transactions that began when their rate wanted */
} Roster;

typedef struct Clients {
    Server *server;
    Random random;     /* for setting up; sessions, schedules and the machine have their own */
    Time schedule_lag; /* how far transactions have lately started behind pgbench's -R */
    uint32_t in_transaction;
    uint64_t deadlocks;
    Roster *rosters;   /* by group */
    Timers agenda;     /* appointments, by the scenario's clock; see skipping.h */
    Time skipped;      /* how far that clock is ahead of the machine's */
    bool are_draining; /* none begins another transaction */
    CompletionHandler *on_completion;
    void *observer;
} Clients;

static inline Random clients_split_random(Clients *clients) {
    return random_stream(random_bits(&clients->random), 0);
}
