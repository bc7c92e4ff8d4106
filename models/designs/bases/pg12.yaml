kind: base
title: PostgreSQL 12
fate: released in 2019
source: offsets compiled from 12.3's headers
stack: [pg11, constant-time-dequeue]

resize:
  PROC_HDR: {size: 104}
  TransamVariables: {size: 56}
place:
  procArrayGroupFirst: {offset: 56}
  clogGroupFirst: {offset: 60}
  latestCompletedXid: {offset: 48}
