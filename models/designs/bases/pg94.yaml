kind: base
title: PostgreSQL 9.4
fate: released in 2014
source: xlog.c and s_lock.h, 9.4; PGPROC is taken to be as in 2011
stack: [pg92, reading-spinners, wal-insert-locks]
