kind: part
title: NOTIFY, whose one lock is held through the commit, and which then wakes every listener
source: async.c, 13 to 18; counted with breakpoints

constants:
  NOTIFY_RING: 4096               # entries, about 16 pages; the queue is taken to stay in its cache

structs:
  NotifyLocks: {size: 128, count: 1}
  NotifyQueue: {size: 192}
  NotifyEntries: {size: 32, count: NOTIFY_RING}
  QueueBackendStatus: {size: 32, count: backends}

# Positions count entries. The list of listeners holds a backend's number plus one, and ends with NOBODY.
fields:
  NotifyLock: {in: LockTypes, wait_event: Lock/object}
  NotifyQueueLock: {in: NotifyLocks, offset: 0, wait_event: LWLock/NotifyQueue}
  NotifySLRULock: {in: NotifyQueue, offset: 0, wait_event: LWLock/NotifySLRU}
  queueHead: {in: NotifyQueue, offset: 128}
  queueCommitted: {in: NotifyQueue, offset: 132}      # stands for the listener's test of each entry's XID
  firstListener: {in: NotifyQueue, offset: 136, initial: NOBODY}
  entryChannel: {in: NotifyEntries, offset: 0}
  listenerChannel: {in: QueueBackendStatus, offset: 0}
  nextListener: {in: QueueBackendStatus, offset: 8}
  listenerPosition: {in: QueueBackendStatus, offset: 16}

# This transaction's entries lie from notify.first up to notify.end.
private: [notify.is_pending, notify.holds_lock, notify.first, notify.end, listen.channel]
sets: [pendingNotifies, notifiedChannels, signalledListeners]
inlined: [AsyncCall]

routines:
  AsyncCall: |
    if statement.calls == CALL_NOTIFY:
      tally pendingNotifies, statement.argument, 1
      notify.is_pending = true
    elif statement.calls == CALL_LISTEN:
      Exec_Listen(statement.argument)

  # A connection has one channel, or 0 for none.
  Exec_Listen(channel): |
    if channel == listen.channel:
      return
    LWLockAcquire(NotifyQueueLock, EXCLUSIVE)
    next = read nextListener
    if not next:
      first = read firstListener
      write nextListener, first
      write firstListener, me + 1
    head = read queueCommitted
    write listenerPosition, head
    write listenerChannel, channel
    LWLockRelease(NotifyQueueLock)
    listen.channel = channel

  # The lock keeps notifications in commit order. It also keeps commits from sharing a flush.
  PreCommit_Notify: |
    GetTopTransactionId
    LockAcquire(NotifyLock, 0, EXCLUSIVE)
    notify.holds_lock = true
    LWLockAcquire(NotifyQueueLock, EXCLUSIVE)
    LWLockAcquire(NotifySLRULock, EXCLUSIVE)
    notify.first = read queueHead
    notify.end = notify.first
    while true:
      channel = take pendingNotifies
      if channel == NOBODY:
        break
      tally notifiedChannels, channel, 1
      work page_change
      write entryChannel[notify.end], channel
      notify.end = notify.end + 1
    write queueHead, notify.end
    LWLockRelease(NotifySLRULock)
    LWLockRelease(NotifyQueueLock)

  # It chooses the listeners under the queue's lock, and signals them after it.
  AtCommit_Notify: |
    write queueCommitted, notify.end
    LockRelease(NotifyLock, 0)
    notify.holds_lock = false
    LWLockAcquire(NotifyQueueLock, EXCLUSIVE)
    head = read queueHead
    link = read firstListener
    while link != NOBODY:
      listener = link - 1
      link = read nextListener[listener]
      channel = read listenerChannel[listener]
      work follow_link
      if channel:
        needs_signal = ListenerNeedsSignal(listener, channel, head)
        if needs_signal:
          tally signalledListeners, listener, 1
    LWLockRelease(NotifyQueueLock)
    while true:
      listener = take signalledListeners
      if listener == NOBODY:
        break
      count listener_signals
      work latch_set
      signal listener

  # Whatever its channel, a listener is signalled unless it has read the whole queue.
  ListenerNeedsSignal(listener, channel, head): |
    position = read listenerPosition[listener]
    return position != head

  # The simulator calls it in a backend that has been signalled, once that is between transactions.
  ProcessInterrupts: |
    count listener_wakeups
    work latch_wait
    work utility
    found = asyncQueueReadAllNotifications()
    work end_transaction
    if found:
      count notifications_delivered, found
      work socket_send

  # Returns how many entries were for its channel. It stops at one that has not committed.
  asyncQueueReadAllNotifications: |
    LWLockAcquire(NotifyQueueLock, SHARED)
    position = read listenerPosition
    head = read queueHead
    LWLockRelease(NotifyQueueLock)
    if position == head or not listen.channel:
      return 0
    committed = read queueCommitted
    snapshot
    GetSnapshotData
    LWLockAcquire(NotifySLRULock, SHARED)
    work slru_access
    read entryChannel[position]
    LWLockRelease(NotifySLRULock)
    found = 0
    while position < committed:
      channel = read entryChannel[position]
      work tuple_check
      found = found + (channel == listen.channel)
      position = position + 1
    LWLockAcquire(NotifyQueueLock, SHARED)
    write listenerPosition, position
    LWLockRelease(NotifyQueueLock)
    SnapshotResetXmin
    return found
