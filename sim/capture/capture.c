#include "capture/capture.h"

#include <math.h>
#include <stdlib.h>

#include "import/statement_script.h"

/* With fewer in the part of the log that was written during the watch, all of it is read. */
enum { ENOUGH_TRANSACTIONS = 30, ENOUGH_SAMPLES = 50 };

typedef struct Taker {
    const CaptureRequest *request;
    ServerCapture *capture;
    Connection connection;
    int64_t *sizes_before; /* of each log */
    int64_t *sizes_after;
    LogSessions log;
    bool log_grew;      /* with transactions, during the watch */
    bool log_is_recent; /* only that part was read */
    Mix mix;
    Error *error;
} Taker;

static void add_warning(const Taker *taker, const char *words) {
    warn(taker->capture->arena, &taker->capture->warnings, NOWHERE, words);
}

static bool measure_logs(const Taker *taker, int64_t **sizes) {
    const Strings *logs = &taker->request->logs;
    *sizes = NEW_ARRAY(taker->capture->arena, int64_t, logs->count + 1);
    for (size_t i = 0; i < logs->count; i++)
        if (!log_file_size(logs->items[i], &(*sizes)[i], taker->error))
            return false;
    return true;
}

static bool read_logs(Taker *taker, bool only_recent) {
    ServerCapture *capture = taker->capture;
    const ServerFacts *facts = &capture->facts;
    const double slow_from = server_setting(facts, "log_min_duration_statement") / 1000;
    const double sample_rate = server_setting(facts, "log_transaction_sample_rate");
    const bool logs_all =
        slow_from == 0 || text_equal(settings_text(&facts->settings, "log_statement"), "all");
    taker->log = (LogSessions){.shapes = &capture->shapes,
                               .database = facts->database,
                               .slow_from = slow_from > 0 && !logs_all ? slow_from : INFINITY,
                               .sample_rate = sample_rate > 0 && !logs_all ? sample_rate : 1,
                               .kinds = {.arena = capture->arena, .random = random_stream(1, 1)}};
    bool ok = true;
    for (size_t i = 0; ok && i < taker->request->logs.count; i++) {
        const LogFile file = {.path = taker->request->logs.items[i],
                              .from = only_recent ? taker->sizes_before[i] : 0,
                              .to = taker->sizes_after[i] > 0 ? taker->sizes_after[i] : INT64_MAX,
                              .line_prefix = settings_text(&facts->settings, "log_line_prefix"),
                              .progress = taker->request->progress,
                              .receive = log_sessions_receive,
                              .context = &taker->log};
        if (!only_recent || taker->sizes_after[i] > taker->sizes_before[i])
            ok = log_file_read(&file, taker->error);
    }
    log_sessions_finish(&taker->log);
    capture->logged = taker->log.tally;
    return ok;
}

static bool read_transactions(Taker *taker) {
    ServerCapture *capture = taker->capture;
    if (!measure_logs(taker, &taker->sizes_after) || !read_logs(taker, true))
        return false;
    taker->log_grew = capture->logged.commits > 0;
    taker->log_is_recent = capture->logged.commits >= ENOUGH_TRANSACTIONS;
    if (!taker->log_is_recent && !read_logs(taker, false))
        return false;
    if (*taker->request->progress.interrupted)
        add_warning(taker, "the reading of the log was interrupted, so only its beginning counts");
    taker->mix = mix_choose(&taker->log.kinds, &capture->warnings);
    return true;
}

/* The share of the busy backends that ran a statement of the mix. */
static double share_in_mix(const Taker *taker) {
    Arena scratch = {0};
    DigestMap counted = {0};
    double in_mix = 0;
    double all = 0;
    VEC_EACH (const MixedKind, mixed, taker->mix.kinds) {
        for (size_t i = 0; i < mixed->kind->step_count; i++) {
            Shape *shape = mixed->kind->steps[i].shape;
            if (digest_map_find(&counted, shape->digest) == NULL) {
                digest_map_add(&scratch, &counted, shape->digest, shape);
                in_mix += shape_active_samples(shape) + shape->seen[DOING_PAUSE];
            }
        }
    }
    arena_free(&scratch);
    VEC_EACH (Shape *const, shape, taker->capture->shapes.all)
        all += shape_active_samples(*shape) + (*shape)->seen[DOING_PAUSE];
    return all >= ENOUGH_SAMPLES ? in_mix / all : NAN;
}

