#include "run/window.h"

#include <math.h>

#include "server/xid_age.h"

/* A histogram counts in whole numbers, so weights are in these parts of one. */
enum { WEIGHT_UNIT = 256 };

/* Clients that are behind their rate by this share of a window are overloaded. */
static const double OVERLOAD_LAG = 0.02;

Window *window_new(Cluster *cluster) {
    Arena *arena = cluster->nodes[0].server->arena;
    Window *window = NEW(arena, Window);
    window->cluster = cluster;
    window->groups = NEW_ARRAY(arena, Total, cluster->config->groups.count);
    return window;
}

/* `known` is the number of transactions in the skipped time, or NAN. */
static void add_group(Arena *arena, Total *total, const GroupStretch *group, double weight,
                      double known) {
    const double count = (double)group->finished.account.latencies.count;
    const double each = isnan(known) || count == 0 ? weight : 1 + known / count;
    const double noise =
        isnan(known)
            ? weight * count * spread_of(batch_means_estimate(&group->finished.gaps), count)
            : 2 * sqrt(count + known);
    account_merge(&total->account, &group->finished.account, (uint64_t)llround(each * WEIGHT_UNIT));
    /* A group that was at work and finished nothing may still have done so in the skipped time. */
    total->variance +=
        count == 0 && group->after.frozen > 0 ? 9 * (weight - 1) * (weight - 1) : noise * noise;
    total->simulated += count;
    total->refusals += weight * (double)group->refusals;
    VEC_EACH (const Activity, activity, group->activities)
        activities_add(arena, &total->activities, activity->state, weight * activity->clients);
}

void window_add(Window *window, const Stretch *stretch, Time skipped) {
    const Cluster *cluster = window->cluster;
    Arena *arena = cluster->nodes[0].server->arena;
    const double weight = 1 + (double)skipped / (double)later(stretch->length, 1);
    bool any_frozen = false;
    for (size_t i = 0; i < cluster->config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        const ClientGroup *plan = &cluster->config->groups.items[i];
        const double known = group->keeps_its_rate ? plan->rate * time_in(skipped, SECOND) : NAN;
        const bool is_extrapolated = skipped > 0 && group->after.frozen > 0;
        const bool is_behind =
            group->is_behind &&
            group->after.backlog / plan->rate >
                OVERLOAD_LAG * time_in(load_window(&cluster->config->load), SECOND);
        add_group(arena, &window->groups[i], group, weight, known);
        add_group(arena, &window->all, group, weight, known);
        window->groups[i].is_thin |=
            is_extrapolated && group->finished.account.latencies.count < TELLING_TRANSACTIONS;
        window->groups[i].is_behind |= is_behind;
        window->all.is_behind |= is_behind;
        any_frozen |= is_extrapolated;
    }
    window->all.is_thin |= any_frozen && stretch->transactions < TELLING_TRANSACTIONS;
    for (uint32_t i = 0; i < cluster->count; i++) {
        window->usage[i].busy += weight * stretch->usage[i].busy;
        window->usage[i].poolers += weight * stretch->usage[i].poolers;
        window->usage[i].postmaster += weight * stretch->usage[i].postmaster;
    }
}

static Slice slice_of(const Window *window, const Total *total, Time length, const char *group) {
    const double seconds = time_in(length, SECOND);
    const double count = (double)total->account.latencies.count / WEIGHT_UNIT;
    Slice slice = slice_new(time_in(cluster_now(window->cluster), SECOND), group);
    slice.status = total->is_behind ? STATUS_OVERLOADED
                   : total->is_thin ? STATUS_CAPPED
                                    : STATUS_CONVERGED;
    slice.gauges[GAUGE_TPS] = count / seconds;
    slice.gauges[GAUGE_TPS_LOW] =
        count > 0 ? count / (1 + sqrt(total->variance) / count) / seconds : 0;
    slice.gauges[GAUGE_TPS_HIGH] = (count + sqrt(total->variance)) / seconds;
    slice.gauges[GAUGE_TRANSACTIONS] = total->simulated;
    account_describe(&total->account, window->cluster->config, &slice);
    VEC_EACH (const Activity, activity, total->activities)
        VEC_PUSH(window->cluster->nodes[0].server->counters_arena, slice.activities,
                 (Activity){activity->state, activity->clients / (double)length});
    return slice;
}

