#include "run/cluster.h"

#include "machine/scheduler.h"
#include "run/stream.h"
#include "server/wal_stream.h"

static bool start_standby(Cluster *cluster, Server *primary, uint64_t stream) {
    Arena *arena = primary->arena;
    const Config *config = config_of_server(arena, cluster->config, SERVER_STANDBY);
    Counters *counters = NEW(arena, Counters);
    *counters = counters_new(arena, config);
    Server *standby = server_new(arena, config, random_stream(config->control.seed, stream),
                                 counters, arena, primary->error);
    wal_stream_connect(primary, standby);
    if (!node_start(&cluster->nodes[cluster->count++], standby, stream))
        return false;
    /* Its readers meet the row versions that the primary wrote. */
    standby->history = primary->history;
    return true;
}

bool cluster_start(Cluster *cluster, const Config *config, Server *primary, uint64_t stream) {
    *cluster = (Cluster){.config = config, .count = 1};
    return node_start(cluster->nodes, primary, stream) &&
           (!config_has_standby(config) ||
            start_standby(cluster, primary, stream_of_standby(stream)));
}

Node *cluster_node_of(Cluster *cluster, uint32_t group) {
    return &cluster->nodes[cluster->config->groups.items[group].server];
}

uint64_t cluster_events(const Cluster *cluster) {
    uint64_t events = 0;
    for (uint32_t i = 0; i < cluster->count; i++)
        events += cluster->nodes[i].server->machine.event_count;
    return events;
}

Time cluster_next_appointment(const Cluster *cluster) {
    Time next = NEVER;
    for (uint32_t i = 0; i < cluster->count; i++)
        next = earlier(next, cluster->nodes[i].clients.agenda.first_time);
    return next;
}

/* These two are by the machine's clock. */
static Time next_event(const Node *node) {
    const Machine *machine = &node->server->machine;
    return earlier(event_queue_first_time(&machine->events), machine->timers.first_time);
}

static Time next_due(const Node *node) {
    return earlier(next_event(node), node->clients.agenda.first_time - node->clients.skipped);
}

static void set_clocks(Cluster *cluster, Time time) {
    for (uint32_t i = 0; i < cluster->count; i++)
        cluster->nodes[i].server->machine.now = time;
}

void cluster_run(Cluster *cluster, Time until, uint64_t events) {
    const Time end = until - cluster->nodes[0].clients.skipped;
    for (uint64_t done = 0; done < events && !cluster_has_failed(cluster); done++) {
        Node *first = cluster->nodes;
        for (Node *node = first + 1; node < cluster->nodes + cluster->count; node++)
            first = next_due(node) < next_due(first) ? node : first;
        const Time due = next_due(first);
        set_clocks(cluster, earlier(due, end));
        if (due >= end)
            return;
        if (due == next_event(first)) {
            machine_step(&first->server->machine);
        } else {
            cluster->appointments++;
            timers_fire(&first->clients.agenda);
        }
    }
}
