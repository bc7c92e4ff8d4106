#include "run/measure.h"

#include <math.h>

#include "clients/session.h"
#include "run/effort.h"
#include "run/profile.h"
#include "server/backend.h"

enum { MIN_BATCH = 25, MAX_TIMELESS = 1000000, HOPELESS_FAILURES = 10000 };

/* A start-up bias below this share of TPS is not worth a longer warm-up. */
static const double HARMLESS_DRIFT = 0.001;

/* Two rounds of all clients make the fewest batches. */
static BatchMeans first_batches(const Server *server) {
    return batch_means_new((uint64_t)later(2 * server->client_count / MIN_BATCHES, MIN_BATCH));
}

void measure_init(Measure *measure, Clients *clients, Time ramp_end, Lengths least) {
    Server *server = clients->server;
    *measure =
        (Measure){.server = server,
                  .clients = clients,
                  .least = least,
                  .period = period_begin(clients, ramp_end),
                  .gaps = first_batches(server),
                  .groups = NEW_ARRAY(server->arena, GroupAccount, server->config->groups.count)};
}

static double open_ages(const Measure *measure, size_t group) {
    double sum = 0;
    VEC_EACH (Session *const, session, measure->clients->rosters[group].sessions)
        if ((*session)->script != NULL)
            sum += (double)later(measure->server->machine.now - (*session)->began, 0);
    return sum;
}

void measure_begin(Measure *measure) {
    Server *server = measure->server;
    Machine *machine = &server->machine;
    measure->measuring = true;
    measure->last_completion = machine->now;
    measure->period = period_begin(measure->clients, machine->now);
    measure->gaps = measure->latencies = first_batches(server);
    for (size_t i = 0; i < server->config->groups.count; i++) {
        measure->clients->rosters[i].refusals = 0;
        group_account_begin(&measure->groups[i], machine->now);
        measure->groups[i].account.aging = -open_ages(measure, i);
    }
    measure->cpu_busy_before = profile_busy_time(machine);
    machine->switches = 0;
    interconnect_reset_counters(&machine->interconnect);
    machine->disk_busy = later(machine->disk_free_at - machine->now, 0);
    counters_reset(server->counters, server->config);
    server->counters->timeline.count = 0;
    server->recording.start = machine->now;
    if (server->config->timeline_length > 0)
        server->recording.end = machine->now + server->config->timeline_length;
}

/* All clients are alike, and each is always in a transaction that the server is working on. */
static bool is_closed_loop(const Config *config) {
    const ClientGroup *group = config->groups.items;
    VEC_EACH (const WeightedScript, part, group->mix)
        VEC_EACH (const Command, command, part->script->commands)
            if (command->kind == COMMAND_SLEEP)
                return false;
    return config->groups.count == 1 && group->rate == 0 && group->think_time == 0;
}

/*
 * With many clients to a CPU, transactions finish in waves, and a count depends on where in a wave
 * it ends. Their latency does not, and by Little's law gives the same gap.
 */
static bool prefers_latencies(const Measure *measure, Estimate gap, Estimate *cycle) {
    const double clients = measure->server->client_count;
    *cycle = batch_means_estimate(&measure->latencies);
    cycle->mean /= clients;
    cycle->half_width /= clients;
    return clients > 2 * measure->server->machine.cpu_count && cycle->half_width < gap.half_width &&
           fabs(cycle->mean - gap.mean) <= gap.half_width &&
           measure->groups[0].account.failures == 0 && is_closed_loop(measure->server->config);
}

static Estimate best_gap(const Measure *measure) {
    const Estimate gap = batch_means_estimate(&measure->gaps);
    Estimate cycle;
    return prefers_latencies(measure, gap, &cycle) ? cycle : gap;
}

/* The first start is one of several, so it needs only its share of the precision and the events. */
static bool is_long_enough(const Measure *measure) {
    const Machine *machine = &measure->server->machine;
    const RunControl *control = &measure->server->config->control;
    if (measure->least.measured > 0)
        return machine->now - measure->period.began >= measure->least.measured;
    const uint32_t starts = control->is_brief ? 1 : PLANNED_STARTS;
    const uint64_t events = starts * machine->event_count;
    return events >= control->max_events || has_lost_patience(control, events) ||
           estimate_reaches(best_gap(measure), sqrt(starts) * precision_after(control, events));
}

