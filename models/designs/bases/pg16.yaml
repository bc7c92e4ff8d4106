kind: base
title: PostgreSQL 16
fate: released in 2023
source: offsets compiled from 16.14's headers
stack: [pg15, extend-in-one-call, remap-in-turn, walsender-broadcast, vector-xid-search]

resize:
  PROC_HDR: {size: 136}
place:
  procArrayGroupFirst: {offset: 104}
  clogGroupFirst: {offset: 108}
