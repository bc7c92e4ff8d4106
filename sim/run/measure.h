/* Warm-up, the estimate of TPS, and when a run ends. */
#pragma once

#include "run/account.h"
#include "run/result.h"

typedef struct Measure {
    Server *server;
    bool measuring;
    bool converged;
    double length_scale; /* up to 1: a run that asks for less precision may be shorter */
    Time ramp_end;
    uint64_t warm_up_left;
    Time began;
    Time last_completion;
    uint64_t timeless_completions;
    BatchMeans gaps;   /* between completions */
    BatchMeans cycles; /* latencies over the number of clients: by Little's law, the same mean */
    bool cycles_apply;
    Estimate gap; /* the estimate that ended the run */
    Account account;
    GroupAccount *groups; /* NULL if there is only one */
    Roster *rosters;
    double cpu_busy_before;
} Measure;

/* Warm-up is counted from `ramp_end`, when the last client has started. */
void measure_init(Measure *measure, Clients *all, Time ramp_end);

/* Ends warm-up now. */
void measure_begin(Measure *measure);

/* Takes note of a finished transaction, and stops the server once TPS is known well enough. */
void measure_transaction(void *observer, const Completion *completion);

/* `schedule_lag` is how far the clients have fallen behind their rate. The slices go with the
 * counters. */
void measure_finish(const Measure *measure, Time schedule_lag, Result *result);
