#include "run/stretch.h"

#include <math.h>

#include "clients/activity.h"
#include "run/profile.h"

enum {
    EVENTS_BETWEEN_LOOKS = 400,
    LOOKS_PER_WINDOW = 200, /* at least, where little happens */
    SURPRISE = 50           /* a look comes early after this many times the usual events */
};

/*
 * A sample lasts this many of the scheduler's time slices, whatever the precision. Within one, a
 * process that is waiting for a CPU seems never to run.
 */
enum { SAMPLE_SLICES = 4, LONGEST_RUN_QUEUE = 32 };

/* The clients' number may change by this many standard deviations of a Poisson count. */
static const double DRIFT = 2;

/* A group is behind its rate if no more than this share of its transactions begin on time. */
static const double PUNCTUAL_SHARE = 0.01;

/* It is also behind if its queue has grown by this many deviations of the arrivals' count. */
static const double SURE_GROWTH = 4;

/*
 * A queue that the server cannot hold down wanders with the arrivals, and its variance is a sixth
 * of their number. It is below this share of them in one stretch of a thousand.
 */
static const double HELD_VARIANCE = 1.0 / 60;

/* A backlog's growth is measured to this fraction, or as if it were this share of the rate. */
static const double GROWTH_ERROR = 0.01;
static const double LEAST_GROWTH = 0.02;

/* The draw of scripts may leave this many times the precision in a sample's TPS, up to a limit. */
static const double MIX_PRECISIONS = 3;
static const double MOST_MIX_SPREAD = 0.1;

static void on_completion(void *observer, const Completion *completion) {
    Stretch *stretch = observer;
    stretch->transactions++;
    stretch->groups[completion->group].mix->finished++;
    group_account_add(&stretch->groups[completion->group].finished, completion,
                      cluster_machine_time(stretch->cluster));
}

void stretch_init(Stretch *stretch, Cluster *cluster, Random random) {
    Arena *arena = cluster->nodes[0].server->arena;
    const Config *config = cluster->config;
    *stretch = (Stretch){.cluster = cluster,
                         .random = random,
                         .look_every = MICROSECOND,
                         .groups = NEW_ARRAY(arena, GroupStretch, config->groups.count)};
    for (size_t i = 0; i < config->groups.count; i++) {
        stretch->groups[i].mix = NEW(arena, MixNoise);
        *stretch->groups[i].mix = mix_noise_new(arena, &config->groups.items[i]);
    }
    for (Node *node = cluster->nodes; node < cluster->nodes + cluster->count; node++) {
        node->clients.on_completion = on_completion;
        node->clients.observer = stretch;
    }
}

static Usage usage_since(const Server *server, Usage before) {
    return (Usage){profile_busy_time(&server->machine) - before.busy,
                   server->counters->pooler_cpu - before.poolers,
                   server->counters->postmaster_cpu - before.postmaster};
}

static Clients *clients_of(const Stretch *stretch, uint32_t group) {
    return &cluster_node_of(stretch->cluster, group)->clients;
}

static void begin(Stretch *stretch) {
    const Cluster *cluster = stretch->cluster;
    stretch->began = cluster_machine_time(cluster);
    stretch->transactions = 0;
    stretch->events = cluster_events(cluster);
    if (cluster_wal(cluster) != NULL)
        stretch->wal = wal_stream_progress(cluster_wal(cluster));
    stretch->xids = cluster->nodes[0].server->xids.newest;
    for (uint32_t i = 0; i < cluster->count; i++)
        stretch->usage[i] = usage_since(cluster->nodes[i].server, (Usage){0});
    for (uint32_t i = 0; i < cluster->config->groups.count; i++) {
        GroupStretch *group = &stretch->groups[i];
        Roster *roster = &clients_of(stretch, i)->rosters[i];
        group_account_begin(&group->finished, stretch->began);
        group->activities.count = 0;
        group->queue = (Queue){0};
        group->before = skipping_census(clients_of(stretch, i), i, stretch->began);
        roster->refusals = roster->punctual_starts = 0;
    }
}

