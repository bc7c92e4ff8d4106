#include "explain/suspects.h"

#include <math.h>
#include <stdlib.h>

enum { SUSPECTS_OF_A_KIND = 3 };

static const double LEAST_SHARE = 0.01;

/* A struct is named by the fields of the lines that have at least this much of its stalls. */
static const double NAMED_LINE_SHARE = 0.1;

/* Its use leaves out the time to wake others, so a saturated thread can show well below 1. */
static const double BUSY_THREAD = 0.6;

/* Requests come to a link in bursts, so they queue well before it is always busy. */
static const double BUSY_LINK = 0.7;

typedef struct Finder {
    Arena *arena;
    const Config *config;
    const Counters *counters;
    const Breakdown *breakdown;
    double unqueued_microseconds;
    Suspects found;
} Finder;

bool needs_more_clients(const Config *config) {
    return config_clients(config) < 2 * spec_cpus(&config->machine) &&
           2 * config_clients(config) + config->load.idle <= MAX_CONNECTIONS;
}

bool needs_larger_pool(const Config *config) {
    return config->pool.pool_size > 0 && config_backends(config) < 2 * spec_cpus(&config->machine);
}

Suspect the_cpus(const Config *config) {
    return (Suspect){.name = needs_more_clients(config)
                                 ? "the CPUs (freed by doubling the cores and the clients)"
                             : needs_larger_pool(config)
                                 ? "the CPUs (freed by doubling the cores and the pool)"
                                 : "the CPUs (freed by doubling the cores)",
                     .brief = THE_CPUS};
}

const char *suspect_id(Arena *arena, const Config *config, const Suspect *suspect) {
    static const char *const IDS[] = {
        [WHAT_IF_NONE] = "cpus",       [WHAT_IF_DISK] = "disk",
        [WHAT_IF_PGBENCH] = "pgbench", [WHAT_IF_POOL] = "pool",
        [WHAT_IF_POOLER] = "pooler",   [WHAT_IF_POSTMASTER] = "postmaster",
        [WHAT_IF_LINK] = "link",       [WHAT_IF_MAX_CONNECTIONS] = "max_connections",
        [WHAT_IF_NETWORK] = "network", [WHAT_IF_STANDBY] = "standby",
        [WHAT_IF_READS] = "reads"};
    const uint32_t subject = suspect->what_if.subject;
    if (suspect->hold.kind == HOLD_TABLE)
        return arena_printf(arena, "table:%s", config->catalog->tables.items[suspect->hold.table]);
    switch (suspect->what_if.kind) {
    case WHAT_IF_ROWS:
        return arena_printf(arena, "rows:%s", config->catalog->tables.items[subject]);
    case WHAT_IF_LOCK:
        return arena_printf(arena, "lock:%s", config->program->fields.items[subject].name);
    case WHAT_IF_LINES:
        return arena_printf(arena, "lines:%s", config->program->structs.items[subject].name);
    default:
        return IDS[suspect->what_if.kind];
    }
}

size_t suspects_find(const Suspects *suspects, const Suspect *suspect) {
    size_t i = 0;
    while (i < suspects->count && (suspects->items[i].what_if.kind != suspect->what_if.kind ||
                                   suspects->items[i].what_if.subject != suspect->what_if.subject))
        i++;
    return i;
}

static double each_in_microseconds(const Finder *finder, double picoseconds) {
    return picoseconds / MICROSECOND / fmax((double)finder->counters->transactions, 1);
}

static bool add(Finder *finder, Suspect suspect, double microseconds) {
    suspect.microseconds = microseconds;
    suspect.share = microseconds / finder->unqueued_microseconds;
    if (!(suspect.share >= LEAST_SHARE) ||
        config_frees(finder->config, suspect.what_if.kind, suspect.what_if.subject) ||
        suspects_find(&finder->found, &suspect) < finder->found.count)
        return false;
    suspect.brief = suspect.brief != NULL ? suspect.brief : suspect.name;
    VEC_PUSH(finder->arena, finder->found, suspect);
    return true;
}

static double stalls_on(const Breakdown *breakdown, StructId parent) {
    double microseconds = 0;
    VEC_EACH (const LineUse, line, breakdown->lines)
        microseconds += line->parent == parent ? line->stall_microseconds : 0;
    return microseconds;
}

