kind: part
title: Committers wait for a flush without queueing for its lock (9.2)
source: xlog.c, commit 9b38d46d9f; 13 to 18

replace:
  # Every waiter that a flush has not covered goes round again.
  XLogFlush: |
    while true:
      done = IsFlushed()
      if done:
        break
      WaitXLogInsertionsToFinish(my_lsn)
      taken = LWLockAcquireOrWait(WALWriteLock)
      if taken:
        XLogWrite
        LWLockRelease(WALWriteLock)
        WalSndWakeup
        break