static double queue_length(Census census) {
    return census.active + census.backlog;
}

static bool is_paced(const Stretch *stretch, uint32_t number) {
    const Config *config = stretch->cluster->config;
    const ClientGroup *plan = &config->groups.items[number];
    return plan->rate > 0 && !group_seldom_starts(plan, &config->series);
}

static Census census_of(const Stretch *stretch, uint32_t number) {
    return skipping_census(clients_of(stretch, number), number, stretch_middle(stretch));
}

/* What the clients are doing now stands for the time since the last look. */
static void look(Stretch *stretch, Time elapsed) {
    for (uint32_t i = 0; i < stretch->cluster->config->groups.count; i++) {
        const Clients *clients = clients_of(stretch, i);
        GroupStretch *group = &stretch->groups[i];
        VEC_EACH (Session *const, session, clients->rosters[i].sessions) {
            const char *state = activity_of(*session);
            if (state == NULL)
                continue;
            activities_add(clients->server->arena, &group->activities, state, (double)elapsed);
            if ((*session)->rest != REST_APPOINTMENT)
                mix_noise_look(group->mix, *session, elapsed);
        }
        if (!is_paced(stretch, i))
            continue;
        const double excess = queue_length(census_of(stretch, i)) - queue_length(group->before);
        group->queue.sum += excess * (double)elapsed;
        group->queue.squares += excess * excess * (double)elapsed;
    }
}

/* Looks come at random times, so that they cannot fall into step with the clients. */
static void run_to_next_look(Stretch *stretch, Time end) {
    Cluster *cluster = stretch->cluster;
    const uint64_t usual = EVENTS_BETWEEN_LOOKS + 2 * (uint64_t)config_clients(cluster->config);
    const uint64_t events_before = cluster_events(cluster);
    const Time before = cluster_now(cluster);
    const Time gap = 1 + time_scaled(stretch->look_every, 0.5 + random_unit(&stretch->random));
    cluster_run(cluster, earlier(before + gap, end), SURPRISE * usual);
    const Time elapsed = cluster_now(cluster) - before;
    const uint64_t events = cluster_events(cluster) - events_before;
    look(stretch, elapsed);
    if (events > 2 * usual)
        stretch->look_every = 1 + elapsed / 2;
    else if (events < usual / 2)
        stretch->look_every = earlier(2 * stretch->look_every,
                                      series_window(&cluster->config->series) / LOOKS_PER_WINDOW);
}

static double finished_by(const GroupStretch *group) {
    return (double)group->finished.account.latencies.count;
}

static bool has_fallen_behind(const GroupStretch *group, const ClientGroup *plan) {
    return group->after.backlog > plan->clients &&
           queue_length(group->after) - queue_length(group->before) >
               SURE_GROWTH * sqrt(finished_by(group) + 1);
}

/* Says how the group stands with its rate so far. */
static void judge_group(Stretch *stretch, uint32_t number) {
    const ClientGroup *plan = &stretch->cluster->config->groups.items[number];
    const Roster *roster = &clients_of(stretch, number)->rosters[number];
    GroupStretch *group = &stretch->groups[number];
    const double length = (double)later(stretch->length, 1);
    const double mean = group->queue.sum / length;
    group->after = census_of(stretch, number);
    group->refusals = roster->refusals;
    group->tps = finished_by(group) * (double)SECOND / length;
    group->is_behind = has_fallen_behind(group, plan) ||
                       (group->after.backlog > plan->clients &&
                        (double)roster->punctual_starts <= PUNCTUAL_SHARE * finished_by(group));
    group->keeps_its_rate =
        plan->rate > 0 && !group->is_behind && group->after.frozen == plan->clients;
    group->is_in_doubt =
        !group->is_behind && group->after.frozen > 0 &&
        group->queue.squares / length - mean * mean > HELD_VARIANCE * (finished_by(group) + 1);
}

