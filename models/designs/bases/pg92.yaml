kind: base
title: PostgreSQL 9.2, from 9.2.3 on
fate: released in 2012
source: procarray.c, lwlock.c and xlog.c, 9.2; PGPROC is taken to be as in 2011
stack: [derived, spinlocks, lwlocks, buffers, procarray, wal, transactions, statements, add-pgxact,
        flush-until-free, wal-writer]

constants:
  MAX_CLOG_BUFFERS: 32
