kind: base
title: PostgreSQL 17
fate: released in 2024
source: offsets compiled from 17.10's headers
stack: [pg16, slru-banks, wal-atomics, wal-writer-wakes-late]

constants:
  KNOWN_XIDS_HAVE_SPINLOCK: false # barriers publish the standby's array
resize:
  PGPROC: {size: 888}
place:
  lxid: {offset: 72}
  lwWaiting: {offset: 90}
