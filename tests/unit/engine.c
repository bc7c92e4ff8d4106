#include <math.h>

#include "../support/support.h"
#include "engine/batch_means.h"
#include "engine/event_queue.h"
#include "engine/histogram.h"
#include "engine/timers.h"

Test(engine, queue_gives_the_earliest_event_and_breaks_ties_by_order) {
    enum { SLOTS = 37 };
    EventQueue queue;
    Random random = random_stream(1, 1);
    Time times[SLOTS];
    uint64_t set_at[SLOTS];
    event_queue_init(&queue, test_arena(), SLOTS);
    for (uint64_t turn = 0; turn < 20000; turn++) {
        const Slot slot = (Slot)(turn < SLOTS ? turn : random_below(&random, SLOTS));
        times[slot] = (Time)random_below(&random, 8);
        set_at[slot] = turn;
        event_queue_set(&queue, slot, times[slot]);
        Slot first = 0;
        for (Slot other = 1; other < SLOTS && other <= turn; other++)
            if (times[other] < times[first] ||
                (times[other] == times[first] && set_at[other] < set_at[first]))
                first = other;
        cr_assert_eq(event_queue_first_slot(&queue), first);
        cr_assert_eq(event_queue_first_time(&queue), times[first]);
    }
}

static void check_order(void *last, void *time) {
    cr_assert_geq(*(Time *)time, *(Time *)last);
    *(Time *)last = *(Time *)time;
}

Test(engine, timers_fire_in_order) {
    Timers timers;
    Random random = random_stream(2, 2);
    Time times[1000];
    Time last = 0;
    timers_init(&timers, test_arena());
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        times[i] = (Time)random_below(&random, 500);
        timers_add(&timers, times[i], check_order, &last, &times[i]);
    }
    for (size_t i = 0; i < COUNT_OF(times); i++)
        timers_fire(&timers);
    cr_assert_eq(timers.first_time, NEVER);
}

/* The mean number of customers in an M/M/c queue, with arrivals in the last slot. */
static double simulated_population(uint32_t servers, double load) {
    EventQueue queue;
    Random random = random_stream(3, servers);
    bool busy[8] = {0};
    uint32_t present = 0;
    double area = 0;
    Time now = 0;
    event_queue_init(&queue, test_arena(), servers + 1);
    event_queue_set(&queue, servers, 0);
    for (uint32_t event = 0; event < 2000000; event++) {
        const Slot slot = event_queue_first_slot(&queue);
        area += present * (double)(event_queue_first_time(&queue) - now);
        now = event_queue_first_time(&queue);
        present += slot == servers ? 1 : UINT32_MAX;
        busy[slot] = false;
        event_queue_set(&queue, slot,
                        slot == servers
                            ? now + random_exponential(&random, MICROSECOND / (load * servers))
                            : NEVER);
        uint32_t serving = 0;
        for (Slot server = 0; server < servers; server++)
            serving += busy[server];
        for (Slot server = 0; server < servers && serving < present; server++) {
            if (!busy[server]) {
                busy[server] = true;
                serving++;
                event_queue_set(&queue, server, now + random_exponential(&random, MICROSECOND));
            }
        }
    }
    return area / (double)now;
}

Test(engine, matches_m_m_1) {
    expect_within(simulated_population(1, 0.7), 0.7 / (1 - 0.7), 0.02, "the population");
}

Test(engine, matches_m_m_c) {
    const double offered = 4 * 0.8;
    double erlang_b = 1;
    for (int servers = 1; servers <= 4; servers++)
        erlang_b = offered * erlang_b / (servers + offered * erlang_b);
    const double erlang_c = erlang_b / (1 - 0.8 * (1 - erlang_b));
    expect_within(simulated_population(4, 0.8), offered + erlang_c * 0.8 / (1 - 0.8), 0.03,
                  "the population");
}

Test(engine, intervals_cover_the_mean_of_a_correlated_series) {
    int covered = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Random random = random_stream(seed, 4);
        BatchMeans series = batch_means_new(20);
        double state = 0;
        do
            state = 0.9 * state + random_jitter(&random, 1) - 1;
        while (!batch_means_add(&series, 10 + state) || series.batches < MIN_BATCHES ||
               !estimate_reaches(batch_means_estimate(&series), 0.01));
        const Estimate estimate = batch_means_estimate(&series);
        covered += fabs(estimate.mean - 10) <= estimate.half_width;
    }
    cr_expect(covered >= 364 && covered <= 396, "%d of 400", covered);
}

Test(engine, histogram_quantiles_are_within_a_percent) {
    Histogram *histogram = NEW(test_arena(), Histogram);
    for (Time i = 1; i <= 10000; i++)
        histogram_add(histogram, i * MICROSECOND);
    expect_within((double)histogram_quantile(histogram, 0.99), 9900.0 * MICROSECOND, 0.01, "p99");
    expect_within((double)histogram_mean(histogram), 5000.5 * MICROSECOND, 1e-9, "the mean");
}

Test(engine, high_bits_of_a_seed_matter) {
    Random low = random_stream(1, 0);
    Random high = random_stream(1 | UINT64_C(1) << 40, 0);
    cr_assert_neq(random_bits(&low), random_bits(&high));
}
