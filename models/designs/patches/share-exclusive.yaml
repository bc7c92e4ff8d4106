title: To set hint bits, a reader raises its content lock to share-exclusive
fate: shipped in 19
source: commit 82467f627bd; the mode's bit and its conflicts were read in copies of 19's buf_internals.h and bufmgr.c
requires: [lock-in-state]

constants:
  SHARE_EXCLUSIVE: 1 << 25

# The page's last writer has left its row without hint bits, so an updater's scan sets them. It does
# not wait if another is doing so. It keeps its place among the readers, which keeps writers out.
wrap:
  ExaminePage(page, page_kind): |
    inner
    if page_kind == HEAP_PAGE and relation.updates:
      BufferBeginSetHintBits(otherContentLock[page])

  BufferLockSubtract(lock, header, more): |
    raised = SHARE_EXCLUSIVE * buffer.sets_hints
    buffer.sets_hints = false
    inner(lock, header, more + raised)

private: [buffer.sets_hints]

routines:
  BufferBeginSetHintBits(lock): |
    old = read lock
    while not old & SHARE_EXCLUSIVE:
      found = cas lock, old, old + SHARE_EXCLUSIVE
      if found == old:
        buffer.sets_hints = true
        break
      old = found
