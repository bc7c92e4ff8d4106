kind: part
title: Inserting, updating and pruning rows on heap pages
source: heapam.c and pruneheap.c, 13 to 18; record sizes from pg_waldump

# The page that heap_update is to lock, and whether it has; and how many pages this backend has filled.
private: [heap.page, heap.is_locked, heap.pages_filled]
inlined: [LockInsertionPage, PrunePage, FetchOldVersion, FinishUpdate]

routines:
  # Each backend fills a page of its own.
  heap_insert: |
    work insert_row, not stated
    relation = relation_oid row.partition, NOBODY
    room = random relation.rows_per_page
    if room == 0:
      RelationGetBufferForTuple(relation)
      heap.pages_filled = heap.pages_filled + 1
    page = LockInsertionPage(relation)
    work page_change
    MarkBufferDirty(page)
    XLogPage(relation.row_bytes + 55)
    UnlockReleaseBuffer(page)

  LockInsertionPage(relation): |
    page = hash (me << 40) + (heap.pages_filled << 20) + relation
    count page_accesses
    LWLockAcquire(BufferMappingLock[page], SHARED)
    work buffer_lookup
    PinBuffer(otherPins[page], 1)
    LWLockRelease(BufferMappingLock[page])
    LockBuffer(page, EXCLUSIVE)
    return page

  # An UPDATE, a DELETE or a row lock. The scan that found the first row has left its page pinned.
  ExecUpdate: |
    page = buffer.pinned
    buffer.pinned = 0
    if page:
      ReadPinnedBuffer(page)
    else:
      page = heap_page 0
      ReadBufferExtended(page)
    FetchOldVersion(page)
    work update_row, not stated
    heap.page = page
    heap_update
    FinishUpdate(page)
    heap.page = 0
    ReleaseBuffer(page)

  FetchOldVersion(page): ""

  # It ends when the row is this transaction's, with heap.page locked.
  heap_update: |
    if not has_updated:
      LWLockAcquire(MultiXactGenLock, SHARED)
      LWLockRelease(MultiXactGenLock)
      has_updated = true
    clog.asked = xact.latest - 1 - row.page_age
    TransactionIdGetStatus        # of whoever changed the page last, whose hint bits are not set yet
    PrunePage
    heap_lock_tuple

  # An update stays on its page unless it changes the key.
  FinishUpdate(page): |
    if not heap.is_locked:
      LockBuffer(page, EXCLUSIVE)
    work page_change
    MarkBufferDirty(page)
    image = 0
    if setting.checkpoints:       # the first change after a checkpoint logs the whole page
      draw = random 1000
      image = 8192 * (draw < relation.images_per_thousand)
    if relation.changes_index:
      XLogPage(relation.row_bytes + 80 + image)
    elif relation.updates:
      XLogPage(72 + image)
    else:
      XLogPage(54 + image)
    UnlockBuffer(page)
    heap.is_locked = false

  # Nobody waits to prune, and a row's waiters prevent it by their pins.
  PrunePage: |
    if heap.page and relation.updates:
      updates = random relation.updates_per_prune
      if updates == 0:
        heap_page_prune(heap.page)

  heap_page_prune(page): |
    taken = ConditionalLockBuffer(page)
    if taken:
      is_alone = HasOnlyPin(page)
      if is_alone:
        work prune_page
        MarkBufferDirty(page)
        XLogPage(58)
      UnlockBuffer(page)
