/* Remedies that change how many backends work at a time. */
#include "explain/recipes.h"

#include <math.h>

/* Then each client is a connection of the application's own pool, and is always busy. */
static bool clients_are_the_pool(const Offers *offers) {
    const Config *config = offers->config;
    return config->pool.pool_size == 0 && config->groups.count == 1 &&
           config->groups.items[0].think_time == 0 && !config->groups.items[0].reconnects &&
           workload_takes_clients(offers->point->workload);
}

/* The setting that lets that many backends in, if the point's own does not. */
static const char *room_for(const Offers *offers, uint32_t backends) {
    const uint32_t most = offers->config->settings.max_connections;
    const uint32_t needed = backends + offers->config->load.idle;
    return most > 0 && most < needed ? WORDS(offers, "\nmax_connections=%u", needed) : "";
}

static void offer_pool(Offers *offers, uint32_t backends) {
    const PoolSettings *pool = &offers->config->pool;
    const uint32_t each = (backends + pool->poolers - 1) / pool->poolers;
    if (clients_are_the_pool(offers))
        offer_settings(offers, backends,
                       WORDS(offers, "clients=%u%s", backends, room_for(offers, backends)),
                       WORDS(offers, "Give the application's pool %u connections, not %u", backends,
                             config_clients(offers->config)));
    else
        offer_settings(
            offers, each,
            WORDS(offers, "pool_size=%u%s", each, room_for(offers, each * pool->poolers)),
            pool->pool_size > 0
                ? WORDS(offers, "Set PgBouncer's pool size to %u, not %u", each, pool->pool_size)
                : WORDS(offers,
                        "Put PgBouncer in front, in transaction mode, with a "
                        "pool of %u",
                        each));
}

static void pool_size(Offers *offers) {
    enum { MOST_DOSES = 3 };
    const uint32_t backends = config_backends(offers->config);
    const uint32_t cpus = spec_cpus(&offers->config->machine);
    if (is_caused_by(offers, CAUSE_POOL)) {
        for (uint32_t size = 2 * backends, dose = 0;
             dose < MOST_DOSES && size < 2 * config_clients(offers->config); size *= 2, dose++)
            offer_pool(offers, size);
        return;
    }
    /* Busy CPUs need a backend each, and a lock needs only two to be always held. */
    const uint32_t fewest = is_caused_by(offers, CAUSE_HOLDS | CAUSE_SHARED_MEMORY) ? 2 : cpus;
    for (uint32_t size = backends / 2 < 2 * cpus ? backends / 2 : 2 * cpus, dose = 0;
         dose < MOST_DOSES && size >= fewest; size /= dose++ == 0 ? 2 : 4)
        offer_pool(offers, size);
}

static void more_connections(Offers *offers) {
    if (clients_are_the_pool(offers) && !is_caused_by(offers, CAUSE_CPUS))
        offer_pool(offers, 2 * config_clients(offers->config));
    else if (is_caused_by(offers, CAUSE_REFUSALS))
        offer_settings(offers, config_backends(offers->config),
                       room_for(offers, config_backends(offers->config)),
                       WORDS(offers, "Raise max_connections to %u",
                             config_backends(offers->config) + offers->config->load.idle));
}

static void more_poolers(Offers *offers) {
    const PoolSettings *pool = &offers->config->pool;
    for (uint32_t factor = 2; factor <= 4 && factor <= pool->pool_size; factor *= 2)
        offer_settings(offers, factor * pool->poolers,
                       WORDS(offers, "poolers=%u\npool_size=%u", factor * pool->poolers,
                             pool->pool_size / factor),
                       WORDS(offers,
                             "Run %u PgBouncer processes on one port, with a pool of %u each",
                             factor * pool->poolers, pool->pool_size / factor));
}

static void keep_connections(Offers *offers) {
    if (offers->config->load.reconnect)
        offer_settings(offers, NAN, "reconnect=off", "Keep connections open between transactions");
}

static void fewer_idle(Offers *offers) {
    enum { MANY_IDLE = 100 };
    if (offers->config->load.idle >= MANY_IDLE)
        offer_settings(offers, NAN, "idle=0",
                       WORDS(offers, "Close the %u idle connections", offers->config->load.idle));
}

static void more_cores(Offers *offers) {
    const MachineSpec *machine = &offers->config->machine;
    const uint32_t cores = 2 * machine->sockets * machine->cores_per_socket;
    const char *setting = WORDS(offers, "cores_per_socket=%u", 2 * machine->cores_per_socket);
    const char *words = WORDS(offers, "Move to a machine with %u cores, twice as many", cores);
    offer_settings(offers, cores, setting, words);
    const uint32_t clients = 2 * config_clients(offers->config);
    if (needs_more_clients(offers->config) && clients_are_the_pool(offers))
        offer_settings(
            offers, cores,
            WORDS(offers, "%s\nclients=%u%s", setting, clients, room_for(offers, clients)),
            WORDS(offers, "%s, and use %u connections", words, clients));
}

const Recipe CONNECTION_RECIPES[] = {
    {"pool-size",
     CAUSE_ROWS | CAUSE_ADVISORY | CAUSE_WORK | CAUSE_POOL | CAUSE_LOGINS | CAUSE_REFUSALS,
     pool_size, "another pool size", "requests beyond that number wait in the pool"},
    {"more-connections", CAUSE_WAITING | CAUSE_REFUSALS, more_connections, "more connections",
     "each takes memory, and no transaction gets faster"},
    {"more-poolers", CAUSE_POOLER, more_poolers, "more PgBouncer processes",
     "one process cannot borrow from another's pool"},
    {"keep-connections", CAUSE_LOGINS | CAUSE_REFUSALS | CAUSE_PGBENCH | CAUSE_CPUS | CAUSE_LOAD,
     keep_connections, "keeping connections open", "an open connection takes memory"},
    {"fewer-idle", CAUSE_WORK, fewer_idle, "fewer idle connections",
     "their clients must share a pool"},
    {"more-cores", CAUSE_CPUS, more_cores, "more cores", "the hardware"},
    {0}};
