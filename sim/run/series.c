#include "run/series.h"

#include <math.h>

#include "run/profile.h"
#include "run/stream.h"
#include "run/window.h"
#include "server/deadlock.h"
#include "server/history.h"
#include "server/xid_age.h"

enum {
    MIN_SAMPLE_EVENTS = 20000,
    EVENT_LIMIT = 100000000, /* for what cannot be skipped, even if max_events is lower */
    WORTH_SKIPPING = 4       /* in lengths of the probe */
};

/* A probe shows whether the load is steady, and is this much of a sample. */
static const double PROBE_SHARE = 0.5;

/* The rest of max_events is for the probes, and for what cannot be skipped. */
static const double SAMPLES_SHARE = 0.4;

/* Dead versions slow the writers that make them, so no skip may multiply more than a few. */
enum { FEW_DEAD_VERSIONS = 50, DEAD_VERSIONS_GROWTH = 2 };

typedef struct Series {
    Cluster cluster;
    Stretch stretch;
    Stretch pool; /* the probes since the load last changed, if each is too short for the mix */
    Window *window;
    Lag *lags; /* by group, over the skip that is being made */
    uint64_t unskipped_events;
    double xids_each; /* of a transaction under a rate, when one was last seen */
} Series;

static double events_until(const Series *series, Time end) {
    const Config *config = series->cluster.config;
    const Time left = end - series->window->began;
    return SAMPLES_SHARE * (double)config->control.max_events * (double)left /
           (double)config->series.duration;
}

static Quota quota_until(const Series *series, Time end, double share) {
    return (Quota){end, (uint64_t)(share * fmax(events_until(series, end), MIN_SAMPLE_EVENTS)),
                   share};
}

/* By how much a group falls behind its rate in each second; negative while it catches up. */
static double lag_growth(const Stretch *stretch, uint32_t number) {
    const Config *config = stretch->cluster->config;
    const ClientGroup *plan = &config->groups.items[number];
    const GroupStretch *group = &stretch->groups[number];
    if (!group->is_behind || group_seldom_starts(plan, &config->series))
        return 0;
    return 1 - group->tps / plan->rate;
}

static Time lag_now(Cluster *cluster, uint32_t group) {
    const double rate = cluster->config->groups.items[group].rate;
    const Census census = skipping_census(&cluster_node_of(cluster, group)->clients, group, 0);
    return rate > 0 ? time_scaled(SECOND, census.backlog / rate) : 0;
}

/* For how long the stretch holds: up to `end`, an appointment, or the end of a backlog. */
static Time time_ahead(const Stretch *stretch, Time end) {
    Cluster *cluster = stretch->cluster;
    const Time most =
        earlier(earlier(end, cluster_next_appointment(cluster)) - cluster_now(cluster),
                skipping_time_to_timeout(&cluster->nodes[0].clients, stretch_middle(stretch)));
    const double gained = stretch->wal.replayed - stretch->wal.sent;
    double drained = stretch->replay_backlog > 0 && gained > 0
                         ? (double)stretch->length * stretch->replay_backlog / gained
                         : INFINITY;
    for (uint32_t i = 0; i < cluster->config->groups.count; i++) {
        const double growth = lag_growth(stretch, i);
        if (stretch->groups[i].after.unsettled > 0)
            return 0;
        if (growth < 0)
            drained = fmin(drained, (double)lag_now(cluster, i) / -growth);
    }
    return drained < (double)most ? (Time)drained : most;
}

/* The XIDs that would be used in that time. If all writers keep a rate, there is no noise. */
static int64_t xids_in(Series *series, const Stretch *stretch, Time time) {
    const Config *config = stretch->cluster->config;
    double rate = 0;
    double finished = 0;
    bool all_paced = true;
    for (size_t i = 0; i < config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        if (group->after.frozen == 0 || !group_writes(&config->groups.items[i]))
            continue;
        all_paced &= group->keeps_its_rate;
        rate += config->groups.items[i].rate;
        finished += (double)group->finished.account.latencies.count;
    }
    if (!all_paced || rate == 0)
        return llround((double)stretch->xids * (double)time / (double)later(stretch->length, 1));
    if (finished > 0)
        series->xids_each = (double)stretch->xids / finished;
    return llround(series->xids_each * rate * time_in(time, SECOND));
}

static void skip_wal(const Stretch *stretch, WalStream *stream, Time length) {
    const double scale = (double)length / (double)later(stretch->length, 1);
    const double replayed = stretch->replay_backlog > 0 ? stretch->wal.replayed : stretch->wal.sent;
    wal_stream_skip(stream, scale * stretch->wal.sent, scale * replayed);
    wal_stream_mark(stream, cluster_now(stretch->cluster));
}

static void begin_lags(Series *series) {
    for (uint32_t i = 0; i < series->cluster.config->groups.count; i++)
        series->lags[i].from = series->lags[i].to = lag_now(&series->cluster, i);
}

/* Gives each group the lag that it has after that much of the skip, going by the stretch. */
static void move_lags(Series *series, const Stretch *stretch, Time skipped) {
    Cluster *cluster = &series->cluster;
    for (uint32_t i = 0; i < cluster->config->groups.count; i++) {
        const double growth = lag_growth(stretch, i);
        if (growth == 0)
            continue;
        Lag *lag = &series->lags[i];
        const Time to = later(lag->from + (Time)((double)skipped * growth), 0);
        skipping_add_lag(&cluster_node_of(cluster, i)->clients, i, to - lag->to,
                         stretch_middle(stretch));
        lag->to = to;
    }
}

