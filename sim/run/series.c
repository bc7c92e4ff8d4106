#include "run/series.h"

#include <math.h>

#include "run/profile.h"
#include "run/stream.h"
#include "run/window.h"
#include "server/deadlock.h"

enum {
    MIN_SAMPLE_EVENTS = 20000,
    EVENT_LIMIT = 100000000, /* a lower max_events only makes the samples shorter */
    WORTH_SKIPPING = 4       /* in lengths of the probe */
};

/* A probe shows whether the load is steady, and is this much of a sample. */
static const double PROBE_SHARE = 0.5;

/* The rest of max_events is for the probes, and for what cannot be skipped. */
static const double SAMPLES_SHARE = 0.4;

typedef struct Series {
    Cluster cluster;
    Stretch stretch;
    Window *window;
    double xids_each; /* of a transaction under a rate, when one was last seen */
} Series;

static Quota quota_until(const Series *series, Time end, double share) {
    const Load *load = &series->cluster.config->load;
    const Time left = end - series->window->began;
    const double events =
        SAMPLES_SHARE * (double)load->max_events * (double)left / (double)load->duration;
    return (Quota){end, (uint64_t)(share * fmax(events, MIN_SAMPLE_EVENTS)), share};
}

/* By how much a group falls behind its rate in each second; negative while it catches up. */
static double lag_growth(const Series *series, uint32_t number) {
    const Config *config = series->cluster.config;
    const ClientGroup *plan = &config->groups.items[number];
    const GroupStretch *group = &series->stretch.groups[number];
    if (!group->is_behind || group_seldom_starts(plan, &config->load))
        return 0;
    return 1 - (double)group->finished.account.latencies.count /
                   time_in(series->stretch.length, SECOND) / plan->rate;
}

/* For how long the last stretch holds: up to `end`, an appointment, or the end of a backlog. */
static Time time_ahead(const Series *series, Time end) {
    const Cluster *cluster = &series->cluster;
    const Stretch *stretch = &series->stretch;
    const Time most = earlier(end, cluster_next_appointment(cluster)) - cluster_now(cluster);
    const double gained = stretch->wal.replayed - stretch->wal.sent;
    double drained = stretch->replay_backlog > 0 && gained > 0
                         ? (double)stretch->length * stretch->replay_backlog / gained
                         : INFINITY;
    for (uint32_t i = 0; i < cluster->config->groups.count; i++) {
        const Census *census = &stretch->groups[i].after;
        const double growth = lag_growth(series, i);
        if (census->unsettled > 0)
            return 0;
        if (growth < 0)
            drained = fmin(drained, (double)SECOND * census->backlog /
                                        cluster->config->groups.items[i].rate / -growth);
    }
    return drained < (double)most ? (Time)drained : most;
}

static bool writes(const ClientGroup *group) {
    VEC_EACH (const WeightedScript, part, group->mix)
        if (part->script->writes)
            return true;
    return false;
}

/* The XIDs that would be used in that time. If all writers keep a rate, there is no noise. */
static int64_t xids_in(Series *series, Time time) {
    const Stretch *stretch = &series->stretch;
    const Config *config = stretch->cluster->config;
    double rate = 0;
    double finished = 0;
    bool all_paced = true;
    for (size_t i = 0; i < config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        if (group->after.frozen == 0 || !writes(&config->groups.items[i]))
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

static void skip(Series *series, Time length, int64_t xids) {
    Cluster *cluster = &series->cluster;
    const Time since = stretch_middle(&series->stretch);
    for (uint32_t i = 0; i < cluster->count; i++)
        skipping_pass(&cluster->nodes[i].clients, length, xids, since);
    if (cluster_wal(cluster) != NULL)
        skip_wal(&series->stretch, cluster_wal(cluster), length);
    for (uint32_t i = 0; i < cluster->config->groups.count; i++)
        if (lag_growth(series, i) != 0)
            skipping_add_lag(&cluster_node_of(cluster, i)->clients, i,
                             time_scaled(length, lag_growth(series, i)), since);
}

/* The sample lies in the middle of the time that it stands for, so a slow change evens out. */
static void skip_around_a_sample(Series *series, Time ahead) {
    Stretch *stretch = &series->stretch;
    const Time end = cluster_now(&series->cluster) + ahead;
    const Time first = (ahead - time_scaled(stretch->length, 1 / PROBE_SHARE)) / 2;
    const int64_t first_xids = xids_in(series, first);
    skip(series, first, first_xids);
    stretch_run(stretch, quota_until(series, end, 1));
    const Time second = time_ahead(series, end);
    skip(series, second, later(xids_in(series, first + second) - first_xids, 0));
    window_add(series->window, stretch, first + second);
}

static bool check_events(const Series *series) {
    const Cluster *cluster = &series->cluster;
    const uint64_t asked = cluster->config->load.max_events;
    const uint64_t limit = asked > EVENT_LIMIT ? asked : EVENT_LIMIT;
    return cluster_events(cluster) <= limit ||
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
        window_add(series->window, &series->stretch, 0);
        const Time ahead = series->stretch.is_steady ? time_ahead(series, end) : 0;
        if (!cluster_has_failed(cluster) && ahead > WORTH_SKIPPING * series->stretch.length)
            skip_around_a_sample(series, ahead);
        if (cluster_has_failed(cluster) || !check_events(series))
            return false;
    }
    return true;
}

bool series_run(const Config *config, Server *server, uint64_t stream, Result *result) {
    const Load *load = &server->config->load;
    Series *series = NEW(server->arena, Series);
    Cluster *cluster = &series->cluster;
    if (!cluster_start(cluster, config, server, stream))
        return false;
    stretch_init(&series->stretch, cluster, random_stream(load->seed, stream_of_looks(stream)));
    series->window = window_new(cluster);
    *result = (Result){0};
    while (cluster_now(cluster) < load->duration) {
        if (!run_window(series, earlier(cluster_now(cluster) + load_window(load), load->duration)))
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
