#include "capture/watch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "capture/counters.h"
#include "engine/random.h"
#include "import/profile.h"

/*
 * It rests for at least the first time between looks. Up to the second, it rests for ten times as
 * long as a look takes, and beyond it for twice as long: a sick server must still be sampled.
 */
static const double LEAST_REST = 0.02;
static const double LONG_REST = 0.05;
static const double PROGRESS_EVERY = 5;

enum { MAX_BACKENDS = 200000 };
enum { PID, STATE, WAIT_TYPE, WAIT_EVENT, QUERY, STARTED, ROLE, IS_REMOTE, IS_CLIENT, BLOCKERS };

/*
 * pg_blocking_pids() locks the whole lock table, so it is asked once a second, of a few. A text
 * that was cut short is of no use.
 */
static const char ACTIVITY[] =
    "pid, state, wait_event_type, wait_event, CASE WHEN state <> 'idle' AND octet_length(query) + "
    "4 "
    "< pg_size_bytes(current_setting('track_activity_query_size')) THEN query END, "
    "query_start, usesysid, NOT (client_addr << '127.0.0.0/8' OR client_addr = '::1' OR "
    "client_addr = coalesce(inet_server_addr(), '::1')), datname = current_database() AND %s, "
    "CASE WHEN wait_event_type = 'Lock' AND row_number() OVER (PARTITION BY wait_event_type "
    "ORDER BY wait_event = 'tuple', random()) <= %d THEN (pg_blocking_pids(pid))[1] END FROM "
    "pg_stat_activity "
    "WHERE pid <> pg_backend_pid() AND application_name <> 'pgcontend' AND "
    " (state <> 'idle' OR wait_event_type = 'IO' OR "
    "state_change > to_timestamp(%.6f))";
enum { WAITERS_ASKED = 8 };

typedef struct Backend {
    long pid;
    Digest query_start;
    Shape *shape; /* at the last look */
    Doing doing;
    double running; /* at the last reading of its CPU times; NAN before the first */
    double queued;
} Backend;

typedef struct Watcher {
    Connection *connection;
    Shapes *shapes;
    Watch *watch;
    DigestMap by_pid;
    VEC(Backend *) backends;
    double began; /* by the server's clock */
    bool is_local;
} Watcher;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void add_share(Arena *arena, Shares *shares, const char *name) {
    VEC_EACH (Share, share, *shares) {
        if (text_equal(share->name, name)) {
            share->amount++;
            return;
        }
    }
    VEC_PUSH(arena, *shares, (Share){arena_printf(arena, "%s", name), 1});
}

static void read_cpu_times(const Watcher *watcher, Backend *backend) {
    double running = 0;
    double queued = 0;
    if (!watcher->is_local || !backend_cpu_times(backend->pid, &running, &queued))
        return;
    if (running >= backend->running) {
        watcher->watch->cpu_time += running - backend->running;
        watcher->watch->queue_time += queued - backend->queued;
    }
    backend->running = running;
    backend->queued = queued;
}

static Backend *backend_of(Watcher *watcher, long pid) {
    Arena *arena = watcher->shapes->arena;
    Backend *backend = digest_map_find(&watcher->by_pid, (Digest)pid);
    if (backend == NULL && watcher->backends.count < MAX_BACKENDS) {
        backend = NEW(arena, Backend);
        *backend = (Backend){.pid = pid, .running = NAN};
        digest_map_add(arena, &watcher->by_pid, (Digest)pid, backend);
        VEC_PUSH(arena, watcher->backends, backend);
        read_cpu_times(watcher, backend);
    }
    return backend;
}

static Doing doing_of(const char *const *row) {
    const char *type = row[WAIT_TYPE];
    const char *event = row[WAIT_EVENT];
    if (text_starts(row[STATE], "idle"))
        return DOING_PAUSE;
    if (text_equal(type, "Lock") || text_equal(event, "PgSleep"))
        return DOING_LOCK_WAIT;
    if (same_word(event, "WALWrite") || same_word(event, "WALSync") ||
        word_among(event, "WALWriteLock SyncRep"))
        return DOING_COMMIT_WAIT;
    return *type == '\0' || text_starts(type, "LWLock") || word_among(type, "Client Buffer") ||
                   text_equal(event, "SpinDelay")
               ? DOING_WORK
               : DOING_OTHER_WAIT;
}

