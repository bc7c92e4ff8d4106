kind: part
title: NOTIFY, whose one lock for the whole cluster is held through the commit
source: async.c, 13 to 18; counted with breakpoints

structs:
  NotifyLocks: {size: 128, count: 1}
  NotifyQueue: {size: 192}

fields:
  NotifyLock: {in: LockTypes, wait_event: Lock/object}
  NotifyQueueLock: {in: NotifyLocks, offset: 0, wait_event: LWLock/NotifyQueue}
  NotifySLRULock: {in: NotifyQueue, offset: 0, wait_event: LWLock/NotifySLRU}
  queueHead: {in: NotifyQueue, offset: 128}

private: [notify.is_pending, notify.holds_lock, notify.is_all]

routines:
  # The lock keeps notifications in commit order. It also keeps commits from sharing a flush.
  PreCommit_Notify: |
    if not my_xid:
      AssignTransactionId
      notify.is_all = true        # such a transaction does not wait for its flush
    LockAcquire(NotifyLock, 0, EXCLUSIVE)
    notify.holds_lock = true
    LWLockAcquire(NotifyQueueLock, EXCLUSIVE)
    LWLockAcquire(NotifySLRULock, EXCLUSIVE)
    head = read queueHead
    work page_change
    write queueHead, head + 1
    LWLockRelease(NotifySLRULock)
    LWLockRelease(NotifyQueueLock)

  # It looks for listeners to signal, and finds none.
  AtCommit_Notify: |
    LockRelease(NotifyLock, 0)
    LWLockAcquire(NotifyQueueLock, EXCLUSIVE)
    read queueHead
    LWLockRelease(NotifyQueueLock)
    notify.holds_lock = false
    notify.is_all = false
