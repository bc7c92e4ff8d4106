#include "run/window.h"

#include <math.h>

#include "server/xid_age.h"

/* A histogram counts in whole numbers, so weights are in these parts of one. */
enum { WEIGHT_UNIT = 256 };

/* A lag that changes in skipped time does so in this many steps, enough for a 99th percentile. */
enum { LAG_STEPS = 200 };

/* A backlog is an overload if it exceeds this many deviations of a window's arrivals. */
static const double OVERLOAD_DEVIATIONS = 3;

Window *window_new(Cluster *cluster) {
    Arena *arena = cluster->nodes[0].server->arena;
    Window *window = NEW(arena, Window);
    window->cluster = cluster;
    window->groups = NEW_ARRAY(arena, Total, cluster->config->groups.count);
    return window;
}

static void add_activities(const Window *window, Total *total, const GroupStretch *group,
                           double weight) {
    total->refusals += weight * (double)group->refusals;
    VEC_EACH (const Activity, activity, group->activities)
        activities_add(window->cluster->nodes[0].server->arena, &total->activities, activity->state,
                       weight * activity->clients);
}

static void add_usage(Window *window, const Stretch *stretch, double weight) {
    for (uint32_t i = 0; i < window->cluster->count; i++) {
        window->usage[i].busy += weight * stretch->usage[i].busy;
        window->usage[i].poolers += weight * stretch->usage[i].poolers;
        window->usage[i].postmaster += weight * stretch->usage[i].postmaster;
    }
}

static void note_backlog(Window *window, uint32_t number, double backlog) {
    const Config *config = window->cluster->config;
    const ClientGroup *plan = &config->groups.items[number];
    const double arrivals = plan->rate * time_in(series_window(&config->series), SECOND);
    if (backlog > plan->clients + OVERLOAD_DEVIATIONS * sqrt(arrivals))
        window->groups[number].is_behind = window->all.is_behind = true;
}

/* Half the 95% interval of the group's TPS in the stretch, as a fraction of it. */
static double spread_in(const Stretch *stretch, const GroupStretch *group) {
    const uint64_t count = group->finished.account.latencies.count;
    const Estimate gap =
        stretch->is_pool ? (Estimate){0} : batch_means_estimate(&group->finished.gaps);
    return fmax(spread_of(gap, (double)count), mix_noise_spread(group->mix, count));
}

void window_add(Window *window, const Stretch *stretch) {
    for (uint32_t i = 0; i < window->cluster->config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        const double count = (double)group->finished.account.latencies.count;
        const double noise =
            group->keeps_its_rate ? 2 * sqrt(count) : count * spread_in(stretch, group);
        Total *const totals[] = {&window->groups[i], &window->all};
        for (size_t t = 0; t < COUNT_OF(totals); t++) {
            account_merge(&totals[t]->account, &group->finished.account, WEIGHT_UNIT);
            totals[t]->variance += noise * noise;
            totals[t]->simulated += count;
            add_activities(window, totals[t], group, 1);
        }
        if (group->is_behind)
            note_backlog(window, i, group->after.backlog);
    }
    add_usage(window, stretch, 1);
}

/* Each transaction keeps the time that it was under way, and takes the lag of its moment. */
static void merge_lagging(Account *account, const GroupStretch *group, uint64_t times, Lag lag) {
    const Account *seen = &group->finished.account;
    double under_way = 0;
    VEC_EACH (const Activity, activity, group->activities)
        under_way += activity->clients / (double)seen->latencies.count;
    const Time seen_lag = later(histogram_mean(&seen->latencies) - (Time)under_way, 0);
    for (uint64_t step = 0; step < LAG_STEPS; step++)
        histogram_merge_shifted(
            &account->latencies, &seen->latencies,
            times * (step + 1) / LAG_STEPS - times * step / LAG_STEPS,
            lag.from - seen_lag +
                (Time)((double)(lag.to - lag.from) * ((double)step + 0.5) / LAG_STEPS));
    account->pool_wait += seen->pool_wait * (double)times;
    account->failures += seen->failures * (double)times;
}

