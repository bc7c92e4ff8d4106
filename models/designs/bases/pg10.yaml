kind: base
title: PostgreSQL 10
fate: released in 2017
source: offsets compiled from 10.6's headers
stack: [pg96, fewer-xmin-stores, walsender-slots]

resize:
  PGPROC: {size: 816}
  TransamVariables: {size: 52}
place:
  rootContentLock: {offset: 36}
