/*
 * The horizon is how far the model remembers: the time of its slowest process. Transactions within
 * it agree with each other and with nothing else, so the warm-up must outlast it, and then the
 * measurement must too. No precision shortens that.
 */
#pragma once

#include "clients/clients.h"

/* What has happened since some moment. */
typedef struct Period {
    const Clients *clients;
    Time began;
    uint64_t stalls_before;
    uint64_t finished;
    uint64_t *finished_in; /* by group */
    double engaged;        /* summed over the finished transactions */
    double engaged_squares;
} Period;

Period period_begin(const Clients *clients, Time began);
void period_add(Period *period, const Completion *completion);

/* A warm-up has only to let rare events happen, and a measurement has to count them. */
typedef enum Purpose { PURPOSE_WARM_UP, PURPOSE_MEASUREMENT } Purpose;

bool period_outlasts_horizon(const Period *period, Purpose purpose);

/*
 * The scripts that are too rare for a run of so many transactions to have shown their cost: the
 * share of the clients' time that their stated work would take at that TPS.
 */
double unseen_share(const Config *config, double transactions, double tps);

/* The time that deadlocks might stall the server for, as a share of the run. 0 once enough were
 * due. */
double unseen_deadlocks_share(const Clients *clients);
