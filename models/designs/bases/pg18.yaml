kind: base
title: PostgreSQL 18
fate: released in 2025
source: offsets compiled from 18's headers; that a waiter leaves a queue without a walk is recalled
stack: [pg14]

resize:
  PGPROC: {size: 832}
  PROC_HDR: {size: 128}
place:
  lxid: {offset: 72}
  lwWaiting: {offset: 90}
  vacuumFlags: {offset: 148}
  procArrayGroupFirst: {offset: 104}
  clogGroupFirst: {offset: 108}
  rootContentLock: {offset: 48}
replace:
  FindSelfInQueue(lock): ""
