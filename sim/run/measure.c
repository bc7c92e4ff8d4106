#include "run/measure.h"

#include <math.h>

#include "run/effort.h"
#include "run/profile.h"
#include "server/backend.h"

enum {
    MIN_WARM_UP = 600,
    MIN_BATCH = 100,
    STARVING_ROUNDS = 4,
    MAX_TIMELESS = 1000000,
    WARM_UP_FLUSHES = 10,
    MEASURED_FLUSHES = 100,
    MEASURED_STALLS = 2000 /* since only a few in a hundred fall under a lock */
};

/* A spinlock's first sleep is 1 ms. */
#define WARM_UP_WITH_NAPS (8 * MILLISECOND)
#define MEASURED_WITH_NAPS (30 * MILLISECOND)

/* A run that asks for less precision than this may also be shorter. */
static const double FULL_PRECISION = 0.01;

/*
 * Of the precision. A run of the least length can be very steady and yet 0.1 to 0.3% too fast,
 * since it ends before the first time slices do.
 */
static const double LEAST_SPREAD = 0.35;

/* Clients that fall behind their schedule by this share of the run are not keeping up. */
static const double OVERLOAD_LAG = 0.02;

/* All clients are alike, and each is always in a transaction that the server is working on. */
static bool is_closed_loop(const Config *config) {
    const ClientGroup *group = config->groups.items;
    VEC_EACH (const WeightedScript, part, group->mix)
        VEC_EACH (const Command, command, part->script->commands)
            if (command->kind == COMMAND_SLEEP)
                return false;
    return config->groups.count == 1 && group->rate == 0 && group->think_time == 0;
}

void measure_init(Measure *measure, Clients *all, Time ramp_end) {
    Server *server = all->server;
    measure->rosters = all->rosters;
    measure->server = server;
    const double clients = server->client_count;
    measure->length_scale = fmin(fmax(FULL_PRECISION / server->config->load.precision, 0.25), 1);
    /* With CPUs to spare, processes take a few rounds more to find their places. */
    const double rounds =
        clients < 2.0 * server->machine.cpu_count ? fmax(20 * measure->length_scale, 8) : 2;
    measure->ramp_end = ramp_end;
    measure->warm_up_left =
        (uint64_t)(fmax(rounds * clients, MIN_WARM_UP) * fmax(measure->length_scale, 0.5));
    /* Two rounds of all clients make the fewest batches. */
    measure->gaps = measure->cycles = batch_means_new(
        (uint64_t)(fmax(2 * clients / MIN_BATCHES, MIN_BATCH) * measure->length_scale));
    measure->cycles_apply = is_closed_loop(server->config);
    if (server->config->groups.count > 1)
        measure->groups = NEW_ARRAY(server->arena, GroupAccount, server->config->groups.count);
}

void measure_begin(Measure *measure) {
    Server *server = measure->server;
    Machine *machine = &server->machine;
    measure->measuring = true;
    measure->began = measure->last_completion = machine->now;
    for (size_t i = 0; i < server->config->groups.count; i++) {
        measure->rosters[i].refusals = 0;
        if (measure->groups != NULL)
            group_account_begin(&measure->groups[i], machine->now);
    }
    measure->cpu_busy_before = profile_busy_time(machine);
    server->slow_events.flushes = 0;
    interconnect_reset_counters(&machine->interconnect);
    machine->disk_busy = later(machine->disk_free_at - machine->now, 0);
    counters_reset(server->counters, server->config);
    server->recording.start = machine->now;
    if (server->config->timeline_length > 0)
        server->recording.end = machine->now + server->config->timeline_length;
}

static bool outlasts_rare_events(const Measure *measure, Time elapsed, Time with_naps,
                                 uint64_t flushes) {
    return (measure->server->slow_events.naps == 0 ||
            elapsed >= time_scaled(with_naps, fmax(measure->length_scale, 0.5))) &&
           (measure->server->slow_events.flushes == 0 ||
            (double)measure->server->slow_events.flushes >=
                (double)flushes * measure->length_scale);
}

