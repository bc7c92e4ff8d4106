#include "run/account.h"

void account_add(Account *account, const Completion *completion) {
    histogram_add(&account->latencies, completion->latency);
    account->pool_wait += (double)completion->pool_wait;
}

void account_merge(Account *account, const Account *other, uint64_t times) {
    histogram_merge(&account->latencies, &other->latencies, times);
    account->pool_wait += other->pool_wait * (double)times;
}

void account_describe(const Account *account, const Config *config, Slice *slice) {
    const Histogram *latencies = &account->latencies;
    if (latencies->count == 0)
        return;
    slice->gauges[GAUGE_LATENCY] = time_in(histogram_mean(latencies), MILLISECOND);
    slice->gauges[GAUGE_MEDIAN] = time_in(histogram_quantile(latencies, 0.5), MILLISECOND);
    slice->gauges[GAUGE_P99] = time_in(histogram_quantile(latencies, 0.99), MILLISECOND);
    if (config->load.pool_size > 0)
        slice->gauges[GAUGE_POOL_WAIT] =
            account->pool_wait / (double)latencies->count / (double)MILLISECOND;
}
