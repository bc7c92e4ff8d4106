kind: part
title: Without standbys, a commit no longer takes SyncRepLock (14)
source: syncrep.c, 15; 14's binary

replace:
  SyncRepWaitForLSN: ""
