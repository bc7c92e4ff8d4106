kind: part
title: A synchronous commit takes SyncRepLock even without standbys (11)
source: syncrep.c, 13; the binaries of 11 and 12

structs:
  SyncRep: {size: 128}
fields:
  SyncRepLock: {in: SyncRep, offset: 0, wait_event: LWLock/SyncRep}

replace:
  SyncRepWaitForLSN: |
    if synchronous_commit:
      LWLockAcquire(SyncRepLock, EXCLUSIVE)
      LWLockRelease(SyncRepLock)
