#include "run/account.h"

#include <math.h>

void account_add(Account *account, const Completion *completion) {
    account->engaged += (double)completion->engaged;
    account->failures += completion->has_failed;
    if (completion->has_failed)
        return;
    histogram_add(&account->latencies, completion->latency);
    account->pool_wait += (double)completion->pool_wait;
}

void account_merge(Account *account, const Account *other, uint64_t times) {
    histogram_merge(&account->latencies, &other->latencies, times);
    account->pool_wait += other->pool_wait * (double)times;
    account->engaged += other->engaged * (double)times;
    account->failures += other->failures * (double)times;
    account->aging += other->aging * (double)times;
}

double account_latency(const Account *account) {
    const Histogram *latencies = &account->latencies;
    return latencies->count > 0
               ? fmax(latencies->sum + account->aging, 0) / (double)latencies->count
               : 0;
}

void account_describe(const Account *account, const Config *config, Slice *slice) {
    const Histogram *latencies = &account->latencies;
    if (account->failures > 0)
        slice->gauges[GAUGE_FAILED] =
            100 * account->failures / (account->failures + (double)latencies->count);
    if (latencies->count == 0)
        return;
    slice->gauges[GAUGE_LATENCY] = account_latency(account) / (double)MILLISECOND;
    slice->gauges[GAUGE_MEDIAN] = time_in(histogram_quantile(latencies, 0.5), MILLISECOND);
    slice->gauges[GAUGE_P99] = time_in(histogram_quantile(latencies, 0.99), MILLISECOND);
    if (config->pool.pool_size > 0)
        slice->gauges[GAUGE_POOL_WAIT] =
            account->pool_wait / (double)latencies->count / (double)MILLISECOND;
}

void group_account_begin(GroupAccount *group, Time now) {
    *group = (GroupAccount){.gaps = batch_means_new(1), .last_completion = now};
}

void group_account_add(GroupAccount *group, const Completion *completion, Time now) {
    account_add(&group->account, completion);
    if (completion->has_failed)
        return;
    batch_means_add(&group->gaps, (double)(now - group->last_completion));
    group->last_completion = now;
}

/* With too few batches, take the completions as a Poisson count. */
double spread_of(Estimate gap, double transactions) {
    return isfinite(gap.half_width) && gap.mean > 0 ? gap.half_width / gap.mean
                                                    : 2 / sqrt(fmax(transactions, 1));
}

Estimate rate_of(const BatchMeans *gaps, double transactions, double seconds) {
    const double spread = spread_of(batch_means_estimate(gaps), transactions);
    return (Estimate){transactions / seconds, spread * fmax(transactions, 1) / seconds, true};
}
