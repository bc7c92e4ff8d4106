title: Another number of WAL insertion locks
requires: [wal-insert-locks]
parameters:
  locks: 8                        # NUM_XLOGINSERT_LOCKS
resize:
  WALInsertLocks: {count: locks}