static double percent(double time, double of) {
    return 100 * fmin(time / of, 1);
}

/* Of several servers, a slice shows the highest. */
static void add_server_gauges(const Window *window, const Node *node, Time length, Slice *slice) {
    const Server *server = node->server;
    const Server *primary = server->primary;
    const Usage *usage = &window->usage[node - window->cluster->nodes];
    const double time = (double)length;
    double own[GAUGE_COUNT];
    for (size_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
        own[gauge] = NAN;
    own[GAUGE_CPU] = percent(usage->busy, time * server->machine.cpu_count);
    if (primary->xids.newest > 0)
        own[GAUGE_XID_AGE] = (double)xid_age(primary);
    if (server->wal_stream != NULL)
        own[GAUGE_REPLAY_LAG] = time_in(wal_stream_lag(server->wal_stream), MILLISECOND);
    if (server->counters->poolers > 0)
        own[GAUGE_POOLER_CPU] = percent(usage->poolers, time * server->counters->poolers);
    if (server->postmaster != NULL) {
        own[GAUGE_CONNECTIONS] = server->open_connections;
        own[GAUGE_POSTMASTER_CPU] = percent(usage->postmaster, time);
    }
    for (size_t gauge = 0; gauge < GAUGE_COUNT; gauge++)
        slice->gauges[gauge] = fmax(slice->gauges[gauge], own[gauge]);
}

static void add_to_gauge(Slice *slice, Gauge gauge, double amount) {
    slice->gauges[gauge] = fmax(slice->gauges[gauge], 0) + amount;
}

static void add_group_gauges(const Window *window, uint32_t group, Time length, Slice *slice) {
    const Node *node = cluster_node_of(window->cluster, group);
    const Config *config = window->cluster->config;
    add_server_gauges(window, node, length, slice);
    if (config->groups.items[group].rate > 0)
        add_to_gauge(slice, GAUGE_BACKLOG,
                     floor(skipping_census(&node->clients, group, 0).backlog));
    if (node->server->postmaster != NULL && config->load.max_connections > 0)
        add_to_gauge(slice, GAUGE_REFUSED,
                     window->groups[group].refusals / time_in(length, SECOND));
}

/* It keeps its array, so that a long series takes no more memory than a short one. */
static void clear(Total *total) {
    *total = (Total){.activities = {total->activities.items, 0, total->activities.capacity}};
}

void window_close(Window *window, Slices *slices) {
    const Config *config = window->cluster->config;
    Arena *arena = window->cluster->nodes[0].server->counters_arena;
    const Time length = cluster_now(window->cluster) - window->began;
    const size_t all = slices->count;
    VEC_PUSH(arena, *slices, slice_of(window, &window->all, length, NULL));
    for (uint32_t i = 0; i < config->groups.count; i++) {
        VEC_PUSH(arena, *slices,
                 slice_of(window, &window->groups[i], length, config->groups.items[i].name));
        add_group_gauges(window, i, length, VEC_LAST(*slices));
        add_group_gauges(window, i, length, &slices->items[all]);
        clear(&window->groups[i]);
    }
    account_merge(&window->series.account, &window->all.account, 1);
    window->series.variance += window->all.variance;
    window->series.simulated += window->all.simulated;
    window->series.is_thin |= window->all.is_thin;
    window->series.is_behind |= window->all.is_behind;
    clear(&window->all);
    for (uint32_t i = 0; i < MAX_NODES; i++)
        window->usage[i] = (Usage){0};
    window->began += length;
}

void window_sum_up(const Window *window, Result *result) {
    const Slice whole = slice_of(window, &window->series, window->began, NULL);
    result->status = whole.status;
    result->tps = whole.gauges[GAUGE_TPS];
    result->tps_low = whole.gauges[GAUGE_TPS_LOW];
    result->tps_high = whole.gauges[GAUGE_TPS_HIGH];
    result->latency_ms = fmax(whole.gauges[GAUGE_LATENCY], 0);
    result->p99_ms = fmax(whole.gauges[GAUGE_P99], 0);
    result->transactions = (uint64_t)window->series.simulated;
}