static void add_sample(Watcher *watcher, Arena *scratch, const char *const *row) {
    Arena *arena = watcher->shapes->arena;
    Watch *watch = watcher->watch;
    Backend *backend = backend_of(watcher, strtol(row[PID], NULL, 10));
    if (text_equal(row[STATE], "idle"))
        return;
    const Doing doing = doing_of(row);
    watch->busy_samples++;
    watch->remote_samples += *row[IS_REMOTE] == 't';
    add_share(arena, &watch->roles, row[ROLE]);
    /* Sampling catches some backends between their change of state and of wait event. */
    if (doing != DOING_PAUSE && !text_equal(row[WAIT_TYPE], "Client"))
        add_share(arena, &watch->waits,
                  *row[WAIT_TYPE] == '\0'
                      ? "CPU"
                      : wait_renamed(scratch, arena_printf(scratch, "%s/%s", row[WAIT_TYPE],
                                                           row[WAIT_EVENT])));
    ShapedStatements statements = {0};
    if (backend != NULL)
        backend->shape = NULL;
    if (backend == NULL || !shapes_read(watcher->shapes, scratch, row[QUERY], "", &statements) ||
        statements.count != 1)
        return;
    const Digest query_start = digest_text(DIGEST_START, row[STARTED]);
    backend->shape = statements.items[0].shape;
    backend->shape->seen[doing]++;
    backend->shape->sleeps_inside |=
        !backend->shape->sleeps && text_equal(row[WAIT_EVENT], "PgSleep");
    backend->shape->starts_seen += query_start != backend->query_start;
    backend->query_start = query_start;
    backend->doing = doing;
}

/* A blocker that waits itself is only a part of the queue. */
static void add_blocking(const Watcher *watcher, const char *const *row) {
    const Backend *waiter = digest_map_find(&watcher->by_pid, strtoull(row[PID], NULL, 10));
    const Backend *blocker = digest_map_find(&watcher->by_pid, strtoull(row[BLOCKERS], NULL, 10));
    if (waiter == NULL || blocker == NULL || waiter->shape == NULL || blocker->shape == NULL ||
        blocker->doing == DOING_LOCK_WAIT)
        return;
    VEC_EACH (Blocking, known, watcher->watch->blockings) {
        if (known->waiter == waiter->shape && known->blocker == blocker->shape &&
            known->blocker_pauses == (blocker->doing == DOING_PAUSE)) {
            known->samples++;
            return;
        }
    }
    VEC_PUSH(watcher->shapes->arena, watcher->watch->blockings,
             (Blocking){waiter->shape, blocker->shape, (blocker->doing == DOING_PAUSE), 1});
}

static bool look(Watcher *watcher, bool is_thorough, Error *error) {
    Watch *watch = watcher->watch;
    Arena scratch = {0};
    Rows rows;
    const char *query =
        arena_printf(&scratch, ACTIVITY,
                     watcher->connection->version >= 100000 ? "backend_type = 'client backend'"
                                                            : "client_port IS NOT NULL",
                     is_thorough ? WAITERS_ASKED : 0, watcher->began);
    const bool ok = connection_select(watcher->connection, &scratch, query, &rows, error);
    double clients = 0;
    VEC_EACH (const Strings, row, rows) {
        if (doing_of(row->items) == DOING_COMMIT_WAIT) {
            watch->commit_samples++;
            watch->flushing_samples += text_equal(row->items[WAIT_TYPE], "IO");
        }
        if (*row->items[IS_CLIENT] == 't') {
            clients++;
            add_sample(watcher, &scratch, row->items);
        }
    }
    VEC_EACH (const Strings, row, rows) {
        add_blocking(watcher, row->items);
        Backend *backend = digest_map_find(&watcher->by_pid, strtoull(row->items[PID], NULL, 10));
        if (is_thorough && backend != NULL)
            read_cpu_times(watcher, backend);
    }
    watch->looks += ok;
    watch->clients = fmax(watch->clients, clients);
    arena_free(&scratch);
    return ok;
}

