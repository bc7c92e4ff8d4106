kind: base
title: PostgreSQL 11
fate: released in 2018
source: offsets compiled from 11.5's headers
stack: [pg10, clog-group-update, rightmost-leaf-cache, sync-rep-lock]

resize:
  PGPROC: {size: 848}
place:
  lwWaiting: {offset: 78}
  clogGroupNext: {offset: 684}
  clogGroupFirst: {offset: 52}