static void add_lines(Finder *finder) {
    size_t added = 0;
    VEC_EACH (const LineUse, hottest, finder->breakdown->lines) {
        const double stalls = stalls_on(finder->breakdown, hottest->parent);
        const char *parent = finder->config->program->structs.items[hottest->parent].name;
        Strings fields = {0};
        VEC_EACH (const LineUse, line, finder->breakdown->lines)
            if (line == hottest || (line->parent == hottest->parent &&
                                    line->stall_microseconds >= NAMED_LINE_SHARE * stalls))
                VEC_EACH (const char *const, field, line->fields)
                    strings_intern(finder->arena, &fields, *field);
        added += add(finder,
                     (Suspect){.name = arena_printf(
                                   finder->arena, "the %s lines (%s)", parent,
                                   text_join(finder->arena, fields.items, fields.count, ", ")),
                               .brief = arena_printf(finder->arena, "%s lines",
                                                     fields.count == 1 ? fields.items[0] : parent),
                               .what_if = {WHAT_IF_LINES, hottest->parent}},
                     stalls);
        if (added == SUSPECTS_OF_A_KIND)
            return;
    }
}

/*
 * The innermost lock that is held over a flush only passes on the wait for the disk. One around it
 * is a limit of its own, since it keeps commits from sharing a flush.
 */
static const LockUse *guard_of_flush(const Finder *finder) {
    const LockUse *guard = NULL;
    VEC_EACH (const LockUse, lock, finder->breakdown->locks)
        if (finder->breakdown->disk_use > 0 &&
            lock->hold_microseconds * MICROSECOND >
                (double)finder->config->machine.flush_time / 4 &&
            (guard == NULL || lock->hold_microseconds < guard->hold_microseconds))
            guard = lock;
    return guard;
}

static Suspect suspect_of_lock(const Finder *finder, const LockUse *lock, const char *wait_event) {
    Suspect suspect = {.name = lock->name,
                       .hold = hold_of_wait_event(finder->config, wait_event),
                       .what_if = {WHAT_IF_LOCK, lock->field}};
    if (suspect.hold.kind == HOLD_TABLE)
        suspect.name = arena_printf(finder->arena, "the table lock on %s",
                                    finder->config->catalog->tables.items[suspect.hold.table]);
    return suspect;
}

static void add_locks(Finder *finder) {
    const LockUse *guard = guard_of_flush(finder);
    size_t added = 0;
    VEC_EACH (const LockUse, lock, finder->breakdown->locks)
        /* A lock for which nobody waits costs only its line. */
        if (added < SUSPECTS_OF_A_KIND && lock != guard && (lock->blocks > 0 || lock->spins > 0))
            added +=
                add(finder,
                    suspect_of_lock(finder, lock,
                                    finder->config->program->fields.items[lock->field].wait_event),
                    lock->cost_microseconds);
}

static void add_rows(Finder *finder) {
    const Strings *tables = &finder->config->catalog->tables;
    for (uint32_t table = 0; table < tables->count; table++) {
        const Hold hold = hold_of_rows(finder->config, finder->counters, (TableId)table);
        double time = 0;
        VEC_EACH (const RowWait, wait, finder->counters->row_waits)
            time += wait->table == (TableId)table ? wait->time : 0;
        /* A transaction that fails on a row is wasted, and need not have waited at all. */
        const double wasted =
            hold.kind == HOLD_ROWS ? finder->breakdown->failed * finder->unqueued_microseconds : 0;
        add(finder,
            (Suspect){.name = arena_printf(finder->arena, "row locks on %s", tables->items[table]),
                      .hold = hold,
                      .what_if = {WHAT_IF_ROWS, table}},
            fmax(each_in_microseconds(finder, time), wasted));
    }
}

static void add_disk(Finder *finder) {
    const Program *program = finder->config->program;
    const LockUse *guard = guard_of_flush(finder);
    double flushing = 0;
    for (size_t i = 0; i < program->backend_steps; i++)
        flushing += program->steps.items[i].op == OP_FLUSH ? finder->counters->steps[i].waited : 0;
    add(finder,
        (Suspect){
            .name = "the disk (WAL flushes)", .brief = "the disk", .what_if = {WHAT_IF_DISK, 0}},
        each_in_microseconds(finder, flushing) + (guard != NULL ? guard->cost_microseconds : 0));
}

static double in_stage(const Finder *finder, Stage stage) {
    return each_in_microseconds(finder, finder->counters->stages[stage]);
}

