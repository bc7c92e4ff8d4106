/*
 * The WAL on its way from a primary to its standby. The design says what a record is, and what
 * replaying it does.
 *
 * Only the newest records are kept. A standby that is further behind owes the rest as a number,
 * and works that off on copies of recent ones. So each record tells the whole state of the XIDs,
 * and not a change to it.
 */
#pragma once

#include "server/worker.h"

/* The primary's transactions, as a standby can know them. */
typedef struct ShippedXids {
    int64_t newest;
    int64_t oldest;  /* that is running, or 0 */
    int64_t running; /* how many XIDs the standby has to list */
} ShippedXids;

typedef struct WalRecord {
    int64_t kind;
    int64_t value;
    ShippedXids xids;
    Time arrives;
} WalRecord;

/* Records since the run began, with those of skipped time. */
typedef struct WalProgress {
    double sent;
    double replayed;
    uint64_t waits; /* of replay, for more */
} WalProgress;

void wal_stream_connect(Server *primary, Server *standby);

/* The steps of the same names. These three do nothing unless the worker's server has a standby. */
void wal_stream_ship(const Worker *worker, int64_t kind, int64_t value);
void wal_stream_ship_running(const Worker *worker, int64_t count);
void wal_stream_send(const Worker *worker);

/* Returns the next record's kind. If none has arrived, it returns 0 and blocks the worker. */
int64_t wal_stream_receive(Worker *worker, const Step *step);

/* The one that was received last; all zero on a primary. */
WalRecord wal_stream_current(const Server *server);

WalProgress wal_stream_progress(const WalStream *stream);

/* In time that was skipped, that many records were sent and that many replayed. */
void wal_stream_skip(WalStream *stream, double sent, double replayed);

/* Notes how much had been sent by that time on the scenario's clock. The lag is read from these. */
void wal_stream_mark(WalStream *stream, Time now);

/* At the last mark: how long ago the primary sent the record that replay has reached. */
Time wal_stream_lag(const WalStream *stream);
