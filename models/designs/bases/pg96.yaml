kind: base
title: PostgreSQL 9.6
fate: released in 2016
source: offsets compiled from 9.6's headers
stack: [pg95, group-clear, atomic-pins, extend-for-waiters, visibility-by-snapshot, larger-clog,
        wal-writer-flush-after]

constants:
  LWLOCK_STRIDE: 128
resize:
  PGPROC: {size: 824}
  PROC_HDR: {size: 96}
place:
  lxid: {offset: 48}
  lwWaiting: {offset: 74}
  procArrayGroupNext: {offset: 668}
  procArrayGroupFirst: {offset: 48}
