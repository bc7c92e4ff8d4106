kind: part
title: Descending a btree, and inserting into it
source: nbtsearch.c and nbtinsert.c, 13 to 18; record sizes from pg_waldump

constants:
  KEYS_PER_LEAF: 366

private: [btree.index]
inlined: [DescendBelowRoot, _bt_readpage, _bt_search_insert]

routines:
  # Every look-up in an index meets on this page.
  _bt_getroot: |
    root = index_root btree.index
    count page_accesses
    LWLockAcquire(BufferMappingLock[5 * root], SHARED)
    work buffer_lookup
    PinBuffer(rootPins[root], 1)
    LWLockRelease(BufferMappingLock[5 * root])
    LockContent(rootContentLock[root], rootPins[root], SHARED)
    work page_search
    UnlockAndUnpin(rootContentLock[root], rootPins[root])

  # Each page is let go before its child is locked. The leaves are at height 0.
  DescendBelowRoot(lowest_height): |
    height = relation.levels - 2
    while height >= lowest_height:
      page = index_page btree.index, height
      ReadBuffer(page, LEAF_PAGE * (height == 0), false)
      height = height - 1

  _bt_readpage(leaf): |
    BufferGetLSNAtomic(leaf)

  # Ascending keys all go to the rightmost leaf, and each holds it across a WAL record.
  _bt_doinsert(index): |
    btree.index = index
    leaf = index_page index, 0
    work index_insert, not stated
    work index_scatter, not (stated or (relation.ascends and index == 0))
    _bt_search_insert(leaf)
    work page_change
    MarkBufferDirty(leaf)
    entries = random KEYS_PER_LEAF
    if entries == 0:              # the leaf splits
      work extend_file
      XLogPage(752)
    XLogPage(64)
    UnlockReleaseBuffer(leaf)
    btree.index = 0

  # Leaves the leaf pinned and locked.
  _bt_search_insert(leaf): |
    _bt_getroot
    DescendBelowRoot(1)
    ReadBufferExtended(leaf)
    LockBuffer(leaf, EXCLUSIVE)
