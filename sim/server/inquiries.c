#include "server/inquiries.h"

#include "server/buffer_pool.h"
#include "server/history.h"
#include "server/relations.h"
#include "server/rows.h"
#include "server/sync_standby.h"
#include "server/wal_stream.h"
#include "server/xid_age.h"

/* Its highest bits are clear, so that a routine can add to it. */
static int64_t as_value(uint64_t hash) {
    return (int64_t)(hash >> 2);
}

static Time begin_delay(Worker *worker) {
    const Time delay =
        worker->request != NULL ? worker_within_deadline(worker, worker->request->delay) : 0;
    worker->stated_pauses += delay;
    worker->server->counters->delays += (double)delay;
    return delay;
}

int64_t inquiry_answer(Worker *worker, Inquiry inquiry, int64_t a, int64_t b) {
    const Cursor *cursor = &worker->cursor;
    switch (inquiry) {
    case INQUIRY_HASH:
        return as_value(scrambled((uint64_t)a + 1));
    case INQUIRY_RELATION_OID:
        return cursor_oid(cursor, a, b);
    case INQUIRY_INDEX_ROOT:
        return cursor_index_root(cursor, a);
    case INQUIRY_INDEX_PAGE:
        return a == NOBODY ? cursor_heap_page(cursor, b) : cursor_index_page(cursor, a, b);
    case INQUIRY_BUFFER_MISS:
        return buffer_pool_misses(worker->server, a);
    case INQUIRY_RECENT_VERSIONS:
        return history_recent_versions(worker, a);
    case INQUIRY_SETTING:
        return setting_as_input(&SERVER_PARAMS.items[a], worker->settings);
    case INQUIRY_ROW_KEY:
        return as_value(cursor_row_key(cursor));
    case INQUIRY_ROW_PARTITION:
        return cursor_partition(cursor);
    case INQUIRY_ROW_VERSION:
        return row_version(worker);
    case INQUIRY_ROW_SHARERS:
        return row_claims(worker, false);
    case INQUIRY_ROW_IS_SHARED_BY_ME:
        return row_claims(worker, true);
    case INQUIRY_ROW_EXISTS:
        return row_exists(worker);
    case INQUIRY_ROW_UNHINTED:
        return row_unhinted_versions(worker);
    case INQUIRY_DEAD_VERSIONS:
        return history_dead_versions(worker);
    case INQUIRY_REPLANS:
        return worker->settings->plan_cache_mode == PLAN_CACHE_AUTO
                   ? cursor->plan->prefers_custom_plan
                   : worker->settings->plan_cache_mode == PLAN_CACHE_FORCE_CUSTOM;
    case INQUIRY_ARGUMENT:
        return worker->request != NULL ? worker->request->argument : 0;
    case INQUIRY_DELAY:
        return begin_delay(worker);
    case INQUIRY_STANDBY_DELAY:
        return sync_standby_delay(worker);
    case INQUIRY_PAGE_AGE:
        return history_page_age(worker);
    case INQUIRY_WRITER_DEPTH:
        return history_writer_depth(worker);
    case INQUIRY_ADVISORY_KEY:
        return worker->request != NULL ? as_value(worker->request->advisory_key) : 0;
    case INQUIRY_SOCKET:
        return worker->process.cpu->core->socket;
    case INQUIRY_SOCKETS:
        return worker->server->machine.spec.sockets;
    case INQUIRY_XMIN_AGE:
        return xid_age_unseen(worker->server);
    case INQUIRY_RECORD_VALUE:
        return wal_stream_current(worker->server).value;
    case INQUIRY_RECORD_NEWEST:
        return wal_stream_current(worker->server).xids.newest;
    case INQUIRY_RECORD_OLDEST:
        return wal_stream_current(worker->server).xids.oldest;
    case INQUIRY_RECORD_RUNNING:
        return wal_stream_current(worker->server).xids.running;
    default:
        return worker->savepoint_depth;
    }
}
