#include "run/horizon.h"

#include <math.h>

#include "clients/session.h"
#include "machine/speed.h"
#include "server/lock_order.h"

enum {
    FEWEST_TRANSACTIONS = 200,
    ROUNDS = 2,        /* of all clients */
    RARE_SCRIPTS = 12, /* transactions of the script with the least weight */
    RARE_DEADLOCKS = 16,
    RARE_STALLS = 1000 /* since only a few in a hundred fall under a lock */
};

/* Assumed: a fit compares runs with each other, so they may share a bias. Range: 2 to 10. */
enum { BRIEF_DIVISOR = 5 };

/* Fitted: with fewer, `make sweep` found small machines up to 2% too fast. Range: half to twice. */
enum { SETTLING_EVENTS = 50000 };

static const double RARE_SHARE_OF_WARM_UP = 0.25;

/* Deadlocks that could cost less than this share of the precision are not worth waiting for. */
static const double HARMLESS_DEADLOCKS = 0.3;

Period period_begin(const Clients *clients, Time began) {
    const Server *server = clients->server;
    return (Period){.clients = clients,
                    .began = began,
                    .stalls_before = server->machine.stalls,
                    .finished_in =
                        NEW_ARRAY(server->arena, uint64_t, server->config->groups.count)};
}

void period_add(Period *period, const Completion *completion) {
    const double engaged = (double)completion->engaged;
    period->finished += !completion->has_failed;
    period->finished_in[completion->group] += !completion->has_failed;
    period->engaged += engaged;
    period->engaged_squares += engaged * engaged;
}

/* A process that was placed badly runs out its slice, and is moved at the next balancing. */
static Time scheduler_memory(const MachineSpec *spec) {
    return later(spec->time_slice + spec->balance_interval, 2 * GOVERNOR_MEMORY);
}

/*
 * The length of the transaction that a busy client is in, at a random moment. Long ones weigh by
 * the time that they take, so this sees convoys, flushes, a spinlock's sleeps and refused logins.
 */
static double typical_transaction(const Period *period) {
    const Clients *clients = period->clients;
    double sum = period->engaged;
    double squares = period->engaged_squares;
    for (size_t group = 0; group < clients->server->config->groups.count; group++) {
        VEC_EACH (Session *const, session, clients->rosters[group].sessions) {
            const double age = (double)(clients->server->machine.now - (*session)->engaged_from);
            if ((*session)->script != NULL && age > 0) {
                sum += age;
                squares += age * age;
            }
        }
    }
    return sum > 0 ? squares / sum : 0;
}

static double total_weight(const ClientGroup *group) {
    double total = 0;
    VEC_EACH (const WeightedScript, part, group->mix)
        total += part->weight;
    return total;
}

static bool has_seen_rare_scripts(const Period *period, double wanted) {
    const Config *config = period->clients->server->config;
    for (size_t i = 0; i < config->groups.count; i++) {
        const ClientGroup *group = &config->groups.items[i];
        /* A group that seldom finishes anything does not hold up the others' result. */
        if (period->finished_in[i] < FEWEST_TRANSACTIONS / 2)
            continue;
        const double each = (double)period->finished_in[i] / total_weight(group);
        VEC_EACH (const WeightedScript, part, group->mix)
            if (part->weight > 0 && each * part->weight < wanted)
                return false;
    }
    return true;
}

double unseen_deadlocks_share(const Clients *clients) {
    const Server *server = clients->server;
    const double expected = lock_order_expected_deadlocks(server);
    if (fmax(expected, (double)clients->deadlocks) >= RARE_DEADLOCKS)
        return 0;
    return expected * (double)server->config->settings.deadlock_timeout /
           (double)later(server->machine.now, 1);
}

/* At part load a few processes take many wake-ups to find their CPUs, and those are cheap. */
static bool has_found_cpus(const Server *server) {
    return server->config->control.is_brief || !is_part_load(server->config) ||
           server->machine.event_count >= SETTLING_EVENTS;
}

bool period_outlasts_horizon(const Period *period, Purpose purpose) {
    const Server *server = period->clients->server;
    const Machine *machine = &server->machine;
    const Time elapsed = machine->now - period->began;
    const double rare = purpose == PURPOSE_WARM_UP ? RARE_SHARE_OF_WARM_UP : 1;
    const bool is_brief = server->config->control.is_brief;
    const uint32_t rounds = is_brief ? 1 : ROUNDS;
    return period->finished >= FEWEST_TRANSACTIONS && has_found_cpus(server) &&
           period->finished >= (uint64_t)rounds * server->client_count &&
           elapsed >= scheduler_memory(&machine->spec) / (is_brief ? BRIEF_DIVISOR : 1) &&
           (machine->spec.stall_rate == 0 ||
            (double)(machine->stalls - period->stalls_before) >= rare * RARE_STALLS) &&
           has_seen_rare_scripts(period, rare * RARE_SCRIPTS) &&
           (purpose == PURPOSE_WARM_UP ||
            unseen_deadlocks_share(period->clients) <=
                HARMLESS_DEADLOCKS * server->config->control.precision) &&
           (double)elapsed >= rounds * typical_transaction(period);
}

static double stated_seconds(const Config *config, const Script *script) {
    double seconds = 0;
    VEC_EACH (const Statement *const, statement, script->statements)
        seconds += time_in((*statement)->stated ? (*statement)->cpu
                                                : config_statement_time(config, *statement),
                           SECOND);
    return seconds;
}

double unseen_share(const Config *config, double transactions, double tps) {
    double seconds = 0;
    VEC_EACH (const ClientGroup, group, config->groups) {
        VEC_EACH (const WeightedScript, part, group->mix) {
            const double share = part->weight / total_weight(group);
            if (share < 1 && share * transactions < RARE_SCRIPTS)
                seconds += share * stated_seconds(config, part->script);
        }
    }
    return seconds * tps / fmin(config_clients(config), spec_cpus(&config->machine));
}
