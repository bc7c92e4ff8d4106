#include "explain/recipes.h"

#include <math.h>

#include "explain/offer.h"

/* A disk that is busy for less of the time holds nobody up. */
static const double DISK_THAT_MATTERS = 0.05;

static bool is_caused_by(const Offers *offers, uint32_t causes) {
    return (offers->causes.set & causes) != 0;
}

static const char *held_table(const Offers *offers) {
    const TableId table = offers->causes.hold.table;
    return table != NOBODY ? offers->config->catalog->tables.items[table] : "the parent";
}

static void offer_edit(Offers *offers, Origins (*edit)(Rewrite *, const Hold *), double amount,
                       const char *change) {
    Rewrite rewrite = rewrite_of(offers->arena, offers->config);
    const Origins changed = edit(&rewrite, &offers->causes.hold);
    offer_scripts(offers, amount, &rewrite, changed, change);
}

static void split_row(Offers *offers) {
    enum { FEWEST = 4, MOST_PARTS = 256 };
    const uint32_t backends = config_backends(offers->config);
    /* Four rows for each backend leave few collisions to remove. */
    for (uint32_t parts = FEWEST; parts <= MOST_PARTS && parts < 16 * backends; parts *= 4) {
        Rewrite rewrite = rewrite_of(offers->arena, offers->config);
        const Origins changed = edit_split_rows(&rewrite, &offers->causes.hold, parts);
        offer_scripts(offers, parts, &rewrite, changed,
                      WORDS(offers,
                            "Split each hot row of %s into %u rows, of which a transaction "
                            "picks one at random",
                            held_table(offers), parts));
    }
}

static void touch_last(Offers *offers) {
    offer_edit(offers, edit_lock_last, NAN,
               WORDS(offers, "Lock %s last, just before COMMIT", held_table(offers)));
}

static const char *stretch_in_words(const Offers *offers) {
    return offers->causes.hold.kind != HOLD_NONE ? "while the lock is held"
                                                 : "inside the transaction";
}

static void shorter_pause(Offers *offers) {
    offer_edit(offers, edit_halve_pauses, 0.5,
               WORDS(offers, "Halve the application's pauses %s", stretch_in_words(offers)));
}

static void fewer_round_trips(Offers *offers) {
    offer_edit(offers, edit_join_messages, NAN,
               WORDS(offers,
                     "Send the statements that follow each other %s together, as a "
                     "pipeline or a function would",
                     stretch_in_words(offers)));
}

static void weaker_lock(Offers *offers) {
    offer_edit(offers, edit_weaken_locks, NAN,
               WORDS(offers,
                     "On %s, write FOR NO KEY UPDATE in place of FOR UPDATE, and FOR KEY "
                     "SHARE in place of FOR SHARE",
                     held_table(offers)));
}

static void lock_order(Offers *offers) {
    offer_edit(
        offers, edit_order_locks, NAN,
        "Lock the tables in one order in all transactions, and a table's rows by rising key");
}

static void lock_timeout(Offers *offers) {
    static const uint32_t MILLISECONDS[] = {100, 10};
    for (size_t i = 0; i < COUNT_OF(MILLISECONDS); i++) {
        Rewrite rewrite = rewrite_of(offers->arena, offers->config);
        const Origins changed =
            edit_set_lock_timeout(&rewrite, &offers->causes.hold, MILLISECONDS[i]);
        offer_scripts(offers, MILLISECONDS[i], &rewrite, changed,
                      WORDS(offers,
                            "SET lock_timeout = '%ums' in the session that locks %s, so "
                            "that no long queue forms behind it",
                            MILLISECONDS[i], held_table(offers)));
    }
}

static void drop_foreign_key(Offers *offers) {
    offer_edit(offers, edit_drop_foreign_keys, NAN,
               WORDS(offers, "Drop the foreign keys to %s", held_table(offers)));
}

static bool awaits_standby(const Offers *offers) {
    const ServerSettings *settings = &offers->config->settings;
    return settings->standby_latency > 0 &&
           settings->synchronous_commit != SYNCHRONOUS_COMMIT_OFF &&
           settings->synchronous_commit != SYNCHRONOUS_COMMIT_LOCAL;
}

static bool awaits_disk(const Offers *offers) {
    return is_caused_by(offers, CAUSE_DISK) ||
           (offers->config->settings.synchronous_commit != SYNCHRONOUS_COMMIT_OFF &&
            offers->plain->disk_use > DISK_THAT_MATTERS);
}

static void async_commit(Offers *offers) {
    if (awaits_disk(offers) || awaits_standby(offers))
        offer_settings(offers, NAN, "synchronous_commit=off", "Set synchronous_commit = off");
}

static void local_commit(Offers *offers) {
    if (awaits_standby(offers))
        offer_settings(offers, NAN, "synchronous_commit=local",
                       "Set synchronous_commit = local, so that no commit waits for the standby");
}

