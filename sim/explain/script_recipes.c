/* Remedies that change the application's transactions. */
#include "explain/recipes.h"

#include <math.h>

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

static void faster_reads(Offers *offers) {
    offer_edit(offers, edit_halve_reads, 0.5,
               "Halve the time that reads take, with more memory or faster storage");
}

const Recipe SCRIPT_RECIPES[] = {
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
    {"faster-reads", CAUSE_READS, faster_reads, "faster reads", "the hardware"},
    {"drop-foreign-key", CAUSE_ROWS | CAUSE_MULTIXACTS, drop_foreign_key, "dropping a foreign key",
     "nothing then keeps a child from losing its parent"},
    {0}};
