/* Remedies that change the server: its settings, its tables, its disk or its release. */
#include "explain/recipes.h"

#include <math.h>

/* A disk that is busy for less of the time holds nobody up. */
static const double DISK_THAT_MATTERS = 0.05;

static bool awaits_disk(const Offers *offers) {
    return is_caused_by(offers, CAUSE_DISK) ||
           (offers->config->settings.synchronous_commit != SYNCHRONOUS_COMMIT_OFF &&
            offers->plain->disk_use > DISK_THAT_MATTERS);
}

static void async_commit(Offers *offers) {
    if (awaits_disk(offers) || commit_awaits_standby(&offers->config->settings))
        offer_settings(offers, NAN, "synchronous_commit=off", "Set synchronous_commit = off");
}

static void local_commit(Offers *offers) {
    if (commit_awaits_standby(&offers->config->settings))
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
    offer_settings(
        offers, microseconds, WORDS(offers, "commit_delay=%.0fus", microseconds),
        WORDS(offers, "Set commit_delay = %.0f, so that more commits share a flush", microseconds));
}

static void read_committed(Offers *offers) {
    if (offers->config->settings.isolation == ISOLATION_REPEATABLE_READ)
        offer_settings(offers, NAN, "isolation=read-committed",
                       "Set default_transaction_isolation = 'read committed'");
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

const Recipe SERVER_RECIPES[] = {
    {"read-committed", CAUSE_ROWS, read_committed, "read committed",
     "each statement then sees a newer snapshot"},
    {"async-commit", CAUSE_COMMITS, async_commit, "asynchronous commit",
     "a crash can lose the commits of the last 600 ms, though it corrupts nothing"},
    {"local-commit", CAUSE_COMMITS, local_commit, "not waiting for the standby",
     "a failover can lose the last commits"},
    {"faster-disk", CAUSE_COMMITS, faster_disk, "a faster disk", "the hardware"},
    {"commit-delay", CAUSE_DISK, commit_delay, "commit_delay",
     "a commit may wait that much longer"},
    {"prepared-statements", CAUSE_WORK | CAUSE_HOLDS | CAUSE_LOAD | CAUSE_POOL, prepared_statements,
     "prepared statements",
     "a generic plan can be worse for rare values, and PgBouncer must be 1.21 or later"},
    {"fewer-indexes", CAUSE_WORK, fewer_indexes, "fewer indexes",
     "queries that needed them get slower, which was not simulated"},
    {"fewer-partitions", CAUSE_WORK, fewer_partitions, "fewer partitions",
     "the table must be rewritten, and each partition is larger"},
    {"larger-slru", CAUSE_SLRU | CAUSE_MULTIXACTS, larger_slru, "larger SLRU caches",
     "a restart, and that memory"},
    {"more-fast-path", CAUSE_LOCK_MANAGER, more_fast_path, "more fast-path locks",
     "a restart, and a larger lock table"},
    {"more-buffers", CAUSE_BUFFERS | CAUSE_WORK, more_buffers, "more shared_buffers",
     "a restart, and that memory"},
    {"end-old-transaction", CAUSE_WORK | CAUSE_ROWS, end_old_transaction,
     "ending the old transaction", "it must commit or lose its work"},
    {"newer-release", CAUSE_WORK, newer_release, "a newer release", "a major upgrade"},
    {0}};