/* One that is short of CPU time, or blocks, holds up its clients without being busy. */
static bool holds_up(const Finder *finder, double use, double microseconds) {
    const double lag = in_stage(finder, STAGE_SCHEDULE_LAG) + in_stage(finder, STAGE_POOL_QUEUE);
    return use > BUSY_THREAD || microseconds > MOST * (finder->breakdown->total_microseconds - lag);
}

static void add_whole(Finder *finder, const char *name, WhatIfKind kind, double microseconds) {
    add(finder, (Suspect){.name = name, .what_if = {kind, 0}}, microseconds);
}

/* What lies between a client and its backend. */
static void add_front(Finder *finder) {
    const Breakdown *breakdown = finder->breakdown;
    const double pgbench =
        in_stage(finder, STAGE_PGBENCH_QUEUE) + in_stage(finder, STAGE_PGBENCH_CPU);
    const uint32_t threads = finder->counters->pgbench_threads;
    const bool shares_threads = threads > 0 && threads < config_clients(finder->config);
    if (breakdown->pgbench_use > BUSY_THREAD ||
        (shares_threads && breakdown->cpu_use <= SATURATED && holds_up(finder, 0, pgbench)))
        add_whole(finder, "pgbench itself", WHAT_IF_PGBENCH, pgbench);
    const double pooler = breakdown_stage(breakdown, STAGE_POOLER);
    if (holds_up(finder, breakdown->pooler_use, pooler))
        add_whole(finder, "PgBouncer's thread", WHAT_IF_POOLER, pooler);
    const double postmaster = breakdown_stage(breakdown, STAGE_POSTMASTER);
    if (holds_up(finder, breakdown->postmaster_use, postmaster))
        add_whole(finder, "the postmaster", WHAT_IF_POSTMASTER, postmaster);
    if (holds_up(finder, 0, breakdown->network_microseconds))
        add_whole(finder, "the network", WHAT_IF_NETWORK, breakdown->network_microseconds);
    add_whole(finder, "PgBouncer's pool", WHAT_IF_POOL, in_stage(finder, STAGE_POOL_QUEUE));
    add_whole(finder, "max_connections", WHAT_IF_MAX_CONNECTIONS, breakdown->refused_microseconds);
}

/* Any stall may be a wait for the link, so it is tried before the lines that cross it. */
static void add_link(Finder *finder) {
    if (finder->breakdown->link_use <= BUSY_LINK)
        return;
    double stalls = 0;
    VEC_EACH (const LineUse, line, finder->breakdown->lines)
        stalls += line->stall_microseconds;
    Suspect link = {.name = "the traffic between sockets",
                    .brief = "socket traffic",
                    .what_if = {WHAT_IF_LINK, 0}};
    const Suspect *lines = NULL;
    VEC_EACH (const Suspect, suspect, finder->found)
        if (suspect->what_if.kind == WHAT_IF_LINES &&
            (lines == NULL || suspect->share > lines->share))
            lines = suspect;
    if (lines != NULL) {
        link.name =
            arena_printf(finder->arena, "%s (above all for the %s)", link.name, lines->brief);
        link.brief = arena_printf(finder->arena, "%s (%s)", link.brief, lines->brief);
    }
    add(finder, link, stalls);
}

static int compare_suspects(const void *left, const void *right) {
    const double a = ((const Suspect *)left)->share;
    const double b = ((const Suspect *)right)->share;
    return (a < b) - (a > b);
}

Suspects suspects_of(Arena *arena, const Config *config, const Counters *counters,
                     const Breakdown *breakdown) {
    Finder finder = {arena, config, counters, breakdown, 0, {0}};
    /* A queue for a CPU grows with the clients, and would make every cause of it look small. */
    VEC_EACH (const TimePart, part, breakdown->parts)
        finder.unqueued_microseconds += text_equal(part->kind, "queue") ? 0 : part->microseconds;
    add_lines(&finder);
    add_locks(&finder);
    add_rows(&finder);
    add_disk(&finder);
    add_whole(&finder, "the synchronous standby", WHAT_IF_STANDBY,
              breakdown_part(breakdown, WAIT_FOR_STANDBY));
    add_whole(&finder, "reading from storage", WHAT_IF_READS,
              breakdown_part(breakdown, WAIT_FOR_READ));
    add_front(&finder);
    add_link(&finder);
    if (finder.found.count > 1)
        qsort(finder.found.items, finder.found.count, sizeof(Suspect), compare_suspects);
    return finder.found;
}
