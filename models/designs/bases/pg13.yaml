kind: base
title: PostgreSQL 13
fate: released in 2020
source: offsets compiled from 13's headers
stack: [pg96, fewer-xmin-stores, clog-group-update]

resize:
  PGPROC: {size: 856}
  PROC_HDR: {size: 104}
  TransamVariables: {size: 56}
place:
  lwWaiting: {offset: 78}
  procArrayGroupNext: {offset: 676}
  clogGroupNext: {offset: 692}
  procArrayGroupFirst: {offset: 56}
  clogGroupFirst: {offset: 60}
  latestCompletedXid: {offset: 48}
  rootContentLock: {offset: 36}