static void faster_disk(Offers *offers) {
    const double microseconds = time_in(offers->config->machine.flush_time, MICROSECOND);
    if (awaits_disk(offers))
        offer_settings(offers, microseconds / 4,
                       WORDS(offers, "flush_time=%.0fus", microseconds / 4),
                       WORDS(offers, "Put the WAL on a disk that flushes in %.0f us, not %.0f us",
                             microseconds / 4, microseconds));
}

/* PostgreSQL's manual suggests half the time of a flush. */
static void commit_delay(Offers *offers) {
    const double microseconds = round(time_in(offers->config->machine.flush_time, MICROSECOND) / 2);
    if (config_param_find(&offers->scenario->params, "commit_delay") != NULL)
        offer_settings(offers, microseconds, WORDS(offers, "commit_delay=%.0fus", microseconds),
                       WORDS(offers, "Set commit_delay = %.0f, so that more commits share a flush",
                             microseconds));
}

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

static void prepared_statements(Offers *offers) {
    if (offers->config->load.protocol != PROTOCOL_PREPARED)
        offer_settings(offers, NAN, "protocol=prepared", "Use prepared statements");
}

static bool is_used(const Offers *offers, size_t table) {
    VEC_EACH (const Statement *const, statement, offers->point->workload->statements)
        VEC_EACH (const TableUse, use, (*statement)->uses)
            if (use->table == (TableId)table)
                return true;
    return false;
}

/* Divides one key of every table, but leaves at least two. */
static void offer_fewer(Offers *offers, const char *key, uint32_t divisor) {
    const Strings *tables = &offers->config->catalog->tables;
    Text settings = text_new(offers->arena);
    Strings words = {0};
    for (size_t i = 0; i < tables->count; i++) {
        const char *setting = WORDS(offers, TABLE_PREFIX "%s.%s", tables->items[i], key);
        const double now = param_get(table_param_find(setting), &offers->config->tables[i]);
        const double fewer = fmax(ceil(now / divisor), 2);
        if (fewer >= now || !is_used(offers, i))
            continue;
        text_add(&settings, "%s=%.0f\n", setting, fewer);
        VEC_PUSH(offers->arena, words,
                 WORDS(offers, "%.0f of %.0f on %s", fewer, now, tables->items[i]));
    }
    if (words.count > 0)
        offer_settings(offers, NAN, settings.bytes,
                       WORDS(offers, "Keep fewer %s: %s", key,
                             text_join(offers->arena, words.items, words.count, ", ")));
}

static void fewer_indexes(Offers *offers) {
    offer_fewer(offers, "indexes", 2);
}

static void fewer_partitions(Offers *offers) {
    offer_fewer(offers, "partitions", 4);
}

/* An older release may not have the setting. The second dose brings one that does. */
static void offer_here_or_upgraded(Offers *offers, const char *settings, const char *words) {
    offer_settings(offers, NAN, settings, WORDS(offers, "Set %s", words));
    offer_upgrade(offers, settings, WORDS(offers, ", and set %s", words));
}

static void larger_slru(Offers *offers) {
    if (is_caused_by(offers, CAUSE_MULTIXACTS))
        offer_here_or_upgraded(
            offers, "multixact_offset_buffers=16MB\nmultixact_member_buffers=32MB",
            "multixact_offset_buffers = 16MB and multixact_member_buffers = 32MB");
    else
        offer_here_or_upgraded(offers, "subtransaction_buffers=32MB\ntransaction_buffers=32MB",
                               "subtransaction_buffers and transaction_buffers to 32MB");
}

static void more_fast_path(Offers *offers) {
    offer_here_or_upgraded(offers, "max_locks_per_transaction=1024",
                           "max_locks_per_transaction = 1024, for more fast-path locks");
}

static void more_buffers(Offers *offers) {
    const double megabytes = 4 * (double)offers->config->settings.shared_buffers / 0x1p20;
    if (megabytes >= 1)
        offer_settings(offers, megabytes, WORDS(offers, "shared_buffers=%.0fMB", megabytes),
                       WORDS(offers, "Set shared_buffers = %.0fMB, four times as much", megabytes));
}

static void end_old_transaction(Offers *offers) {
    if (offers->config->load.xmin_age > 0)
        offer_settings(offers, NAN, "xmin_age=0", "End the old transaction that is still open");
}

