kind: part
title: Each flush takes the spinlocks of ten walsender slots, used or not (10)
source: walsender.c, 13 and 15; that max_wal_senders became 10 in 10 is recalled

structs:
  WalSnds: {size: 112, count: 10}
fields:
  walsndMutex: {in: WalSnds, offset: 0, wait_event: SpinDelay/walsender}

replace:
  WalSndWakeup: |
    left = length walsndMutex
    while left > 0:
      left = left - 1
      SpinLockAcquire(walsndMutex[left])
      write walsndMutex[left], 0