static const char *why_unknown(const Taker *taker) {
    const ServerCapture *capture = taker->capture;
    const LogTally *logged = &capture->logged;
    if (taker->request->logs.count == 0)
        return "no log was named";
    if (taker->mix.kinds.count == 0)
        return logged->of_other_databases > 0 ? "the log has no transaction in this database"
                                              : "the log has no whole transaction";
    if (logged->quick == 0)
        return "the log has only the slow statements";
    if (logged->reads == 0 &&
        word_among(settings_text(&capture->facts.settings, "log_statement"), "mod ddl") &&
        isnan(taker->mix.kinds.items[0].kind->duration_sums[0]))
        return "the log has only the statements that write";
    if (logged->broken > 0.1 * logged->commits + 2)
        return "the log has only pieces of transactions";
    if (logged->unread > 0.2 * logged->commits)
        return "many transactions in the log are too long, or cannot be read";
    if (capture->watch.looks == 0 && isnan(taker->mix.kinds.items[0].kind->duration_sums[0]))
        return "the log has no durations";
    return taker->log_grew && share_in_mix(taker) < 0.5
               ? "the log lacks most of what the server was seen to run"
               : NULL;
}

/*
 * The server's own count holds for a log that is a sample, however that was drawn. It lags, though,
 * so a sample that roughly agrees with it is weighed in, by the inverse of each one's variance.
 */
static double transactions_watched(const Taker *taker) {
    const Watch *watch = &taker->capture->watch;
    const double sampled = taker->capture->logged.commits;
    const double by_log = sampled / taker->log.sample_rate;
    if (!taker->log_is_recent || fabs(log(by_log / watch->transactions)) > log(2))
        return watch->transactions;
    const double weight = pow(watch->seconds / COUNTER_LAG, 2);
    return (weight * watch->transactions + sampled * by_log) / (weight + sampled);
}

static void find_rate(const Taker *taker) {
    ServerCapture *capture = taker->capture;
    const Watch *watch = &capture->watch;
    const LogTally *logged = &capture->logged;
    const double span = logged->last_time - logged->first_time;
    capture->was_watched = taker->log_grew || share_in_mix(taker) >= 0.5;
    const bool is_whole = taker->log_is_recent && taker->log.sample_rate == 1 &&
                          !(logged->commits + logged->failures < 0.5 * watch->transactions);
    double commits = logged->commits / span / taker->log.sample_rate;
    if (is_whole && (logged->is_coarse || span > 0.9 * watch->seconds))
        commits = logged->commits / watch->seconds;
    else if (!is_whole && capture->was_watched && watch->transactions > 0)
        commits = transactions_watched(taker) / watch->seconds;
    const double rate = commits * taker->mix.transactions / logged->commits;
    capture->rate = isfinite(rate) && rate > 0 ? rate : 0;
    capture->reconnects = capture->was_watched && !isnan(watch->logins)
                              ? watch->logins > 0.7 * capture->rate * watch->seconds
                              : taker->log.sample_rate == 1 &&
                                    logged->sessions > ENOUGH_TRANSACTIONS &&
                                    logged->sessions > 0.7 * logged->commits;
    capture->clients = capture->was_watched
                           ? watch->clients
                           : fmin(ceil(logged->session_seconds / span), logged->sessions);
}

static void warn_of_log(const Taker *taker) {
    Arena *arena = taker->capture->arena;
    const LogTally *logged = &taker->capture->logged;
    const double all = logged->commits + logged->failures + logged->unread;
    if (logged->failures > 0.01 * all)
        add_warning(
            taker,
            arena_printf(arena,
                         "%.0f%% of the logged transactions failed; the scripts are of the others",
                         100 * logged->failures / all));
    if (logged->unread > 0.01 * all)
        add_warning(taker, arena_printf(arena,
                                        "%.0f%% of the logged transactions are too long or cannot "
                                        "be read, and are left out",
                                        100 * logged->unread / all));
    if (taker->log_grew && share_in_mix(taker) < 0.8)
        add_warning(taker,
                    arena_printf(arena,
                                 "%.0f%% of the busy backends ran statements that the scripts lack",
                                 100 * (1 - share_in_mix(taker))));
    if (taker->mix.transactions < ENOUGH_TRANSACTIONS)
        add_warning(taker, "few transactions were logged, so their mix and their keys are rough; "
                           "capture for longer");
    if (!taker->capture->was_watched)
        VEC_PUSH(arena, taker->capture->assumptions,
                 "The server was not seen under the load that the log has, so the rate and the "
                 "connections are the log's, and no waits were sampled.");
}

