kind: base
title: Master of November 2011, before PGXACT
fate: a snapshot of 9.2's development
source: commit f158536
stack: [spinlocks, lwlocks, buffers, procarray, wal, transactions, statements, copied-plans]

constants:
  KNOWN_XIDS_HAVE_SPINLOCK: true  # for hot-standby, which a scenario may add
wrap:
  ProcessUtility: |
    inner
    AsyncCall
