kind: base
title: PostgreSQL 9.5
fate: released in 2016
source: offsets compiled from 9.5's headers
stack: [pg94, atomic-lwlocks, atomic-clock-sweep]

resize:
  PGPROC: {size: 744}
  TransamVariables: {size: 48}
  BufferMappingLocks: {count: 128}
place:
  lwWaiting: {offset: 65}
  latestCompletedXid: {offset: 44}
