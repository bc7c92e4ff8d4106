#include "run/starts.h"

#include <math.h>

#include "run/effort.h"
#include "run/profile.h"
#include "server/backend.h"

enum {
    STARVING_ROUNDS = 4,
    TELLING_COUNT = 100, /* of a group's transactions */

    /* Few processes can be placed in ways that matter, and are cheap to start again. */
    CHEAP_EVENTS = 200000,
    CHEAP_STARTS = 6,
    STARTS_OF_A_CONVOY = 3
};

/* The share of the backends that must sleep for a point to count as a convoy. */
static const double CONVOY_WAITING = 0.25;

/*
 * No interval is narrower than this, or than this share of the precision. A very steady run would
 * otherwise claim more than its warm-up can promise.
 */
static const double LEAST_SPREAD = 0.006;
static const double LEAST_SHARE_OF_PRECISION = 0.6;

/* Clients that fall behind their schedule by this share of the run are not keeping up. */
static const double OVERLOAD_LAG = 0.02;

Starts *starts_new(Arena *scratch, const Config *config, Counters *counters, Arena *arena) {
    Starts *starts = NEW(scratch, Starts);
    starts->config = config;
    starts->counters = counters;
    starts->arena = arena;
    starts->groups = NEW_ARRAY(scratch, Yield, config->groups.count);
    return starts;
}

static void add_counters(const Starts *starts, const Counters *more) {
    const Program *program = starts->config->program;
    Counters *sum = starts->counters;
    sum->elapsed += more->elapsed;
    sum->transactions += more->transactions;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        sum->stages[stage] += more->stages[stage];
    for (size_t i = 0; i < program->steps.count; i++) {
        const StepCounts *from = &more->steps[i];
        StepCounts *to = &sum->steps[i];
        if (from->runs == 0 && from->cpu == 0 && from->waited == 0)
            continue;
        to->runs += from->runs;
        to->misses += from->misses;
        to->false_misses += from->false_misses;
        to->failures += from->failures;
        to->cpu += from->cpu;
        to->stall += from->stall;
        to->waits += from->waits;
        to->waited += from->waited;
        to->waited_for_rows += from->waited_for_rows;
        to->held += from->held;
    }
    for (size_t i = 0; i < program->counters.count; i++)
        sum->amounts[i] += more->amounts[i];
    VEC_EACH (const RowWait, wait, more->row_waits)
        counters_add_row_wait(sum, starts->arena, *wait);
    sum->delays += more->delays;
    sum->lock_waits += more->lock_waits;
    sum->held_in_pauses += more->held_in_pauses;
    sum->held_at_work += more->held_at_work;
    sum->cpu_busy += more->cpu_busy;
    sum->switches += more->switches;
    sum->busiest_link += more->busiest_link;
    sum->disk_busy += more->disk_busy;
    sum->postmaster_cpu += more->postmaster_cpu;
    sum->pooler_cpu += more->pooler_cpu;
}

void starts_add(Starts *starts, const Measure *measure) {
    const Server *server = measure->server;
    const Counters *counters = server->counters;
    starts->events += server->machine.event_count;
    if (starts->counters->incorrect == NULL)
        starts->counters->incorrect = counters->incorrect;
    /* In a run of less than a few rounds, a long wait shows nothing. */
    const bool starves =
        counters->transactions >= (uint64_t)STARVING_ROUNDS * server->client_count &&
        some_backend_starves(server, measure->period.began);
    if (starts->count > 0 && !measure->is_complete && counters->elapsed < starts->lengths.measured)
        return;
    starts->is_starved |= starves;
    starts->is_cut_short |= !measure->is_complete;
    starts->unseen_deadlocks =
        fmax(starts->unseen_deadlocks, unseen_deadlocks_share(measure->clients));
    starts->lag += (double)measure->clients->schedule_lag;
    starts->time += (double)server->machine.now;
    const double seconds = time_in(counters->elapsed, SECOND);
    replications_add(&starts->all.tps, measure->tps.mean, measure->tps.half_width, seconds);
    double aging = 0;
    for (size_t i = 0; i < starts->config->groups.count; i++) {
        const GroupAccount *group = &measure->groups[i];
        Yield *yield = &starts->groups[i];
        const Estimate tps =
            starts->config->groups.count > 1
                ? rate_of(&group->gaps, (double)group->account.latencies.count, seconds)
                : measure->tps;
        replications_add(&yield->tps, tps.mean, tps.half_width, seconds);
        account_merge(&yield->account, &group->account, 1);
        account_merge(&starts->all.account, &group->account, 1);
        yield->refusals += (double)measure->clients->rosters[i].refusals;
        starts->all.refusals += (double)measure->clients->rosters[i].refusals;
        aging += group->account.aging;
    }
    const Estimate latency = batch_means_estimate(&measure->latencies);
    const double count = (double)counters->transactions;
    replications_add(&starts->latency, latency.mean + aging / fmax(count, 1),
                     latency.mean * spread_of(latency, count), count);
    if (starts->count++ == 0)
        starts->lengths = (Lengths){measure->period.began, counters->elapsed};
    else
        add_counters(starts, counters);
}

