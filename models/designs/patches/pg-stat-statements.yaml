title: pg_stat_statements counts every top-level statement in shared memory
fate: an extension that ships with PostgreSQL
source: pg_stat_statements.c, 17

structs:
  PgssState: {size: 128}
  PgssEntries: {size: 448, count: 1024}
fields:
  pgssLock: {in: PgssState, offset: 0, wait_event: LWLock/pg_stat_statements}
  pgssCalls: {in: PgssEntries, offset: 24}
  pgssBlocks: {in: PgssEntries, offset: 152}
  pgssWal: {in: PgssEntries, offset: 280}
  pgssMutex: {in: PgssEntries, offset: 424, wait_event: SpinDelay/pg_stat_statements}

routines:
  # Everyone who runs one statement meets on its entry's spinlock.
  pgss_store: |
    work statistics_entry
    LWLockAcquire(pgssLock, SHARED)
    SpinLockAcquire(pgssMutex[statement.id])
    calls = read pgssCalls[statement.id]
    write pgssCalls[statement.id], calls + 1
    write pgssBlocks[statement.id], calls
    write pgssWal[statement.id], calls
    work buffer_lookup
    fence
    write pgssMutex[statement.id], 0
    LWLockRelease(pgssLock)

wrap:
  Statement: |
    inner
    pgss_store
