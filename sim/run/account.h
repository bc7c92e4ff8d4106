/* What some clients have finished over some time. */
#pragma once

#include "clients/clients.h"
#include "engine/histogram.h"
#include "run/slice.h"

typedef struct Account {
    Histogram latencies;
    double pool_wait; /* summed over the transactions */
} Account;

void account_add(Account *account, const Completion *completion);

/* Adds each of the other's transactions that many times. */
void account_merge(Account *account, const Account *other, uint64_t times);

/* Sets the gauges of latency, unless no transaction has finished. */
void account_describe(const Account *account, const Config *config, Slice *slice);
