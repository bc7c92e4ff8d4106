kind: base
title: PostgreSQL 18
fate: released in 2025
source: offsets compiled from 18.6's headers
stack: [pg17, fast-path-groups, checksums-by-default, lsn-only-on-match]

resize:
  PGPROC: {size: 832}
  PROC_HDR: {size: 128}
place:
  rootContentLock: {offset: 48}