bool stretch_knows_the_mix(const Stretch *stretch, double share) {
    const Config *config = stretch->cluster->config;
    const double allowed =
        fmin(MIX_PRECISIONS * config->control.precision, MOST_MIX_SPREAD) / sqrt(share);
    for (uint32_t i = 0; i < config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        if (group->after.frozen > 0 &&
            mix_noise_spread(group->mix, group->finished.account.latencies.count) *
                    finished_by(group) >
                allowed * (double)stretch->transactions)
            return false;
    }
    return true;
}

/*
 * A backlog grows by the difference of two rates, so the nearer they are, the longer it takes to
 * know. A count is off by about the root of the transactions that are under way at its ends.
 */
static bool knows_its_growth(const GroupStretch *group, const ClientGroup *plan, double share) {
    if (!group->is_behind)
        return true;
    const double growth = fmax(fabs(1 - group->tps / plan->rate), LEAST_GROWTH);
    return sqrt(group->after.active) * share <= GROWTH_ERROR * growth * finished_by(group);
}

/* A sample holds two rounds of the active clients, and something of each group that is at work. */
static bool has_enough(Stretch *stretch, double share) {
    const Config *config = stretch->cluster->config;
    double active = 0;
    for (uint32_t i = 0; i < config->groups.count; i++)
        active += stretch->groups[i].before.active;
    const double precision = config->control.precision;
    if ((double)stretch->transactions < share * fmax(0.5 / (precision * precision), 2 * active))
        return false;
    for (uint32_t i = 0; i < config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        judge_group(stretch, i);
        if (group->is_in_doubt || !knows_its_growth(group, &config->groups.items[i], share) ||
            (group->before.frozen > 0 && group->after.frozen > 0 &&
             finished_by(group) < share * TELLING_TRANSACTIONS))
            return false;
    }
    return stretch_knows_the_mix(stretch, share);
}

/* Replay that has not caught up may only be waiting for its turn, behind all the readers. */
static bool outlasts_the_scheduler(const Stretch *stretch, double share) {
    const Cluster *cluster = stretch->cluster;
    const Server *last = cluster->nodes[cluster->count - 1].server;
    double slices = share * SAMPLE_SLICES;
    if (cluster_wal(cluster) != NULL) {
        const WalProgress now = wal_stream_progress(cluster_wal(cluster));
        if (now.waits == stretch->wal.waits && now.sent > now.replayed)
            slices *=
                fmin(1 + (double)last->backend_count / last->machine.cpu_count, LONGEST_RUN_QUEUE);
    }
    return stretch->length >= time_scaled(last->machine.spec.time_slice, slices);
}

/* A backlog that never emptied can be extrapolated. */
static bool group_is_steady(const GroupStretch *group) {
    const double before = group->is_behind ? group->before.active : queue_length(group->before);
    const double after = group->is_behind ? group->after.active : queue_length(group->after);
    const double arrivals = group->is_in_doubt ? finished_by(group) : 0;
    return fabs(after - before) <= DRIFT * sqrt(before + after + arrivals + 1);
}

/* A backlog that is small beside what was sent may be no more than one batch of records. */
static void finish_replay(Stretch *stretch, WalStream *stream) {
    const WalProgress now = wal_stream_progress(stream);
    const double backlog = now.sent - now.replayed;
    stretch->wal = (WalProgress){now.sent - stretch->wal.sent, now.replayed - stretch->wal.replayed,
                                 now.waits - stretch->wal.waits};
    stretch->replay_backlog =
        stretch->wal.waits == 0 && backlog > stretch->wal.sent / TELLING_TRANSACTIONS ? backlog : 0;
    wal_stream_mark(stream, cluster_now(stretch->cluster));
}