/* Half of the interval, as a share of the mean. */
static double relative_spread(const Starts *starts, const Replications *replications) {
    const Estimate estimate = replications_estimate(replications);
    return fmax(estimate.mean > 0 ? estimate.half_width / estimate.mean : 2,
                fmin(LEAST_SPREAD, LEAST_SHARE_OF_PRECISION * starts->config->control.precision));
}

static bool are_enough(const Starts *starts) {
    if (starts->events < CHEAP_EVENTS)
        return starts->count >= CHEAP_STARTS;
    return starts->count >= STARTS_OF_A_CONVOY ||
           profile_wait_share(starts->config, starts->counters, NULL) < CONVOY_WAITING;
}

static bool have_converged(const Starts *starts) {
    return !starts->is_cut_short &&
           relative_spread(starts, &starts->all.tps) <=
               precision_after(&starts->config->control, starts->events) &&
           are_enough(starts);
}

bool starts_want_another(const Starts *starts) {
    const Config *config = starts->config;
    /* A check and a timeline are of one history. */
    if (config->audited || config->timeline_length > 0 || config->control.is_brief ||
        starts->is_cut_short)
        return false;
    return starts->events + starts->events / starts->count <= config->control.max_events &&
           !has_lost_patience(&config->control, starts->events) && !have_converged(starts);
}

static Status status_of(const Starts *starts) {
    if (starts->is_starved)
        return STATUS_STARVED;
    if (starts->lag > OVERLOAD_LAG * starts->time)
        return STATUS_OVERLOADED;
    return have_converged(starts) ? STATUS_CONVERGED : STATUS_CAPPED;
}

static Slice slice_of(const Starts *starts, const Yield *yield, const char *group) {
    const Config *config = starts->config;
    const Counters *counters = starts->counters;
    const double elapsed = (double)counters->elapsed;
    const double seconds = time_in(counters->elapsed, SECOND);
    const double transactions = (double)yield->account.latencies.count;
    const double tps = replications_estimate(&yield->tps).mean;
    const double spread = relative_spread(starts, &yield->tps);
    Slice slice = slice_new(NAN, group);
    slice.status = status_of(starts);
    /* The run ends when the sum is known, which may be too soon for a slow group. */
    if (slice.status == STATUS_CONVERGED && transactions < TELLING_COUNT)
        slice.status = STATUS_CAPPED;
    slice.gauges[GAUGE_TPS] = tps;
    slice.gauges[GAUGE_TPS_LOW] =
        tps / (1 + spread) /
        (1 + 2 * unseen_share(config, transactions, tps) + starts->unseen_deadlocks);
    slice.gauges[GAUGE_TPS_HIGH] = fmax(tps, 1 / seconds) * (1 + spread);
    slice.gauges[GAUGE_TRANSACTIONS] = transactions;
    account_describe(&yield->account, config, &slice);
    if (counters->poolers > 0)
        slice.gauges[GAUGE_POOLER_CPU] =
            100 * fmin(counters->pooler_cpu / counters->poolers / elapsed, 1);
    if (config_forks(config))
        slice.gauges[GAUGE_POSTMASTER_CPU] = 100 * fmin(counters->postmaster_cpu / elapsed, 1);
    if (config_forks(config) && config->settings.max_connections > 0)
        slice.gauges[GAUGE_REFUSED] = yield->refusals / seconds;
    return slice;
}

/* A wait for a lock whose holder pauses takes as long on any server. */
static double share_behind_pauses(const Starts *starts) {
    const Counters *counters = starts->counters;
    const double held = fmax(counters->held_in_pauses + counters->held_at_work, 1);
    return (counters->delays + counters->lock_waits * counters->held_in_pauses / held) /
           (double)counters->elapsed / config_clients(starts->config);
}

/* Each group counts by its transactions, so idle sleepers do not hide a busy group. */
static double paused_share(const Starts *starts) {
    double sum = 0;
    for (size_t i = 0; i < starts->config->groups.count; i++) {
        const Account *account = &starts->groups[i].account;
        const double cycles =
            (double)starts->counters->elapsed * fmax(starts->config->groups.items[i].clients, 1);
        sum += (double)account->latencies.count *
               fmax(1 - (account->engaged + account->aging) / cycles, 0);
    }
    return sum / fmax((double)starts->all.account.latencies.count, 1);
}

void starts_sum_up(const Starts *starts, Result *result) {
    const Config *config = starts->config;
    const Account *account = &starts->all.account;
    const Slice all = slice_of(starts, &starts->all, NULL);
    *result = (Result){.status = all.status,
                       .tps = all.gauges[GAUGE_TPS],
                       .tps_low = all.gauges[GAUGE_TPS_LOW],
                       .tps_high = all.gauges[GAUGE_TPS_HIGH],
                       .latency_ms = account_latency(account) / (double)MILLISECOND,
                       .latency_spread = relative_spread(starts, &starts->latency),
                       .p99_ms = fmax(all.gauges[GAUGE_P99], 0),
                       .paused = fmin(paused_share(starts) + share_behind_pauses(starts), 1),
                       .transactions = account->latencies.count,
                       .events = starts->events};
    VEC_PUSH(starts->arena, result->slices, all);
    for (size_t i = 0; i < config->groups.count; i++)
        VEC_PUSH(starts->arena, result->slices,
                 slice_of(starts, &starts->groups[i], config->groups.items[i].name));
    profile_describe(config, starts->counters, result);
}
