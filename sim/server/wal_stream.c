#include "server/wal_stream.h"

#include <math.h>

#include "machine/scheduler.h"

enum {
    KEPT_RECORDS = 1 << 14,
    UNSENT_RECORDS = 1 << 10 /* the WAL writer flushes a long transaction's records too */
};

typedef struct Mark {
    Time time;
    double sent;
} Mark;

struct WalStream {
    Server *primary;
    Server *standby;
    ShippedXids xids;
    int64_t *running; /* each backend's share of xids.running */

    WalRecord *ring;
    uint64_t written; /* places in the ring, which never wrap */
    uint64_t sent;
    uint64_t taken;
    uint64_t copied;
    double owed; /* records that are still to be replayed, and are not in the ring */

    WalRecord current;
    Worker *sleeper;
    WalProgress progress;
    VEC(Mark) marks;
};

void wal_stream_connect(Server *primary, Server *standby) {
    WalStream *stream = NEW(primary->arena, WalStream);
    *stream = (WalStream){.primary = primary,
                          .standby = standby,
                          .running = NEW_ARRAY(primary->arena, int64_t, primary->worker_slots),
                          .ring = NEW_ARRAY(primary->arena, WalRecord, KEPT_RECORDS)};
    VEC_PUSH(primary->arena, stream->marks, (Mark){0});
    primary->wal_stream = standby->wal_stream = stream;
    standby->primary = primary;
}

static WalStream *stream_from(const Worker *worker) {
    return worker->server->primary == worker->server ? worker->server->wal_stream : NULL;
}

void wal_stream_send(const Worker *worker) {
    WalStream *stream = stream_from(worker);
    if (stream == NULL || stream->sent == stream->written)
        return;
    const Time arrives = worker->process.cpu->clock + stream->primary->machine.spec.network_latency;
    stream->progress.sent += (double)(stream->written - stream->sent);
    for (; stream->sent < stream->written; stream->sent++)
        stream->ring[stream->sent % KEPT_RECORDS].arrives = arrives;
    if (stream->sleeper != NULL)
        process_wake_at(&stream->standby->machine, &stream->sleeper->process, arrives);
    stream->sleeper = NULL;
}

void wal_stream_ship(const Worker *worker, int64_t kind, int64_t value) {
    WalStream *stream = stream_from(worker);
    if (stream == NULL)
        return;
    if (stream->written - stream->taken == KEPT_RECORDS) {
        stream->taken++;
        stream->owed++;
    }
    stream->ring[stream->written++ % KEPT_RECORDS] = (WalRecord){kind, value, stream->xids, NEVER};
    if (stream->written - stream->sent == UNSENT_RECORDS)
        wal_stream_send(worker);
}

static int64_t oldest_shipped(const WalStream *stream) {
    int64_t oldest = 0;
    for (uint32_t number = 0; number < stream->primary->backend_count; number++) {
        const int64_t xid = stream->primary->workers[number]->xid_holder.xid;
        if (stream->running[number] != 0 && xid != 0 && (oldest == 0 || xid < oldest))
            oldest = xid;
    }
    return oldest;
}

void wal_stream_ship_running(const Worker *worker, int64_t count) {
    WalStream *stream = stream_from(worker);
    if (stream == NULL)
        return;
    ShippedXids *xids = &stream->xids;
    count = earlier(later(count, 0), INT32_MAX);
    xids->newest = stream->primary->xids.newest;
    xids->running += count - stream->running[worker->number];
    stream->running[worker->number] = count;
    if (xids->oldest == 0 || (count == 0 && xids->oldest >= worker->xid_holder.xid))
        xids->oldest = oldest_shipped(stream);
}

int64_t wal_stream_receive(Worker *worker, const Step *step) {
    Server *server = worker->server;
    WalStream *stream = server->wal_stream;
    if (server->primary == server || stream->sleeper != NULL)
        return STOP(server, step->origin, "test setting.in_recovery first",
                    "only one process, on a standby, can receive WAL");
    const WalRecord *next = &stream->ring[stream->taken % KEPT_RECORDS];
    const bool is_sent = stream->taken < stream->sent;
    if (is_sent && next->arrives <= worker->process.cpu->clock) {
        stream->current = *next;
        stream->taken++;
    } else if (stream->owed >= 1) {
        const uint64_t kept = stream->written < KEPT_RECORDS ? stream->written : KEPT_RECORDS;
        const WalRecord *model = &stream->ring[stream->copied++ % kept];
        stream->current.kind = model->kind;
        stream->current.value = model->value;
        stream->owed--;
    } else {
        stream->progress.waits++;
        worker_wait(worker, step, server->costs[COST_LATCH_WAIT]);
        if (is_sent)
            process_wake_at(&server->machine, &worker->process, next->arrives);
        else
            stream->sleeper = worker;
        return 0;
    }
    stream->progress.replayed++;
    return stream->current.kind;
}

WalRecord wal_stream_current(const Server *server) {
    return server->primary != server ? server->wal_stream->current : (WalRecord){0};
}

WalProgress wal_stream_progress(const WalStream *stream) {
    return stream->progress;
}

/* Whole records, so that the counts stay exact. The last in the ring is left, for its XIDs. */
void wal_stream_skip(WalStream *stream, double sent, double replayed) {
    const double queued = fmax((double)(stream->sent - stream->taken) - 1, 0);
    const double growth = fmax(round(sent) - round(replayed), -(stream->owed + queued));
    stream->progress.sent += round(sent);
    stream->progress.replayed += round(sent) - growth;
    stream->taken += (uint64_t)fmax(-(stream->owed + growth), 0);
    stream->owed = fmax(stream->owed + growth, 0);
}

void wal_stream_mark(WalStream *stream, Time now) {
    if (VEC_LAST(stream->marks)->sent <= stream->progress.replayed) {
        stream->marks.items[0] = *VEC_LAST(stream->marks);
        stream->marks.count = 1;
    }
    VEC_PUSH(stream->primary->arena, stream->marks, (Mark){now, stream->progress.sent});
}

Time wal_stream_lag(const WalStream *stream) {
    const double replayed = stream->progress.replayed;
    const Mark *last = VEC_LAST(stream->marks);
    for (const Mark *mark = stream->marks.items; mark < last; mark++)
        if (mark[1].sent > replayed)
            return last->time - mark->time -
                   time_scaled(mark[1].time - mark->time,
                               (replayed - mark->sent) / (mark[1].sent - mark->sent));
    return 0;
}
