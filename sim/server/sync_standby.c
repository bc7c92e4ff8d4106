#include "server/sync_standby.h"

Time sync_standby_delay(const Worker *worker) {
    Server *server = worker->server;
    const SynchronousCommit level = worker->settings->synchronous_commit;
    const MachineSpec *spec = &server->machine.spec;
    if (!commit_awaits_standby(worker->settings))
        return 0;
    /* Each way, a process sends a message and another is woken to read it. */
    const Time way = worker->settings->standby_latency + server->costs[COST_SOCKET_SEND] +
                     server->costs[COST_SOCKET_RECEIVE] + spec->wake_latency;
    if (level == SYNCHRONOUS_COMMIT_REMOTE_WRITE || !server_syncs(server))
        return 2 * way;
    const Time now = worker->process.cpu->clock;
    SyncStandby *standby = &server->sync_standby;
    if (now + way > standby->flush_begins) {
        standby->flush_begins = later(now + way, standby->flush_ends);
        standby->flush_ends = standby->flush_begins + spec->flush_time;
    }
    /* The startup process is woken to replay it, and then wakes the receiver to say so. */
    const Time replay = level == SYNCHRONOUS_COMMIT_REMOTE_APPLY
                            ? 2 * (server->costs[COST_LATCH_SET] + spec->wake_latency)
                            : 0;
    return standby->flush_ends + replay + way - now;
}
