/* What some clients have finished over some time. */
#pragma once

#include "clients/clients.h"
#include "engine/batch_means.h"
#include "engine/histogram.h"
#include "run/slice.h"

typedef struct Account {
    Histogram latencies;
    double pool_wait; /* these two are summed over the transactions */
    double engaged;
    double failures; /* these have no latency, as in pgbench, but their time is in `engaged` */

    /*
     * The ages of the open transactions at the end, less those at the beginning. With it the mean
     * latency obeys Little's law, although the longest transactions have not finished.
     */
    double aging;
} Account;

void account_add(Account *account, const Completion *completion);

/* Adds each of the other's transactions that many times. */
void account_merge(Account *account, const Account *other, uint64_t times);

/* In picoseconds; 0 if no transaction has finished. */
double account_latency(const Account *account);

/* Sets the gauges of latency, unless no transaction has finished. */
void account_describe(const Account *account, const Config *config, Slice *slice);

/* A group's account, with what it takes to know the noise in its TPS. */
typedef struct GroupAccount {
    Account account;
    BatchMeans gaps; /* between completions */
    Time last_completion;
} GroupAccount;

void group_account_begin(GroupAccount *group, Time now);
void group_account_add(GroupAccount *group, const Completion *completion, Time now);

/* Half the 95% interval of a TPS, as a fraction of it. */
double spread_of(Estimate gap, double transactions);

/* The TPS of so many completions with those gaps. */
Estimate rate_of(const BatchMeans *gaps, double transactions, double seconds);