static bool outlasts_stalls(const Measure *measure) {
    const Machine *machine = &measure->server->machine;
    return machine->spec.stall_rate == 0 ||
           (double)machine->stalls >= MEASURED_STALLS * measure->length_scale;
}

static void warm_up(Measure *measure) {
    Server *server = measure->server;
    const Time since_ramp = server->machine.now - measure->ramp_end;
    if (since_ramp >= 0 && measure->warm_up_left > 0)
        measure->warm_up_left--;
    if (measure->warm_up_left == 0 &&
        outlasts_rare_events(measure, since_ramp, WARM_UP_WITH_NAPS, WARM_UP_FLUSHES))
        measure_begin(measure);
}

/*
 * Latencies vary far less than gaps when many CPUs finish transactions side by side, so they reach
 * the precision sooner. They count only while the gaps agree with them.
 */
static bool is_precise(Measure *measure, double precision) {
    const Estimate gap = measure->gap = batch_means_estimate(&measure->gaps);
    if (estimate_reaches(gap, precision) || !measure->cycles_apply)
        return estimate_reaches(gap, precision);
    const Estimate cycle = measure->gap = batch_means_estimate(&measure->cycles);
    return estimate_reaches(cycle, precision) && fabs(cycle.mean - gap.mean) <= gap.half_width;
}

void measure_transaction(void *observer, const Completion *completion) {
    Measure *measure = observer;
    Server *server = measure->server;
    const Time now = server->machine.now;
    const Time gap = now - measure->last_completion;
    measure->last_completion = now;
    measure->timeless_completions = gap > 0 ? 0 : measure->timeless_completions + 1;
    if (measure->timeless_completions > MAX_TIMELESS) {
        (void)STOP(server, NOWHERE, "raise some cost or factor above zero",
                   "transactions take no simulated time, so TPS has no bound");
    } else if (!measure->measuring) {
        warm_up(measure);
    } else {
        account_add(&measure->account, completion);
        if (measure->groups != NULL)
            group_account_add(&measure->groups[completion->group], completion, now);
        batch_means_add(&measure->cycles, (double)completion->latency / server->client_count);
        if (batch_means_add(&measure->gaps, (double)gap) && measure->gaps.batches >= MIN_BATCHES &&
            now > measure->began && now >= server->recording.end &&
            outlasts_rare_events(measure, now - measure->began, MEASURED_WITH_NAPS,
                                 MEASURED_FLUSHES) &&
            outlasts_stalls(measure) &&
            is_precise(measure,
                       precision_after(&server->config->load, server->machine.event_count)) &&
            !some_backend_starves(server, measure->began))
            server->stopped = measure->converged = true;
    }
}

static void finish_counters(const Measure *measure) {
    const Server *server = measure->server;
    const Machine *machine = &server->machine;
    Counters *counters = server->counters;
    counters->elapsed = later(machine->now - measure->began, 1);
    counters->transactions = measure->account.latencies.count;
    counters->cpu_busy = profile_busy_time(machine) - measure->cpu_busy_before;
    counters->disk_busy =
        (double)(machine->disk_busy - later(machine->disk_free_at - machine->now, 0));
    const InterconnectCounters interconnect = interconnect_counters(&machine->interconnect);
    counters->busiest_link = (double)interconnect.busiest_link;
}

static Status final_status(const Measure *measure, Time schedule_lag) {
    const Server *server = measure->server;
    /* In a run of less than a few rounds, a long wait shows nothing. */
    if (measure->account.latencies.count >= (uint64_t)STARVING_ROUNDS * server->client_count &&
        some_backend_starves(server, measure->began))
        return STATUS_STARVED;
    if ((double)schedule_lag > OVERLOAD_LAG * (double)server->machine.now)
        return STATUS_OVERLOADED;
    return measure->converged ? STATUS_CONVERGED : STATUS_CAPPED;
}