static void newer_release(Offers *offers) {
    offer_upgrade(offers, NULL, "");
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

enum {
    WORK = CAUSE_CPUS | CAUSE_SHARED_MEMORY,
    COMMITS = CAUSE_HOLDS | CAUSE_DISK | CAUSE_STANDBY | CAUSE_WAL | CAUSE_POOL | CAUSE_LOAD,
    WAITING = CAUSE_DISK | CAUSE_STANDBY | CAUSE_READS | CAUSE_NETWORK | CAUSE_LOAD
};

static const struct {
    const char *name;
    uint32_t causes;
    void (*offer)(Offers *offers);
    const char *brief;
    const char *price;
} RECIPES[] = {
    {"split-row", CAUSE_ROWS, split_row, "splitting the row",
     "readers must add up the parts, and no CHECK sees their sum"},
    {"touch-last", CAUSE_ROWS | CAUSE_TABLE, touch_last, "taking the lock last",
     "the statements that it passes must not need its result or its lock"},
    {"shorter-pause", CAUSE_HOLDS | CAUSE_POOL | CAUSE_LOAD, shorter_pause, "shorter pauses",
     "that work must get faster, or move outside the transaction"},
    {"fewer-round-trips", CAUSE_HOLDS | CAUSE_NETWORK, fewer_round_trips, "fewer round trips",
     "the application cannot look at one result before it sends the next statement"},
    {"weaker-lock", CAUSE_ROWS, weaker_lock, "a weaker row lock",
     "the first admits new child rows, and the second admits updates of all but the key"},
    {"lock-order", CAUSE_ROWS, lock_order, "one order of locks",
     "the application must know its keys before it takes the first lock"},
    {"lock-timeout", CAUSE_TABLE, lock_timeout, "lock_timeout",
     "that statement may fail, and must then be tried again"},
    {"drop-foreign-key", CAUSE_ROWS | CAUSE_MULTIXACTS, drop_foreign_key, "dropping a foreign key",
     "nothing then keeps a child from losing its parent"},
    {"async-commit", COMMITS, async_commit, "asynchronous commit",
     "a crash can lose the commits of the last 600 ms, though it corrupts nothing"},
    {"local-commit", COMMITS, local_commit, "not waiting for the standby",
     "a failover can lose the last commits"},
    {"faster-disk", COMMITS, faster_disk, "a faster disk", "the hardware"},
    {"commit-delay", CAUSE_DISK, commit_delay, "commit_delay",
     "a commit may wait that much longer"},
    {"pool-size", CAUSE_HOLDS | WORK | CAUSE_POOL | CAUSE_LOGINS | CAUSE_REFUSALS, pool_size,
     "another pool size", "requests beyond that number wait in the pool"},
    {"more-connections", WAITING | CAUSE_REFUSALS, more_connections, "more connections",
     "each takes memory, and no transaction gets faster"},
    {"more-poolers", CAUSE_POOLER, more_poolers, "more PgBouncer processes",
     "one process cannot borrow from another's pool"},
    {"keep-connections", CAUSE_LOGINS | CAUSE_REFUSALS | CAUSE_PGBENCH | CAUSE_CPUS | CAUSE_LOAD,
     keep_connections, "keeping connections open", "an open connection takes memory"},
    {"fewer-idle", WORK, fewer_idle, "fewer idle connections", "their clients must share a pool"},
    {"prepared-statements", WORK | CAUSE_HOLDS | CAUSE_LOAD | CAUSE_POOL, prepared_statements,
     "prepared statements",
     "a generic plan can be worse for rare values, and PgBouncer must be 1.21 or later"},
    {"fewer-indexes", WORK, fewer_indexes, "fewer indexes",
     "queries that needed them get slower, which was not simulated"},
    {"fewer-partitions", WORK, fewer_partitions, "fewer partitions",
     "the table must be rewritten, and each partition is larger"},
    {"larger-slru", CAUSE_SLRU | CAUSE_MULTIXACTS, larger_slru, "larger SLRU caches",
     "a restart, and that memory"},
    {"more-fast-path", CAUSE_LOCK_MANAGER, more_fast_path, "more fast-path locks",
     "a restart, and a larger lock table"},
    {"more-buffers", CAUSE_BUFFERS, more_buffers, "more shared_buffers",
     "a restart, and that memory"},
    {"end-old-transaction", WORK | CAUSE_ROWS, end_old_transaction, "ending the old transaction",
     "it must commit or lose its work"},
    {"newer-release", WORK, newer_release, "a newer release", "a major upgrade"},
    {"more-cores", CAUSE_CPUS, more_cores, "more cores", "the hardware"}};

Remedies recipes_for(Scenario *scenario, const Explanation *explanation, const char *newest_base) {
    Offers offers = {.scenario = scenario,
                     .arena = scenario->arena,
                     .point = explanation->unpaced,
                     .config = &explanation->unpaced->config,
                     .plain = explanation->plain,
                     .causes = causes_of(explanation),
                     .newest_base = newest_base};
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++) {
        offers.kind =
            (Remedy){.name = RECIPES[i].name, .brief = RECIPES[i].brief, .price = RECIPES[i].price};
        if (is_caused_by(&offers, RECIPES[i].causes))
            RECIPES[i].offer(&offers);
    }
    return offers.made;
}