void stretch_run(Stretch *stretch, Quota quota) {
    Cluster *cluster = stretch->cluster;
    const uint64_t last_event = cluster_events(cluster) + quota.events;
    const uint64_t appointments = cluster->appointments;
    begin(stretch);
    do {
        run_to_next_look(stretch, quota.end);
        stretch->length = cluster_machine_time(cluster) - stretch->began;
    } while (cluster_now(cluster) < quota.end && !cluster_has_failed(cluster) &&
             !(outlasts_the_scheduler(stretch, quota.share) &&
               (cluster_events(cluster) >= last_event || has_enough(stretch, quota.share))));
    stretch->events = cluster_events(cluster) - stretch->events;
    stretch->xids = cluster->nodes[0].server->xids.newest - stretch->xids;
    for (uint32_t i = 0; i < cluster->count; i++)
        stretch->usage[i] = usage_since(cluster->nodes[i].server, stretch->usage[i]);
    if (cluster_wal(cluster) != NULL)
        finish_replay(stretch, cluster_wal(cluster));
    stretch->is_undisturbed = cluster->appointments == appointments && stretch->length > 0;
    stretch->is_steady = true;
    for (uint32_t i = 0; i < cluster->config->groups.count; i++) {
        const GroupStretch *group = &stretch->groups[i];
        judge_group(stretch, i);
        stretch->is_undisturbed &= group->before.unsettled == 0 && group->after.unsettled == 0;
        stretch->is_steady &= group_is_steady(group);
    }
    stretch->is_steady &= stretch->is_undisturbed;
}

Stretch stretch_new_pool(const Stretch *like) {
    Cluster *cluster = like->cluster;
    return (Stretch){.cluster = cluster,
                     .groups = NEW_ARRAY(cluster->nodes[0].server->arena, GroupStretch,
                                         cluster->config->groups.count),
                     .is_pool = true};
}

/* A heavy script holds up its client for a while, so only a backlog beyond such luck counts. */
static void pool_group(Stretch *pool, const Stretch *last, uint32_t number) {
    const ClientGroup *plan = &pool->cluster->config->groups.items[number];
    const GroupStretch *from = &last->groups[number];
    GroupStretch *group = &pool->groups[number];
    if (pool->length == 0)
        *group =
            (GroupStretch){.activities = {group->activities.items, 0, group->activities.capacity},
                           .before = from->before,
                           .mix = from->mix};
    group->after = from->after;
    group->refusals += from->refusals;
    group->tps +=
        (from->tps - group->tps) * (double)last->length / (double)(pool->length + last->length);
    account_merge(&group->finished.account, &from->finished.account, 1);
    VEC_EACH (const Activity, activity, from->activities)
        activities_add(pool->cluster->nodes[0].server->arena, &group->activities, activity->state,
                       activity->clients);
    const double noise = mix_noise_spread(group->mix, group->finished.account.latencies.count);
    group->is_behind = group->after.backlog > plan->clients + noise * finished_by(group) / 2;
    group->keeps_its_rate =
        plan->rate > 0 && !group->is_behind && group->after.frozen == plan->clients;
}

void stretch_pool(Stretch *pool, const Stretch *last) {
    const Cluster *cluster = pool->cluster;
    if (pool->length == 0)
        *pool = (Stretch){.cluster = pool->cluster, .groups = pool->groups, .is_pool = true};
    for (uint32_t i = 0; i < cluster->config->groups.count; i++)
        pool_group(pool, last, i);
    pool->began = last->began;
    pool->length += last->length;
    pool->events += last->events;
    pool->transactions += last->transactions;
    pool->xids += last->xids;
    pool->wal.sent += last->wal.sent;
    pool->wal.replayed += last->wal.replayed;
    pool->replay_backlog = last->replay_backlog;
    for (uint32_t i = 0; i < cluster->count; i++) {
        pool->usage[i].busy += last->usage[i].busy;
        pool->usage[i].poolers += last->usage[i].poolers;
        pool->usage[i].postmaster += last->usage[i].postmaster;
    }
}
