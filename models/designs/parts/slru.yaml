kind: part
title: The small caches of CLOG, pg_subtrans and multixacts
source: slru.c, 13 to 18

# A cache is given as its fields: the lock, each slot's page number and last use, the clock that
# counts uses, and the newest page. The caller says which slots the page can lie in. A slot holds
# its page's number, or 0 while the run has not used it yet.
constants:
  SLRU_BANK_SIZE: 16
  MAX_SLRU_PAGES: 4096
  XID_ORIGIN: 1 << 40             # so that XIDs from before the run have pages too

private: [slru.slot]
inlined: [SlruRecentlyUsed, SlruBanks]

routines:
  # True if the page had to be read. It returns with the lock held, exclusively after a miss.
  SimpleLruReadPage(lock, pages, last_use, clock, newest, first, slots, page, mode): |
    LWLockAcquire(lock, mode)
    offset = search pages[first], slots, page
    missed = false
    if offset == NOBODY:
      if mode == SHARED:
        LWLockRelease(lock)
        LWLockAcquire(lock, EXCLUSIVE)
        offset = search pages[first], slots, page
      if offset == NOBODY:
        missed = SlruReplacePage(lock, pages, last_use, newest, first, slots, page)
        offset = slru.slot - first
    SlruRecentlyUsed(last_use[first + offset], clock)
    return missed

  # A new page is zeroed, not read. An unused slot is taken to have held the page all along.
  SlruReplacePage(lock, pages, last_use, newest, first, slots, page): |
    offset = search_lowest last_use[first], slots
    slru.slot = first + offset
    evicted = read pages[slru.slot]
    write pages[slru.slot], page
    write last_use[slru.slot], 1 << 60      # it is no victim while it is read
    latest = read newest
    if page > latest:
      write newest, page
    if page > latest or not evicted:
      return false
    LWLockRelease(lock)
    work slru_read
    LWLockAcquire(lock, EXCLUSIVE)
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