static void after_batch(Measure *measure) {
    Server *server = measure->server;
    const Machine *machine = &server->machine;
    if (measure->gaps.batches < MIN_BATCHES || machine->now < server->recording.end ||
        !is_long_enough(measure) ||
        !period_outlasts_horizon(&measure->period, PURPOSE_MEASUREMENT) ||
        some_backend_starves(server, measure->period.began))
        return;
    if (batch_means_drifted(&measure->gaps, HARMLESS_DRIFT) &&
        PLANNED_STARTS * machine->event_count < server->config->control.max_events)
        measure_begin(measure);
    else
        server->stopped = measure->is_complete = true;
}

/* A load of which nothing succeeds would otherwise use up all its events. */
static void add_failure(Measure *measure, const Completion *completion) {
    if (measure->server->machine.now >= measure->period.began)
        period_add(&measure->period, completion);
    if (measure->measuring)
        account_add(&measure->groups[completion->group].account, completion);
    if (++measure->failures_in_a_row %
            (HOPELESS_FAILURES + 100 * (uint64_t)measure->server->client_count) !=
        0)
        return;
    if (measure->measuring)
        measure->server->stopped = true;
    else
        measure_begin(measure);
}

void measure_transaction(void *observer, const Completion *completion) {
    Measure *measure = observer;
    Server *server = measure->server;
    const Time now = server->machine.now;
    if (completion->has_failed) {
        add_failure(measure, completion);
        return;
    }
    measure->failures_in_a_row = 0;
    const Time gap = now - measure->last_completion;
    measure->last_completion = now;
    measure->timeless_completions = gap > 0 ? 0 : measure->timeless_completions + 1;
    if (measure->timeless_completions > MAX_TIMELESS) {
        (void)STOP(server, NOWHERE, "raise some cost or factor above zero",
                   "transactions take no simulated time, so TPS has no bound");
        return;
    }
    if (now < measure->period.began)
        return;
    period_add(&measure->period, completion);
    if (measure->measuring) {
        group_account_add(&measure->groups[completion->group], completion, now);
        batch_means_add(&measure->latencies, (double)completion->latency);
        if (batch_means_add(&measure->gaps, (double)gap))
            after_batch(measure);
    } else if (measure->period.finished % measure->gaps.batch_size == 0 &&
               now >= measure->least.warm_up &&
               period_outlasts_horizon(&measure->period, PURPOSE_WARM_UP)) {
        measure_begin(measure);
    }
}

void measure_finish(Measure *measure) {
    const Server *server = measure->server;
    const Machine *machine = &server->machine;
    Counters *counters = server->counters;
    counters->elapsed = later(machine->now - measure->period.began, 1);
    counters->transactions = measure->period.finished;
    counters->cpu_busy = profile_busy_time(machine) - measure->cpu_busy_before;
    counters->switches = (double)machine->switches;
    counters->disk_busy =
        (double)(machine->disk_busy - later(machine->disk_free_at - machine->now, 0));
    counters->busiest_link = (double)interconnect_counters(&machine->interconnect).busiest_link;
    const double seconds = time_in(counters->elapsed, SECOND);
    const double count = (double)counters->transactions;
    Estimate cycle;
    if (measure->is_complete &&
        prefers_latencies(measure, batch_means_estimate(&measure->gaps), &cycle)) {
        measure->tps =
            (Estimate){SECOND / cycle.mean, SECOND / cycle.mean * spread_of(cycle, count), true};
        measure->groups[0].account.aging = 0;
        return;
    }
    measure->tps = rate_of(&measure->gaps, count, seconds);
    for (size_t i = 0; i < server->config->groups.count; i++) {
        Account *account = &measure->groups[i].account;
        /* A group that only holds a transaction open has no latency to add to the others'. */
        account->aging = account->latencies.count > 0 ? account->aging + open_ages(measure, i) : 0;
    }
}