static void split_times(const Taker *taker, const Mix *mix) {
    ServerCapture *capture = taker->capture;
    const Settings *keys = &capture->configuration.keys;
    Watch watch = capture->was_watched ? capture->watch : (Watch){0};
    /* Short sessions end before their CPU time is read. */
    if (watch.logins > watch.clients || capture->reconnects)
        watch.cpu_time = 0;
    const Circumstances seen = {.watch = &watch,
                                .rate = capture->rate > 0 ? capture->rate : 1,
                                .cpus = capture->machine.cpus,
                                .protocol = capture->protocol,
                                .commits_flush =
                                    !text_equal(settings_text(keys, "synchronous_commit"), "off") &&
                                    !text_equal(settings_text(keys, "fsync"), "off"),
                                .standby_wait = 2 * capture->facts.standby_latency,
                                .has_remote_clients = capture->has_remote_clients,
                                .has_coarse_clock = capture->logged.is_coarse};
    capture->latencies = times_split(capture->arena, mix, &seen, &capture->warnings);
}

static void write_kinds(const Taker *taker, Ranks *ranks) {
    ServerCapture *capture = taker->capture;
    for (Protocol protocol = PROTOCOL_SIMPLE; protocol <= PROTOCOL_PREPARED; protocol++)
        if (capture->logged.by_protocol[protocol] > capture->logged.by_protocol[capture->protocol])
            capture->protocol = protocol;
    find_rate(taker);
    warn_of_log(taker);
    split_times(taker, &taker->mix);
    KindList kinds = {0};
    VEC_EACH (const MixedKind, mixed, taker->mix.kinds)
        VEC_PUSH(capture->arena, kinds, mixed->kind);
    ranks_learn(ranks, &kinds);
    VEC_EACH (const MixedKind, mixed, taker->mix.kinds)
        VEC_PUSH(capture->arena, capture->scripts,
                 kind_script(ranks, mixed, capture->scripts.count + 1,
                             capture->protocol == PROTOCOL_SIMPLE, &capture->warnings));
}

/* From pg_stat_statements if it has any; or else from the samples, which miss quick statements. */
static StatementStatsList lone_statements(const ServerCapture *capture, bool from_view) {
    const Watch *watch = &capture->watch;
    StatementStatsList list = {0};
    VEC_EACH (Shape *const, each, capture->shapes.all) {
        const Shape *shape = *each;
        const ViewTotals *view = &shape->view;
        const double calls = from_view ? view->calls : shape->starts_seen;
        const double working = shape->seen[DOING_WORK] * watch->seconds / watch->looks;
        if (calls > 0 && shape->role == SHAPE_QUERY)
            VEC_PUSH(capture->arena, list,
                     (StatementStats){
                         .query = shape_sql(capture->arena, shape, NULL),
                         .calls = calls,
                         .rows = from_view ? view->rows : NAN,
                         .milliseconds =
                             1000 * (from_view ? fmax(view->time - view->io_time, 0) : working),
                         .io_milliseconds = 1000 * view->io_time,
                         .least_milliseconds = from_view ? 1000 * view->least : NAN,
                         .pages = NAN});
    }
    statement_stats_sort(&list);
    return list;
}

static bool write_lone_statements(const Taker *taker, const StatementStatsList *list) {
    ServerCapture *capture = taker->capture;
    Text script = text_new(capture->arena);
    if (list->count == 0)
        return FAILED(taker->error, NOWHERE,
                      "capture while the application is busy, connect to its database, and name "
                      "the server's log with --log",
                      "no load was seen in this database, and %s", capture->unknown_because);
    if (!statement_script_write(list, &script, &capture->warnings, taker->error))
        return false;
    VEC_PUSH(capture->arena, capture->scripts, (KindScript){"statements.sql", script.bytes, 1});
    capture->was_watched = capture->watch.looks > 0;
    capture->clients = capture->watch.clients;
    VEC_EACH (const StatementStats, stats, *list)
        capture->rate += capture->was_watched ? stats->calls / capture->watch.seconds : 0;
    split_times(taker, &(Mix){0});
    return true;
}

