kind: base
title: PostgreSQL 17
fate: released in 2024
source: offsets compiled from 17.10's headers
stack: [pg16, slru-banks, wal-atomics, wal-writer-wakes-late]

resize:
  PGPROC: {size: 888}
place:
  lxid: {offset: 72}
  lwWaiting: {offset: 90}