static void fill_group(const Window *window, Total *total, const Stretch *stretch, uint32_t number,
                       Time skipped, Lag lag) {
    const GroupStretch *group = &stretch->groups[number];
    const double rate = window->cluster->config->groups.items[number].rate;
    const double count = (double)group->finished.account.latencies.count;
    const double weight = (double)skipped / (double)later(stretch->length, 1);
    add_activities(window, total, group, weight);
    if (count == 0) {
        /* A group that was at work and finished nothing may have done so in the skipped time. */
        total->variance += group->after.frozen > 0 ? 9 * weight * weight : 0;
        total->account.failures += weight * WEIGHT_UNIT * group->finished.account.failures;
        return;
    }
    const bool lags = lag.from != lag.to;
    const double filled = group->keeps_its_rate || lags
                              ? rate * time_in(later(skipped - (lag.to - lag.from), 0), SECOND)
                              : weight * count;
    const uint64_t times = (uint64_t)llround(filled / count * WEIGHT_UNIT);
    if (lags && group->is_behind)
        merge_lagging(&total->account, group, times, lag);
    else
        account_merge(&total->account, &group->finished.account, times);
    const double spread = spread_in(stretch, group);
    if (group->keeps_its_rate)
        total->variance += 4 * filled;
    else if (stretch->is_pool)
        total->shared += spread * filled;
    else /* The stretch's own transactions err in the same direction. */
        total->variance += spread * spread * filled * (filled + 2 * count);
}

void window_fill(Window *window, const Stretch *stretch, Time skipped, const Lag *lags) {
    const Config *config = window->cluster->config;
    for (uint32_t i = 0; i < config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        const uint64_t count = group->finished.account.latencies.count;
        fill_group(window, &window->groups[i], stretch, i, skipped, lags[i]);
        fill_group(window, &window->all, stretch, i, skipped, lags[i]);
        if (group->is_behind)
            note_backlog(window, i,
                         config->groups.items[i].rate *
                             time_in(later(lags[i].from, lags[i].to), SECOND));
        if (group->after.frozen == 0)
            continue;
        const bool is_unsure =
            group->is_in_doubt || stretch->is_pool || !stretch_knows_the_mix(stretch, 1);
        window->groups[i].is_thin |=
            is_unsure || count < TELLING_TRANSACTIONS || mix_noise_spread(group->mix, count) == 1;
        window->all.is_thin |= is_unsure || stretch->transactions < TELLING_TRANSACTIONS;
    }
    add_usage(window, stretch, (double)skipped / (double)later(stretch->length, 1));
}

static Slice slice_of(const Window *window, const Total *total, Time length, const char *group) {
    const double seconds = time_in(length, SECOND);
    const double count = (double)total->account.latencies.count / WEIGHT_UNIT;
    Slice slice = slice_new(time_in(cluster_now(window->cluster), SECOND), group);
    slice.status = total->is_behind ? STATUS_OVERLOADED
                   : total->is_thin ? STATUS_CAPPED
                                    : STATUS_CONVERGED;
    slice.gauges[GAUGE_TPS] = count / seconds;
    const double noise = sqrt(total->variance + total->shared * total->shared);
    slice.gauges[GAUGE_TPS_LOW] = count > 0 ? count / (1 + noise / count) / seconds : 0;
    slice.gauges[GAUGE_TPS_HIGH] = (count + noise) / seconds;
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
        own[GAUGE_XID_AGE] =
            (double)later(xid_age(primary), xid_age_of_horizon(window->cluster->nodes[0].server));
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
    if (node->server->postmaster != NULL && config->settings.max_connections > 0)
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
    for (uint32_t i = 0; i < config->groups.count; i++)
        note_backlog(window, i,
                     skipping_census(&cluster_node_of(window->cluster, i)->clients, i, 0).backlog);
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
    window->series.shared += window->all.shared;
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