static void skip(const Stretch *stretch, Time length, int64_t xids) {
    Cluster *cluster = stretch->cluster;
    for (uint32_t i = 0; i < cluster->count; i++)
        skipping_pass(&cluster->nodes[i].clients, length, xids, stretch_middle(stretch));
    if (cluster_wal(cluster) != NULL)
        skip_wal(stretch, cluster_wal(cluster), length);
}

/*
 * The sample lies in the middle of the time that it stands for, so a slow change evens out. The
 * probe's word on the first half's lag holds only until the sample knows better.
 */
static void skip_around_a_sample(Series *series, Time ahead) {
    Stretch *stretch = &series->stretch;
    const Time end = cluster_now(&series->cluster) + ahead;
    const Time first = (ahead - time_scaled(stretch->length, 1 / PROBE_SHARE)) / 2;
    const int64_t first_xids = xids_in(series, stretch, first);
    begin_lags(series);
    skip(stretch, first, first_xids);
    move_lags(series, stretch, first);
    stretch_run(stretch, quota_until(series, end, 1));
    window_add(series->window, stretch);
    move_lags(series, stretch, first);
    const Time second = time_ahead(stretch, end);
    skip(stretch, second, later(xids_in(series, stretch, first + second) - first_xids, 0));
    move_lags(series, stretch, first + second);
    window_fill(series->window, stretch, first + second, series->lags);
}

/* Where one window cannot pay for a sample of the mix, all up to the next change share one. */
static bool skip_by_the_pool(Series *series, Time end) {
    Stretch *pool = &series->pool;
    const Cluster *cluster = &series->cluster;
    const Time change =
        earlier(cluster_next_appointment(cluster), cluster->config->series.duration);
    stretch_pool(pool, &series->stretch);
    if ((double)pool->events < events_until(series, change) && !stretch_knows_the_mix(pool, 1))
        return false;
    const Time ahead = time_ahead(pool, end);
    if (ahead == 0)
        return false;
    begin_lags(series);
    skip(pool, ahead, xids_in(series, pool, ahead));
    move_lags(series, pool, ahead);
    window_fill(series->window, pool, ahead, series->lags);
    return true;
}

static Time time_for_dead_versions(const Stretch *probe) {
    Server *primary = probe->cluster->nodes[0].server;
    const double age = (double)xid_age_of_horizon(primary);
    /* A horizon that the probe has outrun moves along with it. */
    if (history_take_most_dead(primary) < FEW_DEAD_VERSIONS || age < (double)probe->xids / 2)
        return NEVER;
    const double probes = DEAD_VERSIONS_GROWTH * age / (double)later(probe->xids, 1);
    return (Time)fmin(fmax(probes, 2 * WORTH_SKIPPING) * (double)probe->length, (double)DAY);
}

/* Returns whether the probe let any time be skipped. */
static bool skip_after_the_probe(Series *series, Time end) {
    const Stretch *probe = &series->stretch;
    if (probe->is_undisturbed && !stretch_knows_the_mix(probe, PROBE_SHARE))
        return skip_by_the_pool(series, end);
    series->pool.length = 0;
    const Time ahead =
        probe->is_steady ? earlier(time_ahead(probe, end), time_for_dead_versions(probe)) : 0;
    if (ahead <= WORTH_SKIPPING * probe->length)
        return false;
    skip_around_a_sample(series, ahead);
    return true;
}

static bool check_events(const Series *series) {
    const Cluster *cluster = &series->cluster;
    const uint64_t asked = cluster->config->control.max_events;
    const uint64_t limit = asked > EVENT_LIMIT ? asked : EVENT_LIMIT;
    return series->unskipped_events <= limit ||
           STOP(cluster->nodes[0].server, NOWHERE,
                "raise max_events; or shorten the duration or a jitter, or take a smaller machine",
                "the series has used %.0f million events by second %.4g, since time cannot be "
                "skipped while clients connect or wake from long sleeps",
                (double)limit / 1e6, time_in(cluster_now(cluster), SECOND));
}

static bool run_window(Series *series, Time end) {
    Cluster *cluster = &series->cluster;
    while (cluster_now(cluster) < end) {
        stretch_run(&series->stretch, quota_until(series, end, PROBE_SHARE));
        window_add(series->window, &series->stretch);
        if (!cluster_has_failed(cluster) && !skip_after_the_probe(series, end))
            series->unskipped_events += series->stretch.events;
        if (cluster_has_failed(cluster) || !check_events(series))
            return false;
    }
    return true;
}

bool series_run(const Config *config, Server *server, uint64_t stream, Result *result) {
    Series *series = NEW(server->arena, Series);
    Cluster *cluster = &series->cluster;
    if (!cluster_start(cluster, config, server, stream))
        return false;
    stretch_init(&series->stretch, cluster,
                 random_stream(config->control.seed, stream_of_looks(stream)));
    series->pool = stretch_new_pool(&series->stretch);
    series->window = window_new(cluster);
    series->lags = NEW_ARRAY(server->arena, Lag, config->groups.count);
    *result = (Result){0};
    while (cluster_now(cluster) < config->series.duration) {
        if (!run_window(series, earlier(cluster_now(cluster) + series_window(&config->series),
                                        config->series.duration)))
            return false;
        window_close(series->window, &result->slices);
    }
    for (uint32_t i = 0; i < cluster->count; i++)
        if (!check_for_deadlock(cluster->nodes[i].server))
            return false;
    window_sum_up(series->window, result);
    result->events = cluster_events(cluster);
    server->counters->elapsed = server->machine.now;
    server->counters->transactions = result->transactions;
    server->counters->cpu_busy = profile_busy_time(&server->machine);
    profile_describe(config, server->counters, result);
    result->incorrect |= cluster->nodes[cluster->count - 1].server->counters->incorrect != NULL;
    return true;
}