static bool write_load(Taker *taker) {
    ServerCapture *capture = taker->capture;
    Ranks ranks = {.arena = capture->arena};
    capture->has_remote_clients = capture->watch.remote_samples > capture->watch.busy_samples / 2;
    capture->unknown_because = why_unknown(taker);
    StatementStatsList list = lone_statements(capture, true);
    if (capture->unknown_because == NULL || (list.count == 0 && taker->mix.kinds.count > 0)) {
        write_kinds(taker, &ranks);
    } else {
        list = list.count > 0 ? list : lone_statements(capture, false);
        if (!write_lone_statements(taker, &list))
            return false;
    }
    capture->clients = fmax(capture->clients, 1);
    Strings statements = {0};
    VEC_EACH (const MixedKind, mixed, taker->mix.kinds)
        for (size_t i = 0; i < mixed->kind->step_count; i++)
            VEC_PUSH(capture->arena, statements,
                     shape_sql(capture->arena, mixed->kind->steps[i].shape, NULL));
    for (size_t i = 0; capture->unknown_because != NULL && i < list.count; i++)
        VEC_PUSH(capture->arena, statements, list.items[i].query);
    Error why;
    if (!catalog_dump(&taker->connection, &ranks, &statements, &capture->catalog,
                      &capture->warnings, &why)) {
        add_warning(taker, arena_printf(capture->arena, "the schema was not read, because %s",
                                        why.message));
        if (capture->unknown_because == NULL)
            capture->unknown_because = "the locks of foreign keys and triggers are missing";
    }
    return true;
}

static bool read_server(Taker *taker) {
    const CaptureRequest *request = taker->request;
    ServerCapture *capture = taker->capture;
    Arena *arena = capture->arena;
    Connection *connection = &taker->connection;
    if (!measure_logs(taker, &taker->sizes_before) ||
        !connection_open(request->conninfo, connection, taker->error) ||
        !server_facts_read(connection, arena, "0", &capture->facts, taker->error) ||
        !server_machine_find(arena, request->machine, connection, &capture->facts,
                             &capture->machine, taker->error))
        return false;
    capture->warnings = capture->machine.warnings;
    if (capture->machine.assumption != NULL)
        VEC_PUSH(arena, capture->assumptions, capture->machine.assumption);
    if (!capture->facts.sees_all)
        add_warning(taker, "this role sees only its own sessions; GRANT pg_monitor to it");
    if (capture->facts.is_standby)
        add_warning(taker,
                    "this is a standby; its queries are modelled as on a primary with no writes");
    if (request->progress.stream != NULL && request->seconds > 0)
        fprintf(request->progress.stream,
                "Watching the server for %g s. Ctrl-C ends that early, and keeps what was seen.\n",
                request->seconds);
    if (!measure_logs(taker, &taker->sizes_before) ||
        !watch_server(connection, &capture->shapes, request->seconds, request->progress,
                      &capture->watch, &capture->warnings, taker->error))
        return false;
    *request->progress.interrupted = 0;
    const Shares roles = shares_added_up(arena, &capture->watch.roles);
    Error gone; /* Then the server's own settings stand. */
    if (roles.count > 0)
        server_facts_read(connection, arena, roles.items[0].name, &capture->facts, &gone);
    return server_configuration(arena, &capture->facts, &capture->configuration, taker->error);
}

bool capture_take(const CaptureRequest *request, ServerCapture *capture, Error *error) {
    Taker taker = {.request = request, .capture = capture, .error = error};
    capture->shapes.arena = capture->arena;
    const bool ok = read_server(&taker) && read_transactions(&taker) && write_load(&taker);
    connection_close(&taker.connection);
    VEC_EACH (const char *const, warning, capture->configuration.warnings)
        VEC_PUSH(capture->arena, capture->warnings, *warning);
    return ok;
}
