title: NOTIFY wakes only the listeners of its channels, and moves the others past its entries
fate: shipped in 19
source: Joel Jacobson, commit 282b1cde9; async.c, 19

constants:
  QUEUE_CLEANUP_DELAY: 4 * 256    # four pages of entries

fields:
  wakeupPending: {in: QueueBackendStatus, offset: 28, size: 1}
  isAdvancing: {in: QueueBackendStatus, offset: 29, size: 1}

replace:
  # PostgreSQL finds a channel's listeners in a hash table, but then it too visits all the others.
  ListenerNeedsSignal(listener, channel, head): |
    is_pending = read wakeupPending[listener]
    position = read listenerPosition[listener]
    if is_pending or position == head:
      return false
    is_wanted = tally notifiedChannels, channel, 0
    if not is_wanted:
      is_advancing = read isAdvancing[listener]
      if is_advancing:
        return false
      if position >= notify.first and position < notify.end:
        write listenerPosition[listener], notify.end
        return false
      if head - position < QUEUE_CLEANUP_DELAY:
        return false
    write wakeupPending[listener], true
    return true

wrap:
  asyncQueueReadAllNotifications: |
    write wakeupPending, false
    write isAdvancing, true
    found = inner()
    write isAdvancing, false
    return found