static double rest_after(double look) {
    return fmax(fmin(fmax(10 * look, LEAST_REST), LONG_REST), 2 * look);
}

/* The rests are of random length, so that they cannot keep step with the application. */
static bool look_repeatedly(Watcher *watcher, double seconds, Progress progress, Error *error) {
    const Watch *watch = watcher->watch;
    Random random = random_stream(1, 1);
    const double start = now();
    double next_thorough = 0;
    double next_progress = PROGRESS_EVERY;
    double quickest = INFINITY;
    for (double elapsed = 0; elapsed < seconds && !*progress.interrupted;) {
        const bool is_thorough = elapsed >= next_thorough;
        next_thorough = is_thorough ? elapsed + 1 : next_thorough;
        if (!look(watcher, is_thorough, error))
            return false;
        quickest = fmin(2 * quickest, now() - start - elapsed);
        if (elapsed >= next_progress && progress.stream != NULL) {
            fprintf(progress.stream, "%.0f of %g s: %.0f connections, of which %.1f are busy\n",
                    elapsed, seconds, watch->clients, watch->busy_samples / watch->looks);
            next_progress = elapsed + fmax(PROGRESS_EVERY, seconds / 20);
        }
        const double rest =
            fmin(rest_after(quickest) * random_jitter(&random, 0.5), fmax(seconds - elapsed, 0));
        nanosleep(&(struct timespec){(time_t)rest, (long)(fmod(rest, 1) * 1e9)}, NULL);
        elapsed = now() - start;
    }
    return true;
}

static void count_changes(Watch *watch, const Counts *before, const Counts *after) {
    watch->seconds = after->time - before->time;
    const double own_uncounted = COUNTER_LAG * watch->looks / watch->seconds;
    watch->transactions = fmax(after->transactions - before->transactions + own_uncounted, 0);
    watch->logins = after->logins - before->logins;
    watch->flushes = after->flushes - before->flushes;
    watch->flush_time = after->flush_time - before->flush_time;
    watch->others = fmax(after->connections - watch->clients, 0);
}

bool watch_server(Connection *connection, Shapes *shapes, double seconds, Progress progress,
                  Watch *watch, Strings *warnings, Error *error) {
    Arena *arena = shapes->arena;
    Counts before;
    Counts after;
    *watch = (Watch){.transactions = NAN, .logins = NAN, .flushes = NAN, .flush_time = NAN};
    watch->has_statements = statement_totals_add(connection, shapes, seconds > 0 ? -1 : 1);
    if (seconds == 0)
        return true;
    if (!counts_read(connection, arena, &before, error))
        return false;
    Watcher watcher = {connection, shapes, watch, .began = before.time,
                       .is_local = connection_is_local(connection)};
    const double start = now();
    if (look_repeatedly(&watcher, seconds, progress, error) &&
        counts_read(connection, arena, &after, error)) {
        count_changes(watch, &before, &after);
    } else if (watch->looks > 0) {
        watch->seconds = now() - start;
        warn(arena, warnings, NOWHERE,
             arena_printf(arena, "the watch ended after %.0f s, because %s", watch->seconds,
                          error->message));
    } else {
        return false;
    }
    VEC_EACH (Backend *const, backend, watcher.backends)
        read_cpu_times(&watcher, *backend);
    watch->has_statements = watch->has_statements && statement_totals_add(connection, shapes, 1);
    VEC_EACH (Shape *const, shape, shapes->all)
        if (!watch->has_statements || (*shape)->view.calls <= 0 || (*shape)->view.time < 0)
            (*shape)->view = (ViewTotals){0};
    return true;
}
