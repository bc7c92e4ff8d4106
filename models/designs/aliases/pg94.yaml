kind: base
title: PostgreSQL 9.4, taken to be 9.2 with its new WAL insertion and spinlocks
fate: an alias
source: xlog.c and s_lock.h, 9.4
stack: [pg92, reading-spinners, wal-insert-locks]
