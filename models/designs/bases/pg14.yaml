kind: base
title: PostgreSQL 14
fate: released in 2021
source: offsets compiled from 14.23's headers
stack: [pg13, pgxact-split, snapshot-reuse, fetch-old-version, no-sync-rep-lock, cheaper-latches]

resize:
  PGPROC: {size: 880}
  PROC_HDR: {size: 120}
place:
  lxid: {offset: 60}
  lwWaiting: {offset: 94}
  procArrayGroupNext: {offset: 704}
  clogGroupNext: {offset: 720}
  procArrayGroupFirst: {offset: 72}
  clogGroupFirst: {offset: 76}
