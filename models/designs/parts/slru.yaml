kind: part
title: The small caches of CLOG, pg_subtrans and multixacts
source: slru.c, 13 to 18

# A cache is given as its fields: the lock, each slot's page number and last use, the clock that
# counts uses, and the newest page. The caller says which slots the page can lie in. A slot holds
# its page's number, or 0 while the run has not used it yet. Those who wait for a read queue on it.
constants:
  SLRU_BANK_SIZE: 16
  MAX_SLRU_PAGES: 4096
  SLRU_READ_IN_PROGRESS: 1 << 60  # as a slot's last use, so that it is no victim either
  XID_ORIGIN: 1 << 40             # so that XIDs from before the run have pages too

inlined: [SlruRecentlyUsed, SlruBanks]

routines:
  # True if the page had to be read. It returns with the lock held, exclusively after a miss.
  SimpleLruReadPage(lock, pages, last_use, clock, newest, first, slots, page, mode): |
    LWLockAcquire(lock, mode)
    is_shared = mode == SHARED
    while true:
      offset = search pages[first], slots, page
      is_cached = offset != NOBODY
      if not (is_cached or is_shared):
        offset = search_lowest last_use[first], slots
      used = SLRU_READ_IN_PROGRESS
      if offset != NOBODY:
        used = read last_use[first + offset]
      if used != SLRU_READ_IN_PROGRESS:
        break
      if is_shared:
        LWLockRelease(lock)
        LWLockAcquire(lock, EXCLUSIVE)
        is_shared = false
      else:
        SimpleLruWaitIO(lock, pages[first + offset])
    missed = false
    if not is_cached:
      missed = SlruReplacePage(lock, pages[first + offset], last_use[first + offset], newest, page)
    SlruRecentlyUsed(last_use[first + offset], clock)
    return missed

  SimpleLruWaitIO(lock, slot): |
    count slru_io_waits
    enqueue slot, SHARED
    LWLockRelease(lock)
    sleep slot
    LWLockAcquire(lock, EXCLUSIVE)

  # A new page is zeroed, not read. An unused slot is taken to have held the page all along.
  SlruReplacePage(lock, slot, last_use, newest, page): |
    evicted = read slot
    write slot, page
    write last_use, SLRU_READ_IN_PROGRESS
    latest = read newest
    if page > latest:
      write newest, page
    if page > latest or not evicted:
      return false
    LWLockRelease(lock)
    work slru_read
    LWLockAcquire(lock, EXCLUSIVE)
    pick_all slot, SHARED
    WakePicked
    return true

  # Even a reader writes these, unless its page was the last one used.
  SlruRecentlyUsed(last_use, clock): |
    now = read clock
    used = read last_use
    if used != now:
      write clock, now + 1
      write last_use, now + 1

  # Through 16 each cache is one bank, whatever its setting.
  SlruBanks(buffers): |
    return 1

  SlruSlots(old_size): |
    return old_size
