kind: base
title: Master of November 2011, before PGXACT
fate: a snapshot of 9.2's development
source: commit f158536
stack: [derived, spinlocks, lwlocks, buffers, procarray, wal, transactions, statements, copied-plans]
