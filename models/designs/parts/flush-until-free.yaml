kind: part
title: Committers wait for a flush without queueing for its lock (9.2)
source: xlog.c, commit 9b38d46d9f

replace:
  XLogFlush: |
    while true:
      done = IsFlushed()
      if done:
        break
      taken = LWLockAcquireOrWait(WALWriteLock)
      if taken:
        XLogWrite
        LWLockRelease(WALWriteLock)
        break