static Slice slice_of(const Config *config, const Account *account, double seconds, double spread) {
    const double transactions = (double)account->latencies.count;
    Slice slice = slice_new(NAN, NULL);
    slice.gauges[GAUGE_TPS] = transactions / seconds;
    slice.gauges[GAUGE_TPS_LOW] = transactions / seconds / (1 + spread);
    slice.gauges[GAUGE_TPS_HIGH] = fmax(transactions, 1) / seconds * (1 + spread);
    slice.gauges[GAUGE_TRANSACTIONS] = transactions;
    account_describe(account, config, &slice);
    return slice;
}

/* The first slice is that of all groups. */
static void add_connection_gauges(const Measure *measure, Slices *slices) {
    const Server *server = measure->server;
    const Counters *counters = server->counters;
    const double elapsed = (double)counters->elapsed;
    double refusals = 0;
    for (size_t i = slices->count; i-- > 0;) {
        double *gauges = slices->items[i].gauges;
        const double own = i > 0 ? (double)measure->rosters[i - 1].refusals : refusals;
        refusals += own;
        if (counters->poolers > 0)
            gauges[GAUGE_POOLER_CPU] =
                100 * fmin(counters->pooler_cpu / counters->poolers / elapsed, 1);
        if (config_forks(server->config))
            gauges[GAUGE_POSTMASTER_CPU] = 100 * fmin(counters->postmaster_cpu / elapsed, 1);
        if (config_forks(server->config) && server->config->load.max_connections > 0)
            gauges[GAUGE_REFUSED] = own / elapsed * SECOND;
    }
}

static void add_slices(const Measure *measure, double seconds, double spread, Result *result) {
    const Config *config = measure->server->config;
    Arena *arena = measure->server->counters_arena;
    Slice all = slice_of(config, &measure->account, seconds, spread);
    all.status = result->status;
    VEC_PUSH(arena, result->slices, all);
    for (size_t i = 0; i < config->groups.count; i++) {
        Slice slice = all;
        if (measure->groups != NULL) {
            const GroupAccount *group = &measure->groups[i];
            const uint64_t transactions = group->account.latencies.count;
            slice = slice_of(config, &group->account, seconds,
                             spread_of(batch_means_estimate(&group->gaps), (double)transactions));
            /* The run ends when the sum is known, which may be too soon for a slow group. */
            slice.status = all.status == STATUS_CONVERGED && transactions < MIN_BATCH
                               ? STATUS_CAPPED
                               : all.status;
        }
        slice.group = config->groups.items[i].name;
        VEC_PUSH(arena, result->slices, slice);
    }
    add_connection_gauges(measure, &result->slices);
}

void measure_finish(const Measure *measure, Time schedule_lag, Result *result) {
    const Server *server = measure->server;
    const Counters *counters = server->counters;
    finish_counters(measure);
    const double transactions = (double)counters->transactions;
    const Estimate gap = measure->converged ? measure->gap : batch_means_estimate(&measure->gaps);
    const double seconds =
        measure->converged ? gap.mean * transactions / SECOND : time_in(counters->elapsed, SECOND);
    const double spread = fmax(spread_of(gap, transactions),
                               LEAST_SPREAD * fmin(server->config->load.precision, FULL_PRECISION));
    *result = (Result){
        .status = final_status(measure, schedule_lag),
        .tps = transactions / seconds,
        .tps_low = transactions / seconds / (1 + spread),
        .tps_high = fmax(transactions, 1) / seconds * (1 + spread),
        .latency_ms = time_in(histogram_mean(&measure->account.latencies), MILLISECOND),
        .p99_ms = time_in(histogram_quantile(&measure->account.latencies, 0.99), MILLISECOND),
        .transactions = counters->transactions,
        .events = server->machine.event_count};
    add_slices(measure, seconds, spread, result);
    profile_describe(server->config, counters, result);
}
