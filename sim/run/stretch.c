#include "run/stretch.h"

#include <math.h>

#include "clients/activity.h"
#include "run/profile.h"

enum {
    EVENTS_BETWEEN_LOOKS = 400,
    LOOKS_PER_WINDOW = 200, /* at least, where little happens */
    SURPRISE = 50           /* a look comes early after this many times the usual events */
};

/* The clients' number may change by this many standard deviations of a Poisson count. */
static const double DRIFT = 2;

/* A group is behind its rate if no more than this share of its transactions begin on time. */
static const double PUNCTUAL_SHARE = 0.01;

static void on_completion(void *observer, const Completion *completion) {
    Stretch *stretch = observer;
    stretch->transactions++;
    group_account_add(&stretch->groups[completion->group].finished, completion,
                      cluster_machine_time(stretch->cluster));
}

void stretch_init(Stretch *stretch, Cluster *cluster, Random random) {
    *stretch = (Stretch){.cluster = cluster,
                         .random = random,
                         .look_every = MICROSECOND,
                         .groups = NEW_ARRAY(cluster->nodes[0].server->arena, GroupStretch,
                                             cluster->config->groups.count)};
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
        group->before = skipping_census(clients_of(stretch, i), i, stretch->began);
        roster->refusals = roster->punctual_starts = 0;
    }
}

/* What the clients are doing now stands for the time since the last look. */
static void look(Stretch *stretch, Time elapsed) {
    for (uint32_t i = 0; i < stretch->cluster->config->groups.count; i++) {
        const Clients *clients = clients_of(stretch, i);
        VEC_EACH (Session *const, session, clients->rosters[i].sessions) {
            const char *state = activity_of(*session);
            if (state != NULL)
                activities_add(clients->server->arena, &stretch->groups[i].activities, state,
                               (double)elapsed);
        }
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
                                      load_window(&cluster->config->load) / LOOKS_PER_WINDOW);
}

/* A sample holds two rounds of the active clients, and something of each group that is at work. */
static bool has_enough(const Stretch *stretch, double share) {
    const Config *config = stretch->cluster->config;
    double active = 0;
    for (uint32_t i = 0; i < config->groups.count; i++)
        active += stretch->groups[i].before.active;
    const double precision = config->load.precision;
    if ((double)stretch->transactions < share * fmax(0.5 / (precision * precision), 2 * active))
        return false;
    for (uint32_t i = 0; i < config->groups.count; i++)
        if (stretch->groups[i].before.frozen > 0 &&
            (double)stretch->groups[i].finished.account.latencies.count <
                share * TELLING_TRANSACTIONS &&
            skipping_census(clients_of(stretch, i), i, stretch_middle(stretch)).frozen > 0)
            return false;
    return true;
}

/* Returns whether the group was steady. A backlog that never emptied can be extrapolated. */
static bool finish_group(Stretch *stretch, uint32_t number) {
    const Config *config = stretch->cluster->config;
    const ClientGroup *plan = &config->groups.items[number];
    const Clients *clients = clients_of(stretch, number);
    const Roster *roster = &clients->rosters[number];
    GroupStretch *group = &stretch->groups[number];
    group->after = skipping_census(clients, number, stretch_middle(stretch));
    group->refusals = roster->refusals;
    group->is_behind = group->after.backlog > plan->clients &&
                       (double)roster->punctual_starts <=
                           PUNCTUAL_SHARE * (double)group->finished.account.latencies.count;
    group->keeps_its_rate =
        plan->rate > 0 && !group->is_behind && group->after.frozen == plan->clients;
    const double before = group->before.active + (group->is_behind ? 0 : group->before.backlog);
    const double after = group->after.active + (group->is_behind ? 0 : group->after.backlog);
    return group->before.unsettled == 0 && group->after.unsettled == 0 &&
           fabs(after - before) <= DRIFT * sqrt(before + after + 1);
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
    do
        run_to_next_look(stretch, quota.end);
    while (cluster_now(cluster) < quota.end && cluster_events(cluster) < last_event &&
           !has_enough(stretch, quota.share) && !cluster_has_failed(cluster));
    stretch->length = cluster_machine_time(cluster) - stretch->began;
    stretch->xids = cluster->nodes[0].server->xids.newest - stretch->xids;
    for (uint32_t i = 0; i < cluster->count; i++)
        stretch->usage[i] = usage_since(cluster->nodes[i].server, stretch->usage[i]);
    if (cluster_wal(cluster) != NULL)
        finish_replay(stretch, cluster_wal(cluster));
    stretch->is_steady = cluster->appointments == appointments && stretch->length > 0;
    for (uint32_t i = 0; i < cluster->config->groups.count; i++)
        stretch->is_steady &= finish_group(stretch, i);
}
